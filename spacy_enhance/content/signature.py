"""Signature terms (Lin and Hovy 2000): the words that set a story apart from the background."""

import numpy as np

from ..context import Context
from .table import ConceptTable, concept_table

CRITICAL_VALUE = 10.83  # of chi-squared with one degree of freedom, at p = 0.001


def signature_terms(context: Context) -> dict[str, float]:
    """The story's signature terms, by key, each with its log-likelihood ratio."""
    table = concept_table(context.story, context.statistics)
    scores = zip(table.words, signature_scores(table).tolist(), strict=True)
    return {word: ratio for word, ratio in scores if ratio}


def signature_scores(table: ConceptTable) -> np.ndarray:
    """The same for every word of the table; 0 for a word that is no signature term."""
    size, total = table.frequency.sum(), table.statistics.total
    ratio = likelihood_ratio(table.frequency, size, table.background, total)
    commoner = table.frequency / size * total > table.background
    return np.where(table.is_content & commoner & (ratio > CRITICAL_VALUE), ratio, 0.0)


def likelihood_ratio(
    count: np.ndarray, size: float, other_count: np.ndarray, other_size: float
) -> np.ndarray:
    """Dunning's -2 log λ for words seen `count` times in `size` and `other_count` times in `other_size`."""

    def likelihood(hits: np.ndarray, trials: float) -> np.ndarray:
        parts = np.array([hits, trials - hits])
        return (parts * np.log(np.maximum(parts, 1e-9) / max(trials, 1))).sum(axis=0)

    apart = likelihood(count, size) + likelihood(other_count, other_size)
    return 2 * (apart - likelihood(count + other_count, size + other_size))
