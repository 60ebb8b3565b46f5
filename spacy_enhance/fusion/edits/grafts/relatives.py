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
    """Police arrested Rask[, who was charged with arson]. Not inside what someone claims or denies."""
    tree = noun.tree
    at_end = is_last(tree, noun.i)
    if (
        ends(noun)[1] != noun.i
        or not has_room(noun)
        or tree.at(noun.i + 1) in CONTINUING
        or is_claimed(noun)
        or not is_unmistakable(noun, bound)
    ):
        return
    if (verb.child("ccomp") and not at_end) or any(word.text in ("--", "—", "–") for word in words):
        return
    # The clause's nouns would come between a later "it" or "one" and what that stands for.
    later = tree.words[noun.i + 1 :]
    captures = (
        any(
            word.lower in ("it", "them", "they") or (word.lower, word.dep) == ("one", "dobj")
            for word in later
        )
        and bound == "person"
    )
    # What is said of La Niña need not hold of "the current La Niña".
    if captures or (noun.is_proper and bound == "thing" and noun.child("amod")):
        return
    if len(words) > (LONGEST_AT_END if at_end else LONGEST_INSIDE):
        return
    if noun.is_proper or not (is_time(noun) or any(map(takes_scope, tree.words))):
        place = (noun.i + 0.5, 0)
        yield Offer(
            "relative clause", noun, verb, words, place, "description", verdict, (glue, [","]), bound=bound
        )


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
