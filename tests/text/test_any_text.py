"""Properties that hold for any string at all."""

import re
import unicodedata

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from spacy_enhance import summarize
from spacy_enhance.text.segment import segment

FRAGMENTS = [
    *["The ferry sank", "Ames said", "Col.", "U.S.", "boats", "low", "is", "the", "OLM (AP) -- ", "Photo: "],
    *[
        "12",
        "3.5",
        "4,000",
        "-5",
        "$",
        "%",
        "²",
        "½",
        "é",
        "e\u0301",
        "ﬁ",
        "İ",
        "ß",
        "Â£",
        "中",
        "😀",
        "\ud800",
    ],
    *[
        " ",
        " ",
        " ",
        ". ",
        ".",
        ",",
        ":",
        ";",
        "?",
        "\n",
        "\n\n",
        "\r\n",
        "\t",
        "-\n",
        "-",
        "\xad",
        "\u200b",
        "\x00",
    ],
    *[
        "``",
        "''",
        '"',
        "“",
        "”",
        "`",
        " _ ",
        "_",
        "*",
        "**",
        "* ",
        "1. ",
        "> ",
        "# ",
        "(",
        ")",
        "[",
        "]",
        "\\",
    ],
    *["[1]", "](x)", "<b>", "<br>", "&amp;", "&#39;", "&nbsp;", "&eacute;", "\xa0", "\ufeff", "\x1b[0m"],
]
ANY_TEXT = st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=4), max_size=40).map("".join)
SEEDED = settings(derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))


def substance(text):
    """What a citation may not change: letters, figures with their signs, and units."""
    text = unicodedata.normalize("NFKC", text).casefold()
    return "".join(filter(str.isalpha, text)), re.findall(
        r"(?<![\w-])-\d[\d.,:]*\d|\d+(?:[.,:]\d+)*|[%$£€]", text
    )


@settings(SEEDED, max_examples=200)
@given(ANY_TEXT)
def test_every_stretch_matches_its_source(text):
    read = 0
    for sentence in segment(text):
        assert read <= sentence.start < sentence.end <= len(text)
        read = sentence.end
        assert sentence.text == " ".join(sentence.text.split())
        assert not {"Cc", "Cs"} & set(map(unicodedata.category, sentence.text))
        tokens = [token.span() for token in re.finditer(r"\w+|\S", sentence.text)][:12]
        spans = [(start, end) for start, _ in tokens for _, end in tokens if start < end]
        for start, end in [*spans, (0, len(sentence.text))]:
            stretches = list(sentence.cite(start, end))
            assert "".join(stretch for stretch, *_ in stretches) == sentence.text[start:end]
            for stretch, first, last in stretches:
                assert sentence.start <= first <= last <= sentence.end
                assert substance(stretch) == substance(text[first:last])


@pytest.mark.filterwarnings("ignore::UserWarning")
@settings(SEEDED, max_examples=40)
@given(st.lists(ANY_TEXT, max_size=3), st.integers(1, 30))
def test_summaries_keep_their_budget_and_cite_truly(texts, budget):
    summary = summarize(texts, max_words=budget)
    assert len(summary.text.split()) <= budget
    for sentence in summary.sentences:
        assert "".join(piece.text for piece in sentence.pieces) == sentence.text
        for piece in sentence.pieces:
            if piece.document is not None:
                assert substance(piece.text) == substance(texts[piece.document][piece.start : piece.end])
