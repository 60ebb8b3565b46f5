"""A union: one of the sentences, with what the others add to it."""

from collections.abc import Hashable, Sequence
from itertools import combinations, islice

from ...fusion.edits.connectives import connectives
from ...fusion.edits.donors import Donors
from ...fusion.edits.draft import Draft, Phrase
from ...fusion.edits.grafts import KINDS, graft_all
from ...fusion.edits.grafts.offer import Offer, graft
from ...fusion.graph import SentenceGraph, citation
from ...fusion.program import Program
from ...fusion.realize import count_words
from ...summary import Expansion, Sentence
from ...syntax.tree import Tree
from .alignment import Alignment, echo, is_content
from .choice import choose
from .deletions import deletions
from .form import is_fragment, is_sentence
from .grafts import aligned_offers
from .joins import coordinations, is_paraphrase, last_parts, relative_clauses

MOST_BASES, MOST_DONORS = 3, 12
# Beside a gain of 1 for each distinct content word. A graft pays for its words, so it must be mostly new.
GRAFTED_WORD, GRAFT = 0.35, 0.1
CLAUSE_WORD, CLAUSE = 0.6, 1.0  # a whole clause is the last resort, above all one that repeats
# The host's words, other than names, that each kind of join may say again. More would be a paraphrase.
MOST_REPEATED = {"relative clause": 1, "shared subject": 1, "clause": 3}
BASE_WORD = 0.3
FRAGMENT = 4.0
FIRST = 0.5  # between equals, the first sentence lends its wording


def union(trees: Sequence[Tree], donors: Donors, budget: int | None) -> Sentence:
    """The sentence that says most of what these say, and least of it twice."""
    bases = sorted(trees, key=lambda tree: (is_fragment(tree), -len(tree.sentence.keys)))[:MOST_BASES]
    # A base loses a phrase only to a budget.
    drafts = [Draft(SentenceGraph(0), t, donors.cuts(t) if budget else [], connectives(t)) for t in bases]
    wanted = (s for draft in drafts for kind in KINDS for s in kind.wanted(draft, donors))
    donors.add(islice(donors.unparsed(wanted), MOST_DONORS))
    program: Program[Hashable] = Program()
    for rank, draft in enumerate(drafts):
        for tree in trees:
            if tree is not draft.tree:
                _expand(draft, tree, donors, alone=len(trees) == 2)
        graft_all(draft, donors)
        _offer(program, draft)
        program.gains[draft.core] -= (
            FRAGMENT * is_fragment(draft.tree) + rank / 100 - FIRST * (draft.tree is trees[0])
        )
    return choose(program, drafts, budget)


def _expand(draft: Draft, donor: Tree, donors: Donors, alone: bool) -> None:
    """Offer a draft what one of the other given sentences has."""
    host, alignment = draft.tree, Alignment(draft.tree, donor)
    for offer in aligned_offers(alignment, donors):
        graft(draft, offer, donors)
    if not (is_sentence(host) and is_sentence(donor)):
        return
    joins = list(last_parts(alignment, donors))
    if not is_paraphrase(host, donor):
        for offer in relative_clauses(alignment, donors) if donor in donors.trusted else ():
            graft(draft, offer, donors)
        joins += coordinations(alignment, donors, alone)
    for offer in joins:
        _join(draft, offer, donors)


def _join(draft: Draft, offer: Offer, donors: Donors) -> None:
    """Attach a whole clause. It keeps its pronouns, quotations and figures, so needs no graft's checks."""
    first, last = offer.words[0], offer.words[-1]
    source, anchor = citation(first, last), citation(offer.anchor, offer.anchor)
    expansion = Expansion(0, offer.kind, anchor, source, offer.verdict.score, True, offer.verdict.reason)
    draft.graph.expansions.append(expansion)
    # Only the second clause is cut down, since it may lean on any part of the first.
    cuts = deletions(first.tree, donors) if offer.place[0] > 0 else []
    cuts = [cut for cut in cuts if set(cut.words) < set(offer.words)]
    place = (*offer.place, len(draft.phrases))
    phrase = draft.attach(expansion, offer.anchor, offer.word, offer.words, cuts, place, offer.glue)
    phrase.replaces = offer.replaces


def _offer(program: Program[Hashable], draft: Draft) -> None:
    """Give the program a draft's phrases, of which no two grafts may say one thing or stand in one place."""
    said = {phrase: _keys(phrase, draft.tree) for phrase in draft.phrases}
    own = {key for phrase, keys in said.items() if not phrase.graft for key in keys}
    repeats: dict[Expansion, dict[Hashable, float]] = {}
    for phrase, keys in said.items():
        program.add(phrase, _gain(phrase, draft.tree), dict.fromkeys(keys, 1.0))
        for other in phrase.excludes:
            program.exclusive([phrase, other])
        if phrase.graft and phrase.graft.kind in MOST_REPEATED:
            repeats.setdefault(phrase.graft, {})[phrase] = _repeated(phrase, draft.tree)
    for join, costs in repeats.items():
        program.limit(costs, MOST_REPEATED[join.kind])
    tops = {phrase for phrase in said if phrase.parent and phrase.graft is not phrase.parent.graft}
    for one, other in combinations((phrase for phrase in said if phrase.graft), 2):
        twice = (set(said[one]) & set(said[other])) - own
        if one.graft is not other.graft and (twice or ({one, other} <= tops and _collide(one, other))):
            program.exclusive([one, other])


def _gain(phrase: Phrase, host: Tree) -> float:
    """What a phrase gains or pays, whatever it says."""
    if not phrase.graft:
        return BASE_WORD * count_words(phrase.tokens)
    added = max(sum(map(is_content, phrase.words)) - sum(map(is_content, phrase.replaces)), 0)
    if phrase.relation != "clause":
        return -GRAFTED_WORD * added - GRAFT
    if _repeated(phrase, host):
        return -CLAUSE_WORD * added - CLAUSE
    return -CLAUSE_WORD * sum(is_content(word) and not echo(word, host) for word in phrase.words) - GRAFT


def _repeated(phrase: Phrase, host: Tree) -> int:
    """How many of the host's words, other than names, a phrase says again."""
    return sum(bool(echo(word, host)) for word in phrase.words if is_content(word) and not word.is_proper)


def _keys(phrase: Phrase, host: Tree) -> list[str]:
    """What a phrase says. A grafted word that the host has in another form counts as the host's."""
    words = filter(is_content, phrase.words)
    return [((phrase.graft and echo(word, host)) or word).key for word in words]


def _collide(one: Phrase, other: Phrase) -> bool:
    if one.relation == other.relation == "clause":
        return False
    same_role = one.role is not None and one.role == other.role
    # A date may stand before one more adjunct of its verb.
    dated = "time" in (one.relation, other.relation) and one.parent is other.parent and one.places[0][0] > 0
    same_place = one.places[0][0] == other.places[0][0] and not (
        dated and one.places[0][1] != other.places[0][1]
    )
    return same_role or same_place or not set(one.replaces).isdisjoint(other.replaces)
