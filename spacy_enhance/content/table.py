"""A story's sentences and concepts as arrays, so that ranking needs no loop over words."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from itertools import chain
from weakref import WeakKeyDictionary

import numpy as np

from ..lexicon.statistics import Statistics
from ..text.story import Story
from ..text.wordlists import STOP_WORDS
from .concepts import Concept


class ConceptTable:
    """Which sentence holds which concept. Concepts are numbered from 0, the single words first.

    Attributes
    ----------
    words
        The distinct keys, in order of appearance.
    frequency, background, is_content
        How often each word occurs in the story and in the statistics, and whether it is no stop word.
    left, right, spread
        Each concept's first and last word, and how many sentences hold it.
    lengths
        Each sentence's number of words.
    concept, sentence
        One entry for each distinct concept of each sentence, sorted by concept and then by sentence.
    """

    def __init__(self, story: Story, statistics: Statistics) -> None:
        self.statistics = statistics
        keys = list(chain.from_iterable(sentence.keys for sentence in story.sentences))
        self._numbers = numbers = {word: number for number, word in enumerate(dict.fromkeys(keys))}
        tokens = np.fromiter(map(numbers.__getitem__, keys), np.int64, len(keys))
        self.words = list(numbers)
        self.frequency = np.bincount(tokens)
        self.background = self.lookup(statistics.frequency)
        self.is_content = ~self.among(STOP_WORDS)
        self.lengths = np.array([len(sentence.keys) for sentence in story.sentences], np.int64)

        size, count = len(numbers), len(self.lengths)
        sentence = np.repeat(np.arange(count), self.lengths)
        starts = np.flatnonzero(sentence[1:] == sentence[:-1])
        pairs, bigrams = np.unique(tokens[starts] * size + tokens[starts + 1], return_inverse=True)
        self.left = np.concatenate([np.arange(size), pairs // size])
        self.right = np.concatenate([np.arange(size), pairs % size])
        cells = np.concatenate([tokens * count + sentence, (size + bigrams) * count + sentence[starts]])
        self.concept, self.sentence = np.divmod(distinct(cells), count)
        self.spread = np.bincount(self.concept)

    @cached_property
    def concepts(self) -> list[Concept]:
        """The concepts, by number."""
        words, size = np.array(self.words, object), len(self.words)
        return [*self.words, *zip(words[self.left[size:]], words[self.right[size:]], strict=True)]

    @cached_property
    def idf(self) -> np.ndarray:
        return self.lookup(self.statistics.idf)

    @cached_property
    def content(self) -> tuple[np.ndarray, np.ndarray]:
        """The sentences and the words of the entries that are single content words."""
        words = self.concept[: self.concept.searchsorted(len(self.words))]
        kept = np.flatnonzero(self.is_content[words])
        return self.sentence[kept], words[kept]

    @cached_property
    def content_words(self) -> np.ndarray:
        """How many of each concept's first and last word are content words: 0, 1 or 2."""
        return self.is_content[self.left].astype(float) + self.is_content[self.right]

    @cached_property
    def _by_sentence(self) -> tuple[np.ndarray, list[int]]:
        sentence, concept = np.divmod(
            np.sort(self.sentence * len(self.spread) + self.concept), len(self.spread)
        )
        return concept, sentence.searchsorted(np.arange(len(self.lengths) + 1)).tolist()

    def held_by(self, sentence: int) -> np.ndarray:
        """The distinct concepts of one sentence."""
        concepts, starts = self._by_sentence
        return concepts[starts[sentence] : starts[sentence + 1]]

    def lookup(self, value: Callable[[str], float]) -> np.ndarray:
        """A value for each word."""
        return np.fromiter(map(value, self.words), float, len(self.words))

    def among(self, words: Iterable[str]) -> np.ndarray:
        """For each word, whether it is one of these."""
        return self.by_word(dict.fromkeys(words, 1)) > 0

    def by_word(self, values: Mapping[str, float]) -> np.ndarray:
        """The value given for each word, or 0."""
        array, known = np.zeros(len(self.words)), list(values.keys() & self._numbers.keys())
        array[[self._numbers[word] for word in known]] = [values[word] for word in known]
        return array

    def sentence_sums(self, values: np.ndarray) -> np.ndarray:
        """For each sentence, the sum of its distinct content words' values."""
        sentence, word = self.content
        return np.bincount(sentence, values[word], len(self.lengths))

    def sentence_totals(self, values: np.ndarray) -> np.ndarray:
        """For each sentence, the sum of its distinct concepts' values."""
        return np.bincount(self.sentence, values[self.concept], len(self.lengths))

    def sentence_mean(self, values: np.ndarray) -> np.ndarray:
        """For each concept, the mean value of the sentences that hold it."""
        return np.bincount(self.concept, values[self.sentence]) / self.spread

    def sentence_max(self, values: np.ndarray) -> np.ndarray:
        """For each concept, the highest value of a sentence that holds it."""
        return np.maximum.reduceat(values[self.sentence], self.spread.cumsum() - self.spread)

    def word_mean(self, values: np.ndarray) -> np.ndarray:
        """For each concept, the mean value of its content words; 0 if it has none."""
        values = values[: len(self.words)] * self.is_content
        return (values[self.left] + values[self.right]) / np.maximum(self.content_words, 1)

    def word_max(self, values: np.ndarray) -> np.ndarray:
        """For each concept, the highest value of its words."""
        return np.maximum(values[self.left], values[self.right])


def distinct(numbers: np.ndarray) -> np.ndarray:
    """The distinct values, ascending, of numbers from 0 up; several times faster than `numpy.unique`."""
    numbers = np.sort(numbers)
    return numbers[np.diff(numbers, prepend=-1) > 0]


_TABLES: WeakKeyDictionary[Story, ConceptTable] = WeakKeyDictionary()


def concept_table(story: Story, statistics: Statistics) -> ConceptTable:
    """The story's table, built once and kept for as long as the story is."""
    table = _TABLES.get(story)
    if table is None or table.statistics is not statistics:
        table = _TABLES[story] = ConceptTable(story, statistics)
    return table
