"""Fuse by the method that the settings name."""

import warnings
from collections.abc import Sequence
from dataclasses import replace

from ...content.clusters import Cluster
from ...context import Context
from ...discourse.conflicts import disputes
from ...engine import Enhancement
from ...fusion.edits.donors import Donors
from ...summary import Sentence
from ...syntax.tree import Tree
from ...text.sentence import SourceSentence
from .intersection import intersection
from .union import union

MODES = {"union": union, "intersection": intersection}


def fused(context: Context, sentences: Sequence[SourceSentence], mode: str) -> Sentence:
    """The union or intersection of these sentences of the story. Only a budget that was given applies."""
    def disputed(tree: Tree) -> set[int]:
        found = disputes(context, tree.sentence)
        return {word.i for each in found for word in tree.words if each.start <= word.start < each.end}

    budget = context.max_words if context.settings.max_words or context.settings.ratio else None
    donors = Donors(context, dict.fromkeys(context.story.index, 1.0), disputed)
    donors.add(sentences)
    return MODES[mode]([donors.trees[sentence] for sentence in sentences], donors, budget)
