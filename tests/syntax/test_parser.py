import pytest
from handmade import tree

from spacy_enhance.settings import Settings
from spacy_enhance.syntax.models import load_parser
from spacy_enhance.syntax.parser import Parser, rows
from spacy_enhance.syntax.repair import reroot
from spacy_enhance.syntax.tree import Tree
from spacy_enhance.text.sentence import SourceSentence


def test_each_sentence_is_parsed_once_and_trees_come_in_the_order_asked():
    one, two = (SourceSentence(text, 0, 0, len(text)) for text in ("The ferry sank.", "The crew swam."))
    parser = Parser(load_parser(Settings.parser))
    trees = parser.parse([one, two, one])
    assert [each.root.text for each in trees] == ["sank", "swam", "sank"]
    assert parser.parse(iter([two, one])) == [trees[1], trees[0]]


def test_a_known_parse_needs_no_model():
    known = tree("Dogs/NNS/nsubj/1 bark/VBP/ROOT/1")
    (found,) = Parser(None, lambda sentence: known.rows).parse([known.sentence])
    assert found.rows == known.rows


def test_a_sentence_is_never_split_again(parse):
    assert len(parse("The ferry sank. The crew swam ashore.").roots) == 1


def test_rows_count_from_their_own_sentence():
    doc = load_parser(Settings.parser)("The ferry sank. The crew swam.")
    assert [(start, end, head) for start, end, _, _, head in rows(doc[4:])] == [
        (0, 3, 1),
        (4, 8, 2),
        (9, 13, 2),
        (13, 14, 2),
    ]


def misparsed(article="The", verb="sold", preposition="for/IN/prep", end="."):
    return tree(
        f"{article}/DT/det/1 painting/NN/ROOT/1 {verb}/VBN/acl/1 {preposition}/2 millions/NNS/pobj/3 "
        f"{end}/./punct/1"
    )


def test_a_verb_taken_for_a_participle_becomes_the_root():
    wrong = misparsed()
    root = Tree(wrong.sentence, reroot(wrong.rows, wrong.sentence.text)).root
    assert (root.text, root.tag) == ("sold", "VBD")
    assert [(word.text, word.dep) for word in root.children] == [
        ("painting", "nsubj"),
        ("for", "prep"),
        (".", "punct"),
    ]


@pytest.mark.parametrize(
    "change", [{"article": "A"}, {"verb": "taken"}, {"preposition": "by/IN/agent"}, {"end": "?"}], ids=str
)
def test_what_may_be_a_caption_is_left_alone(change):
    caption = misparsed(**change)
    assert reroot(caption.rows, caption.sentence.text) == caption.rows
