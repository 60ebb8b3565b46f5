import json
import shutil
from pathlib import Path

import pytest

from spacy_enhance.lexicon import store
from spacy_enhance.lexicon.statistics import load_statistics

# Written by the first release. Never train it again: every later release must open it as it is.
VERSION_1 = Path(__file__).parent / "version-1"


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(VERSION_1, tmp_path / "statistics")


def test_format_version_1_opens():
    statistics = load_statistics(VERSION_1)
    assert statistics.total == statistics.frequency("tug") * 4 == 16
    assert statistics.idf("tug") < statistics.idf("raft")
    assert statistics.relation_probability("tow", "dobj") > statistics.relation_probability("tow", "amod")
    assert statistics.precedes("nsubj", "dobj") > 0.5
    assert statistics.argument_similarity(("tow", "nsubj"), ("tow", "dobj")) == 0
    assert statistics.word_similarity("tug", "tow") > 0
    assert statistics.cooccurrence("tug", "tow") == 1
    assert statistics.log_likelihood("Tugs towed the barge.") > statistics.log_likelihood(
        "Barge the towed tugs."
    )


def test_a_newer_format_is_refused_with_the_remedy(folder):
    meta = json.loads((folder / store.META).read_text())
    (folder / store.META).write_text(json.dumps(meta | {"version": store.VERSION + 1}))
    with pytest.raises(ValueError, match=r"format version 2.*upgrade spacy-enhance"):
        load_statistics(folder)


def test_a_folder_that_is_not_statistics_is_named(tmp_path):
    with pytest.raises(ValueError, match="holds no statistics"):
        load_statistics(tmp_path)
    with pytest.raises(ValueError, match="nowhere"):
        load_statistics(tmp_path / "nowhere")


@pytest.mark.parametrize("name", ["words.npz", "coefficients.json"])
@pytest.mark.parametrize("damaged", [b"", b"PK\x03\x04 cut short", b'{"coefficients": {"bias": "x"}}'])
def test_a_damaged_file_is_named(folder, name, damaged):
    (folder / name).write_bytes(damaged)
    with pytest.raises(ValueError, match=f"{name} in .* is missing or damaged"):
        statistics = load_statistics(folder)
        assert statistics.idf("tug") and statistics.coefficients


def test_a_folder_is_read_once_until_it_is_written_again(folder):
    first = load_statistics(folder)
    assert load_statistics(str(folder)) is first
    store.write(first.files | {store.COEFFICIENTS: store.coefficient_bytes({"bias": 2.0}, "")}, folder)
    assert load_statistics(folder).coefficients == {"bias": 2.0} != first.coefficients


def test_other_files_are_never_replaced(folder, tmp_path):
    files = store.read(folder)
    (folder / "notes.txt").write_text("mine")
    (tmp_path / "app").mkdir()
    (tmp_path / "app" / store.META).write_text('{"name": "mine"}')
    for output in (folder, folder / "notes.txt", tmp_path / "app"):
        with pytest.raises(ValueError, match="name a"):
            store.write(files, output)
    assert (folder / "notes.txt").read_text() == "mine"


@pytest.mark.parametrize("step", ["writing", "renaming"])
def test_an_interrupted_write_leaves_the_earlier_statistics(folder, monkeypatch, step):
    def interrupt(*_):
        raise KeyboardInterrupt

    before, rename = store.read(folder), Path.rename
    if step == "writing":
        monkeypatch.setattr("os.fsync", interrupt)
    else:
        monkeypatch.setattr(Path, "rename", lambda a, b: interrupt() if a.name == "new" else rename(a, b))
    with pytest.raises(KeyboardInterrupt):
        store.write({store.META: b"{}"}, folder)
    assert store.read(folder) == before
    assert [*folder.parent.iterdir()] == [folder]
