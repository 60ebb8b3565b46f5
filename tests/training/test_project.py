import json
import runpy
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest
import spacy

from spacy_enhance.lexicon import store
from spacy_enhance.lexicon.statistics import load_statistics

ROOT = Path(__file__).parents[2]


def script(name):
    return runpy.run_path(str(ROOT / "scripts" / f"{name}.py"))[name]


def test_the_workflow_packages_a_pipeline_that_loads_elsewhere(tmp_path):
    project = tmp_path / "project"
    shutil.copytree(ROOT / "scripts", project / "scripts")
    shutil.copy(ROOT / "project.yml", project)
    corpus = shutil.copy(ROOT / "assets" / "corpus.jsonl", tmp_path / "my corpus.jsonl")
    command = [sys.executable, "-m", "spacy", "project", "run", "all", project, "--vars.corpus", corpus]
    subprocess.run(command, check=True)

    scores = json.loads((project / "metrics" / "trained" / "summaries.json").read_text())
    assert scores["tables"][0]["title"] == "Means over 4 stories"
    trained = store.read(project / "training" / "statistics")
    with tarfile.open(next(project.glob("packages/*/dist/*.tar.gz"))) as archive:
        archive.extractall(tmp_path / "elsewhere", filter="data")
    shutil.rmtree(project)
    package = tmp_path / "elsewhere" / "en_summarizer-0.1.0"
    assert "spacy-enhance" in (package / "en_summarizer.egg-info" / "requires.txt").read_text()
    nlp = spacy.util.load_model_from_init_py(package / "en_summarizer" / "__init__.py")
    assert nlp.get_pipe("sentence_enhancer").trained.files == trained
    assert str(nlp("A tug towed the barge to Olm.")._.summary) == "A tug towed the barge to Olm."


def test_a_corpus_without_summaries_is_all_for_training_and_not_evaluated(tmp_path, capsys):
    (tmp_path / "texts").mkdir()
    for n in range(6):
        (tmp_path / "texts" / f"{n}.txt").write_text(f"Tug {n} left.")
    script("prepare")(tmp_path / "texts", tmp_path / "corpus")
    assert len((tmp_path / "corpus" / "train.jsonl").read_text().splitlines()) == 6
    script("compare")(tmp_path / "corpus" / "dev.jsonl", tmp_path, tmp_path / "metrics", "unused", 40)
    assert "Not evaluated" in capsys.readouterr().out


def test_preparing_never_writes_over_its_corpus(tmp_path):
    (tmp_path / "train.jsonl").write_text('{"text": "The tug left.", "id": 1}')
    for corpus, output in (tmp_path / "train.jsonl", tmp_path), (tmp_path, tmp_path / "corpus"):
        with pytest.raises(ValueError, match="overlaps"):
            script("prepare")(corpus, output)
    assert "id" in (tmp_path / "train.jsonl").read_text()


def test_shipping_replaces_the_tables_and_keeps_the_coefficients(tmp_path):
    (tmp_path / store.COEFFICIENTS).write_bytes(store.coefficient_bytes({"bias": 1.0}, "Earlier."))
    script("ship")(ROOT / "tests" / "lexicon" / "version-1", tmp_path)
    assert (load_statistics(tmp_path).total, load_statistics(tmp_path).coefficients) == (16, {"bias": 1.0})
