"""Signature terms (Lin and Hovy 2000): the words that set a story apart from the background."""

import numpy as np

from ..context import Context
from .table import concept_table

CRITICAL_VALUE = 10.83  # of chi-squared with one degree of freedom, at p = 0.001


def signature_terms(context: Context) -> dict[str, float]:
    """The story's signature terms, by key, each with its log-likelihood ratio."""
    words = concept_table(context.story).words
    return {
        word: ratio for word, ratio in zip(words, signature_scores(context).tolist(), strict=True) if ratio
    }


def signature_scores(context: Context) -> np.ndarray:
    """The same for every word of the concept table; 0 for a word that is no signature term."""
    table, statistics = concept_table(context.story), context.statistics
    background = np.fromiter(map(statistics.frequency, table.words), float, len(table.words))
    size = table.frequency.sum()
    ratio = likelihood_ratio(table.frequency, size, background, statistics.total)
    commoner = table.frequency / size * statistics.total > background
    return np.where(table.is_content & commoner & (ratio > CRITICAL_VALUE), ratio, 0.0)


def likelihood_ratio(
    count: np.ndarray, size: float, other_count: np.ndarray, other_size: float
) -> np.ndarray:
    """Dunning's -2 log λ for words seen `count` times in `size` and `other_count` times in `other_size`."""

    def likelihood(hits: np.ndarray, trials: float) -> np.ndarray:
        return sum(part * np.log(np.maximum(part, 1) / max(trials, 1)) for part in (hits, trials - hits))

    apart = likelihood(count, size) + likelihood(other_count, other_size)
    return 2 * (apart - likelihood(count + other_count, size + other_size))
