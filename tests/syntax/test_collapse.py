from handmade import tree

from spacy_enhance.syntax.collapse import dependencies
from spacy_enhance.syntax.tree import spell


def edges(tokens):
    return [(d.head and d.head.text, d.relation, spell(d.words)) for d in dependencies(tree(tokens))]


def test_function_words_and_compounds_collapse_and_prepositions_become_relations():
    assert edges(
        "The/DT/det/2 grain/NN/compound/2 barge/NN/nsubjpass/5 was/VBD/auxpass/5 not/RB/neg/5 "
        "towed/VBN/ROOT/5 to/IN/prep/5 Olm/NNP/pobj/6 by/IN/agent/5 tugs/NNS/pobj/8 ././punct/5"
    ) == [
        (None, "root", "was not towed"),
        ("towed", "nsubjpass", "The grain barge"),
        ("towed", "prep_to", "to Olm"),
        ("towed", "agent", "by tugs"),
    ]


def test_each_conjunct_hangs_from_the_first_ones_head():
    assert edges("Sacks/NNS/ROOT/0 of/IN/prep/0 oats/NNS/pobj/1 and/CC/cc/2 rye/NN/conj/2")[1:] == [
        ("Sacks", "prep_of", "of oats"),
        ("Sacks", "prep_of", "of rye"),
    ]


def test_conjoined_verbs_share_their_subject():
    found = edges("Ana/NNP/nsubj/1 rowed/VBD/ROOT/1 and/CC/cc/1 won/VBD/conj/1")
    assert ("rowed", "nsubj", "Ana") in found
    assert ("won", "nsubj", "Ana") in found


def test_two_word_prepositions_are_one_relation():
    assert edges("Sailed/VBD/ROOT/0 out/IN/prep/0 of/IN/prep/1 port/NN/pobj/2")[1][1] == "prep_out_of"
    assert edges("Sank/VBD/ROOT/0 because/IN/prep/0 of/IN/pcomp/1 ice/NN/pobj/1")[1][1] == "prep_because_of"


def test_hyphenated_words_and_numbers_stay_whole(parse):
    found = dependencies(parse("A 12-year-old girl counted more than 20 barges."))
    assert {"12-year-old", "more than 20"} <= {spell(dependency.words) for dependency in found}
