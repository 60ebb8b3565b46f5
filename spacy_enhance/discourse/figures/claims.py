"""What a report says of each of its figures, read without a parse and only when it is asked for."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import islice

from ...text.sentence import SourceSentence
from ...text.wordlists import STOP_WORDS, WEEKDAYS
from ...text.words import WORD, key, keys
from .figure import CALENDAR, Figure
from .reading import either, read_figures
from .wordlists import (
    ALIKE,
    CLAUSE_OPENERS,
    CUES,
    FILLERS,
    FUTURES,
    MONTH_NUMBERS,
    NEGATIONS,
    OTHER_EVENTS,
    PLACE_PREPOSITIONS,
    REGIONS,
    REPORTING,
    REVISIONS,
    SHARES,
)

FIGURE = "#"  # stands for the figure among the words of its clause
MAX_CHARACTERS, MAX_FIGURES = 1000, 12  # a sentence with more is a table
OPENING = 15  # the sentences of a report in which its own toll is sought
NEARBY = 50  # the sentences, either way, in which a report may give the rival figure too

Token = tuple[int, str]  # a word or a mark, after its offset

_TOKEN = re.compile(rf"{WORD.pattern}|[,;:()—–]|--| - ")
_PERIOD = re.compile(
    r"\b(?:last|this|next) (?:year|month|week|quarter|season)|(?:year|month|week)s? (?:ago|earlier)"
)
_STRETCH = re.compile(r"(?:[^,;]|,\d)+")  # between commas
_REPORTS = re.compile(
    rf"(?:(?P<day>(?:on )?\w+day) )?\b(?P<verb>{either(REPORTING)})\b(?P<later>(?: on)? \w+day)?"
)
# The speaker is the subject of what is said in "Acme said it will" and "Acme expects profits to".
_OWN_AFFAIRS = re.compile(
    r"(?: that)? (?:its?|he|his|she|her|they|their)\b|(?<!said)(?<!says)(?<!say) (?!th[ea])"
)
_NAME = r"[A-Z][\w'-]+(?: [A-Z][\w'-]+){0,3}"
_NAME_BEFORE, _NAME_AFTER = re.compile(rf"({_NAME}),? $"), re.compile(rf" ({_NAME})")


@lru_cache(maxsize=1 << 14)
def term(word: str) -> str:
    """A word's key, made one with those of the words that reports use for it; "" if it tells nothing apart."""
    stem, lower = key(word), word.lower()
    time = word[0].isupper() and (lower in WEEKDAYS or lower in MONTH_NUMBERS)
    if time or stem in STOP_WORDS or stem in FILLERS or stem in REVISIONS or not word[0].isalnum():
        return ""
    return ALIKE.get(stem, stem)


def terms_of(words: Iterable[str]) -> frozenset[str]:
    return frozenset(map(term, words)) - {""}


class Report:
    """The claims of one document."""

    def __init__(self, sentences: Sequence[SourceSentence]) -> None:
        self.sentences = sentences
        self._claims: dict[SourceSentence, list[Claim]] = {}

    def claims(self, sentence: SourceSentence) -> list["Claim"]:
        if sentence not in self._claims:
            figures = read_figures(sentence.text) if len(sentence.text) <= MAX_CHARACTERS else []
            statement = Statement(self, sentence, figures)
            self._claims[sentence] = [Claim(statement, f) for f in figures if len(figures) <= MAX_FIGURES]
        return self._claims[sentence]

    def figures(self, sentences: slice, cues: Iterable[str], like: Figure) -> Iterable[Figure]:
        """The figures of one measure in those of these sentences that hold one of the cue keys."""
        holding = (
            sentence for sentence in self.sentences[sentences] if not sentence.content.isdisjoint(cues)
        )
        return (
            c.figure
            for sentence in holding
            for c in self.claims(sentence)
            if c.figure.measure == like.measure
        )


