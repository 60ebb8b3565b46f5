"""Fit the shipped concept weights, or cross-validate them, whole or without Wan et al.'s features.

A corpus is anything that `spacy-enhance train` reads, with summaries that the statistics have not counted.
"""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from statistics import fmean
from typing import Annotated, NamedTuple

import numpy as np
import typer

from spacy_enhance.api import prepare
from spacy_enhance.content.table import concept_table
from spacy_enhance.content.weights import chances
from spacy_enhance.engine import Enhancement
from spacy_enhance.lexicon import store
from spacy_enhance.lexicon.statistics import SHIPPED, Statistics, load_statistics
from spacy_enhance.settings import Settings
from spacy_enhance.text.reading import read_story
from spacy_enhance.text.story import Story
from spacy_enhance.training.corpus import Entry, read_corpus
from spacy_enhance.training.weights import Example, fit_coefficients, observe, shares_taken

FOLDS = 4
ABLATIONS = {
    "neither": ("buzzword", "cooccurrence"),
    "buzzword": ("cooccurrence",),
    "cooccurrence": ("buzzword",),
    "both": (),
}

app = typer.Typer(add_completion=False, help=__doc__)
Tests = Annotated[list[Path] | None, typer.Option(help="A corpus to measure on but never to fit on.")]
Only = Annotated[list[Path] | None, typer.Option(help="Score just this one of the corpora.")]


class Row(NamedTuple):
    corpus: Path
    fold: int
    entry: Entry
    story: Story
    example: Example | None


@app.command()
def fit(corpora: list[Path], output: Path = SHIPPED / store.COEFFICIENTS) -> None:
    """Fit on every story of the corpora, from nothing, and write the coefficients."""
    rows = read(corpora, load_statistics())
    coefficients = fit_coefficients([row.example for row in rows], prior={})
    names = ", ".join(corpus.stem for corpus in corpora)
    provenance = f"Fitted by benchmarks/weights.py on the {len(rows)} stories and human summaries of {names}."
    output.write_bytes(store.coefficient_bytes(coefficients, provenance))


@app.command()
def score(corpora: list[Path], only: Only = None) -> None:
    """ROUGE of the default method, each story summarized with coefficients fitted without it."""
    statistics = load_statistics()
    rows = read(corpora, statistics)
    fitted = cross_fit(rows, statistics)
    for corpus in only or corpora:
        scores = [rouge_scores(row, fitted[row.fold]) for row in rows if row.corpus == corpus]
        means = (f"{name} {100 * fmean(each[name] for each in scores):.1f}" for name in scores[0])
        print(f"{corpus.stem:16}", *means, sep="  ", flush=True)


@app.command()
def ablate(
    corpora: list[Path], test: Tests = None, statistics: Path | None = None, summarize: bool = False
) -> None:
    """Cross-validated figures with neither, each and both of the buzzword and co-occurrence features.

    R-precision is the share of a summary's content words, of those that its sources have, among as many
    of the likeliest. With --summarize, ROUGE-2 F1 of the default method is given too.
    """
    tables = load_statistics(statistics)
    training = read(corpora, tables)
    rows = training + read(test or [], tables)
    baseline: dict[Path, np.ndarray] = {}
    for name, dropped in ABLATIONS.items():
        fitted = cross_fit(training, tables, dropped)
        for corpus in (*corpora, *(test or [])):
            own = [row for row in rows if row.corpus == corpus and row.example]
            scores = np.array([100 * r_precision(row, fitted[row.fold]) for row in own])
            gains = scores - baseline.setdefault(corpus, scores)
            line = f"{name:13} {corpus.stem:16} R-precision {scores.mean():.1f}"
            line += f" ({gains.mean():+.1f} ± {gains.std() / len(own) ** 0.5:.1f})"
            if summarize:
                rouge = fmean(rouge_scores(row, fitted[row.fold])["rouge2_f"] for row in own)
                line += f"  ROUGE-2 F1 {100 * rouge:.1f}"
            print(line, flush=True)


def read(corpora: Sequence[Path], statistics: Statistics) -> list[Row]:
    rows = []
    for corpus in corpora:
        for number, entry in enumerate(read_corpus(corpus)):
            story = read_story(entry.documents)
            rows.append(
                Row(corpus, number % FOLDS, entry, story, observe(story, entry.references, statistics))
            )
    return rows


def cross_fit(rows: Sequence[Row], statistics: Statistics, dropped: Sequence[str] = ()) -> list[Statistics]:
    """For each fold, the statistics with coefficients fitted on the other folds, less some features."""
    fitted = []
    for fold in range(FOLDS):
        examples = [without(row.example, dropped) for row in rows if row.example and row.fold != fold]
        file = store.coefficient_bytes(fit_coefficients(examples, prior={}), f"Without fold {fold}.")
        fitted.append(Statistics(statistics.files | {store.COEFFICIENTS: file}))
    return fitted


def without(example: Example, dropped: Sequence[str]) -> Example:
    return replace(example, values=example.values * ~np.isin(example.features, dropped))


def r_precision(row: Row, statistics: Statistics) -> float:
    table = concept_table(row.story, statistics)
    words = np.flatnonzero(table.is_content)
    ranked = words[np.argsort(-chances(row.story, table, statistics.coefficients)[words], kind="stable")]
    hits = [shares_taken(table, [reference])[ranked] for reference in row.entry.references]
    return fmean(taken[: int(taken.sum())].sum() / max(taken.sum(), 1) for taken in hits)


def summary(row: Row, statistics: Statistics) -> str:
    """At the story's own budget, or else at the length of its human summaries."""
    entry = row.entry
    words = entry.max_words or round(fmean(len(reference.split()) for reference in entry.references))
    context = prepare(entry.documents, Settings(max_words=words, query=entry.query))
    return str(Enhancement(replace(context, statistics=statistics)).summary)


def rouge_scores(row: Row, statistics: Statistics) -> dict[str, float]:
    from spacy_enhance.evaluation.rouge import rouge

    return rouge(summary(row, statistics), row.entry.references)


if __name__ == "__main__":
    app()
