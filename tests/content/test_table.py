import gc
import weakref
from statistics import fmean

import numpy as np
import pytest

from spacy_enhance.content.concepts import concepts
from spacy_enhance.content.table import concept_table, distinct
from spacy_enhance.lexicon.statistics import Statistics, load_statistics
from spacy_enhance.text.reading import read_story


def table_of(texts):
    story = read_story(texts)
    return story, concept_table(story, load_statistics())


def test_the_arrays_say_what_a_loop_over_the_sentences_says(random_texts):
    story, table = table_of(random_texts)
    held = [set(concepts(sentence.keys)) for sentence in story.sentences]
    assert [{table.concepts[c] for c in table.held_by(n)} for n in range(len(held))] == held

    numbers = np.arange(len(held))
    holders = [[n for n in numbers if concept in held[n]] for concept in table.concepts]
    assert table.spread.tolist() == list(map(len, holders))
    assert table.sentence_max(numbers).tolist() == list(map(max, holders))
    assert table.sentence_mean(numbers) == pytest.approx(list(map(fmean, holders)))

    ones = np.ones(len(table.concepts))
    assert table.sentence_totals(ones).tolist() == list(map(len, held))
    assert table.sentence_sums(ones).tolist() == [len(sentence.content) for sentence in story.sentences]


def test_no_pair_spans_two_sentences():
    _, table = table_of("The tug left. Gulls followed the tug.")
    assert ("leav", "gull") not in table.concepts
    assert table.frequency[table.words.index("tug")] == 2


def test_a_concept_takes_its_mean_from_its_content_words_alone():
    _, table = table_of("Gulls sat on the mast.")
    values = table.by_word({"gull": 2, "sit": 4, "on": 50, "the": 70, "mast": 8, "absent": 9})
    mean = dict(zip(table.concepts, table.word_mean(values), strict=True))
    assert (mean["gull", "sit"], mean["the", "mast"], mean["on", "the"], mean["mast"]) == (3, 8, 0, 8)
    assert table.word_max(values)[table.concepts.index(("the", "mast"))] == 70


def test_a_table_is_kept_for_one_story_and_one_set_of_statistics():
    story, table = table_of("The tug left.")
    assert concept_table(story, load_statistics()) is table
    assert concept_table(story, Statistics(load_statistics().files)) is not table


def test_a_table_does_not_outlive_its_story():
    table = weakref.ref(table_of("The tug left.")[1])
    gc.collect()
    assert table() is None


@pytest.mark.parametrize("numbers", [[], [0], [3, 0, 3, 7, 0]])
def test_distinct_values_ascend(numbers):
    assert distinct(np.array(numbers, int)).tolist() == sorted(set(numbers))
