"""From the caller's texts to a Story."""

from .segment import segment
from .source import Texts, as_sources
from .story import Story


def read_story(texts: Texts) -> Story:
    """Segment every text."""
    sources = as_sources(texts)
    return Story(sources, [segment(source.text, document) for document, source in enumerate(sources)])
