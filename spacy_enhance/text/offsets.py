"""Cleaned text that still knows where its characters stood in the source."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from operator import itemgetter
from typing import NamedTuple

_AT = itemgetter(0)


class Gap(NamedTuple):
    """A place where the cleaned text and its source fall out of step.

    What ends at ``at`` in the cleaned text ends at ``before`` in the source, and what begins there begins
    at ``after``. No citation runs across a gap that ``breaks``.
    """

    at: int
    before: int
    after: int
    breaks: bool


class Excerpt(NamedTuple):
    """Cleaned text whose first character stood at ``start`` in the source."""

    text: str
    start: int
    gaps: Sequence[Gap] = ()

    def span(self, start: int, end: int) -> tuple[int, int]:
        """Where ``text[start:end]`` begins and ends in the source."""
        n = bisect_left(self.gaps, end, key=_AT)
        ends_on_gap = n < len(self.gaps) and self.gaps[n].at == end > start
        return self._origin(start), self.gaps[n].before if ends_on_gap else self._origin(end)

    def part(self, start: int, end: int) -> "Excerpt":
        """The excerpt of ``text[start:end]``."""
        if not self.gaps:
            return Excerpt(self.text[start:end], self.start + start)
        gaps = tuple(Gap(gap.at - start, *gap[1:]) for gap in self._within(start, end))
        return Excerpt(self.text[start:end], self._origin(start), gaps)

    def cite(self, start: int, end: int) -> Iterator[tuple[str, int, int]]:
        """Spell ``text[start:end]`` as unbroken stretches, each with its start and end in the source."""
        for stop in [*(gap.at for gap in self._within(start, end) if gap.breaks), end]:
            if start < stop:
                yield self.text[start:stop], *self.span(start, stop)
            start = stop

    def _within(self, start: int, end: int) -> Sequence[Gap]:
        return self.gaps[bisect_right(self.gaps, start, key=_AT) : bisect_right(self.gaps, end, key=_AT)]

    def _origin(self, at: int) -> int:
        n = bisect_right(self.gaps, at, key=_AT)
        return self.gaps[n - 1].after + at - self.gaps[n - 1].at if n else self.start + at
