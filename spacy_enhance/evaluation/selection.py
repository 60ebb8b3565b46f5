"""Content selection on aligned sentence tuples (Wan et al., section 5; Figures 3 to 5)."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean

from ..content.alignment import AlignedTuple, align
from ..content.seed_and_grow import MODELS, SEED_WEIGHTS, rank_words
from ..lexicon.statistics import load_statistics
from ..settings import Settings
from ..text.reading import read_story
from ..text.words import content_keys
from ..training.corpus import Entry
from .report import Figure, Panel, Report, Table, p_value
from .significance import signed_rank

MEASURES = ("Recall", "Precision", "F-measure")
# A curve ends where fewer cases than this have a summary sentence of so many content words.
FEWEST_CASES = 30


@dataclass(frozen=True)
class Case:
    """One model's ranking of a tuple's words, and the content words of its summary sentence."""

    ranking: Sequence[str]
    gold: frozenset[str]

    def score(self, measure: str, n: int) -> float:
        """The measure of the first n words."""
        selected = self.ranking[:n]
        hits = len(self.gold.intersection(selected))
        sizes = len(self.gold), len(selected), (len(self.gold) + len(selected)) / 2
        return hits and hits / sizes[MEASURES.index(measure)]

    @property
    def mean_f(self) -> float:
        """The F-measure, averaged over n from 1 to the summary sentence's length."""
        return fmean(self.score("F-measure", n + 1) for n in range(len(self.gold)))


def selection(entries: Iterable[Entry], settings: Settings) -> Report:
    """Compare the content models on the tuples that have auxiliary sentences.

    The statistics should have been trained on other stories of the same domain.
    """
    statistics = load_statistics(settings.statistics)
    tuples = [each for each in _tuples(entries) if each.auxiliary and content_keys(each.summary)]
    if not tuples:
        raise ValueError("no summary sentence in the corpus draws on more than one source sentence")

    def cases(model: str, seed_weights: str = "binary", key_words: bool = True) -> list[Case]:
        found = []
        for each in tuples:
            barred = set() if key_words else set(content_keys(each.key))
            ranking = rank_words(each.key, each.auxiliary, statistics, model, seed_weights)
            found.append(
                Case([w for w, _ in ranking if w not in barred], frozenset(content_keys(each.summary)))
            )
        return found

    models = {model: cases(model) for model in MODELS}
    auxiliary = {model: cases(model, key_words=False) for model in ("wcm", "position")}
    seeds = {scheme: cases("wcm", scheme) for scheme in SEED_WEIGHTS}
    studies = [
        (3, "words of the key and auxiliary sentences", models, MEASURES),
        (4, "words of the auxiliary sentences only", auxiliary, MEASURES[-1:]),
        (5, "seed weights of the co-occurrence model", seeds, MEASURES[-1:]),
    ]
    report = Report([])
    for number, subject, results, measures in studies:
        title = f"Figure {number}: {subject}"
        panels = [Panel(m, {name: curve(found, m) for name, found in results.items()}) for m in measures]
        report.figures.append(Figure(f"figure-{number}", title, panels))
        report.tables.append(_table(f"{title} ({len(tuples)} tuples)", results))
    return report


def curve(cases: Sequence[Case], measure: str) -> list[float]:
    """The mean at each n, over the cases whose summary sentence has at least n content words."""
    longest = sorted((len(case.gold) for case in cases), reverse=True)[:FEWEST_CASES][-1]
    return [fmean(c.score(measure, n) for c in cases if len(c.gold) >= n) for n in range(1, longest + 1)]


def _tuples(entries: Iterable[Entry]) -> Iterator[AlignedTuple]:
    for entry in entries:
        if entry.aligned:
            yield entry.aligned
        else:
            story = read_story(entry.documents)
            yield from (each for reference in entry.references for each in align(story, reference))


def _table(title: str, results: dict[str, list[Case]]) -> Table:
    """Each model's mean F-measure, tested against the first model's."""
    scores = {name: [case.mean_f for case in cases] for name, cases in results.items()}
    first = next(iter(scores))
    rows = [
        [name, 100 * fmean(own), "" if name == first else p_value(signed_rank(own, scores[first]))]
        for name, own in scores.items()
    ]
    return Table(title, ["Model", "Mean F-measure", f"Signed-rank p, against {first}"], rows)
