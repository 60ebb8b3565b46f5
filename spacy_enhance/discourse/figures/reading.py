"""Read the figures and dates of a sentence from its words alone."""

import re
from collections.abc import Iterable

from ...text.wordlists import NUMBER_WORDS, STOP_WORDS, WEEKDAYS
from ...text.words import key
from .figure import Figure
from .wordlists import (
    ALIKE,
    DURATIONS,
    LINKS,
    MONTH_NUMBERS,
    OUTCOMES,
    PLURALS,
    QUALIFIERS,
    SCALES,
    SHORT_SCALES,
    SYMBOLS,
)


def either(words: Iterable[str]) -> str:
    """A pattern for any of these words."""
    return f"(?:{'|'.join(sorted(words, key=lambda word: (-len(word), word)))})"


_SMALL, _SCALE, _OUTCOME = either(NUMBER_WORDS), either(SCALES), either(OUTCOMES)
_DIGITS = r"(?:\d{1,3}(?:,\d{3}){1,5}|\d{1,15})(?:\.\d{1,9})?(?![.,:/]?\d)"
_NUMERAL = (
    rf"(?:{_DIGITS}|{_SMALL}(?:[- ]{_SMALL})?\b|a(?= {_SCALE}))"
    rf"(?:[- ]?{_SCALE}\b(?: and {_SMALL}(?:-{_SMALL})?\b)?){{0,2}}"
)
_MONEY = rf"(?:\b[A-Z]{{1,2}})?[{''.join(SYMBOLS)}]"
_MONTH = rf"{either(map(str.title, MONTH_NUMBERS))}\b"
_DAY = r"(?:3[01]|[12]\d|0?[1-9])(?:st|nd|rd|th)?\b(?![.,:]\d)"

# Every figure begins with a digit or one of these words; the other patterns are tried only there.
_OPENER = re.compile(
    rf"[ (\"'$€£¥−—–-](?=\d|{either([*NUMBER_WORDS, *SCALES, *WEEKDAYS, *MONTH_NUMBERS])}\b)"
)

_TIME = re.compile(
    rf"(?P<DATE>{_DAY} (?:of )?{_MONTH}|{_MONTH}\.? {_DAY})|(?P<MONTH>{_MONTH}(?! [A-Z]))"
    rf"|(?P<WEEKDAY>{either(map(str.title, WEEKDAYS))})|(?P<CLOCK>[012]?\d(?:[:.][0-5]\d)? ?[ap]\.?m\b)"
    r"|(?P<YEAR>(?:1[5-9]|20)\d\d\b(?![.,]\d)"
    r"(?:(?<=[Ii]n \d{4})|(?! [a-z]{3,}s\b| people)))"  # not "2000 homes"
)
_RANGE = re.compile(
    rf"(?P<low>{_NUMERAL})(?:%?(?P<link>[-–]| to | and | or )(?:{_MONEY})?(?P<high>{_NUMERAL}))?",
    re.IGNORECASE,
)
_PREFIX = re.compile(
    rf"(?:\b(?P<qualifier>(?i:{either(QUALIFIERS)})) )?(?P<money>{_MONEY} ?)?(?P<minus>(?<![\w-])[-−])?$"
)
_EMBEDDED = re.compile(r"(?:[\w.,/]|(?<!agnitude)-|half |quarters? of )$")  # "B52", "F-16", "half a million"
_SHORT_SCALE = re.compile(
    rf" ?({either(SHORT_SCALES)})\b(?P<unit> (?:euro|dollar|pound|people))?", re.IGNORECASE
)
# Units that are known by the words before a number or by those after it.
_NAMED_UNITS = {
    "AGE": (
        re.compile(r"\b[Aa]ged? (?:of )?$"),
        re.compile(r"[- ]years?[- ]old|(?:(?<=[a-z], \d\d)|(?<=[a-z], \d))(?=[,.;])"),
    ),
    "MAGNITUDE": (
        re.compile(r"\b[Mm]agnitude(?:[- ]| of | at | to | was )$|(?<=quake )measur(?:ed|ing) $"),
        re.compile(r"[- ]magnitude| on the [\w -]{0,12}Richter scale|(?<=\.\d)(?= (?:earth)?quake)"),
    ),
}
_PERCENT = re.compile(r" ?%| per ?cent\b")
_NOUNS = re.compile(r"-[a-z]+|(?: [^\W\d_][\w-]*){1,4}")
_OUTCOME_AFTER = re.compile(  # "14 were killed", but not "two gunmen killed 14" or "14 killed or hurt"
    rf"(?: {either(LINKS)}){{0,5}} ({_OUTCOME})\b(?! (?:or|\d+|at least|more than|{_SMALL}|an?|the)\b)"
)
_OUTCOME_BEFORE = re.compile(rf"(?<!or )\b(?!missing)({_OUTCOME})(?: of| a total of)? $")
_TOLL = re.compile(  # "the toll from the flood stands at", with no other count on the way
    rf"\b(?:number of (?:\w+ ){{0,2}}?({_OUTCOME})|(toll))\b"
    rf"(?:(?!\b(?:to|at|is|of) (?:\D{{0,10}}\d|{_SMALL}\b)).)*"
    r"\b(?:to|at|reache[ds]|hits?|is|was|of|now|rose|risen|climbed|topped) $"
)
_OUTCOME_NOUN = re.compile(r" (?:lives|deaths?|fatalities|injuries)\b")


