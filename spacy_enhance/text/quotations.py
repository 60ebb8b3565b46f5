"""Find the sentences that begin or end inside a longer quotation."""

import re
from collections.abc import Iterator, Sequence

from .sentence import SourceSentence

_DOUBLE = re.compile(r"[\"“”«»]")
_SINGLE = re.compile(
    r"['‘’](?:(?<![^ (].)(?=[A-Z]|[a-z](?!.{0,300}?['’](?!\w)))"  # in lower case, one that stays open
    r"|(?<=[^ s].)(?!\w)|(?=[,.]))"  # but not "the boys' boat"
)
# A quotation left open reaches a closing mark at most this many paragraphs on.
_REACH = 8


def mark_quoted(sentences: Sequence[SourceSentence]) -> None:
    """Set ``quoted`` on each sentence of a quotation that does not open and close in one sentence."""
    for first, last in [*_unclosed(sentences, _DOUBLE), *_unclosed(sentences, _SINGLE)]:
        for sentence in sentences[first : last + 1]:
            sentence.quoted = True


def _unclosed(sentences: Sequence[SourceSentence], marks: re.Pattern[str]) -> Iterator[tuple[int, int]]:
    """The first and last sentence of each such quotation. A lone single mark may be an apostrophe."""
    sure = marks is _DOUBLE
    opened: int | None = None
    free = 0  # The first sentence of this paragraph since the last mark.
    for n, sentence in enumerate(sentences):
        if sentence.paragraph != sentences[free].paragraph:
            free = n
        # Most sentences have no mark, which `in` finds out far sooner than a pattern.
        unmarked = sentence.text.isascii() and ('"' if sure else "'") not in sentence.text
        for mark in () if unmarked else marks.finditer(sentence.text):
            if _opens(mark):
                if opened is not None and sure and opened < n:
                    yield opened, n if sentences[opened].paragraph == sentence.paragraph else opened
                opened = n
            elif opened is not None and sentence.paragraph - sentences[opened].paragraph <= _REACH * sure:
                if opened < n:
                    yield opened, n
                opened = None
            elif sure and not sentence.text[mark.start() - 1].isdigit():
                yield free, n
            free = n
        if opened is None or sentences[opened].paragraph != sentence.paragraph:
            continue
        ends_paragraph = n + 1 == len(sentences) or sentences[n + 1].paragraph != sentence.paragraph
        if ends_paragraph and (sure or sentences[opened].text[0] in "'‘"):
            yield opened, n


def _opens(mark: re.Match[str]) -> bool:
    if mark[0] in "“«‘”»’":
        return mark[0] in "“«‘"
    before, after = mark.string[mark.start() - 1 : mark.start()], mark.string[mark.end() : mark.end() + 1]
    return not before or (before in " ([" and after not in " .,") or (before in ":-—–" and after.isalpha())
