import pytest
from spacy.pipeline import merge_entities
from spacy.tokens import Doc, DocBin, Span

from spacy_enhance import Source, join
from spacy_enhance.pipeline.documents import find_documents, read_sources

AWKWARD = (
    Source(""),
    Source("  The ferry sank. ", "a.txt", "2031-05-04"),
    Source("\n"),
    Source("Nobody can't swim.\r\n\n", "", extracted=True),
    Source(""),
)


@pytest.mark.parametrize("sources", [AWKWARD, AWKWARD[1:2], AWKWARD[:1], ()])
def test_join_keeps_each_source_exactly(build, sources):
    nlp = build()
    doc = join(nlp, sources)
    assert [span.text_with_ws for span in doc.spans["documents"]] == [source.text for source in sources]
    (stored,) = DocBin(docs=[doc]).get_docs(nlp.vocab)
    for copy in (doc, stored, Doc(nlp.vocab).from_bytes(doc.to_bytes())):
        assert read_sources(copy, find_documents(copy)) == sources


def test_join_refuses_a_tokenizer_that_would_shift_citations(build):
    nlp = build()
    nlp.tokenizer = lambda text: Doc(nlp.vocab, text.split())
    with pytest.raises(ValueError, match="keeps every character"):
        join(nlp, ["The ferry sank.\n\nIt was old.", "Nobody was hurt."])


def test_join_gives_the_tokenizers_own_tokens(build):
    nlp = build()
    assert [token.norm_ for token in join(nlp, ["We can't.", "Go"])] == [
        "we",
        "can",
        "not",
        ".",
        "\n\n",
        "go",
    ]


def test_citations_index_the_texts_as_given(build, reports):
    nlp = build(("sentence_enhancer", {"ratio": 1}))
    doc = nlp(join(nlp, reports))
    pieces = [p for sentence in doc._.summary.sentences for p in sentence.pieces if p.document is not None]
    assert {piece.document for piece in pieces} == {0, 1, 2}
    assert all(reports[p.document].text[p.start : p.end].lower() == p.text.lower() for p in pieces)


def test_the_apps_sentences_do_not_run_across_documents(app):
    doc = app(join(app, ["The ferry to", "the island sank"]))
    assert next(doc.sents).text == "The ferry to\n\n"


def test_a_joined_doc_can_be_retokenized_before_the_component(app, enhancer, reports):
    doc = merge_entities(app(join(app, reports), disable=["sentence_enhancer"]))
    copy = Doc(app.vocab).from_bytes(enhancer(doc).to_bytes())
    assert [span.text_with_ws for span in copy.spans["documents"]] == [report.text for report in reports]
    assert copy._.summary.sources == tuple(reports)


def test_documents_may_be_marked_by_hand(build):
    doc = build()("The ferry sank. Nobody was hurt.")
    doc.spans["documents"] = [Span(doc, 0, 4, "early"), doc[4:]]
    assert read_sources(doc, find_documents(doc)) == (
        Source("The ferry sank.", "early"),
        Source("Nobody was hurt."),
    )
    doc.spans["documents"] = [doc[:5], doc[4:]]
    with pytest.raises(ValueError, match="overlap"):
        find_documents(doc)


def test_max_length_guards_only_trained_components(app, enhancer, reports, monkeypatch):
    monkeypatch.setattr(app, "max_length", 1000)
    monkeypatch.setattr(enhancer, "max_length", 100)
    assert enhancer(join(enhancer, reports))._.summary.sentences
    with pytest.raises(ValueError, match=r"nlp\.max_length.*spacy\.blank"):
        join(app, reports)
