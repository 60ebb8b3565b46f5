"""An intersection: the part of one sentence that the others also say."""

from collections.abc import Hashable, Sequence

from ...fusion.edits.connectives import connectives
from ...fusion.edits.donors import Donors
from ...fusion.edits.draft import Draft
from ...fusion.graph import SentenceGraph
from ...fusion.program import Program
from ...lexicon import wordnet
from ...summary import Sentence
from ...syntax.tree import Tree, Word
from .alignment import echo, is_content
from .choice import choose
from .deletions import clauses, deletions
from .form import is_sentence

# A word gains the share of the other sentences that have it, less this.
UNSHARED = 0.5
FRAGMENT = 2.0
FIRST = 1.0


def intersection(trees: Sequence[Tree], donors: Donors, budget: int | None) -> Sentence:
    """The clause, less whatever it can lose, that has most of the shared words and fewest others."""
    program: Program[Hashable] = Program()
    drafts = []
    for tree in trees:
        others = [other for other in trees if other is not tree]
        gains = {word: _share(word, others) - UNSHARED for word in tree.words if is_content(word)}
        whole = is_sentence(tree)
        cuts = deletions(tree, donors) if whole else []
        for first, last in clauses(tree, donors) if whole else [(0, len(tree.words) - 1)]:
            dropped = connectives(tree) | {word.i for word in tree.words if not first <= word.i <= last}
            inside = [
                cut
                for cut in cuts
                if first <= cut.first and cut.last <= last and (cut.first, cut.last) != (first, last)
            ]
            drafts.append(draft := Draft(SentenceGraph(0), tree, inside, dropped))
            for phrase in draft.phrases:
                program.add(phrase, sum(gains.get(word, 0.0) for word in phrase.words))
            program.gains[draft.core] += (
                FIRST * (tree is trees[0]) - FRAGMENT * (not whole) - len(drafts) / 1000
            )
    return choose(program, drafts, budget)


def _share(word: Word, others: Sequence[Tree]) -> float:
    """The share of the other sentences that have a word, or one that means the same."""
    return sum(echo(word, tree) is not None for tree in others) / max(len(others), 1)
