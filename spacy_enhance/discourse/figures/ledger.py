"""Find the other tellings of a claim anywhere in the sources, in bounded time."""

from collections.abc import Iterable
from heapq import nlargest
from weakref import WeakKeyDictionary

from ...text.sentence import SourceSentence
from ...text.story import Story
from ...text.wordlists import WEEKDAYS
from .claims import Claim, Report
from .rules import differ, same_thing, told_apart
from .wordlists import ALIKE, CUES, SYMBOLS

MAX_POSTINGS = 3000  # entries of the word index that one figure may read, rarest words first
MAX_CANDIDATES = 60  # sentences that one figure is compared with, most alike first
# The least Dice overlap of words at which two sentences are read for rivals; tolls and named ages need none.
OVERLAP, WEEKDAY_OVERLAP = 0.3, 0.45

_SIGNED = {"percent", *SYMBOLS.values()}


class Ledger:
    """The claims of one story. It must not refer to the story, or `ledger_of` would keep that alive."""

    def __init__(self, story: Story) -> None:
        self._index = story.index
        self._reports = [Report(*pair) for pair in zip(story.documents, story.age, strict=True)]
        self._rivals: dict[Claim, list[Claim]] = {}

    def claims(self, sentence: SourceSentence) -> list[Claim]:
        return self._reports[sentence.document].claims(sentence)

    def rivals(self, claim: Claim) -> list[Claim]:
        """The claims of other sentences that give another figure for the same thing."""
        if claim not in self._rivals:
            self._rivals[claim] = [
                other
                for other in self._comparable(claim)
                if differ(claim, other) and same_thing(claim, other) and not told_apart(claim, other)
            ]
        return self._rivals[claim]

    def echoes(self, claim: Claim) -> list[Claim]:
        """The claims of other sentences that give the same number for the same thing."""
        alike = self._comparable(claim)
        return [other for other in alike if other.figure.low == claim.figure.low and same_thing(claim, other)]

    def _comparable(self, claim: Claim) -> list[Claim]:
        """The claims of its measure in the sentences that are most like its own."""
        own, cues = claim.sentence, _cues(claim)
        least = WEEKDAY_OVERLAP if claim.figure.unit == "WEEKDAY" else OVERLAP
        least = 0 if claim.figure.headline or claim.owner else least
        size, overlaps = len(own.content), {}
        for other in self._holding(cues, own.content):
            overlap = 2 * len(own.content & other.content) / (size + len(other.content))
            if overlap >= least and other is not own:
                overlaps[other] = overlap
        sentences = nlargest(MAX_CANDIDATES, overlaps, key=overlaps.__getitem__)
        return [
            c for other in sentences for c in self.claims(other) if c.figure.measure == claim.figure.measure
        ]

    def _holding(self, cues: frozenset[str], words: frozenset[str]) -> Iterable[SourceSentence]:
        """The sentences with a cue; if there is none or they are too many, those with the rarer words."""
        if cues and sum(len(self._index.get(cue, ())) for cue in cues) <= MAX_POSTINGS:
            return dict.fromkeys(sentence for cue in sorted(cues) for sentence in self._index.get(cue, ()))
        found: list[SourceSentence] = []
        for word in sorted(words, key=lambda word: (len(self._index[word]), word)):
            if room := MAX_POSTINGS - len(found):
                found += self._index[word][-room:]
        return dict.fromkeys(s for s in found if not cues or not cues.isdisjoint(s.content))


def _cues(claim: Claim) -> frozenset[str]:
    """Keys of which any other telling must hold one; none, where a sign or a bare number will do."""
    unit = claim.figure.unit
    if claim.figure.headline or claim.owner:
        return CUES.get(claim.figure.headline) or frozenset(claim.owner[-1:])
    if unit.isupper() or unit in _SIGNED or not unit.isalpha():
        return WEEKDAYS if unit == "WEEKDAY" else frozenset()
    return frozenset([unit, *(word for word, alike in ALIKE.items() if alike == unit)])


_LEDGERS: WeakKeyDictionary[Story, Ledger] = WeakKeyDictionary()


def ledger_of(story: Story) -> Ledger:
    """A story's ledger, which lives as long as the story does."""
    if story not in _LEDGERS:
        _LEDGERS[story] = Ledger(story)
    return _LEDGERS[story]
