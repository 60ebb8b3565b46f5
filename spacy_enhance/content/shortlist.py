"""The few sentences that are worth parsing."""

import heapq
from collections.abc import Callable, Container, Mapping
from itertools import repeat

import numpy as np

from ..context import Context
from ..text.sentence import SourceSentence
from .concepts import Concept
from .standing import standing
from .table import concept_table

# A concept's weight is multiplied by this when it is first listed, then by its square, and so on:
# a second wording is worth having, a fifth is not.
DECAY = 0.9
ORDINARY = 24  # words of a sentence
OVERHEAD = 10  # words added to each length, so that a scrap does not win by being short


def shortlist(
    context: Context,
    weights: Mapping[Concept, float],
    size: int,
    among: Container[SourceSentence] | None = None,
    favour: Callable[[SourceSentence], float] = lambda sentence: 1.0,
) -> list[SourceSentence]:
    """About `size` sentences that between them cover much of the weight, best first.

    Each is the one that adds most weight for its length, discounted if it cannot stand alone.
    A short one, being cheap to parse, counts as little as a third of a sentence towards the `size`.
    No wording is listed twice. `among`, if given, holds the only sentences that may be listed;
    `favour` scales what each is worth, by at most 1.
    """
    sentences, budget = context.story.sentences, context.max_words
    table = concept_table(context.story, context.statistics)
    values = np.fromiter(map(weights.get, table.concepts, repeat(0.0)), float, len(table.concepts))
    costs = table.lengths + OVERHEAD
    # A gain can only fall, so a sentence is looked at again only when its last one tops the heap.
    heap = list(zip((-table.sentence_totals(values) / costs).tolist(), range(len(sentences)), strict=True))
    heapq.heapify(heap)
    listed = np.zeros(len(values))
    rates: dict[int, float] = {}
    chosen: dict[tuple[str, ...], SourceSentence] = {}
    room = size * ORDINARY
    while heap and room > 0:
        _, number = heapq.heappop(heap)
        sentence = sentences[number]
        if (wording := tuple(sentence.keys)) in chosen or (among is not None and sentence not in among):
            continue
        if number not in rates:
            rates[number] = standing(sentence, budget) * favour(sentence) / costs[number]
        held = table.held_by(number)
        entry = float(-values[held].sum() * rates[number]), number
        if heap and entry > heap[0]:
            heapq.heappush(heap, entry)
        else:
            chosen[wording] = sentence
            room -= min(max(len(wording), ORDINARY // 3), ORDINARY)
            listed[held] += 1
            values[held] *= DECAY ** listed[held]
    return list(chosen.values())
