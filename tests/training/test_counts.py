from collections import Counter

import pytest

from spacy_enhance.content.alignment import AlignedTuple
from spacy_enhance.lexicon import store
from spacy_enhance.lexicon.statistics import END, UNSEEN, Statistics
from spacy_enhance.text.segment import segment
from spacy_enhance.training.corpus import Entry
from spacy_enhance.training.counts import Counts
from spacy_enhance.training.tables import table_files
from spacy_enhance.training.tasks import TASK_SIZE, cut


def counted(text):
    counts = Counts()
    counts.add_document(segment(text, 0))
    return counts


def statistics(counts):
    return Statistics({store.META: store.meta_bytes(False), **table_files(counts, store.TABLES)})


def row(counts, table, name):
    return {
        cell.split("\t")[1]: n for cell, n in counts.tables[table].items() if cell.startswith(f"{name}\t")
    }


def test_windows_hold_two_content_words_on_each_side():
    counts = counted("The old red tug towed a long black barge. It sank.")
    assert row(counts, "windows", "tow") == {"red": 1, "tug": 1, "long": 1, "black": 1}
    assert row(counts, "ngrams", "a long") == {"black": 1}


def test_a_long_document_counts_as_several_passages():
    counts = counted(" ".join(f"The tug towed {n} barges." for n in range(45)))
    assert row(counts, "words", "tug") == {"frequency": 45, "passages": 3}


def test_trees_give_collapsed_relations_in_order(parse):
    counts = Counts()
    counts.add_trees([parse("The crew pulled the boat into the harbour.")])
    assert row(counts, "relations", "pull") == {"nsubj": 1, "dobj": 1, "prep_into": 1}
    assert row(counts, "arguments", "pull prep_into") == {"harbour": 1}
    assert row(counts, "order", "self") == {"dobj": 1, "prep_into": 1}


def test_a_buzzword_must_be_in_the_source_too():
    counts = Counts()
    counts.add_tuple(AlignedTuple("A tug saved a raft.", "A tug came.", ("The tug towed a raft.",)))
    assert row(counts, "words", "tug") == row(counts, "words", "raft") == {"source": 1, "summary": 1}
    assert (row(counts, "words", "tow"), row(counts, "words", "save")) == ({"source": 1}, {})


@pytest.mark.parametrize("cells", [1000, 12])
def test_the_language_model_sums_to_one_pruned_or_not(monkeypatch, cells):
    monkeypatch.setattr("spacy_enhance.training.tables.MAX_CELLS", cells)
    model = statistics(counted("The tug towed the raft. The tug towed the scow. The tug left."))
    seen = ["the", "tug", "tow", "raft", "scow", "leav", END]
    for history in (["the", "tug"], ["tow", "the"], ["keel", "mast"]):
        unseen = (1 / UNSEEN - len(seen)) * model._next(history, "keel")
        assert sum(model._next(history, word) for word in seen) + unseen == pytest.approx(1)


def test_merging_adds_and_bounds_memory(monkeypatch):
    monkeypatch.setattr("spacy_enhance.training.counts.MAX_CELLS", 3)
    total, part = Counts(), Counts()
    total.tables["windows"].update(a=5, b=1)
    part.tables["windows"].update(a=1, c=4, d=1)
    total.merge(part)
    assert total.tables["windows"] == Counter(a=6, c=4)


def test_a_long_text_is_cut_between_sentences_without_loss():
    text = "The tug towed the barge home. " * (TASK_SIZE // 10)
    parts = [entry.documents[0] for task in cut([Entry((text,))], False) for entry in task.entries]
    assert len(parts) == 3 and "".join(parts) == text
    assert all(part.strip().endswith("home.") for part in parts)
