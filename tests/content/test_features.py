import numpy as np
import pytest

from spacy_enhance.content.features import features, shapes
from spacy_enhance.content.table import concept_table
from spacy_enhance.lexicon.statistics import load_statistics
from spacy_enhance.text.reading import read_story


def values(texts):
    """Each feature's value for each concept."""
    story = read_story(texts)
    table = concept_table(story, load_statistics())
    return {name: dict(zip(table.concepts, each, strict=True)) for name, each in features(story, table)}


@pytest.mark.parametrize(
    ("feature", "higher", "lower"),
    [
        ("sentences", "ferri", "lifeboat"),
        ("once", "cake", "ferri"),
        ("documents", ("run", "aground"), ("off", "the")),
        ("word_documents", ("the", "ferri"), ("the", "cook")),
        ("cohesion", ("run", "aground"), ("aground", "off")),
        ("signature", "aground", "day"),
        ("background", "day", "aground"),
        ("position", "cake", "olm"),
        ("relative_position", "cake", "olm"),
        ("opening", "olm", "cake"),
        ("central", "olm", "cake"),
        ("repeated", "olm", "cake"),
        ("introducing", "olm", "fog"),
        ("word", "ferri", ("the", "ferri")),
        ("stop_words", ("the", "ferri"), ("run", "aground")),
        ("only_stop_words", ("off", "the"), ("the", "ferri")),
        ("name", "olm", "lifeboat"),
        ("near_names", "fog", "hull"),
        ("day", ("on", "monday"), ("in", "thick")),
    ],
)
def test_a_feature_tells_apart_what_its_name_says(reports, feature, higher, lower):
    found = values(reports)[feature]
    assert found[higher] > found[lower]


def test_speech_is_marked():
    found = values('The tug sank at dawn. "We swam for an hour," the mate said.')
    for feature, word in ("quotation", "hour"), ("personal_sentence", "hour"), ("personal", "we"):
        assert found[feature][word] > found[feature]["dawn"] == 0
    assert found["reporting"]["mate", "say"] > found["reporting"]["the", "mate"]


def test_a_heading_marks_the_sentences_that_share_its_words():
    found = values("# Barge sinks\n\nRain fell on Olm all night. The barge sank at dawn.")["near_title"]
    assert found["dawn"] > found["rain"] == 0


def test_a_tiny_story_counts_as_a_small_one():
    sizes = [values("The tug left the port. " * n)["story_size"]["tug"] for n in (1, 10, 200)]
    assert sizes[0] == sizes[1] < sizes[2]


@pytest.mark.parametrize("texts", ["Go.", "It is what it is.", ["", "A tug left.", "A tug left.", " "]])
def test_features_are_finite_on_the_barest_stories(texts):
    assert all(np.isfinite(list(each.values())).all() for each in values(texts).values())


def test_shapes_are_shares(random_texts):
    assert all(0 <= share <= 1 for share in shapes(read_story(random_texts)).values())


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        ("The tug left. The barge sank. Gulls watched. Night fell.", {"few_documents"}),
        ("The tug left.\n\nThe barge sank.\n\nGulls watched.", {"few_documents", "report"}),
        ("I saw the tug. We all waved. Gulls watched.", {"few_documents", "speech"}),
        ([f"The battery lasts {n} hours." for n in range(12)], {"short_documents"}),
        ([f"Tug {n} left. The barge sank. Gulls watched." for n in range(12)], {"many_documents"}),
    ],
)
def test_each_kind_of_story_has_its_shape(texts, expected):
    assert {name for name, share in shapes(read_story(texts)).items() if share > 0.5} == {"any", *expected}
