"""What another sentence says of the same event: who did it, and its circumstances."""

from collections.abc import Iterator

from ...fusion.coreference.attributes import SUBJECTS
from ...fusion.edits import wordlists as lists
from ...fusion.edits.donors import Donors
from ...fusion.edits.grafts.offer import Offer
from ...fusion.edits.pronouns import agrees, is_bound
from ...fusion.edits.roles import opener, role
from ...fusion.edits.scope import ends, is_finite, is_last, is_set_off, is_whole, subject, takes_scope
from ...syntax.tree import Word
from .alignment import ALIGNED, Alignment
from .travel import is_filled, stands_whole
from .wordlists import FREE_CLAUSES, FREE_PREPOSITIONS


def named_subject(own: Word, other: Word, donors: Donors) -> Iterator[Offer]:
    """[Ilse Rask] for the "She" of "She sold the boat", where the other sentence says who did."""
    pronoun, doer = subject(own), subject(other)
    if not pronoun or not doer or pronoun.dep != doer.dep or pronoun.lower not in ("he", "she", "they"):
        return
    first, last = ends(doer)
    words = doer.tree.words[first : last + 1]
    plain = is_whole(doer) and not any(word.text == "," or takes_scope(word) for word in words)
    opens = not any(word.lower == pronoun.lower for word in own.tree.words[: pronoun.i])
    fits = agrees(doer, lists.PERSONAL[pronoun.lower], donors.names)
    fits &= pronoun.lower != "they" or doer.tag.endswith("S")
    if (
        plain
        and opens
        and fits
        and own.tree.words[pronoun.i + 1].spaced
        and not is_bound(pronoun, donors.names)
    ):
        yield Offer("name", pronoun, doer, words, (pronoun.i - 0.5, 0), "name", ALIGNED, replaces=(pronoun,))


def adjuncts(own: Word, other: Word, alignment: Alignment) -> Iterator[Offer]:
    """[On Monday,] the council closed the pier [after a storm]. It felled a tree [and closed the road]."""
    tree, end = own.tree, _clause_end(own)
    for word in filter(stands_whole, other.dependents("prep", "advcl", "npadvmod", "conj")):
        first, last = ends(word)
        first -= word.dep == "conj"
        words, apart = word.tree.words[first : last + 1], word.tree.at(first - 1) == "," and first > other.i
        kind = role(word) or ("conjunct" if word.dep == "conj" else "adjunct")
        on = ["on"] * (word.dep == "npadvmod" and opener(word).is_proper)
        adjoins = end is not None and alignment.get(word.tree.words[first - 1 - apart]) is tree.words[end]
        if not (_shares_form(own, other, word) if word.dep == "conj" else _is_added(word, own, adjoins)):
            continue
        fits = end is not None and (adjoins or _is_plain(tree.words[own.i + 1 : end + 1]))
        if _opens(own) and (first == 0 or (kind == "time" and not fits)):
            yield Offer(kind, own, word, words, (-0.75, 0), kind, ALIGNED, (on, [","]))
        elif fits and end is not None:
            glue = [","] * apart + on, [","] * apart
            yield Offer(kind, own, word, words, (end + 0.5, int(kind != "time")), kind, ALIGNED, glue)


def _opens(verb: Word) -> bool:
    """Whether a phrase put first in the sentence would be said of this verb alone."""
    doer = verb.child(*SUBJECTS)
    return verb is verb.tree.root and doer is not None and doer.first == 0 and not verb.child("conj")


def _shares_form(own: Word, other: Word, second: Word) -> bool:
    """Whether a second verb phrase can follow the host's verb as it follows its own."""
    alike = own.tag == other.tag == second.tag and bool(own.child("auxpass")) == bool(other.child("auxpass"))
    bare = not second.child(*SUBJECTS, "aux") and second.tree.at(ends(second)[0] - 1) == "and"
    return alike and bare and own.dep == other.dep


def _is_added(word: Word, own: Word, adjoins: bool) -> bool:
    """Whether a phrase is an adjunct, or follows the same word in both, and is new to the host."""
    first = ends(word)[0]
    clause = word.dep == "advcl" and opener(word).lower in FREE_CLAUSES and is_finite(word)
    free = clause or role(word) is not None or word.lower in FREE_PREPOSITIONS
    free |= adjoins and word.dep == "prep" and word.lower != "according"
    measured = first > 0 and word.tree.words[first - 1].tag == "RB"  # "shortly after"
    return free and not measured and not is_filled(word, own)


def _is_plain(words: list[Word]) -> bool:
    """After another verb or a comma, a reader would attach an adjunct to something else."""
    return not any(word.text == "," or (word.is_verb and word.dep != "amod") for word in words)


def _clause_end(verb: Word) -> int | None:
    """The last word of a verb's clause, if a pause or the end follows it."""
    tree = verb.tree
    right = [child for child in verb.children if child.i > verb.i and not child.is_punct]
    inner = [child for child in right if not (is_set_off(child) and child.lower == "according")]
    end = ends(inner[-1])[1] if inner else verb.i
    closed = is_last(tree, end) or tree.at(end + 1) == ","
    return end if closed and not verb.child("ccomp", "conj") and not tree.words[end].is_punct else None
