"""The default method's program: which phrases of which drafts make the best summary within the budget."""

from collections import defaultdict
from collections.abc import Hashable

from ..discourse.conflicts import disputes
from ..discourse.references import References
from ..discourse.repetition import repetitions
from ..fusion.edits.donors import Donors
from ..fusion.edits.draft import Draft, Phrase
from ..fusion.program import Program
from . import gains

LONGEST_SENTENCE = 42  # words that grafts may bring a sentence to
SHORTEST = 11  # words, below which a sentence that was cut says too little
GAP = 0.05  # how far from the optimum the solver may stop, in average sentences' worth

Concepts = dict[Phrase, dict[Hashable, float]]


class Selection:
    """One program over drafts in summary order. Its choices are their phrases.

    Parameters
    ----------
    concepts
        The weight of each concept that each phrase covers.
    unit
        What an average sentence is worth.
    budget
        In words, or in sentences where the settings count those.
    opens
        Whether these drafts begin the summary.
    """

    def __init__(
        self, drafts: list[Draft], donors: Donors, concepts: Concepts, unit: float, budget: int, opens: bool
    ) -> None:
        self.drafts, self.context, self.unit, self.opens = drafts, donors.context, unit, opens
        self.word = unit * len(drafts) / max(sum(len(draft.tree.sentence.keys) for draft in drafts), 1)
        self.program: Program[Hashable] = Program()
        for draft in drafts:
            self._offer(draft, concepts)
            self._well_formed(draft)
        self._standing_alone(References(drafts, donors.names))
        self._nothing_twice()
        self._within(budget)

    def solve(self) -> dict[Draft, list[Phrase]]:
        """The chosen phrases of each chosen draft."""
        chosen = set(self.program.solve(GAP * self.unit))
        return {d: [p for p in d.phrases if p in chosen] for d in self.drafts if d.core in chosen}

    def _offer(self, draft: Draft, concepts: Concepts) -> None:
        core, story = draft.core, self.context.story
        gain = gains.sentence_gain(draft, self.context) + gains.MAIN_EVENT * (
            self.opens and draft is self.drafts[0]
        )
        # Two gains are concepts, so as to pay once: saying anything at all, and fusing this sentence.
        self.program.add(
            core,
            (gain + gains.keeping_gain(core)) * self.unit,
            concepts[core] | {None: gains.SOMETHING * self.unit * self.opens},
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

    def _within(self, budget: int) -> None:
        words: dict[Hashable, float] = {
            phrase: phrase.length for draft in self.drafts for phrase in draft.phrases
        }
        sentences: dict[Hashable, float] = {draft.core: 1 for draft in self.drafts}
        self.program.limit(sentences if self.context.settings.max_sentences else words, budget)
