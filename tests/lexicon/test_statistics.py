import math
import pickle

import pytest

from spacy_enhance.lexicon import store
from spacy_enhance.lexicon.statistics import SHIPPED, Statistics, load_statistics
from spacy_enhance.lexicon.table import ALL, table_bytes
from spacy_enhance.text.words import key

TABLES = {
    "words": {
        ALL: {"frequency": 1000, "passages": 8, "source": 100, "summary": 20},
        "tug": {"frequency": 30, "passages": 4, "source": 15, "summary": 9},
    },
    "relations": {ALL: {"nsubj": 5, "dobj": 5}, "tow": {"dobj": 5}},
    "order": {"nsubj": {"self": 12}, "self": {"nsubj": 3}},
    "arguments": {"tow dobj": {"barg": 3, "raft": 4}, "moor dobj": {"barg": 1}},
    "windows": {"tug": {"tow": 3, "rope": 4}, "barg": {"rope": 2}},
    "pairs": {ALL: {"tug": 4, "tow": 3, "rope": 1}, "tug": {"tow": 2}, "tow": {"tug": 2}},
}


def by_hand(backs_off):
    files = {file: table_bytes(TABLES.get(name, {})) for name, file in store.TABLES.items()}
    return Statistics(files | {store.META: store.meta_bytes(backs_off)})


def test_estimates_match_hand_arithmetic():
    statistics = by_hand(False)
    assert (statistics.total, statistics.frequency("tug"), statistics.frequency("raft")) == (1000, 30, 0)
    assert statistics.idf("tug") == pytest.approx(math.log(10 / 5))
    assert statistics.idf("raft") == pytest.approx(math.log(10))
    assert statistics.buzzword("tug") == pytest.approx((9 + 5 * 0.2) / (15 + 5))
    assert statistics.buzzword("raft") == pytest.approx(0.2)
    assert statistics.relation_probability("tow", "dobj") == pytest.approx((5 + 5 / 3) / 10, abs=1e-4)
    assert statistics.relation_probability("tow", "prep_beneath") > 0
    assert statistics.precedes("nsubj", "self") == pytest.approx(14.5 / 20)
    assert statistics.precedes("self", "nsubj") == pytest.approx(5.5 / 20)
    assert statistics.precedes("amod", "advcl") == 0.5
    assert statistics.argument_similarity(("tow", "dobj"), ("moor", "dobj")) == pytest.approx(0.6)
    assert statistics.word_similarity("tug", "barg") == pytest.approx(0.8)
    assert (statistics.word_similarity("raft", "raft"), statistics.word_similarity("raft", "tug")) == (1, 0)
    assert statistics.cooccurrence("tug", "tow") == statistics.cooccurrence("tow", "tug") == 2 / (4 + 3 - 2)
    assert statistics.cooccurrence("tug", "rope") == statistics.cooccurrence("raft", "keel") == 0


def test_what_a_corpus_lacks_comes_from_the_shipped_tables():
    own, shipped = by_hand(True), load_statistics()
    assert own.frequency("polic") / own.total == pytest.approx(
        shipped.frequency("polic") / shipped.total, 0.02
    )
    assert own.idf("polic") == pytest.approx(shipped.idf("polic"), abs=0.05)
    assert own.buzzword("kill") == pytest.approx(shipped.buzzword("kill"))
    assert own.relation_probability("kill", "dobj") == pytest.approx(
        shipped.relation_probability("kill", "dobj")
    )
    assert own.word_similarity("polic", "offic") == shipped.word_similarity("polic", "offic") > 0
    assert own.cooccurrence("prime", "minist") == shipped.cooccurrence("prime", "minist") > 0
    assert own.log_likelihood("The vote failed.") == shipped.log_likelihood("The vote failed.")
    assert own.coefficients == shipped.coefficients
    assert own.frequency("tug") > 10 * shipped.frequency("tug")
    assert own.word_similarity("tug", "barg") == pytest.approx(0.8)


def test_the_shipped_tables_know_english():
    shipped = load_statistics()
    assert shipped.total > 2_000_000
    assert shipped.idf("the") < shipped.idf("year") < shipped.idf(key("earthquake")) < shipped.idf("olmwick")
    assert shipped.relation_probability("kill", "dobj") > 5 * shipped.relation_probability(key("die"), "dobj")
    assert shipped.precedes("nsubj", "self") > 0.9 > 0.1 > shipped.precedes("dobj", "self")
    assert shipped.word_similarity("monday", "tuesday") > 3 * shipped.word_similarity("monday", "protein")
    subject = ("say", "nsubj")
    assert shipped.argument_similarity(subject, ("tell", "nsubj")) > shipped.argument_similarity(
        subject, ("pay", "dobj")
    )
    assert shipped.buzzword("kill") > shipped.buzzword("say")
    assert shipped.log_likelihood("The man was hurt in a fire.") > shipped.log_likelihood(
        "Hurt the a was fire man in."
    )


def test_the_shipped_data_is_small_and_credited():
    assert sum(path.stat().st_size for path in SHIPPED.parent.rglob("*.*")) < 15_000_000
    assert "Princeton" in (SHIPPED.parent / "wordnet" / "NOTICE").read_text("utf-8")
    assert "Wikinews" in (SHIPPED / "NOTICE").read_text("utf-8")


def test_statistics_survive_bytes_and_pickle():
    statistics = by_hand(True)
    for copy in (Statistics.from_bytes(statistics.to_bytes()), pickle.loads(pickle.dumps(statistics))):
        assert copy.frequency("tug") == statistics.frequency("tug")
