from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict

import pytest
import spacy
from spacy.tokens import Doc
from spacy.training import Example

from spacy_enhance import join, summarize
from spacy_enhance.pipeline import run
from spacy_enhance.settings import METHODS, Settings
from spacy_enhance.syntax.splitting import splitter

STEPS = ["sentence_clusterer", "sentence_grapher", "graph_expander", "summary_generator"]


@pytest.mark.parametrize("method", METHODS)
def test_the_pipe_the_steps_and_the_function_agree(build, reports, results, parsed, method):
    whole = build(("sentence_enhancer", {"method": method}))
    expected = whole(join(whole, reports))
    assert expected._.summary.sentences
    assert expected._.summary == summarize(reports, method=method)

    steps = build((STEPS[0], {"method": method}), *STEPS[1:])
    parsed.clear()
    assert results(steps(join(steps, reports))) == results(expected)
    assert len(parsed) == len(set(parsed)) > 0


def test_unpunctuated_text_is_cut_once(build, monkeypatch):
    speech = (
        "so the council met on monday and it approved the new ferry we think the boats will run twice a day "
        "the mayor said that tickets will cost three euros and children will travel free the old pier "
        "will be repaired in the spring and the work will take about two months"
    )
    expected = summarize(speech)
    calls = []
    monkeypatch.setattr(run, "splitter", lambda parser: calls.append(parser) or splitter(parser))
    assert build(*STEPS)(speech)._.summary == expected
    assert len(calls) == 1


def test_a_later_step_inherits_settings_and_may_replace_the_budget(build, reports):
    first = (STEPS[0], {"max_words": 30, "query": "arson investigation"})
    nlp = build(first, *STEPS[1:])
    assert nlp(join(nlp, reports))._.summary == summarize(reports, **first[1])
    nlp = build(first, *STEPS[1:3], (STEPS[3], {"max_sentences": 1}))
    assert nlp(join(nlp, reports))._.summary == summarize(reports, max_sentences=1, query=first[1]["query"])


@pytest.mark.parametrize("missing", STEPS[:3])
def test_a_missing_step_is_named(build, missing):
    nlp = build(*(step for step in STEPS if step != missing))
    assert any(nlp.analyze_pipes()["problems"].values())
    with pytest.raises(ValueError, match=f"needs {missing} to run before it"):
        nlp("The ferry sank.")


def test_analysis_lists_what_is_assigned(build, enhancer, doc):
    assert not any(build(*STEPS).analyze_pipes()["problems"].values())
    assigned = enhancer.analyze_pipes()["summary"]["sentence_enhancer"]["assigns"]
    names = [name.removeprefix("doc._.") for name in assigned if name.startswith("doc._.")]
    assert len(names) == 4
    assert all(doc._.get(name) for name in names)


def test_the_config_holds_every_setting(enhancer):
    assert enhancer.config["components"]["sentence_enhancer"] == {"factory": "sentence_enhancer"} | asdict(
        Settings()
    )


@pytest.mark.parametrize("factory", ["sentence_enhancer", "summary_generator"])
@pytest.mark.parametrize(
    ("config", "named"),
    [
        ({"max_words": "4"}, "max_words"),
        ({"ratio": 2}, "ratio"),
        ({"max_words": 9, "max_sentences": 1}, "one budget"),
        ({"method": "lexrank"}, "method"),
        ({"max_wrds": 9}, "max_wrds"),
        ({"statistics": "no/such/folder"}, "no.such.folder"),
        ({"parser": "./no/such/parser"}, "no.such.parser"),
    ],
)
def test_a_bad_setting_is_named_when_the_pipe_is_added(build, factory, config, named):
    with pytest.raises((ValueError, OSError), match=named):
        build((factory, config))


def test_another_language_is_named():
    with pytest.raises(ValueError, match=r"English.*'fi'"):
        spacy.blank("fi").add_pipe("sentence_enhancer")


@pytest.mark.parametrize("steps", [["sentence_enhancer"], STEPS, ["sentence_augmenter"]])
@pytest.mark.parametrize("text", ["", " \n\t"])
def test_blank_text_gives_an_empty_summary(build, steps, text):
    assert build(*steps)(text)._.summary.sentences == ()


def test_a_query_belongs_to_its_doc(build, reports):
    nlp = build(("sentence_enhancer", {"max_words": 20, "query": "emergency fund"}))
    docs = [join(nlp, reports), join(nlp, reports)]
    docs[0]._.query = "Was it arson?"
    first, second = (doc._.summary for doc in nlp.pipe(docs))
    assert first == summarize(reports, max_words=20, query="Was it arson?")
    assert second == summarize(reports, max_words=20, query="emergency fund") != first


def test_threads_share_a_pipeline(enhancer, reports):
    def summary(texts):
        return enhancer(join(enhancer, texts))._.summary

    stories = [reports, reports[:2], reports[1:], reports[:1]]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(summary, stories * 2)) == list(map(summary, stories)) * 2


def test_the_apps_annotations_are_left_alone(app, reports):
    doc = app(join(app, reports), disable=["sentence_enhancer"])
    before = doc.to_bytes(exclude=["spans", "user_data", "strings"])
    app.get_pipe("sentence_enhancer")(doc)
    assert doc._.summary.sentences
    assert doc.to_bytes(exclude=["spans", "user_data", "strings"]) == before
    assert set(doc.spans) == {"documents", "source_sentences"}


def test_an_apps_own_extension_is_not_overwritten(build, enhancer):
    Doc.set_extension("summary", default="the app's", force=True)
    try:
        with pytest.raises(ValueError, match=r"doc\._\.summary"):
            build("sentence_enhancer")
        assert enhancer.make_doc("Hello.")._.summary == "the app's"
    finally:
        Doc.remove_extension("summary")
        build("sentence_enhancer")


def test_the_augmenter_grows_a_chosen_or_a_given_sentence(build, reports):
    nlp = build("sentence_augmenter")
    doc = nlp(join(nlp, reports))
    assert "fire destroyed" in doc._.key_sentence.text
    scores = [score for _, score in doc._.ranked_words]
    assert scores == sorted(scores, reverse=True) != []

    start = doc.text.index("Police evacuated")
    doc._.key_sentence = doc.char_span(start, start + len("Police evacuated"))
    (sentence,) = nlp(doc)._.summary.sentences
    assert "evacuated 400 residents" in sentence.text
    doc._.key_sentence = doc[:40]
    with pytest.raises(ValueError, match="not within one"):
        nlp(doc)


def test_evaluate_scores_against_references(enhancer, reports, doc):
    pytest.importorskip("rouge_score")

    def score(reference):
        gold = join(enhancer, reports)
        gold._.references = [reference]
        return enhancer.evaluate([Example(join(enhancer, reports), gold)])["summary_rouge2"]

    assert score(doc._.summary.text) > score("A fire destroyed a boat.") > score("Nothing happened.") == 0
