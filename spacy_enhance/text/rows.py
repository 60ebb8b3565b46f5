"""JSON Lines: one object a line, holding a text or several."""

import io
import json
import math
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from os import PathLike
from typing import Any

from .decoding import open_text
from .source import Source

Row = dict[str, Any]
_UNDECODED = re.compile(r"[\udc80-\udcff]")
# NaN is how a data frame marks a missing value.
_CONSTANTS = {"NaN": None, "Infinity": math.inf, "-Infinity": -math.inf}


@contextmanager
def naming(place: object) -> Iterator[None]:
    """Begin the message of any ValueError with the file, or the file and line, that it is about."""
    try:
        yield
    except ValueError as error:
        raise ValueError(f"{place}: {error}") from error


def read_lines(path: str | PathLike[str]) -> Iterator[tuple[int, str]]:
    """Stream a file's lines that are not blank, each with its number from 1."""
    with naming(path), open_text(path) as file:
        yield from _numbered(file)


def split_rows(text: str) -> Iterator[tuple[int, str]]:
    """The numbered rows of a text: its lines or, if the whole is one JSON list or object, its items."""
    try:
        whole = json.loads(text)
    except (json.JSONDecodeError, RecursionError):
        return _numbered(io.StringIO(text, newline=None))
    return enumerate(map(json.dumps, whole if isinstance(whole, list) else [whole]), 1)


def _numbered(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """The lines that are not blank, numbered, less the byte-order marks of files joined end to end."""
    return ((number, text) for number, line in enumerate(lines, 1) if (text := line.lstrip("\ufeff").strip()))


def parse_row(line: str) -> Row:
    """The object on a line, or a ValueError that says what is wrong with it."""
    if _UNDECODED.search(line):
        raise ValueError("is not in the encoding of the rest of the file")
    try:
        row = json.loads(line, strict=False, parse_constant=_CONSTANTS.get)
    except json.JSONDecodeError as error:
        raise ValueError(f"is not JSON ({error.msg}, column {error.colno})") from None
    except RecursionError:
        raise ValueError("is nested too deeply") from None
    if not isinstance(row, dict):
        raise ValueError("is not a JSON object")
    return row


def row_sources(row: Row) -> list[Source]:
    """A row's ``text``, or its ``documents``: strings, or objects with ``text``, ``name`` and ``date``."""
    if "documents" not in row:
        return [_source(row)]
    documents = row["documents"]
    if not isinstance(documents, list | str):
        raise ValueError("'documents' must be a list")
    return [_source(document) for document in (documents if isinstance(documents, list) else [documents])]


def _source(document: object) -> Source:
    if isinstance(document, str):
        return Source(document)
    if not isinstance(document, dict) or not isinstance(document.get("text"), str):
        raise ValueError("needs a string under 'text', or a list of them under 'documents'")
    name = next((str(document[key]) for key in ("name", "id") if document.get(key) not in (None, "")), None)
    date = document.get("date")
    return Source(document["text"], name, str(date).strip() if date else None)