def read_figures(text: str) -> list[Figure]:
    """The figures of a sentence, in order. A number that counts nothing ("Flight 990", "one of") is none.

    >>> [(f.unit, f.low, f.outcome) for f in read_figures("The $4m ferry sank in 2031, killing twelve.")]
    [('dollar', 4000000.0, ''), ('YEAR', 2031, ''), ('people', 12.0, 'dead')]
    """
    figures: list[Figure] = []
    lower = text.replace("İ", "I").lower()  # the one letter whose lower case is longer
    for opener in _OPENER.finditer(f" {lower}"):
        at = opener.start()
        if not figures or at >= figures[-1].end:
            at -= 2 * (lower.endswith("a ", 0, at) and lower.startswith(tuple(SCALES), at))  # "a dozen"
            if figure := _time(text, at) or _amount(text, at):
                figures.append(figure)
    return figures


def _ending(pattern: re.Pattern[str], text: str, end: int, reach: int = 20) -> re.Match[str] | None:
    """A match of the pattern just before `end`."""
    return pattern.search(text, max(end - reach, 0), end)


def _time(text: str, at: int) -> Figure | None:
    match = _TIME.match(text, at)
    if not match or not match.lastgroup or text[at - 1 : at] in SYMBOLS:
        return None
    unit, phrase = match.lastgroup, match[0].lower()
    numbers = [int(number) for number in re.findall(r"\d+", phrase)]
    if unit == "CLOCK":
        minutes = 60 * (numbers[0] % 12 + 12 * ("p" in phrase)) + sum(numbers[1:])
        return Figure(at, match.end(), unit, minutes - 15, minutes + 15)  # reports round the hour
    words = re.findall("[a-z]+", phrase)
    value = sum(numbers) + sum(31 * MONTH_NUMBERS.get(word, 0) for word in words)
    value = sorted(WEEKDAYS).index(phrase) if unit == "WEEKDAY" else value
    return Figure(at, match.end(), unit, value, value)


