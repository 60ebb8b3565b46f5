"""Sentence graph creation (section 3.2): merge the words that core sentences share."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

import networkx as nx

from ...lexicon import wordnet
from ...summary import Expansion
from ...syntax.tree import Tree, Word
from ..graph import ROOT, Edge, SentenceGraph
from .phrases import Phrase, main_clause, phrases
from .wordlists import NEVER_MERGED


@dataclass(eq=False)
class Arc(Edge):
    """An edge that knows where it stood in its source."""

    phrase: Phrase = field(kw_only=True)


def arc(head: int, dependent: int, phrase: Phrase, graft: Expansion | None = None) -> Arc:
    return Arc(head, dependent, phrase.relation, phrase.word, list(phrase.words), graft, phrase=phrase)


def arcs_by(graph: SentenceGraph, end: str) -> defaultdict[int, list[Arc]]:
    """The graph's edges by the node at one end, "head" or "dependent"."""
    arcs = defaultdict(list)
    for edge in graph.edges:
        if isinstance(edge, Arc):
            arcs[getattr(edge, end)].append(edge)
    return arcs


def merge(trees: Sequence[Tree], cluster: int = 0) -> SentenceGraph:
    """The graph of these sentences, with an edge from the root to every clause that can stand alone.

    A word whose merging would close a cycle gets a node of its own, so every sentence stays sayable.
    """
    graph, shape = SentenceGraph(cluster), nx.DiGraph()
    mentions: dict[int, list[Word]] = {}
    shape.add_node(ROOT)
    for tree in trees:
        nodes: dict[Word | None, int] = {None: ROOT}
        for phrase in phrases(tree):
            head = nodes[phrase.head]
            acyclic = (n for n in _matches(phrase.word, mentions) if not nx.has_path(shape, n, head))
            node = nodes[phrase.word] = next(acyclic, len(shape))
            mentions.setdefault(node, []).append(phrase.word)
            shape.add_edge(head, node)
            if phrase.head:
                graph.edges.append(arc(head, node, phrase))
            if clause := main_clause(phrase):
                graph.edges.append(arc(ROOT, node, clause))
    return graph


def signature(word: Word) -> tuple[object, ...] | None:
    """What words must share, besides their meaning, to be one node; None for a word that never merges.

    That is the part of speech, and the particle and negation that were collapsed into the word.
    """
    if word.key in NEVER_MERGED or not (word.is_noun or word.is_verb):
        return None
    particle = word.child("prt")
    return word.is_verb, word.is_proper, particle and particle.lower, bool(word.child("neg"))


def _matches(word: Word, mentions: dict[int, list[Word]]) -> list[int]:
    """The nodes from other sentences that have this word's lemma, else a synonym of it."""
    if not (kind := signature(word)):
        return []
    others = {n: words[0] for n, words in mentions.items() if words[-1].tree is not word.tree}
    others = {node: other for node, other in others.items() if signature(other) == kind}
    same = [node for node, other in others.items() if other.key == word.key]
    if same or word.is_proper:
        return same
    pos = "v" if word.is_verb else "n"
    return [node for node, other in others.items() if wordnet.synonyms(other.lower, word.lower, pos)]
