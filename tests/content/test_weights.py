import math

import pytest

from spacy_enhance.content.features import features, shapes
from spacy_enhance.content.table import concept_table
from spacy_enhance.content.weights import WORD_SHARE, chances, concept_weights, term


def test_the_shipped_coefficients_are_those_of_these_features(context, reports):
    given = context(reports)
    names = dict(features(given.story, concept_table(given.story, given.statistics)))
    terms = {term(feature, shape) for feature in names for shape in shapes(given.story)}
    assert given.statistics.coefficients.keys() == terms


def test_a_chance_is_the_logistic_of_features_times_shapes(context):
    given = context(["The tug left.", "The tug sank."])
    table = concept_table(given.story, given.statistics)
    coefficients = {"bias:any": -1.0, "once:few_documents": 4.0, "retired:any": 9.0}
    found = dict(zip(table.concepts, chances(given.story, table, coefficients), strict=True))
    assert found["tug"] == pytest.approx(1 / (1 + math.exp(1)))
    assert found["sink"] == pytest.approx(1 / (1 + math.exp(1 - 4 / 2)))


def test_what_reports_agree_on_weighs_most(context, reports):
    weights = concept_weights(context(reports))
    assert weights["run", "aground"] > weights["the", "passeng"] > weights["the", "cook"] > 0
    assert weights["ferri"] > weights["cake"] > 0


def test_one_report_leads_with_its_news(context):
    text = "A storm sank a barge off Olm.\n\nThe barge carried salt.\n\nA gull sat on a post for an hour."
    weights = concept_weights(context(text))
    assert weights["storm", "sink"] > weights["gull", "sit"]


def test_a_word_weighs_a_share_of_its_chance_and_a_stop_word_nothing(context, random_texts):
    weights = concept_weights(context(random_texts))
    assert weights["the"] == 0
    assert all(0 <= w <= (WORD_SHARE if isinstance(c, str) else 1) for c, w in weights.items())


def test_a_story_without_words_has_no_weights(context):
    assert concept_weights(context(["", " "])) == {}
