"""The output file is its own record of progress. Nothing is written until it proves to be this run's."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import BinaryIO

from .answers import Answer, Task


@contextmanager
def open_output(path: Path) -> Iterator[BinaryIO]:
    """Open or create the file to read and append, locked against a second run until this process ends."""
    with open(path, "a+b") as file:
        if sys.platform != "win32":
            import fcntl

            try:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise ValueError(f"{path}: another run is writing to it") from None
        yield file
        os.fsync(file.fileno())


def resume(file: BinaryIO, tasks: Iterator[Task]) -> tuple[int, int, Iterator[Task]]:
    """Match the file's lines with the first tasks, and drop a last line that was cut short.

    Returns
    -------
    How many tasks are answered, how many of those failed, and the tasks that remain.
    """
    rows = failed = 0
    file.seek(0)
    for line in file:
        task = next(tasks, None)
        opening = task.opening() if task else b""
        if not task or line[: len(opening)] != opening[: len(line)]:
            raise ValueError(
                f"{file.name}: line {rows + 1} was not written from this input with these settings;"
                " name another output file, or delete this one to start again"
            )
        if not line.endswith(b"\n"):
            file.truncate(file.tell() - len(line))
            return rows, failed, chain([task], tasks)
        rows += 1
        failed += line.startswith(b'"error"', len(opening))
    return rows, failed, tasks


def append(file: BinaryIO, answer: Answer) -> None:
    """Write an answer through to the system, so that a kill loses at most the line under way."""
    file.write(answer.line)
    file.flush()
