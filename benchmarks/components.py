"""Measure what the component adds to a spaCy pipeline, and what a transformer adds to the component."""

import json
import time
from collections import Counter
from itertools import islice
from pathlib import Path
from typing import Annotated

import spacy
import typer
from coreference import load_transformer

from spacy_enhance import join
from spacy_enhance.evaluation.rouge import rouge
from spacy_enhance.settings import Settings
from spacy_enhance.syntax.models import locate


def main(
    corpus: Annotated[Path, typer.Argument(exists=True, help="JSONL with documents and references.")],
    count: Annotated[int | None, typer.Option(min=1, help="Read only the first rows.")] = None,
    transformer: Annotated[
        str | None, typer.Option(help="A Hugging Face model to run in place of the small pipeline.")
    ] = None,
) -> None:
    """Summarize each row after another pipeline and after a blank one, and print the means."""
    with corpus.open(encoding="utf-8") as lines:
        rows = [json.loads(line) for line in islice(lines, count)]
    blank = spacy.blank("en")
    app = load_transformer(transformer) if transformer else spacy.load(locate(Settings.parser))
    enhancer = blank.add_pipe("sentence_enhancer")
    enhancer(app(join(app, rows[0]["documents"])))  # loads every table
    for name, nlp in {"blank": blank, transformer or Settings.parser: app}.items():
        totals: Counter[str] = Counter()
        for row in rows:
            started = time.process_time()
            doc = nlp(join(nlp, row["documents"]), disable=["sentence_enhancer"])
            between = time.process_time()
            summary = enhancer(doc)._.summary
            totals.update({"pipeline s": between - started, "component s": time.process_time() - between})
            totals.update(rouge(summary.text, row["references"]))
        print(name, *(f"{measure} {total / len(rows):.4f}" for measure, total in totals.items()), sep="  ")


if __name__ == "__main__":
    typer.run(main)
