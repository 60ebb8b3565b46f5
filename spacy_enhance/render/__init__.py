"""A summary as text for a terminal, Markdown, JSON or an HTML page."""

import json
from importlib import import_module

from ..summary import Summary

_MODULES = {"text": "terminal", "markdown": "markdown", "html": "html"}


def render(summary: Summary, format: str = "text") -> str:
    """The summary in one of the formats ``text``, ``markdown``, ``json`` and ``html``."""
    if format == "json":
        return json.dumps(summary.to_dict(), indent=2)
    if format not in _MODULES:
        raise ValueError(f"format must be json or one of {', '.join(_MODULES)}, not {format!r}")
    return import_module(f".{_MODULES[format]}", __name__).render(summary)
