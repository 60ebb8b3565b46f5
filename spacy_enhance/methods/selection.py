"""The default method's program: which phrases of which drafts make the best summary within the budget."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from itertools import groupby
from statistics import fmean

from ..content.concepts import concepts
from ..discourse.conflicts import disputes
from ..discourse.order import in_order
from ..discourse.references import References
from ..discourse.repetition import repetitions
from ..fusion.edits.donors import Donors
from ..fusion.edits.draft import Draft, Phrase
from ..fusion.program import Program
from ..summary import Sentence
from ..text.words import keys
from . import gains

LONGEST_SENTENCE = 42  # words that grafts may bring a sentence to
SHORTEST = 11  # words, below which a sentence that was cut says too little
GAP = 0.05  # how far from the optimum the solver may stop, in average sentences' worth


def select(drafts: Sequence[Draft], donors: Donors) -> list[Sentence]:
    """The best summary that these drafts allow.

    References are constraints, so the order is settled first. If the sentence that was to open the summary
    is then left out, those that were chosen are ordered and solved once more.
    """
    found = {phrase: _concepts(phrase, donors) for draft in drafts for phrase in draft.phrases}

    def worth(phrases: Sequence[Phrase]) -> float:
        return sum({concept: weight for p in phrases for concept, weight in found[p].items()}.values())

    worths = {draft: worth([p for p in draft.phrases if not p.graft]) for draft in drafts}
    unit = fmean(worths.values()) or 1.0
    chosen = Selection(in_order(drafts, donors.story, worths), donors, found, unit).solve()
    if (reordered := in_order(list(chosen), donors.story, worths)) and reordered[0] is not next(iter(chosen)):
        chosen = Selection(reordered, donors, found, unit).solve()
    return [draft.write(phrases, round(worth(phrases), 3)) for draft, phrases in chosen.items()]


def _concepts(phrase: Phrase, donors: Donors) -> dict[Hashable, float]:
    found: dict[Hashable, float] = {}
    text = phrase.word.tree.sentence.text
    for _, group in groupby(enumerate(phrase.words), lambda entry: entry[1].i - entry[0]):
        run = [word for _, word in group]
        # The pair of words across a cut is said only if the phrase is.
        before = keys(text[: run[0].start])[-1:] if phrase.parent and not phrase.role else []
        for concept in concepts(before + keys(text[run[0].start : run[-1].end]))[len(before) :]:
            found[concept] = donors.weights.get(concept, 0.0) * gains.SETTING.get(phrase.relation, 1.0)
    return found


class Selection:
    """One program over drafts in summary order. Its choices are their phrases.

    Parameters
    ----------
    concepts
        The weight of each concept that each phrase covers.
    unit
        What an average sentence is worth.
    """

    def __init__(
        self, drafts: list[Draft], donors: Donors, concepts: dict[Phrase, dict[Hashable, float]], unit: float
    ) -> None:
        self.drafts, self.context, self.unit = drafts, donors.context, unit
        self.word = unit / fmean(len(draft.tree.sentence.keys) for draft in drafts)
        self.program: Program[Hashable] = Program()
        for draft in drafts:
            self._offer(draft, concepts)
            self._well_formed(draft)
        self._standing_alone(References(drafts, donors.names))
        self._nothing_twice()
        self._within_budget()

    def solve(self) -> dict[Draft, list[Phrase]]:
        """The chosen phrases of each chosen draft."""
        chosen = set(self.program.solve(GAP * self.unit))
        return {d: [p for p in d.phrases if p in chosen] for d in self.drafts if d.core in chosen}

    def _offer(self, draft: Draft, concepts: dict[Phrase, dict[Hashable, float]]) -> None:
        core, story = draft.core, self.context.story
        gain = gains.sentence_gain(draft, self.context) + gains.MAIN_EVENT * (draft is self.drafts[0])
        # Two gains are concepts, so as to pay once: saying anything at all, and fusing this sentence.
        self.program.add(
            core,
            (gain + gains.keeping_gain(core)) * self.unit,
            concepts[core] | {None: gains.SOMETHING * self.unit},
        )
        for phrase in draft.phrases[1:]:
            if phrase.graft:
                density = sum((concepts[core] | concepts[phrase]).values()) / (core.length + phrase.length)
                fused = gains.fusion_gain(phrase, draft, story, density / self.word)
                self.program.add(phrase, 0.0, concepts[phrase] | {draft: fused * self.unit})
            else:
                self.program.add(phrase, gains.keeping_gain(phrase) * self.unit, concepts[phrase])

    def _well_formed(self, draft: Draft) -> None:
        """A phrase needs its head, no role is filled twice, and grafts do not make a sentence too long."""
        roles: dict[Hashable, list[Phrase]] = defaultdict(list)
        for phrase in draft.phrases:
            if phrase.parent:
                self.program.needs(phrase, [phrase.parent])
            for other in phrase.excludes:
                self._one_of(draft, [phrase, other])
            if phrase.role:
                roles[phrase.role].append(phrase)
            if phrase.role and phrase.word.is_verb:
                roles["clause"].append(phrase)
        if draft.core.length < SHORTEST and (
            cuts := [p for p in draft.phrases if p.parent is draft.core and not p.graft and p.length > 3]
        ):
            self._rather(draft.core, cuts, gains.STUB)
        for rivals in roles.values():
            self._one_of(draft, rivals)
        lengths = {phrase: phrase.length for phrase in draft.phrases}
        longest = max(LONGEST_SENTENCE, 4 + sum(n for phrase, n in lengths.items() if not phrase.graft))
        if sum(lengths.values()) > longest:
            self.program.limit(lengths | {draft.core: lengths[draft.core] - longest}, 0)

    def _one_of(self, draft: Draft, phrases: list[Phrase]) -> None:
        # Bounding by the core rather than by 1 tightens the relaxation, which speeds up the solver.
        if len(phrases) > 1:
            self.program.limit(dict.fromkeys(phrases, 1) | {draft.core: -1}, 0)

    def _rather(self, phrase: Phrase, options: list[Phrase], gain: float) -> None:
        """A phrase should be said with one of the options. Doing without is a choice too, at this loss."""
        if options:
            self.program.add(without := object(), gain * self.unit)
            self.program.needs(phrase, [*options, without])
        else:
            self.program.gains[phrase] += gain * self.unit

    def _standing_alone(self, references: References) -> None:
        for need in references.needs:
            self._rather(need.phrase, need.options, -need.cost)
        for phrases in references.once:
            self.program.exclusive(phrases)

    def _nothing_twice(self) -> None:
        """One sentence for each cluster, one version of each figure, and no phrase that repeats another."""
        cores = {draft.tree.sentence: draft.core for draft in self.drafts}
        clusters: dict[int, list[Phrase]] = defaultdict(list)
        for draft in self.drafts:
            clusters[draft.graph.cluster].append(draft.core)
            for dispute in disputes(self.context, draft.tree.sentence):
                for rival in filter(None, map(cores.get, dispute.rivals)):
                    self.program.exclusive([draft.core, rival])
        for phrases in (*clusters.values(), *repetitions(self.drafts)):
            self.program.exclusive(phrases)

    def _within_budget(self) -> None:
        if (words := self.context.max_words) is None:
            self.program.limit(
                {draft.core: 1 for draft in self.drafts}, self.context.settings.max_sentences or 0
            )
        else:
            self.program.limit({p: p.length for draft in self.drafts for p in draft.phrases}, words)
