"""Find a document's paragraphs and list items, whatever its line breaks."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from .cleaning import INVISIBLE
from .lists import TITLE_SMALL_WORDS, TITLES, UNFINISHED

_BREAKS = r"\n\r\f\v\x85\u2028\u2029"
_LINE = re.compile(rf"(?:[^\s{INVISIBLE}]|\x1b)[^{_BREAKS}]*")
_BLANK = re.compile(r"(?>\r{0,2}\n|[\r\f])[^\n\r\f]*+[\n\r\f]|\u2029")
_BULLET = r"[•◦▪▫■□●○‣⁃·►▶➢➤✓✔\uf0a7\uf0b7]\s*|(?:[-*+–—_]|--)\s+(?:\[[ xX]\]\s+)?|(?:--|_)(?=[A-Z][^_]*$)"
_NUMBER = r"(?:\d{1,2}(?:\.\d{1,2}){0,3}[.)]|\(\d{1,2}\)|\(?(?:[a-h]|[ivx]{1,4})\)|[a-h]\.)\s+"
_MARKS = re.compile(rf"(?P<quote>(?:>\s*)++)?(?:(?P<bullet>{_BULLET})|(?P<number>{_NUMBER}))?")
_UNDERLINE = re.compile(r"[-=]{3,}$")
_FENCE = re.compile(r"(?:```|~~~)[`~]*+\s*[\w+-]*$")
# Markdown headings, table rows, link and note definitions, and lines without a letter or figure.
_NOT_PROSE = re.compile(r"#{1,6}\s|\||\[[^\]]{1,99}\]:\s|[\W_]*+$")
_FRONT_MATTER = re.compile(r"\ufeff?---\s*?\n\w+:.{0,5000}?\n---", re.DOTALL)
_ENDED = re.compile(r"[.!?…:][\"'”’)\]*_]*(?:\[\d+\])*$")
_PLAIN_WORD = re.compile(r"[a-z]++(?![A-Z])")
# No line of wrapped text is longer.
_WIDEST = 160
# In proportional type, a full line may have only this share of the characters of its longest neighbour.
_RAGGED = 0.8


class Block(NamedTuple):
    """A paragraph, a heading or a list item, less its marks."""

    start: int
    end: int
    listed: bool
    quoted: bool


class _Line(NamedTuple):
    text: str
    start: int
    indent: int  # the length of its marks
    apart: bool  # after a blank line
    walled: bool  # after a line that was left out
    quoted: bool
    mark: str | None


def blocks(text: str) -> Iterator[Block]:
    """The blocks of a text in order, with wrapped lines joined and Markdown's non-prose left out."""
    lines = list(_lines(text))
    first = 0
    for n, line in enumerate(lines):
        if n + 1 == len(lines) or not _runs_on(lines, n, first):
            opening = lines[first]
            start = opening.start + opening.indent
            yield Block(start, line.start + len(line.text), opening.mark is not None, opening.quoted)
            first = n + 1


def is_titled(text: str) -> bool:
    """Whether nearly every word that could have a capital has one."""
    words = text.split()
    small = (word for word in words if word.islower() and word[0].isalpha() and word not in TITLE_SMALL_WORDS)
    return next(islice(small, len(words) // 10, None), None) is None


def _lines(text: str) -> list[_Line]:
    lines: list[_Line] = []
    front = _FRONT_MATTER.match(text)
    read, fenced = 0, None
    for match in _LINE.finditer(text, front.end() if front else 0):
        line, start = match[0].rstrip(), match.start()
        walled = not lines or read != lines[-1].start + len(lines[-1].text)
        apart = walled or bool(_BLANK.search(text, read, start))
        read = start + len(line)
        if _FENCE.match(line):
            if fenced is not None:
                del lines[fenced:]
            fenced = len(lines) if fenced is None else None
        elif _UNDERLINE.match(line) and not apart and lines[-1].apart and lines[-1].text[-1] != ".":
            lines.pop()
        elif not _NOT_PROSE.match(line) and (marks := _MARKS.match(line)):
            mark = "bullet" if marks["bullet"] else "number" if marks["number"] else None
            lines.append(_Line(line, start, marks.end(), apart, walled, bool(marks["quote"]), mark))
    return lines


def _runs_on(lines: Sequence[_Line], n: int, first: int) -> bool:
    """Whether the break after line n is only a wrap, in the block that began at line ``first``."""
    line, following = lines[n], lines[n + 1]
    if following.walled or following.quoted != line.quoted:
        return False
    if following.apart and len(line.text) > _WIDEST and not following.text[0].islower():
        return False
    last_word = line.text[-20:].rpartition(" ")[2]
    ended = bool(_ENDED.search(last_word)) and last_word.lower().rstrip(".") not in TITLES
    unfinished = last_word[-1] in ",-" or last_word in UNFINISHED
    continued = bool(_PLAIN_WORD.match(following.text, following.indent))
    if following.mark:
        # "... rose to\n12. The next day" and "... the plan\n- a costly one - was" are wraps too.
        listed = lines[first].mark or any(other.mark == following.mark for other in lines[n + 2 : n + 5])
        return not (ended or listed) and (continued or not following.apart) and _is_full(lines, n)
    if following.apart:
        # A page break, or double spacing.
        spaced = any(other.apart and other.text[0].islower() for other in lines[max(n - 3, 0) : n + 5])
        full = spaced and _is_full(lines, n)
        return not ended and (full or (continued and (len(line.text) >= 35 or unfinished)))
    if unfinished or continued:
        return True
    if lines[first].mark or ended:
        return _is_full(lines, n)
    if n > first and line.text[0].islower():
        return True
    return _is_full(lines, n, 1 if n == first and is_titled(line.text) else _RAGGED)


def _is_full(lines: Sequence[_Line], n: int, share: float = _RAGGED) -> bool:
    """Whether the next word would take line n past this share of the width of the lines around it."""
    near = lines[max(n - 2, 0) : n + 3]
    width = max(len(line.text) for line in near)
    wrapped = 45 <= width <= 100 or (width <= _WIDEST and any(line.text[0].islower() for line in near))
    return wrapped and len(lines[n].text) + len(lines[n + 1].text.partition(" ")[0]) >= share * width
