from dataclasses import replace

import pytest

from spacy_enhance import join


@pytest.fixture
def rest(build):
    return build("sentence_grapher", "graph_expander", "summary_generator")


def cited(doc):
    """The sentences of the Doc that its summary cites."""
    starts = [span.start_char for span in doc.spans["documents"]]
    pieces = [p for sentence in doc._.summary.sentences for p in sentence.pieces if p.document is not None]
    places = [starts[piece.document] + piece.start for piece in pieces]
    return [s for s in doc.spans["source_sentences"] if any(s.start_char <= n < s.end_char for n in places)]


def test_a_doc_that_no_step_has_seen_has_no_results(enhancer):
    doc = enhancer.make_doc("The ferry sank.")
    assert doc._.summary is doc._.sentence_clusters is doc._.sentence_graphs is doc._.expansions is None
    assert doc[:]._.cluster_id is None


def test_a_part_of_a_doc_does_not_take_over_its_summary(doc):
    assert doc[:20].as_doc(copy_user_data=True)._.summary is None


def test_cluster_id_answers_for_any_span_inside_a_sentence(doc):
    assert any(len(cluster) > 1 for cluster in doc._.sentence_clusters)
    for rank, cluster in enumerate(doc._.sentence_clusters):
        for span in cluster:
            assert span._.cluster_id == span[1:2]._.cluster_id == span[-1:]._.cluster_id == rank
    assert doc[:]._.cluster_id is None


def test_cluster_id_answers_for_the_apps_sentences(app):
    doc = app(
        "OLM (AP) -- The ferry sank in the bay.\n\nNobody was hurt in the accident.  The harbour is closed.\n"
    )
    ours = [span._.cluster_id for span in doc.spans["source_sentences"]]
    assert sorted(ours) == [0, 1, 2]
    assert [sent._.cluster_id for sent in doc.sents][-3:] == ours


def test_results_outlast_a_later_retokenization(doc, results):
    before = results(doc)
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[4:7])
    assert results(doc) == before


def test_graphs_mark_the_trees_of_the_summary(doc):
    used = [g for g in doc._.sentence_graphs if any(chosen for *_, chosen in g.edges(data="chosen"))]
    assert len(used) == len(doc._.summary.sentences)
    assert all(graph.in_degree(0) == 0 < graph.out_degree(0) for graph in used)
    assert all(text for graph in used for _, text in graph.nodes(data="text"))


def test_a_step_can_drop_clusters(doc, rest):
    assert "destroyed" in doc._.summary.text
    doc._.sentence_clusters = [each for each in doc._.sentence_clusters if "market" not in each[0].text]
    assert doc._.summary is doc._.sentence_graphs is None
    assert doc[:3]._.cluster_id is None
    assert rest(doc)._.summary.sentences
    assert "destroyed" not in doc._.summary.text


def test_a_step_can_keep_only_the_least_cluster(build, reports, rest):
    nlp = build(("sentence_clusterer", {"max_words": 25}))
    doc = nlp(join(nlp, reports))
    doc._.sentence_clusters = [each for each in doc._.sentence_clusters if "ageing wiring" in each[0].text]
    assert "wiring" in rest(doc)._.summary.text


def test_a_step_can_reorder_clusters(build, reports, rest):
    nlp = build(("sentence_clusterer", {"method": "filippova_strube", "max_sentences": 1}))
    doc = nlp(join(nlp, reports))
    doc._.sentence_clusters = sorted(
        doc._.sentence_clusters, key=lambda each: "evacuated" not in each[0].text
    )
    assert {span._.cluster_id for span in cited(rest(doc))} == {0}
    assert "evacuated" in doc._.summary.text


def test_clusters_must_be_made_of_sentences(doc):
    first = doc._.sentence_clusters[0]
    for clusters in ([first, first], [[]], [[doc[:]]]):
        with pytest.raises(ValueError, match="sentence"):
            doc._.sentence_clusters = clusters


def test_a_step_can_veto_expansions(build, enhancer):
    def fused():
        return [
            each for each in doc._.summary.sentences if "Tuesday" in each.text and "exploded" in each.text
        ]

    fire = "A fire destroyed the Brennock fish market"
    doc = enhancer(join(enhancer, [f"{fire} on Tuesday.", f"{fire} after a compressor exploded."]))
    assert fused()
    doc._.expansions = []
    assert doc._.summary is None
    build(("summary_generator", {"max_words": 50}))(doc)
    assert doc._.summary.sentences
    assert not fused()
    assert any("vetoed" in each.reason for each in doc._.expansions)
    assert not any(each.accepted for sentence in doc._.summary.sentences for each in sentence.expansions)


def test_keeping_every_expansion_changes_nothing(build, doc, results):
    before = results(doc)
    doc._.expansions = doc._.expansions
    assert results(build("summary_generator")(doc)) == before


def test_expanding_again_offers_everything_afresh(build, doc, results):
    before = results(doc)
    doc._.expansions = []
    assert results(build("graph_expander", "summary_generator")(doc)) == before


def test_an_expansion_cannot_be_invented(doc):
    with pytest.raises(ValueError, match="not added"):
        doc._.expansions = [replace(doc._.expansions[0], accepted=True, kind="mine")]
