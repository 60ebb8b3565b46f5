"""Sentence graph expansion (section 3.3): graft on subtrees of the other source sentences."""

import heapq
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable

from ...context import Context
from ...summary import Expansion
from ...syntax.tree import Tree, Word
from ...text.sentence import SourceSentence
from ..coreference.distributional import similarity, syntactic_context
from ..graph import SentenceGraph, citation
from .constraints import fits
from .merging import Arc, arc, arcs_by, signature
from .phrases import Phrase, phrases

# Of the sentences that hold a word, only so many are looked at; this keeps long input linear.
MOST_HOLDERS = 100


def find_donors(context: Context, core: Collection[SourceSentence], count: int) -> list[SourceSentence]:
    """The sentences that share most with the core, by IDF, leaving out its copies; the closest first."""
    shared: dict[SourceSentence, float] = defaultdict(float)
    for word in sorted({word for sentence in core for word in sentence.content}):
        weight = context.statistics.idf(word)
        for sentence in context.story.index.get(word, [])[:MOST_HOLDERS]:
            shared[sentence] += weight
    distinct = {sentence.content: sentence for sentence in reversed(shared)}
    for sentence in core:
        distinct.pop(sentence.content, None)
    return heapq.nlargest(count, reversed(distinct.values()), key=shared.__getitem__)


def expand(
    context: Context,
    graph: SentenceGraph,
    donors: Iterable[Tree],
    informativeness: Callable[[Word], float],
    threshold: float,
) -> None:
    """Offer each node what its word governs in the donors, and record what becomes of each candidate.

    Coreference filters first; of what is left, the most informative edge of each relation is kept.
    """
    offers: dict[Hashable, list[Phrase]] = defaultdict(list)
    for tree in donors:
        for phrase in phrases(tree):
            if phrase.children and (kind := signature(phrase.word)):
                offers[phrase.word.key, kind].append(phrase)
    out_of = arcs_by(graph, "head")
    for node, heads in arcs_by(graph, "dependent").items():
        mentions = list(dict.fromkeys(head.word for head in heads))
        governors = dict.fromkeys(g for word in mentions for g in offers.get((word.key, signature(word)), []))
        candidates = []
        for governor in governors:
            scores = {word: _coreference(context, word, governor.word) for word in mentions}
            anchor = max(scores, key=scores.__getitem__)
            candidates += [(child, anchor, scores[anchor]) for child in governor.children]
        candidates.sort(key=lambda each: (-informativeness(each[0].word), len(list(each[0].walk()))))
        grafted: set[str] = set()
        for phrase, anchor, score in candidates:
            fault = (
                "the contexts differ" if score < threshold else _fault(phrase, heads, out_of[node], grafted)
            )
            reason = fault or "the most informative phrase for its relation"
            cited = citation(anchor, anchor), citation(*phrase.ends)
            expansion = Expansion(graph.cluster, phrase.relation, *cited, score, not fault, reason)
            graph.expansions.append(expansion)
            if not fault:
                grafted.add(phrase.relation)
                _graft(graph, node, phrase, expansion)


def _coreference(context: Context, mention: Word, governor: Word) -> float:
    """The paper's score. Without arguments, only a name or "the outbreak" points to a known thing."""
    definite = mention.is_proper or any(det.lower in ("the", "this") for det in mention.dependents("det"))
    return similarity(context, mention, governor) if definite or syntactic_context(context, mention) else 0.0


def _fault(phrase: Phrase, heads: list[Arc], dependents: list[Arc], grafted: set[str]) -> str | None:
    if any(each.word.key == phrase.word.key for each in dependents):
        return "the graph already says it"
    if phrase.first or not any(fits(head.phrase, phrase) for head in heads):
        return "it does not fit the word's form"
    if phrase.relation in grafted:
        return "a more informative phrase fills its relation"
    return None


def _graft(graph: SentenceGraph, node: int, phrase: Phrase, expansion: Expansion) -> None:
    """Add a subtree on new nodes, so that it closes no cycle."""
    nodes = {phrase.head: node}
    for number, part in enumerate(phrase.walk(), graph.new_node()):
        nodes[part.word] = number
        graph.edges.append(arc(nodes[part.head], number, part, expansion))
