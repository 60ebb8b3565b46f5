"""WordNet 3.0, from the arrays that `training.wordnet` builds.

Words are lower-case, in any inflection, with spaces between the words of a name.
A part of speech is "n" or "v", or "a" and "r" for adjectives and adverbs.
"""

from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from ..text.wordlists import STOP_WORDS
from .arrays import SortedStrings, row_starts

ARRAYS = Path(__file__).parent / "data" / "wordnet" / "wordnet.npz"
COMMON_SENSES = 3

# The lexicographer files, in WordNet's numbering.
CATEGORIES = """all pert all tops act animal artifact attribute body cognition communication event feeling
    food group location motive object person phenomenon plant possession process quantity relation shape
    state substance time body change cognition communication competition consumption contact creation
    emotion motion perception possession social stative weather ppl""".split()

# An inflected ending, and what the base form has in its place.
PLURAL = {"s": "", "ses": "s", "xes": "x", "zes": "z", "ches": "ch", "shes": "sh", "ies": "y"}
ENDINGS = {
    "n": [*PLURAL.items(), ("men", "man")],
    "v": [*PLURAL.items(), ("oes", "o"), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")],
    "a": [("er", "e"), ("er", ""), ("est", "e"), ("est", "")],
    "r": [],
}

remembered = lru_cache(maxsize=1 << 15)


def lemma(word: str, pos: str) -> str:
    """The commonest base form of a word; the word itself if WordNet lacks it.

    >>> lemma("stole", "v"), lemma("stole", "n")
    ('steal', 'stole')
    """
    entries = _entries(word, pos)
    return _headwords()[entries[0]][1:] if entries else word


@remembered
def category(word: str, pos: str = "n") -> str | None:
    """The lexicographer class of a word's commonest sense.

    >>> category("firefighters"), category("new york"), category("said", "v")
    ('person', 'location', 'communication')
    """
    senses = _senses(word, pos)
    return CATEGORIES[_array("categories")[senses[0]]] if senses else None


@remembered
def categories(word: str, pos: str = "n") -> frozenset[str]:
    """The lexicographer classes of all a word's senses."""
    return frozenset(CATEGORIES[_array("categories")[sense]] for sense in _senses(word, pos))


def is_a(word: str, hypernym: str) -> bool:
    """Whether one of a noun's first few senses is the other noun, or a kind or an instance of it."""
    return not _above(word, "hypernyms").isdisjoint(_senses(hypernym, "n"))


def is_common(word: str) -> bool:
    """Whether a word, however it is capitalized, is mostly an ordinary word and no name."""
    word = word.lower()
    return not is_name(word) and any(categories(word, pos) for pos in ENDINGS)


def synonyms(a: str, b: str, pos: str) -> bool:
    """Whether two words share a synset."""
    return not set(_senses(a, pos)).isdisjoint(_senses(b, pos))


def related(a: str, b: str) -> bool:
    """Whether one noun, in one of its first few senses, is the other or a kind, part or member of it."""
    return any(
        not _above(lower, link).isdisjoint(_senses(upper, "n"))
        for link in ("hypernyms", "holonyms")
        for lower, upper in ((a, b), (b, a))
    )


def derived(a: str, b: str) -> bool:
    """Whether one word is derived from the other, as "destruction" is from "destroy"."""
    targets = {entry for pos in ENDINGS for entry in _entries(b, pos)}
    return any(targets.intersection(_row("derived", entry)) for pos in ENDINGS for entry in _entries(a, pos))


@remembered
def is_name(word: str) -> bool:
    """Whether a word's commonest sense, in any part of speech, is written with a capital.

    >>> is_name("french"), is_name("nice"), is_name("who")
    (True, False, False)
    """
    entries = [entry for pos in ENDINGS for entry in _entries(word, pos)]
    if not entries or word in STOP_WORDS:
        return False
    uses, capital = _array("uses"), _array("capital")
    return bool(capital[max(entries, key=lambda entry: (uses[entry], not capital[entry]))])


@remembered
def _entries(word: str, pos: str) -> tuple[int, ...]:
    """The headwords that a word may be a form of, the most used first."""
    itself = _headwords().find(pos + word)
    bases = [] if itself is None else _row("bases", itself)
    if not bases and not word.endswith("ss"):
        stems = (word[: -len(ending)] + base for ending, base in ENDINGS[pos] if word.endswith(ending))
        bases = [entry for stem in stems if (entry := _headwords().find(pos + stem)) is not None]
    entries = dict.fromkeys(entry for entry in (itself, *bases) if entry is not None)
    known = [entry for entry in entries if _row("senses", entry)]
    return tuple(sorted(known, key=lambda entry: -_array("uses")[entry]))


@remembered
def _senses(word: str, pos: str) -> tuple[int, ...]:
    return tuple(sense for entry in _entries(word, pos) for sense in _row("senses", entry))


@remembered
def _above(word: str, link: str) -> frozenset[int]:
    """A noun's first few senses, and every synset that a chain of these links leads to."""
    found = list(_senses(word, "n")[:COMMON_SENSES])
    for synset in found:
        found.extend(upper for upper in _row(link, synset) if upper not in found)
    return frozenset(found)


def _row(name: str, row: int) -> list[int]:
    starts = _starts(name)
    return _array(name)[starts[row] : starts[row + 1]].tolist()


@cache
def _starts(name: str) -> memoryview:
    return row_starts(_load(f"{name}_lengths"))


@cache
def _array(name: str) -> memoryview:
    return _load(name).data


@cache
def _headwords() -> SortedStrings:
    """Every word and irregular form, sorted, each behind the letter of its part of speech."""
    return SortedStrings(_load("headwords"))


def _load(name: str) -> np.ndarray:
    with np.load(ARRAYS) as arrays:
        return arrays[name]
