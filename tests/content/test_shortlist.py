from collections import Counter

import pytest

from spacy_enhance.content.concepts import concepts
from spacy_enhance.content.shortlist import DECAY, ORDINARY, OVERHEAD, shortlist
from spacy_enhance.content.standing import standing
from spacy_enhance.content.weights import concept_weights


def texts(sentences):
    return [sentence.text for sentence in sentences]


def test_each_sentence_listed_adds_the_most_that_any_could(context, random_texts):
    given = context(random_texts)
    weights, listed = dict(concept_weights(given)), Counter()

    def gain(sentence):
        worth = sum(weights[concept] for concept in concepts(sentence.keys))
        return worth * standing(sentence, 100) / (len(sentence.keys) + OVERHEAD)

    left = list(given.story.sentences)
    for sentence in shortlist(given, weights, 100):
        assert gain(sentence) == pytest.approx(max(map(gain, left)))
        left.remove(sentence)
        for concept in concepts(sentence.keys):
            listed[concept] += 1
            weights[concept] *= DECAY ** listed[concept]
    assert not left


def test_new_matter_comes_before_a_second_wording(context):
    given = context("The tug sank at dawn. The tug sank in fog. The crew swam to shore.")
    listed = shortlist(given, {"tug": 1, "dawn": 0.1, "crew": 0.95}, 3)
    assert texts(listed) == ["The tug sank at dawn.", "The crew swam to shore.", "The tug sank in fog."]


def test_a_sentence_that_cannot_stand_alone_comes_later(context):
    given = context("Rain fell all night long. It sank the old tug. Waves sank the old tug.")
    assert texts(shortlist(given, {"tug": 1}, 3))[0] == "Waves sank the old tug."


def test_no_wording_is_listed_twice(context):
    given = context(["The tug sank at dawn. Rain fell.", "The tugs sank at dawn. Snow fell."])
    assert texts(shortlist(given, {"tug": 1}, 9)) == ["The tug sank at dawn.", "Rain fell.", "Snow fell."]


@pytest.mark.parametrize(("words", "expected"), [(4, 6), (ORDINARY, 2), (2 * ORDINARY, 2)])
def test_short_sentences_take_less_of_the_room(context, words, expected):
    given = context(" ".join(f"Tug {n}" + " left" * (words - 2) + "." for n in range(9)))
    assert len(shortlist(given, {"tug": 1}, 2)) == expected


def test_only_the_sentences_allowed_are_listed(context, reports):
    given = context(reports)
    allowed = set(given.story.documents[1])
    assert set(shortlist(given, concept_weights(given), 9, allowed)) == allowed


def test_an_empty_story_lists_nothing(context):
    assert shortlist(context(""), {}, 5) == []
