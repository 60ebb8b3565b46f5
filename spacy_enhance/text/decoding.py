"""From bytes to text, however an editor saved it."""

from os import PathLike
from typing import TextIO

# What English is saved in.
_ENCODINGS = (
    "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be",
    "ascii", "cp1252", "mac-roman",
)  # fmt: skip
_STREAM_SAMPLE = 1 << 20


class BinaryError(ValueError):
    """The bytes are not text."""


def decode(data: bytes) -> str:
    """The text of a whole file, with its line ends as they are and without a byte-order mark."""
    return data.decode(_encoding(data, len(data) + 1), errors="replace")


def open_text(path: str | PathLike[str]) -> TextIO:
    """Open a file of any size to read its lines, in the encoding of its first megabyte.

    Later bytes that do not fit that encoding arrive as lone surrogates.
    """
    with open(path, "rb") as file:
        encoding = _encoding(file.read(_STREAM_SAMPLE + 1), _STREAM_SAMPLE)
    return open(path, encoding=encoding, errors="surrogateescape")


def _encoding(data: bytes, sample: int) -> str:
    import chardet

    encoding = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=sample)["encoding"]
    if encoding is None:
        raise BinaryError("is binary, not text")
    return "utf-8" if encoding == "ascii" else encoding
