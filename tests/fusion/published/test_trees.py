"""Merging, the constraints and linearization, on parses written by hand."""

import random
import re
from itertools import combinations

import networkx as nx
import pytest
from handmade import tree

from spacy_enhance.fusion.graph import ROOT
from spacy_enhance.fusion.published import constraints
from spacy_enhance.fusion.published.generation import best_tree, objective
from spacy_enhance.fusion.published.linearization import linearize
from spacy_enhance.fusion.published.merging import merge
from spacy_enhance.fusion.realize import realize
from spacy_enhance.lexicon.statistics import load_statistics
from spacy_enhance.syntax.tree import Tree
from spacy_enhance.text.sentence import SourceSentence

STATISTICS = load_statistics()
STORMS = "Storms/NNS/nsubj/1 sank/VBD/ROOT/1 barges/NNS/dobj/1 near/IN/prep/1 Olm/NNP/pobj/3"
WAVES = (
    "Waves/NNS/nsubj/1 sank/VBD/ROOT/1 barges/NNS/dobj/1 of/IN/prep/2 rye/NN/pobj/3 "
    "at/IN/prep/1 dawn/NN/pobj/5"
)


def graph_of(*sentences):
    return merge([tree(tokens, document) for document, tokens in enumerate(sentences)])


def say(graph, wanted, nodes=11):
    """The best sentence when only these words pay."""

    def weights(arc):
        return {arc.word.key: 1.0} if arc.word.text in wanted.split() else {}

    arcs = best_tree(graph, STATISTICS, weights, nodes, None)
    return "".join(piece.text for piece in realize(linearize(arcs, STATISTICS))) if arcs else None


def nodes_of(graph, *texts):
    return {edge.dependent for edge in graph.edges if edge.word.text in texts}


def test_lemmas_and_synonyms_merge_but_stop_words_do_not():
    graph = graph_of(
        "They/PRP/nsubj/1 bought/VBD/ROOT/1 cars/NNS/dobj/1",
        "They/PRP/nsubj/1 purchased/VBD/ROOT/1 car/NN/dobj/1",
    )
    assert [
        len(nodes_of(graph, *words)) for words in (["cars", "car"], ["bought", "purchased"], ["They"])
    ] == [1, 1, 2]


def test_a_negated_verb_does_not_merge_with_a_plain_one():
    graph = graph_of(STORMS, "Ice/NN/nsubj/2 never/RB/neg/2 sank/VBD/ROOT/2 barges/NNS/dobj/2")
    assert len(nodes_of(graph, "sank")) == 2


def test_merging_closes_no_cycle():
    graph = graph_of(
        "Ana/NNP/nsubj/1 saw/VBD/ROOT/1 crews/NNS/dobj/1 of/IN/prep/2 barges/NNS/pobj/3",
        "Bo/NNP/nsubj/1 hired/VBD/ROOT/1 barges/NNS/dobj/1 with/IN/prep/2 crews/NNS/pobj/3",
    )
    assert len(nodes_of(graph, "barges")) == 1
    assert nx.is_directed_acyclic_graph(nx.DiGraph((edge.head, edge.dependent) for edge in graph.edges))


@pytest.mark.parametrize("seed", range(8))
def test_the_program_finds_what_brute_force_finds(seed):
    graph, chance, nodes = graph_of(STORMS, WAVES), random.Random(seed), 3 + seed % 4
    values = {arc: chance.randint(1, 50) for arc in graph.edges}

    def weights(arc):
        return {arc.word.key: values[arc]}

    def is_sentence(arcs):
        shape = nx.MultiDiGraph([(arc.head, arc.dependent) for arc in arcs])
        relations = [arc.relation for arc in arcs]
        whole = all(relations.count(relation) == 1 for relation in ("root", "nsubj", "dobj"))
        keeps_of = "prep_of" in relations or not any(
            a.relation == "dobj" and a.word.tree.sentence.document for a in arcs
        )
        return whole and keeps_of and nx.is_arborescence(shape)

    trees = [
        arcs for size in range(1, nodes + 1) for arcs in combinations(graph.edges, size) if is_sentence(arcs)
    ]
    found = best_tree(graph, STATISTICS, weights, nodes, None)
    assert is_sentence(found) and len(found) <= nodes
    assert objective(found, weights) == max(objective(arcs, weights) for arcs in trees)


