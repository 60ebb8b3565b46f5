import pytest
from handmade import tree

from spacy_enhance.evaluation.background import Background
from spacy_enhance.evaluation.extra import require
from spacy_enhance.evaluation.provenance import Topic, domain_study, provenance_study
from spacy_enhance.evaluation.pyramid import oracle, pyramid_be, triples
from spacy_enhance.evaluation.rouge import rouge
from spacy_enhance.evaluation.selection import Case, curve
from spacy_enhance.evaluation.significance import interval, signed_rank


class Tables:
    """Statistics small enough to check by hand."""

    base, total = None, 1_000_000

    def frequency(self, key):
        return {"sink": 10, "flood": 2}.get(key, 0)

    def row(self, table, name):
        return {
            ("arguments", "sink dobj"): {"barg": 1},
            ("arguments", "sink nsubjpass"): {"ferri": 1},
            ("arguments", "flood dobj"): {"barg": 3},
            ("relations", "flood"): {"dobj": 1, "nsubjpass": 1, "nsubj": 1},
        }.get((table, name), {})


def test_rouge_is_stemmed_and_averaged_over_the_references():
    scores = rouge("The barges sank", ["the barge sank at dawn today", "nothing happened"])
    assert scores == pytest.approx({"rouge1": 1 / 4, "rouge2": 1 / 5, "rouge1_f": 1 / 3, "rouge2_f": 2 / 7})


def test_triples_are_the_same_in_either_voice():
    active = tree("Storms/NNS/nsubj/1 sank/VBD/ROOT/1 barges/NNS/dobj/1")
    passive = tree(
        "Barges/NNS/nsubjpass/2 were/VBD/auxpass/2 sunk/VBN/ROOT/2 by/IN/agent/2 storms/NNS/pobj/3"
    )
    assert triples([active]) == triples([passive]) == {("sink", "nsubj", "storm"), ("sink", "dobj", "barg")}


def test_pyramid_be_takes_the_best_single_reference():
    references = [{"a", "b", "c"}, {"a", "b"}, {"a", "d"}]  # weights: a 3, b 2, c and d 1
    assert pyramid_be({"a", "b"}, references) == 1
    assert pyramid_be({"c", "d"}, references) == 1 / 5
    assert pyramid_be(set(), references) == 0
    assert oracle({"b", "c", "d", "x"}, references, 2) == 3 / 5


def test_the_signed_rank_test():
    assert signed_rank([1, 2, 3, 4, 5, 6], [0] * 6) == pytest.approx(2 / 2**6)
    assert signed_rank([1, 2], [1, 2]) == 1


@pytest.mark.parametrize("size", [400, 40_000])
def test_an_interval_is_two_standard_errors_wide_on_each_side(size):
    low, high = interval([0, 1] * (size // 2))
    assert (0.5 - low, high - 0.5) == pytest.approx([0.98 / size**0.5] * 2, rel=0.15)


def test_a_curve_follows_the_ranking():
    cases = [Case(["a", "x", "b"], frozenset("abcd"))]
    assert curve(cases, "Recall") == [1 / 4, 1 / 4, 2 / 4, 2 / 4]
    assert curve(cases, "Precision") == [1, 1 / 2, 2 / 3, 2 / 3]
    assert curve(cases, "F-measure")[0] == 2 / 5


def test_background_measures_join_the_voices():
    background = Background(Tables())
    assert [background.entropy((verb, "dobj")) for verb in ("sink", "flood", "row")] == [1, 0, None]
    assert background.fecundity("flood") == 2
    nearest = background.nearest([("flood", "dobj"), ("row", "dobj")], [("sink", "dobj")])
    assert nearest == pytest.approx({("flood", "dobj"): 0.5**0.5})


def test_the_studies_divide_pairs_by_provenance_and_by_domain():
    sink, flood, row = ("sink", "dobj"), ("flood", "dobj"), ("row", "dobj")
    topics = [
        Topic("rivers", source={sink}, gold={sink, flood, ("sink", "nsubj")}),
        Topic("rivers", source={sink, flood, row}, gold=set()),
        Topic("courts", source={("sue", "dobj")}, gold=set()),
    ]
    share, table = provenance_study(topics, Background(Tables()))
    assert share.rows == [[2, 1, 50]]
    assert table.rows[0][1:5] == ["10.00 (10.00, 10.00)", 1, "2.00 (2.00, 2.00)", 1]
    frequency = domain_study(topics, Background(Tables())).rows[1]
    assert frequency[1:5] == [
        "2.00 (2.00, 2.00)",
        1,
        "0.000 (0.000, 0.000)",
        1,
    ]  # "flood"; "row" but not "sue"


def test_a_missing_library_names_the_extra():
    with pytest.raises(ValueError, match=r"spacy-enhance\[evaluate\]"):
        require("no_such_module")
