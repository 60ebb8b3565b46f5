"""What the components store on a Doc: one record of plain data, with a format version.

Its parts are ``characters`` (the Doc's length), ``settings``, ``documents``, ``sentences`` (the start, end
and cluster of each), what the parser has found (``cuts`` of unpunctuated text, and ``parses``), and the
results of the steps, named in `RESULTS`. ``reranked`` and ``allowed`` come from a user's own steps.
Offsets are in characters, which outlast retokenization.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from spacy.tokens import Doc

VERSION = 1
FORMAT = "spacy_enhance_format"
KEY: Any = ("._.", "enhancement", None, None)
# Each result, in order, and the step that gives it.
RESULTS = {
    "clusters": "sentence_clusterer",
    "graphs": "sentence_grapher",
    "expansions": "graph_expander",
    "summary": "summary_generator",
}


class Record(dict[str, Any]):
    """A dict that brings the extensions with it when it is read back."""

    def __reduce__(self) -> tuple[Any, ...]:
        return revive, (dict(self),)

    def discard_after(self, result: str) -> None:
        """Forget the later results, which a change to this one has made stale."""
        names = list(RESULTS)
        for name in names[names.index(result) + 1 :]:
            self.pop(name, None)
        if "expansions" not in self:
            self.pop("allowed", None)


def revive(data: dict[str, Any], chain: Callable[[Any], Any] | None = None) -> Any:
    """The hook through which msgpack and pickle read a record.

    A stored Doc thus needs no pipeline and no import, and yet programs that never meet one keep names
    such as ``doc._.summary`` free for their own use.
    """
    if FORMAT not in data:
        return chain(data) if chain else data
    from .extensions import register

    register()
    return Record(data)


def start(doc: "Doc") -> Record:
    """An empty record for this Doc."""
    return Record({FORMAT: VERSION, "characters": count_characters(doc), "cuts": {}, "parses": []})


def read(doc: "Doc") -> Record:
    """The Doc's record; an empty one if no component has run."""
    record = doc.user_data.get(KEY)
    if record:
        check_version(record[FORMAT], "this Doc")
    # Span.as_doc can copy the record of a whole Doc to a part of it.
    return record if record and record["characters"] == count_characters(doc) else start(doc)


def require(doc: "Doc", result: str, user: str) -> Record:
    """The Doc's record, which must hold this result."""
    record, names = read(doc), list(RESULTS)
    if missing := [RESULTS[name] for name in names[: names.index(result) + 1] if name not in record]:
        raise ValueError(f"{user} needs {' and '.join(missing)} to run before it")
    return record


def check_version(version: int, what: str) -> None:
    if version > VERSION:
        raise ValueError(
            f"{what} was stored in format {version}, newer than {VERSION}: upgrade spacy-enhance"
        )


def count_characters(doc: "Doc") -> int:
    return doc[-1].idx + len(doc[-1].text_with_ws) if len(doc) else 0
