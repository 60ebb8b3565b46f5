"""Lists of strings and of rows as plain arrays, which load without building a dictionary."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable

import numpy as np

BLOCK = 64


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


class SortedStrings:
    """Sorted, packed strings, searched where they lie: unpacking all would take tens of milliseconds."""

    def __init__(self, array: np.ndarray) -> None:
        self.text = b"\n" + array.tobytes()
        self.breaks = np.flatnonzero(np.frombuffer(self.text, np.uint8) == ord("\n")).data
        self.last = len(self.breaks) - 1
        self.firsts = [self[place] for place in range(0, self.last, BLOCK)]

    def __getitem__(self, place: int) -> str:
        return self.text[self.breaks[place] + 1 : self.breaks[place + 1]].decode()

    def find(self, string: str) -> int | None:
        """The place of a string, if it is there."""
        high = bisect_right(self.firsts, string) * BLOCK
        if not high or "\n" in string:
            return None
        low, high = high - BLOCK, min(high, self.last)
        line = f"\n{string}\n".encode(errors="surrogatepass")
        at = self.text.find(line, self.breaks[low], self.breaks[high] + 1)
        return bisect_left(self.breaks, at, low, high) if at >= 0 else None
