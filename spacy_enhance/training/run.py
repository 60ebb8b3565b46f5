"""Train statistics on a corpus."""

import sys
import warnings
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from itertools import chain
from os import PathLike
from pathlib import Path

from tqdm import tqdm

from ..lexicon import store
from ..lexicon.statistics import Statistics, load_statistics
from ..settings import Settings
from ..syntax.models import locate
from ..text.reading import read_story
from ..workers import executor
from .corpus import Entry, read_corpus
from .counts import Counts
from .tables import table_files
from .tasks import count, count_summaries, cut
from .weights import fit_coefficients, observe

Location = str | PathLike[str]

# The coefficients are fitted on one entry with summaries in so many, up to these totals.
HOLD_EVERY = 4
MAX_HELD_ENTRIES = 500
MAX_HELD_SIZE = 20_000_000


def train(
    corpus: Location | Iterable[Location],
    output: Location,
    *,
    news: Iterable[Location] = (),
    back_off: bool = True,
    parser: Location = Settings.parser,
    workers: int | None = None,
    scheduler: str | None = None,
) -> Statistics:
    """Count a corpus into a folder for the ``statistics`` setting, and return what it holds.

    The whole corpus is checked before any of it is parsed. The result does not depend on the workers.

    Parameters
    ----------
    corpus
        One path or several, in any form that `training.corpus.read_corpus` reads.
    output
        A new or empty folder, or one with earlier statistics, which are replaced.
    news
        More paths, of reports whose first sentence stands in for a summary.
    back_off
        Whether the shipped tables supply what the corpus lacks.
    parser
        The name or path of the spaCy pipeline that parses.
    workers, scheduler
        As for `workers.executor`; by default, a process for each core.
    """
    paths = [(path, False) for path in ([corpus] if isinstance(corpus, str | PathLike) else corpus)]
    paths += [(path, True) for path in news]
    store.check_replaceable(Path(output))
    size = sum(entry.size for path, _ in paths for entry in read_corpus(path))
    if not scheduler:
        locate(parser)  # any download happens once, here

    counts, held = Counts(), _HeldOut()
    tasks = chain.from_iterable(
        cut(read_corpus(path) if leads else map(held.take, read_corpus(path)), leads) for path, leads in paths
    )
    with executor(workers, scheduler) as pool, _progress(size) as progress, warnings.catch_warnings():
        warnings.filterwarnings("ignore", "skipped ")  # said already, by the check
        for part, done in pool.map(partial(count, parser=str(parser)), tasks):
            counts.merge(part)
            progress.update(done)
    if not counts.tables["ngrams"]:
        raise ValueError("the corpus has no English sentences to train on")

    files = {store.META: store.meta_bytes(back_off), **table_files(counts, store.TABLES)}
    if held.entries:
        files |= _refit(held.entries, Statistics(files), counts)
    store.write(files, Path(output))
    return load_statistics(output)


class _HeldOut:
    """Entries whose summaries are not counted at first, since the tables would give them away to the fit."""

    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self.seen = self.size = 0

    def take(self, entry: Entry) -> Entry:
        """The entry as it is to be counted."""
        self.seen += bool(entry.references)
        full = len(self.entries) >= MAX_HELD_ENTRIES or self.size >= MAX_HELD_SIZE
        if not entry.references or self.seen % HOLD_EVERY or full:
            return entry
        self.entries.append(entry)
        self.size += entry.size
        return replace(entry, references=())


def _refit(entries: list[Entry], statistics: Statistics, counts: Counts) -> dict[str, bytes]:
    """Fit the coefficients on held-out entries, then count their summaries. Gives the changed files."""
    examples = []
    for entry in entries:
        story = read_story(entry.documents)
        if story.sentences and (example := observe(story, entry.references, statistics)):
            examples.append(example)
        count_summaries(counts, story, entry.references)
    coefficients = fit_coefficients(examples, prior=statistics.coefficients)
    provenance = f"Refitted from the shipped coefficients on {len(examples)} held-out entries of the corpus."
    return {
        store.COEFFICIENTS: store.coefficient_bytes(coefficients, provenance),
        **table_files(counts, ["words", "pairs"]),
    }


def _progress(size: int) -> tqdm:
    interval = 0.2 if sys.stderr.isatty() else 30  # a log needs few lines
    return tqdm(total=size, desc="Training", unit=" characters", unit_scale=True, mininterval=interval)
