"""The text around a mention, which tells one story from another of its kind. Nothing here is parsed."""

import math
import re
from collections import Counter
from typing import NamedTuple

from ...context import Context
from ...text.sentence import SourceSentence
from ...text.words import key
from .memo import per_story

# In sentences: all of an ordinary report, and a bounded part of a book.
LENGTH = 30
OPENING = 3
MOST_DOCUMENTS = 64  # that are read to learn which words divide a story
CAPITALIZED = re.compile(r" ([A-ZÀ-Þ][^\W\d_]+)")

# Texts given together are presumed to tell one story until they show otherwise, so that short ones are not
# parted by a word or two: each comparison starts from this weight of words, and this share of it in common.
PRESUMED = {"names": (25.0, 0.6), "numbers": (8.0, 0.2), "sides": (3.0, 0.6)}


class Passage(NamedTuple):
    """The sentences of a document from `start` on."""

    document: int
    start: int


def passage_around(context: Context, sentence: SourceSentence) -> Passage:
    last = max(len(context.story.documents[sentence.document]) - LENGTH, 0)
    return Passage(sentence.document, min(sentence.position // LENGTH * LENGTH, last))


@per_story
def content(context: Context, passage: Passage) -> frozenset[str]:
    """The keys of a passage's content words."""
    return frozenset[str]().union(*(sentence.content for sentence in _sentences(context, passage)))


@per_story
def likeness(context: Context, pair: tuple[Passage, Passage]) -> dict[str, float]:
    """For names, numbers and the words that divide the story: the root of two passages' cosine."""
    ours, theirs = (_weighted_words(context, passage) for passage in pair)
    found = {}
    for kind, (weight, share) in PRESUMED.items():
        a, b = ours[kind], theirs[kind]
        shared = math.fsum(map(a.__getitem__, a.keys() & b.keys()))
        total = math.sqrt(math.fsum(a.values()) * math.fsum(b.values()))
        found[kind] = math.sqrt((shared + weight * share) / (total + weight))
    return found


def echo(context: Context, sentence: SourceSentence, passage: Passage) -> float:
    """Of the dividing words in a sentence and in its passage's opening, the share in another passage."""
    own = _weighted_words(context, home := passage_around(context, sentence))["sides"]
    words = own.keys() & sentence.content.union(
        *(each.content for each in _sentences(context, home)[:OPENING])
    )
    weight, share = PRESUMED["sides"]
    found = math.fsum(map(own.__getitem__, words & content(context, passage)))
    return (found + weight * share) / (math.fsum(map(own.__getitem__, words)) + weight)


@per_story
def _weighted_words(context: Context, passage: Passage) -> dict[str, dict[str, float]]:
    keys, idf = content(context, passage), context.statistics.idf
    capitalized = CAPITALIZED.findall("\n".join(sentence.text for sentence in _sentences(context, passage)))
    dividing = _dividing(context, MOST_DOCUMENTS)
    return {
        "names": {word: idf(word) for word in keys.intersection(map(key, capitalized))},
        "numbers": {word: idf(word) for word in filter(str.isdigit, keys)},
        "sides": {word: dividing[word] for word in dividing.keys() & keys},
    }


@per_story
def _dividing(context: Context, most: int) -> dict[str, float]:
    """How well each word splits the documents in two: one in all of them, or in only one, takes no side."""
    count = len(context.story.documents)
    documents = range(0, count, math.ceil(count / most))
    holders: Counter[str] = Counter()
    for document in documents:
        holders.update(content(context, Passage(document, 0)))
    shares = ((word, (held - 1) / (len(documents) - 1)) for word, held in holders.items() if held > 1)
    return {word: 4 * share * (1 - share) * context.statistics.idf(word) for word, share in shares}


def _sentences(context: Context, passage: Passage) -> list[SourceSentence]:
    return context.story.documents[passage.document][passage.start : passage.start + LENGTH]
