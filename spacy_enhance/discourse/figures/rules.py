"""When two claims of one measure are of one thing, and do not merely look alike."""

from itertools import pairwise

from ...lexicon import wordnet
from ...text.wordlists import WEEKDAYS
from .claims import Claim
from .figure import CALENDAR, agree
from .statement import term, terms_of
from .wording import by_size, same_words, synonymous
from .wordlists import INCIDENTS, ONCE, OUTCOMES

_TOLL_TERMS = terms_of([*OUTCOMES, "rise"])


def differ(a: Claim, b: Claim) -> bool:
    """Whether these are two versions.

    "At least 14" allows 22, but is replaced by "the toll rose to 22", or by a later toll of more than double.
    """
    small, large = by_size(a, b)
    if small.figure.bound == "floor" and large.figure.low > small.figure.low:
        later = a.figure.outcome and large.report.age > small.report.age
        if large.revised or (later and large.figure.low > 2 * small.figure.low):
            return not agree(small.figure, large.figure._replace(bound="floor"))
    return not agree(a.figure, b.figure)


def same_thing(a: Claim, b: Claim) -> bool:
    """Whether two claims of one measure count or date the same thing."""
    if a.owner and b.owner:
        return same_person(a, b)
    if not same_order(a, b) or not same_names(a, b) or a.aside or b.aside or a.bearing != b.bearing:
        return False
    if not (same_mood(a, b) and same_time(a, b)):
        return False
    if a.figure.unit in CALENDAR:
        return same_occasion(a, b) and same_words(a, b)
    if a.figure.headline:
        return same_extent(a, b) and same_scope(a, b) and (same_incident(a, b) or same_words(a, b))
    return same_extent(a, b) and same_words(a, b)


def told_apart(a: Claim, b: Claim) -> bool:
    """A report that gives both figures means two things ("30, including 12 in Garside"), unless it revises
    one or has two speakers say the same of them."""
    if a.report is not b.report and (a.revised or b.revised or not (a.beside(b) or b.beside(a))):
        return False
    x, y = a.statement.speaker, b.statement.speaker
    return not (x and y and x.isdisjoint(y) and same_words(a, b))


def same_person(a: Claim, b: Claim) -> bool:
    """The age of "Lena Rask, 40" may be that of "Rask, 41", but not "Edmund Rask, 41" or "Rask, 91"."""
    short, full = sorted((set(a.owner), set(b.owner)), key=len)
    return short <= full and abs(a.figure.low - b.figure.low) <= (15 if len(short) > 1 else 3)


def same_order(a: Claim, b: Claim) -> bool:
    """Versions lie within twentyfold, percentages within fivefold, magnitudes within one; tolls anywhere."""
    small, large = sorted((abs(a.figure.low), abs(b.figure.low)))
    if a.figure.unit == "MAGNITUDE":
        return large - small < 1
    unlimited = bool(a.figure.outcome) or a.figure.unit in CALENDAR
    return unlimited or large <= small * (5 if a.figure.unit == "percent" else 20)


def same_names(a: Claim, b: Claim) -> bool:
    """Not "Okafell got three years" and "Varrity got nine", nor "in Garside" and "in Dunmere"."""
    x, y = a.statement, b.statement
    if not a.figure.headline and not (x.names <= y.terms or y.names <= x.terms):
        return False
    if x.places and y.places and x.places.isdisjoint(y.terms) and y.places.isdisjoint(x.terms):
        return False
    if x.places - y.terms - b.report.opening and y.places - x.terms - a.report.opening:
        return False
    # Reports of one incident each name much that the other does not.
    return _mostly(_names(a), b.setting) or _mostly(_names(b), a.setting)


def same_mood(a: Claim, b: Claim) -> bool:
    """Not "may cut 1,200 jobs" and "has cut 300 jobs"."""
    return a.future == b.future or a.revised or b.revised


