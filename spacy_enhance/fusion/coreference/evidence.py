"""What speaks for two mentions being one event, as the features of a logistic regression."""

import math
from collections.abc import Container

from ...context import Context
from .distributional import similarity, syntactic_context
from .memo import per_story
from .mention import Mention
from .passage import Passage

RARE_IDF = 5.0


def evidence(context: Context, a: Mention, b: Mention) -> dict[str, float]:
    """The features of a pair by name, each from 0 to 1, whichever mention comes first."""
    compared = syntactic_context(context, a.word) and syntactic_context(context, b.word)
    ours, theirs = (each.word.tree.sentence.content - {each.word.key} for each in (a, b))
    idf = context.statistics.idf
    features = {
        "bias": 1.0,
        "arguments": similarity(context, a.word, b.word) if compared else 0.0,
        "sentences": max(_share(context, ours, theirs), _share(context, theirs, ours)),
        # A story has many a "said" and "took", and few a "capsized".
        "rarity": min(idf(a.word.key), idf(b.word.key), RARE_IDF) / RARE_IDF,
        **_passages(context, (a.passage, b.passage)),
    }
    return features


@per_story
def _passages(context: Context, pair: tuple[Passage, Passage]) -> dict[str, float]:
    a, b = pair
    if a is b:
        return {"together": 1.0, "words": 0.0, "names": 0.0}
    cosine = math.fsum(a.weights[word] * b.weights[word] for word in a.weights.keys() & b.weights.keys())
    names = (_share(context, a.names, b.weights) + _share(context, b.names, a.weights)) / 2
    return {"together": 0.0, "words": math.sqrt(cosine), "names": names}


def _share(context: Context, keys: frozenset[str], others: Container[str]) -> float:
    """How much of some words is found among others, weighted by IDF."""
    idf = context.statistics.idf
    return math.fsum(idf(key) for key in keys if key in others) / math.fsum(map(idf, keys)) if keys else 0.0
