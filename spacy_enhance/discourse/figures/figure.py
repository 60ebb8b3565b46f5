"""A figure or date, and when two of them agree."""

from math import inf
from typing import NamedTuple

from .wordlists import CROWDS

CALENDAR = frozenset({"DATE", "WEEKDAY", "MONTH", "YEAR", "CLOCK"})


class Figure(NamedTuple):
    """The phrase at `start`:`end` of a sentence: "at least 14 people", "$4m", "4 May".

    Attributes
    ----------
    unit
        The key of what is counted, or "AGE", "MAGNITUDE" or one of `CALENDAR`.
    low, high
        Its value, or the ends of its range. A date counts days and a clock time minutes.
    step
        The place of its last significant digit: 100 for "2,300".
    bound
        "floor", "ceiling", "estimate" or "exact".
    outcome
        For a toll, what befell those counted: "dead", "injured" and so on.
    modifiers
        The words between the number and its unit.
    """

    start: int
    end: int
    unit: str
    low: float
    high: float
    step: float = 0
    bound: str = "exact"
    outcome: str = ""
    modifiers: tuple[str, ...] = ()

    @property
    def measure(self) -> tuple[str, str]:
        """Only figures of one measure are compared."""
        return "people" if self.outcome and self.unit in CROWDS else self.unit, self.outcome

    @property
    def headline(self) -> str:
        """What it measures, if an incident has just one such figure: its toll or its magnitude."""
        return self.unit if self.unit == "MAGNITUDE" else self.outcome


def agree(a: Figure, b: Figure) -> bool:
    """Whether two figures can both be right: they are equal, or one rounds or bounds the other.

    Like bounds are compared as numbers, since "at least 14" and "at least 22" are two counts.
    """
    return _allows(a, b) or _allows(b, a)


def _allows(figure: Figure, other: Figure) -> bool:
    size, half = abs(figure.high), 0.499 * figure.step
    if figure.bound == "estimate" or (figure.bound != "exact" and size >= 100):
        slack = max(0.1 * size, min(half, 0.25 * size))
    else:
        slack = min(half, 0.1 * size if size >= 100 else 0.499)  # small numbers are counted, not rounded
    low = -inf if figure.bound == "ceiling" != other.bound else figure.low - slack
    high = inf if figure.bound == "floor" != other.bound else figure.high + slack
    return low <= other.high and other.low <= high
