"""A summary as Markdown, with a footnote for each source."""

import re

from ..summary import Summary
from .citations import cited_documents, compare, documents_of, source_name, verdict
from .terminal import one_line

# Where a backslash goes: before inline markup, before a bare link's colon, and before a list's marker.
_MARKUP = re.compile(r"(?=[\\`*_\[\]{}<>&~|$#!^]|://|^[-+=:])|^\d+(?=[.)](?:\s|$))")


def escape(text: str) -> str:
    r"""Users' text on one line, as Markdown that shows it unchanged.

    >>> print(escape("1. Pay *now* <b>"))
    1\. Pay \*now\* \<b\>
    """
    return _MARKUP.sub(r"\g<0>\\", one_line(text))


def render(summary: Summary) -> str:
    """The summary as a paragraph, then a list of the conflicts, then the footnotes."""
    sentences = [
        escape(sentence.text) + "".join(map(_footnote, documents_of(sentence)))
        for sentence in summary.sentences
    ]
    conflicts = [
        f"- **{verdict(conflict)}:** {compare(conflict, escape, _footnote)}" for conflict in summary.conflicts
    ]
    notes = [
        f"{_footnote(document)}: {escape(source_name(summary, document))}"
        for document in cited_documents(summary)
    ]
    return "\n\n".join("\n".join(lines) for lines in (sentences, conflicts, notes) if lines)


def _footnote(document: int) -> str:
    return f"[^{document + 1}]"
