import pytest
from spacy.tokens import Doc

from spacy_enhance import join
from spacy_enhance.pipeline.parses import AppParse
from spacy_enhance.settings import Settings
from spacy_enhance.syntax.models import load_parser

SENTENCE = "Boats sank in Port Olm."
TOKENS = "Boats/NNS/nsubj/1 sank/VBD/ROOT/1 in/IN/prep/1 Port/NNP/compound/4 Olm/NNP/pobj/2 ././punct/1"


@pytest.fixture
def handmade(build):
    def make(tokens):
        words, tags, deps, heads = zip(*(token.split("/") for token in tokens.split(" ")), strict=True)
        spaces = [after != "." for after in words[1:]] + [False]
        return Doc(
            build().vocab, words, spaces, tags=list(tags), deps=list(deps), heads=list(map(int, heads))
        )

    return make


def reused(doc):
    return AppParse(doc, load_parser(Settings.parser)).rows(0, len(SENTENCE), SENTENCE)


@pytest.mark.parametrize("after", ["", " \n/_SP/dep/5", " Help/VB/ROOT/6"])
def test_a_self_contained_tree_is_reused(handmade, after):
    assert reused(handmade(TOKENS + after))[4] == (19, 22, "NNP", "pobj", 2)


@pytest.mark.parametrize(
    "tokens",
    [
        pytest.param(TOKENS + " Help/VB/conj/1", id="a word from outside"),
        pytest.param(TOKENS.replace("ROOT/1", "ccomp/6") + " Help/VB/ROOT/6", id="a head outside"),
        pytest.param(TOKENS.replace("prep/1", "ROOT/2").replace("punct/1", "punct/2"), id="two roots"),
        pytest.param(TOKENS.replace("prep/1", "case/4").replace("pobj/2", "nmod/1"), id="other relations"),
        pytest.param(TOKENS.replace("VBD", "VERB"), id="other tags"),
        pytest.param(TOKENS.replace("Boats", "Bo\xadts"), id="unclean"),
    ],
)
def test_any_other_is_not(handmade, tokens):
    assert not reused(handmade(tokens))


def test_merged_tokens_are_not_reused(handmade):
    doc = handmade(TOKENS)
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[3:5])
    assert not reused(doc)


def test_only_unclean_sentences_are_parsed_again(app, reports, parsed):
    wrapped = "The fire destroyed the fish market and the\nharbour office of Brennock."
    assert app(join(app, [*reports, wrapped]))._.summary.sentences
    assert wrapped.replace("\n", " ") in parsed
    assert len(parsed) <= 3
