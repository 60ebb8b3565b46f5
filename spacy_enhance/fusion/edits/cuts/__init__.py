"""Compression: the phrases that a sentence can lose and stay true. One named rule for each kind."""

from collections.abc import Collection

from ....syntax.tree import Tree
from ..names import Names
from ..scope import is_balanced, is_whole, quoted_words
from ..wordlists import MEASURING, QUALIFYING
from .adjuncts import adjuncts
from .conjuncts import conjuncts
from .cut import Cut
from .nominals import appositions, asides, given_names, participles, relative_clauses
from .stumps import leaves_stump, strands
from .tags import neutral_tags

__all__ = ["Cut", "approved_cuts"]


def approved_cuts(tree: Tree, names: Names, disputed: Collection[int] = ()) -> list[Cut]:
    """Every safe cut, outermost first; they nest and never cross.

    `disputed` indexes the figures that other sources give otherwise, which keep their attribution.
    """
    quoted = quoted_words(tree)
    rules = (appositions, relative_clauses, participles, adjuncts, conjuncts)
    found = [cut for rule in rules for cut in rule(tree) if is_whole(cut.word) and not strands(cut)]
    found += [*asides(tree), *given_names(tree, names), *(() if disputed or quoted else neutral_tags(tree))]
    cuts: list[Cut] = []
    for cut in sorted(found, key=lambda cut: (cut.first, -cut.last)):
        clean = (
            cut.words[0].spaced and is_balanced(cut.words) and quoted.isdisjoint((cut.first, cut.last + 1))
        )
        crosses = any(
            cut.first <= c.last < cut.last or (c.first, c.last) == (cut.first, cut.last) for c in cuts
        )
        qualifies = any(word.key in QUALIFYING or word.lower in MEASURING for word in cut.words)
        if clean and not (crosses or qualifies or leaves_stump(cut)):
            cuts.append(cut)
    return cuts
