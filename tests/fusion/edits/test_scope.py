import re

import pytest
from handmade import tree

from spacy_enhance.fusion.edits.connectives import connectives
from spacy_enhance.fusion.edits.roles import is_near_day, role
from spacy_enhance.fusion.edits.scope import (
    is_balanced,
    is_trusted,
    is_whole,
    main_clauses,
    quoted_words,
    takes_scope,
)


@pytest.fixture
def marked(parse):
    """A sentence's tree, and the indexes of its words in brackets."""

    def read(text):
        parsed, inside = parse(re.sub(r"[][]", "", text)), set()
        for n, match in enumerate(re.finditer(r"\[.*?]", text)):
            inside.update(range(match.start() - 2 * n, match.end() - 2 * n - 2))
        return parsed, {word.i for word in parsed.words if word.start in inside}

    return read


@pytest.mark.parametrize(
    "text",
    [
        "[But] the ferry sank.",
        "[But in fact,] the ferry sank.",
        "[On the other hand,] the ferry was old.",
        "The ferry[, however,] sank.",
        "The ferry sank[, however].",
        "The gale [also] sank a ferry.",
        "The ministers met [here] on Friday.",
        "However hard the crew pumped, the ferry sank.",
        "In addition to the ferry, two barges sank.",
        "Still water hides the wreck.",
        "The gale felled a tree and also sank a ferry.",
        '"The gale also sank a ferry," she said.',
        "The ministers came here on Friday.",
    ],
)
def test_only_what_ties_a_sentence_to_its_report_is_dropped(marked, text):
    parsed, expected = marked(text)
    assert connectives(parsed) == expected


@pytest.mark.parametrize(
    "text",
    [
        "The gale [felled] a tree and [closed] the road.",
        "Police [said] the ferry [sank].",
        "Police [denied] that the ferry sank.",
        "Police did not [say] that the ferry sank.",
        "The ferry that hit the quay [sank] after the crew left.",
    ],
)
def test_main_clauses_are_those_asserted_or_neutrally_reported(marked, text):
    parsed, expected = marked(text)
    assert {verb.i for verb in main_clauses(parsed)} == expected


@pytest.mark.parametrize(
    "text",
    [
        'She called it "[a disgrace"] on Monday.',
        "She called it “[a disgrace”] on Monday.",
        "She called it '[a disgrace'] on Monday.",
        'She said: "[It is over.]',
        "The pilots' union didn't mind Rask's plan.",
    ],
)
def test_quoted_words_run_to_the_closing_mark(marked, text):
    parsed, expected = marked(text)
    assert quoted_words(parsed) == expected


@pytest.mark.parametrize(
    "text",
    [
        "[Only] the [largest] boats paid [no] toll.",
        "At least 12 boats sank and more than 40 leaked.",
        "The [last] ferry sailed last week.",
        "The latest gale was worse [than] the [first].",
    ],
)
def test_a_bound_on_a_figure_takes_no_scope(marked, text):
    parsed, expected = marked(text)
    assert {word.i for word in parsed.words if takes_scope(word)} == expected


@pytest.mark.parametrize(
    ("tokens", "trusted"),
    [
        ("Dogs/NNS/nsubj/1 bark/VBP/ROOT/1 ././punct/1", True),
        ("Wet/JJ/amod/1 dogs/NNS/ROOT/1 ././punct/1", False),
        ("Who/WP/nsubj/1 knew/VBD/ROOT/1 ?/./punct/1", False),
        ("Dogs/NNS/nsubj/1 bark/VBP/ROOT/1 cats/NNS/dep/1", False),
        ("Dogs/NNS/nsubj/1 bark/VBP/ROOT/1 cats/NNS/nsubj/3 mew/VBP/ROOT/3", False),
        ("Dogs/NNS/nsubj/3 ,/,/punct/3 cats/NNS/nsubj/3 bark/VBP/ROOT/3", False),
    ],
)
def test_a_doubtful_parse_is_not_trusted(tokens, trusted):
    assert is_trusted(tree(tokens)) is trusted


@pytest.mark.parametrize(
    ("text", "whole"), [('a "b" (c)', True), ("a (b", False), ('a" b', False), ("“a", False)]
)
def test_half_a_bracket_or_quotation_is_unbalanced(parse, text, whole):
    assert is_balanced(parse(text).words) is whole


def test_a_phrase_that_another_word_interrupts_is_not_whole():
    words = tree("Meet/VB/ROOT/0 pilots/NNS/dobj/0 today/NN/npadvmod/0 who/WP/nsubj/4 sing/VBP/relcl/1").words
    assert is_whole(words[4])
    assert not is_whole(words[1])


@pytest.mark.parametrize(
    ("ending", "expected"),
    [
        ("[on] Tuesday", "time"),
        ("last [week]", "time"),
        ("[in] 1987", "time"),
        ("[in] three hours", None),
        ("[in] Brennock", "place"),
        ("[near] the Olm bridge", "place"),
        ("[in] anger", None),
        ("[at] a meeting", "occasion"),
        ("[during] a storm", "occasion"),
        ("because a barge [sank]", "cause"),
        ("[after] an inquiry", "cause"),
        ("[by] a narrow margin", "manner"),
        ("[with] a chain", None),
        (", [stranding] the fleet", "result"),
    ],
)
def test_an_adjuncts_role_is_read_from_its_own_words(marked, ending, expected):
    parsed, (head,) = marked(f"The council closed the harbour {ending}.".replace(" ,", ","))
    assert role(parsed.words[head]) == expected


@pytest.mark.parametrize(
    ("date", "near"),
    [
        ("on Tuesday", True),
        ("last night", True),
        ("in 1987", False),
        ("in March", False),
        ("years ago", False),
    ],
)
def test_a_distant_date_is_told_from_a_near_one(parse, date, near):
    assert is_near_day(parse(f"The ferry sank {date}.").words) is near
