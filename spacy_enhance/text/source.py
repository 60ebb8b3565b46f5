"""A document as the caller gave it."""

import datetime
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

# Besides ISO 8601, the forms that leave no doubt which number is the day; the last two are those of feeds.
_DATE_FORMS = (
    "%Y/%m/%d", "%d %B %Y", "%d %b %Y", "%B %d, %Y", "%b %d, %Y",
    "%a, %d %b %Y %H:%M:%S %z", "%a, %d %b %Y %H:%M:%S GMT",
)  # fmt: skip


@dataclass(frozen=True)
class Source:
    """A text to summarize.

    Parameters
    ----------
    text
        What citations point into.
    name
        How citations name it.
    date
        When it was published: a date, a datetime, or a string such as "2031-05-04" or "4 May 2031".
        Kept as a string.
    extracted
        Whether the text was drawn out of a file (HTML, PDF, Word), so that output must include it.
    """

    text: str
    name: str | None = None
    date: str | datetime.date | None = None
    extracted: bool = field(default=False, kw_only=True)

    def __post_init__(self) -> None:
        if not isinstance(self.text, str):
            raise TypeError(f"a text must be a str or a Source, not {type(self.text).__name__}")
        if isinstance(self.date, datetime.date):
            object.__setattr__(self, "date", self.date.isoformat())
        _ = self.moment  # refuses a wrong date now

    @property
    def moment(self) -> datetime.datetime | None:
        """The date as a comparable time; UTC where it names no zone."""
        if self.date is None:
            return None
        moment = _read_date(str(self.date))
        return moment if moment.tzinfo else moment.replace(tzinfo=datetime.UTC)

    def to_dict(self) -> dict[str, Any]:
        return {"name": self.name, "date": self.date} | ({"text": self.text} if self.extracted else {})


def _read_date(text: str) -> datetime.datetime:
    with suppress(ValueError):
        return datetime.datetime.fromisoformat(text)
    for form in _DATE_FORMS:
        with suppress(ValueError):
            return datetime.datetime.strptime(text, form)
    raise ValueError(f"date must be in a form such as 2031-05-04 or 4 May 2031, not {text!r}")


Texts = str | Source | Iterable[str | Source]


def as_sources(texts: Texts) -> tuple[Source, ...]:
    """One text or many, as Sources."""
    many: Iterable[Any]
    many = texts if isinstance(texts, Iterable) and not isinstance(texts, str | bytes | dict) else [texts]
    return tuple(text if isinstance(text, Source) else Source(text) for text in many)
