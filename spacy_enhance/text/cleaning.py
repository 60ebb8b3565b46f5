"""Repair the characters of a paragraph, changing none of the letters or figures that it keeps."""

import html
import re
import unicodedata
from collections.abc import Callable

from .hyphens import Hyphens
from .lists import OPENERS
from .offsets import Excerpt, Gap

# Controls, zero-width and direction marks, soft hyphens, lone surrogates and byte-order marks.
INVISIBLE = (
    r"\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u061c\u200b-\u200f\u202a-\u202e\u2060-\u206f"
    r"\ud800-\udfff\ufeff\ufffc"
)
# A joiner inside an emoji or a word of another script is part of it.
_JOINER = r"(?<=[^\x00-\u05ff])[\u200c\u200d][^\x00-\u05ff]"
_NOTE = r"\[(?:\^\w{1,20}|\d{1,3}(?:[,–-] ?\d{1,3}){0,20}|citation needed|edit|(?:note|nb) \d{1,3})\]"
_TARGET = r"\((?:[^()\s]|\([^()\s]{0,99}\)){0,999}+(?: \"[^\"\n]{0,200}\")?\)"
_TAG = r"</?(?:a|b|i|u|em|strong|span|sup|sub|code|font|p|div|br|img)(?: [^<>]{0,500}|/)?>"
_FAULTS = {
    "hyphen": r"(?<=\w)[-\xad\u2010][ \t]*+[\r\n\f]\s*+(?=\w)(?!(?:and|or) )",
    "space": r"\s++(?:(?<=[\r\n])>[> ]*+)?",
    "invisible": rf"\x1b\[[\d;]{{0,20}}m|(?!{_JOINER})[{INVISIBLE}]|Â(?=[\xa0-\xbf])",
    "note": rf"{_NOTE}(?!\()(?:[,–-]? ?{_NOTE})*+|\[\d\d?:\d\d(?::\d\d)?\]|(?<=[a-z][.,])[¹²³⁰⁴-⁹]++",
    "markup": rf"!\[[^\[\]]{{0,500}}\]{_TARGET}|{_TAG}|<!--[^<>]{{0,999}}-->|\\(?=[*_#\[\]().!$-])",
    "link": rf"\[(?=(?P<label>[^\[\]]{{1,500}})(?P<target>\](?:{_TARGET}|\[[a-zA-Z][\w -]{{0,40}}\])))",
    "emphasis": r"(?<![\w*`])(?P<mark>\*{1,3}|_{1,3}|`)"
    r"(?=(?P<stressed>[^\s*_`][^*`]{0,500}?)(?<![\s_])(?P<unmark>(?P=mark))(?![\w*`]))",
    "quote": r"``|''(?!')",
    "tick": r"`(?=\w)",
    "dash": r"(?<=\s)_(?=\s)",
    "entity": r"&#?\w{2,8};",
    "ligature": r"[\ufb00-\ufb06]",
    "footnote": r"\.(?<=[a-z]{4}\.)[\"”]?\d\d?(?=\s+[A-Z\"“]|$)",
    "stop": r"[.!?](?<=[a-z\d)%][.!?])[\"”]?(?=(?P<next>[A-Z][a-z]{0,30}+)[ ,'’])",
    "comma": r"[,;](?<=[a-z]{2}[,;])(?=[A-Za-z]{2})",
}
_FAULT = re.compile("|".join(f"(?P<{name}>{pattern})" for name, pattern in _FAULTS.items()))
# Where a fault can begin. Finding these first is many times faster than trying every fault everywhere.
_SUSPECT = re.compile(
    rf"[-\u2010\t-\r\x1c- \x85\xa0\u1680\u2000-\u200a\u2028-\u202f\u205f\u3000{INVISIBLE}"
    r"Â\[¹²³⁰⁴-⁹!<\\*_`'&\ufb00-\ufb06.?,;\]](?<! (?=\S))(?<![.,](?= ))(?<![-'](?=[a-z]))"
)
_ATTACHED = frozenset(".,;:!?)")


