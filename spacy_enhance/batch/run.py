"""Stream a batch through the workers, in order."""

import sys
import warnings
from functools import partial
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from ..settings import Settings
from ..text.rows import read_lines
from ..workers import cores, executor
from .answers import Answer, Task, describe, summarize_line
from .output import append, open_output, resume


class Tally(NamedTuple):
    """The rows of the output, those of earlier runs included, and how many of them are errors."""

    rows: int
    failed: int


def run_batch(
    source: Path, target: Path, settings: Settings, *, workers: int | None = 1, scheduler: str | None = None
) -> Tally:
    """Answer each line of `source` with a line of `target`, going on from where an earlier run stopped.

    Raises
    ------
    ValueError
        If `target` holds anything but answers to this input with these settings. It is left as it was.
    """
    _check_paths(source, target)
    total = _count_rows(source)
    with executor(workers, scheduler) as pool:
        # Asking every local worker makes them load side by side, not one after another.
        recipe, *_ = pool.map(describe, [settings] * (workers or cores()))
        tasks = (Task(number, line, recipe) for number, line in read_lines(source))
        with open_output(target) as file:
            rows, failed, remaining = resume(file, tasks)
            answers = pool.map(partial(summarize_line, settings), remaining, lost=_lost)
            for answer in tqdm(
                answers, total=total, initial=rows, unit="row", disable=not sys.stderr.isatty()
            ):
                append(file, answer)
                rows, failed = rows + 1, failed + answer.failed
    return Tally(rows, failed)


def _check_paths(source: Path, target: Path) -> None:
    for path in (source, target):
        if str(path) == "-" or (path.exists() and not path.is_file()):
            raise ValueError(f"{path}: a batch reads and writes files, not folders or streams")
    if target.exists() and target.samefile(source):
        raise ValueError(f"{target}: is the input; name another output file")


def _count_rows(source: Path) -> int:
    lines = (line for _, line in read_lines(source))
    first = next(lines, "")
    total = bool(first) + sum(1 for _ in lines)
    if first == "[" or (total == 1 and first.startswith("[{")):
        raise ValueError(f"{source}: is one JSON list; a batch needs one object a line")
    if not total:
        warnings.warn(f"{source} is empty", stacklevel=3)
    return total


def _lost(task: Task) -> Answer:
    return task.error("its worker died twice; is memory short?")
