"""Run an experiment on a corpus."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from functools import partial
from os import PathLike
from pathlib import Path

from tqdm import tqdm

from ..settings import Settings
from ..training.corpus import read_corpus
from .extra import require
from .report import Report

EXPERIMENTS = ("summaries", "enhancement", "provenance", "selection")


def evaluate(
    corpus: str | PathLike[str],
    settings: Settings | None = None,
    *,
    experiment: str = "summaries",
    against: Sequence[str] = (),
    output: str | PathLike[str] | None = None,
) -> Report:
    """Measure on the stories of a corpus that have summaries. ``str()`` of the result gives its tables.

    Parameters
    ----------
    corpus
        In any form that training reads.
    experiment
        ``"summaries"`` scores what the settings write. The others are the papers': ``"enhancement"``
        (Cheung and Penn's Table 1), ``"provenance"`` (their Tables 2 and 3) and ``"selection"``
        (Wan et al.'s Figures 3 to 5).
    against
        For ``"summaries"``, further methods to score and to test against.
    output
        A folder for the figures, as JSON and as plots, in files named after the experiment.
    """
    if experiment not in EXPERIMENTS:
        raise ValueError(f"experiment must be one of {', '.join(EXPERIMENTS)}, not {experiment!r}")
    if against and experiment != "summaries":
        raise ValueError(f"the {experiment} experiment has its own methods: leave out 'against'")
    require("rouge_score", "scipy", "matplotlib")
    from . import provenance, selection, systems

    entries = [e for e in read_corpus(corpus) if e.references or (e.aligned and experiment == "selection")]
    if not entries:
        raise ValueError(f"{corpus}: has no story with a summary to score against, such as 'references'")
    if output is not None:
        Path(output).mkdir(parents=True, exist_ok=True)  # before the work, so that a wrong path wastes none
    runs = (
        partial(systems.summaries, against=against),
        systems.enhancement,
        provenance.provenance,
        selection.selection,
    )
    with tqdm(entries, desc="Evaluating", unit=" stories", disable=None) as stories:
        report = runs[EXPERIMENTS.index(experiment)](stories, settings or Settings())
    if output is not None:
        _save(report, Path(output), experiment)
    return report


def _save(report: Report, folder: Path, experiment: str) -> None:
    (folder / f"{experiment}.json").write_text(json.dumps(asdict(report), indent=1) + "\n", encoding="utf-8")
    for figure in report.figures:
        from .plots import draw

        draw(figure, folder / f"{experiment}-{figure.name}.png")
