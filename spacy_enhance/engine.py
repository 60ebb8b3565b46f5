"""The steps of sentence enhancement in order, for any method."""

import warnings
from collections.abc import Collection
from functools import cached_property
from importlib import import_module
from typing import Protocol, cast

from .content.clusters import Cluster, rank_clusters
from .context import Context
from .fusion.graph import SentenceGraph
from .summary import Expansion, Sentence, Summary


class Method(Protocol):
    """Steps 2 to 5 of Cheung and Penn's algorithm, for one story."""

    def __init__(self, context: Context, clusters: list[Cluster]) -> None: ...

    def graphs(self) -> list[SentenceGraph]:
        """One graph for each cluster that is considered."""

    def expand(self, graphs: list[SentenceGraph]) -> None:
        """Record every candidate graft in its graph, and add the edges of those accepted."""

    def generate(self, graphs: list[SentenceGraph]) -> list[Sentence]:
        """Choose trees within the budget and write them out in order."""
