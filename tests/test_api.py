import gc
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from spacy_enhance import Source, Summary, summarize
from spacy_enhance.api import prepare
from spacy_enhance.engine import Enhancement
from spacy_enhance.settings import Settings

SAMPLE = sorted(Path(__file__).parents[1].glob("assets/sample/*.txt"))
REPORTS = [path.read_text(encoding="utf-8") for path in SAMPLE]
WORDS = len(" ".join(REPORTS).split())


@pytest.mark.parametrize(
    ("budget", "words"),
    [({}, 100), *(({"max_words": n}, n) for n in (20, 35, 60, 150)), ({"ratio": 0.2}, round(0.2 * WORDS))],
    ids=str,
)
def test_a_budget_of_words_is_used_and_never_passed(budget, words):
    assert words / 2 < len(summarize(REPORTS, **budget).text.split()) <= words


@pytest.mark.parametrize("count", [1, 2, 4])
def test_a_budget_of_sentences_is_met(count):
    assert len(summarize(REPORTS, max_sentences=count).sentences) == count


def test_every_word_is_cited_or_is_glue():
    pieces = [piece for sentence in summarize(REPORTS, max_words=150).sentences for piece in sentence.pieces]
    cited = [piece for piece in pieces if piece.document is not None]
    assert all(REPORTS[p.document][p.start : p.end].lower() == p.text.lower() for p in cited)
    glue = {word.strip(",.").lower() for piece in pieces if piece not in cited for word in piece.text.split()}
    assert glue <= {"", "a", "an", "the", "and", "on", "who", "which"}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("texts", ["", " \n\t", [], ["", " "], Source("")], ids=repr)
def test_no_text_gives_an_empty_summary_and_no_warning(texts):
    summary = summarize(texts)
    assert (summary.text, summary.sentences, summary.conflicts) == ("", (), ())


@pytest.mark.parametrize("text", ["The ferry sank on Friday.", "But she sold it.", "A wet day in Olm."])
def test_one_sentence_is_its_own_summary(text):
    assert summarize(text).text == text


def test_a_blank_report_keeps_its_number():
    (sentence,) = summarize(iter(["", "The ferry sank on Friday."])).sentences
    assert {piece.document for piece in sentence.pieces} == {1}


@pytest.mark.parametrize(
    ("text", "cause"), [("The old ferry never sailed again.", "fits the budget"), ("*** ---", "no sentence")]
)
def test_an_empty_summary_warns_at_the_callers_line(text, cause):
    with pytest.warns(UserWarning, match=cause) as caught:
        assert not summarize(text, max_words=2).sentences
    assert [warning.filename for warning in caught] == [__file__]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("max_words", value) for value in (0, -1, 2.5, "4", True)),
        ("max_sentences", 0),
        *(("ratio", value) for value in (0, 1.5, True, "0.2", float("nan"))),
        ("coreference_threshold", -0.1),
        ("query", ["ferry"]),
        ("statistics", 3),
        ("parser", None),
        ("method", "best"),
    ],
)
def test_a_bad_setting_names_itself_and_its_value(name, value):
    with pytest.raises(ValueError, match=f"^{name} must be") as caught:
        summarize("The ferry sank.", **{name: value})
    assert repr(value) in str(caught.value)


@pytest.mark.parametrize(
    ("texts", "settings", "error", "message"),
    [
        ("The ferry sank.", {"max_words": 9, "ratio": 0.5}, ValueError, "max_words and ratio"),
        ("The ferry sank.", {"max_word": 9}, TypeError, "max_word"),
        (b"The ferry sank.", {}, TypeError, "bytes"),
        (["The ferry sank.", None], {}, TypeError, "NoneType"),
    ],
)
def test_a_wrong_call_says_what_is_wrong(texts, settings, error, message):
    with pytest.raises(error, match=message):
        summarize(texts, **settings)


def test_a_summary_survives_json():
    summary = summarize([Source(text, f"report {n}", "2031-05-04") for n, text in enumerate(REPORTS)])
    assert summary.conflicts and any(sentence.expansions for sentence in summary.sentences)
    assert Summary.from_dict(json.loads(json.dumps(summary.to_dict())), summary.sources) == summary


def test_a_caller_can_veto_grafts():
    def grafts(allowed):
        summary = Enhancement(prepare(REPORTS, Settings()), allowed=allowed).summary
        assert summary.sentences
        return [b for sentence in summary.sentences for b in sentence.graph if b.chosen and b.grafted]

    assert grafts(lambda expansion: True)
    assert not grafts(lambda expansion: False)


def test_another_process_with_other_hashes_gives_the_same_summary():
    script = (
        "import json, sys, spacy_enhance as s; print(json.dumps(s.summarize(json.load(sys.stdin)).to_dict()))"
    )
    seed = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    environment = os.environ | {"PYTHONHASHSEED": seed}
    printed = subprocess.check_output(
        [sys.executable, "-c", script], input=json.dumps(REPORTS).encode(), env=environment
    )
    assert json.loads(printed) == summarize(REPORTS).to_dict()


def test_a_long_summary_is_solved_in_parts_within_its_budget(monkeypatch):
    monkeypatch.setattr("spacy_enhance.methods.composition.PART", 6)
    summary = summarize(REPORTS, max_words=120)
    assert 90 <= len(summary.text.split()) <= 120
    assert summary.text.count("destroyed") == summary.text.count("workers were injured") == 1


@pytest.mark.parametrize("enabled", [True, False])
def test_the_collector_is_left_as_it_was_even_after_an_error(enabled):
    (gc.enable if enabled else gc.disable)()
    try:
        with pytest.raises(ValueError, match="max_words"):
            summarize("The ferry sank.", max_words=0)
        assert gc.isenabled() is enabled
    finally:
        gc.enable()