class Cleaner:
    """Cleans the paragraphs of one document."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.hyphens = Hyphens(text)

    def clean(self, start: int, end: int) -> Excerpt:
        """``text[start:end]`` on one line, without markup, note markers or invisible characters."""
        text = self.text
        draft = _Draft(text, start)
        closers: dict[int, int] = {}  # the spans of the marks that end a link or an emphasis
        for suspect in _SUSPECT.finditer(text, start, end):
            at = suspect.start()
            if at < draft.read:
                continue
            if at in closers:
                draft.replace(at, closers.pop(at), "")
            elif fault := _FAULT.match(text, at, end):
                if closer := _CLOSERS.get(str(fault.lastgroup)):
                    closers[fault.start(closer)] = fault.end(closer)
                draft.replace(at, fault.end(), self._repair(fault))
        return draft.finish(end)

    def _repair(self, fault: re.Match[str]) -> str:
        if fault.lastgroup == "hyphen":
            return "-" if fault[0][0] != "\xad" and self.hyphens.is_own(*fault.span()) else ""
        repair = _REPAIRS.get(str(fault.lastgroup), "")
        return repair if isinstance(repair, str) else repair(fault)


class _Draft:
    """A cleaned paragraph in the making. Its spaces are single, and none leads."""

    def __init__(self, source: str, start: int) -> None:
        self.source, self.start, self.read = source, start, start
        self.parts: list[str] = []
        self.gaps: list[Gap] = []
        self.length = 0

    def replace(self, start: int, end: int, text: str) -> None:
        old = self.source[start:end]
        if text == old:
            return
        after = self.source[end : end + 1]
        if not text and after in _ATTACHED and start > self.read and self.source[start - 1] == " ":
            start -= 1
        self._copy(start)
        text = self._write(text)
        self.read = end
        # Dropping letters or figures, or closing up what is not a word, would misquote the source.
        neighbours = self.source[start - 1 : start] + after
        hides = any(map(str.isalnum, old)) and not text.isalpha()
        breaks = hides or not (text[-1:] not in ("", "-") or (neighbours.isascii() and neighbours.isalpha()))
        before = start + len(text) if breaks or not text else end
        if breaks or len(text) != end - start:
            self.gaps.append(Gap(self.length, before, end, breaks))

    def finish(self, end: int) -> Excerpt:
        self._copy(end)
        return Excerpt("".join(self.parts).rstrip(), self.start, self.gaps)

    def _copy(self, end: int) -> None:
        kept = self.source[self.read : end]
        at = self.length
        if len(self._write(kept)) < len(kept):
            self.gaps.append(Gap(at, self.read, self.read + 1, False))

    def _write(self, text: str) -> str:
        if text[:1] == " " and (not self.parts or self.parts[-1][-1] == " "):
            text = text[1:]
        if text:
            self.parts.append(text)
            self.length += len(text)
        return text


def _entity(fault: re.Match[str]) -> str:
    """Only punctuation and spaces are decoded: a letter or a currency sign would not be in its source."""
    character = html.unescape(fault[0])
    if character.isspace():
        return " "
    plain = len(character) == 1 and character in "&<>\"'‘’“”–—…«»"
    return character if plain else fault[0]


def _missing_space(fault: re.Match[str]) -> str:
    """Part "ended.The" and "ended.Police", but not "Tarn.Com" or "os.Path"."""
    word = fault.string[max(fault.start() - 30, 0) : fault.start()].rpartition(" ")[2]
    ordinary = word.isalpha() and word.islower() and len(word) > 2 and len(fault["next"]) > 3
    return fault[0] + " " if ordinary or fault["next"].lower() in OPENERS else fault[0]


_CLOSERS = {"link": "target", "emphasis": "unmark"}
_REPAIRS: dict[str, str | Callable[[re.Match[str]], str]] = {
    "space": " ",
    "markup": lambda fault: " " if fault[0].startswith("<br") else "",
    "quote": '"',
    "tick": "'",
    "dash": "—",
    "entity": _entity,
    "ligature": lambda fault: unicodedata.normalize("NFKC", fault[0]),
    "footnote": lambda fault: fault[0].rstrip("0123456789"),
    "stop": _missing_space,
    "comma": lambda fault: fault[0] + " ",
}
