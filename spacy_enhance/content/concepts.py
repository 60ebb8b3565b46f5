"""Concepts: the words and word pairs that a summary is paid for covering."""

from collections.abc import Sequence
from itertools import pairwise

Concept = str | tuple[str, str]


def concepts(keys: Sequence[str]) -> list[Concept]:
    """The distinct unigrams, then the distinct bigrams, of a run of words, in order.

    >>> concepts(["rain", "on", "rain"])
    ['rain', 'on', ('rain', 'on'), ('on', 'rain')]
    """
    return [*dict.fromkeys(keys), *dict.fromkeys(pairwise(keys))]
