"""Clarke and Lapata's informativeness I(w), which weighs words in Cheung and Penn's equation 2."""

import math
from collections.abc import Callable

from ..context import Context
from ..syntax.tree import Word
from .table import concept_table

CLAUSES = frozenset({"ccomp", "xcomp", "advcl", "relcl", "acl", "csubj", "csubjpass", "pcomp"})


def informativeness(context: Context) -> Callable[[Word], float]:
    """The function I(w) = (l / N) · f · log(F_A / F_w) for the words of this story.

    f counts the word in the sources, F_w in the background (at least once), and F_A is the background's
    size. l is the number of clauses around the word and N the most around any word of its sentence, so
    the score is that of an occurrence. Only nouns and verbs score.
    """
    table, statistics = concept_table(context.story, context.statistics), context.statistics
    counts = dict(zip(table.words, table.frequency.tolist(), strict=True))

    def score(word: Word) -> float:
        if not (word.is_noun or word.is_verb):
            return 0.0
        rarity = math.log(statistics.total / max(statistics.frequency(word.key), 1))
        deepest = max(clause_depth(other) for other in word.tree.words if not other.children)
        return clause_depth(word) / deepest * counts.get(word.key, 1) * rarity

    return score


def clause_depth(word: Word) -> int:
    """How many clauses hold the word: 1 in the main clause."""
    return 1 + sum(head.dep in CLAUSES for head in (word, *word.ancestors()))
