"""What speaks for two mentions being one event, as the features of a logistic regression."""

import math
from collections.abc import Iterable

import numpy as np

from ...context import Context, Vectors
from ...syntax.tree import Word
from .distributional import similarity, syntactic_context
from .mention import CORE_ROLES, read_mention
from .passage import echo, likeness, passage_around

RARE_IDF = 5.0


def evidence(context: Context, a: Word, b: Word) -> dict[str, float]:
    """The features of a pair by name, each at most 1, and 0 if left out."""
    here, there = passage_around(context, a.tree.sentence), passage_around(context, b.tree.sentence)
    # Without arguments to compare, the paper's score is no evidence.
    compared = syntactic_context(context, a) and syntactic_context(context, b)
    features = {
        "bias": 1.0,
        "wording": ((similarity(context, a, b) if compared else 0) + _shared_words(context, a, b)) / 2,
        "rarity": _rarity(context, a, b),
    }
    if here == there:
        features["together"] = 1.0
    else:
        features |= likeness(context, (here, there))
        features["echo"] = min(echo(context, a.tree.sentence, there), echo(context, b.tree.sentence, here))
    if context.vectors:
        features["vectors"] = float(_direction(context.vectors, a) @ _direction(context.vectors, b))
    return features


def _rarity(context: Context, a: Word, b: Word) -> float:
    """How specific the word is, with the participants that both give it: "won the cup" more than "won"."""
    roles = (read_mention(context, word).roles for word in (a, b))
    ours, theirs = ({each.head.key for role in CORE_ROLES for each in one.get(role, [])} for one in roles)
    rarity = min(context.statistics.idf(a.key), context.statistics.idf(b.key)) + _mass(context, ours & theirs)
    return min(rarity / RARE_IDF, 1.0)


def _shared_words(context: Context, a: Word, b: Word) -> float:
    """How much of the lighter sentence the other repeats, apart from the mentions themselves."""
    ours, theirs = a.tree.sentence.content - {a.key}, b.tree.sentence.content - {b.key}
    shared = _mass(context, ours & theirs)
    return shared and shared / min(_mass(context, ours), _mass(context, theirs))


def _mass(context: Context, keys: Iterable[str]) -> float:
    return math.fsum(map(context.statistics.idf, keys))


def _direction(vectors: Vectors, word: Word) -> np.ndarray:
    """A word's contextual vector, at length 1."""
    _, start, end = next(word.tree.sentence.cite(word.start, word.end))
    vector = vectors(word.tree.sentence.document, start, end)
    return vector / (np.linalg.norm(vector) or 1.0)
