"""Read files, folders and standard input into Sources."""

import os
import re
import sys
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from .decoding import BinaryError, decode
from .formats import pdf_text, word_text
from .language import is_foreign
from .limits import MAX_BYTES, check_length
from .rows import naming, parse_row, row_sources, split_rows
from .source import Source
from .webpage import html_text

_HTML = re.compile(
    r"\s*(?:<\?xml[^>]*>\s*|<!--.{0,999}?-->\s*){0,3}<(?:!doctype html|html)", re.I | re.DOTALL
)
_JSON = re.compile(r'\s*(?:\[\s*)?\{\s*"')
# What systems and editors leave in a folder beside its documents.
_HIDDEN = re.compile(r"\.|~\$|.*~$|(?:thumbs\.db|desktop\.ini|__macosx)$", re.IGNORECASE)


def read_sources(paths: Iterable[str | os.PathLike[str]]) -> list[Source]:
    """Read the documents of one summary.

    Parameters
    ----------
    paths
        Files (text, Markdown, HTML, JSONL, PDF, Word), folders of them, or "-" for standard input.

    Raises
    ------
    ValueError
        In one line that names the file and the cause.
    """
    sources, length = [], 0
    for path in paths:
        for source in iter_sources(path):
            with naming(source.name):
                check_length(length := length + len(source.text))
            sources.append(source)
    return sources


def iter_sources(path: str | os.PathLike[str]) -> Iterator[Source]:
    """The documents of one path, a file at a time. A folder's binary files are skipped with a warning."""
    name = os.fspath(path)
    if name == "-" or not os.path.isdir(name):
        yield from _read_file(name)
        return
    found = False
    for file in walk(Path(name)):
        try:
            yield from _read_file(str(file))
            found = True
        except ValueError as error:
            if not isinstance(error.__cause__, BinaryError):
                raise
            warnings.warn(f"skipped {error}", stacklevel=2)
    if not found:
        raise ValueError(f"{name}: is a folder with no documents in it")


def walk(folder: Path) -> Iterator[Path]:
    """A folder's visible files and those of its subfolders, with "day2" before "day10"."""
    for path in sorted(folder.iterdir(), key=_natural_order):
        if not _HIDDEN.match(path.name):
            if path.is_file():
                yield path
            elif path.is_dir() and not path.is_symlink():
                yield from walk(path)


def _natural_order(path: Path) -> tuple[list[str | int], str]:
    parts = re.split(r"(\d+)", path.stem.casefold())
    return [int(part) if n % 2 else part for n, part in enumerate(parts)], path.name


def _read_file(path: str) -> list[Source]:
    name = "stdin" if path == "-" else path
    suffix = Path(path).suffix.lower()
    with naming(name):
        data = _read_bytes(path)
        if data.startswith(b"%PDF-"):
            return [_checked(Source(pdf_text(data), name, extracted=True))]
        if data.startswith(b"PK\x03\x04") and (suffix == ".docx" or b"word/document" in data):
            return [_checked(Source(word_text(data), name, extracted=True))]
        if data.startswith(b"{\\rtf") or (suffix == ".doc" and data.startswith(b"\xd0\xcf")):
            raise ValueError("is in RTF or Word's old format; save it as .docx or plain text")
        text = decode(data)
        if text.strip() and (suffix in (".html", ".htm", ".xhtml") or _HTML.match(text)):
            return [_checked(Source(html_text(text), name, extracted=True))]
        if not (suffix in (".jsonl", ".ndjson", ".json") or _JSON.match(text)):
            return [_checked(Source(text, name))]
    return _read_rows(text, name)


def _read_bytes(path: str) -> bytes:
    try:
        if path == "-":
            data = sys.stdin.buffer.read(MAX_BYTES + 1)
        else:
            with open(path, "rb") as file:
                data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise ValueError(str(error.strerror).lower()) from None
    if len(data) > MAX_BYTES:
        raise ValueError(f"is too large: the limit for a file is {MAX_BYTES // 10**6} MB")
    return data


def _read_rows(text: str, name: str) -> list[Source]:
    sources = []
    for number, line in split_rows(text):
        with naming(place := f"{name}:{number}"):
            documents = row_sources(parse_row(line))
            for n, source in enumerate(documents, 1):
                unnamed = f"{place}#{n}" if len(documents) > 1 else place
                label = f"{name}#{source.name}" if source.name else unnamed
                if source.text.strip():
                    sources.append(_checked(replace(source, name=label, extracted=True)))
    if not sources:
        raise ValueError(f"{name}: is empty")
    return sources


def _checked(source: Source) -> Source:
    check_length(len(source.text))
    if not source.text.strip():
        raise ValueError("is empty")
    if is_foreign(source.text):
        raise ValueError("is not in English")
    return source
