"""Wan et al.'s models, trained on tuples that are few enough to count by hand."""

import json

import pytest

from spacy_enhance.content.seed_and_grow import grow, rank_words
from spacy_enhance.lexicon.statistics import load_statistics
from spacy_enhance.training.run import train

# Summary sentences: "tug" is in three, "rope" and "gull" in two, "raft" in one.
TUPLES = [
    {"summary": "The tug had a rope.", "key": "A tug had a rope.", "auxiliary": ["There was fog."]},
    {"summary": "A rope was on the tug.", "key": "A tug was in fog.", "auxiliary": ["It had a rope."]},
    {"summary": "A gull was on the tug.", "key": "A tug had a gull.", "auxiliary": ["It had a rope."]},
    {"summary": "A gull was on the raft.", "key": "A raft was in fog."},
]
KEY, AUXILIARY = "The tug and the raft.", ["There was fog, and more fog.", "A gull had the rope."]


@pytest.fixture(scope="module")
def statistics(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tuples")
    (folder / "tuples.jsonl").write_text("\n".join(map(json.dumps, TUPLES)))
    train(folder / "tuples.jsonl", folder / "statistics", back_off=False, workers=1)
    return load_statistics(folder / "statistics")


def order(statistics, model, key=KEY):
    return [word for word, _ in rank_words(key, AUXILIARY, statistics, model)]


def test_equation_1_is_the_smoothed_share_of_tuples_that_take_a_word(statistics):
    taken_and_offered = {"tug": (3, 3), "gull": (1, 1), "raft": (1, 1), "rope": (2, 3), "fog": (0, 3)}
    expected = {word: (k + 5 * 7 / 11) / (n + 5) for word, (k, n) in taken_and_offered.items()}
    assert dict(rank_words(KEY, AUXILIARY, statistics, "bwm")) == pytest.approx(expected)


def test_equations_2_to_4_score_words_by_their_pairs_with_the_seeds(statistics):
    tug_rope, tug_gull, raft_gull = 2 / (3 + 2 - 2), 1 / (3 + 2 - 1), 1 / (1 + 2 - 1)
    expected = {
        "tug": 1 / 2,
        "raft": 1 / 2,
        "gull": (tug_gull + raft_gull) / 2,
        "rope": tug_rope / 2,
        "fog": 0,
    }
    ranking = rank_words(KEY, AUXILIARY, statistics)
    assert dict(ranking) == pytest.approx(expected)
    assert [word for word, _ in ranking] == list(expected)


def test_a_seed_gains_from_the_other_seeds(statistics):
    assert grow({"tug": 1, "rope": 1}, ["tug"], statistics) == pytest.approx({"tug": 1 / 2 + 2 / 3 / 2})


@pytest.mark.parametrize(("scheme", "estimate"), [("tf-idf", "idf"), ("bwm", "buzzword")])
def test_seed_weights_decide_whose_partners_count(statistics, scheme, estimate):
    tug, raft = map(getattr(statistics, estimate), ["tug", "raft"])
    scores = dict(rank_words(KEY, AUXILIARY, statistics, "wcm", scheme))
    assert tug != raft
    assert scores["rope"] == pytest.approx(2 / 3 * tug / (tug + raft))


def test_the_baselines(statistics):
    words = order(statistics, "position")
    assert words == ["tug", "raft", "fog", "gull", "rope"]
    assert dict(rank_words(KEY, AUXILIARY, statistics, "tf-idf"))["fog"] == 2 * statistics.idf("fog")
    assert order(statistics, "random") == order(statistics, "random") != words
    assert set(order(statistics, "random")) == set(words)


def test_unseen_words_and_a_key_without_seeds_score_nothing(statistics):
    assert rank_words("It was there.", ["Owls hoot."], statistics) == [("owl", 0), ("hoot", 0)]


@pytest.mark.parametrize("option", ["model", "seed_weights"])
def test_an_unknown_choice_is_named(statistics, option):
    with pytest.raises(ValueError, match=f"{option} must be one of"):
        rank_words(KEY, AUXILIARY, statistics, **{option: "idf"})
