"""The steps of sentence enhancement in order, for any method."""

import warnings
from collections.abc import Callable
from functools import cached_property
from typing import Protocol

from .content.clusters import Cluster, rank_clusters
from .context import Context
from .fusion.graph import SentenceGraph
from .summary import Expansion, Sentence, Summary


class Method(Protocol):
    """Steps 2 to 5 of Cheung and Penn's algorithm, for one story and its ranked clusters."""

    def graphs(self) -> list[SentenceGraph]:
        """One graph for each cluster that is considered."""

    def expand(self, graphs: list[SentenceGraph]) -> None:
        """Record every candidate graft in its graph, and add the edges of those accepted."""

    def generate(self, graphs: list[SentenceGraph]) -> list[Sentence]:
        """Choose trees within the budget and write them out in order."""


class Enhancement:
    """One story on its way to a summary. Each step runs when its result is first asked for.

    Parameters
    ----------
    clusters
        Ranked clusters to use in place of step 1.
    allowed
        Says whether an accepted expansion may still be used, so that a caller can veto some.
    """

    def __init__(
        self,
        context: Context,
        clusters: list[Cluster] | None = None,
        allowed: Callable[[Expansion], bool] | None = None,
    ) -> None:
        self.context = context
        self.clusters = rank_clusters(context) if clusters is None else clusters
        self.allowed = allowed

    @cached_property
    def method(self) -> Method:
        if self.context.settings.method == "enhance":
            from .methods.enhance import Enhance

            return Enhance(self.context, self.clusters)
        from .methods.papers import published  # its matching and graph libraries are slow to import

        return published(self.context, self.clusters)

    @cached_property
    def graphs(self) -> list[SentenceGraph]:
        """The sentence graphs, which `expanded` grows in place."""
        return self.method.graphs()

    @cached_property
    def expanded(self) -> list[SentenceGraph]:
        self.method.expand(self.graphs)
        if self.allowed:
            for graph in self.graphs:
                graph.edges = [edge for edge in graph.edges if not edge.graft or self.allowed(edge.graft)]
        return self.graphs

    @cached_property
    def summary(self) -> Summary:
        from .discourse.conflicts import find_conflicts

        story = self.context.story
        sentences = self.method.generate(self.expanded) if story.sentences else []
        if not sentences and any(source.text.strip() for source in story.sources):
            cause = "no true sentence fits the budget" if story.sentences else "the text holds no sentence"
            warnings.warn(f"the summary is empty: {cause}", stacklevel=4)  # past functools and `summarize`
        return Summary(tuple(sentences), find_conflicts(self.context, sentences), story.sources)