def test_a_tree_mixes_the_sentences_in_source_order():
    assert say(graph_of(STORMS, WAVES), "Storms rye dawn", 5) == "Storms sank barges of rye at dawn."


def test_a_transitive_verb_keeps_both_complements():
    assert say(graph_of(STORMS), "sank Olm", 3) == "Storms sank barges."
    assert say(graph_of(STORMS), "sank Olm", 2) is None


def test_a_copula_keeps_its_predicate():
    graph = graph_of("Rye/NN/nsubj/1 is/VBZ/ROOT/1 dear/JJ/acomp/1 in/IN/prep/1 Olm/NNP/pobj/3")
    assert say(graph, "Rye Olm", 2) == "Rye is dear."


def test_a_subordinator_stays_exactly_while_its_clause_is_subordinate():
    graph = graph_of("Ana/NNP/nsubj/1 knew/VBD/ROOT/1 that/IN/mark/4 barges/NNS/nsubj/4 sank/VBD/ccomp/1")
    assert say(graph, "knew sank") == "Ana knew that barges sank."
    assert say(graph, "sank", 2) == "Barges sank."


def test_a_condition_never_becomes_the_main_clause():
    graph = graph_of("Ana/NNP/nsubj/1 loses/VBZ/ROOT/1 if/IN/mark/4 barges/NNS/nsubj/4 sink/VBP/advcl/1")
    assert [edge.word.text for edge in graph.edges if edge.head == ROOT] == ["loses"]


def test_a_subject_agrees_with_the_wording_of_its_verb():
    graph = graph_of(
        "Ice/NN/nsubj/1 blocks/VBZ/ROOT/1 locks/NNS/dobj/1",
        "Logs/NNS/nsubj/1 block/VBP/ROOT/1 weirs/NNS/dobj/1",
    )
    assert say(graph, "Ice weirs", 3) == "Ice blocks weirs."
    assert say(graph, "Logs locks", 3) == "Logs block locks."


@pytest.mark.parametrize(
    ("other", "least", "expected"),
    [("hens", 0, "Ana sold dogs and hens."), ("hens", 1, "Ana sold dogs."), ("animals", 0, "Ana sold dogs.")],
)
def test_only_alike_things_of_which_neither_holds_the_other_are_coordinated(
    monkeypatch, other, least, expected
):
    monkeypatch.setattr(constraints, "COORDINATION_SIMILARITY", least)
    graph = graph_of(*(f"Ana/NNP/nsubj/1 sold/VBD/ROOT/1 {thing}/NNS/dobj/1" for thing in ("dogs", other)))
    assert say(graph, f"dogs {other}") == expected


def test_a_shortened_list_keeps_its_conjunction_and_says_its_preposition_once():
    graph = graph_of(
        "Ana/NNP/nsubj/1 paid/VBD/ROOT/1 for/IN/prep/1 oats/NNS/pobj/2 "
        ",/,/punct/3 rye/NN/conj/3 or/CC/cc/5 hay/NN/conj/5"
    )
    assert say(graph, "oats rye hay") == "Ana paid for oats, rye or hay."
    assert say(graph, "oats rye", 4) == "Ana paid for oats or rye."


@pytest.mark.parametrize(
    "text",
    [
        "Ana Voss, the mayor, opened a long, narrow bridge in Olm.",
        '"The bridge is safe," the mayor said.',
        "After the storm, crews repaired the bridge and reopened it.",
        "The council hired divers who inspected the piers and found cracks.",
        "The Olm Water Board (OWB) closed the lock.",
    ],
)
def test_a_whole_tree_is_its_source_sentence(parse, text):
    source = parse(text)
    assert say(merge([source]), " ".join(word.text for word in source.words), 30) == text


def test_a_comma_goes_with_the_phrase_that_it_closed():
    graph = graph_of(
        "Ana/NNP/nsubj/1 died/VBD/ROOT/1 Monday/NNP/npadvmod/1 ,/,/punct/2 midsummer/NN/appos/2 ,/,/punct/1 "
        "at/IN/prep/1 home/NN/pobj/6"
    )
    assert say(graph, "home", 3) == "Ana died at home."


