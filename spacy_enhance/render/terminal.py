"""A summary as plain text, with numbered sources and conflicts."""

import re

from ..summary import Summary
from .citations import cited_documents, compare, documents_of, source_name, verdict

# Control codes drive a terminal, direction overrides reorder what it shows, and surrogates cannot be encoded.
UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def one_line(text: str) -> str:
    r"""Users' text on one line, with the characters that could drive a terminal spelled out.

    >>> print(one_line("red\x1b[31m\n  alert"))
    red\x1b[31m alert
    """
    return UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], " ".join(text.split()))


def render(summary: Summary) -> str:
    """One sentence a line with the numbers of its sources, then the conflicts, then the sources."""
    sentences = [
        f"{sentence.text} {''.join(map(_number, documents_of(sentence)))}" for sentence in summary.sentences
    ]
    conflicts = [f"{verdict(conflict)}: {compare(conflict, str, _number)}" for conflict in summary.conflicts]
    sources = [
        f"{_number(document)} {source_name(summary, document)}" for document in cited_documents(summary)
    ]
    return "\n\n".join("\n".join(map(one_line, lines)) for lines in (sentences, conflicts, sources) if lines)


def _number(document: int) -> str:
    return f"[{document + 1}]"
