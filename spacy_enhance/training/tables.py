"""From counts to stored tables, pruned to a size that loads at once."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import partial

from ..collector import collection_deferred
from ..lexicon.store import TABLES
from ..lexicon.table import ALL, REST, Row, table_bytes
from .counts import Counts, least_count

MAX_CELLS = 400_000  # of one stored table; the rarest go first
MAX_VECTOR = 100  # the largest counts of a vector settle its cosines
MIN_VECTOR = 3  # fewer observations say nothing of a word's company


@collection_deferred()
def table_files(counts: Counts, names: Iterable[str]) -> dict[str, bytes]:
    """The files of these tables, by file name."""
    vectors = partial(_whole_rows, least=MIN_VECTOR)
    shape: dict[str, Callable[[Counter[str]], Mapping[str, Row]]]
    shape = {"words": _whole_rows, "arguments": vectors, "windows": vectors, "ngrams": _histories}
    return {TABLES[name]: table_bytes(shape.get(name, _rows)(counts.tables[name])) for name in names}


def _rows(cells: Counter[str]) -> dict[str, dict[str, int]]:
    """The commonest cells, by row."""
    return _grouped(cells, least_count(cells.values(), MAX_CELLS))


def _grouped(cells: Counter[str], least: int = 1) -> dict[str, dict[str, int]]:
    rows: defaultdict[str, dict[str, int]] = defaultdict(dict)
    for cell, count in cells.items():
        if count >= least:
            name, _, column = cell.partition("\t")
            rows[name][column] = count
    return rows


def _whole_rows(cells: Counter[str], least: int = 1) -> Mapping[str, Row]:
    """The rows that were seen most often, each with its largest counts."""
    rows = _grouped(cells)
    kept, room = {}, MAX_CELLS
    for size, name in sorted(((sum(row.values()), name) for name, row in rows.items()), reverse=True):
        if size < least or room <= 0:
            break
        row = rows[name]
        if len(row) > MAX_VECTOR:
            row = {word: row[word] for word in sorted(sorted(row), key=row.__getitem__)[-MAX_VECTOR:]}
        kept[name] = row
        room -= len(row)
    return kept


def _histories(cells: Counter[str]) -> Mapping[str, Row]:
    """The commonest n-grams, with how often each history was seen and how much of that is pruned."""
    rows = _rows(cells)
    seen = dict.fromkeys(rows, 0)
    for cell, count in cells.items():
        if (history := cell.partition("\t")[0]) in seen:
            seen[history] += count
    for history, row in rows.items():
        if rest := seen[history] - sum(row.values()):
            row[REST] = rest
        row[ALL] = seen[history]
    return rows
