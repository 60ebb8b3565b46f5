import pytest

from spacy_enhance.settings import Settings
from spacy_enhance.syntax.splitting import splitter
from spacy_enhance.text import cutting, limits
from spacy_enhance.text.language import is_foreign
from spacy_enhance.text.reading import read_story
from spacy_enhance.text.source import Source

GERMAN = (
    "Die Fähre nach Olm fährt ab April zweimal am Tag. Der Preis bleibt gleich, und die Insel freut sich."
)
SPEECH = (
    "the ferry leaves the harbour at nine every morning we load the cars first and the bicycles last "
    "if the wind is very strong on the day we stay in the harbour "
    "the captain said she had never seen such a storm before it was the worst night of the whole year"
)


def test_a_copy_of_a_document_keeps_its_place_and_adds_nothing():
    story = read_story(["The ferry sank.", "The  ferry\r\nsank.\n", "Nobody was hurt."])
    assert [(s.document, s.text) for s in story.sentences] == [
        (0, "The ferry sank."),
        (2, "Nobody was hurt."),
    ]
    assert len(story.documents) == 3


def test_too_much_text_is_refused():
    with pytest.raises(ValueError, match="20,000,000 characters"):
        read_story(["a" * limits.MAX_CHARACTERS, "b"])


def test_a_foreign_string_is_read_with_a_warning_that_names_it():
    with pytest.warns(UserWarning, match="olm.txt is not in English"):
        story = read_story(Source(GERMAN, "olm.txt"))
    assert len(story.sentences) == 2


@pytest.mark.parametrize(
    "text",
    [
        GERMAN,
        GERMAN * 100,
        "Le bac pour Olm partira deux fois par jour en avril, et les habitants de l'île sont contents.",
        "El barco a Olm saldrá dos veces al día desde abril, y los vecinos de la isla están contentos.",
        "Prom do Olm będzie kursował dwa razy dziennie od kwietnia, a mieszkańcy wyspy się z tego cieszą.",
        "Паром на Ольм с апреля будет ходить два раза в день.",
        "从四月起，开往奥尔姆的渡轮每天开两班，岛上的居民对此都感到非常高兴和满意。",
    ],
)
def test_other_languages_are_recognized(text):
    assert is_foreign(text)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Guten Tag",
        "ferry tickets harbour crew cargo timetable winter storm repairs pier diesel " * 5,
        "Ana de la Cruz, José del Río, Piet van der Olm, Luc de la Tour y Zoë von Arx won medals.",
        f'The mayor read out the notice, which was in German: "{GERMAN}" Nobody in the hall understood it.',
    ],
)
def test_short_or_odd_english_is_not_called_foreign(text):
    assert not is_foreign(text)


def test_speech_is_cut_between_clauses_but_not_after_a_condition_or_a_report():
    texts = [sentence.text for sentence in read_story(SPEECH, splitter(Settings.parser)).sentences]
    assert " ".join(texts) == SPEECH
    assert texts[0] == "the ferry leaves the harbour at nine every morning"
    assert not any(text.startswith(("we stay", "she had")) for text in texts)


def test_an_enormous_sentence_is_cut_with_bounded_parsing():
    parsed = []
    text = "the tide came in, and we bailed " * 8000
    sentences = read_story(text, lambda window: parsed.append(window) or []).sentences
    assert 0 < sum(map(len, parsed)) <= cutting.PARSED_CHARACTERS + cutting.WINDOW
    assert max(len(sentence.text.split()) for sentence in sentences) <= cutting.MAX_WORDS
    assert sum(len(sentence.keys) for sentence in sentences) == 7 * 8000
    assert all(text[sentence.start : sentence.end] == sentence.text for sentence in sentences)


def test_a_long_punctuated_sentence_stays_whole():
    text = 'Ames said that "' + "the very long ferry ride " * 10 + 'is dull," adding that it is "too dear."'
    assert [sentence.text for sentence in read_story(text).sentences] == [text]


def test_an_enormous_word_is_not_prose():
    story = read_story(f"The ferry sank. Its key was {'x9' * 5000}. Nobody was hurt.")
    assert [sentence.text for sentence in story.sentences] == ["The ferry sank.", "Nobody was hurt."]


def test_speech_is_not_cut_between_two_clauses_of_one_reason():
    text = f"{SPEECH} you want a small pot because a huge pot stays wet and the roots rot in the winter"
    sentences = read_story(text, splitter(Settings.parser)).sentences
    assert "because a huge pot stays wet and the roots rot" in sentences[-1].text
