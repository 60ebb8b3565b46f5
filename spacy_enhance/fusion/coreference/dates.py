"""The dates that a text names, read without a parse so that any sentence can be asked."""

import re

from ...text.wordlists import MONTHS, WEEKDAYS

# A kind of date ("weekday", "relative", "month", "day", "year", "ago") and the values named for it.
Dates = dict[str, set[str]]

MONTH = "|".join(re.escape(month.title()) for month in sorted(MONTHS))
DATE = re.compile(
    rf"""\b(?=[\dA-Zdlmty])(?:(?P<weekday>{"|".join(sorted(WEEKDAYS)).title()})
    | (?:(?P<day_before>\d\d?)(?:st|nd|rd|th)?\ )? (?P<month>{MONTH})(?![a-z]) (?:\ (?P<day>\d\d?)(?!\d))?
    | (?<![$£€,.])(?P<year>(?:1[5-9]|20)\d\d)\b
    | (?P<relative>today|yesterday|tomorrow)
    | (?P<ago>(?:month|year|decade)s?\ (?:ago|earlier)|[Ll]ast\ (?:month|year)))""",
    re.VERBOSE,
)


def read_dates(text: str) -> Dates:
    """The dates in a text, by kind.

    >>> read_dates("On Friday, 4 Sept. 2031")
    {'weekday': {'Fri'}, 'day': {'4'}, 'month': {'Sep'}, 'year': {'2031'}}
    """
    dates: Dates = {}
    for match in DATE.finditer(text):
        for kind, value in match.groupdict().items():
            if value:
                dates.setdefault(kind.removesuffix("_before"), set()).add(
                    value[:3] if value.istitle() else value
                )
    return dates


def is_recent(dates: Dates) -> bool:
    """Whether it is a bare weekday or "yesterday", which in a report means within the week."""
    return bool(dates) and dates.keys() <= {"weekday", "relative"}


def is_remote(dates: Dates) -> bool:
    """Whether it is no finer than a month, which is how reports date earlier events."""
    return bool(dates) and dates.keys() <= {"month", "year", "ago"}


def clash(one: Dates, other: Dates) -> bool:
    """Whether they cannot be one date: Monday and Tuesday, or Monday and 1987."""
    if (is_recent(one) and is_remote(other)) or (is_remote(one) and is_recent(other)):
        return True
    return any(values.isdisjoint(other[kind]) for kind, values in one.items() if kind in other)
