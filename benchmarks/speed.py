"""Time and memory through every interface, on a JSONL corpus. Prints a Markdown table.

Each row runs in a new process on one thread. Times are CPU times, except those of whole commands.
"""

import argparse
import compileall
import json
import multiprocessing
import re
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from importlib.resources import files
from itertools import cycle, islice
from pathlib import Path
from statistics import fmean, median
from typing import Any

from compare import SAMPLE
from measure import Row, machine, peak_megabytes, read_stories, timed
from systems import OURS, load, ours

COMMAND = [sys.executable, "-m", "spacy_enhance"]
TIME_ENTRY_POINTS = """
import time
from importlib.metadata import EntryPoint

def load(point, original=EntryPoint.load):
    start = time.perf_counter()
    loaded = original(point)
    spent.append((time.perf_counter() - start) * point.module.startswith("spacy_enhance"))
    return loaded

spent, EntryPoint.load = [], load
import spacy
spacy.blank("en")
print(sum(spent))
"""


@dataclass(frozen=True)
class Work:
    """The stories to time, one to warm up on, the corpora that long inputs come from, and their scale."""

    warm_up: Row
    stories: list[Row]
    corpora: list[Path]
    scale: float

    def size(self, full: int) -> int:
        return max(round(full * self.scale), 2)

    def long(self, full: int, one_text: bool = False) -> Row:
        """A story of so many words, none repeated (copies would be skipped), in documents of about 500."""
        texts = dict.fromkeys(
            t for path in self.corpora for story in read_stories(path) for t in story["documents"]
        )
        documents, missing = [], self.size(full)
        for match in re.finditer(r"(?:\S+\s+){490}(?s:.*?)[.?!]\s+", "\n\n".join(texts)):
            documents.append(match[0])
            if (missing := missing - len(match[0].split())) <= 0:
                return {
                    "documents": ["".join(documents)] if one_text else documents,
                    "max_words": 250,
                    "query": None,
                }
        raise ValueError(f"the corpora are {missing:,} words short: name more with --more")


def peers(work: Work) -> str:
    """A story, beside the peers"""
    return _race(work, work.stories, ["LexRank", "PyTextRank"])


def long(work: Work) -> str:
    """A long input, beside the peers"""
    return f"{work.size(50_000):,} words: {_race(work, [work.long(50_000)], ['LexRank', 'SumBasic'])}"


def book(work: Work) -> str:
    """Ten times the words, as one text"""
    return _growth(work, one_text=True)


def documents(work: Work) -> str:
    """Ten times the words, as many documents"""
    return _growth(work, one_text=False)


def pipe(work: Work) -> str:
    """The pipe, after en_core_web_sm"""
    import spacy

    from spacy_enhance import join

    nlp = spacy.load("en_core_web_sm")
    enhancer = nlp.add_pipe("sentence_enhancer")
    nlp(join(nlp, work.warm_up["documents"]))
    parsing = added = 0.0
    for story in work.stories:
        doc, seconds = timed(
            lambda texts: nlp(join(nlp, texts), disable=["sentence_enhancer"]), story["documents"]
        )
        parsing, added = parsing + seconds, added + timed(enhancer, doc)[1]
    return f"adds {added / parsing:.1%} to {_ms(parsing / len(work.stories))}"


def cold(work: Work) -> str:
    """A cold `summarize` of the sample"""
    commands = (
        [*COMMAND, "summarize", SAMPLE],
        [sys.executable, "-c", "import spacy; spacy.load('en_core_web_sm')"],
    )
    rounds = [[_wall(command) for command in commands] for _ in range(work.size(9))]
    own, loading = map(median, zip(*rounds, strict=True))
    return f"{own:.2f} s, {own / loading:.2f} times a process that only loads en_core_web_sm"


