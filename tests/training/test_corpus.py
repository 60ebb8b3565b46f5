import json

import pytest
import spacy
from spacy.tokens import DocBin

from spacy_enhance.content.alignment import AlignedTuple
from spacy_enhance.training.corpus import Entry, read_corpus

TEXT, SUMMARY = "A tug towed the barge to Ølm. It took all night.", "A tug towed a barge."
FRENCH = "Le remorqueur est arrivé dans le port pendant la nuit et les marins ne sont pas descendus. " * 4


def jsonl(folder, *rows, encoding="utf-8"):
    path = folder / "corpus.jsonl"
    lines = (row if isinstance(row, str) else json.dumps(row, ensure_ascii=False) for row in rows)
    path.write_text("\n".join(lines), encoding)
    return path


@pytest.mark.parametrize(
    "row",
    [
        {"documents": [TEXT], "references": [SUMMARY]},
        {"documents": [{"text": TEXT, "name": "log"}], "references": SUMMARY},
        {"text": TEXT, "summary": SUMMARY},
        {"source": ["A tug towed the barge to Ølm.\n", "It took all night."], "target": [SUMMARY]},
    ],
)
def test_every_form_of_row_gives_the_same_entry(tmp_path, row):
    assert [*read_corpus(jsonl(tmp_path, row, encoding="utf-16"))] == [Entry((TEXT,), (SUMMARY,))]


def test_entries_survive_being_written_as_rows(tmp_path):
    rows = [
        {"summary": SUMMARY, "key": TEXT, "auxiliary": ["It rained."]},
        {"text": TEXT, "query": "tug", "category": 2, "max_words": 9},
    ]
    entries = [*read_corpus(jsonl(tmp_path, *rows, {"documents": []}))]
    assert entries[1] == Entry((TEXT,), query="tug", category="2", max_words=9)
    assert entries[0].aligned == AlignedTuple(SUMMARY, TEXT, ("It rained.",))
    assert [*read_corpus(jsonl(tmp_path, *(entry.to_row() for entry in entries)))] == entries


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ('{"text": "cut', "is not JSON"),
        ("[1]", "is not a JSON object"),
        ({"body": TEXT}, "needs 'text'"),
        ({"text": 4}, "needs a string"),
        ({"text": TEXT, "references": [4]}, "'references' must be"),
        ({"text": TEXT, "query": ["tug"]}, "query must be"),
        ({"key": TEXT}, "an aligned tuple needs"),
    ],
)
def test_a_bad_row_is_named_by_file_and_line(tmp_path, row, cause):
    with pytest.raises(ValueError, match=rf"corpus\.jsonl:3: {cause}"):
        [*read_corpus(jsonl(tmp_path, {"text": TEXT}, "", row))]


def test_a_folder_pairs_summaries_and_keeps_those_of_its_rows(tmp_path):
    (tmp_path / "a.1.txt").write_text(TEXT, "utf-8")
    (tmp_path / "a.1.summary.txt").write_text(SUMMARY)
    (tmp_path / "b.txt").write_text("It rained.")
    jsonl(tmp_path, {"text": TEXT, "summary": SUMMARY})
    summarized = Entry((TEXT,), (SUMMARY,))
    assert [*read_corpus(tmp_path)] == [summarized, Entry(("It rained.",)), summarized]
    (tmp_path / "a.1.txt").unlink()
    with pytest.raises(ValueError, match=r"a\.1\.summary\.txt: is a summary, but"):
        [*read_corpus(tmp_path)]


def test_foreign_rows_and_binary_files_are_skipped_aloud(tmp_path):
    jsonl(tmp_path, {"text": FRENCH}, {"text": TEXT})
    (tmp_path / "photo.png").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(range(256)) * 4)
    with pytest.warns(UserWarning) as warned:
        assert [*read_corpus(tmp_path)] == [Entry((TEXT,))]
    assert "jsonl:1: is not in English" in str(warned[0].message) and "photo.png" in str(warned[1].message)


@pytest.mark.parametrize(("text", "cause"), [("", "is empty"), (FRENCH, "is not in English")])
def test_one_unusable_document_does_not_stop_a_folder(tmp_path, text, cause):
    (tmp_path / "a.txt").write_text(text, "utf-8")
    (tmp_path / "b.txt").write_text(TEXT, "utf-8")
    with pytest.warns(UserWarning, match=rf"skipped .*a\.txt: {cause}"):
        assert [*read_corpus(tmp_path)] == [Entry((TEXT,))]
    with pytest.raises(ValueError, match=cause):
        [*read_corpus(tmp_path / "a.txt")]


def test_a_bad_row_stops_a_folder(tmp_path):
    jsonl(tmp_path, {"text": TEXT}, {"body": TEXT})
    with pytest.raises(ValueError, match="jsonl:2"):
        [*read_corpus(tmp_path)]


@pytest.mark.parametrize("name", ["references", ("._.", "references", None, None)])
def test_a_docbin_gives_texts_and_summaries(tmp_path, name):
    nlp = spacy.blank("en")
    doc = nlp(TEXT)
    doc.user_data[name] = [SUMMARY]
    DocBin(docs=[doc], store_user_data=True).to_disk(tmp_path / "a.spacy")
    DocBin(docs=[doc]).to_disk(tmp_path / "b.spacy")
    assert [*read_corpus(tmp_path)] == [Entry((TEXT,), (SUMMARY,)), Entry((TEXT,))]


def test_paths_that_hold_no_corpus_are_named(tmp_path):
    with pytest.raises(ValueError, match="no documents"):
        [*read_corpus(tmp_path)]
    with pytest.raises(ValueError, match="gone: no such file"):
        [*read_corpus(tmp_path / "gone")]
    (tmp_path / "a.spacy").write_text(TEXT, "utf-8")
    with pytest.raises(ValueError, match=r"a\.spacy: is not a DocBin"):
        [*read_corpus(tmp_path)]
