"""Pyramid BE and its oracle (Cheung and Penn, section 4): content as dependency triples."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from ..fusion.graph import SentenceGraph
from ..syntax.collapse import Dependency, dependencies
from ..syntax.parser import Parser
from ..syntax.tree import Tree
from ..text.segment import segment

# The keys of a head and its argument, with their relation between them.
Triple = tuple[str, str, str]
ACTIVE_VOICE = {"nsubjpass": "dobj", "csubjpass": "dobj", "agent": "nsubj"}


def triples(trees: Iterable[Tree]) -> set[Triple]:
    """The collapsed dependencies of some sentences, in the active voice."""
    return set(_triples(edge for tree in trees for edge in dependencies(tree)))


def text_triples(text: str, parser: Parser) -> set[Triple]:
    return triples(parser.parse(segment(text)))


def graph_triples(graph: SentenceGraph) -> set[Triple]:
    """The triples that a graph can say."""
    words = {word for edge in graph.edges for word in edge.words}
    edges = (edge for tree in {word.tree for word in words} for edge in dependencies(tree))
    return set(_triples(edge for edge in edges if edge.dependent in words))


def pyramid_be(said: set[Triple], references: Sequence[set[Triple]]) -> float:
    """The best match with one reference, as a share of what as many triples could score.

    A triple weighs as much as the number of references that hold it.

    >>> a, b, c = ("sink", "nsubj", "ferri"), ("sink", "prep_in", "fog"), ("ferri", "amod", "old")
    >>> pyramid_be({a, c}, [{a, b}, {a, b}])  # 2 of a possible 2 + 2
    0.5
    """
    return oracle(said, references, len(said))


def oracle(offered: set[Triple], references: Sequence[set[Triple]], size: int) -> float:
    """The Pyramid BE of the best `size` triples on offer, whether or not they form a tree."""
    weights = Counter(triple for reference in references for triple in reference)

    def best(candidates: set[Triple]) -> int:
        return sum(sorted(map(weights.__getitem__, candidates), reverse=True)[:size])

    most = max(map(best, references), default=0)
    return most and max(best(offered & reference) for reference in references) / most


def _triples(edges: Iterable[Dependency]) -> Iterator[Triple]:
    for head, relation, dependent, _ in edges:
        if head and not dependent.is_punct:
            yield head.key, ACTIVE_VOICE.get(relation, relation), dependent.key
