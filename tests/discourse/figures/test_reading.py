import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_enhance.discourse.figures.reading import read_figures


@pytest.mark.parametrize(
    ("text", "phrase", "unit", "low", "high", "outcome"),
    [
        ("At least 14 people have been confirmed dead.", "At least 14 people", "people", 14, 14, "dead"),
        ("The toll from the flood has risen to 1,200.", "1,200", "people", 1200, 1200, "dead"),
        ("It wounded two hundred and five.", "two hundred and five", "people", 205, 205, "injured"),
        ("It killed six police officers.", "six police officers", "offic", 6, 6, "dead"),
        ("Two gunners killed a guard.", "Two gunners", "gunner", 2, 2, ""),
        ("He was wounded three times.", "three times", "time", 3, 3, ""),
        ("It cost between $3 and $4 million.", "between $3 and $4 million", "dollar", 3e6, 4e6, ""),
        ("It cost US$2.5bn.", "US$2.5bn", "dollar", 2.5e9, 2.5e9, ""),
        ("A dozen homes burned.", "A dozen homes", "home", 12, 12, ""),
        ("It flooded 2000 homes.", "2000 homes", "home", 2000, 2000, ""),
        ("Growth was -1.5%.", "-1.5%", "percent", -1.5, -1.5, ""),
        ("İlker Orm, 52, spoke.", "52", "AGE", 52, 52, ""),
        ("A magnitude-5.2 quake struck.", "magnitude-5.2", "MAGNITUDE", 5.2, 5.2, ""),
    ],
)
def test_a_figure_is_read_with_its_qualifier_and_unit(text, phrase, unit, low, high, outcome):
    (figure,) = read_figures(text)
    assert text[figure.start : figure.end] == phrase
    assert (figure.unit, figure.low, figure.high, figure.outcome) == (unit, low, high, outcome)


@pytest.mark.parametrize(
    "text",
    [
        "Flight 990 landed.",
        "One of them left.",
        "They won 31-24.",
        "The F-16 jets left.",
        "It may rain.",
        "9" * 400,
    ],
)
def test_a_number_that_counts_nothing_is_no_figure(text):
    assert read_figures(text) == []


PARTS = "1 0 2,000 3.5 one a million $ % - , . to and between May p.m. aged killed toll homes m ٣ İ".split()


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from([*PARTS, *(f" {part}" for part in PARTS)]), max_size=12).map("".join))
def test_any_text_gives_spans_inside_it(text):
    assert all(0 <= figure.start < figure.end <= len(text) for figure in read_figures(text))
