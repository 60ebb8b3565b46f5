"""Score methods against people's summaries, and against each other (Cheung and Penn, section 4)."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import combinations
from statistics import fmean

from ..api import prepare
from ..engine import Enhancement
from ..methods.papers import CONTENT_NODES
from ..settings import Settings
from ..training.corpus import Entry
from .pyramid import Triple, graph_triples, oracle, pyramid_be, text_triples
from .report import Report, Table, p_value
from .rouge import rouge
from .significance import signed_rank

Scores = dict[str, float]

ROUGE = {"rouge1": "ROUGE-1", "rouge2": "ROUGE-2", "rouge1_f": "ROUGE-1 F1", "rouge2_f": "ROUGE-2 F1"}
PYRAMID, ORACLE, LIKELIHOOD, PER_WORD = "Pyramid BE", "Oracle", "Log likelihood", "Per word"
# The paper's Table 1, on TAC 2010 and 2011. Its log likelihood is a PCFG's.
TABLE_1 = (PYRAMID, "ROUGE-1", "ROUGE-2", LIKELIHOOD, ORACLE)
PUBLISHED = {
    "filippova_strube": (10.61, 10.07, 2.15, -159.31, 28.00),
    "expansion": (8.82, 9.41, 1.82, -157.46, 52.97),
    "cheung_penn": (11.00, 9.76, 1.93, -156.20, 40.30),
}


def summaries(entries: Iterable[Entry], settings: Settings, against: Sequence[str] = ()) -> Report:
    """Score the summaries that the settings give, and those of any other methods."""
    scores = _score(entries, settings, [settings.method, *against])
    measures = [*ROUGE.values(), PYRAMID, LIKELIHOOD, PER_WORD]
    tests = [_tests(scores, measures)] if len(scores) > 1 else []
    return Report([_means(scores, [*measures, "Words"]), *tests])


def enhancement(entries: Iterable[Entry], settings: Settings) -> Report:
    """Table 1: one sentence for each story from the paper's three systems."""
    scores = _score(entries, replace(settings, max_words=None, ratio=None, max_sentences=1), PUBLISHED)
    rows = [[method, *figures] for method, figures in PUBLISHED.items()]
    published = Table("As published, on TAC 2010 and 2011", ["Method", *TABLE_1], rows)
    measures = [*TABLE_1, PER_WORD]
    return Report([_means(scores, [*measures, "Words"]), published, _tests(scores, measures)])


def _score(entries: Iterable[Entry], settings: Settings, methods: Iterable[str]) -> dict[str, list[Scores]]:
    """Each method's scores on each entry. They share its parses, and its own budget and query by default."""
    scores: dict[str, list[Scores]] = {replace(settings, method=method).method: [] for method in methods}
    for entry in entries:
        budget = settings.max_words or (None if settings.max_sentences or settings.ratio else entry.max_words)
        own = replace(settings, max_words=budget, query=settings.query or entry.query)
        context = prepare(entry.documents, own)
        gold = [text_triples(reference, context.parser) for reference in entry.references]
        for method, found in scores.items():
            run = Enhancement(replace(context, settings=replace(own, method=method)))
            found.append(_measure(run, entry.references, gold))
    return scores


def _measure(run: Enhancement, references: Sequence[str], gold: Sequence[set[Triple]]) -> Scores:
    summary, context = run.summary, run.context
    likelihoods = [context.statistics.log_likelihood(sentence.text) for sentence in summary.sentences]
    words = len(summary.text.split())
    offered = graph_triples(run.expanded[0]) if summary.sentences and run.expanded else set()
    scores = {ROUGE[name]: 100 * value for name, value in rouge(summary.text, references).items()} | {
        PYRAMID: 100 * pyramid_be(text_triples(summary.text, context.parser), gold),
        ORACLE: 100 * oracle(offered, gold, CONTENT_NODES - 1),  # of the top cluster, for one sentence
        "Words": words,
    }
    # An empty summary has no likelihood: 0 would be the best of all.
    return scores | ({LIKELIHOOD: fmean(likelihoods), PER_WORD: sum(likelihoods) / words} if words else {})


def _means(scores: Mapping[str, list[Scores]], measures: Sequence[str]) -> Table:
    def mean(found: list[Scores], measure: str) -> float | str:
        values = [each[measure] for each in found if measure in each]
        return fmean(values) if values else "none"

    rows = [[method, *(mean(found, measure) for measure in measures)] for method, found in scores.items()]
    return Table(f"Means over {len(next(iter(scores.values())))} stories", ["Method", *measures], rows)


def _tests(scores: Mapping[str, list[Scores]], measures: Sequence[str]) -> Table:
    def test(a: str, b: str, measure: str) -> str:
        pairs = [(x, y) for x, y in zip(scores[a], scores[b], strict=True) if measure in x and measure in y]
        return p_value(signed_rank([x[measure] for x, _ in pairs], [y[measure] for _, y in pairs]))

    rows = [[f"{a}, {b}", *(test(a, b, m) for m in measures)] for a, b in combinations(scores, 2)]
    return Table("Wilcoxon signed-rank tests (p)", ["Methods", *measures], rows)
