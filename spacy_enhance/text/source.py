"""A document as the caller gave it."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any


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
        When it was published: a date, a datetime or an ISO 8601 string. Kept as the string.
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
        try:
            _ = self.moment
        except (TypeError, ValueError):
            raise ValueError(
                f"date must be in ISO 8601 form, such as 2031-05-04, not {self.date!r}"
            ) from None

    @property
    def moment(self) -> datetime.datetime | None:
        """The date as a comparable time; UTC where it names no zone."""
        if self.date is None:
            return None
        moment = datetime.datetime.fromisoformat(str(self.date))
        return moment if moment.tzinfo else moment.replace(tzinfo=datetime.UTC)

    def to_dict(self) -> dict[str, Any]:
        return {"name": self.name, "date": self.date} | ({"text": self.text} if self.extracted else {})


Texts = str | Source | Iterable[str | Source]


def as_sources(texts: Texts) -> tuple[Source, ...]:
    """One text or many, as Sources."""
    many = texts if isinstance(texts, Iterable) and not isinstance(texts, str | bytes | dict) else [texts]
    return tuple(text if isinstance(text, Source) else Source(text) for text in many)  # type: ignore[arg-type]
