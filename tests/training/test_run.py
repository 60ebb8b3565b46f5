import json
from pathlib import Path

import pytest

from spacy_enhance import summarize
from spacy_enhance.lexicon import store
from spacy_enhance.lexicon.statistics import load_statistics
from spacy_enhance.training.run import train

CORPUS = Path(__file__).parents[2] / "assets" / "corpus.jsonl"
REPORT = "A tug towed a burning barge from Olm. The tug found the barge at dawn. Gulls watched."


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    folder = tmp_path_factory.mktemp("trained")
    train(CORPUS, folder, workers=1)
    return folder


def jsonl(folder, *rows):
    (folder / "corpus.jsonl").write_text("\n".join(map(json.dumps, rows)))
    return folder / "corpus.jsonl"


def test_training_learns_the_domain_and_refits_the_coefficients(trained):
    own, shipped = load_statistics(trained), load_statistics()
    assert own.idf("harbour") < shipped.idf("harbour")
    assert own.buzzword("suspend") > shipped.buzzword("suspend")
    assert own.cooccurrence("sail", "suspend") > 0.5 > shipped.cooccurrence("sail", "suspend")
    assert own.coefficients.keys() >= shipped.coefficients.keys()
    assert own.coefficients != shipped.coefficients
    assert "barge" in str(summarize(REPORT, statistics=trained, max_sentences=1))


def test_held_out_summaries_are_counted_in_the_end(trained, tmp_path, monkeypatch):
    monkeypatch.setattr("spacy_enhance.training.run.MAX_HELD_ENTRIES", 0)
    files = store.read(trained)
    del files[store.COEFFICIENTS]
    assert train(CORPUS, tmp_path, workers=1).files == files


def test_any_number_of_workers_gives_the_same_bytes(trained, tmp_path, monkeypatch):
    monkeypatch.setattr("spacy_enhance.training.tasks.TASK_SIZE", 2000)
    assert train(CORPUS, tmp_path, workers=2).files == store.read(trained)


def test_a_lead_stands_in_for_a_summary_only_in_news(tmp_path):
    corpus = jsonl(tmp_path, {"text": REPORT})
    plain = train(corpus, tmp_path / "plain", back_off=False, workers=1)
    news = train([], tmp_path / "news", news=[corpus], back_off=False, workers=1)
    assert (plain.cooccurrence("tug", "olm"), news.cooccurrence("tug", "olm")) == (0, 1)
    assert news.buzzword("tug") > news.buzzword("dawn")


def test_aligned_tuples_are_counted_as_given(tmp_path):
    corpus = jsonl(
        tmp_path, {"summary": "Gulls fled.", "key": "A tug came.", "auxiliary": ["Gulls watched."]}
    )
    statistics = train(corpus, tmp_path / "out", back_off=False, workers=1)
    assert statistics.buzzword("gull") > statistics.buzzword("tug")
    assert statistics.cooccurrence("gull", "flee") == 1


@pytest.mark.parametrize(
    ("last", "message"), [({"body": ""}, r"jsonl:2"), ({"text": " "}, "no English sentences")]
)
def test_a_bad_corpus_writes_nothing(tmp_path, last, message):
    with pytest.raises(ValueError, match=message):
        train(jsonl(tmp_path, {"text": ""}, last), tmp_path / "out", workers=1)
    assert [path.name for path in tmp_path.iterdir()] == ["corpus.jsonl"]


def test_an_unrelated_output_is_refused_before_any_work(tmp_path):
    jsonl(tmp_path, {"body": ""})
    with pytest.raises(ValueError, match="holds other files"):
        train(tmp_path / "corpus.jsonl", tmp_path)
