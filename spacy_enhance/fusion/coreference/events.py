"""The default method's decision on whether two mentions are one event."""

from typing import NamedTuple

from ...context import Context
from ...syntax.tree import Word
from .attributes import is_negated, modality
from .distributional import THRESHOLD, similarity


class Verdict(NamedTuple):
    """A score from 0 to 1, whether the mentions count as one event, and why."""

    score: float
    accepted: bool
    reason: str


def same_event(context: Context, a: Word, b: Word) -> Verdict:
    """Whether two verbs or nouns of one story name the same event."""
    score = similarity(context, a, b)
    if is_negated(a) != is_negated(b):
        return Verdict(score, False, "only one is negated")
    if modality(a) != modality(b):
        return Verdict(score, False, "only one is told as a fact")
    threshold = context.settings.coreference_threshold
    if score < (THRESHOLD if threshold is None else threshold):
        return Verdict(score, False, "too little in common")
    return Verdict(score, True, "the same event")
