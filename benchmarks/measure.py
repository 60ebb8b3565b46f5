"""What the benchmarks share. Import it first: it limits numerical libraries to one thread."""

import os
import platform
import resource
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from spacy_enhance.settings import DEFAULT_WORDS
from spacy_enhance.text.rows import Row, naming, parse_row, read_lines, row_sources
from spacy_enhance.workers import ONE_THREAD, cores

os.environ.update(ONE_THREAD)


def read_stories(corpus: Path) -> list[Row]:
    """A JSONL corpus, as rows with `documents`, `references`, `max_words` and `query`."""
    stories = []
    for number, line in read_lines(corpus):
        with naming(f"{corpus}:{number}"):
            row = parse_row(line)
            documents = [source.text for source in row_sources(row)]
        defaults = {"references": [], "max_words": DEFAULT_WORDS, "query": None}
        stories.append(
            {name: row.get(name) or value for name, value in defaults.items()} | {"documents": documents}
        )
    return stories


def timed(function: Callable[..., Any], *arguments: Any, **options: Any) -> tuple[Any, float]:
    """A call's result and its CPU seconds."""
    start = time.process_time()
    result = function(*arguments, **options)
    return result, time.process_time() - start


def peak_megabytes(who: int = resource.RUSAGE_SELF) -> int:
    """Peak resident memory. A child's starts from its parent's, so parents import heavy modules last."""
    return round(resource.getrusage(who).ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6)


def machine() -> str:
    return f"{platform.system()} {platform.machine()}, {cores()} cores, Python {platform.python_version()}"
