"""Score summaries with the shipped statistics and with trained ones, as ``spacy-enhance evaluate`` does."""

from importlib.util import find_spec
from pathlib import Path

import typer

from spacy_enhance.evaluation.run import evaluate
from spacy_enhance.settings import Settings


def compare(dev: Path, statistics: Path, output: Path, parser: str, max_words: int) -> None:
    """A corpus without summaries, or an install without the extra, still goes on to be packaged."""
    output.mkdir(parents=True, exist_ok=True)
    for earlier in output.glob("*/summaries.json"):
        earlier.unlink()
    if not dev.stat().st_size:
        print("Not evaluated: that takes a corpus in which five or more entries have summaries.")
    elif not find_spec("rouge_score"):
        print("Not evaluated: run pip install 'spacy-enhance[evaluate]', then spacy project run evaluate.")
    else:
        for name, folder in ("shipped", None), ("trained", statistics):
            settings = Settings(statistics=folder, parser=parser, max_words=max_words)
            print(f"With the {name} statistics. {evaluate(dev, settings, output=output / name)}\n")


if __name__ == "__main__":
    typer.run(compare)
