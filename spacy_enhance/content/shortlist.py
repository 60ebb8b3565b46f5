"""The few sentences that are worth parsing."""

from collections.abc import Mapping
from itertools import repeat

import numpy as np

from ..context import Context
from ..text.sentence import SourceSentence
from .concepts import Concept
from .table import concept_table


def shortlist(context: Context, weights: Mapping[Concept, float], size: int) -> list[SourceSentence]:
    """Up to `size` sentences that between them cover much of the weight, best first."""
    sentences = context.story.sentences
    if not sentences:
        return []
    table = concept_table(context.story, context.statistics)
    values = np.fromiter(map(weights.get, table.concepts, repeat(0.0)), float, len(table.left))
    fitness = np.array([0.3 if sentence.quoted else 1.0 for sentence in sentences]) / (table.lengths + 8)
    chosen = []
    for _ in range(min(size, len(sentences))):
        gains = np.bincount(table.sentence, values[table.concept], len(sentences)) * fitness
        gains[chosen] = -1
        chosen.append(best := int(gains.argmax()))
        values[table.concept[table.sentence == best]] *= 0.7
    return [sentences[number] for number in chosen]
