import numpy as np
import pytest

from spacy_enhance.content.table import concept_table
from spacy_enhance.content.weights import chances
from spacy_enhance.lexicon.statistics import load_statistics
from spacy_enhance.text.reading import read_story
from spacy_enhance.training.weights import Example, fit_coefficients, observe, shares_taken

TRUE = {"bias:any": -1.0, "bias:long": 0.5, "size:any": 2.0, "size:long": -1.5}
LINES = ["Rain fell on Olm.", "Gulls sat on posts.", "Nets dried in sheds.", "A storm sank six barges."]


def invented(long, importance):
    """An example whose shares are exactly those that the TRUE coefficients give."""
    size = np.linspace(-2, 2, 50)
    logits = (
        TRUE["bias:any"] + long * TRUE["bias:long"] + size * (TRUE["size:any"] + long * TRUE["size:long"])
    )
    arrays = [1, long], np.column_stack([np.ones(50), size]), 1 / (1 + np.exp(-logits)), [importance] * 50
    return Example(("any", "long"), ("bias", "size"), *(np.array(each, np.float32) for each in arrays))


@pytest.mark.parametrize("prior", [{}, {"size:any": -20.0}])
def test_much_evidence_recovers_the_coefficients_from_any_prior(prior):
    assert fit_coefficients([invented(0, 500), None, invented(1, 500)], prior) == pytest.approx(
        TRUE, abs=0.02
    )


def test_little_evidence_barely_moves_the_prior():
    fitted = fit_coefficients([invented(0, 0.001)], {"size:any": 1.0, "size:long": 3.0})
    assert 1 < fitted["size:any"] < 1.05
    assert fitted["size:long"] == 3


def test_no_evidence_leaves_the_prior():
    assert fit_coefficients([None], TRUE) == TRUE


def test_a_concept_is_taken_by_a_share_of_the_summaries():
    table = concept_table(read_story(LINES), load_statistics())
    shares = shares_taken(table, ["Storms sink barges, and barges sink.", "A storm came."])
    taken = dict(zip(table.concepts, shares, strict=True))
    assert (taken["storm"], taken["barg"], taken["storm", "sink"], taken["rain"]) == (1, 0.5, 0.5, 0)


def test_summaries_that_share_no_word_with_the_story_teach_nothing():
    assert observe(read_story(LINES), ["Volcano erupts."], load_statistics()) is None


def test_a_sample_stands_for_all_the_concepts(monkeypatch):
    story = read_story(" ".join(f"Tug {n} left pier {n + 100}." for n in range(100)))
    whole = observe(story, ["Tug 7 left."], load_statistics())
    monkeypatch.setattr("spacy_enhance.training.weights.SAMPLE", 50)
    sample = observe(story, ["Tug 7 left."], load_statistics())
    assert len(sample.taken) < len(whole.taken) / 5
    assert sample.importance.sum() == pytest.approx(whole.importance.sum(), rel=0.05)
    assert sample.importance @ sample.taken == pytest.approx(whole.importance @ whole.taken)


def test_a_domain_whose_summaries_take_the_last_sentence_teaches_that():
    statistics, story = load_statistics(), read_story("\n\n".join(LINES))
    table = concept_table(story, statistics)
    first, last = table.concepts.index(("rain", "fall")), table.concepts.index(("storm", "sink"))
    others = [LINES[n:] + LINES[:n] for n in (1, 2, 3)] * 10
    examples = [observe(read_story("\n\n".join(lines)), lines[-1:], statistics) for lines in others]
    before = chances(story, table, statistics.coefficients)
    after = chances(story, table, fit_coefficients(examples, statistics.coefficients))
    assert before[first] > before[last]
    assert after[first] < after[last]
