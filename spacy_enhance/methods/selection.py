"""The default method's program: which phrases of which drafts make the best summary within the budget."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from itertools import groupby
from statistics import fmean

from ..content.concepts import concepts
from ..context import Context
from ..discourse.conflicts import disputes
from ..discourse.order import in_order
from ..discourse.references import References
from ..discourse.repetition import repetitions
from ..fusion.edits.donors import Donors
from ..fusion.edits.draft import Draft, Phrase
from ..fusion.edits.scope import is_statement
from ..fusion.program import Program
from ..fusion.realize import count_words
from ..summary import Sentence
from ..text.wordlists import STOP_WORDS
from ..text.words import keys, keyset

LONGEST_SENTENCE = 42  # words that grafts may bring a sentence to

HARM = keyset("kill injure wound die dead")

# Gains and costs beside the concepts' weights, in average sentences' worth.
SOMETHING = 20.0  # even a flawed sentence beats an empty summary
SENTENCE = -0.1  # so that scraps do not fill the last few words
MAIN_EVENT = 0.2
QUOTED, FRAGMENT, OUTDATED = -3.0, -2.5, -0.5
KEPT_WORD = 0.002  # with room to spare, a sentence stays whole
TOLL = 0.15  # "the train derailed" without ", killing six" misses the news
GRAFT = 0.25  # a fact said beside the one it bears on is worth more than its words
SMALL, WIDE = 0.65, 1
GAP = 0.04  # how far from the optimum the solver may stop


class Selection:
    """One program over all the drafts. Its choices are their phrases."""

    def __init__(self, context: Context, drafts: Sequence[Draft], donors: Donors) -> None:
        self.context, self.donors = context, donors
        phrases = [phrase for draft in drafts for phrase in draft.phrases]
        self.concepts = {phrase: self._concepts(phrase) for phrase in phrases}
        self.lengths = {
            phrase: count_words(phrase.tokens) - count_words(phrase.replaces) for phrase in phrases
        }
        worth = {draft: self._worth([p for p in draft.phrases if not p.graft]) for draft in drafts}
        self.unit = fmean(worth.values()) or 1.0
        self.drafts = in_order(drafts, context.story, worth)
        self.gains: dict[Hashable, float] = defaultdict(float, dict.fromkeys(phrases, 0.0))
        self.once: dict[Hashable, dict[Hashable, float]] = {}
        self.program: Program[Hashable] = Program()

    def sentences(self) -> list[Sentence]:
        for draft in self.drafts:
            self._score(draft)
            self._well_formed(draft)
        self._standing_alone()
        self._nothing_twice()
        cores = dict.fromkeys(draft.core for draft in self.drafts)
        if (budget := self.context.max_words) is None:
            self.program.limit(dict.fromkeys(cores, 1), self.context.settings.max_sentences or 0)
        else:
            self.program.limit(self.lengths, budget)
        for choice, gain in self.gains.items():
            covered = self.concepts.get(choice, {}) if isinstance(choice, Phrase) else {}
            self.program.add(choice, gain * self.unit, covered | self.once.get(choice, {}))
        chosen = set(self.program.solve(GAP * self.unit))
        return [self._write(draft, chosen) for draft in self.drafts if draft.core in chosen]

    def _score(self, draft: Draft) -> None:
        sentence, main = draft.tree.sentence, draft is self.drafts[0]
        outdated = any(dispute.outdated for dispute in disputes(self.context, sentence))
        flaws = QUOTED * sentence.quoted + FRAGMENT * (not is_statement(draft.tree)) + OUTDATED * outdated
        self.gains[draft.core] += SENTENCE + flaws + MAIN_EVENT * main
        self.once[draft.core] = {None: SOMETHING * self.unit}
        for phrase in draft.phrases:
            if phrase.role:
                self.once[phrase] = {draft: GRAFT * self._fusion(phrase, draft) * self.unit}
            elif not phrase.graft:
                toll = phrase.relation != "time" and any(word.key in HARM for word in phrase.words)
                self.gains[phrase] += KEPT_WORD * self.lengths[phrase] + TOLL * (
                    toll and phrase is not draft.core
                )

    def _fusion(self, graft: Phrase, draft: Draft) -> float:
        added = (
            {word.key for word in graft.words if not word.is_punct} - STOP_WORDS - draft.tree.sentence.content
        )
        story = self.context.story
        anchor = graft.word if graft.relation == "pronoun" else graft.role[1]
        n = len({s.document for s in story.index.get(anchor.key, [])[:100]})
        named = graft.relation != "full name" and any(
            p.relation == "full name" and p.role and p.role[1] is graft.role[1] for p in draft.phrases
        )
        return (
            bool(added)
            * (1 if len(added) + named > 2 else SMALL)
            * min(1, n / min(len(story.documents), WIDE)) ** 0.5
        )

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
        for rivals in roles.values():
            self._one_of(draft, rivals)
        lengths = {phrase: self.lengths[phrase] for phrase in draft.phrases}
        longest = max(LONGEST_SENTENCE, 4 + sum(n for phrase, n in lengths.items() if not phrase.graft))
        if sum(lengths.values()) > longest:
            self.program.limit(lengths | {draft.core: lengths[draft.core] - longest}, 0)

    def _one_of(self, draft: Draft, phrases: list[Phrase]) -> None:
        # Bounding by the core rather than by 1 tightens the relaxation, which speeds up the solver.
        if len(phrases) > 1:
            self.program.limit(dict.fromkeys(phrases, 1) | {draft.core: -1}, 0)

    def _standing_alone(self) -> None:
        references = References(self.drafts, self.donors.names)
        for need in references.needs:
            if need.options:
                self.gains[need] -= need.cost  # the choice to leave it dangling
                self.program.needs(need.phrase, [*need.options, need])
            else:
                self.gains[need.phrase] -= need.cost
        for phrases in references.once:
            self.program.exclusive(phrases)

    def _nothing_twice(self) -> None:
        """One sentence for each cluster, one version of each figure, and no phrase that repeats another."""
        cores = {draft.tree.sentence: draft.core for draft in self.drafts}
        for graph in Counter(draft.graph for draft in self.drafts):
            self.program.exclusive(draft.core for draft in self.drafts if draft.graph is graph)
        for sentence, core in cores.items():
            for dispute in disputes(self.context, sentence):
                for rival in filter(None, map(cores.get, dispute.rivals)):
                    self.program.exclusive([core, rival])
        for pair in repetitions(self.drafts):
            self.program.exclusive(pair)

    def _concepts(self, phrase: Phrase) -> dict[Hashable, float]:
        found: dict[Hashable, float] = {}
        text = phrase.word.tree.sentence.text
        for _, group in groupby(enumerate(phrase.words), lambda entry: entry[1].i - entry[0]):
            run = [word for _, word in group]
            # The pair of words across a cut is said only if the phrase is.
            before = keys(text[: run[0].start])[-1:] if phrase.parent and not phrase.role else []
            for concept in concepts(before + keys(text[run[0].start : run[-1].end]))[len(before) :]:
                found[concept] = self.donors.weights.get(concept, 0.0)
        return found

    def _worth(self, phrases: list[Phrase]) -> float:
        return sum({c: weight for phrase in phrases for c, weight in self.concepts[phrase].items()}.values())

    def _write(self, draft: Draft, chosen: set[Hashable]) -> Sentence:
        phrases = [phrase for phrase in draft.phrases if phrase in chosen]
        return draft.write(phrases, round(self._worth(phrases), 3))
