"""Cut unpunctuated speech, and any other overlong "sentence", into sentences."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise

from .sentence import SourceSentence

# Gives the offsets at which a parser would begin the sentences of a text.
Splitter = Callable[[str], Iterable[int]]

MAX_WORDS = 120
# Text with no punctuation at all is cut from this many words.
UNPUNCTUATED_WORDS = 45
# What the parser leaves of it is cut by rule, a poorer guess, only from this many.
RULE_WORDS = 70
# The parser reads at most this many characters of one story, this many at a time.
PARSED_CHARACTERS = 100_000
WINDOW = 2000
# A sentence that is still this long in characters is data, not prose.
MAX_CHARACTERS = 1500

_PUNCTUATION = re.compile(r"[,;.!?][\"'”’)]* ")
_PRONOUN = r"(?:[Ii]|we|you|he|she|they|it|there|this)\b"
# Where to cut without a parser, best first.
_JOINTS = [
    re.compile(pattern)
    for pattern in (
        r"[;:.!?] ",
        rf" (?=(?:and|but|so|then|now|okay) {_PRONOUN})",
        r", ",
        rf"(?<=\w{{5}}) (?={_PRONOUN}|the )",
        " ",
    )
]


class Cutter:
    """Cuts the sentences of one story, with a bounded amount of parsing."""

    def __init__(self, split: Splitter | None = None) -> None:
        self.split = split
        self.allowance = PARSED_CHARACTERS

    def cut(self, sentence: SourceSentence) -> Iterator[SourceSentence]:
        """The sentence itself if its length is reasonable, else its parts."""
        text = sentence.text
        if not is_overlong(text):
            if len(text) <= MAX_CHARACTERS:
                yield sentence
            return
        for start, end in pairwise([*self._starts(text), len(text)]):
            if end - start <= MAX_CHARACTERS and (kept := text[start:end].rstrip(" ,;:")):
                yield sentence.part(start, start + len(kept))

    def _starts(self, text: str) -> Iterator[int]:
        start = 0
        while start < len(text):
            window = text[start : start + WINDOW]
            starts = [0, *self._parsed_starts(window)]
            if start + WINDOW >= len(text):
                starts.append(len(window))
            elif len(starts) == 1:
                starts.append(_joint(window) or _next_word(text, start + WINDOW) - start)
            for first, last in pairwise(starts):
                yield from (start + first + at for at in _rule_starts(window[first:last]))
            start += starts[-1]

    def _parsed_starts(self, window: str) -> list[int]:
        if not self.split or self.allowance <= 0:
            return []
        self.allowance -= len(window)
        return [at for at in self.split(window) if at and window[at - 1] == " "]


def is_overlong(text: str, unpunctuated: int = UNPUNCTUATED_WORDS) -> bool:
    """Whether a text is too long for one sentence; without punctuation, it is so sooner."""
    spaces = text.count(" ")
    return spaces >= MAX_WORDS or (spaces >= unpunctuated and not _PUNCTUATION.search(text + " "))


def _rule_starts(text: str) -> Iterator[int]:
    """Halve a text at its best joint until no part is overlong."""
    if is_overlong(text.rstrip(), RULE_WORDS) and (joint := _joint(text)):
        yield from _rule_starts(text[:joint])
        yield from (joint + at for at in _rule_starts(text[joint:]))
    else:
        yield 0


def _joint(text: str) -> int:
    """The best kind of joint that a text has away from its ends, nearest its middle; 0 if it has none."""
    for pattern in _JOINTS:
        if joints := [joint.end() for joint in pattern.finditer(text, len(text) // 8, len(text) * 7 // 8)]:
            return min(joints, key=lambda at: abs(2 * at - len(text)))
    return 0


def _next_word(text: str, start: int) -> int:
    return text.find(" ", start) + 1 or len(text)
