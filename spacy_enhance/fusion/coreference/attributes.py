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
    if word.dep == "pcomp" and word.head.lower in ("of", "with", "from"):
        above = word.head.head
        return above.head if above.dep == "dobj" else above
    return word.head if word.dep in ("xcomp", "ccomp") else None


def is_negated(word: Word) -> bool:
    """Whether the event is said not to happen: "did not sign", "found no asbestos", "failed to sign"."""
    if not word.is_verb:
        return _has_negation(word)
    verb = leader(word)
    if verb is not word and any(each.lower == "but" for each in word.head.dependents("cc")):
        verb = word
    if any(map(_has_negation, (word, verb, *word.dependents("dobj", "attr"), *verb.dependents(*SUBJECTS)))):
        return True
    above, preposition = governor(verb), verb.head.lower if verb.dep == "pcomp" else None
    if above is None:
        return preposition == "without"
    hindered = preposition == "from" and above.key in lists.HINDERING
    return hindered or above.key in lists.DENYING or (verb.dep == "xcomp" and is_negated(above))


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
    if verb.head is verb and verb.tree.sentence.text.rstrip('"”').endswith("?"):
        return "possible"
    for child in (*verb.children, *word.children):
        if child.tag == "MD" or child.lower in lists.HEDGES:
            return "future" if child.lower in lists.FUTURE_MODALS else "possible"
    if any(child.tag == "TO" for child in verb.dependents("aux")):
        if any(child.lower == "have" for child in verb.children):  # "is thought to have died"
            return "possible"
        return modality(verb.head) if verb.dep == "xcomp" and verb.head.key in lists.IMPLYING else "future"
    # "Injuring" is as real as the verb that it hangs on in "could strike, injuring many".
    if verb.tag == "VBG" and verb.dep in ("xcomp", "advcl") and not verb.child("aux"):
        return "possible" if verb.head.key in lists.WEIGHING else modality(verb.head)
    return "actual"


def _is_condition(verb: Word) -> bool:
    """Whether a clause is a condition. "Until crews arrived" only tells when."""
    mark = verb.child("mark")
    return mark is not None and mark.lower in lists.CONDITIONS and (mark.lower, verb.tag) != ("until", "VBD")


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
