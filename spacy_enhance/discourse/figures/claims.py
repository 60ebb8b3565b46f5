"""What a report says of each of its figures. Nothing is read until it is asked for."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice, takewhile

from ...text.sentence import SourceSentence
from ...text.words import WORD, key, keys
from .figure import CALENDAR, Figure
from .reading import read_figures
from .statement import Statement, Time, Token, term, terms_of
from .wordlists import (
    ALIKE,
    CLAUSE_OPENERS,
    CUES,
    FUTURES,
    LINKS,
    NEGATIONS,
    OTHER_EVENTS,
    OUTCOMES,
    REVISIONS,
    SHARES,
)

FIGURE = "#"  # stands for the figure among the words of its clause
MAX_CHARACTERS, MAX_FIGURES = 1000, 12  # a sentence with more is a table
OPENING = 15  # the sentences of a report in which its own toll is sought
NEARBY = 50  # the sentences, either way, in which a report may give the rival figure too

Times = dict[str, set[float | str]]

_NAME = r"[A-Z][\w'-]+(?: [A-Z][\w'-]+){0,3}"
_BEARING = re.compile(r"\)?(?: \([^()]*\))? (?:to the )?((?:north|south)(?:-?(?:east|west))?|east|west) of")
_NAME_BEFORE, _NAME_AFTER = re.compile(rf"({_NAME}),? $"), re.compile(rf" ({_NAME})")


class Report:
    """The claims of one document, whose place in time is `age`."""

    def __init__(self, sentences: Sequence[SourceSentence], age: int) -> None:
        self.sentences = sentences
        self.age = age
        self._claims: dict[SourceSentence, list[Claim]] = {}

    def claims(self, sentence: SourceSentence) -> list["Claim"]:
        if sentence not in self._claims:
            figures = read_figures(sentence.text) if len(sentence.text) <= MAX_CHARACTERS else []
            statement = Statement(sentence.text, figures if len(figures) <= MAX_FIGURES else [])
            self._claims[sentence] = [Claim(self, sentence, statement, f) for f in statement.figures]
        return self._claims[sentence]

    def figures(self, where: slice, cues: Iterable[str], like: Figure) -> Iterator[Figure]:
        """The figures of one measure in those of these sentences that hold one of the cue keys."""
        for sentence in self.sentences[where]:
            if not sentence.content.isdisjoint(cues):
                yield from (c.figure for c in self.claims(sentence) if c.figure.measure == like.measure)

    @cached_property
    def opening(self) -> frozenset[str]:
        """The keys and terms of its opening sentences."""
        return _vocabulary(self.sentences[:OPENING])


class Claim:
    """One figure of a sentence."""

    def __init__(
        self, report: Report, sentence: SourceSentence, statement: Statement, figure: Figure
    ) -> None:
        self.report = report
        self.sentence = sentence
        self.statement = statement
        self.figure = figure

    @cached_property
    def before(self) -> list[Token]:
        """Its clause up to the figure."""
        return _clause([token for token in self.statement.tokens if token[0] < self.figure.start][::-1], 0)[
            ::-1
        ]

    @cached_property
    def after(self) -> list[Token]:
        """Its clause after the figure."""
        said = 2 if self.figure.outcome else len(terms_of(_words(self.before)))
        return _clause([token for token in self.statement.tokens if token[0] >= self.figure.end], said)

    @cached_property
    def words(self) -> list[str]:
        """Its clause, with `FIGURE` for the figure."""
        return [*_words(self.before), *self.figure.modifiers, FIGURE, *_words(self.after)]

    @cached_property
    def terms(self) -> dict[str, str]:
        """The terms of its clause in order, each with its word. A toll's outcome is part of the figure."""
        cues = CUES.get(self.figure.outcome, ())
        terms = {word if word == FIGURE else term(word): word for word in self.words}
        return {stem: word for stem, word in terms.items() if stem and stem not in cues}

    @cached_property
    def setting(self) -> frozenset[str]:
        """The keys and terms of its sentence, the one before and its report's lead."""
        sentences = self.report.sentences
        return _vocabulary([self.sentence, sentences[max(self.sentence.position - 1, 0)], sentences[0]])

    @cached_property
    def times(self) -> Times:
        """The other times of each kind in its clause, or else in its sentence."""
        clause = dict(self.before + self.after)
        times = [time for time in self.statement.times if time[0] != self.figure.start]
        return _by_kind(times) | _by_kind(time for time in times if time[0] in clause)

    @property
    def preposition(self) -> str:
        return self.before[-1][1].lower() if self.before else ""

    @property
    def complement(self) -> frozenset[str]:
        """The terms of a phrase that follows a toll at once and names no place: "on board", "of cholera"."""
        words = [word for word in _words(self.after) if word not in {*LINKS, *OUTCOMES, "a", "an", "the"}]
        phrase = list(takewhile(term, words[1:])) if words and words[0] in ("in", "on", "of") else []
        return terms_of(phrase if all(map(str.islower, phrase)) else ())

    @property
    def bearing(self) -> str:
        """The "east" of "40 miles east of Olm"."""
        match = _BEARING.match(self.sentence.text, self.figure.end)
        return match[1] if match else ""

    @cached_property
    def owner(self) -> list[str]:
        """For an age, the keys of the name beside it: "Lena Rask, 40," or "40-year-old Lena Rask"."""
        if self.figure.unit != "AGE":
            return []
        text, (start, end, *_) = self.sentence.text, self.figure
        name = _NAME_BEFORE.search(text, max(start - 60, 0), start) or _NAME_AFTER.match(text, end)
        return [key(word) for word in WORD.findall(name[1] if name else "") if term(word)]

    @property
    def future(self) -> bool:
        return not FUTURES.isdisjoint(_words(self.before) if self.figure.outcome else self.words)

    @cached_property
    def revised(self) -> bool:
        """Whether it says that the figure has changed: "the toll rose to 22", "postponed until 18 May"."""
        words = _words(self.before)
        moved = self.preposition in ("to", "reached") or "rise" in terms_of(words)
        changed = "now" in words or (moved and not {"toll", "number"}.isdisjoint(words))
        risen = bool(self.figure.outcome) and changed and not self.future
        return risen or not REVISIONS.isdisjoint(map(key, words))

    def is_dated(self, kind: str) -> bool:
        """Whether a time of this kind is the toll's own. Friday is not in "by Friday it had killed 60", or in
        "divers on Friday searched the wreck where 60 died"."""
        offsets = [at for at, other, _ in self.statement.times if other == kind]
        perfect = not {"has", "have", "had"}.isdisjoint(self.words) and "since" not in self.words
        if perfect and kind != "PERIOD":
            return False
        between = {
            word for at, word in self.statement.tokens if offsets and offsets[-1] < at < self.figure.start
        }
        return bool(offsets) and between.isdisjoint(CLAUSE_OPENERS - {"and", "when"})

    @cached_property
    def main(self) -> bool:
        """Whether it is, or repeats, its report's first toll of its kind. Others are parts or precedents."""
        figures = self.report.figures(slice(OPENING), CUES[self.figure.headline], self.figure)
        return any(first.low == self.figure.low for first in islice(figures, 1))

    @cached_property
    def aside(self) -> bool:
        """Whether it is no version of anything."""
        figure, tokens = self.figure, self.statement.tokens
        before, after = [word.lower() for word in _words(self.before)], _words(self.after)
        bare = not (figure.unit.isupper() or figure.outcome or terms_of(after[:1]))
        earlier = (word.lower() for at, word in tokens if at < figure.start)
        return (
            not any(figure.start <= at < figure.end for at, _ in tokens)  # "he said on Monday"
            or not NEGATIONS.isdisjoint(before)  # "did not cost $4m"
            or (self.preposition == "from" and figure.unit not in CALENDAR)  # "rose from 14 people"
            or (self.preposition == "the" and bare)  # "won the 400 metres"
            or not SHARES.isdisjoint(before[-2:] + after[:2])  # "including four", "another six"
            or (figure.outcome == "dead" and self.sentence.text.endswith("others", 0, figure.end))
            or (not OTHER_EVENTS.isdisjoint([*earlier, *after]) and not self.revised)  # "a separate blast"
        )

    def beside(self, other: "Claim") -> bool:
        """Whether its own sentence gives the other's number too, or its report the other's figure."""
        own, phrase = (keys(c.sentence.text[c.figure.start : c.figure.end]) for c in (self, other))
        numbers = [word for word in phrase if word[0].isdigit()][:1]
        if any(self.sentence.keys.count(number) > own.count(number) for number in numbers):
            return True
        nearby = slice(max(self.sentence.position - NEARBY, 0), self.sentence.position + NEARBY)
        return any(f.low == other.figure.low for f in self.report.figures(nearby, numbers, other.figure))


def _words(tokens: list[Token]) -> list[str]:
    return [word for _, word in tokens]


def _clause(tokens: list[Token], said: int) -> list[Token]:
    """The tokens as far as the first clause boundary by which two terms have been said."""
    for place, (_, word) in enumerate(tokens):
        if said >= 2 and (word in CLAUSE_OPENERS or not word[0].isalnum()):
            return tokens[:place]
        said += bool(term(word))
    return tokens


def _vocabulary(sentences: Iterable[SourceSentence]) -> frozenset[str]:
    content = frozenset[str]().union(*(sentence.content for sentence in sentences))
    return content | {ALIKE[word] for word in ALIKE.keys() & content}


def _by_kind(times: Iterable[Time]) -> Times:
    kinds: Times = {}
    for _, kind, value in times:
        kinds.setdefault(kind, set()).add(value)
    return kinds
