"""Score `fuse` against people's fusions, beside the inputs themselves."""

import json
import warnings
from collections import defaultdict
from pathlib import Path
from statistics import fmean
from typing import Annotated

import typer

from spacy_enhance import fuse
from spacy_enhance.evaluation.rouge import rouge
from spacy_enhance.text.words import content_keys, keys


def is_strung(text: str, sentences: list[str]) -> bool:
    """Whether a text holds two different inputs whole."""
    own, *inputs = (f" {' '.join(keys(each))} " for each in (text, *sentences))
    held = [each for each in inputs if each in own]
    return any(a not in b and b not in a for a in held for b in held)


def measures(text: str, sentences: list[str], references: list[str]) -> dict[str, float]:
    said, given = set(content_keys(text)), [set(content_keys(each)) for each in sentences]
    everything = set.union(*given)
    return {
        "ROUGE-2 F1": rouge(text, references)["rouge2_f"],
        "covered": len(said & everything) / max(len(everything), 1),
        "strung": is_strung(text, sentences),
        "empty": not text,
    }


def main(
    corpus: Annotated[Path, typer.Argument(exists=True, help="JSONL with sentences, references and mode.")],
    odd: Annotated[bool, typer.Option(help="Read only the odd rows, counting from 0.")] = False,
) -> None:
    """Print each system's means, in percent. "Covered" is the share of the inputs' content words said."""
    warnings.filterwarnings("ignore", "the .* is empty")
    with corpus.open(encoding="utf-8") as lines:
        rows = [json.loads(line) for n, line in enumerate(lines) if n % 2 or not odd]
    scores = defaultdict(list)
    for row in rows:
        sentences = row["sentences"]
        by_length = sorted(sentences, key=lambda sentence: len(sentence.split()))
        texts = {
            "fuse": fuse(sentences, row["mode"]).text,
            "fuse, inputs reversed": fuse(sentences[::-1], row["mode"]).text,
            "first input": sentences[0],
            "shortest input": by_length[0],
            "longest input": by_length[-1],
            "first reference": row["references"][0],
        }
        for system, text in texts.items():
            scores[system].append(measures(text, sentences, row["references"]))
    print(len(rows), "rows")
    for system, found in scores.items():
        means = (f"{name} {100 * fmean(each[name] for each in found):5.1f}" for name in found[0])
        print(f"{system:22}", *means, sep="  ")


if __name__ == "__main__":
    typer.run(main)
