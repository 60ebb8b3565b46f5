"""The three systems of Cheung and Penn's Table 1, and the choice among the papers' methods."""

from collections.abc import Hashable, Sequence
from functools import cache

from ..content.clusters import Cluster
from ..content.informativeness import informativeness
from ..context import Context
from ..fusion.graph import SentenceGraph
from ..fusion.published.expansion import expand, find_donors
from ..fusion.published.generation import best_tree, objective
from ..fusion.published.merging import Arc, merge
from ..summary import Sentence
from .in_turn import InTurn, described, fits_in
from .seed_and_grow import SeedAndGrow

CONTENT_NODES = 11
MOST_CORE_SENTENCES = 6
# Parsing is the cost, so the top cluster, which is the paper's experiment, gets the most donors.
TOP_DONORS, OTHER_DONORS = 80, 12


class FilippovaStrube(InTurn):
    """Sentence fusion: the best tree of the core sentences' graph."""

    def __init__(self, context: Context, clusters: Sequence[Cluster]) -> None:
        super().__init__(context, clusters)
        self.informativeness = cache(informativeness(context))

    def graph(self, cluster: int) -> SentenceGraph:
        distinct = {sentence.content: sentence for sentence in self.clusters[cluster].sentences}
        return merge(self.context.parser.parse(list(distinct.values())[:MOST_CORE_SENTENCES]), cluster)

    def expand(self, graphs: list[SentenceGraph]) -> None:
        """Fusion takes nothing from outside the core."""

    def sentence(self, graph: SentenceGraph, max_words: int | None) -> Sentence | None:
        # Edges do not count the "and" between them, so a tree can come out a word or two too long.
        for spare in range(3):
            room = max_words and max_words - spare
            tree = best_tree(graph, self.context.statistics, self.weights, CONTENT_NODES, room)
            if not tree:
                break
            if fits_in(pieces := self.write(tree), max_words):
                return described(pieces, objective(tree, self.weights), graph, tree)
        return None

    def weights(self, arc: Arc) -> dict[Hashable, float]:
        """Equation 2's P(r|h) · I(w). The root is sure to have a dependent."""
        head = arc.phrase.head
        probability = self.context.statistics.relation_probability(head.key, arc.relation) if head else 1.0
        return {arc.word.key: probability * self.informativeness(arc.word)}


class CheungPenn(FilippovaStrube):
    """Sentence enhancement: fusion, after expansion under event coreference."""

    def expand(self, graphs: list[SentenceGraph]) -> None:
        for place, graph in enumerate(graphs):
            core = self.clusters[graph.cluster].sentences
            donors = find_donors(self.context, core, OTHER_DONORS if place else TOP_DONORS)
            expand(
                self.context, graph, self.context.parser.parse(donors), self.informativeness, self.threshold
            )


class BlindExpansion(CheungPenn):
    """Sentence enhancement without event coreference."""

    def __init__(self, context: Context, clusters: Sequence[Cluster]) -> None:
        super().__init__(context, clusters)
        self.threshold = 0.0


SYSTEMS: dict[str, type[InTurn]] = {
    "filippova_strube": FilippovaStrube,
    "expansion": BlindExpansion,
    "cheung_penn": CheungPenn,
    "seed_and_grow": SeedAndGrow,
}


def published(context: Context, clusters: Sequence[Cluster]) -> InTurn:
    """The published system that the settings name."""
    return SYSTEMS[context.settings.method](context, clusters)
