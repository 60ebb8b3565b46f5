"""When two claims of one measure are of one thing, and do not merely look alike."""

from itertools import pairwise

from ...lexicon import wordnet
from ...text.wordlists import WEEKDAYS
from .claims import FIGURE, Claim, term, terms_of
from .figure import CALENDAR, agree
from .wordlists import CUES, ONCE

_OUTCOME_TERMS = frozenset[str]().union(*CUES.values())


def differ(a: Claim, b: Claim) -> bool:
    """Whether these are two versions. "At least 14" allows 22, but "the toll rose to 22" replaces it."""
    small, large = _by_size(a, b)
    if small.figure.bound == "floor" and not agree(small.figure, large.figure._replace(bound="floor")):
        return large.revised or not agree(a.figure, b.figure)
    return not agree(a.figure, b.figure)


def same_thing(a: Claim, b: Claim) -> bool:
    """Whether two claims of one measure count or date the same thing."""
    if a.owner and b.owner:
        return same_person(a, b)
    if a.aside or b.aside or not (same_mood(a, b) and same_time(a, b) and same_names(a, b)):
        return False
    if a.figure.unit in CALENDAR:
        return same_words(a, b) and same_occasion(a, b)
    if a.figure.headline and a.main and b.main:
        return same_incident(a, b) and same_extent(a, b)
    return same_words(a, b) and same_extent(a, b)


def told_apart(a: Claim, b: Claim) -> bool:
    """A report that gives both figures, and revises neither, means two things: "30, including 12 in Garside"."""
    return not (a.revised or b.revised) and (a.beside(b) or b.beside(a))


def same_person(a: Claim, b: Claim) -> bool:
    """The age of "Lena Rask, 40" may be that of "Rask, 41", but not of "Edmund Rask, 41" or of "Rask, 91"."""
    short, full = sorted((set(a.owner), set(b.owner)), key=len)
    return short <= full and abs(a.figure.low - b.figure.low) <= (15 if len(short) > 1 else 3)


def same_mood(a: Claim, b: Claim) -> bool:
    """Not "may cut 1,200 jobs" and "has cut 300 jobs"."""
    return a.future == b.future or a.revised or b.revised


def same_time(a: Claim, b: Claim) -> bool:
    """Not "on Monday" and "on Friday", nor "in 1987" and now. Only a revision is dated after its event."""
    for kind in a.times.keys() | b.times.keys():
        x, y = a.times.get(kind, set()), b.times.get(kind, set())
        if kind not in ("WEEKDAY", "DATE"):
            if x.isdisjoint(y):
                return False
        elif not (a.revised or b.revised):
            if kind == "WEEKDAY":
                x, y = x or _days(a), y or _days(b)
            if x and y and x.isdisjoint(y):
                return False
    return True


def _days(claim: Claim) -> set[float | str]:
    """The weekdays with which its report opens."""
    opening = claim.statement.report.sentences[:3]
    return {
        n for n, day in enumerate(sorted(WEEKDAYS)) if any(day in sentence.content for sentence in opening)
    }


def same_names(a: Claim, b: Claim) -> bool:
    """Not "jailed Okafell for three years" and "jailed Varrity for nine", nor "in Garside" and "in Dunmere"."""
    x, y = a.statement, b.statement
    if x.places and y.places and x.places.isdisjoint(y.terms) and y.places.isdisjoint(x.terms):
        return False
    # Reports of one incident each name much that the other does not.
    return x.names <= y.setting or y.names <= x.setting or bool(a.figure.headline and x.names & y.names)


def same_extent(a: Claim, b: Claim) -> bool:
    """The smaller is no part of the larger, as "12 in Garside" or "12 foreign protesters" may be of "30"."""
    small, large = _by_size(a, b)
    places = small.statement.places if small.figure.unit != "MAGNITUDE" and not large.revised else frozenset()
    return terms_of(small.figure.modifiers) <= large.statement.terms and (
        2 * len(places & large.statement.setting) >= len(places)
    )


