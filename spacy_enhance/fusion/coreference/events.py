"""The default method's decision on whether two mentions are one event."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from ...context import Context
from ...syntax.tree import Word
from .evidence import evidence
from .vetoes import disagreement

# Fitted on the training topics of ECB+ by `benchmarks/coreference.py --fit`: without a transformer, and with.
WEIGHTS = {
    "wording": 0.5,
    "bias": -6.09,
    "echo": 1.78,
    "names": 4.75,
    "numbers": 0.76,
    "rarity": 1.62,
    "sides": 1.51,
    "together": 6.88,
}
CONTEXTUAL_WEIGHTS = {
    "wording": 0.5,
    "bias": -7.7,
    "echo": 1.69,
    "names": 4.42,
    "numbers": 0.7,
    "rarity": 1.51,
    "sides": 1.56,
    "together": 6.58,
    "vectors": 2.28,
}
THRESHOLD = 0.74


class Verdict(NamedTuple):
    """A score from 0 to 1, whether the mentions count as one event, and why."""

    score: float
    accepted: bool
    reason: str


def same_event(context: Context, a: Word, b: Word) -> Verdict:
    """Whether two verbs or nouns of one story name the same event. Nothing is parsed.

    A disagreement refuses the pair with a score of 0, whatever the threshold.
    """
    if reason := disagreement(context, a, b):
        return Verdict(0.0, False, reason)
    score = probability(evidence(context, a, b), CONTEXTUAL_WEIGHTS if context.vectors else WEIGHTS)
    threshold = context.settings.coreference_threshold
    if score < (THRESHOLD if threshold is None else threshold):
        return Verdict(score, False, "their contexts have too little in common")
    return Verdict(score, True, "their contexts agree")


def probability(features: Mapping[str, float], weights: Mapping[str, float]) -> float:
    return 1 / (1 + math.exp(-sum(weights[name] * value for name, value in features.items())))