def installed(work: Work) -> str:
    """Being installed"""
    runs = [
        float(subprocess.check_output([sys.executable, "-c", TIME_ENTRY_POINTS])) for _ in range(work.size(5))
    ]
    return f"its entry points add {1000 * median(runs):.1f} ms to spacy.blank"


def batch(work: Work) -> str:
    """A batch"""
    rows = [story | {"id": n} for n, story in enumerate(islice(cycle(work.stories), work.size(500)))]
    with tempfile.TemporaryDirectory() as folder:
        source, outputs = _write(Path(folder), rows), [Path(folder, "1.jsonl"), Path(folder, "2.jsonl")]
        one, two = (_wall([*COMMAND, "batch", source, path, "--workers", path.stem]) for path in outputs)
        same = "identical" if outputs[0].read_bytes() == outputs[1].read_bytes() else "DIFFERENT"
    peak = peak_megabytes(resource.RUSAGE_CHILDREN)
    gain = f"{one / two:.2f} times as fast with two workers, and {same}"
    return f"{len(rows)} rows in {one:.1f} s; {gain}; peak {peak} MB a process"


def training(work: Work) -> str:
    """Training on one core"""
    import spacy

    from spacy_enhance.settings import Settings
    from spacy_enhance.syntax.models import UNUSED, load_parser
    from spacy_enhance.training.run import train

    stories, nlp = read_stories(work.corpora[0]), load_parser(Settings.parser)
    stories = stories[: work.size(len(stories))]
    texts = [text for story in stories for text in story["documents"]]
    _, parsing = timed(lambda: sum(1 for _ in nlp.pipe(texts, batch_size=8)))
    stock = spacy.load("en_core_web_sm", exclude=UNUSED)  # with thinc's slower matrix products
    _, usual = timed(lambda: sum(1 for _ in stock.pipe(texts, batch_size=8)))
    with tempfile.TemporaryDirectory() as folder:
        _, seconds = timed(train, _write(Path(folder), stories), Path(folder, "statistics"), workers=1)
    return (
        f"{seconds:.1f} s, {seconds / usual:.2f} times en_core_web_sm's tagging and parsing of its corpus; "
        f"{seconds / parsing:.2f} times that by this package's faster set-up of it"
    )


def slowest(work: Work) -> str:
    """The slowest story"""
    system = load(OURS, work.warm_up)
    seconds = [timed(system, story)[1] for story in work.stories]
    return f"{_ms(max(seconds))}, {max(seconds) / median(seconds):.2f} times the median of {len(seconds)}"


def fuse(work: Work) -> str:
    """`fuse`, on the first sentences of two documents"""
    import spacy_enhance
    from spacy_enhance.text.reading import read_story

    def leads(story: Row) -> list[str]:
        sentences = sorted(read_story(story["documents"]).sentences, key=lambda sentence: sentence.position)
        return [sentence.text for sentence in sentences[:2]]

    pairs = [leads(story) for story in [work.warm_up, *work.stories]]
    return "; ".join(
        f"{mode} {_mean_time(lambda pair, mode=mode: spacy_enhance.fuse(pair, mode=mode), pairs)}"
        for mode in ("union", "intersection")
    )


def query(work: Work) -> str:
    """A story with a query: its own, or its last 12 words"""
    stories = [work.warm_up, *work.stories]
    asked = [s | {"query": s["query"] or " ".join(s["documents"][-1].split()[-12:])} for s in stories]
    _mean_time(ours(), asked)  # so that neither gains from what the other cached
    return f"{_mean_time(ours(), asked)}, against {_mean_time(ours(query=None), asked)} without"


def methods(work: Work) -> str:
    """A story, by each of the papers' methods"""
    from spacy_enhance.settings import METHODS

    stories = [work.warm_up, *work.stories[:10]]
    return "; ".join(f"{method} {_mean_time(ours(method=method), stories)}" for method in METHODS[1:])


