"""Many documents as one Doc, and the sources of a Doc."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple, cast

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc, SpanGroup
from thinc.types import Ints2d

from ..text.limits import check_length
from ..text.source import Source, Texts, as_sources
from .record import count_characters

SEPARATOR = "\n\n"


class Document(NamedTuple):
    """A source, as characters of a Doc. Unlike a Span, it keeps a final space and outlasts retokenization."""

    start: int
    end: int
    name: str | None = None
    date: str | None = None
    extracted: bool = False


def join(nlp: Language, texts: Texts) -> Doc:
    """Tokenize several reports of one story as one Doc, to pass to ``nlp`` or ``nlp.pipe``.

    ``doc.spans["documents"]`` has a span for each. Citations index each text as it was given.

    Parameters
    ----------
    texts
        Strings or Sources. Without dates, they are taken to be oldest first.

    Raises
    ------
    ValueError
        If the pipeline has trained components and the texts together exceed ``nlp.max_length``, the
        limit that keeps those from running out of memory. Other pipelines need no such limit.

    Examples
    --------
    >>> import spacy
    >>> doc = join(spacy.blank("en"), ["The ferry sank.", Source("Nobody was hurt.", "late.txt")])
    >>> list(doc.spans["documents"])
    [The ferry sank., Nobody was hurt.]
    """
    from .extensions import register  # which reads the documents of a Doc through this module

    register()
    sources = as_sources(texts)
    _check_size(nlp, sum(len(source.text) for source in sources))
    documents, start = [], 0
    for source in sources:
        date = None if source.date is None else str(source.date)
        documents.append(Document(start, start + len(source.text), source.name, date, source.extracted))
        start = documents[-1].end + len(SEPARATOR)
    doc = _tokenize(nlp, sources) if sources else Doc(nlp.vocab)
    _mark(doc, documents)
    return doc


def find_documents(doc: Doc) -> list[Document]:
    """What ``doc.spans["documents"]`` marks; without that group, the whole Doc."""
    if "documents" not in doc.spans:
        return [Document(0, count_characters(doc))]
    group = doc.spans["documents"]
    joined = [Document(*row) for row in group.attrs.get("documents", ())]
    if len(joined) == len(group):
        _mark(doc, joined)  # spaCy leaves a span group unusable once tokens have been merged
        return joined
    marked = [Document(span.start_char, span.end_char, span.label_ or None) for span in group]
    if any(first.end > second.start for first, second in pairwise(marked)):
        raise ValueError('the spans of doc.spans["documents"] must be in order and must not overlap')
    return marked


def read_sources(doc: Doc, documents: Iterable[Sequence]) -> tuple[Source, ...]:
    """The texts of these Documents, which may have been stored as plain rows."""
    text = doc.text
    return tuple(
        Source(text[start:end], name, date, extracted=extracted)
        for start, end, name, date, extracted in documents
    )


def _tokenize(nlp: Language, sources: Sequence[Source]) -> Doc:
    """Each text by itself, so that no token and no sentence of the app's runs across two.

    ``Doc.from_docs`` would take twice the time and memory.
    """
    attributes: list[int | str] = ["ORTH", "SPACY", "NORM", "SENT_START"]
    separator = Doc(nlp.vocab, [SEPARATOR], [False])
    separator[0].is_sent_start = False
    parts = (part for source in sources for part in (separator, _tokens(nlp, source.text)))
    tokens = np.concatenate([part.to_array(attributes) for part in parts])[1:]
    doc = Doc(nlp.vocab, tokens[:, 0].tolist(), tokens[:, 1].astype(bool).tolist())
    return doc.from_array(attributes[2:], cast(Ints2d, np.ascontiguousarray(tokens[:, 2:])))


def _tokens(nlp: Language, text: str) -> Doc:
    doc = nlp.tokenizer(text)
    if count_characters(doc) != len(text):
        raise ValueError("join needs a tokenizer that keeps every character and space, for citations to hold")
    return doc


def _mark(doc: Doc, documents: list[Document]) -> None:
    token_at = doc.to_array("IDX").astype(int).searchsorted
    spans = [doc[token_at(each.start) : token_at(each.end)] for each in documents]
    attrs = {"documents": list(map(tuple, documents))}
    doc.spans["documents"] = SpanGroup(doc, name="documents", attrs=attrs, spans=spans)


def _check_size(nlp: Language, characters: int) -> None:
    check_length(characters)
    trained = [name for name, pipe in nlp.pipeline if getattr(pipe, "is_trainable", False)]
    if trained and characters > nlp.max_length:
        raise ValueError(
            f"the texts have {characters:,} characters, more than nlp.max_length lets {trained[0]} read:"
            ' raise it, or use spacy.blank("en"), where only a shortlist is parsed'
        )
