"""What its own sentence says of an event: whether it happened, who says so, and when."""

import re
from collections.abc import Iterator
from typing import Literal

from ...syntax.tree import Word
from ...text.wordlists import MONTHS, WEEKDAYS
from . import wordlists as lists

Modality = Literal["actual", "future", "possible", "conditional"]

SUBJECTS = ("nsubj", "nsubjpass")
YEAR = re.compile(r"(?:1[5-9]|20)\d\d")


def leader(verb: Word) -> Word:
    """The verb whose subject and auxiliaries this one shares: "close" for "sell" in "may close and sell"."""
    while verb.dep == "conj" and verb.head.is_verb and not verb.child(*SUBJECTS, "aux", "auxpass"):
        verb = verb.head
    return verb


def governor(word: Word) -> Word | None:
    """The word whose complement this is: "plans" for "plans to sell", "accused" for "accused of selling"."""
    if word.dep == "pcomp":
        return word.head.head
    return word.head if word.dep in ("xcomp", "ccomp") else None


def is_negated(word: Word) -> bool:
    """Whether the event is said not to happen: "did not sign", "found no asbestos", "failed to sign"."""
    if not word.is_verb:
        return _has_negation(word)
    verb = leader(word)
    arguments = [*word.dependents("dobj", "attr"), *verb.dependents(*SUBJECTS)]
    if any(map(_has_negation, (word, verb, *arguments))) or (
        verb.dep == "pcomp" and verb.head.lower == "without"
    ):
        return True
    above = governor(verb)
    return above is not None and (above.key in lists.DENYING or (verb.dep == "xcomp" and is_negated(above)))


def _has_negation(word: Word) -> bool:
    return any(
        other.lower in lists.NEGATIONS and word.tree.at(other.i + 1) not in ("only", "just", "fewer", "less")
        for other in (word, *word.children)
    )


def modality(word: Word) -> Modality:
    """Whether the event is told as a fact, as still to come, as a possibility, or within a condition."""
    if not word.is_verb:
        return (
            "possible" if any(child.lower in lists.UNREAL_ADJECTIVES for child in word.children) else "actual"
        )
    verb = leader(word)
    if any(_is_condition(clause) for clause in (verb, *verb.dependents("advcl"), *word.dependents("advcl"))):
        return "conditional"
    for child in (*verb.children, *word.children):
        if child.tag == "MD" or child.lower in lists.HEDGES:
            return "future" if child.lower in lists.FUTURE_MODALS else "possible"
    if any(child.tag == "TO" for child in verb.dependents("aux")):
        return modality(verb.head) if verb.dep == "xcomp" and verb.head.key in lists.IMPLYING else "future"
    # "Injuring" is as real as the verb that it hangs on in "could strike, injuring many".
    if verb.tag == "VBG" and verb.dep in ("xcomp", "advcl") and not verb.child("aux"):
        return modality(verb.head)
    return "actual"


def _is_condition(verb: Word) -> bool:
    return any(mark.lower in lists.CONDITIONS for mark in verb.dependents("mark"))


def attribution(word: Word) -> Word | None:
    """The nearest word that reports the clause of `word`: "said", "alleges", or "according"."""
    for clause in (word, *word.ancestors()):
        for child in clause.children:
            if child.lower == "according" or (child.dep == "parataxis" and _is_reporting(child)):
                return child if child is not word and child not in word.ancestors() else None
        if (above := governor(clause)) and _is_reporting(above):
            return above
    return None


def _is_reporting(word: Word) -> bool:
    return word.key in lists.NEUTRAL_REPORTING or word.key in lists.CLAIMING


def speaker(word: Word) -> Word | None:
    """Who reports the clause of `word`: "police" in "Six died, police said" or "according to police"."""
    if not (tag := attribution(word)):
        return None
    if tag.lower == "according":
        return (tag.child("prep") or tag).child("pobj")
    return leader(tag).child("nsubj")


def is_claimed(word: Word) -> bool:
    """Whether the event is only alleged, believed or forecast, rather than told or neutrally reported."""
    tag = attribution(word)
    return tag is not None and (tag.key in lists.CLAIMING or is_claimed(tag))


def is_time(word: Word) -> bool:
    """Whether a word names a time: "Tuesday", "March", "1987", "yesterday", "morning", "week"."""
    return (
        word.lower in WEEKDAYS
        or (word.lower in MONTHS and word.is_proper)
        or word.lower in lists.RELATIVE_DAYS
        or word.lower in lists.DAY_PARTS
        or word.key in lists.TIME_UNITS
        or is_year(word)
    )


def is_year(word: Word) -> bool:
    """Whether a number is a year rather than a count: "the 2004 quake", but not "2004 people"."""
    return bool(YEAR.fullmatch(word.text)) and not (word.dep == "nummod" and word.head.tag == "NNS")


def phrase(word: Word) -> Iterator[Word]:
    """A word and all under it, short of other clauses and of what is coordinated with the word itself."""
    stack = [child for child in word.children if child.dep != "conj"]
    yield word
    while stack:
        below = stack.pop()
        if not (below.is_verb and below.dep != "amod"):
            yield below
            stack += below.children


def times(word: Word) -> list[Word]:
    """The words that name a time in a word's own clause or noun phrase, in order."""
    return sorted(filter(is_time, phrase(word)), key=lambda found: found.i)
