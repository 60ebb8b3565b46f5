"""The settings that the pipe, the functions and the command line share."""

from dataclasses import dataclass
from os import PathLike

METHODS = ("enhance", "cheung_penn", "expansion", "filippova_strube", "seed_and_grow")
DEFAULT_WORDS = 100


@dataclass(frozen=True, kw_only=True)
class Settings:
    """How to summarize. A wrong value raises a ValueError that names the setting.

    Parameters
    ----------
    max_words, max_sentences, ratio
        The budget, in whitespace words, in sentences, or as a share of the sources' words.
        Give at most one; with none, the budget is 100 words.
    query
        A question or keywords that steer the summary.
    statistics
        A folder written by ``spacy-enhance train``; None for the shipped tables.
    parser
        The name or path of the spaCy pipeline that parses sentences.
    coreference_threshold
        The score, from 0 to 1, at which two mentions count as one event; None for the method's own.
    method
        ``"enhance"``, or one of the papers' systems.
    """

    max_words: int | None = None
    max_sentences: int | None = None
    ratio: float | None = None
    query: str | None = None
    statistics: str | PathLike[str] | None = None
    parser: str | PathLike[str] = "en_core_web_sm"
    coreference_threshold: float | None = None
    method: str = "enhance"

    def __post_init__(self) -> None:
        for name in ("max_words", "max_sentences"):
            value = getattr(self, name)
            self._require(name, value is None or (type(value) is int and value > 0), "a whole number above 0")
        self._require("ratio", _is_share(self.ratio) and self.ratio != 0, "a number above 0 and at most 1")
        self._require("coreference_threshold", _is_share(self.coreference_threshold), "a number from 0 to 1")
        self._require("query", isinstance(self.query, str | None), "a string")
        self._require("statistics", isinstance(self.statistics, str | PathLike | None), "a folder's path")
        self._require("parser", isinstance(self.parser, str | PathLike), "a pipeline's name or path")
        self._require("method", self.method in METHODS, f"one of {', '.join(METHODS)}")
        budgets = [name for name in ("max_words", "max_sentences", "ratio") if getattr(self, name)]
        if len(budgets) > 1:
            raise ValueError(f"give one budget, not {' and '.join(budgets)}")

    def _require(self, name: str, holds: bool, wanted: str) -> None:
        if not holds:
            raise ValueError(f"{name} must be {wanted}, not {getattr(self, name)!r}")

    def word_budget(self, source_words: int) -> int | None:
        """The most words that a summary may have, or None where sentences are counted instead."""
        if self.max_sentences:
            return None
        return round(self.ratio * source_words) if self.ratio else self.max_words or DEFAULT_WORDS


def _is_share(value: object) -> bool:
    return value is None or (
        isinstance(value, int | float) and not isinstance(value, bool) and 0 <= value <= 1
    )
