import re
import weakref
from pathlib import Path

import pytest

from spacy_enhance import Source, summarize
from spacy_enhance.context import Context
from spacy_enhance.discourse.conflicts import disputes, find_conflicts
from spacy_enhance.discourse.figures import claims
from spacy_enhance.discourse.figures.reading import read_figures
from spacy_enhance.settings import Settings
from spacy_enhance.summary import Piece, Sentence
from spacy_enhance.text.reading import read_story

LINES = Path(__file__).with_name("disagreements.txt").read_text(encoding="utf-8").splitlines()


def context_of(texts):
    """Conflicts need neither statistics nor a parser."""
    return Context(read_story(texts), Settings(), None, None)


def conflicts_in(context, document=0):
    """The conflicts of a summary that quotes one whole document."""
    text = context.story.sources[document].text
    return find_conflicts(context, [Sentence((Piece(text, document, 0, len(text)),))])


@pytest.mark.parametrize("line", [line for line in LINES if line and not line.startswith("#")])
def test_the_same_claims_are_reported_whichever_report_is_quoted(line):
    texts = re.sub(r"[][]|\^ ", "", line).split(" | ")
    marked = re.findall(r"\[(.*?)]", line)
    context = context_of(texts)
    for document in (0, 1):
        conflicts = conflicts_in(context, document)
        found = [([claim.text for claim in conflict.claims], conflict.update) for conflict in conflicts]
        assert found == ([(marked, line.startswith("^"))] if marked else [])
        assert all(
            texts[c.document][c.start : c.end] == c.text for conflict in conflicts for c in conflict.claims
        )


def toll(count, qualifier=""):
    return f"A landslide in Korrin killed {qualifier}{count} people."


def texts_of(conflict):
    return [claim.text for claim in conflict.claims]


def test_each_version_is_listed_once_in_order_of_date():
    days = {22: [3, 4], 14: [1], 18: [2]}
    sources = [Source(toll(count), date=f"2031-05-0{day}") for count in days for day in days[count]]
    (conflict,) = conflicts_in(context_of(sources), 2)
    assert texts_of(conflict) == ["14 people", "18 people", "22 people"]
    assert conflict.update


@pytest.mark.parametrize(
    "texts",
    [
        [Source(toll(count, "at least "), date="2031-05-04") for count in (14, 22)],
        [toll(count, "at least ") for count in (22, 14)],
        [toll(22, "at least "), toll(14, "at least "), "The Korrin landslide left at least 22 people dead."],
    ],
    ids=["of one date", "falling", "given before"],
)
def test_a_toll_that_did_not_rise_over_time_is_no_update(texts):
    (conflict,) = conflicts_in(context_of(texts), len(texts) - 1)
    assert not conflict.update


def test_only_the_earlier_toll_is_outdated():
    context = context_of([toll(14, "at least "), toll(22, "at least ")])
    old, new = context.story.sentences
    ((first,), (second,)) = disputes(context, old), disputes(context, new)
    assert old.text[first.start : first.end] == "at least 14 people"
    assert (first.outdated, first.rivals, second.outdated, second.rivals) == (True, [new], False, [old])


def test_a_figure_that_the_summary_cuts_is_not_reported():
    context = context_of([toll(14), toll(22)])
    assert not find_conflicts(context, [Sentence((Piece("A landslide in Korrin", 0, 0, 21), Piece(".")))])


def test_a_conflict_is_reported_once_though_both_versions_are_quoted():
    texts = [toll(14), toll(22)]
    sentences = [Sentence((Piece(text, n, 0, len(text)),)) for n, text in enumerate(texts)]
    assert len(find_conflicts(context_of(texts), sentences)) == 1


def test_claims_cite_the_text_as_it_was_given():
    texts = ["  A landslide in Korrin killed at\r\nleast  14 people.", "\n\n" + toll(9)]
    (conflict,) = conflicts_in(context_of(texts))
    assert [texts[c.document][c.start : c.end] for c in conflict.claims] == [
        "at\r\nleast  14 people",
        "9 people",
    ]


def test_one_report_disagrees_with_itself_only_through_two_speakers():
    text = (
        "Police said 8,000 people marched through Belgarde. {} said 50,000 people marched through Belgarde."
    )
    (conflict,) = conflicts_in(context_of([text.format("Organisers")]))
    assert texts_of(conflict) == ["8,000 people", "50,000 people"]
    assert not conflicts_in(context_of([text.format("Police")]))


def test_a_later_toll_in_a_report_is_no_rival_to_the_main_one():
    other = "A landslide in Korrin killed 14 people. It also hit a rescue truck, killing two people."
    assert not conflicts_in(context_of([toll(14), other]))


def test_a_rival_is_found_among_thousands_of_tolls_after_reading_few(monkeypatch):
    read = []
    monkeypatch.setattr(claims, "read_figures", lambda text: read.append(text) or read_figures(text))
    crowd = " ".join(f"A storm in Garside killed {count} people." for count in range(30, 3130))
    (conflict,) = conflicts_in(context_of([toll(14), toll(22), crowd]))
    assert texts_of(conflict) == ["14 people", "22 people"]
    assert len(read) < 100


def test_what_was_read_does_not_keep_a_story_alive():
    context = context_of([toll(14), toll(22)])
    assert conflicts_in(context)
    story = weakref.ref(context.story)
    del context
    assert story() is None


def test_a_summary_lists_the_conflict():
    (conflict,) = summarize([toll(14), toll(22)], max_words=20).conflicts
    assert texts_of(conflict) == ["14 people", "22 people"]
