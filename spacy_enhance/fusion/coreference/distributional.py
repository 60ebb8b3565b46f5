"""The paper's coreference score: how alike the arguments of two mentions are (section 3.3.1).

The paper leaves three things open, settled here:

- It averages over matched pairs only, so one shared argument among many scores 1. Here an argument
  left over counts as a pair of similarity 0.
- A mention without arguments has no score. Here it scores 1: a bare "the outbreak" leans on the
  story for its meaning and contradicts nothing, and the paper's Figure 2 expands just that.
- It gives no threshold.
"""

from collections import defaultdict

from ...context import Context
from ...syntax.collapse import dependencies
from ...syntax.tree import Tree, Word
from .matching import best_matching
from .memo import per_story

# Passes two mentions that share two arguments of four, but not one of four.
THRESHOLD = 0.3
# Bounds the matching's work on a long list; a clause seldom has more.
MOST_ARGUMENTS = 8


@per_story
def _arguments(context: Context, tree: Tree) -> dict[Word | None, list[tuple[str, Word]]]:
    found = defaultdict(list)
    for head, relation, dependent, _ in dependencies(tree):
        if dependent.is_content:
            found[head].append((relation, dependent))
    return found


def syntactic_context(context: Context, word: Word) -> list[tuple[str, Word]]:
    """A word's arguments, each with its relation. Stop words, such as pronouns, are left out."""
    return _arguments(context, word.tree)[word][:MOST_ARGUMENTS]


def similarity(context: Context, a: Word, b: Word) -> float:
    """Equation 1, averaged over the best matching of two mentions' arguments and weighted by IDF; 0 to 1."""
    ours, theirs = syntactic_context(context, a), syntactic_context(context, b)
    if not ours or not theirs:
        return 1.0
    statistics = context.statistics

    def sim(r1: str, a1: Word, r2: str, a2: Word) -> float:
        sim2 = 1.0 if a1.key == a2.key else statistics.word_similarity(a1.key, a2.key)
        if not sim2 or (a.key, r1) == (b.key, r2):
            return sim2
        return statistics.argument_similarity((a.key, r1), (b.key, r2)) * sim2

    weights = [[max(sim(*one, *other), 0.0) for other in theirs] for one in ours]
    left, right = (
        {i: statistics.idf(word.key) for i, (_, word) in enumerate(side)} for side in (ours, theirs)
    )
    pairs = [(weights[i][j], left.pop(i) * right.pop(j)) for i, j in best_matching(weights)]
    pairs += [(0.0, idf * idf) for idf in (*left.values(), *right.values())]
    total = sum(weight for _, weight in pairs)
    return min(sum(value * weight for value, weight in pairs) / total, 1.0) if total else 0.0
