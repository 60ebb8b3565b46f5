"""Find the other tellings of a claim anywhere in the sources, in bounded time."""

from collections import Counter
from weakref import WeakKeyDictionary

from ...text.sentence import SourceSentence
from ...text.story import Story
from .claims import Claim, Report
from .rules import differ, same_thing, told_apart
from .wordlists import CUES

MAX_POSTINGS = 3000  # entries of the word index that one sentence may read, rarest words first
MAX_CANDIDATES = 40  # sentences that one figure is compared with, most alike first
OVERLAP = 0.35  # the share of the shorter sentence's words that a paraphrase keeps


class Ledger:
    """The claims of one story. It must not refer to the story itself, or `ledger_of` would keep that alive."""

    def __init__(self, story: Story) -> None:
        self._index = story.index
        self._reports = [Report(document) for document in story.documents]
        self._shared: dict[SourceSentence, list[tuple[SourceSentence, int]]] = {}
        self._rivals: dict[Claim, list[Claim]] = {}

    def claims(self, sentence: SourceSentence) -> list[Claim]:
        return self._reports[sentence.document].claims(sentence)

    def rivals(self, claim: Claim) -> list[Claim]:
        """The claims of other documents that give another figure for the same thing."""
        if claim not in self._rivals:
            self._rivals[claim] = [
                other
                for other in self._comparable(claim)
                if differ(claim, other) and same_thing(claim, other) and not told_apart(claim, other)
            ]
        return self._rivals[claim]

    def echoes(self, claim: Claim) -> list[Claim]:
        """The claims of other documents that give the same number for the same thing."""
        alike = self._comparable(claim)
        return [other for other in alike if other.figure.low == claim.figure.low and same_thing(claim, other)]

    def _comparable(self, claim: Claim) -> list[Claim]:
        """The claims of its measure in the sentences that could be of the same thing."""
        shared, size = self._sharing(claim.sentence), len(claim.sentence.content)
        if cues := CUES.get(claim.figure.headline) or claim.owner[-1:]:
            sentences = [sentence for sentence, _ in shared if not sentence.content.isdisjoint(cues)]
        else:
            sentences = [
                s for s, count in shared if count > 1 and count >= OVERLAP * min(size, len(s.content))
            ]
        claims = (other for sentence in sentences[:MAX_CANDIDATES] for other in self.claims(sentence))
        return [other for other in claims if other.figure.measure == claim.figure.measure]

    def _sharing(self, sentence: SourceSentence) -> list[tuple[SourceSentence, int]]:
        """The sentences of other documents that share its words or its tolls' cues, and how many; most first."""
        if sentence not in self._shared:
            words = sentence.content.union(*(CUES.get(c.figure.headline, ()) for c in self.claims(sentence)))
            counts: Counter[SourceSentence] = Counter()
            budget = MAX_POSTINGS
            for length, word in sorted((len(self._index[w]), w) for w in words if w in self._index):
                if budget > 0:
                    counts.update(self._index[word][-budget:])  # the latest, where a word is too common
                budget -= length
            self._shared[sentence] = [
                pair for pair in counts.most_common() if pair[0].document != sentence.document
            ]
        return self._shared[sentence]


_LEDGERS: WeakKeyDictionary[Story, Ledger] = WeakKeyDictionary()


def ledger_of(story: Story) -> Ledger:
    """A story's ledger, which lives as long as the story does."""
    if story not in _LEDGERS:
        _LEDGERS[story] = Ledger(story)
    return _LEDGERS[story]
