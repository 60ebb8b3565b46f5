"""Measure event coreference on ECB+ (Cybulska and Vossen, 2014), or fit its weights.

The corpus is JSONL. A row has an `id` ("7/ecb" and "7/ecbplus" are the two events of topic 7), `documents`
(one sentence a line) and `events`, each with its `doc`, `start`, `end` and coreference `chain`.
"""

import json
import re
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate, combinations
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import numpy as np
import spacy
import Stemmer
import typer
from spacy.language import Language

from spacy_enhance.context import Context, Vectors
from spacy_enhance.fusion.coreference import distributional
from spacy_enhance.fusion.coreference.events import WEIGHTS, same_event
from spacy_enhance.fusion.coreference.evidence import evidence
from spacy_enhance.fusion.coreference.vetoes import disagreement
from spacy_enhance.lexicon.statistics import load_statistics
from spacy_enhance.pipeline.vectors import contextual_vectors
from spacy_enhance.settings import Settings
from spacy_enhance.syntax.models import load_parser
from spacy_enhance.syntax.parser import Parser
from spacy_enhance.syntax.tree import Word
from spacy_enhance.text.sentence import SourceSentence
from spacy_enhance.text.source import Source
from spacy_enhance.text.story import Story
from spacy_enhance.text.words import WORD

NEWTON_STEPS = 10
STEMMER = Stemmer.Stemmer("english")


class Pair(NamedTuple):
    """Two mentions, whether they corefer, and how many pairs their topic has of that text."""

    context: Context
    a: Word
    b: Word
    same: bool
    siblings: int


def main(
    corpus: Annotated[Path, typer.Argument(exists=True, dir_okay=False, help="ECB+ topics, as JSONL.")],
    fit: Annotated[bool, typer.Option("--fit", help="Print weights fitted on the corpus instead.")] = False,
    transformer: Annotated[
        str | None, typer.Option(help="A Hugging Face model to give contextual vectors.")
    ] = None,
) -> None:
    """Judge every pair of annotated mentions with the same stemmed text within a topic."""
    started = time.process_time()
    pairs = list(read_pairs(corpus, load_transformer(transformer) if transformer else None))
    if not pairs:
        raise typer.BadParameter(f"{corpus} holds no two mentions with the same text")
    print(f"{len(pairs)} pairs, read and parsed in {time.process_time() - started:.0f} s")
    if fit:
        print(fit_weights(pairs))
        return
    started = time.process_time()
    verdicts = [same_event(*pair[:3]) for pair in pairs]
    print(f"same_event: {1000 * (time.process_time() - started) / len(pairs):.2f} ms a pair")
    decisions = {
        "every pair": [True] * len(pairs),
        "the paper's score": [
            distributional.similarity(*pair[:3]) >= distributional.THRESHOLD for pair in pairs
        ],
        "vetoes alone": [verdict.score > 0 for verdict in verdicts],
        "same_event": [verdict.accepted for verdict in verdicts],
    }
    truth = np.array([pair.same for pair in pairs])
    for name, merged in decisions.items():
        right = (truth & merged).sum()
        precision, recall = right / max(sum(merged), 1), right / max(truth.sum(), 1)
        print(f"{name:18} precision {precision:6.1%}  recall {recall:6.1%}")
    for reason, count in Counter(verdict.reason for verdict in verdicts).most_common():
        print(f"{count:6} {reason}")


def fit_weights(pairs: Sequence[Pair]) -> dict[str, float]:
    """A logistic regression, with a unit L2 penalty, over the pairs that no veto refuses.

    A text's pairs grow with the square of its mentions, so each counts by the inverse root of their number.
    The weight of the wording is kept as it is: ECB+ was collected to have different events worded alike.
    """
    pairs = [pair for pair in pairs if not disagreement(*pair[:3])]
    rows = [evidence(*pair[:3]) for pair in pairs]
    given = np.array([WEIGHTS["wording"] * row.pop("wording") for row in rows])
    names = sorted({name for row in rows for name in row})
    features = np.array([[row.get(name, 0.0) for name in names] for row in rows])
    truth = np.array([pair.same for pair in pairs])
    counts = np.array([pair.siblings**-0.5 for pair in pairs])
    counts /= counts.mean()
    weights = np.zeros(features.shape[1])
    for _ in range(NEWTON_STEPS):
        chances = 1 / (1 + np.exp(-features @ weights - given))
        curvature = (features.T * counts * chances * (1 - chances)) @ features + np.eye(len(weights))
        weights -= np.linalg.solve(curvature, features.T @ (counts * (chances - truth)) + weights)
    return {"wording": WEIGHTS["wording"]} | dict(zip(names, weights.round(2).tolist(), strict=True))


def read_pairs(corpus: Path, transformer: Language | None = None) -> Iterator[Pair]:
    """The pairs of each topic, whose two events are read together as one story."""
    topics = defaultdict(list)
    with corpus.open(encoding="utf-8") as lines:
        for row in map(json.loads, lines):
            topics[row["id"].partition("/")[0]].append(row)
    for rows in topics.values():
        texts: list[str] = []
        events = []
        for row in rows:
            events += [event | {"doc": event["doc"] + len(texts)} for event in row["events"]]
            texts += row["documents"]
        story = Story(list(map(Source, texts)), [_lines(text, number) for number, text in enumerate(texts)])
        vectors = _vectors(transformer, texts, events) if transformer else None
        context = Context(story, Settings(), load_statistics(), Parser(load_parser(Settings.parser)), vectors)
        alike = defaultdict(list)
        for event, word in zip(events, _heads(context, events), strict=True):
            text = texts[event["doc"]][event["start"] : event["end"]]
            alike[tuple(STEMMER.stemWords(WORD.findall(text.lower())))].append((word, event["chain"]))
        for mentions in alike.values():
            found = list(combinations(mentions, 2))
            yield from (Pair(context, a, b, one == other, len(found)) for (a, one), (b, other) in found)


def load_transformer(name: str) -> Language:
    nlp = spacy.blank("en")
    nlp.add_pipe("transformer", config={"model": {"name": name}})
    nlp.initialize()
    return nlp


def _vectors(transformer: Language, texts: list[str], events: list[dict[str, Any]]) -> Vectors | None:
    """The transformer is slow, so it reads each document only as far as the line of its last mention."""
    last = {event["doc"]: event["end"] for event in sorted(events, key=lambda event: event["end"])}
    texts = [text[: (text + "\n").index("\n", last.get(number, 0))] for number, text in enumerate(texts)]
    starts = list(accumulate((len(text) + 1 for text in texts), initial=0))
    return contextual_vectors(transformer("\n".join(texts)), starts)


def _lines(text: str, document: int) -> list[SourceSentence]:
    """The corpus's own sentences, so that mentions in headlines count too."""
    lines = enumerate(re.finditer(r"\S(?:.*\S)?", text))
    return [SourceSentence(line[0], document, *line.span(), position) for position, line in lines]


def _heads(context: Context, events: list[dict[str, Any]]) -> Iterator[Word]:
    """The highest word of each mention."""
    sentences = [
        next(sentence for sentence in context.story.documents[event["doc"]] if event["start"] < sentence.end)
        for event in events
    ]
    for event, tree in zip(events, context.parser.parse(sentences), strict=True):
        start, end = event["start"] - tree.sentence.start, event["end"] - tree.sentence.start
        words = [word for word in tree.words if word.start < end and start < word.end]
        yield min(words, key=lambda word: (not (word.is_verb or word.is_noun), len(list(word.ancestors()))))


if __name__ == "__main__":
    typer.run(main)
