import json

import pytest
from handbuilt import everywhere, fire
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from spacy_enhance import Summary
from spacy_enhance.render import render
from spacy_enhance.render.markdown import escape
from spacy_enhance.render.terminal import one_line

FORMATS = ("text", "markdown", "json", "html")


def test_text_numbers_the_cited_sources_and_marks_updates():
    assert render(fire()).splitlines() == [
        "A fire in Olm destroyed a warehouse. [1][2]",
        "Nine workers were hurt. [2]",
        "",
        'Updated: "Six workers" [1], then "Nine workers" [2] (latest)',
        'Disputed: "$2 million" [1] against "$3 million" [4]',
        "",
        "[1] a.txt",
        "[2] b.txt (2031-05-04)",
        "[4] Document 4",
    ]


def test_markdown_has_a_footnote_for_each_reference():
    sentences, conflicts, notes = render(fire(), "markdown").split("\n\n")
    assert sentences.startswith("A fire in Olm destroyed a warehouse.[^1][^2]\n")
    assert conflicts.endswith(r'- **Disputed:** "\$2 million" [^1] against "\$3 million" [^4]')
    assert notes.splitlines() == ["[^1]: a.txt", "[^2]: b.txt (2031-05-04)", "[^4]: Document 4"]


def test_json_holds_the_whole_summary():
    summary = fire()
    assert Summary.from_dict(json.loads(render(summary, "json")), summary.sources) == summary


@pytest.mark.parametrize("format", FORMATS)
def test_no_format_passes_on_control_codes_or_surrogates(format):
    output = render(everywhere("a\x1b[2Jb\x07\x9b\x00\x7f\udc80"), format)
    assert not set(output) & set("\x1b\x07\x9b\x00\x7f\udc80")
    assert "[2Jb" in output


def test_a_name_cannot_forge_a_line_or_reverse_one():
    assert render(everywhere("a\r\n[2] b\u202e")).splitlines()[-1] == r"[1] a [2] b\u202e"


MARKUP = [*"*_`[]()<>!#&;|~\\-+=.:1 \n", "a", "http://", "---", "    ", "&amp;", "<b>", "[^1]"]


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(MARKUP), min_size=1).map("".join).filter(str.strip))
def test_markup_stays_text_in_markdown(text):
    opening, inline, _ = MarkdownIt("commonmark").enable(["strikethrough", "table"]).parse(escape(text))
    assert opening.type == "paragraph_open"
    assert [(token.type, token.content) for token in inline.children] == [("text", one_line(text))]


def test_an_empty_summary_renders():
    assert render(Summary()) == render(Summary(), "markdown") == ""
    assert "The summary is empty" in render(Summary(), "html")


def test_an_unknown_format_is_named():
    with pytest.raises(ValueError, match="'pdf'"):
        render(Summary(), "pdf")
