"""Summaries and fusions from plain Python."""

from typing import Any

from .collector import collection_deferred
from .content.clusters import Cluster
from .context import Context
from .engine import Enhancement
from .lexicon.statistics import load_statistics
from .settings import Settings
from .summary import Sentence, Summary
from .syntax.models import load_parser
from .syntax.parser import Parser
from .syntax.splitting import splitter
from .text.reading import read_story
from .text.source import Texts, as_sources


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
    with collection_deferred():
        return Enhancement(prepare(texts, Settings(**settings))).summary


def fuse(sentences: Texts, mode: str = "union", context: Texts = (), **settings: Any) -> Sentence:
    """Fuse sentences about one thing into one sentence.

    Parameters
    ----------
    sentences
        Strings or Sources, each taken as one sentence. A piece's `document` indexes these, then `context`.
    mode
        ``"union"`` to say everything once, ``"intersection"`` to say only what the sentences share.
    context
        Further texts, from which a union may graft.
    **settings
        As for `summarize`, but there is no query, and no budget unless one is given.
        Under one of the papers' methods the sentences are the core cluster, and the mode is left out.

    Examples
    --------
    >>> print(fuse(["Ilse Rask sold the ferry.", "Rask retired to Olm."]))
    Ilse Rask sold the ferry and retired to Olm.
    """
    from .methods.fuse.reading import read_fusion
    from .methods.fuse.run import check_request, fused

    chosen, further = Settings(**settings), as_sources(context)
    check_request(mode, chosen, bool(further))
    story, given = read_fusion(as_sources(sentences), further, splitter(chosen.parser))
    parser = Parser(load_parser(chosen.parser))
    prepared = Context(story, chosen, load_statistics(chosen.statistics), parser)
    if chosen.method == "enhance":
        return fused(prepared, given, mode)
    summary = Enhancement(prepared, [Cluster(tuple(given), 0.0)]).summary
    return summary.sentences[0] if summary.sentences else Sentence()


def prepare(texts: Texts, settings: Settings) -> Context:
    """Read the texts and load what the settings name."""
    story = read_story(texts, splitter(settings.parser))
    return Context(
        story, settings, load_statistics(settings.statistics), Parser(load_parser(settings.parser))
    )