def evaluation(work: Work) -> str:
    """`evaluate`, summaries included"""
    from spacy_enhance.evaluation.run import evaluate

    with tempfile.TemporaryDirectory() as folder:
        evaluate(_write(Path(folder), [work.warm_up]))
        _, seconds = timed(evaluate, _write(Path(folder), work.stories))
    return f"{_ms(seconds / len(work.stories))} a story"


def html(work: Work) -> str:
    """The HTML page of a summary"""
    from spacy_enhance import summarize
    from spacy_enhance.render.html import render

    first, *others = (summarize(story["documents"]) for story in [work.warm_up, *work.stories])
    return f"{_ms(timed(render, first)[1])} for the first, then {_mean_time(render, [first, *others])}"


_ROWS = (peers, long, book, documents, pipe, cold, installed, batch, training, slowest)
ROWS = {row.__name__: row for row in (*_ROWS, fuse, query, methods, evaluation, html)}


def _race(work: Work, stories: list[Row], rivals: list[str]) -> str:
    """The systems take turns story by story, so that the machine's moods touch all alike."""
    systems = [load(name, work.warm_up) for name in [OURS, *rivals]]
    turns = [[timed(system, story)[1] for system in systems] for story in stories]
    own, *others = map(fmean, zip(*turns, strict=True))
    ratios = (
        f"{name} takes {seconds / own:.1f} times as long"
        for name, seconds in zip(rivals, others, strict=True)
    )
    return "; ".join([_ms(own), *ratios])


def _growth(work: Work, one_text: bool) -> str:
    """Each size has a process of its own, so that neither gains from the other's caches."""
    stories = [work.long(words, one_text) for words in (100_000, 1_000_000)]
    (small, _), (large, peak) = (_apart(_once, work.warm_up, story) for story in stories)
    shape = f"{work.size(1_000_000):,} words in {len(stories[1]['documents']):,}"
    return f"{shape}: {large:.1f} s, {large / small:.1f} times the time of a tenth; peak {peak} MB"


def _once(warm_up: Row, story: Row) -> tuple[float, int]:
    return timed(load(OURS, warm_up), story)[1], peak_megabytes()


def _mean_time(function: Callable[[Any], object], items: list[Any]) -> str:
    """Of the calls after the first."""
    return _ms(fmean([timed(function, item)[1] for item in items][1:]))


def _wall(command: list[Any]) -> float:
    start = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def _ms(seconds: float) -> str:
    return f"{1000 * seconds:,.0f} ms"


def _write(folder: Path, rows: list[Row]) -> Path:
    (path := folder / "corpus.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows), "utf-8")
    return path


def _apart(function: Callable[..., Any], *arguments: Any) -> Any:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        return process.submit(function, *arguments).result()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="rows with documents and, for evaluation, references")
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=list(ROWS), help="run only these")
    parser.add_argument(
        "--more", nargs="+", type=Path, default=[], help="further corpora, for the long inputs"
    )
    parser.add_argument("--scale", type=float, default=1, help="shrink every input, for a quick trial")
    options = parser.parse_args()
    warm_up, *stories = read_stories(options.corpus)
    stories = stories[: max(round(len(stories) * options.scale), 1)]
    if not stories:
        parser.error("the corpus needs at least two rows")
    compileall.compile_dir(
        str(files("spacy_enhance")), quiet=1
    )  # as installing does; cold starts depend on it
    work, failed = Work(warm_up, stories, [options.corpus, *options.more], options.scale), False
    print(f"{options.corpus.stem}; {machine()}\n\n| Work | Measured |\n| --- | --- |", flush=True)
    for row in map(ROWS.__getitem__, options.rows):
        try:
            measured = _apart(row, work)
        except Exception as error:  # one row's failure should not cost the others' minutes
            measured, failed = f"FAILED: {error!r}", True
        print(f"| {row.__doc__} | {measured} |", flush=True)
    sys.exit(failed)


if __name__ == "__main__":
    main()