def same_incident(a: Claim, b: Claim) -> bool:
    """Two reports' own tolls tell of one kind of incident: not a crash and a fire, nor a bus crash and a train crash."""
    x, y = (
        {
            t
            for t in c.statement.terms - c.statement.names - _OUTCOME_TERMS - {c.figure.unit, "rise"}
            if t.isalpha()
        }
        for c in (a, b)
    )
    if (
        x
        and y
        and x.isdisjoint(y)
        and not ((a.revised or b.revised) and (x & b.statement.setting or y & a.statement.setting))
    ):
        return False
    kinds, others = _kinds(a, b), _kinds(b, a)
    return all(_synonymous(kinds[head], others[head]) for head in kinds.keys() & others.keys())


def _kinds(claim: Claim, other: Claim) -> dict[str, str]:
    """Its compounds whose first word is a thing that the other never mentions: {"crash": "bus"}."""
    return {
        term(head): word
        for (_, word), (_, head) in pairwise(claim.statement.tokens)
        if term(head) in other.statement.terms
        and word.islower()
        and term(word)
        and term(word) not in other.statement.setting
        and wordnet.category(word) == "artifact"
    }


def same_occasion(a: Claim, b: Claim) -> bool:
    """Two dates are of two occasions if other figures differ too, or if the event may have happened twice.

    Weekdays come round so often that their sentences must match throughout, and name something.
    """
    x, y = a.statement, b.statement
    for figure in x.figures:
        alike = [other for other in y.figures if other.measure == figure.measure and other is not b.figure]
        if figure is not a.figure and alike and not any(agree(figure, other) for other in alike):
            return False
    if a.revised or b.revised:
        return True
    if a.figure.unit == "WEEKDAY":
        return len(x.terms ^ y.terms) <= 2 and bool(x.names & y.names)
    near = abs(a.figure.low - b.figure.low) <= {"DATE": 31, "CLOCK": 180}.get(a.figure.unit, 0)
    return near or a.future or not ONCE.isdisjoint(a.terms.keys() & b.terms.keys())


def same_words(a: Claim, b: Claim) -> bool:
    """Their clauses say the same of the figure, in any order.

    Most words are shared, none stands in another's place ("exports rose", "imports rose"), and none could make
    one a part of the other ("the roof of the stadium cost", "the stadium cost").
    """
    small, large = _by_size(a, b)
    x, y = _extra(small, large), _extra(large, small)
    shared = min(len(small.terms) - len(x), len(large.terms) - len(y)) - 1 + bool(a.figure.outcome)
    if (
        shared < max(2, len(x) + len(y))
        or _neighbours(small, x) & _neighbours(large, y)
        or not same_role(a, b)
    ):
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
    """The terms of its clause that the other lacks, even as synonyms. A lone figure has its whole sentence."""
    alone = sum(figure.measure == other.figure.measure for figure in other.statement.figures) == 1
    known = other.statement.terms if alone else other.terms
    spare = [word for stem, word in other.terms.items() if stem not in claim.terms]
    lacking = [stem for stem in claim.terms if stem != FIGURE and stem not in known]
    if len(lacking) > 3:
        return lacking
    return [stem for stem in lacking if not any(_synonymous(claim.terms[stem], word) for word in spare)]


def _neighbours(claim: Claim, extra: list[str]) -> set[str]:
    return {stem for pair in pairwise(claim.terms) if not set(pair).isdisjoint(extra) for stem in pair} - set(
        extra
    )


def _narrowed(claim: Claim, extra: list[str], other: Claim) -> bool:
    """Whether its extra terms hold a name or a noun, apart from an agent that the other's passive leaves out."""
    order = list(claim.terms)
    agentless = (_passive(other) or next(iter(other.terms)) == FIGURE) and not _passive(claim)
    words = (
        claim.terms[stem] for stem in extra if not (agentless and order.index(stem) < order.index(FIGURE))
    )
    return any(not word.islower() or (wordnet.category(word) and not word.endswith("ed")) for word in words)


def _passive(claim: Claim) -> bool:
    return any(
        be in ("was", "were", "been", "be") and wordnet.lemma(verb, "v") != verb and not verb.endswith("ing")
        for be, verb in pairwise(claim.words)
    )


def _synonymous(a: str, b: str) -> bool:
    return a.islower() and b.islower() and (wordnet.synonyms(a, b, "n") or wordnet.synonyms(a, b, "v"))


def _by_size(a: Claim, b: Claim) -> tuple[Claim, Claim]:
    return (a, b) if a.figure.low <= b.figure.low else (b, a)
