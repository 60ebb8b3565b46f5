"""What the papers' systems share: one sentence for each ranked cluster, until the budget is spent."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from itertools import islice

from ..content.clusters import Cluster
from ..context import Context
from ..fusion.coreference.distributional import THRESHOLD
from ..fusion.graph import ROOT, SentenceGraph
from ..fusion.published.linearization import linearize
from ..fusion.published.merging import Arc
from ..fusion.realize import realize
from ..summary import Piece, Sentence
from ..text.sentence import SourceSentence
from ..text.words import content_keys

WORDS_PER_SENTENCE = 18
# Fewer words than this are left unspent: they would buy only a stump, such as "Police arrived."
SHORTEST = 10
# Graphs beyond the budget's need, for the clusters that give no tree or nothing new.
SPARE_GRAPHS = 2
# A sentence is left out if the summary already has this share of its content words.
REPEATED = 0.7


class InTurn(ABC):
    """An `engine.Method`, given how to build, expand and say one cluster's graph."""

    def __init__(self, context: Context, clusters: Sequence[Cluster]) -> None:
        self.context = context
        self.clusters = clusters
        threshold = context.settings.coreference_threshold
        self.threshold = THRESHOLD if threshold is None else threshold

    @abstractmethod
    def graph(self, cluster: int) -> SentenceGraph:
        """The graph of the cluster with this rank."""

    @abstractmethod
    def expand(self, graphs: list[SentenceGraph]) -> None:
        """Record every candidate graft in its graph, and add the edges of those accepted."""

    @abstractmethod
    def sentence(self, graph: SentenceGraph, max_words: int | None) -> Sentence | None:
        """The graph's best sentence, if any fits."""

    def graphs(self) -> list[SentenceGraph]:
        """The graphs of the best clusters that hold a finite clause."""
        wanted = self.context.settings.max_sentences or (self.context.max_words or 0) // WORDS_PER_SENTENCE
        wanted += SPARE_GRAPHS
        graphs = map(self.graph, range(min(len(self.clusters), 3 * wanted)))
        return list(islice((g for g in graphs if any(edge.head == ROOT for edge in g.edges)), wanted))

    def generate(self, graphs: list[SentenceGraph]) -> list[Sentence]:
        """One sentence for each graph in turn. A story of one sentence is its own summary, if it fits."""
        room, story = self.context.max_words, self.context.story
        if len(story.sentences) == 1 and fits_in(whole := verbatim(story.sentences[0]), room):
            graph = graphs[0] if graphs else SentenceGraph(0)
            return [Sentence(whole, graph=tuple(edge.branch(True) for edge in graph.edges))]
        sentences: list[Sentence] = []
        said: set[str] = set()
        for graph in graphs:
            spent = sentences and room is not None and room < SHORTEST
            if spent or len(sentences) == self.context.settings.max_sentences:
                break
            if sentence := self.sentence(graph, room):
                words = set(content_keys(sentence.text))
                if len(words & said) <= REPEATED * len(words):
                    sentences.append(sentence)
                    said |= words
                    room = room and room - len(sentence.text.split())
        return sentences

    def write(self, tree: Sequence[Arc]) -> tuple[Piece, ...]:
        return realize(linearize(tree, self.context.statistics))


def verbatim(sentence: SourceSentence) -> tuple[Piece, ...]:
    """The pieces of a source sentence, unchanged."""
    return tuple(
        Piece(text, sentence.document, *span) for text, *span in sentence.cite(0, len(sentence.text))
    )


def fits_in(pieces: Sequence[Piece], max_words: int | None) -> bool:
    return max_words is None or len("".join(piece.text for piece in pieces).split()) <= max_words


def described(pieces: tuple[Piece, ...], score: float, graph: SentenceGraph, tree: Sequence[Arc]) -> Sentence:
    """A sentence with the graph and the candidate grafts from which its tree was chosen."""
    branches = tuple(edge.branch(edge in tree) for edge in graph.edges)
    return Sentence(pieces, score, branches, tuple(graph.expansions))
