"""Compression: the phrases that a sentence can lose and stay true. One named rule for each kind."""

from collections.abc import Collection

from ....syntax.tree import Tree
from ..names import Names
from ..scope import is_balanced, is_tag, is_whole, quoted_words
from ..wordlists import RELATIVES
from .adjuncts import adjuncts, conjuncts
from .cut import Cut
from .nominals import appositions, asides, given_names, participles, relative_clauses
from .tags import neutral_tags

__all__ = ["Cut", "approved_cuts"]


def approved_cuts(tree: Tree, names: Names, disputed: Collection[int] = ()) -> list[Cut]:
    """Every safe cut, outermost first; they nest and never cross.

    `disputed` indexes the figures that other sources give otherwise, which keep their attribution.
    """
    quoted = quoted_words(tree)
    rules = (appositions, relative_clauses, participles, adjuncts, conjuncts)
    found = [cut for rule in rules for cut in rule(tree) if is_whole(cut.word) and not _strands(cut)]
    found += [*asides(tree), *given_names(tree, names), *(() if disputed or quoted else neutral_tags(tree))]
    cuts: list[Cut] = []
    for cut in sorted(found, key=lambda cut: (cut.first, -cut.last)):
        clean = (
            cut.words[0].spaced and is_balanced(cut.words) and quoted.isdisjoint((cut.first, cut.last + 1))
        )
        crosses = any(
            cut.first <= c.last < cut.last or (c.first, c.last) == (cut.first, cut.last) for c in cuts
        )
        if clean and not crosses:
            cuts.append(cut)
    return cuts


def _strands(cut: Cut) -> bool:
    """Whether what follows may belong to the cut, whatever the parse says: ", which ...", "and Tuesday"."""
    following = cut.word.tree.words[cut.last + 1 : cut.last + 3]
    if len(following) < 2:
        return False
    after = following[following[0].text == ","]
    if after.tag == "CC":
        return not any(other.is_verb for other in after.head.dependents("conj"))
    if following[0].text != "," or cut.words[-1].tag == "CD" and cut.first == cut.last:
        return False
    if cut.words[-1].tag == "CD" and after.tag == "CD":
        return True  # "on May 4, 2031"
    top = next((w for w in (after, *after.ancestors()) if w.head.i <= cut.last or w.head is w), after)
    trails = (
        top.dep in ("relcl", "appos", "acl", "conj", "amod", "npadvmod", "dobj") and top.head.i <= cut.last
    )
    # A clause may go on after the comma: "after a boiler burst, injuring six".
    root = after.tree.root
    tag_follows = after.lower == "according" or (
        root.i > cut.last and is_tag(root) and top in (root, *root.children)
    )
    clausal = (
        cut.word.dep != "relcl" and cut.word.head.i < cut.first and any(word.is_verb for word in cut.words)
    )
    return trails or after.lower in RELATIVES or (clausal and cut.word.head.is_verb and not tag_follows)