def test_a_verb_parsed_with_two_subjects_is_not_said():
    assert say(graph_of("Ana/NNP/nsubj/3 and/CC/cc/3 Bo/NNP/nsubj/3 row/VBP/ROOT/3"), "Ana row") is None


def test_a_conjunction_without_its_conjunct_is_dropped():
    graph = graph_of("Ana/NNP/nsubj/1 rowed/VBD/ROOT/1 fast/RB/advmod/1 and/CC/cc/2 won/VBD/advcl/1")
    assert say(graph, "rowed", 3) == "Ana rowed fast."


def test_a_shortened_quotation_loses_its_marks(parse):
    graph = merge([parse('The mayor said "crews repaired the bridge in April."')])
    assert say(graph, "mayor said crews bridge", 5) == "The mayor said crews repaired the bridge."


@pytest.mark.parametrize(
    ("tokens", "expected"),
    [
        (
            "Olm/NNP/nsubj/1 banned/VBD/ROOT/1 sale/NN/dobj/1 and/CC/cc/2 hire/NN/conj/2 "
            "of/IN/prep/2 boats/NNS/pobj/5",
            "Olm banned sale and hire of boats.",
        ),
        (
            "Ana/NNP/nsubj/1 sold/VBD/ROOT/1 not/RB/preconj/4 only/RB/advmod/2 oats/NNS/dobj/1 "
            "but/CC/cc/4 rye/NN/conj/4",
            "Ana sold not only oats but rye.",
        ),
        (
            "Ana/NNP/nsubj/6 and/CC/cc/0 Bo/NNP/conj/0 ,/,/punct/0 twins/NNS/conj/0 "
            ",/,/punct/6 row/VBP/ROOT/6",
            "Ana and Bo, twins, row.",
        ),
    ],
)
def test_conjuncts_keep_their_own_words_in_place(tokens, expected):
    assert say(graph_of(tokens), "oats rye hire boats") == expected


def test_a_clause_that_no_projective_order_can_say_is_left_out():
    graph = graph_of(
        "Ana/NNP/nsubj/1 drew/VBD/ROOT/1 plans/NNS/dobj/1 which/WDT/nsubj/6 she/PRP/nsubj/5 "
        "said/VBD/relcl/2 work/VBP/ccomp/5"
    )
    assert say(graph, "plans said work") == "Ana drew plans."


def test_an_appositive_keeps_the_clause_that_gives_it_meaning():
    graph = graph_of(
        "Ana/NNP/nsubj/1 raised/VBD/ROOT/1 tolls/NNS/dobj/1 ,/,/punct/2 a/DT/det/5 move/NN/appos/2 "
        "that/WDT/nsubj/7 hurt/VBD/relcl/5"
    )
    assert say(graph, "move", 4) == "Ana raised tolls."
    assert say(graph, "move", 5) == "Ana raised tolls, a move that hurt."


def test_brackets_that_the_parser_parted_come_back_as_a_pair():
    text = "Ana joined the Water Board (WB) council."
    tags = zip(
        re.finditer(r"\w+|\S", text),
        ["NNP", "VBD", "DT", "NNP", "NNP", "-LRB-", "NNP", "-RRB-", "NN", "."],
        ["nsubj", "ROOT", "det", "compound", "nmod", "punct", "appos", "punct", "dobj", "punct"],
        [1, 1, 8, 4, 8, 4, 4, 8, 1, 1],
        strict=True,
    )
    source = Tree(SourceSentence(text, 0, 0, len(text)), [(*word.span(), *rest) for word, *rest in tags])
    assert say(merge([source]), "council") == text


def test_a_relative_clause_is_not_cut_down_to_its_verb():
    graph = graph_of(
        "Ana/NNP/nsubj/1 built/VBD/ROOT/1 parks/NNS/dobj/1 that/WDT/nsubj/4 open/VBP/relcl/2 "
        "Monday/NNP/npadvmod/4"
    )
    assert say(graph, "open", 4) == "Ana built parks."
    assert say(graph, "open", 5) == "Ana built parks that open Monday."
