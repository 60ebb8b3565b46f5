"""Cited summaries by sentence enhancement."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .api import fuse, summarize
    from .pipeline.documents import join
    from .summary import Conflict, Expansion, Piece, Sentence, Summary
    from .text.source import Source

__all__ = ["Conflict", "Expansion", "Piece", "Sentence", "Source", "Summary", "fuse", "join", "summarize"]

# spaCy imports this package in every program of the environment, so names load on first use.
_MODULES = {"fuse": "api", "summarize": "api", "join": "pipeline.documents", "Source": "text.source"}


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_MODULES.get(name, 'summary')}", __name__), name)
