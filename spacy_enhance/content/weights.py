"""The combined model that Wan et al. leave open (section 4): what each concept is worth to a summary."""

from collections.abc import Mapping

import numpy as np

from ..context import Context
from ..text.story import Story
from .concepts import Concept
from .features import features, shapes
from .query import steer
from .table import ConceptTable, concept_table

WORD_SHARE = 0.2  # a word is far likelier than a pair, but says far less


def concept_weights(context: Context) -> Mapping[Concept, float]:
    """The weight of each concept of the story. Use ``.get(concept, 0)``: an edit may make new bigrams.

    A bigram weighs its chance of being in a human summary, a content word `WORD_SHARE` of its own, and a
    stop word nothing. A query then scales each weight down, the further the concept is from it.
    """
    table = concept_table(context.story, context.statistics)
    if not table.words:
        return {}
    weights = chances(context.story, table, context.statistics.coefficients)
    weights[: len(table.words)] *= WORD_SHARE * table.is_content
    if (query := context.settings.query) and query.strip():
        weights = steer(weights, query, table)
    return dict(zip(table.concepts, weights.round(6).tolist(), strict=True))


def chances(story: Story, table: ConceptTable, coefficients: Mapping[str, float]) -> np.ndarray:
    """Each concept's chance of being in a human summary, by logistic regression."""
    shape, logits = shapes(story), np.zeros(len(table.spread))
    for feature, values in features(story, table):
        logits += values * sum(
            share * coefficients.get(term(feature, name), 0.0) for name, share in shape.items()
        )
    return np.exp(-np.logaddexp(0, -logits))


def term(feature: str, shape: str) -> str:
    """The name of a feature's coefficient for one shape of story."""
    return f"{feature}:{shape}"
