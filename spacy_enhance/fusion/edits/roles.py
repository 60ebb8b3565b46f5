"""What an adjunct says of its event: time, place, occasion, cause or result."""

from ...lexicon import wordnet
from ...syntax.tree import Word
from ...text.wordlists import MONTHS
from ..coreference.attributes import is_time, is_year
from ..coreference.wordlists import DAY_PARTS, RELATIVE_DAYS
from . import wordlists as lists
from .scope import ends, is_dated, is_finite

VENUES = ("structure", "facility", "location", "body of water", "geological formation")


def opener(word: Word) -> Word:
    return word.tree.words[ends(word)[0]]


def role(word: Word) -> str | None:
    """The role of the adjunct that a word heads, judged by its own words: parsers often misattach it."""
    if word.dep == "npadvmod":
        return "time" if is_time(word) and names_a_date(word) else None
    if word.dep == "advcl":
        marker = opener(word)
        if marker is word and word.lower.endswith("ing") and word.tree.at(word.i - 1) == ",":
            return "result"
        return "cause" if marker.lower in lists.CAUSES and marker.head is word and is_finite(word) else None
    if word.dep != "prep":
        return None
    if word.lower in lists.CAUSES:
        return "cause"
    if not (noun := word.child("pobj")):
        return None
    if word.lower in ("on", "in", "at") and names_a_date(noun):
        return "time"
    if word.lower == "during" or (word.lower in ("at", "in") and noun.key in lists.OCCASIONS):
        return "occasion"
    if word.lower in ("in", "at", "near", "off", "outside") and _is_place(word, noun):
        return "place"
    return "manner" if word.lower == "by" and noun.key in ("vote", "major", "margin") else None


def names_a_date(noun: Word) -> bool:
    """ "Tuesday", "4 May" and "last week" do; "a day" and "three hours" do not."""
    if noun.child("poss") or (noun.child("det") and not noun.child("amod") and noun.child("prep")):
        return False
    if any(word.is_verb or (word.is_proper and not is_time(word)) for word in noun.subtree):
        return False
    words = (noun, *noun.children)
    named = any(is_time(w) and (w.is_proper or is_year(w) or w.lower in RELATIVE_DAYS) for w in words)
    counted = any(w.lower in ("last", "this", "next") for w in words)
    return (is_time(noun) or noun.tag == "CD") and (named or counted)


def is_near_day(words: list[Word]) -> bool:
    """Whether any date in these words is close to the writing, so that nothing hangs on it: not "in 1987"."""
    return not is_dated(words) and not any(is_time(word) and _is_distant(word) for word in words)


def _is_distant(time: Word) -> bool:
    return time.lower in MONTHS or (
        time.tree.at(time.i - 1) in ("last", "next", "this") and time.lower not in DAY_PARTS
    )


def _is_place(preposition: Word, noun: Word) -> bool:
    if is_time(noun):
        return False
    known = wordnet.categories(noun.lower)
    if noun.is_proper:
        return (
            (not known and noun.text.istitle())
            or "location" in known
            or any(wordnet.is_a(noun.lower, venue) for venue in VENUES)
        )
    named = any(word.is_proper for word in preposition.subtree)
    return named and wordnet.category(noun.lower) in ("location", "artifact", "object")
