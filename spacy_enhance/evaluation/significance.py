"""The papers' tests and intervals, by SciPy."""

from collections.abc import Sequence

import numpy as np
from scipy import stats

# Past this many values the bootstrap's interval is the normal one, and far slower to find.
MOST_RESAMPLED = 20_000


def signed_rank(a: Sequence[float], b: Sequence[float]) -> float:
    """The two-tailed p-value of Wilcoxon's signed-rank test on paired scores; 1 if no pair differs."""
    return float(stats.wilcoxon(a, b).pvalue) if list(a) != list(b) else 1.0


def rank_sum(a: Sequence[float], b: Sequence[float]) -> float | None:
    """The two-tailed p-value of Wilcoxon's rank-sum test on two samples; None if one is empty."""
    return float(stats.ranksums(a, b).pvalue) if a and b else None


def interval(values: Sequence[float]) -> tuple[float, float]:
    """A 95% confidence interval for the mean of some values, by a seeded bootstrap."""
    sample = np.array(values)
    if len(sample) > MOST_RESAMPLED:
        return stats.norm.interval(0.95, sample.mean(), stats.sem(sample))
    chance = np.random.default_rng(0)
    low, high = np.percentile([chance.choice(sample, len(sample)).mean() for _ in range(1000)], [2.5, 97.5])
    return low, high
