from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

from spacy_enhance.content.clusters import CONTEXTUAL_SHARE, complete_link, rank_clusters, similarities
from spacy_enhance.content.signature import signature_terms

REPORTS = [
    "Rain fell all day. The ferry Tern ran aground off Olm.",
    "The ferry Tern ran aground near Olm in fog. The cook baked a cake.",
]


def by_the_book(similarity, threshold):
    """Merge the closest two clusters, again and again."""
    clusters = [[item] for item in range(len(similarity))]
    while len(clusters) > 1:
        link, a, b = max((similarity[np.ix_(a, b)].min(), a, b) for a, b in combinations(clusters, 2))
        if link < threshold:
            break
        clusters = [each for each in clusters if each not in (a, b)] + [a + b]
    return [next(min(each) for each in clusters if item in each) for item in range(len(similarity))]


@pytest.mark.parametrize("seed", range(20))
def test_the_chain_algorithm_gives_complete_link_clusters(seed):
    values = np.random.default_rng(seed).random((10, 10))
    similarity = np.maximum(values, values.T)
    assert complete_link(similarity, 0.5).tolist() == by_the_book(similarity, 0.5)


def test_tied_similarities_do_not_go_round_in_circles():
    assert complete_link(np.ones((5, 5)), 0.5).tolist() == [0] * 5


def test_similarity_is_the_cosine_of_idf_vectors(context, random_texts):
    given = context(random_texts)
    words = sorted(given.story.index)
    rows = np.array(
        [[given.statistics.idf(w) * (w in s.content) for w in words] for s in given.story.sentences]
    )
    rows /= np.linalg.norm(rows, axis=1, keepdims=True)
    apart = ~np.eye(len(rows), dtype=bool)
    assert similarities(given, np.arange(len(rows)))[apart] == pytest.approx((rows @ rows.T)[apart], abs=1e-3)


def test_contextual_vectors_are_blended_in(context):
    given = replace(context(["The tug sank.", "A boat foundered."]), vectors=lambda *place: np.ones(3))
    assert similarities(given, np.arange(2))[0, 1] == pytest.approx(CONTEXTUAL_SHARE)


def test_the_sentences_that_agree_form_the_first_cluster(context):
    given = context(REPORTS)
    first, *rest = rank_clusters(given)
    assert first.sentences == tuple(given.story.sentences[1:3])
    terms, words = signature_terms(given), first.sentences[0].content | first.sentences[1].content
    assert first.score == pytest.approx(sum(terms.get(word, 0) for word in words))
    assert [len(cluster.sentences) for cluster in rest] == [1, 1]


@pytest.mark.parametrize("most", [3, 1000])
def test_every_sentence_is_in_one_cluster_however_few_are_compared(context, random_texts, monkeypatch, most):
    monkeypatch.setattr("spacy_enhance.content.clusters.MAX_COMPARED", most)
    given = context(random_texts)
    clusters = rank_clusters(given)
    members = [sentence for cluster in clusters for sentence in cluster.sentences]
    assert sorted(members, key=given.story.sentences.index) == given.story.sentences
    assert sum(len(each.sentences) for each in clusters if len(each.sentences) > 1) <= most
    assert [each.score for each in clusters] == sorted((each.score for each in clusters), reverse=True)


@pytest.mark.parametrize(("text", "count"), [("", 0), ("It is what it is. So it was.", 2)])
def test_a_story_without_content_words_has_nothing_to_merge(context, text, count):
    assert len(rank_clusters(context(text))) == count
