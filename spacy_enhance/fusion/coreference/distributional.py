"""The paper's coreference score: how alike the arguments of two mentions are (section 3.3.1).

The paper leaves three things open, settled here:

- It averages over matched pairs only, so one shared argument among many scores 1. Here an argument
  left over counts as a pair of similarity 0.
- A mention without arguments has no score. Here it scores 1: a bare "the outbreak" leans on the
  story for its meaning and contradicts nothing, and the paper's Figure 2 expands just that.
- It gives no threshold.
"""

from ...context import Context
from ...syntax.collapse import dependencies
from ...syntax.tree import Word
from ...text.wordlists import STOP_WORDS
from .matching import best_matching

THRESHOLD = 0.3
# Bounds the matching's work on a long list; a clause seldom has more.
MOST_ARGUMENTS = 8


def syntactic_context(word: Word) -> list[tuple[str, str]]:
    """The relation and key of each of a word's arguments. Pronouns say nothing, and are left out."""
    found = (
        (dependency.relation, dependency.dependent.key)
        for dependency in dependencies(word.tree)
        if dependency.head is word and not dependency.dependent.is_punct
    )
    return [argument for argument in found if argument[1] not in STOP_WORDS][:MOST_ARGUMENTS]


def similarity(context: Context, a: Word, b: Word) -> float:
    """Equation 1, averaged over the best matching of two mentions' arguments and weighted by IDF; 0 to 1."""
    ours, theirs = syntactic_context(a), syntactic_context(b)
    if not ours or not theirs:
        return 1.0
    statistics = context.statistics

    def sim(r1: str, a1: str, r2: str, a2: str) -> float:
        sim2 = 1.0 if a1 == a2 else statistics.word_similarity(a1, a2)
        if not sim2 or (a.key, r1) == (b.key, r2):
            return sim2
        return statistics.argument_similarity((a.key, r1), (b.key, r2)) * sim2

    weights = [[max(sim(*one, *other), 0.0) for other in theirs] for one in ours]
    left, right = ({i: statistics.idf(key) for i, (_, key) in enumerate(side)} for side in (ours, theirs))
    pairs = [(weights[i][j], left.pop(i) * right.pop(j)) for i, j in best_matching(weights)]
    pairs += [(0.0, idf * idf) for idf in (*left.values(), *right.values())]
    total = sum(weight for _, weight in pairs)
    return min(sum(value * weight for value, weight in pairs) / total, 1.0) if total else 0.0
