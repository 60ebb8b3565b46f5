"""What the trained tables say about predicates and predicate-relation pairs (Cheung and Penn, section 5)."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from scipy import sparse, stats

from ..lexicon.statistics import Statistics
from .pyramid import ACTIVE_VOICE

# A predicate's key and a relation that it projects, in the active voice.
Pair = tuple[str, str]


class Background:
    """The measures of section 5, with `statistics` in the place of Gigaword."""

    def __init__(self, statistics: Statistics) -> None:
        self.statistics = statistics
        self.columns: dict[tuple[str, str], int] = {}
        self.vectors: dict[Pair, tuple[np.ndarray, np.ndarray]] = {}

    def frequency(self, predicate: str) -> float:
        """Occurrences in a million words."""
        return 1e6 * self.statistics.frequency(predicate) / self.statistics.total

    def fecundity(self, predicate: str) -> int:
        """How many relations the predicate was seen with."""
        return len({ACTIVE_VOICE.get(name, name) for name in self._counts("relations", predicate)})

    def arguments(self, pair: Pair) -> Counter[str]:
        """f(h, r, a) for each argument a, in either voice."""
        predicate, relation = pair
        relations = [relation, *(passive for passive, active in ACTIVE_VOICE.items() if active == relation)]
        return sum((self._counts("arguments", f"{predicate} {each}") for each in relations), Counter())

    def entropy(self, pair: Pair) -> float | None:
        """The entropy of equation 4 in bits; None for a pair that the tables lack."""
        counts = list(self.arguments(pair).values())
        return float(stats.entropy(counts, base=2)) if counts else None

    def nearest(self, pairs: Sequence[Pair], others: Sequence[Pair]) -> dict[Pair, float]:
        """Each pair's cosine with the closest of the others; a pair without a vector is left out."""
        pairs, others = ([pair for pair in side if len(self._vector(pair)[0])] for side in (pairs, others))
        if not (pairs and others):
            return {}
        cosines = self._matrix(pairs) @ self._matrix(others).T.toarray()
        return dict(zip(pairs, cosines.max(axis=1).tolist(), strict=True))

    def _vector(self, pair: Pair) -> tuple[np.ndarray, np.ndarray]:
        """The predicate's context vector and the pair's selectional preferences, end to end, at length 1."""
        if pair not in self.vectors:
            parts = {"context": self._counts("windows", pair[0]), "arguments": self.arguments(pair)}
            cells = {(part, word): count for part, row in parts.items() for word, count in row.items()}
            columns = np.array([self.columns.setdefault(cell, len(self.columns)) for cell in cells], int)
            values = np.array(list(cells.values()), np.float32)
            self.vectors[pair] = columns, values / (np.linalg.norm(values) or 1)
        return self.vectors[pair]

    def _matrix(self, pairs: Sequence[Pair]) -> sparse.csr_array:
        columns, values = zip(*map(self._vector, pairs), strict=True)
        starts = np.cumsum([0, *map(len, columns)])
        shape = len(pairs), len(self.columns)
        return sparse.csr_array((np.concatenate(values), np.concatenate(columns), starts), shape=shape)

    def _counts(self, table: str, name: str) -> Counter[str]:
        counts = Counter(self.statistics.row(table, name))
        return counts + Counter(self.statistics.base.row(table, name)) if self.statistics.base else counts
