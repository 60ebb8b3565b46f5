"""What a fusion can be asked for, and the default method's way to it."""

import warnings
from functools import partial

from ...context import Context
from ...discourse.conflicts import disputed_words
from ...fusion.edits.donors import Donors
from ...settings import Settings
from ...summary import Sentence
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
    """The union or intersection of these sentences of the story. Only a budget that was given applies."""
    budget = context.max_words if context.settings.max_words or context.settings.ratio else None
    donors = Donors(context, dict.fromkeys(context.story.index, 1.0), partial(disputed_words, context))
    donors.add(sentences)
    found = MODES[mode]([donors.trees[sentence] for sentence in sentences], donors, budget)
    if not found.pieces:
        cause = (
            "fits the budget" if mode == "union" else "says only what they share" + " and fits" * bool(budget)
        )
        warnings.warn(f"the {mode} is empty: no true sentence {cause}", stacklevel=3)
    return found
