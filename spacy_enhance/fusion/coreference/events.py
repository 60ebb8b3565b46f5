"""The default method's decision on whether two mentions are one event."""

import math
from typing import NamedTuple

from ...context import Context
from ...syntax.tree import Word
from .evidence import evidence
from .mention import read_mention
from .vetoes import VETOES

# Fitted on the training topics of ECB+ by `benchmarks/coreference.py --fit`.
WEIGHTS = {
    "bias": -5.11,
    "arguments": 0.13,
    "sentences": 0.56,
    "rarity": 1.99,
    "together": 5.24,
    "words": 4.45,
    "names": 2.01,
}
THRESHOLD = 0.7


class Verdict(NamedTuple):
    """A score from 0 to 1, whether the mentions count as one event, and why."""

    score: float
    accepted: bool
    reason: str


def same_event(context: Context, a: Word, b: Word) -> Verdict:
    """Whether two verbs or nouns of one story name the same event.

    A disagreement refuses the pair with a score of 0, whatever the threshold. Nothing is parsed.
    """
    one, other = read_mention(context, a), read_mention(context, b)
    for reason, veto in VETOES.items():
        if veto(one, other):
            return Verdict(0.0, False, reason)
    odds = math.exp(sum(WEIGHTS[name] * value for name, value in evidence(context, one, other).items()))
    score, threshold = odds / (1 + odds), context.settings.coreference_threshold
    if score < (THRESHOLD if threshold is None else threshold):
        return Verdict(score, False, "their contexts have too little in common")
    return Verdict(score, True, "their contexts agree")
