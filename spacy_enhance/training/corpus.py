"""Stream a corpus, in any of its forms, as entries."""

import warnings
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from os import PathLike
from pathlib import Path
from typing import Any

from ..content.alignment import AlignedTuple
from ..settings import Settings
from ..text.files import iter_sources, walk
from ..text.language import is_foreign
from ..text.limits import check_length
from ..text.rows import Row, naming, parse_row, read_lines, row_sources

JSONL = (".jsonl", ".ndjson", ".json")
DOCBIN = ".spacy"
SUMMARY = ".summary"  # "flood.summary.txt" is the summary of "flood.txt"
SUMMARY_FIELDS = ("references", "summary", "target")


@dataclass(frozen=True)
class Entry:
    """The texts of one story, with what people wrote about them.

    Attributes
    ----------
    references
        Summaries of the documents, to be aligned with them.
    aligned
        A tuple that is aligned already; its key and auxiliary sentences are then the document.
    query, category, max_words
        For evaluation: what the summaries answer, the story's domain, and their budget.
    """

    documents: tuple[str, ...]
    references: tuple[str, ...] = ()
    query: str | None = None
    aligned: AlignedTuple | None = None
    category: str | None = None
    max_words: int | None = None

    @property
    def size(self) -> int:
        """In characters."""
        return sum(map(len, self.documents))

    def to_row(self) -> Row:
        """The JSONL row that gives this entry."""
        row = asdict(self)
        return row.pop("aligned") or row


def read_corpus(path: str | PathLike[str]) -> Iterator[Entry]:
    """The entries of a JSONL file, a DocBin (``.spacy``), a document, or a folder of any of them.

    A bad row raises a ValueError that names its file and line. What is not English, and
    a folder's documents that cannot be read, are skipped with a warning.
    """
    path = Path(path)
    if not path.exists():
        raise ValueError(f"{path}: no such file or folder")
    files = list(walk(path)) if path.is_dir() else [path]
    if not files:
        raise ValueError(f"{path}: is a folder with no documents in it")
    summaries = _summary_files(files) if path.is_dir() else {}
    skipped = set(summaries.values())
    for file in files:
        if file not in skipped:
            try:
                yield from _entries(file, summaries.get(file.with_suffix("")))
            except ValueError as error:
                if file == path or file.suffix.lower() in (*JSONL, DOCBIN):
                    raise
                warnings.warn(f"skipped {error}", stacklevel=2)


def _summary_files(files: list[Path]) -> dict[Path, Path]:
    """Each summary's file, by its document's path without a suffix."""
    stems = {file.with_suffix("") for file in files}
    found = {f.with_name(Path(f.stem).stem): f for f in files if Path(f.stem).suffix.lower() == SUMMARY}
    for stem, file in found.items():
        if stem not in stems:
            raise ValueError(f"{file}: is a summary, but there is no document named {stem.name} beside it")
    return found


def _entries(file: Path, summary: Path | None) -> Iterator[Entry]:
    for place, row in _rows(file, summary):
        with naming(place):
            entry = _entry(row)
            check_length(entry.size)
        if any(map(is_foreign, entry.documents)):
            warnings.warn(f"skipped {place}: is not in English", stacklevel=2)
        else:
            yield entry


def _rows(file: Path, summary: Path | None) -> Iterator[tuple[str, Row]]:
    """A file's rows, each with the place that an error would name."""
    if file.suffix.lower() in JSONL:
        for number, line in read_lines(file):
            with naming(place := f"{file}:{number}"):
                row = parse_row(line)
            yield place, row
    elif file.suffix.lower() == DOCBIN:
        yield from _doc_rows(file)
    else:
        references = [source.text for source in iter_sources(summary)] if summary else []
        for source in iter_sources(file):
            yield str(source.name), {"text": source.text, "references": references}


def _doc_rows(file: Path) -> Iterator[tuple[str, Row]]:
    """A DocBin's texts. Summaries are read from ``doc._.references``, or ``doc.user_data["references"]``."""
    from spacy.tokens import DocBin
    from spacy.vocab import Vocab

    try:
        docs = DocBin(store_user_data=True).from_disk(file)
    except (KeyError, TypeError, ValueError):
        raise ValueError(f"{file}: is not a DocBin") from None
    for number, doc in enumerate(docs.get_docs(Vocab()), 1):
        row: Row = {"documents": [span.text for span in doc.spans.get("documents") or [doc]]}
        data: dict[Any, Any] = doc.user_data
        for name in ("references", "query"):
            row[name] = data.get(("._.", name, None, None)) or data.get(name)
        yield f"{file}, Doc {number}", row


def _entry(row: Row) -> Entry:
    if "text" in row or "documents" in row:
        documents = [source.text for source in row_sources(row)]
    elif "source" in row:  # SciTLDR's own form
        documents = [" ".join(_strings(row, "source"))]
    elif "key" in row:
        return _aligned(row)
    else:
        raise ValueError(
            "needs 'text', 'documents', 'source', or the 'summary' and 'key' of an aligned tuple"
        )
    settings = Settings(query=row.get("query"), max_words=row.get("max_words"))
    category = None if row.get("category") is None else str(row["category"])
    references = next((_strings(row, name) for name in SUMMARY_FIELDS if row.get(name)), ())
    return Entry(tuple(documents), references, settings.query, None, category, settings.max_words)


def _aligned(row: Row) -> Entry:
    if not all(isinstance(row.get(name), str) for name in ("summary", "key")):
        raise ValueError("an aligned tuple needs a sentence under 'summary' and one under 'key'")
    aligned = AlignedTuple(row["summary"], row["key"], _strings(row, "auxiliary"))
    return Entry((" ".join([aligned.key, *aligned.auxiliary]),), aligned=aligned)


def _strings(row: Row, name: str) -> tuple[str, ...]:
    """A field's strings that are not blank; it may hold one string, or none."""
    value = row.get(name) or []
    values = value if isinstance(value, list | tuple) else [value]
    if not all(isinstance(each, str) for each in values):
        raise ValueError(f"'{name}' must be a string or a list of strings")
    return tuple(each.strip() for each in values if each.strip())
