"""Tree generation (section 3.4): the best tree of a sentence graph, for any weights."""

from collections.abc import Callable, Hashable, Mapping

from ...lexicon.statistics import Statistics
from ..graph import ROOT, SentenceGraph
from ..program import Program
from ..realize import count_words
from .constraints import constrain
from .merging import Arc

# An edge's weight for each word that it says.
Weights = Callable[[Arc], Mapping[Hashable, float]]
# What an edge gains besides, so that a weightless "in 1998" is said where there is room.
TIE_BREAK = 1e-3


def best_tree(
    graph: SentenceGraph, statistics: Statistics, weights: Weights, nodes: int, max_words: int | None
) -> list[Arc]:
    """The edges that maximize equation 2 within so many content nodes and words; none if no tree fits."""
    program: Program[Arc] = Program()
    arcs = [edge for edge in graph.edges if isinstance(edge, Arc)]
    for place, arc in enumerate(arcs):
        # Between equal wordings the earlier sentence's wins, so that a tree stays in one where it can.
        program.add(arc, TIE_BREAK * (2 - place / len(arcs)), weights(arc))
    constrain(program, graph, statistics)
    program.limit({arc: arc.phrase.size for arc in arcs}, nodes)
    if max_words is not None:
        program.limit({arc: count_words(arc.tokens) for arc in arcs}, max_words)
    tree = program.solve()
    return tree if any(arc.head == ROOT for arc in tree) else []


def objective(tree: list[Arc], weights: Weights) -> float:
    """Equation 2: each word pays once, at the highest weight that an edge gives it."""
    paid: dict[Hashable, float] = {}
    for arc in tree:
        for word, weight in weights(arc).items():
            paid[word] = max(weight, paid.get(word, 0.0))
    return sum(paid.values())
