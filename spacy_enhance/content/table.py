"""A story's sentences and concepts as arrays, so that ranking needs no loop over words."""

from functools import cached_property
from itertools import chain
from weakref import WeakKeyDictionary

import numpy as np

from ..text.story import Story
from ..text.wordlists import STOP_WORDS
from .concepts import Concept


class ConceptTable:
    """Which sentence holds which concept. Concepts are numbered from 0, the unigrams first.

    Attributes
    ----------
    words
        The distinct keys, in order of appearance.
    frequency, is_content
        How often each word occurs, and whether it is no stop word.
    left, right
        Each concept's first and last word.
    sentence, concept, offset
        One entry for each distinct concept of each sentence, sorted by concept and then by sentence;
        `offset` counts the words before its first occurrence there.
    """

    def __init__(self, story: Story) -> None:
        keys = list(chain.from_iterable(sentence.keys for sentence in story.sentences))
        numbers = {word: number for number, word in enumerate(dict.fromkeys(keys))}
        self.words = list(numbers)
        self.is_content = np.array([word not in STOP_WORDS for word in numbers], bool)
        tokens = np.fromiter(map(numbers.__getitem__, keys), np.int64, len(keys))
        self.frequency = np.bincount(tokens)

        self.lengths = np.array([len(sentence.keys) for sentence in story.sentences], np.int64)
        sentence = np.repeat(np.arange(len(self.lengths)), self.lengths)
        offset = np.arange(len(keys)) - (self.lengths.cumsum() - self.lengths)[sentence]

        size = len(numbers)
        starts = np.flatnonzero(sentence[1:] == sentence[:-1])
        pairs, bigrams = np.unique(tokens[starts] * size + tokens[starts + 1], return_inverse=True)
        self.left = np.concatenate([np.arange(size), pairs // size])
        self.right = np.concatenate([np.arange(size), pairs % size])

        concept = np.concatenate([tokens, size + bigrams])
        place = np.concatenate([np.arange(len(keys)), starts])
        _, first = np.unique(concept * len(self.lengths) + sentence[place], return_index=True)
        self.concept, self.sentence, self.offset = (
            concept[first],
            sentence[place[first]],
            offset[place[first]],
        )

    @cached_property
    def concepts(self) -> list[Concept]:
        """The concepts, by number."""
        words = np.array(self.words, object)
        return [
            *self.words,
            *zip(words[self.left[len(words) :]], words[self.right[len(words) :]], strict=True),
        ]

    @cached_property
    def content(self) -> tuple[np.ndarray, np.ndarray]:
        """The sentences and the words of the entries that are single content words."""
        words = self.concept[: self.concept.searchsorted(len(self.words))]
        kept = np.flatnonzero(self.is_content[words])
        return self.sentence[kept], words[kept]

    def sentence_sums(self, values: np.ndarray) -> np.ndarray:
        """For each sentence, the sum of its distinct content words' values."""
        sentence, word = self.content
        return np.bincount(sentence, values[word], len(self.lengths))


_TABLES: WeakKeyDictionary[Story, ConceptTable] = WeakKeyDictionary()


def concept_table(story: Story) -> ConceptTable:
    """The story's table, built once and kept for as long as the story is."""
    if story not in _TABLES:
        _TABLES[story] = ConceptTable(story)
    return _TABLES[story]
