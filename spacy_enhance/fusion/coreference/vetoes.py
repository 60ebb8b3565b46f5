"""Disagreements that make two mentions different events, however alike they score."""

from collections.abc import Callable
from itertools import chain

from ...context import Context
from ...lexicon import wordnet
from ...syntax.tree import Word
from ...text.wordlists import WEEKDAYS
from .attributes import SUBJECTS
from .dates import clash, is_remote
from .mention import CORE_ROLES, PLACE_ROLES, Mention, Participant, read_mention


def words_differ(a: Mention, b: Mention) -> bool:
    """The rebels "took over"; the plane "took off"."""
    one, other = a.word, b.word
    if one.is_verb and other.is_verb and one.key == other.key:
        ours, theirs = ([word.lower for word in verb.dependents("prt")] for verb in (one, other))
        return ours != theirs
    return not (
        one.key == other.key
        or wordnet.synonyms(one.lower, other.lower, "v" if one.is_verb else "n")
        or wordnet.derived(one.lower, other.lower)
    )


def told_apart(a: Mention, b: Mention) -> bool:
    """One sentence says a word twice only for two things: "won the race and won the jump"."""
    return a.word.tree is b.word.tree and a.word is not b.word


def polarity_differs(a: Mention, b: Mention) -> bool:
    """Inspectors "found no asbestos"; they "found asbestos"."""
    return a.negated != b.negated


def modality_differs(a: Mention, b: Mention) -> bool:
    """A bill "would ban" scooters; the city "banned" them."""
    return a.modality != b.modality


def claims_differ(a: Mention, b: Mention) -> bool:
    """Farmers "allege that it dumped" solvent; it "dumped" solvent, or others allege so."""
    if a.claimant and b.claimant:
        return _other_name(a.claimant, b.claimant) or _other_kind(a.claimant, b.claimant)
    return a.claimed != b.claimed


def dates_differ(a: Mention, b: Mention) -> bool:
    """A quake struck "on Tuesday"; one struck "on Friday", or "in 1987"."""
    return clash(a.dates, b.dates)


def only_one_past(a: Mention, b: Mention) -> bool:
    """A quake struck "in 1987"; "a quake struck, police said on Tuesday" in a report that has no 1987."""
    return any(
        is_remote(one.dates)
        and not other.dates
        and not other.around.isdisjoint(WEEKDAYS)
        and other.around.isdisjoint(one.dates.get("year", ()))
        for one, other in ((a, b), (b, a))
    )


def numbers_differ(a: Mention, b: Mention) -> bool:
    """The toll "rose to 40"; it "rose to 55"."""
    return any(values.isdisjoint(b.numbers[of]) for of, values in a.numbers.items() if of in b.numbers)


def counts_differ(a: Mention, b: Mention) -> bool:
    """There was "the outbreak"; there were "outbreaks", or "a second outbreak"."""
    counted = [word for word in (a.word, b.word) if word.is_noun and word.dep != "compound"]  # "flood damage"
    return a.rank != b.rank or len({word.tag.endswith("S") for word in counted}) > 1


def names_differ(a: Mention, b: Mention) -> bool:
    """It was run by "Ida Vole"; by "Tom Vole". It opened "in Dorn"; "in Ostwick"."""
    return any(_unmatched(a.roles[role], b.roles[role], _other_name) for role in a.roles if role in b.roles)


def places_differ(a: Mention, b: Mention) -> bool:
    """A fire broke out "in Dorn"; one broke out "near Ostwick", and neither report knows the other place."""
    ours, theirs = (
        [each.name for role in PLACE_ROLES for each in one.roles.get(role, []) if each.head.is_proper]
        for one in (a, b)
    )
    return bool(ours and theirs) and b.around.isdisjoint(chain(*ours)) and a.around.isdisjoint(chain(*theirs))


def participants_differ(a: Mention, b: Mention) -> bool:
    """The firm cut "jobs"; it cut "its dividend". A ban "on music"; a ban "on scooters"."""
    roles = CORE_ROLES if a.word.is_verb else a.roles.keys() - {"self"}
    return any(_unmatched(a.roles.get(role, []), b.roles.get(role, []), _other_kind) for role in roles)


def complements_differ(a: Mention, b: Mention) -> bool:
    """Police "said that six died"; they "said that the road was shut"."""
    one, other = a.word.child("ccomp", "xcomp"), b.word.child("ccomp", "xcomp")
    if not (one and other) or "VBG" in (one.tag, other.tag):  # "struck, killing six" is no complement
        return False
    ours, theirs = ([word.key for word in (verb, *verb.dependents(*SUBJECTS))] for verb in (one, other))
    return ours != theirs


def participant_unknown(a: Mention, b: Mention) -> bool:
    """Police "arrested Ann Lee"; another report, in which police "arrested a woman", never names her."""
    return any(
        participant.name and other.around.isdisjoint(participant.name)
        for one, other in ((a, b), (b, a))
        for role in CORE_ROLES
        for participant in one.roles.get(role, [])
    )


def nothing_shared(a: Mention, b: Mention) -> bool:
    """Someone "resigned"; "the treasurer resigned". Only a participant ties two verbs together."""
    return (a.word.is_verb and b.word.is_verb) and not any(
        one.head.key in other.keys
        or other.head.key in one.keys
        or one.name & other.name
        or wordnet.related(one.head.lower, other.head.lower)
        for role, ones in a.roles.items()
        for one in ones
        for other in b.roles.get(role, [])
    )


def _unmatched(
    ours: list[Participant], theirs: list[Participant], differ: Callable[[Participant, Participant], bool]
) -> bool:
    """Whether each side has a participant that the other lacks: "A and B" against "A and C", but not "A"."""
    sides = ((ours, theirs), (theirs, ours))
    return all(any(all(differ(one, other) for other in others) for one in ones) for ones, others in sides)


def _other_name(a: Participant, b: Participant) -> bool:
    """Whether both have names, and neither is a short form of the other or is given beside it."""
    if a.head.is_proper != b.head.is_proper:  # "a Texas inmate" may be "Joe Comber"
        return False
    return not (a.name <= b.name | b.keys or b.name <= a.name | a.keys)


def _other_kind(a: Participant, b: Participant) -> bool:
    """Whether two common nouns name unrelated things. A name may stand for anything."""
    if a.head.is_proper or b.head.is_proper or a.head.key in b.keys or b.head.key in a.keys:
        return False
    return not wordnet.related(a.head.lower, b.head.lower)


VETOES: dict[str, Callable[[Mention, Mention], bool]] = {
    "the words differ in meaning": words_differ,
    "one sentence tells them apart": told_apart,
    "only one is negated": polarity_differs,
    "they are not equally certain": modality_differs,
    "they are not claimed by the same speaker": claims_differ,
    "the dates differ": dates_differ,
    "only one lies in the past": only_one_past,
    "the numbers differ": numbers_differ,
    "one is a further event of the kind": counts_differ,
    "the names differ": names_differ,
    "the places differ": places_differ,
    "the participants differ": participants_differ,
    "what is said or meant differs": complements_differ,
    "only one report names a participant": participant_unknown,
    "they share no participant": nothing_shared,
}


def disagreement(context: Context, a: Word, b: Word) -> str | None:
    """The first reason why two mentions cannot be one event, if there is any."""
    one, other = read_mention(context, a), read_mention(context, b)
    return next((reason for reason, veto in VETOES.items() if veto(one, other)), None)
