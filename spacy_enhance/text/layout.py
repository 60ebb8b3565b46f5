"""Find a document's paragraphs and list items, whatever its line breaks."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from .cleaning import INVISIBLE
from .lists import TITLE_SMALL_WORDS, UNFINISHED

_BREAKS = r"\n\r\f\v\x85\u2028\u2029"
_LINE = re.compile(rf"[^\s{INVISIBLE}][^{_BREAKS}]*")
_BLANK = re.compile(r"(?>\r{0,2}\n|[\r\f])[^\n\r\f]*+[\n\r\f]|\u2029")
_BULLET = r"[•◦▪▫■□●○‣⁃·►▶➢➤✓✔\uf0a7\uf0b7]\s*|(?:[-*+–—_]|--)\s+(?:\[[ xX]\]\s+)?|(?:--|_)(?=[A-Z][^_]*$)"
_NUMBER = r"(?:\d{1,2}(?:\.\d{1,2}){0,3}[.)]|\(\d{1,2}\)|\(?(?:[a-h]|[ivx]{1,4})\)|[a-h]\.)\s+"
_MARKS = re.compile(rf"(?P<quote>(?:>\s*)++)?(?:(?P<bullet>{_BULLET})|(?P<number>{_NUMBER}))?")
_RULE = re.compile(r"[-=]{3,}$")
_FENCE = re.compile(r"(?:```|~~~)[`~]*+\s*[\w+-]*$")
# Markdown headings, table rows, link and note definitions, and lines without a letter or figure.
_NOT_PROSE = re.compile(r"#{1,6}\s|\||\[[^\]]{1,99}\]:\s|[\W_]*+$")
_FRONT_MATTER = re.compile(r"\ufeff?---\s*?\n\w+:.{0,5000}?\n---", re.DOTALL)
_ENDED = re.compile(r"[.!?…:][\"'”’)\]*_]*(?:\[\d+\])*$")
_PLAIN_WORD = re.compile(r"[a-z]++(?![A-Z])")


class Block(NamedTuple):
    """A paragraph, a heading or a list item, less its marks."""

    start: int
    end: int
    listed: bool
    quoted: bool


class _Line(NamedTuple):
    text: str
    start: int
    apart: bool
    quoted: bool
    mark: str | None


def blocks(text: str) -> Iterator[Block]:
    """The blocks of a text in order, with wrapped lines joined and Markdown's non-prose left out."""
    lines = list(_lines(text))
    first = 0
    for n, line in enumerate(lines):
        if n + 1 == len(lines) or not _runs_on(lines, n, first):
            opening = lines[first]
            marks = _MARKS.match(opening.text)
            start = opening.start + (marks.end() if marks else 0)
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
        apart = bool(_BLANK.search(text, read, start)) or not lines or read != _end(lines[-1])
        read = start + len(line)
        if _FENCE.match(line):
            if fenced is not None:
                del lines[fenced:]
            fenced = len(lines) if fenced is None else None
        elif _RULE.match(line) and not apart and not _ENDED.search(lines[-1].text):
            lines.pop()
        elif not _NOT_PROSE.match(line) and (marks := _MARKS.match(line)):
            mark = "bullet" if marks["bullet"] else "number" if marks["number"] else None
            lines.append(_Line(line, start, apart, bool(marks["quote"]), mark))
    return lines


def _end(line: _Line) -> int:
    return line.start + len(line.text)


def _runs_on(lines: Sequence[_Line], n: int, first: int) -> bool:
    """Whether the break after line n is only a wrap, in the block that began at line ``first``."""
    line, following = lines[n], lines[n + 1]
    if following.apart and not following.text[0].islower():
        return False
    ended = bool(_ENDED.search(line.text[-20:]))
    if following.quoted != line.quoted or (following.apart and (ended or len(line.text) < 35)):
        return False
    unfinished = line.text[-1] in ",-" or line.text.rpartition(" ")[2] in UNFINISHED
    full = _is_full(lines, n)
    if following.mark:
        # "... scored\n12. The next day" and "... the plan\n- a costly one - was" are wraps too.
        listed = lines[first].mark or any(other.mark == following.mark for other in lines[n + 2 : n + 5])
        return full and not (ended or listed or following.apart)
    if unfinished or _PLAIN_WORD.match(following.text.removeprefix("> ")):
        return True
    if lines[first].mark or ended:
        return full
    return (n > first and line.text[0].islower()) or (full and (n > first or not is_titled(line.text)))


def _is_full(lines: Sequence[_Line], n: int) -> bool:
    """Whether the next word could not have fitted on line n, going by the lines around it."""
    near = lines[max(n - 2, 0) : n + 3]
    width = max(len(line.text) for line in near)
    wrapped = 45 <= width <= 100 or (width <= 200 and any(line.text[0].islower() for line in near))
    return wrapped and len(lines[n].text) + len(lines[n + 1].text.partition(" ")[0]) >= 0.8 * width
