"""Lists of strings and of rows as plain arrays, which load without building a dictionary."""

from bisect import bisect_left
from collections.abc import Iterable

import numpy as np


def pack_integers(numbers: Iterable[int] | np.ndarray) -> np.ndarray:
    """Whole numbers from 0 up, in the narrowest type that holds them."""
    array = numbers if isinstance(numbers, np.ndarray) else np.fromiter(numbers, np.int64)
    return array.astype(np.min_scalar_type(array.max(initial=0)))


def pack_strings(strings: Iterable[str]) -> np.ndarray:
    """Strings without line breaks, as the bytes of one a line."""
    return np.frombuffer("".join(string + "\n" for string in strings).encode(), np.uint8)


def unpack_strings(array: np.ndarray) -> list[str]:
    return array.tobytes().decode().split("\n")[:-1]


def row_starts(lengths: np.ndarray) -> memoryview:
    """Where each row begins, and the last ends, among the values of all rows."""
    starts = np.zeros(len(lengths) + 1, np.int64)
    np.cumsum(lengths, out=starts[1:])
    return starts.data


def find(strings: list[str], string: str) -> int | None:
    """The place of a string in a sorted list."""
    place = bisect_left(strings, string)
    return place if place < len(strings) and strings[place] == string else None
