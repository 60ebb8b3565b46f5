"""What all the formats for people say about sources, so that they say it alike."""

from collections.abc import Callable, Iterator

from ..summary import Conflict, Piece, Sentence, Summary


def source_name(summary: Summary, document: int) -> str:
    """A source's name, with its date if it has one."""
    source = summary.sources[document]
    name = source.name or f"Document {document + 1}"
    return f"{name} ({source.date})" if source.date else name


def cited_documents(summary: Summary) -> list[int]:
    """The documents that a sentence or a conflict cites, in order."""
    pieces = [piece for sentence in summary.sentences for piece in sentence.pieces]
    pieces += [claim for conflict in summary.conflicts for claim in conflict.claims]
    return sorted({piece.document for piece in pieces if piece.document is not None})


def documents_of(sentence: Sentence) -> list[int]:
    """The documents that a sentence cites, in the order of their first phrases."""
    return list(dict.fromkeys(piece.document for piece in sentence.pieces if piece.document is not None))


def verdict(conflict: Conflict) -> str:
    return "Updated" if conflict.update else "Disputed"


def versions(conflict: Conflict) -> Iterator[tuple[Piece, int, bool]]:
    """Each claim, its document, and whether it is the latest version of a figure that changed."""
    for number, claim in enumerate(conflict.claims, 1):
        if claim.document is not None:
            yield claim, claim.document, conflict.update and number == len(conflict.claims)


def compare(conflict: Conflict, escape: Callable[[str], str], cite: Callable[[int], str]) -> str:
    """A conflict's claims in one line, each followed by its citation."""
    claims = [
        f'"{escape(claim.text)}" {cite(document)}{" (latest)" if latest else ""}'
        for claim, document, latest in versions(conflict)
    ]
    return (", then " if conflict.update else " against ").join(claims)
