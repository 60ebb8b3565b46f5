import random
from dataclasses import replace
from types import SimpleNamespace

import networkx as nx
import pytest

from spacy_enhance.fusion.coreference.distributional import THRESHOLD, similarity
from spacy_enhance.fusion.coreference.matching import best_matching


@pytest.mark.parametrize("seed", range(40))
def test_the_matching_is_as_heavy_as_networkx_finds(seed):
    rng = random.Random(seed)
    rows, columns = rng.randint(1, 6), rng.randint(1, 6)
    weights = [[rng.choice([0, rng.randint(1, 99)]) for _ in range(columns)] for _ in range(rows)]
    graph = nx.Graph()
    graph.add_weighted_edges_from((i, rows + j, weights[i][j]) for i in range(rows) for j in range(columns))
    pairs = best_matching(weights)
    assert len(dict(pairs)) == len({j for _, j in pairs}) == min(rows, columns)
    assert sum(weights[i][j] for i, j in pairs) == sum(
        graph.edges[edge]["weight"] for edge in nx.max_weight_matching(graph)
    )


def test_equation_1_by_hand(marked):
    context, a, b = marked("Dogs *chased cats.", "Wolves *chased deer in snow.")
    idf = {"dog": 1, "cat": 2, "wolv": 3, "deer": 4, "snow": 5}
    alike = {("dog", "wolv"): 0.8, ("cat", "deer"): 0.5, ("cat", "wolv"): 0.9}
    statistics = SimpleNamespace(
        idf=idf.get,
        word_similarity=lambda one, other: alike.get((one, other), 0),
        argument_similarity=lambda one, other: 1 if one == other else 0.25,
    )
    expected = (0.8 * 1 * 3 + 0.5 * 2 * 4) / (1 * 3 + 2 * 4 + 5 * 5)
    assert similarity(replace(context, statistics=statistics), a, b) == pytest.approx(expected)


def test_two_senses_of_a_verb_fall_below_the_threshold(marked):
    mentions = marked(
        "Guards denied the charge but *risked ten years in jail.",
        "Guards carelessly joined a chase which gravely *risked the safety of drivers.",
    )
    assert similarity(*mentions) < THRESHOLD


def test_one_event_passes_though_one_mention_says_more(marked):
    assert (
        THRESHOLD
        < similarity(*marked("A storm *closed the airport.", "A storm *closed the airport at dawn."))
        < 1
    )


def test_one_shared_argument_among_many_does_not_pass(marked):
    assert (
        similarity(*marked("Officials *met.", "Officials *met the striking miners at a hotel in Dorn."))
        < THRESHOLD
    )


def test_a_bare_definite_contradicts_nothing(marked):
    assert (
        similarity(*marked("The *epidemic closed schools.", "Doctors saw two sudden *epidemics of measles."))
        == 1
    )
