"""All that is known of one mention of an event: from its clause first, then from its document."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from operator import attrgetter

from ...context import Context
from ...lexicon import wordnet
from ...syntax.tree import Word, spell
from ...text.sentence import SourceSentence
from ...text.wordlists import STOP_WORDS
from ...text.words import key
from . import wordlists as lists
from .attributes import (
    SUBJECTS,
    Modality,
    is_claimed,
    is_negated,
    is_time,
    is_year,
    modality,
    phrase,
    speaker,
)
from .dates import Dates, read_dates
from .distributional import syntactic_context
from .memo import per_story
from .passage import content, passage_around

# Active and passive fill the same roles.
ROLES = {"nsubj": "agent", "nsubjpass": "patient", "dobj": "patient"}
CORE_ROLES = ("agent", "patient")
PLACE_ROLES = ("prep_in", "prep_at", "prep_near", "prep_outside", "prep_off")
CAPITALIZED = re.compile(r"[A-Z][^\W\d_]+(?:[ -][A-Z][^\W\d_]+)*")
# How many earlier sentences with a word are searched for its date or its full name.
LOOK_BACK = 8


@dataclass(frozen=True)
class Participant:
    """A phrase that fills a role: its head, the keys of its content words, and the keys of its name."""

    head: Word
    keys: frozenset[str]
    name: frozenset[str]


@dataclass(frozen=True)
class Mention:
    """A verb or noun, as evidence of which event it names.

    Attributes
    ----------
    around
        The content keys of its passage.
    roles
        Its participants: "agent", "patient", "self" (a noun's own name), or a collapsed relation.
    numbers
        The figures in its clause, by what they count.
    rank
        The words that set it apart from others of its kind: "second", "earlier", "again".
    claimant
        Who alleges or believes it, if it is not told as a fact.
    """

    word: Word
    around: frozenset[str]
    roles: dict[str, list[Participant]]
    numbers: dict[tuple[str, str], set[str]]
    dates: Dates
    rank: frozenset[str]
    negated: bool
    modality: Modality
    claimed: bool
    claimant: Participant | None


@per_story
def read_mention(context: Context, word: Word) -> Mention:
    """A noun for a happening takes the dates and figures of the verb that it is the subject of."""
    roles = defaultdict(list)
    for role, filler in _fillers(context, word):
        if filler.is_noun and not is_time(filler):
            roles[role].append(_participant(context, filler))
    clause = word.head if word.dep in SUBJECTS and wordnet.category(word.lower) in lists.HAPPENINGS else word
    words = sorted(phrase(clause), key=attrgetter("i"))
    claimed = word.is_verb and is_claimed(word)
    source = speaker(word) if claimed else None
    return Mention(
        word=word,
        around=content(context, passage_around(context, word.tree.sentence)),
        roles=dict(roles),
        numbers=_numbers(word, clause, words),
        dates=read_dates(spell(words)) or _earlier_dates(context, word),
        rank=lists.RANKS.intersection(child.lower for child in word.children),
        negated=is_negated(word),
        modality=modality(word),
        claimed=claimed,
        claimant=_participant(context, source) if source and source.is_noun else None,
    )


def _fillers(context: Context, word: Word) -> Iterator[tuple[str, Word]]:
    for relation, argument in syntactic_context(context, word):
        role = ROLES.get(relation, relation)
        yield role, argument
        if role in CORE_ROLES:  # a parser hangs the place of "destroyed a mill in Dorn" on either word
            yield from (each for each in syntactic_context(context, argument) if each[0] in PLACE_ROLES)
    if word.is_noun:
        yield "self", word
    elif word.dep in ("relcl", "acl") and word.head.is_noun:
        # "The ferry that sank" and "the ferry sunk by a storm" have their subject above them.
        subject = word.child(*SUBJECTS)
        if subject is None and word.tag in ("VBG", "VBN"):
            yield "agent" if word.tag == "VBG" else "patient", word.head
        elif subject and subject.tag in ("WDT", "WP"):
            yield ROLES[subject.dep], word.head
    elif word.dep in ("advcl", "xcomp") and not word.child(*SUBJECTS):
        # So has "killing" in "A quake struck, killing six".
        for subject in word.head.dependents(*SUBJECTS):
            yield "patient" if word.tag == "VBN" else "agent", subject


def _participant(context: Context, head: Word) -> Participant:
    parts = [part for child in head.dependents("compound", "amod", "poss") for part in child.subtree]
    name = _untitled([word.text for word in (*parts, head) if word.text[0].isupper() and _is_name(word)])
    if len(name) == 1 and head.is_proper:
        name = _untitled(_full_name(context, head)) or name
    keys = frozenset(word.key for word in phrase(head)) - STOP_WORDS
    return Participant(head, keys, frozenset(map(key, name)))


def _is_name(word: Word) -> bool:
    return (
        not is_time(word)
        and word.key not in STOP_WORDS
        and bool(word.i or word.is_proper or wordnet.is_name(word.lower))
    )


def _untitled(name: list[str]) -> list[str]:
    """A title is no part of a name, though a surname may look like one: "Mayor Ann Baker"."""
    return [part for part in name[:-1] if not is_title(part.lower())] + name[-1:]


def is_title(word: str) -> bool:
    return word in lists.TITLES or (wordnet.category(word) == "person" and not wordnet.is_name(word))


def _earlier(context: Context, word: Word) -> Iterator[SourceSentence]:
    """The sentences before a word's own in its document that hold its key, nearest first."""
    own = word.tree.sentence
    holding = context.story.index.get(word.key, [])
    place = attrgetter("document", "position")
    end = bisect_left(holding, place(own), key=place)
    return (each for each in holding[max(end - LOOK_BACK, 0) : end][::-1] if each.document == own.document)


def _full_name(context: Context, word: Word) -> list[str]:
    """The longer name that a short one last stood for: "Ida Vole" for "Vole"."""
    for text in (
        word.tree.sentence.text[: word.start],
        *(sentence.text for sentence in _earlier(context, word)),
    ):
        for run in reversed(CAPITALIZED.findall(text)):
            parts = [part for part in re.split("[ -]", run) if part.lower() not in STOP_WORDS]
            if len(parts) > 1 and parts[-1] == word.text:
                return parts
    return []


def _earlier_dates(context: Context, word: Word) -> Dates:
    """An undated mention takes up the last dated one: "A quake struck on Monday. The quake..."."""
    return next(filter(None, (_sentence_dates(context, each) for each in _earlier(context, word))), {})


@per_story
def _sentence_dates(context: Context, sentence: SourceSentence) -> Dates:
    return read_dates(sentence.text)


def _numbers(mention: Word, clause: Word, words: list[Word]) -> dict[tuple[str, str], set[str]]:
    """Figures by the noun that they count, and by the role that they fill: "killed six", "rose to 40"."""
    numbers = defaultdict(set)
    for word in words:
        if word.tag != "CD" or word.dep in ("compound", "quantmod") or is_year(word):
            continue
        counted = word.head if word.dep == "nummod" else word
        if is_time(counted) and counted.is_proper:
            continue
        value = " ".join(part.key for part in word.subtree if part.tag == "CD")
        role = counted.head if counted.dep == "pobj" else counted
        # What a noun's verb counts is comparable only under the same verb: "killed 31", "injured 200".
        verb = "" if mention.first <= word.i <= mention.last else clause.key
        if counted is not word:
            numbers[verb, counted.key].add(value)
        if role.head is clause and not is_time(counted):
            numbers[verb, ROLES.get(role.dep, role.lower if role.dep == "prep" else role.dep)].add(value)
    return dict(numbers)
