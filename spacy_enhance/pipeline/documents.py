"""Many documents as one Doc, and the sources of a Doc."""

from typing import NamedTuple

from spacy.language import Language
from spacy.tokens import Doc, SpanGroup

from ..text.source import Source, Texts, as_sources

SEPARATOR = "\n\n"


class Documents(NamedTuple):
    """The sources of a Doc, and the character at which each starts."""

    sources: tuple[Source, ...]
    starts: tuple[int, ...]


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
    length = sum(len(source.text) for source in sources)
    trained = [name for name, pipe in nlp.pipeline if getattr(pipe, "is_trainable", False)]
    if trained and length > nlp.max_length:
        raise ValueError(
            f"the texts have {length:,} characters, more than nlp.max_length lets {trained[0]} read:"
            ' raise it, or use spacy.blank("en"), where only a shortlist is parsed'
        )
    separator = Doc(nlp.vocab, [SEPARATOR], [False])
    separator[0].is_sent_start = False
    parts = [nlp.tokenizer(source.text) for source in sources]
    spaced = [each for part in parts for each in (separator, part)][1:]
    doc = Doc.from_docs(spaced, ensure_whitespace=False, exclude=["tensor"]) if parts else Doc(nlp.vocab)
    spans, details, token, character = [], {}, 0, 0
    for source, part in zip(sources, parts, strict=True):
        spans.append(doc[token : token + len(part)])
        # A span's own end leaves out a final space.
        details[str(character)] = [len(source.text), source.name, source.date, source.extracted]
        token, character = token + len(part) + 1, character + len(source.text) + len(SEPARATOR)
    doc.spans["documents"] = SpanGroup(doc, "documents", {"sources": details}, spans)
    return doc


def read_documents(doc: Doc) -> Documents:
    """The spans of ``doc.spans["documents"]`` as sources; without that group, the whole Doc is one."""
    text = doc.text
    if "documents" not in doc.spans:
        return Documents((Source(text),), (0,))
    group = doc.spans["documents"]
    sources, starts, end = [], [], 0
    for span in group:
        start = span.start_char
        if start < end:
            raise ValueError('the spans of doc.spans["documents"] must be in order and must not overlap')
        plain = [span.end_char - start, span.label_ or None, None, False]
        length, name, date, extracted = group.attrs.get("sources", {}).get(str(start), plain)
        end = start + length
        sources.append(Source(text[start:end], name, date, extracted=extracted))
        starts.append(start)
    return Documents(tuple(sources), tuple(starts))