class Statement:
    """A sentence, less its attribution: who gives a figure, and when, has no bearing on what it counts."""

    def __init__(self, report: Report, sentence: SourceSentence, figures: list[Figure]) -> None:
        self.report = report
        self.sentence = sentence
        self.figures = figures

    @cached_property
    def tokens(self) -> list[Token]:
        text = self.sentence.text
        for stretch in _STRETCH.finditer(text):
            for start, end in self._attribution(*stretch.span()):
                text = text[:start] + " " * (end - start) + text[end:]
        return [(match.start(), match[0]) for match in _TOKEN.finditer(text)]

    def _attribution(self, start: int, end: int) -> list[tuple[int, int]]:
        """Where a stretch between commas names a speaker or the day of speaking."""
        text = self.sentence.text
        if (at := text.find("ccording to", start, end)) > 0:
            return [(at - 1, end)]
        said = _REPORTS.search(text, start, end)
        if not said:
            return []
        figures = [f.start for f in self.figures if start <= f.start < end and f.unit != "WEEKDAY"]
        if start and not figures:
            return [(start, end)]
        passive = text.endswith((" is ", " are ", " was ", " were ", " been "), 0, said.start())
        if passive or (figures and figures[0] < said.start()):
            return []
        return [
            (said.start() if _OWN_AFFAIRS.match(text, said.end()) else start, said.start("verb")),
            (said.end("verb"), said.end()),
        ]

    @cached_property
    def terms(self) -> frozenset[str]:
        return terms_of(word for _, word in self.tokens)

    @cached_property
    def setting(self) -> frozenset[str]:
        """The keys and terms of the sentence, the one before it and its report's lead."""
        position, sentences = self.sentence.position, self.report.sentences
        content = self.sentence.content | sentences[0].content | sentences[max(position - 1, 0)].content
        return content | {ALIKE[word] for word in ALIKE.keys() & content}

    @cached_property
    def names(self) -> frozenset[str]:
        return terms_of(word for at, word in self.tokens if at > 1 and word[0].isupper())

    @cached_property
    def places(self) -> frozenset[str]:
        """The names in phrases such as "in the town of Garside"."""
        places, reach = [], 0
        for _, word in self.tokens:
            if reach > 0 and (word[0].isupper() or word in REGIONS):
                places.append(word)
                reach = 1
            else:
                reach = 4 if word.lower() in PLACE_PREPOSITIONS else reach - 1 if word[0].isalpha() else 0
        return terms_of(places)

    @cached_property
    def times(self) -> list[tuple[int, str, float | str]]:
        """The offset, kind and value of each time at which it places things."""
        kept = dict(self.tokens)
        periods = _PERIOD.finditer(self.sentence.text.lower())
        return [
            *(
                (f.start, f.unit, f.low)
                for f in self.figures
                if f.unit in CALENDAR - {"CLOCK"} and f.start in kept
            ),
            *((match.start(), "PERIOD", match[0]) for match in periods),
        ]


