"""What a sentence states, less who says so: its terms, names, places and times, read without a parse."""

import re
from collections.abc import Iterable
from functools import cached_property, lru_cache

from ...lexicon import wordnet
from ...text.wordlists import STOP_WORDS, WEEKDAYS
from ...text.words import WORD, key
from .figure import CALENDAR, Figure
from .reading import either
from .wordlists import ALIKE, FILLERS, MONTH_NUMBERS, PLACE_PREPOSITIONS, REGIONS, REPORTING, REVISIONS

Token = tuple[int, str]  # a word or a mark, after its offset
Time = tuple[int, str, float | str]  # offset, kind and value

_TOKEN = re.compile(rf"{WORD.pattern}|[,;:()—–]|--| - ")
_PERIOD = re.compile(
    r"\b(?:last|this|next) (?:year|month|week|quarter|season)|(?:year|month|week)s? (?:ago|earlier)"
)
_STRETCH = re.compile(r"(?:[^,;]+|,\d)+")  # between commas
_SAID = re.compile(rf" (?:(?:on )?[A-Z]\w+day )?(?P<verb>{either(REPORTING)})\b(?:(?: on)? \w+day)?")
# The speaker is the subject of what is said in "Acme said it will" and "Acme expects profits to".
_OWN_AFFAIRS = re.compile(
    r"(?: that)? (?:its?|he|his|she|her|they|their)\b|(?<!said)(?<!says)(?<!say) (?!th[ea])"
)


@lru_cache(maxsize=1 << 14)
def term(word: str) -> str:
    """A word's key, made one with those of words that reports use for it; "" if it tells nothing apart."""
    stem, lower = key(word), word.lower()
    time = word[0].isupper() and (lower in WEEKDAYS or lower in MONTH_NUMBERS)
    if time or stem in STOP_WORDS or stem in FILLERS or stem in REVISIONS or not word[0].isalnum():
        return ""
    return ALIKE.get(stem, stem)


def terms_of(words: Iterable[str]) -> frozenset[str]:
    return frozenset(map(term, words)) - {""}


class Statement:
    """A sentence's text and its figures. Who gives a figure, and when, has no bearing on what it counts."""

    def __init__(self, text: str, figures: list[Figure]) -> None:
        self.text = text
        self.figures = figures

    @cached_property
    def tokens(self) -> list[Token]:
        """Its words and clause punctuation, less its attributions."""
        text = self.text
        for stretch in _STRETCH.finditer(text):
            for start, end in self._attribution(*stretch.span()):
                text = text[:start] + " " * (end - start) + text[end:]
        return [(match.start(), match[0]) for match in _TOKEN.finditer(text)]

    def _attribution(self, start: int, end: int) -> list[tuple[int, int]]:
        """Where a stretch between commas names a speaker or the day of speaking."""
        text = self.text
        if (at := text.find("ccording to", start, end)) > 0:
            return [(at - 1, end)]
        if not (said := _SAID.search(text, start, end)):
            return []
        figures = [f.start for f in self.figures if start <= f.start < end and f.unit != "WEEKDAY"]
        if start and not figures:
            return [(start, end)]
        passive = text.endswith((" is", " are", " was", " were", " been"), 0, said.start())
        if passive or (figures and figures[0] < said.start()):
            return []
        # "Officials confirmed 45 cases" is neutral, though "Acme reported 45 faults" is not.
        neutral = said.end() + 1 in figures and not any(
            map(_is_name, WORD.findall(text, start, said.start()))
        )
        kept = _OWN_AFFAIRS.match(text, said.end()) and not neutral
        return [(said.start() if kept else start, said.start("verb")), (said.end("verb"), said.end())]

    @cached_property
    def terms(self) -> frozenset[str]:
        return terms_of(word for _, word in self.tokens)

    @cached_property
    def speaker(self) -> frozenset[str]:
        return terms_of(WORD.findall(self.text)) - self.terms

    @cached_property
    def names(self) -> frozenset[str]:
        return terms_of(word for at, word in self.tokens if word[0].isupper() and (at > 1 or _is_name(word)))

    @cached_property
    def places(self) -> frozenset[str]:
        """The names in phrases such as "in the town of Garside"."""
        places, reach = [], 0
        for _, word in self.tokens:
            if reach > 0 and (word[0].isupper() or word in REGIONS):
                places.append(word)
                reach = 2
            elif word != "s":
                reach = 4 if word.lower() in PLACE_PREPOSITIONS else reach - 1 if word[0].isalpha() else 0
        return terms_of(places)

    @cached_property
    def times(self) -> list[Time]:
        """The days, months, years and periods ("last week") in which it places things."""
        kept, kinds = dict(self.tokens), CALENDAR - {"CLOCK"}
        times: list[Time] = [
            (f.start, f.unit, f.low) for f in self.figures if f.unit in kinds and f.start in kept
        ]
        for match in _PERIOD.finditer(self.text.lower()):
            times.append((match.start(), "YEAR" if "year" in match[0] else "PERIOD", match[0]))
        return times


def _is_name(word: str) -> bool:
    """Whether a word is a name though it may owe its capital to opening the sentence."""
    lower = word.lower()
    common = lower.endswith("ly") or wordnet.category(lower) or wordnet.category(lower, "v")
    return word[0].isupper() and bool(term(word)) and (wordnet.is_name(lower) or not common)
