import pytest

from spacy_enhance.content.standing import GRAVE, PLAIN, SLIGHT, standing
from spacy_enhance.text.sentence import SourceSentence


def share(text, budget=None, position=1, **rest):
    return standing(SourceSentence(text, 0, 0, len(text), position, **rest), budget)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The tug sank at dawn.", 1),
        ('The mate called it "a miracle."', 1),
        ("The mate said that it sank.", 1),
        ("Did the tug sink at dawn?", GRAVE),
        ("Tugs sank.", GRAVE),
        ("A tug at dawn near Olm", PLAIN),
        ("The tug sank at dawn and...", PLAIN),
        ("sank at dawn near Olm.", PLAIN),
        ('"The tug sank," the mate said.', PLAIN),
        ("It sank at dawn.", PLAIN),
        ("In his boat were six men.", PLAIN),
        ("But the tug sank at dawn.", SLIGHT),
        ("The tug, um, sank at dawn.", PLAIN),
        ("But it sank at dawn.", SLIGHT * PLAIN),
    ],
)
def test_each_flaw_leaves_its_share(text, expected):
    assert share(text) == pytest.approx(expected)


def test_a_document_may_open_with_a_pronoun():
    assert share("It rained all night in Olm.", position=0) == 1


def test_a_sentence_inside_a_long_quotation_lacks_its_speaker():
    assert share("The tug sank at dawn.", quoted=True) == GRAVE


def test_a_sentence_stands_worse_the_further_it_is_over_the_budget():
    assert [share("The old tug sank at dawn.", budget) for budget in (6, 3, 2)] == [1, PLAIN, PLAIN * GRAVE]