class Claim:
    """One figure of a statement."""

    def __init__(self, statement: Statement, figure: Figure) -> None:
        self.statement = statement
        self.sentence = statement.sentence
        self.figure = figure

    @cached_property
    def before(self) -> list[Token]:
        """Its clause up to the figure."""
        return _clause(
            [token for token in reversed(self.statement.tokens) if token[0] < self.figure.start], 0
        )[::-1]

    @cached_property
    def after(self) -> list[Token]:
        """Its clause after the figure."""
        said = len(terms_of(word for _, word in self.before)) + 2 * bool(self.figure.outcome)
        return _clause([token for token in self.statement.tokens if token[0] >= self.figure.end], said)

    @cached_property
    def words(self) -> list[str]:
        """Its clause, with `FIGURE` for the figure."""
        return [
            *(word for _, word in self.before),
            *self.figure.modifiers,
            FIGURE,
            *(word for _, word in self.after),
        ]

    @cached_property
    def terms(self) -> dict[str, str]:
        """The terms of its clause in order, each with its word. Its outcome is part of the figure."""
        cues = CUES.get(self.figure.headline, ())
        terms = {word if word == FIGURE else term(word): word for word in self.words}
        return {stem: word for stem, word in terms.items() if stem and stem not in cues}

    @cached_property
    def times(self) -> dict[str, set[float | str]]:
        """The other times of each kind in its clause, or else in its sentence."""
        clause = dict(self.before + self.after)
        near: dict[str, set[float | str]] = {}
        far: dict[str, set[float | str]] = {}
        for at, kind, value in self.statement.times:
            if at != self.figure.start:
                (near if at in clause else far).setdefault(kind, set()).add(value)
        return far | near

    @property
    def preposition(self) -> str:
        return self.before[-1][1].lower() if self.before else ""

    @cached_property
    def future(self) -> bool:
        return not FUTURES.isdisjoint(self.words)

    @cached_property
    def revised(self) -> bool:
        """Whether it says that the figure has changed: "the toll rose to 22", "postponed until 18 May"."""
        words = [word for _, word in self.before]
        counting = not {"rise", "toll", "now"}.isdisjoint([*words, *map(term, words)])
        risen = (
            bool(self.figure.outcome)
            and counting
            and self.preposition in ("to", "reached", "now")
            and not self.future
        )
        return risen or not REVISIONS.isdisjoint(map(key, words))

    @cached_property
    def aside(self) -> bool:
        """Whether it is no version of anything: denied, superseded ("from 14"), a share ("including four"),
        an addition ("another six"), of "a separate" event, or the day on which someone spoke."""
        before = [word.lower() for _, word in self.before]
        so_far = (word.lower() for at, word in self.statement.tokens if at < self.figure.start)
        return (
            not any(self.figure.start <= at < self.figure.end for at, _ in self.statement.tokens)
            or not NEGATIONS.isdisjoint(before)
            or (self.preposition == "from" and self.figure.unit not in CALENDAR)
            or not SHARES.isdisjoint([*before[-2:], *(word for _, word in self.after[:2])])
            or not OTHER_EVENTS.isdisjoint([*so_far, *self.words])
        )

    @cached_property
    def main(self) -> bool:
        """Whether it is the first toll of its kind in its report, or repeats it. Others are parts or precedents."""
        figures = self.statement.report.figures(slice(OPENING), CUES[self.figure.headline], self.figure)
        return any(first.low == self.figure.low for first in islice(figures, 1))

    @cached_property
    def owner(self) -> list[str]:
        """For an age, the keys of the name beside it: "Lena Rask, 40," or "40-year-old Lena Rask"."""
        text, figure = self.sentence.text, self.figure
        name = _NAME_BEFORE.search(text, max(figure.start - 60, 0), figure.start) or _NAME_AFTER.match(
            text, figure.end
        )
        return (
            [key(word) for word in WORD.findall(name[1]) if term(word)]
            if name and figure.unit == "AGE"
            else []
        )

    def beside(self, other: "Claim") -> bool:
        """Whether its report gives the other's figure too."""
        phrase = other.sentence.text[other.figure.start : other.figure.end]
        numbers = [word for word in keys(phrase) if word[0].isdigit()][:1]
        own = keys(self.sentence.text[self.figure.start : self.figure.end])
        if any(self.sentence.keys.count(number) > own.count(number) for number in numbers):
            return True
        nearby = slice(max(self.sentence.position - NEARBY, 0), self.sentence.position + NEARBY)
        return any(
            figure.low == other.figure.low
            for figure in self.statement.report.figures(nearby, numbers, other.figure)
        )


def _clause(tokens: list[Token], said: int) -> list[Token]:
    """The tokens as far as the first clause boundary by which two terms have been said."""
    for place, (_, word) in enumerate(tokens):
        if said >= 2 and (word in CLAUSE_OPENERS or not word[0].isalnum()):
            return tokens[:place]
        said += bool(term(word))
    return tokens
