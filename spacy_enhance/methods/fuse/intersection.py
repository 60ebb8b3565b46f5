"""An intersection: the part of one sentence that the others also say."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import product

from ...fusion.coreference.attributes import is_negated, is_time, modality
from ...fusion.edits.connectives import connectives
from ...fusion.edits.donors import Donors
from ...fusion.edits.draft import Draft
from ...fusion.edits.scope import main_clauses, subject
from ...fusion.graph import SentenceGraph
from ...fusion.program import Program
from ...summary import Sentence
from ...syntax.tree import Tree, Word
from .alignment import echo, is_content
from .choice import choose
from .deletions import deletions, last_clause
from .form import is_fragment, is_sentence

# A word gains the share of the other sentences that have it, less this.
UNSHARED = 0.5
# The first sentence lends its wording unless another is closer by three unshared words.
FIRST = 1.25
FLAWED, FRAGMENT = 2.0, 4.0


def intersection(trees: Sequence[Tree], donors: Donors, budget: int | None) -> Sentence:
    """The clause, less whatever it can lose, that has most of the shared words and fewest others."""
    shares = {word: _share(word, trees) for tree in trees for word in tree.words if is_content(word)}
    if len(trees) > 1 and not any(share and _is_predicated(word) for word, share in shares.items()):
        return Sentence()
    program: Program[Hashable] = Program()
    drafts = []
    for tree in trees:
        contested = _contested(tree, [other for other in trees if other is not tree], donors)
        for draft in _drafts(tree, donors):
            drafts.append(draft)
            for phrase in draft.phrases:
                program.add(phrase, sum(shares[word] - UNSHARED for word in phrase.words if word in shares))
                if any(word in contested for word in phrase.words):
                    program.needs(phrase, [])
            flaws = FRAGMENT if is_fragment(tree) else FLAWED * (not is_sentence(tree))
            program.gains[draft.core] += FIRST * (tree is trees[0]) - flaws - len(drafts) / 1000
    return choose(program, drafts, budget)


def _drafts(tree: Tree, donors: Donors) -> Iterator[Draft]:
    """The sentence with all that it can lose, and its last clause with the same."""
    cuts = deletions(tree, donors) if is_sentence(tree) else []
    yield Draft(SentenceGraph(0), tree, cuts, connectives(tree))
    for first, last in last_clause(tree, donors):
        inside = [cut for cut in cuts if first <= cut.first and cut.last <= last]
        yield Draft(SentenceGraph(0), tree, inside, connectives(tree) | set(range(first)))


def _is_predicated(word: Word) -> bool:
    """Sentences that share only their subject share nothing that could be said of it."""
    doer = subject(word.tree.root)
    return doer is None or not doer.first <= word.i <= doer.last


def _share(word: Word, trees: Sequence[Tree]) -> float:
    """The share of the other sentences that have a word, or one that means the same."""
    others = [tree for tree in trees if tree is not word.tree]
    return sum(echo(word, tree) is not None for tree in others) / len(others) if others else 1.0


def _contested(tree: Tree, others: Sequence[Tree], donors: Donors) -> set[Word]:
    """The figures that another sentence gives otherwise, and the verbs that it denies or doubts."""
    disputed = (tree.words[i] for i in donors.disputed(tree))
    words = {word for word in disputed if word.tag == "CD" or is_time(word)}
    rivals = [verb for other in others for verb in main_clauses(other)]
    for verb, rival in product(main_clauses(tree), rivals):
        doubted = (modality(verb), modality(rival)) == ("actual", "possible")
        if _claim(verb) == _claim(rival) and (doubted or is_negated(verb) != is_negated(rival)):
            words.add(verb)
    return words


def _claim(verb: Word) -> list[str | None]:
    return [word.key if word else None for word in (verb, subject(verb), verb.child("dobj", "acomp", "attr"))]
