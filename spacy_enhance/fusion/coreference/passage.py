"""The text around a mention, which tells one story from another of its kind. Nothing here is parsed."""

import math
import re
from collections import Counter
from dataclasses import dataclass

from ...context import Context
from ...text.sentence import SourceSentence
from ...text.words import key
from .memo import per_story

# In sentences: all of an ordinary report, and a bounded part of a book.
LENGTH = 30
NAME_WEIGHT = 3
NAME = re.compile(r" ([A-Z][a-z]+)")


@dataclass(frozen=True, eq=False)
class Passage:
    """A run of sentences.

    Attributes
    ----------
    weights
        The tf-idf of its content keys, with names counted more, scaled to length 1.
    names
        The keys that it capitalizes within a sentence; all its keys, if it has no such word.
    """

    weights: dict[str, float]
    names: frozenset[str]


def passage_around(context: Context, sentence: SourceSentence) -> Passage:
    last = max(len(context.story.documents[sentence.document]) - LENGTH, 0)
    return _passage(context, (sentence.document, min(sentence.position // LENGTH * LENGTH, last)))


@per_story
def _passage(context: Context, place: tuple[int, int]) -> Passage:
    document, start = place
    sentences = context.story.documents[document][start : start + LENGTH]
    counts = Counter(word for sentence in sentences for word in sentence.content)
    capitalized = set(NAME.findall("\n".join(sentence.text for sentence in sentences)))
    names = counts.keys() & map(key, capitalized) or counts.keys()
    idf = context.statistics.idf
    weights = {word: idf(word) * (1 + math.log(count)) for word, count in counts.items()}
    for name in names:
        weights[name] *= NAME_WEIGHT
    length = math.sqrt(math.fsum(weight * weight for weight in weights.values()))
    return Passage({word: weight / length for word, weight in weights.items()}, frozenset(names))
