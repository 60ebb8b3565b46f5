"""Check a corpus, and split it into train.jsonl and dev.jsonl."""

import json
import sys
import tempfile
import warnings
from pathlib import Path

import typer

from spacy_enhance.training.corpus import read_corpus

DEV_EVERY = 5  # of the entries with summaries
MAX_DEV = 200


def prepare(corpus: Path, output: Path) -> None:
    """Keep some entries with summaries for evaluation. A corpus without any is all for training."""
    corpus = Path(str(corpus).strip('"'))  # on Windows, `spacy project` leaves project.yml's quotes on
    if output.resolve().is_relative_to(corpus.resolve()) or corpus.resolve().is_relative_to(output.resolve()):
        raise ValueError(f"{corpus}: overlaps {output}, which this command writes; keep the corpus elsewhere")
    output.mkdir(parents=True, exist_ok=True)
    sizes, summarized = {"train": 0, "dev": 0}, 0
    with tempfile.TemporaryDirectory(dir=output) as scratch:
        with open(Path(scratch, "train"), "w") as train, open(Path(scratch, "dev"), "w") as dev:
            for entry in read_corpus(corpus):
                summarized += bool(entry.references)
                held = entry.references and summarized % DEV_EVERY == 0 and sizes["dev"] < MAX_DEV
                print(json.dumps(entry.to_row()), file=dev if held else train)
                sizes["dev" if held else "train"] += 1
        for name in sizes:
            Path(scratch, name).replace(output / f"{name}.jsonl")
    print(f"{sizes['train']} entries to train on and {sizes['dev']} to evaluate on, in {output}.")


if __name__ == "__main__":
    warnings.showwarning = lambda message, *_, **__: print(f"warning: {message}", file=sys.stderr)
    try:
        typer.run(prepare)
    except (OSError, ValueError) as error:
        sys.exit(f"error: {error}")
