"""Aligned sentence tuples (Wan et al., section 1), which the paper made by hand."""

from collections import Counter
from dataclasses import dataclass

from ..text.segment import segment
from ..text.sentence import SourceSentence
from ..text.story import Story

MIN_GAIN = 2  # one shared word is chance
MAX_AUXILIARY = 3  # the paper's tuples have 2.75 on average


@dataclass(frozen=True)
class AlignedTuple:
    """A sentence of a summary, the source sentence that it rests on, and those that add to it."""

    summary: str
    key: str
    auxiliary: tuple[str, ...]


def align(story: Story, summary_text: str) -> list[AlignedTuple]:
    """Align each sentence of a summary that the sources support, by a greedy cover of its content words.

    The key sentence covers the most; each auxiliary one covers the most of what is left.
    Auxiliary sentences are given in source order.
    """
    tuples = []
    for sentence in segment(summary_text, 0):
        if cover := _cover(story, sentence.content):
            auxiliary = sorted(cover[1:], key=lambda each: (each.document, each.position))
            tuples.append(AlignedTuple(sentence.text, cover[0].text, tuple(each.text for each in auxiliary)))
    return tuples


def _cover(story: Story, words: frozenset[str]) -> list[SourceSentence]:
    cover: list[SourceSentence] = []
    while len(cover) <= MAX_AUXILIARY:
        gains = Counter(sentence for word in words for sentence in story.index.get(word, ()))
        best = min(
            gains, key=lambda each: (-gains[each], len(each.keys), each.document, each.position), default=None
        )
        if best is None or gains[best] < MIN_GAIN:
            break
        cover.append(best)
        words -= best.content
    return cover