def _amount(text: str, at: int) -> Figure | None:
    match, prefix = _RANGE.match(text, at), _ending(_PREFIX, text, at)
    if not match or not prefix or _ending(_EMBEDDED, text, prefix.start(), 12):
        return None
    start, end, qualifier = prefix.start(), match.end("low"), (prefix["qualifier"] or "").lower()
    low, step = _value(match["low"])
    high = low
    # "From 14 to 22" is a change, and "14 and 22" two figures.
    if (
        match["high"]
        and (match["link"] == " and ") == (qualifier == "between")
        and text[start - 5 : start] != "from "
    ):
        (high, step), end = _value(match["high"]), match.end()
        if low * (scale := SCALES.get(match["high"].split()[-1], 1)) <= high:
            low *= scale  # "3 to 4 million"
    if (short := _SHORT_SCALE.match(text, end)) and (prefix["money"] or short["unit"]):
        scale, end = SHORT_SCALES[short[1].lower()], short.end(1)
        low, high, step = low * scale, high * scale, step * scale
    if high < low:
        return None  # a score
    if prefix["minus"]:
        low, high = -high, -low
    figure = Figure(start, end, "", low, high, step, QUALIFIERS.get(qualifier, "exact"))
    if money := (prefix["money"] or "").strip().removeprefix("US"):
        return figure._replace(unit=SYMBOLS.get(money, money))
    return _named(text, figure) or _counted(text, figure)


def _value(numeral: str) -> tuple[float, float]:
    """A numeral's value, and the place of its last significant digit."""
    value, step = 0.0, 1.0
    for word in re.findall(r"[\d.]+|[a-z]+", numeral.lower().replace(",", "")):
        if word in SCALES:
            value, step = (value or 1) * SCALES[word], step * SCALES[word]
        elif word in NUMBER_WORDS:
            value, step = value + NUMBER_WORDS[word], 1
        elif word[0].isdigit():
            value = float(word)
            step = 10 ** (-len(word.partition(".")[2]) or len(word) - len(word.rstrip("0")))
    return value, step


def _named(text: str, number: Figure) -> Figure | None:
    """The number as a percentage, an age or a magnitude."""
    if percent := _PERCENT.match(text, number.end):
        return number._replace(end=percent.end(), unit="percent")
    for unit, (before, after) in _NAMED_UNITS.items():
        cue, tail = _ending(before, text, number.start), after.match(text, number.end)
        if cue or tail:
            start, end = cue.start() if cue else number.start, tail.end() if tail else number.end
            return number._replace(start=start, end=end, unit=unit)
    return None


def _counted(text: str, number: Figure) -> Figure | None:
    """The number with what it counts and, for a toll, its outcome. A toll without a noun counts people."""
    words = _noun_phrase(text, number)
    unit = key(words[-1]) if words else ""
    end = number.end + sum(len(word) + 1 for word in words)
    outcome = "" if unit in DURATIONS else _outcome(text, number.start, end)
    if not (words or outcome):
        return None
    if not words and (noun := _OUTCOME_NOUN.match(text, end)):
        end = noun.end()
    return number._replace(
        end=end, unit=ALIKE.get(unit, unit) or "people", outcome=outcome, modifiers=tuple(words[:-1])
    )


def _outcome(text: str, start: int, end: int) -> str:
    """What befell those counted: "14 people have died", "killed 14", "the toll rose to 14"."""
    told = _OUTCOME_AFTER.match(text, end) or _ending(_OUTCOME_BEFORE, text, start, 26)
    if not told and ("toll" in text or "number of" in text):
        told = _ending(_TOLL, text, start, 120)
    return OUTCOMES[told[told.lastindex or 0]] if told else ""


def _noun_phrase(text: str, number: Figure) -> list[str]:
    """The words after a number as far as their plural noun, or else one word: "one man", "nine-year"."""
    match = _NOUNS.match(text, number.end)
    words = match[0][1:].split() if match else []
    length = 0
    for place, word in enumerate(map(str.lower, words), 1):
        plural = word in PLURALS or (word.endswith("s") and not word.endswith(("ss", "us")))
        if word in STOP_WORDS or word in OUTCOMES or (length and not plural) or (word in LINKS and plural):
            break
        if plural or text[number.end] == "-" or (number.high == 1 and word not in LINKS):
            length = place
            if word not in ("police", "staff", "crew"):  # "officers" or "members" may follow
                break
    return words[:length]
