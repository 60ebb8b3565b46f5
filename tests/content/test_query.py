import pytest

from spacy_enhance import summarize
from spacy_enhance.content.weights import concept_weights


@pytest.fixture
def shares(context, reports):
    """The share of its weight that each concept keeps under a query."""
    plain = concept_weights(context(reports))

    def under(query):
        steered = concept_weights(context(reports, query=query))
        return {concept: steered[concept] / weight for concept, weight in plain.items() if weight}

    return under


@pytest.mark.parametrize(
    ("query", "answer"),
    [("What does the insurer expect?", "large claim"), ("divers", "the hull")],
)
def test_a_query_chooses_the_sentence_that_answers_it(reports, query, answer):
    assert answer not in str(summarize(reports, max_sentences=1))
    assert answer in str(summarize(reports, max_sentences=1, query=query))


def test_a_minor_sentence_with_the_rare_word_beats_the_main_news_with_the_common_one(reports):
    texts = [*reports, "Engineers serviced the engine in March."]
    assert "March" in str(summarize(texts, max_sentences=1, query="When was the ferry serviced?"))


def test_the_words_asked_gain_most_then_their_sentences_and_the_rest_keep_something(shares):
    kept = shares("divers")
    assert kept["diver"] > kept["hull"] > kept["cake"] > 0


def test_a_rare_word_of_the_query_counts_for_more_than_a_common_one(shares):
    kept = shares("ferry divers")
    assert kept["hull"] > kept["fog"]


def test_a_narrow_query_steers_harder_than_a_broad_one(shares):
    narrow, broad = shares("fog"), shares("fog ferry lifeboats divers gulls")
    assert narrow["thick"] / narrow["cake"] > broad["thick"] / broad["cake"]


def test_the_verb_that_asks_is_not_asked_about_unless_it_is_all(context):
    text = "Guides describe the old fort. The hull is rusty. Gulls nest there."

    def weights(query):
        return concept_weights(context(text, query=query))

    assert weights("Describe the hull") == weights("hull")
    assert weights("describe")["fort"] > weights("hull")["fort"]


@pytest.mark.parametrize("query", ["volcano", "what is it?"])
def test_a_query_that_touches_nothing_is_ignored_with_a_warning(shares, query):
    with pytest.warns(UserWarning, match="query is ignored"):
        assert set(shares(query).values()) == {1}


@pytest.mark.filterwarnings("error")
def test_a_blank_query_is_no_query(shares):
    assert set(shares("  ").values()) == {1}
