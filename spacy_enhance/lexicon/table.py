"""A sparse table of counts whose rows and columns are strings: the form of every trained table."""

import io
from collections.abc import Mapping
from functools import lru_cache
from itertools import chain

import numpy as np

from .arrays import SortedStrings, pack_integers, pack_strings, row_starts, unpack_strings

Row = Mapping[str, int]

# Reserved names; no word's key has capitals.
ALL = "ALL"  # the row that sums all rows
REST = "REST"  # the column that sums what was pruned from a row


class Table:
    """Read the bytes that `table_bytes` wrote. ``table.row(name)`` is empty for an unknown name."""

    def __init__(self, data: bytes) -> None:
        with np.load(io.BytesIO(data)) as arrays:
            self.rows = SortedStrings(arrays["rows"])
            self.columns = unpack_strings(arrays["columns"])
            self.starts = row_starts(arrays["lengths"])
            self.indices, self.counts = arrays["indices"].data, arrays["counts"].data
        self.row = lru_cache(maxsize=1 << 15)(self._row)

    def _row(self, name: str) -> Row:
        place = self.rows.find(name)
        if place is None:
            return {}
        cells = slice(self.starts[place], self.starts[place + 1])
        return dict(zip(map(self.columns.__getitem__, self.indices[cells]), self.counts[cells], strict=True))


def table_bytes(rows: Mapping[str, Row]) -> bytes:
    """A table in compressed-sparse-row form, as a NumPy archive. Equal counts give equal bytes."""
    names = sorted(rows)
    cells = [sorted(rows[name]) for name in names]
    columns = sorted(set(chain.from_iterable(cells)))
    index = {column: place for place, column in enumerate(columns)}
    file = io.BytesIO()
    np.savez(
        file,
        rows=pack_strings(names),
        columns=pack_strings(columns),
        lengths=pack_integers(map(len, cells)),
        indices=pack_integers(map(index.__getitem__, chain.from_iterable(cells))),
        counts=pack_integers(rows[name][c] for name, row in zip(names, cells, strict=True) for c in row),
    )
    return file.getvalue()
