import random
import re

import pytest

from spacy_enhance.fusion.realize import count_words, realize


def written(tokens):
    return "".join(piece.text for piece in realize(tokens))


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        ("[But] the ferry sank.", "The ferry sank."),
        ("[On Friday,] iPods were banned.", "iPods were banned."),
        ('[But] "nobody came," she said.', '"Nobody came," she said.'),
        ("[On Friday], the ferry sank.", "The ferry sank."),
        ("The ferry sank, [killing two].", "The ferry sank."),
        ("The ferry, [a barge], however, sank.", "The ferry, however, sank."),
        ("The ferry sank, [killing two]; the crew swam.", "The ferry sank; the crew swam."),
        ("The ferry (a barge, [mostly]) sank.", "The ferry (a barge) sank."),
        ("The ferry sank [on Friday.]", "The ferry sank."),
        ("She joined Corvo Inc. [on Friday].", "She joined Corvo Inc."),
        ("She bought a [very] old ferry.", "She bought an old ferry."),
        ("She bought an [old] ferry.", "She bought a ferry."),
        ("A [very] old ferry sank.", "An old ferry sank."),
        ("She waited a [full] hour.", "She waited an hour."),
        ("She joined an [old] union.", "She joined a union."),
        ("She made a [most] unusual offer.", "She made an unusual offer."),
        ("She met an [old] European envoy.", "She met a European envoy."),
        ("She met a [former] HPU official.", "She met an HPU official."),
        ("She met an [old] U.N. official.", "She met a U.N. official."),
        ("She built a [new] 80-metre quay.", "She built an 80-metre quay."),
    ],
)
def test_what_a_cut_leaves_is_put_right(parse, marked, expected):
    start, end = marked.index("["), marked.index("]") - 1
    words = parse(re.sub(r"[][]", "", marked)).words
    assert written([word for word in words if not start <= word.start < end]) == expected


@pytest.mark.parametrize(
    ("second", "opening"),
    [
        ("The crew swam.", "the"),
        ("Divers searched the wreck.", "divers"),
        ("Ilse Rask swam.", "Ilse"),
        ("I swam.", "I"),
        ("French divers came.", "French"),
        ("NATO sent divers.", "NATO"),
        ("Zorvath swam.", "Zorvath"),
    ],
)
def test_a_capital_stays_inside_a_sentence_only_if_it_is_the_words_own(parse, second, opening):
    text = written([*parse("The ferry sank.").words[:-1], ";", *parse(second).words])
    assert text.startswith(f"The ferry sank; {opening} ")


def test_glue_cites_nothing_and_words_cite_their_own_source(parse):
    host, donor = parse("Rask sold the ferry.", 0).words, parse("She owns a mill.", 1).words
    pieces = realize([host[0], ",", "who", *donor[1:4], ",", *host[1:]])
    assert [(piece.text, piece.document, piece.start) for piece in pieces] == [
        ("Rask", 0, 0),
        (", who ", None, None),
        ("owns a mill", 1, 4),
        (", ", None, None),
        ("sold the ferry.", 0, 5),
    ]


def test_whatever_is_cut_the_words_match_their_source_and_are_never_undercounted(parse):
    text = "On Friday, Rask's well-known firm (Corvo Inc.) didn't pay an \"unfair\" $4 fee -- or 5% of it."
    words, pick = parse(text).words, random.Random(0)
    assert written(words) == text
    for _ in range(100):
        first, last = sorted(pick.sample([word.i for word in words if word.spaced], 2))
        kept = words[:first] + words[last:]
        pieces = realize(kept)
        assert all(p.document is None or p.text.lower() == text[p.start : p.end].lower() for p in pieces)
        assert len(written(kept).split()) <= count_words(kept), written(kept)
