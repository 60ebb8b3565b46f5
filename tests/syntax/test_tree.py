import pytest
from handmade import tree

from spacy_enhance.syntax.tree import spell

WRECK = (
    "Rask/NNP/poss/3 's/POS/case/0 old/JJ/amod/3 ferry/NN/nsubj/4 sank/VBD/ROOT/4 "
    "off/IN/prep/4 Olm/NNP/pobj/5 ././punct/4"
)


def test_a_word_knows_its_family():
    rask, _, old, ferry, sank, off, *_ = tree(WRECK).words
    assert sank.tree.root is sank is sank.head
    assert sank.child("dobj", "prep") is off and sank.child("dobj") is None
    assert ferry.dependents("amod", "poss") == [rask, old]
    assert list(rask.ancestors()) == [ferry, sank]
    assert [spell(word.subtree) for word in (ferry, off, old)] == ["Rask's old ferry", "off Olm", "old"]


def test_there_is_no_word_beyond_either_end():
    assert [tree(WRECK).at(i) for i in (-1, 0, 7, 8)] == ["", "rask", ".", ""]


def test_a_subtree_spans_the_words_that_interrupt_it():
    words = tree("A/DT/det/1 man/NN/nsubj/2 came/VBD/ROOT/2 who/WP/nsubj/4 sang/VBD/relcl/1").words
    assert spell(words[1].subtree) == spell(words[2].subtree) == "A man came who sang"


def test_the_root_of_several_is_the_largest():
    parsed = tree("Look/VB/ROOT/0 the/DT/det/2 ferry/NN/nsubj/3 sank/VBD/ROOT/3")
    assert ([root.text for root in parsed.roots], parsed.root.text) == (["Look", "sank"], "sank")


@pytest.mark.parametrize(("text", "punctuation"), [(",", True), ("--", True), ("$", False), ("%", False)])
def test_a_sign_that_means_something_is_no_punctuation(text, punctuation):
    assert tree(f"{text}/SYM/ROOT/0").root.is_punct is punctuation
