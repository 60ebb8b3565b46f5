"""What a summary is: frozen, plain data."""

from dataclasses import dataclass, field
from typing import Any, Self

from .text.source import Source


@dataclass(frozen=True)
class Piece:
    """A stretch of text and the characters of a source that it cites; glue words cite nothing."""

    text: str
    document: int | None = None
    start: int | None = None
    end: int | None = None

    def to_dict(self) -> dict[str, Any]:
        return {"text": self.text, "document": None} if self.document is None else dict(vars(self))


@dataclass(frozen=True)
class Branch:
    """An edge of a sentence graph and the words that it adds. Node 0 is the root."""

    head: int
    dependent: int
    relation: str
    text: str
    document: int
    grafted: bool
    chosen: bool

    def to_dict(self) -> dict[str, Any]:
        return dict(vars(self))


@dataclass(frozen=True)
class Expansion:
    """A candidate graft: the `source` phrase, offered to the `anchor` word in the graph of `cluster`.

    `score` is the coreference score of the two mentions; `reason` says why it was accepted or refused.
    """

    cluster: int
    kind: str
    anchor: Piece
    source: Piece
    score: float
    accepted: bool
    reason: str

    def to_dict(self) -> dict[str, Any]:
        return vars(self) | {"anchor": self.anchor.to_dict(), "source": self.source.to_dict()}

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> Self:
        pieces: dict[str, Any] = {name: Piece(**data[name]) for name in ("anchor", "source")}
        return cls(**data | pieces)


@dataclass(frozen=True)
class Sentence:
    """A sentence, spelled exactly by its pieces, with the graph from which it was chosen."""

    pieces: tuple[Piece, ...] = ()
    score: float = 0.0
    graph: tuple[Branch, ...] = field(default=(), repr=False)
    expansions: tuple[Expansion, ...] = field(default=(), repr=False)

    @property
    def text(self) -> str:
        return "".join(piece.text for piece in self.pieces)

    def __str__(self) -> str:
        return self.text

    def to_dict(self) -> dict[str, Any]:
        return {
            "text": self.text,
            "pieces": [piece.to_dict() for piece in self.pieces],
            "score": self.score,
            "graph": [branch.to_dict() for branch in self.graph],
            "expansions": [expansion.to_dict() for expansion in self.expansions],
        }

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> Self:
        return cls(
            tuple(Piece(**piece) for piece in data["pieces"]),
            data["score"],
            tuple(Branch(**branch) for branch in data["graph"]),
            tuple(map(Expansion.from_dict, data["expansions"])),
        )


@dataclass(frozen=True)
class Conflict:
    """Versions of one figure or date, oldest first. In an `update`, the last supersedes the others."""

    claims: tuple[Piece, ...]
    update: bool = False

    def to_dict(self) -> dict[str, Any]:
        return {"claims": [claim.to_dict() for claim in self.claims], "update": self.update}

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> Self:
        return cls(tuple(Piece(**claim) for claim in data["claims"]), data["update"])


@dataclass(frozen=True)
class Summary:
    """Sentences that cite `sources`, and the figures in them on which the sources disagree."""

    sentences: tuple[Sentence, ...] = ()
    conflicts: tuple[Conflict, ...] = ()
    sources: tuple[Source, ...] = field(default=(), repr=False)

    @property
    def text(self) -> str:
        return " ".join(sentence.text for sentence in self.sentences)

    def __str__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        from .render.html import notebook_html  # Jupyter's hook has to live here, below the renderers

        return notebook_html(self)

    def to_dict(self) -> dict[str, Any]:
        """The summary as JSON-ready data."""
        return {
            "text": self.text,
            "sources": [source.to_dict() for source in self.sources],
            "sentences": [sentence.to_dict() for sentence in self.sentences],
            "conflicts": [conflict.to_dict() for conflict in self.conflicts],
        }

    @classmethod
    def from_dict(cls, data: dict[str, Any], sources: tuple[Source, ...]) -> Self:
        """The inverse of `to_dict`, which leaves out texts that the caller already has."""
        sentences = tuple(map(Sentence.from_dict, data["sentences"]))
        return cls(sentences, tuple(map(Conflict.from_dict, data["conflicts"])), sources)
