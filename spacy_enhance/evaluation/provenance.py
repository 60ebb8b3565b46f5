"""Where summary writers get what the sources do not say (Cheung and Penn, section 5; Tables 2 and 3)."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import TypeVar

from ..api import prepare
from ..lexicon.statistics import load_statistics
from ..settings import Settings
from ..training.corpus import Entry
from .background import Background, Pair
from .pyramid import text_triples, triples
from .report import Report, Table, p_value
from .significance import interval, rank_sum

Item = TypeVar("Item", str, Pair)
# The values of one measure in the two groups that a study compares.
Samples = tuple[list[float], list[float]]


@dataclass(frozen=True)
class Topic:
    """The predicate-relation pairs of a story's sources and of its gold-standard summaries."""

    category: str | None
    source: set[Pair]
    gold: set[Pair]


def provenance(entries: Iterable[Entry], settings: Settings) -> Report:
    """Both studies. A story's domain is the other stories of its `category`."""
    topics = [_topic(entry, settings) for entry in entries]
    background = Background(load_statistics(settings.statistics))
    return Report([*provenance_study(topics, background), domain_study(topics, background)])


def provenance_study(topics: Sequence[Topic], background: Background) -> list[Table]:
    """Table 2: the summaries' predicates and pairs, by whether the source has them."""
    frequency: Samples = [], []
    entropy: Samples = [], []
    external = known = 0
    for topic in topics:
        predicates = _predicates(topic.source)
        _split(frequency, _predicates(topic.gold), predicates, background.frequency)
        _split(entropy, topic.gold, topic.source, background.entropy)
        external += len(topic.gold - topic.source)
        known += sum(predicate in predicates for predicate, _ in topic.gold - topic.source)
    share = Table(
        "Source-external pairs",
        ["Pairs", "With a predicate from the source", "%"],
        [[external, known, 100 * known / max(external, 1)]],
    )
    measures = {"Predicate frequency (per million)": frequency, "Argument entropy (bits)": entropy}
    return [share, _compare("Provenance study (Table 2)", "Source-internal", "Source-external", measures)]


def domain_study(topics: Sequence[Topic], background: Background) -> Table:
    """Table 3: the in-domain predicates and pairs that the source lacks, by whether a summary has them."""
    domains: dict[str | None, set[Pair]] = defaultdict(set)
    for topic in topics:
        domains[topic.category] |= topic.source
    similarity: Samples = [], []
    frequency: Samples = [], []
    fecundity: Samples = [], []
    for topic in topics:
        pairs = domains[topic.category] - topic.source
        _split(similarity, pairs, topic.gold, background.nearest(sorted(pairs), sorted(topic.source)).get)
        predicates = _predicates(pairs) - _predicates(topic.source)
        _split(frequency, predicates, _predicates(topic.gold), background.frequency)
        _split(fecundity, predicates, _predicates(topic.gold), background.fecundity)
    measures = {
        "Nearest-neighbour similarity": similarity,
        "Predicate frequency (per million)": frequency,
        "Fecundity": fecundity,
    }
    return _compare("Domain study (Table 3)", "Gold-standard", "Non-gold-standard", measures)


def _topic(entry: Entry, settings: Settings) -> Topic:
    context = prepare(entry.documents, settings)
    source = triples(context.parser.parse(context.story.sentences))
    gold = {triple for reference in entry.references for triple in text_triples(reference, context.parser)}
    return Topic(entry.category, {triple[:2] for triple in source}, {triple[:2] for triple in gold})


def _predicates(pairs: set[Pair]) -> set[str]:
    return {predicate for predicate, _ in pairs}


def _split(
    samples: Samples, items: set[Item], first: set[Item], measure: Callable[[Item], float | None]
) -> None:
    """Add each item's measure, if it has one, to the first sample or to the second."""
    for item in sorted(items):
        if (value := measure(item)) is not None:
            samples[item not in first].append(value)


def _compare(title: str, first: str, second: str, measures: dict[str, Samples]) -> Table:
    rows = [[name, *_mean(a), *_mean(b), p_value(rank_sum(a, b))] for name, (a, b) in measures.items()]
    return Table(
        f"{title}: means, with 95% intervals", ["Measure", first, "N", second, "N", "Rank-sum p"], rows
    )


def _mean(values: list[float]) -> tuple[str, int]:
    if not values:
        return "none", 0
    mean, (low, high) = fmean(values), interval(values)
    digits = 3 if mean < 1 else 2 if mean < 100 else 0
    return f"{mean:.{digits}f} ({low:.{digits}f}, {high:.{digits}f})", len(values)
