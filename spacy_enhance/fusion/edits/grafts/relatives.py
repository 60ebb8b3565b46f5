"""A second fact about someone or something, as a non-restrictive relative clause."""

from collections.abc import Iterator

from ....lexicon import wordnet
from ....syntax.tree import Word
from ...coreference.attributes import SUBJECTS, attribution, is_claimed, is_time
from ...coreference.events import Verdict
from ..donors import Donors
from ..names import Mention
from ..scope import ends, is_last, main_clauses, takes_scope
from .mentions import CONTINUING, SAME_NAME, is_whole_name
from .offer import Offer
from .predicates import LONGEST_AT_END, LONGEST_INSIDE, is_stative, judged


def relative_clause(
    noun: Word, verb: Word, words: list[Word], glue: list[str], verdict: Verdict, bound: str
) -> Iterator[Offer]:
    """Police arrested Rask[, who was charged with arson]."""
    at_end = is_last(noun.tree, noun.i)
    fits = len(words) <= (LONGEST_AT_END if at_end else LONGEST_INSIDE) and (
        at_end or not verb.child("ccomp")
    )
    # One report's fact does not go into what someone says in another.
    foreign = attribution(noun) and verb.tree.sentence.document != noun.tree.sentence.document
    if (
        fits
        and not foreign
        and _takes_clause(noun, bound)
        and not any(word.text in ("--", "—", "–") for word in words)
    ):
        place = (noun.i + 0.5, 0)
        yield Offer(
            "relative clause", noun, verb, words, place, "description", verdict, (glue, [","]), bound=bound
        )


def _takes_clause(noun: Word, bound: str) -> bool:
    """Not inside what someone claims; nor "the current La Niña", which may be unlike the others."""
    tree = noun.tree
    free = ends(noun)[1] == noun.i and has_room(noun) and tree.at(noun.i + 1) not in CONTINUING
    # The clause's nouns would come between a later "it" or "one" and what that stands for.
    captures = bound == "person" and any(
        word.lower in ("it", "them", "they") or (word.lower, word.dep) == ("one", "dobj")
        for word in tree.words[noun.i + 1 :]
    )
    if noun.is_proper:
        # What is said of a country elsewhere is seldom to the point.
        particular = bound == "person" or not (
            noun.child("amod") or wordnet.category(noun.lower) == "location"
        )
    else:
        particular = not (is_time(noun) or any(map(takes_scope, tree.words)))
    return free and particular and not captures and not is_claimed(noun) and is_unmistakable(noun, bound)


def borrowed_clause(mention: Mention, other: Mention, donors: Donors) -> Iterator[Offer]:
    """Regulators approved Lorvatide[, which treats asthma], from a sentence that says so of it in passing."""
    verb, tree = other.head.child("relcl"), other.head.tree
    if not verb or all(cut.word is not verb for cut in donors.cuts(tree)) or attribution(other.head):
        return
    first, last = ends(verb)
    bound = {"who": "person", "whose": "person", "which": "thing"}.get(tree.at(first))
    person = mention.is_person
    if (
        first != other.words[-1].i + 2
        or not bound
        or person != (bound == "person")
        or not is_whole_name(other)
    ):
        return
    if other.head.dep not in SUBJECTS and any(
        word.lower in ("his", "her") for word in tree.words[first:last]
    ):
        return  # it may be the subject's
    # ", which angered traders" may be said of a whole clause, unless it stands before the verb.
    if is_unmistakable(other.head, bound) and (person or last < tree.root.i or is_stative(verb)):
        verdict = judged(mention.head.tree, verb, SAME_NAME, donors)
        yield from relative_clause(mention.head, verb, tree.words[first : last + 1], [","], verdict, bound)


def has_room(noun: Word) -> bool:
    """Whether a clause could follow a noun: the subject, before its verb, or the last word of a clause."""
    tree = noun.tree
    if noun.dep in SUBJECTS:
        return (
            noun.i < noun.head.i
            and not (noun.first and tree.words[noun.first - 1].is_noun)  # "the deal Rask made"
            and noun.head in main_clauses(tree)
            and not (noun.head.child("ccomp") and noun.first)
        )
    tag_follows = tree.at(noun.i + 1) == "," and any(
        cut.first == noun.i + 2 for cut in tree.root.dependents(*SUBJECTS)
    )
    return is_last(tree, noun.i) or (tag_follows and tree.root.child("ccomp") is not None)


def is_unmistakable(noun: Word, bound: str) -> bool:
    """In "the son of Rask, who", a reader cannot tell which is meant."""
    higher = noun.head.head if noun.dep == "pobj" else None
    if not (higher and higher.is_noun):
        return True
    return (
        "person" not in wordnet.categories(higher.lower)
        if bound == "person"
        else wordnet.category(higher.lower) == "person"
    )
