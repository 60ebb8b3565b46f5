"""One component's run on one Doc: from the Doc and its record to the engine, and back."""

from dataclasses import asdict
from functools import cached_property

from spacy.tokens import Doc

from ..content.clusters import Cluster
from ..context import Context
from ..engine import Enhancement
from ..lexicon.statistics import Statistics
from ..settings import Settings
from ..summary import Expansion, Summary
from ..syntax.models import load_parser
from ..syntax.parser import Parser
from ..syntax.splitting import splitter
from ..syntax.tree import Row
from ..text.reading import read_story
from ..text.sentence import SourceSentence
from .documents import find_documents, read_sources
from .extensions import as_span, store_clusters, with_vetoes
from .parses import AppParse
from .record import KEY, Record
from .vectors import contextual_vectors


class Run:
    """The engine, set up from a Doc and from what earlier steps recorded on it.

    Nothing live passes from step to step. The engine is deterministic, so each step replays the earlier
    ones from their stored parses, and any step can run on a Doc that came from disk or another process.
    """

    def __init__(self, doc: Doc, record: Record, settings: Settings, statistics: Statistics) -> None:
        self.doc, self.record, self.settings = doc, record, settings
        documents = find_documents(doc)
        record["documents"] = list(map(tuple, documents))
        starts = [document.start for document in documents]
        story = read_story(read_sources(doc, documents), self._split)
        self.numbers = {sentence: n for n, sentence in enumerate(story.sentences)}
        self.offsets = [(starts[s.document] + s.start, starts[s.document] + s.end) for s in story.sentences]
        stored = record.setdefault("sentences", [(start, end, None) for start, end in self.offsets])
        if [(start, end) for start, end, _ in stored] != self.offsets:
            raise ValueError("the Doc's sentences have changed since sentence_clusterer ran: run it again")
        self.parses = dict(record["parses"])
        parser = Parser(load_parser(settings.parser), self._known)
        self.app_parse = AppParse(doc, parser.nlp)
        self.context = Context(story, settings, statistics, parser, contextual_vectors(doc, starts))

    @cached_property
    def enhancement(self) -> Enhancement:
        record, sentences = self.record, self.context.story.sentences
        clusters = None
        if record.get("reranked") or record.get("settings") == asdict(self.settings):
            clusters = [
                Cluster(tuple(sentences[n] for n in each), score) for score, each in record["clusters"]
            ]
        allowed = set(map(Expansion.from_dict, record.get("allowed", ())))
        enhancement = Enhancement(
            self.context, clusters, allowed.__contains__ if "allowed" in record else None
        )
        if "allowed" in record:
            for graph in enhancement.expanded:
                graph.expansions = with_vetoes(graph.expansions, allowed)
        return enhancement

    def record_results(self, last: str) -> None:
        """Run the engine as far as this result, and record it and those before it."""
        record, enhancement = self.record, self.enhancement
        clusters = [(each.score, [self.numbers[s] for s in each.sentences]) for each in enhancement.clusters]
        store_clusters(record, clusters)
        if last != "clusters":
            graphs = enhancement.graphs if last == "graphs" else enhancement.expanded
            record["graphs"] = [
                (g.cluster, [edge.branch(False).to_dict() for edge in g.edges]) for g in graphs
            ]
            record["expansions"] = [each.to_dict() for graph in graphs for each in graph.expansions]
        if last == "summary":
            self.record_summary(enhancement.summary)
        record.discard_after(last)

    def record_summary(self, summary: Summary) -> None:
        # The sources are the Doc's own text.
        data = summary.to_dict()
        self.record["summary"] = {"sentences": data["sentences"], "conflicts": data["conflicts"]}

    def finish(self) -> Doc:
        """Put the record and the sentences on the Doc."""
        doc, record = self.doc, self.record
        self.parses |= {
            self.numbers[s]: tree.rows for s, tree in self.context.parser.trees.items() if s in self.numbers
        }
        record["parses"] = sorted(self.parses.items())
        record["settings"] = asdict(self.settings)
        doc.spans["source_sentences"] = [as_span(doc, offsets) for offsets in self.offsets]
        doc.user_data[KEY] = record
        return doc

    def _split(self, text: str) -> list[int]:
        cuts = self.record["cuts"]
        if text not in cuts:
            cuts[text] = list(splitter(self.settings.parser)(text))
        return cuts[text]

    def _known(self, sentence: SourceSentence) -> list[Row] | None:
        n = self.numbers.get(sentence)
        return (
            None if n is None else self.parses.get(n) or self.app_parse.rows(*self.offsets[n], sentence.text)
        )
