"""Steer the weights towards a question or keywords."""

import warnings

import numpy as np

from ..text.words import content_keys
from .table import ConceptTable
from .wordlists import ASKING

FLOOR = 0.01  # the least share of its weight that a concept keeps, so that spare words still go to the story
SHARPNESS = 4  # the power of its relevance by which a sentence counts as an answer
ECHO = 0.15  # an answer repeats the query's rarer words


def steer(weights: np.ndarray, query: str, table: ConceptTable) -> np.ndarray:
    """The weights, scaled by how relevant each concept's sentences are; with a warning if none is.

    A sentence is relevant as far as it holds the query's words, the rarer in the story the better.
    The rest keep as large a share of their weight as the relevant ones have of the story's. So a narrow
    query steers hard, and one that touches most sentences only tips the balance.
    """
    words = set(content_keys(query))
    asked = table.among(words - ASKING or words)
    if not asked.any():
        warnings.warn(
            f"the query is ignored: no word of {query!r} is a content word of the sources", stacklevel=2
        )
        return weights
    rarity = asked * np.log((len(table.lengths) + 1) / table.spread[: len(asked)])
    relevance = table.sentence_sums(rarity)
    nearness = table.sentence_mean(np.sqrt(relevance / relevance.max()))
    breadth = weights @ nearness / weights.sum()
    steered = weights * (FLOOR + breadth + (1 - breadth) * nearness) * (1 + ECHO * table.word_max(rarity))
    return _lift_answers(steered, relevance, table)


def _lift_answers(weights: np.ndarray, relevance: np.ndarray, table: ConceptTable) -> np.ndarray:
    """Share the best sentence's worth among the most relevant ones, however minor they are.

    Scaling alone would answer "Was the market inspected?" with the main news about the market.
    """
    answer = relevance**SHARPNESS
    lift = table.sentence_totals(weights).max() * answer / answer.sum()
    return weights + (weights > 0) * table.sentence_mean(lift / table.lengths.clip(min=1))
