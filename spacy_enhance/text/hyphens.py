"""Tell a compound's own hyphen from one that a typesetter added at a line's end."""

import re
from functools import cached_property

from .lists import COMPOUND_HEADS, COMPOUND_TAILS, SUFFIXES

_HEAD = re.compile(r"\w+\Z")
_TAIL = re.compile(r"\w{1,40}")
_BREAK = re.compile(r"-(?<=[a-z]-)[ \t]*+[\r\n]\s*+(?=[a-z])")
# Hyphenation ends about one line in five; compounds alone, about one in fifty.
HYPHENATED_SHARE = 0.07
FEWEST_LINES = 15


class Hyphens:
    """Judges the line-end hyphens of one document, by the rest of it."""

    def __init__(self, text: str) -> None:
        self.text = text

    def is_own(self, start: int, end: int) -> bool:
        """Whether the break at these offsets is in a compound: "low-income", but not "apart-ments"."""
        left, right = _HEAD.search(self.text, max(start - 40, 0), start), _TAIL.match(self.text, end)
        assert left and right
        head, tail = left[0].lower(), right[0].lower()
        if not (head + tail).isalpha() or (right[0][0].isupper() and not left[0][1:].isupper()):
            return True
        if head + tail in self._words or tail in SUFFIXES:
            return False
        if f"{head}-{tail}" in self._words or tail in COMPOUND_TAILS or not self._hyphenates:
            return True
        if "-" in (self.text[left.start() - 1 : left.start()], self.text[right.end() : right.end() + 1]):
            return True  # "over-the-counter": a typesetter breaks it at a hyphen that it has
        return len(tail) > 3 and (head in COMPOUND_HEADS or (len(head) > 3 and {head, tail} <= self._words))

    @cached_property
    def _words(self) -> frozenset[str]:
        """The words that stand unbroken."""
        return frozenset(
            word.strip(".,;:!?()\"'“”‘’") for word in _BREAK.sub("\0", self.text).lower().split()
        )

    @cached_property
    def _hyphenates(self) -> bool:
        """Whether the typesetter may have broken words, rather than only wrapping between them."""
        lines = sum(len(line) > 30 for line in self.text.splitlines())
        return lines < FEWEST_LINES or len(_BREAK.findall(self.text)) > HYPHENATED_SHARE * lines