def same_time(a: Claim, b: Claim) -> bool:
    """Not "on Monday" and "on Friday", nor "in 1987" and now.

    A revision, or a later and higher count so far, may come with another day than the event's.
    """
    small, large = by_size(a, b)
    later = bool(a.figure.outcome) and large.report.age > small.report.age
    for kind in a.times.keys() | b.times.keys():
        follows = later and not large.is_dated(kind)
        recalls = later and kind not in small.times and large.times[kind] <= {"last week", "last month"}
        if kind not in ("YEAR", "MONTH") and (a.revised or b.revised or follows or recalls):
            continue
        x, y = (claim.times.get(kind) or _implied(claim, kind) for claim in (a, b))
        if x.isdisjoint(y) and ((x and y) or kind not in ("WEEKDAY", "DATE")):
            return False
    return True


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


def same_extent(a: Claim, b: Claim) -> bool:
    """The smaller is no part of the larger, as "12 in Garside" or "12 foreign protesters" may be of "30"."""
    small, large = by_size(a, b)
    everywhere = (
        a.figure.unit == "MAGNITUDE" or large.revised or _mostly(small.statement.places, large.setting)
    )
    # "Six workers" may be some of "20 people", unless they were a first count.
    everyone = (
        small.figure.unit in (large.figure.unit, "people") or small.figure.bound == "floor" or large.revised
    )
    return everywhere and everyone and terms_of(small.figure.modifiers) <= large.statement.terms


def same_scope(a: Claim, b: Claim) -> bool:
    """The smaller toll is not that "on the ground" alone, nor that of "the blast" among "the blasts"."""
    small, large = by_size(a, b)
    if small.complement and small.complement.isdisjoint(large.setting | large.report.opening):
        return False
    if ", where " in small.sentence.text[: small.figure.start] and small.statement.names - large.setting:
        return False  # "in Garside, where 12 died"
    one, many = ({(term(w), w.endswith("s")) for _, w in claim.statement.tokens} for claim in (small, large))
    return not any((kind, False) in one - many and (kind, True) in many - one for kind in INCIDENTS)


def same_incident(a: Claim, b: Claim) -> bool:
    """Each is its report's own toll, of one kind of incident: not crash and fire, nor bus and train."""
    if not (a.main and b.main):
        return False
    x, y = _subject(a), _subject(b)
    recalled = (a.revised or b.revised) and (x & b.setting or y & a.setting)
    if x and y and not (x & b.statement.terms or y & a.statement.terms or recalled):
        return False
    kinds, others = _kinds(a, b), _kinds(b, a)
    return all(synonymous(kinds[head], others[head]) for head in kinds.keys() & others.keys())


def _names(claim: Claim) -> frozenset[str]:
    """The names of its sentence; of its clause alone if it is a revision, which comes among other news."""
    return claim.statement.names.intersection(claim.terms) if claim.revised else claim.statement.names


def _subject(claim: Claim) -> set[str]:
    """The common words of a toll's sentence, apart from those of any toll."""
    common = claim.statement.terms - claim.statement.names - _TOLL_TERMS - {claim.figure.unit}
    return set(filter(str.isalpha, common))


def _kinds(claim: Claim, other: Claim) -> dict[str, str]:
    """Its compounds whose first word is a thing that the other does not mention: {"crash": "bus"}."""
    pairs = pairwise(word for _, word in claim.statement.tokens)
    compounds = ((word, term(head)) for word, head in pairs if word.islower() and term(word))
    return {
        head: word
        for word, head in compounds
        if head in other.statement.terms
        and term(word) not in other.setting
        and wordnet.category(word) == "artifact"
    }


def _implied(claim: Claim, kind: str) -> set[float | str]:
    """The times of a kind that it leaves unsaid: the weekdays with which its report opens."""
    opening = claim.report.sentences[:3] if kind == "WEEKDAY" else []
    return {n for n, day in enumerate(sorted(WEEKDAYS)) if any(day in s.content for s in opening)}


def _mostly(terms: frozenset[str], known: frozenset[str]) -> bool:
    return 2 * len(terms & known) >= len(terms)
