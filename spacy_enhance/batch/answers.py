"""What a worker makes of one line of a batch."""

import hashlib
import json
import threading
import warnings
from dataclasses import dataclass, replace
from importlib.metadata import version
from typing import Any, NamedTuple

from ..settings import Settings
from ..text.rows import Row, parse_row, row_sources

BUDGETS = ("max_words", "max_sentences", "ratio")
# Catching warnings changes the whole process, and a cluster's workers may have several threads.
_CATCHING = threading.Lock()


class Answer(NamedTuple):
    line: bytes
    failed: bool


@dataclass(frozen=True)
class Task:
    """A `line` of the input and its `number`, to summarize as the `recipe` describes."""

    number: int
    line: str
    recipe: str

    def opening(self) -> bytes:
        """How the answer's line begins: with the row's id, and a hash of all that decides the answer."""
        try:
            name = parse_row(self.line).get("id")
        except ValueError:
            name = None
        fingerprint = hashlib.sha256(json.dumps([self.recipe, self.line]).encode()).hexdigest()[:16]
        return json.dumps({"id": name, "fingerprint": fingerprint})[:-1].encode() + b", "

    def answer(self, fields: dict[str, Any]) -> Answer:
        return Answer(self.opening() + json.dumps(fields)[1:].encode() + b"\n", "error" in fields)

    def error(self, cause: object) -> Answer:
        return self.answer({"error": f"line {self.number}: {cause}"})


def describe(settings: Settings) -> str:
    """The recipe: the package's version, the settings, and the identity of their parser and statistics.

    It loads both, so that a wrong name stops the run instead of failing every row.
    """
    from ..api import prepare

    context = prepare([], settings)
    meta = context.parser.nlp.meta
    trained = settings.statistics and hashlib.sha256(context.statistics.to_bytes()).hexdigest()
    found = {"parser": [meta["name"], meta["version"]], "statistics": trained}
    return json.dumps([version("spacy-enhance"), vars(settings) | found])


def summarize_line(settings: Settings, task: Task) -> Answer:
    """The line's summary with any warnings, or its error."""
    from ..api import prepare, summarize  # here, because the process that only deals out lines needs no spaCy

    prepare([], settings)  # a worker that lacks the parser or statistics is no fault of the row's
    with _CATCHING, warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", UserWarning)
        try:
            row = parse_row(task.line)
            summary = summarize(row_sources(row), **vars(_row_settings(settings, row)))
        except Exception as error:
            return task.error(error if isinstance(error, ValueError) else f"unexpected {error!r}")
    said = [str(warning.message) for warning in caught if warning.category is UserWarning]
    return task.answer(summary.to_dict() | ({"warnings": said} if said else {}))


def _row_settings(settings: Settings, row: Row) -> Settings:
    """A row's own query and budget replace the run's."""
    own = {name: row[name] for name in ("query", *BUDGETS) if row.get(name) is not None}
    for name, value in own.items():
        if isinstance(value, float) and value.is_integer():  # as a data frame with gaps writes whole numbers
            own[name] = int(value)
    return replace(settings, **(dict.fromkeys(BUDGETS) | own if own.keys() & BUDGETS else own))
