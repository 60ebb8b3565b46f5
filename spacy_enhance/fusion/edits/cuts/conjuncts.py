"""The cut of a second verb phrase."""

from collections.abc import Iterator

from ....lexicon import wordnet
from ....syntax.tree import Tree, Word
from ...coreference.attributes import SUBJECTS
from ...coreference.wordlists import NEUTRAL_REPORTING
from .. import wordlists as lists
from ..scope import ends, is_fact, is_finite, is_last, main_clauses
from .cut import Cut


def conjuncts(tree: Tree) -> Iterator[Cut]:
    """The gale felled a tree [and closed the road]. Not after "but", which may take back what went before."""
    for verb in main_clauses(tree):
        second, conjunction = verb.child("conj"), verb.child("cc")
        if not (second and conjunction and second.is_verb and conjunction.lower == "and" and is_fact(verb)):
            continue
        first, last = ends(second)
        closes = is_last(tree, last) or (tree.at(last + 1) == "," and last >= ends(verb)[1])
        between = tree.words[verb.i + 1 : conjunction.i]
        if (
            first == conjunction.i + 1
            and closes
            and _stands_alone(verb, between)
            and _is_apart(second, between)
        ):
            yield Cut("conjunct", second, conjunction.i, last)


def _stands_alone(verb: Word, rest: list[Word]) -> bool:
    """Not "went to Olm and ...", nor "both raised the toll and ...", nor the last but one of a list."""
    tree = verb.tree
    listed = verb.dep == "conj" and tree.at(ends(verb)[0] - 1) == ","
    leads_on = wordnet.category(verb.lower, "v") in ("motion", "stative") or tree.at(verb.i - 1) == "both"
    return any(word.is_noun for word in rest) and not (listed or leads_on)


def _is_apart(second: Word, between: list[Word]) -> bool:
    """Whether nothing in the second verb phrase may bear on the first too, as "in each season" does."""
    words = second.subtree
    own = second.child(*SUBJECTS) is not None and is_finite(second)
    nested = any(word.is_verb for word in between)
    shared = any(
        word.lower in lists.CONDITIONS or word.lower in ("but", "according", "each", "every")
        for word in words
    )
    counted = not own and all(any(word.tag == "CD" for word in part) for part in (between, words))
    tagged = any(word.key in NEUTRAL_REPORTING for word in words[-4:])
    # "Was treated and released" is one piece of news.
    return len(words) > 2 and (own or not nested) and not (shared or counted or tagged)
