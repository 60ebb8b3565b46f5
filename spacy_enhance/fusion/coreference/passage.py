"""The text around a mention, whose names tell one story from another of its kind. Nothing here is parsed."""

import re
from dataclasses import dataclass

from ...context import Context
from ...text.sentence import SourceSentence
from ...text.words import key
from .memo import per_story

# In sentences: all of an ordinary report, and a bounded part of a book.
LENGTH = 30
CAPITALIZED = re.compile(r" ([A-ZÀ-Þ][^\W\d_]+)")


@dataclass(frozen=True, eq=False)
class Passage:
    """The content keys of a run of sentences, and those of them that it capitalizes within a sentence."""

    keys: frozenset[str]
    names: frozenset[str]


def passage_around(context: Context, sentence: SourceSentence) -> Passage:
    last = max(len(context.story.documents[sentence.document]) - LENGTH, 0)
    return _passage(context, (sentence.document, min(sentence.position // LENGTH * LENGTH, last)))


@per_story
def _passage(context: Context, place: tuple[int, int]) -> Passage:
    document, start = place
    sentences = context.story.documents[document][start : start + LENGTH]
    keys = frozenset[str]().union(*(sentence.content for sentence in sentences))
    capitalized = CAPITALIZED.findall("\n".join(sentence.text for sentence in sentences))
    return Passage(keys, keys.intersection(map(key, capitalized)))
