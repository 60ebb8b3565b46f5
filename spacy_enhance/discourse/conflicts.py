"""Figures and dates on which the sources disagree."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..context import Context
from ..summary import Conflict, Piece, Sentence
from ..text.sentence import SourceSentence
from .figures import Figure, read_figures


@dataclass(frozen=True)
class Dispute:
    """A figure at ``sentence.text[start:end]`` that `rivals` give otherwise; `outdated` if a later one updates it."""

    start: int
    end: int
    outdated: bool
    rivals: list[SourceSentence]


def _rivals(context: Context, figure: Figure) -> list[Figure]:
    own = figure.sentence
    return [
        other
        for sentence in context.story.holding([figure.unit])[:50]
        if sentence.document != own.document and len(own.content & sentence.content) > 0.6 * len(own.content)
        for other in read_figures(sentence)
        if other.unit == figure.unit and other.value != figure.value
    ]


def disputes(context: Context, sentence: SourceSentence) -> list[Dispute]:
    """The figures of a source sentence that another source gives otherwise."""
    found = [(figure, _rivals(context, figure)) for figure in read_figures(sentence)]
    return [Dispute(f.start, f.end, False, [r.sentence for r in rivals]) for f, rivals in found if rivals]


def find_conflicts(context: Context, sentences: Sequence[Sentence]) -> tuple[Conflict, ...]:
    """Every version of each disputed figure that the summary's sentences cite."""
    conflicts = []
    for piece in (piece for sentence in sentences for piece in sentence.pieces):
        if piece.document is None or piece.start is None or piece.end is None:
            continue
        for source in context.story.documents[piece.document]:
            for figure in read_figures(source) if source.start < piece.end and piece.start < source.end else ():
                if rivals := _rivals(context, figure):
                    claims = []
                    for f in sorted([figure, *rivals], key=lambda f: f.sentence.document):
                        text, start, end = next(f.sentence.cite(f.start, f.end))
                        claims.append(Piece(text, f.sentence.document, start, end))
                    conflicts.append(Conflict(tuple(claims)))
    return tuple(dict.fromkeys(conflicts))
