"""Linearization (section 3.5): from a tree to its words in order."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise

from ...lexicon.statistics import Statistics
from ...syntax.tree import Word
from ..graph import ROOT, Token
from .merging import Arc
from .phrases import Phrase, is_prepositional
from .punctuation import restore_joints, restore_pairs, set_off
from .wordlists import COMPLEMENTS

# Dependents that are said as one: a lone edge, or conjuncts.
Group = list[Arc]


def linearize(tree: Sequence[Arc], statistics: Statistics) -> list[Token]:
    """The tokens of a tree, top-down, so that the order is projective."""
    dependents = defaultdict(list)
    for arc in tree:
        dependents[arc.head].append(arc)
    return restore_pairs(restore_joints(_say(dependents[ROOT][0], dependents, statistics)))


def _say(head: Arc, dependents: Mapping[int, list[Arc]], statistics: Statistics) -> list[Token]:
    tokens: list[Token] = []
    for item in _order(head.phrase, _groups(head.phrase, dependents[head.dependent]), statistics):
        if isinstance(item, Word):
            tokens.append(item)
        else:
            said = _coordinate(item, [_say(arc, dependents, statistics) for arc in item])
            place = _place(head.phrase, item)
            tokens += set_off(item[0].phrase, said, fronted=place is not None and place < head.word.i)
    return tokens


def _groups(head: Phrase, arcs: list[Arc]) -> list[Group]:
    """Conjuncts of one source chain go together, and so do two sentences' fillers of one relation."""
    groups: list[Group] = []
    for arc in sorted(arcs, key=lambda arc: arc.phrase.head is not head.word):
        for group in groups:
            first = group[0].phrase
            if first is arc.phrase.first or (
                first.relation == arc.relation and first.head is not arc.phrase.head
            ):
                group.append(arc)
                break
        else:
            groups.append([arc])
    return groups


def _place(head: Phrase, group: Group) -> int | None:
    """Where a group stands in its head's sentence: where it stood, or where its role's filler did."""
    phrase = group[0].phrase
    stand_in = phrase if phrase.head is head.word else head.roles.get(phrase.relation)
    return stand_in.word.i if stand_in else None


def _order(head: Phrase, groups: list[Group], statistics: Statistics) -> list[Word | Group]:
    """The head's words and dependents. Pairwise order is not transitive, so newcomers are inserted."""
    places: list[tuple[int, Word | Group]] = [(word.i, word) for word in head.words]
    places += [(place, group) for group in groups if (place := _place(head, group)) is not None]
    order = [item for _, item in sorted(places, key=lambda pair: pair[0])]
    for group in groups:
        if _place(head, group) is None:
            rest = range(order.index(head.word) + 1, len(order))
            order.insert(next((n for n in rest if _precedes(group, order[n], statistics)), len(order)), group)
    return order


def _precedes(group: Group, other: Word | Group, statistics: Statistics) -> bool:
    """Source order within one sentence, else P(r1 precedes r2) > 0.5. Complements stay by their head."""
    if isinstance(other, Word):
        return False
    a, b = group[0], other[0]
    # Only "that ..." may wait, and only for a phrase: "said on Monday that ...".
    if b.relation in COMPLEMENTS | {"prep_of"} and (b.relation != "ccomp" or a.word.is_verb):
        return False
    if a.word.tree is b.word.tree:
        return a.word.i < b.word.i
    return b.relation == "conj" or statistics.precedes(a.relation, b.relation) > 0.5


def _coordinate(group: Group, conjuncts: list[list[Token]]) -> list[Token]:
    """ "Of hay, straw and oats": the preposition once, and the conjunction before the last."""
    tokens = conjuncts[0]
    for (_, arc), said in zip(pairwise(group), conjuncts[1:], strict=True):
        if is_prepositional(arc.phrase):
            lead = {word for word in arc.words if word.i < arc.word.first}
            said = [token for token in said if token not in lead]
        tokens += [*(_conjunction(arc.phrase) if arc is group[-1] else [","]), *said]
    return tokens


def _conjunction(phrase: Phrase) -> Sequence[Token]:
    """The conjunction of a conjunct's chain in the source; "and" for a phrase that had no chain."""
    if not phrase.first:
        return ["and"]
    conjunct: Word | None = phrase.word.head
    while conjunct and not conjunct.child("cc"):
        conjunct = conjunct.child("conj")
    return conjunct.dependents("cc")[0].subtree if conjunct else [","]
