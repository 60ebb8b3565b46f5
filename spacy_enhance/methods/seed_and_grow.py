"""Sentence augmentation (Wan et al., section 4): grow a key sentence from auxiliary sentences.

The key's tree is expanded from the auxiliary sentences, the word-pair co-occurrence model weighs their
words, and the language model chooses among the best trees of several sizes (equation 5).
"""

import math
from collections.abc import Hashable
from functools import cached_property

from ..content.clusters import Cluster, rank_clusters
from ..content.seed_and_grow import rank_words
from ..content.signature import signature_terms
from ..context import Context
from ..fusion.graph import ROOT, SentenceGraph
from ..fusion.published.expansion import expand, find_donors
from ..fusion.published.generation import best_tree, objective
from ..fusion.published.merging import Arc, merge
from ..fusion.realize import realize
from ..summary import Piece, Sentence
from ..text import words
from ..text.sentence import SourceSentence
from .in_turn import InTurn, described, fits_in

# The paper's 2.75 were picked for what they add. The three closest to a key mostly just repeat it.
AUXILIARY_SENTENCES = 10
# The content nodes that each realization may add to the key's.
GROWTH = (2, 4, 7)

Ranking = list[tuple[str, float]]


def augment(context: Context, key: SourceSentence | None = None) -> tuple[Sentence, Ranking]:
    """Grow one sentence, within the word budget.

    Parameters
    ----------
    key
        The sentence to grow; by default `key_sentence`.

    Returns
    -------
    The sentence, which is empty if nothing fits, and the candidate words with their scores, best first.
    Each word is spelled as it first occurs, in lower case.
    """
    if not (key or context.story.sentences):
        return Sentence(), []
    method = SeedAndGrow(context, [Cluster((key or key_sentence(context),), 0.0)])
    graph = method.graph(0)
    method.expand([graph])
    texts = " ".join(each.text for each in (method.key(0), *method.auxiliary(0)))
    spellings = {words.key(word): word.lower() for word in reversed(words.WORD.findall(texts))}
    ranked = [(spellings[word], score) for word, score in method.ranking(0)]
    return method.sentence(graph, context.max_words) or Sentence(), ranked


def key_sentence(context: Context) -> SourceSentence:
    """The key of the top cluster, in a story that has a sentence."""
    return SeedAndGrow(context, rank_clusters(context)).key(0)


class SeedAndGrow(InTurn):
    """One grown key sentence for each cluster."""

    @cached_property
    def signature(self) -> dict[str, float]:
        return signature_terms(self.context)

    def key(self, cluster: int) -> SourceSentence:
        """The cluster's sentence that is richest in signature terms."""
        sentences = self.clusters[cluster].sentences
        return max(sentences, key=lambda each: math.fsum(self.signature.get(w, 0.0) for w in each.content))

    def auxiliary(self, cluster: int) -> list[SourceSentence]:
        sentences = find_donors(self.context, [self.key(cluster)], AUXILIARY_SENTENCES)
        return sorted(sentences, key=lambda sentence: (sentence.document, sentence.position))

    def ranking(self, cluster: int) -> Ranking:
        texts = [sentence.text for sentence in self.auxiliary(cluster)]
        return rank_words(self.key(cluster).text, texts, self.context.statistics)

    def graph(self, cluster: int) -> SentenceGraph:
        """The key's own tree: it is the core of the sentence, so no embedded clause may be the root."""
        graph = merge(self.context.parser.parse([self.key(cluster)]), cluster)
        graph.edges = [edge for edge in graph.edges if edge.head != ROOT or edge.word.head is edge.word]
        return graph

    def expand(self, graphs: list[SentenceGraph]) -> None:
        for graph in graphs:
            self.offer(graph)

    def offer(self, graph: SentenceGraph) -> None:
        """Offer the key what its words govern in its auxiliary sentences, the best-ranked first."""
        scores = dict(self.ranking(graph.cluster))
        donors = self.context.parser.parse(self.auxiliary(graph.cluster))
        expand(self.context, graph, donors, lambda word: scores.get(word.key, 0.0), self.threshold)

    def sentence(self, graph: SentenceGraph, max_words: int | None) -> Sentence | None:
        scores = dict(self.ranking(graph.cluster))

        def content(arc: Arc) -> dict[Hashable, float]:
            return {word.key: scores[word.key] for word in arc.words if word.key in scores}

        def weights(arc: Arc) -> dict[Hashable, float]:
            # The key is cut only where the budget leaves no choice.
            return content(arc) | ({} if arc.graft else {arc: 1.0})

        seed = [edge for edge in graph.edges if isinstance(edge, Arc) and not edge.graft]
        size = sum(arc.phrase.size for arc in seed)
        whole = self.whole(graph.cluster)
        realizations = {}
        for growth in GROWTH if len(seed) < len(graph.edges) or not fits_in(whole, max_words) else ():
            tree = best_tree(graph, self.context.statistics, weights, size + growth, max_words)
            worthwhile = set(tree) > set(seed) or not fits_in(whole, max_words)
            if tree and worthwhile and fits_in(pieces := self.write(tree), max_words):
                realizations[pieces] = tree
        if not realizations and fits_in(whole, max_words):
            realizations[whole] = seed
        if not realizations:
            return None
        chances = {p: self.chance(p, objective(tree, content)) for p, tree in realizations.items()}
        best = max(chances, key=chances.__getitem__)
        return described(best, chances[best], graph, realizations[best])

    def whole(self, cluster: int) -> tuple[Piece, ...]:
        """The key as it stands, less the marks of a quotation that runs on beyond it."""
        (tree,) = self.context.parser.parse([self.key(cluster)])
        return realize([word for word in tree.words if not (tree.sentence.quoted and word.text in '"“”')])

    def chance(self, pieces: tuple[Piece, ...], content: float) -> float:
        """The logarithm of equation 5. The language model's factor is per word, or nothing would grow."""
        text = "".join(piece.text for piece in pieces)
        fluency = self.context.statistics.log_likelihood(text) / len(text.split())
        return math.log(max(content, 1e-9)) + fluency
