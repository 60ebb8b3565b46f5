"""What a corpus says about words: the estimates drawn from the trained tables.

Words are given as `text.words.key` keys and relations as in `syntax.collapse`. Statistics trained by a user
take the shipped estimate as their prior, so they give just that for a word that their corpus lacks.
"""

import math
from collections.abc import Mapping
from functools import cache, cached_property, lru_cache
from os import PathLike
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import srsly

from ..text.words import keys
from . import store
from .table import ALL, REST, Row, Table

SHIPPED = Path(__file__).parent / "data" / "statistics"

# How many observations a prior is worth.
PRIOR_WORDS = 100_000
PRIOR_PASSAGES = 200
PRIOR_CASES = 5

ORDER = 3  # of the language model
START, END = "START", "END"
UNSEEN = 1e-6  # the language model's chance for a word, before any count

# The estimates that a summary asks of every word, and how many answers each keeps.
REMEMBERED = {"frequency": 1 << 16, "idf": 1 << 16, "buzzword": 1 << 16, "cooccurrences": 1 << 12}


class Statistics:
    """Trained tables, each decoded when it is first used.

    Parameters
    ----------
    files
        The contents of a statistics folder, by file name.
    origin
        How errors name them.
    """

    def __init__(self, files: Mapping[str, bytes], origin: str = "the stored statistics") -> None:
        self.files, self.origin = dict(files), origin
        self.base = _shipped() if store.check(files, origin)["backs_off"] else None
        self._tables: dict[str, Table] = {}
        for name, size in REMEMBERED.items():
            setattr(self, name, lru_cache(size)(getattr(self, name)))

    def __reduce__(self) -> tuple[Any, ...]:
        return Statistics, (self.files, self.origin)

    def to_bytes(self) -> bytes:
        return srsly.msgpack_dumps(self.files)

    @classmethod
    def from_bytes(cls, data: bytes) -> "Statistics":
        return cls(srsly.msgpack_loads(data))

    @cached_property
    def coefficients(self) -> dict[str, float]:
        """The concept-weight model: as refitted on a corpus with summaries, else as shipped."""
        return store.coefficients(self.files, self.origin) or store.coefficients(
            _shipped().files, str(SHIPPED)
        )

    @cached_property
    def total(self) -> int:
        """How many words were counted, those of the shipped tables included."""
        return self._all.get("frequency", 0) + (self.base.total if self.base else 0)

    def frequency(self, key: str) -> float:
        """How often a word occurs in `total` words."""
        count = self.row("words", key).get("frequency", 0)
        if not self.base:
            return count
        prior = self.base.frequency(key) / self.base.total
        return self.total * _smooth(count, self._all.get("frequency", 0), prior, PRIOR_WORDS)

    def idf(self, key: str) -> float:
        """Inverse document frequency, in nats, over passages the size of a short news report."""
        prior, weight = (math.exp(-self.base.idf(key)), PRIOR_PASSAGES) if self.base else (0.5, 2)
        count = self.row("words", key).get("passages", 0)
        return -math.log(_smooth(count, self._all.get("passages", 0), prior, weight))

    def relation_probability(self, head: str, relation: str) -> float:
        """P(r|h): the share of a head's dependents that are in this relation. Never 0."""
        if self.base:
            prior = self.base.relation_probability(head, relation)
        else:
            prior = UNSEEN if head == ALL else self.relation_probability(ALL, relation)
        row = self.row("relations", head)
        return _smooth(row.get(relation, 0), sum(row.values()), prior)

    def precedes(self, first: str, second: str) -> float:
        """P(r1 precedes r2) among one head's dependents; the head's own relation is "self"."""
        before, after = self.row("order", first).get(second, 0), self.row("order", second).get(first, 0)
        return _smooth(before, before + after, self.base.precedes(first, second) if self.base else 0.5)

    def argument_similarity(self, a: tuple[str, str], b: tuple[str, str]) -> float:
        """sim1: the cosine between the words that fill two (head, relation) slots; 1 for the same slot."""
        return self._similarity("arguments", " ".join(a), " ".join(b))

    def word_similarity(self, a: str, b: str) -> float:
        """sim2: the cosine between two words' neighbours in five-word windows; 1 for the same word."""
        return self._similarity("windows", a, b)

    def buzzword(self, key: str) -> float:
        """Wan et al.'s equation 1, smoothed: the chance that a source word is taken into the summary."""
        if self.base:
            prior = self.base.buzzword(key)
        else:
            prior = self._all.get("summary", 0) / self._all.get("source", 1)
        row = self.row("words", key)
        return _smooth(row.get("summary", 0), row.get("source", 0), prior)

    def cooccurrence(self, a: str, b: str) -> float:
        """Wan et al.'s equation 2: of the summary sentences with either word, the share with both."""
        return self.cooccurrences(a).get(b, 0.0)

    def cooccurrences(self, seed: str) -> Mapping[str, float]:
        """The `cooccurrence` of a word with each of its partners."""
        seen = self.row("pairs", ALL)
        shares = {w: both / (seen[seed] + seen[w] - both) for w, both in self.row("pairs", seed).items()}
        if self.base:
            shipped = self.base.cooccurrences(seed).items()
            shares.update((w, share) for w, share in shipped if seed not in seen or w not in seen)
        return shares

    def log_likelihood(self, text: str) -> float:
        """The natural logarithm of a sentence's probability under a trigram model of its keys."""
        words = [START, *keys(text), END]
        chances = (self._next(words[max(i + 1 - ORDER, 0) : i], words[i]) for i in range(1, len(words)))
        return sum(map(math.log, chances))

    def _next(self, history: list[str], word: str) -> float:
        """Witten-Bell interpolation, from no history up; what was pruned goes to the shorter history."""
        chance = self.base._next(history, word) if self.base else UNSEEN
        for start in range(len(history), -1, -1):
            if row := self.row("ngrams", " ".join(history[start:])):
                rest, kinds = row.get(REST, 0), len(row)
                if self.base and start == len(history):
                    kinds = PRIOR_WORDS
                chance = _smooth(row.get(word, 0), row[ALL] - rest, chance, kinds + rest)
        return chance

    def _similarity(self, table: str, a: str, b: str) -> float:
        if a == b:
            return 1.0
        u, v = self.row(table, a), self.row(table, b)
        if not (u and v):
            return self.base._similarity(table, a, b) if self.base else 0.0
        dot = sum(u[word] * v[word] for word in u.keys() & v.keys())
        return dot and min(dot / (math.hypot(*u.values()) * math.hypot(*v.values())), 1.0)

    @cached_property
    def _all(self) -> Row:
        return self.row("words", ALL)

    def row(self, table: str, name: str) -> Row:
        """The raw counts in a row of one of `store.TABLES`, without those of the shipped tables."""
        if table not in self._tables:
            try:
                self._tables[table] = Table(self.files[store.TABLES[table]])
            except (BadZipFile, EOFError, KeyError, ValueError):
                raise store.damaged(self.origin, store.TABLES[table]) from None
        return self._tables[table].row(name)


def load_statistics(path: str | PathLike[str] | None = None) -> Statistics:
    """The statistics of a trained folder, or the shipped ones. A folder is read again if it is retrained."""
    return _shipped() if path is None else _trained(Path(path).resolve(), store.stamp(Path(path)))


@cache
def _shipped() -> Statistics:
    return Statistics(store.read(SHIPPED), str(SHIPPED))


@lru_cache(maxsize=4)
def _trained(folder: Path, stamp: object) -> Statistics:
    return Statistics(store.read(folder), str(folder))


def _smooth(count: int, cases: int, prior: float, weight: int = PRIOR_CASES) -> float:
    """A share of some cases, drawn towards a prior that is worth `weight` more."""
    return (count + weight * prior) / (cases + weight)
