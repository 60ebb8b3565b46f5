"""Fuse by the method that the settings name."""

import warnings

from ...content.clusters import Cluster
from ...context import Context
from ...discourse.conflicts import disputes
from ...engine import Enhancement
from ...fusion.edits.donors import Donors
from ...settings import Settings
from ...summary import Sentence
from ...syntax.tree import Tree
from ...text.sentence import SourceSentence
from .intersection import intersection
from .union import union

MODES = {"union": union, "intersection": intersection}


def check_request(mode: str, settings: Settings, has_context: bool) -> None:
    """Refuse what would otherwise be ignored."""
    if mode not in tuple(MODES):
        raise ValueError(f"mode must be one of {', '.join(MODES)}, not {mode!r}")
    if settings.query:
        raise ValueError("fuse takes no query: use summarize")
    if settings.method == "seed_and_grow":
        raise ValueError("method 'seed_and_grow' grows one sentence and fuses none: use summarize")
    if mode == "intersection" and settings.method != "enhance":
        raise ValueError(
            f"method {settings.method!r} makes no intersection: leave out the method or the mode"
        )
    if mode == "intersection" and has_context:
        raise ValueError("an intersection takes nothing from a context: leave out the context or the mode")


def fused(context: Context, sentences: list[SourceSentence], mode: str) -> Sentence:
    """One sentence from these sentences of the story; empty, with a warning, if none can be made."""
    if context.settings.method == "enhance":
        found = _edited(context, sentences, mode)
    else:
        steps = Enhancement(context, [Cluster(tuple(sentences), 0.0)])
        found = next(iter(steps.method.generate(steps.expanded)), Sentence())
    if not found.pieces:
        warnings.warn("the fusion is empty: no whole sentence can be made within the budget", stacklevel=3)
    return found


def _edited(context: Context, sentences: list[SourceSentence], mode: str) -> Sentence:
    """The default method. Only a budget that was given applies."""

    def disputed(tree: Tree) -> set[int]:
        found = disputes(context, tree.sentence)
        return {word.i for each in found for word in tree.words if each.start <= word.start < each.end}

    budget = context.max_words if context.settings.max_words or context.settings.ratio else None
    donors = Donors(context, dict.fromkeys(context.story.index, 1.0), disputed)
    donors.add(sentences)
    return MODES[mode]([donors.trees[sentence] for sentence in sentences], donors, budget)
