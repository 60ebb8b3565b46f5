import json
import multiprocessing
import pickle
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import spacy
from spacy.cli.package import package
from spacy.lang.en import English
from spacy.tokens import Doc, DocBin

from spacy_enhance import join, summarize
from spacy_enhance.lexicon import statistics, store
from spacy_enhance.pipeline.record import FORMAT, KEY, VERSION

STEPS = ["sentence_grapher", "graph_expander", "summary_generator"]
COPIES = {
    "docbin": lambda doc: next(
        DocBin().from_bytes(DocBin(store_user_data=True, docs=[doc]).to_bytes()).get_docs(doc.vocab)
    ),
    "bytes": lambda doc: Doc(doc.vocab).from_bytes(doc.to_bytes()),
    "pickle": lambda doc: pickle.loads(pickle.dumps(doc)),
    "copy": Doc.copy,
}


@pytest.fixture
def trained(tmp_path, reports):
    """A folder of statistics that prefer what the shipped ones do not, and the summary that they give."""
    folder = shutil.copytree(statistics.SHIPPED, tmp_path / "statistics")
    opposite = {name: -value for name, value in statistics.load_statistics().coefficients.items()}
    (folder / store.COEFFICIENTS).write_bytes(store.coefficient_bytes(opposite, "a test"))
    config = {"statistics": str(folder), "max_words": 30}
    summary = summarize(reports, **config)
    assert summary != summarize(reports, max_words=30)
    return config, summary


@pytest.mark.parametrize("copy", COPIES.values(), ids=COPIES)
def test_a_stored_doc_gives_back_its_results(doc, results, copy):
    assert results(copy(doc)) == results(doc)


def test_steps_and_their_edits_survive_storage_between_them(build, reports, results):
    def run(copy):
        nlp = build(("sentence_clusterer", {"max_words": 40}))
        doc = nlp(join(nlp, reports))
        doc._.sentence_clusters = doc._.sentence_clusters[1:]
        for step in STEPS:
            if doc._.expansions:
                doc._.expansions = doc._.expansions[1:]
            doc = build(step)(copy(doc))
        return results(doc)

    assert run(COPIES["docbin"]) == run(lambda doc: doc)


def test_format_1_is_still_read(enhancer):
    (doc,) = DocBin().from_disk(Path(__file__).with_name("format_1.spacy")).get_docs(enhancer.vocab)
    assert doc._.summary.text.startswith("A fire destroyed the Brennock fish market")
    assert [source.name for source in doc._.summary.sources] == ["first", "second"]
    assert [claim.text for claim in doc._.summary.conflicts[0].claims] == ["Six workers", "Nine workers"]
    assert [span._.cluster_id for span in doc._.sentence_clusters[0]] == [0, 0]
    assert any(chosen for *_, chosen in doc._.sentence_graphs[0].edges(data="chosen"))
    assert any(expansion.accepted for expansion in doc._.expansions)


def test_a_newer_format_is_refused(doc):
    doc.user_data[KEY][FORMAT] = VERSION + 1
    with pytest.raises(ValueError, match="upgrade spacy-enhance"):
        _ = COPIES["bytes"](doc)._.summary


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="no fork here")
def test_forked_workers_after_a_solve_in_the_parent(enhancer, reports, doc, results, monkeypatch):
    monkeypatch.setattr(spacy.language, "mp", multiprocessing.get_context("fork"))
    inputs = [(join(enhancer, reports), "many"), ("The ferry sank in the bay.", "one")]
    (many, first), (one, second) = enhancer.pipe(inputs, as_tuples=True, n_process=2, batch_size=1)
    assert (results(many), first) == (results(doc), "many")
    assert (one._.summary.text, second) == inputs[1]


def test_statistics_travel_in_bytes_and_pickles(build, reports, trained):
    config, summary = trained
    nlp = build(("sentence_clusterer", config), *STEPS)
    shutil.rmtree(config["statistics"])
    data = nlp.to_bytes(exclude=["vocab", "tokenizer"])
    by_hand = build(("sentence_clusterer", {"max_words": 30}), *STEPS)
    copies = [English.from_config(nlp.config).from_bytes(data), by_hand.from_bytes(data)]
    for copy in [*copies, pickle.loads(pickle.dumps(nlp))]:
        assert copy(join(copy, reports))._.summary == summary


def test_an_override_beats_the_saved_statistics(build, reports, trained, tmp_path):
    build(("sentence_enhancer", trained[0])).to_disk(tmp_path / "nlp")
    overrides = {"components.sentence_enhancer.statistics": str(statistics.SHIPPED)}
    nlp = spacy.load(tmp_path / "nlp", config=overrides)
    assert nlp(join(nlp, reports))._.summary == summarize(reports, max_words=30)


NEW_PROCESS = """
import json, multiprocessing, sys
import spacy
from spacy.tokens import Doc, DocBin

nlp = spacy.blank("en")
found = {"idle": sorted(name for name in sys.modules if name.startswith("spacy_enhance."))}
found["names taken"] = Doc.has_extension("summary")
(doc,) = DocBin().from_disk("stored.spacy").get_docs(nlp.vocab)
found["stored"] = [doc._.summary.text, len(doc._.sentence_graphs)]

nlp = spacy.load("en_news-1.0.0/en_news/en_news-1.0.0")
multiprocessing.set_start_method("spawn")
found["packaged"] = [doc._.summary.to_dict() for doc in nlp.pipe([doc, doc], n_process=2, batch_size=1)]
print(json.dumps(found))
"""


def test_a_new_process_reads_docs_and_spawns_a_packaged_pipeline(build, doc, trained, tmp_path):
    config, summary = trained
    build(("sentence_enhancer", config)).to_disk(tmp_path / "nlp")
    shutil.rmtree(config["statistics"])
    package(tmp_path / "nlp", tmp_path, name="news", version="1.0.0", create_sdist=False)
    DocBin(store_user_data=True, docs=[doc]).to_disk(tmp_path / "stored.spacy")
    command = [sys.executable, "-c", NEW_PROCESS]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=180)
    assert done.returncode == 0, done.stderr
    found = json.loads(done.stdout)
    light = {"settings", "pipeline", "pipeline.factories", "pipeline.record"}
    assert {name.removeprefix("spacy_enhance.") for name in found.pop("idle")} <= light
    assert found == {
        "names taken": False,
        "stored": [doc._.summary.text, len(doc._.sentence_graphs)],
        "packaged": [summary.to_dict()] * 2,
    }
