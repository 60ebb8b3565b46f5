"""The attributes under ``doc._`` and ``span._``, built from the Doc's record when they are asked for."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import replace
from operator import itemgetter
from typing import TYPE_CHECKING, Any, cast

from spacy.tokens import Doc, Span

from ..summary import Branch, Expansion, Summary
from .documents import read_sources
from .record import Record, read, require

if TYPE_CHECKING:
    import networkx as nx

KEY_SENTENCE: Any = ("._.", "key_sentence", None, None)
VETOED = "vetoed by a step of the pipeline"


def get_summary(doc: Doc) -> Summary | None:
    record = read(doc)
    if "summary" not in record:
        return None
    return Summary.from_dict(record["summary"], read_sources(doc, record["documents"]))


def get_clusters(doc: Doc) -> tuple[tuple[Span, ...], ...] | None:
    record = read(doc)
    if "clusters" not in record:
        return None
    sentences = record["sentences"]
    return tuple(tuple(as_span(doc, sentences[n]) for n in members) for _, members in record["clusters"])


def set_clusters(doc: Doc, clusters: Iterable[Iterable[Span]]) -> None:
    """Rank these clusters first to last. Their scores are handed out afresh, to fall in that order."""
    record = require(doc, "clusters", "setting doc._.sentence_clusters")
    groups = [sorted({_sentence_of(span, record) for span in cluster}) for cluster in clusters]
    if not all(groups) or sum(map(len, groups)) > len({n for group in groups for n in group}):
        raise ValueError("doc._.sentence_clusters may have no empty cluster, and no sentence in two clusters")
    earned = {n: score for score, members in record["clusters"] for n in members}
    scores = sorted((max(earned.get(n, 0.0) for n in group) for group in groups), reverse=True)
    store_clusters(record, list(zip(scores, groups, strict=True)))
    record["reranked"] = True
    record.discard_after("clusters")


def store_clusters(record: Record, clusters: list[tuple[float, list[int]]]) -> None:
    """Keep each cluster's score and sentences, and each sentence's cluster."""
    ranks = {n: rank for rank, (_, members) in enumerate(clusters) for n in members}
    record["clusters"] = clusters
    record["sentences"] = [
        (start, end, ranks.get(n)) for n, (start, end, _) in enumerate(record["sentences"])
    ]


def get_cluster_id(span: Span) -> int | None:
    sentences = read(span.doc).get("sentences", ())
    ranks = {sentences[n][2] for n in _touched(span, sentences)}
    return ranks.pop() if len(ranks) == 1 else None


def get_graphs(doc: Doc) -> "tuple[nx.MultiDiGraph, ...] | None":
    record = read(doc)
    if "graphs" not in record:
        return None
    # A sentence of the summary has its graph's branches too, and knows which were chosen.
    trees = [sentence["graph"] for sentence in record.get("summary", {}).get("sentences", ())]
    marked = {_shape(branches): branches for branches in trees}
    return tuple(
        _network(rank, marked.get(_shape(branches), branches)) for rank, branches in record["graphs"]
    )


def get_expansions(doc: Doc) -> tuple[Expansion, ...] | None:
    record = read(doc)
    return tuple(map(Expansion.from_dict, record["expansions"])) if "expansions" in record else None


def set_expansions(doc: Doc, expansions: Iterable[Expansion]) -> None:
    """Veto every accepted expansion that is not among these."""
    record = require(doc, "expansions", "setting doc._.expansions")
    offered = list(map(Expansion.from_dict, record["expansions"]))
    allowed = {expansion for expansion in expansions if expansion.accepted}
    if not allowed <= set(offered):
        raise ValueError("doc._.expansions can be vetoed, but not added to or accepted")
    record["allowed"] = [expansion.to_dict() for expansion in offered if expansion in allowed]
    record["expansions"] = [expansion.to_dict() for expansion in with_vetoes(offered, allowed)]
    record.discard_after("expansions")


def with_vetoes(expansions: Iterable[Expansion], allowed: set[Expansion]) -> list[Expansion]:
    return [
        replace(each, accepted=False, reason=VETOED) if each.accepted and each not in allowed else each
        for each in expansions
    ]


def get_key_sentence(doc: Doc) -> Span | None:
    offsets = doc.user_data.get(KEY_SENTENCE) or read(doc).get("key_sentence")
    return as_span(doc, offsets) if offsets else None


def set_key_sentence(doc: Doc, span: Span | None) -> None:
    if span is not None and not (isinstance(span, Span) and span.doc is doc):
        raise ValueError(f"doc._.key_sentence must be a Span of its Doc, not {span!r}")
    doc.user_data[KEY_SENTENCE] = None if span is None else (span.start_char, span.end_char)


def given_key_sentence(doc: Doc, record: Record) -> int | None:
    """The number of the sentence that the user chose to grow, if any."""
    offsets = doc.user_data.get(KEY_SENTENCE)
    return _sentence_of(as_span(doc, offsets), record) if offsets else None


def get_ranked_words(doc: Doc) -> tuple[tuple[str, float], ...] | None:
    words = read(doc).get("ranked_words")
    return None if words is None else tuple((word, score) for word, score in words)


EXTENSIONS: list[tuple[Any, str, dict[str, Any]]] = [
    (Doc, "summary", {"getter": get_summary}),
    (Doc, "sentence_clusters", {"getter": get_clusters, "setter": set_clusters}),
    (Span, "cluster_id", {"getter": get_cluster_id}),
    (Doc, "sentence_graphs", {"getter": get_graphs}),
    (Doc, "expansions", {"getter": get_expansions, "setter": set_expansions}),
    (Doc, "key_sentence", {"getter": get_key_sentence, "setter": set_key_sentence}),
    (Doc, "ranked_words", {"getter": get_ranked_words}),
    (Doc, "query", {"default": None}),
    (Doc, "references", {"default": None}),
]


def register() -> list[str]:
    """Add the extensions. Any that other code has defined are left as they are, and their names returned."""
    taken = []
    for owner, name, options in EXTENSIONS:
        if not owner.has_extension(name):
            owner.set_extension(name, **options)
        elif "getter" in options and owner.get_extension(name)[2] is not options["getter"]:
            taken.append(f"{owner.__name__.lower()}._.{name}")
    return taken


def as_span(doc: Doc, offsets: Sequence[int]) -> Span:
    """The tokens that hold these characters."""
    return cast(Span, doc.char_span(offsets[0], offsets[1], alignment_mode="expand"))


def _touched(span: Span, sentences: Sequence[Sequence[int]]) -> range:
    """The numbers of the sentences in which a span has words."""
    words = [token for token in span if not (token.is_space or token.is_punct)] or list(span)
    if not words:
        return range(0)
    # Where a space is missing, a token at either end may be shared with the next sentence.
    start, end = words[0].idx + len(words[0]) - 1, words[-1].idx + 1
    first = bisect_right(sentences, min(start, end - 1), key=itemgetter(1))
    return range(first, bisect_left(sentences, end, key=itemgetter(0)))


def _sentence_of(span: Span, record: Record) -> int:
    found = _touched(span, record["sentences"])
    if len(found) != 1:
        raise ValueError(f'{span.text[:60]!r} is not within one of doc.spans["source_sentences"]')
    return found[0]


def _shape(branches: Iterable[dict[str, Any]]) -> frozenset[Branch]:
    return frozenset(replace(Branch(**branch), chosen=False) for branch in branches)


def _network(cluster: int, branches: Iterable[dict[str, Any]]) -> "nx.MultiDiGraph":
    import networkx as nx  # slow to import, and needed only here

    graph = nx.MultiDiGraph(cluster=cluster)
    graph.add_node(0, text="ROOT")
    for branch in branches:
        details = dict(branch)
        head, dependent = details.pop("head"), details.pop("dependent")
        graph.add_edge(head, dependent, **details)
        graph.nodes[dependent].setdefault("text", branch["text"])
    return graph
