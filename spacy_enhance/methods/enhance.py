"""The default method: a whole summary from one program, over edits that each keep the meaning."""

from functools import partial
from itertools import islice

from ..content.clusters import Cluster
from ..content.shortlist import shortlist
from ..content.weights import concept_weights
from ..context import Context
from ..discourse.conflicts import disputed_words
from ..fusion.edits.connectives import connectives
from ..fusion.edits.donors import Donors
from ..fusion.edits.draft import Draft
from ..fusion.edits.grafts import KINDS, graft_all
from ..fusion.graph import SentenceGraph
from ..summary import Sentence
from ..text.sentence import SourceSentence
from .composition import compose

WORDS_A_SENTENCE = 25
# Sentences parsed for each word of the budget. Its first `KEEN` words get a wider choice, and more so
# for each further report, since reports repeat each other.
BASES, KEEN_BASES, BASES_A_REPORT, KEEN = 0.08, 0.03, 0.009, 150
SELF_CONTAINED = 0.85
DONORS = 0.8  # for each base


class Enhance:
    """Steps 2 to 5 for a whole summary."""

    def __init__(self, context: Context, clusters: list[Cluster]) -> None:
        self.context = context
        self.cluster_of = {
            sentence: n for n, cluster in enumerate(clusters) for sentence in cluster.sentences
        }
        self.weights = concept_weights(context)
        self.donors = Donors(context, self.weights, partial(disputed_words, context))
        self.drafts: list[Draft] = []

    def graphs(self) -> list[SentenceGraph]:
        """Each shortlisted sentence, with its cuts, as a base tree in the graph of its cluster."""
        story = self.context.story
        words = self.context.max_words or WORDS_A_SENTENCE * (self.context.settings.max_sentences or 0)
        keen = min(words, KEEN) * (KEEN_BASES + BASES_A_REPORT * min(len(story.documents), 10))
        size = 4 + round(words * BASES + keen)
        sentences = shortlist(self.context, self.weights, size, self.cluster_of, self._favour)
        self.donors.add(sentences)
        graphs: dict[int, SentenceGraph] = {}
        for sentence in sentences:
            cluster, tree = self.cluster_of[sentence], self.donors.trees[sentence]
            graph = graphs.setdefault(cluster, SentenceGraph(cluster))
            dropped = connectives(tree) if len(story.sentences) > 1 else set()
            self.drafts.append(Draft(graph, tree, self.donors.cuts(tree), dropped))
        return [graphs[cluster] for cluster in sorted(graphs)]

    def _favour(self, sentence: SourceSentence) -> float:
        """A sentence with a bare surname or acronym is likelier to gain from others by its parse."""
        return 1.0 if self.donors.names.has_short(sentence) else SELF_CONTAINED

    def expand(self, graphs: list[SentenceGraph]) -> None:
        """Parse the donors that the best drafts ask for; then any parsed sentence may give to any draft."""
        wanted = (s for draft in self.drafts for kind in KINDS for s in kind.wanted(draft, self.donors))
        self.donors.add(islice(self.donors.unparsed(wanted), 2 + round(DONORS * len(self.drafts))))
        for draft in self.drafts:
            graft_all(draft, self.donors)

    def generate(self, graphs: list[SentenceGraph]) -> list[Sentence]:
        edges = {edge for graph in graphs for edge in graph.edges}
        for draft in self.drafts:
            draft.phrases = [phrase for phrase in draft.phrases if edges.issuperset(phrase.lineage())]
        return compose(self.drafts, self.donors) if self.drafts else []
