"""A summary as one self-contained page, on which each phrase leads to its place in its source."""

import base64
import hashlib
import re
from collections import defaultdict
from functools import cache
from html import escape
from importlib.resources import files

import jinja2

from ..summary import Piece, Sentence, Summary
from . import citations, drawing
from .passages import passages

# Far apart on the colour wheel, the first ones most; each cited source takes the next.
HUES = (250, 65, 155, 350, 200, 305, 110, 30, 275, 175)
# Characters that a page may not hold: control codes other than white space, and surrogates.
_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0e-\x1f\x7f-\x9f\ud800-\udfff]")
_PARAGRAPH_END = re.compile(r"\n\s*\n")
_PUNCTUATION = " .,;:!?()\"'“”‘’"
_SNIPPET_WORDS = 9


def render(summary: Summary) -> str:
    """The whole page. Users' text is escaped, and the page's policy allows no request and no other script."""
    page = _template().render(summary=summary, report=_Report(summary))
    return _FORBIDDEN.sub("\N{REPLACEMENT CHARACTER}", page)


def notebook_html(summary: Summary) -> str:
    """The page in a frame of its own, which keeps it apart from the notebook and from other summaries."""
    style = "width: 100%; height: 40em; border: 1px solid #8886; border-radius: 6px; resize: vertical"
    fallback = escape(_FORBIDDEN.sub("", summary.text))  # what viewers that strip frames show
    return (
        f'<iframe title="Summary" sandbox="allow-scripts" style="{style}" srcdoc="{escape(render(summary))}">'
        f"{fallback}</iframe>"
    )


class _Report:
    """What the template asks about one summary."""

    def __init__(self, summary: Summary) -> None:
        self.sources = summary.sources
        self.cited = citations.cited_documents(summary)
        said = [piece for sentence in summary.sentences for piece, _ in self.phrases(sentence)]
        claims = [claim for conflict in summary.conflicts for claim in conflict.claims]
        grafts = [graft for sentence in summary.sentences for graft in sentence.expansions]
        self.spans: dict[int, dict[tuple[int, int], int]] = defaultdict(dict)
        self.numbers: dict[Piece, int] = {}
        for piece in said + claims + [piece for graft in grafts for piece in (graft.source, graft.anchor)]:
            if piece.document is not None and piece.start is not None and piece.end is not None:
                spans = self.spans[piece.document]
                self.numbers[piece] = spans.setdefault((piece.start, piece.end), len(self.numbers))
        self.said = {self.numbers[piece] for piece in said if piece in self.numbers}
        order = dict.fromkeys([*self.cited, *range(len(self.sources))])
        self.hues = {document: HUES[place % len(HUES)] for place, document in enumerate(order)}

    def phrases(self, sentence: Sentence) -> list[tuple[Piece, bool]]:
        """Each piece, and whether it ends a run from one source. Bare punctuation is shown as glue."""
        shown, following = [], None
        for piece in reversed(sentence.pieces):
            if piece.document is None or not piece.text.strip(_PUNCTUATION):
                shown.append((Piece(piece.text), False))
            else:
                shown.append((piece, piece.document != following))
                following = piece.document
        return shown[::-1]

    def around(self, claim: Piece, document: int) -> tuple[str, str]:
        """The few words of its paragraph that come before and after a claim."""
        text, start, end, reach = (
            self.sources[document].text,
            claim.start or 0,
            claim.end or 0,
            20 * _SNIPPET_WORDS,
        )
        before = re.findall(r"\S+\s*", _PARAGRAPH_END.split(text[max(start - reach, 0) : start])[-1])
        after = re.findall(r"\s*\S+", _PARAGRAPH_END.split(text[end : end + reach])[0])
        return (
            "…" * (len(before) > _SNIPPET_WORDS) + "".join(before[-_SNIPPET_WORDS:]),
            "".join(after[:_SNIPPET_WORDS]) + "…" * (len(after) > _SNIPPET_WORDS),
        )


@cache
def _template() -> jinja2.Template:
    page, style, script = (
        (files(__package__) / "page" / f"report.{kind}").read_text("utf-8") for kind in ("html", "css", "js")
    )
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    environment = jinja2.Environment(
        autoescape=True, trim_blocks=True, lstrip_blocks=True, undefined=jinja2.StrictUndefined
    )
    helpers = {"citations": citations, "drawing": drawing, "passages": passages}
    return environment.from_string(page, helpers | {"style": style, "script": script, "digest": digest})
