"""Whether two clauses say the same of their figures, in any order or voice."""

from itertools import pairwise

from ...lexicon import wordnet
from .claims import FIGURE, Claim
from .figure import CALENDAR
from .statement import terms_of

MAX_SYNONYMS = 3  # clauses that differ in more words are no paraphrase, and not worth looking up


def by_size(a: Claim, b: Claim) -> tuple[Claim, Claim]:
    return (a, b) if a.figure.low <= b.figure.low else (b, a)


def synonymous(a: str, b: str) -> bool:
    """Whether two common words share a sense or a root."""
    common = a.islower() and b.islower()
    return common and (wordnet.synonyms(a, b, "n") or wordnet.synonyms(a, b, "v") or wordnet.derived(a, b))


def same_words(a: Claim, b: Claim) -> bool:
    """Most words are shared, none stands in another's place ("exports rose", "imports rose"), and none could
    make one figure a part of the other ("the roof of the stadium cost", "the stadium cost")."""
    small, large = by_size(a, b)
    x, y = _extra(small, large), _extra(large, small)
    shared = min(len(small.terms) - len(x), len(large.terms) - len(y)) - 1 + bool(a.figure.outcome)
    needed = 1 if not (x or y) and _is_whole(a) and _is_whole(b) else max(2, len(x) + len(y))
    if shared < needed or _neighbours(small, x) & _neighbours(large, y) or not same_role(a, b):
        return False
    return not _narrowed(small, x, large) and not (a.figure.unit in CALENDAR and _narrowed(large, y, small))


def same_role(a: Claim, b: Claim) -> bool:
    """Not "rose by 4%" and "rose to 6%", nor "from Monday" and "until Friday"."""
    roles = {a.preposition, b.preposition}
    if len(roles) == 1 or a.revised or b.revised:
        return True
    change = not {"rise", "fall", "cut"}.isdisjoint(a.terms.keys() & b.terms.keys())
    return roles.isdisjoint({"from", "since", "until", "before", "after"}) and not (change and "to" in roles)


def _extra(claim: Claim, other: Claim) -> list[str]:
    """The terms of its clause that the other lacks, even as synonyms. A lone figure has its sentence."""
    alone = sum(figure.measure == other.figure.measure for figure in other.statement.figures) == 1
    known = other.statement.terms if alone else other.terms
    lacking = [stem for stem in claim.terms if stem != FIGURE and stem not in known]
    spare = [word for stem, word in other.terms.items() if stem not in claim.terms]
    if max(len(lacking), len(spare)) > MAX_SYNONYMS:
        return lacking
    return [stem for stem in lacking if not any(synonymous(claim.terms[stem], word) for word in spare)]


def _is_whole(claim: Claim) -> bool:
    """Whether its clause is all that its sentence says."""
    outside = (word for at, word in claim.statement.tokens if not claim.figure.start <= at < claim.figure.end)
    return terms_of(outside) <= claim.terms.keys()


def _neighbours(claim: Claim, extra: list[str]) -> set[str]:
    """The shared terms that stand beside its extra ones."""
    pairs = (pair for pair in pairwise(claim.terms) if not set(pair).isdisjoint(extra))
    return {stem for pair in pairs for stem in pair} - set(extra)


def _narrowed(claim: Claim, extra: list[str], other: Claim) -> bool:
    """Whether its extra terms hold a name or noun, other than a title or the agent that a passive omits."""
    order = list(claim.terms)
    if (_is_passive(other) or next(iter(other.terms)) == FIGURE) and not _is_passive(claim):
        extra = [stem for stem in extra if order.index(stem) > order.index(FIGURE)]
    titles = {word for word, following in pairwise(claim.words) if word.islower() and following.istitle()}
    words = {claim.terms[stem] for stem in extra} - titles
    return any(not word.islower() or (wordnet.category(word) and not word.endswith("ed")) for word in words)


def _is_passive(claim: Claim) -> bool:
    return any(
        be in ("was", "were", "been", "be") and wordnet.lemma(verb, "v") != verb and not verb.endswith("ing")
        for be, verb in pairwise(claim.words)
    )
