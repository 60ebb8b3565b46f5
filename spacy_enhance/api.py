"""Summaries and fusions from plain Python."""

from typing import Any

from .context import Context
from .engine import Enhancement
from .lexicon.statistics import load_statistics
from .settings import Settings
from .summary import Summary
from .syntax.models import load_parser
from .syntax.parser import Parser
from .syntax.splitting import splitter
from .text.reading import read_story
from .text.source import Texts


def summarize(texts: Texts, **settings: Any) -> Summary:
    """Summarize one text, or several reports of one story.

    Parameters
    ----------
    texts
        A string or a Source, or a list of them. Without dates, a list is taken to be oldest first.
    **settings
        Any of `spacy_enhance.settings.Settings`: ``max_words``, ``query``, ``method`` and so on.

    Examples
    --------
    >>> print(summarize("The ferry to Olm will run twice a day."))
    The ferry to Olm will run twice a day.
    """
    return Enhancement(prepare(texts, Settings(**settings))).summary


def prepare(texts: Texts, settings: Settings) -> Context:
    """Read the texts and load what the settings name."""
    story = read_story(texts, splitter(settings.parser))
    return Context(
        story, settings, load_statistics(settings.statistics), Parser(load_parser(settings.parser))
    )
