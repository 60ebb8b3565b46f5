"""Fit the combined model: a logistic regression for a concept's chance of being in a human summary."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from thinc.api import Linear

from ..content.concepts import concepts
from ..content.features import features, shapes
from ..content.table import ConceptTable, concept_table
from ..content.weights import term
from ..lexicon.statistics import Statistics
from ..text.story import Story
from ..text.words import keys

SAMPLE = 1500  # the most that are kept of a story's common or taken concepts, and of the rest
WORD_LOSS = 0.2  # of the loss; bigrams carry most of a summary's weight, so they get the rest
PENALTY = 0.5  # on a coefficient's squared distance from its prior, where each story's loss counts once
MAX_STEPS = 100
TOLERANCE = 1e-3


@dataclass(frozen=True)
class Example:
    """A sample of one story's concepts.

    Attributes
    ----------
    shapes, features
        The names of the entries of `shape`, and of the columns of `values`.
    shape, values
        How far the story has each shape, and each concept's features.
    taken, importance
        The share of the summaries that hold each concept, and its part in the story's loss.
    """

    shapes: tuple[str, ...]
    features: tuple[str, ...]
    shape: np.ndarray
    values: np.ndarray
    taken: np.ndarray
    importance: np.ndarray


def observe(story: Story, references: Sequence[str], statistics: Statistics) -> Example | None:
    """What a story's summaries teach; None if they share no word with it.

    The statistics must not have counted these summaries, or the buzzword and co-occurrence features
    would give the answer away.
    """
    table = concept_table(story, statistics)
    taken = shares_taken(table, references)
    if not taken.any():
        return None
    size = len(table.words)
    importance = np.empty(len(taken))
    for part, share in (slice(size), WORD_LOSS), (slice(size, None), 1 - WORD_LOSS):
        importance[part] = share / max(taken[part].sum(), 3)
    # Most concepts are rare and in no summary: a few stand for them all.
    telling = (taken > 0) | (table.spread > 3)
    kept = []
    for group in np.flatnonzero(telling), np.flatnonzero(~telling):
        stride = len(group) // SAMPLE + 1
        importance[group] *= stride
        kept += group[::stride].tolist()
    shape = shapes(story)
    values = {feature: column[kept] for feature, column in features(story, table)}
    return Example(
        tuple(shape),
        tuple(values),
        np.array(list(shape.values()), np.float32),
        np.column_stack(list(values.values())).astype(np.float32),
        taken[kept].astype(np.float32),
        importance[kept].astype(np.float32),
    )


def shares_taken(table: ConceptTable, references: Sequence[str]) -> np.ndarray:
    """For each concept, the share of the summaries that hold it."""
    counts = Counter(concept for reference in references for concept in concepts(keys(reference)))
    return np.array([counts.get(concept, 0) for concept in table.concepts]) / max(len(references), 1)


def fit_coefficients(examples: Sequence[Example | None], prior: Mapping[str, float]) -> dict[str, float]:
    """The coefficients that best predict the examples while staying near the prior, which a few barely move.

    The model is a thinc linear layer with one output for each shape of story. It is fitted by Newton's
    method, so that no learning rate needs tuning to a corpus.
    """
    found = [example for example in examples if example]
    if not found:
        return dict(prior)
    terms = [term(feature, shape) for shape in found[0].shapes for feature in found[0].features]
    start = np.array([prior.get(name, 0.0) for name in terms])
    best, step, least = start, np.zeros(len(terms)), np.inf
    for _ in range(MAX_STEPS):
        trial = best - step
        loss, gradient, curvature = _loss(trial, found)
        loss += PENALTY * np.square(trial - start).sum() / 2
        if loss > least:
            step /= 2
        else:
            best, least = trial, loss
            step = np.linalg.solve(
                curvature + PENALTY * np.eye(len(terms)), gradient + PENALTY * (best - start)
            )
        if np.abs(step).max() < TOLERANCE:
            break
    return dict(sorted(zip(terms, best.round(3).tolist(), strict=True)))


def _loss(coefficients: np.ndarray, examples: Sequence[Example]) -> tuple[float, np.ndarray, np.ndarray]:
    """The weighted cross-entropy, with its first and second derivatives."""
    weights = coefficients.reshape(len(examples[0].shape), -1).astype(np.float32)
    layer = Linear(*weights.shape, init_W=lambda ops, shape: weights).initialize()
    loss, curvature = 0.0, np.zeros((weights.size, weights.size))
    for example in examples:
        outputs, backprop = layer.begin_update(example.values)
        logits = outputs @ example.shape
        chance = layer.ops.sigmoid(logits)
        loss += float(example.importance @ (np.logaddexp(0, logits) - example.taken * logits))
        backprop(np.outer(example.importance * (chance - example.taken), example.shape))
        scaled = example.values * np.sqrt(example.importance * chance * (1 - chance))[:, None]
        curvature += np.kron(np.outer(example.shape, example.shape), scaled.T @ scaled)
    return loss, layer.ops.to_numpy(layer.get_grad("W")).ravel(), curvature
