"""A bare "the court" or "the drug" gains the name by which its report has called it. No donor is parsed."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from ....lexicon import wordnet
from ....syntax.tree import Word
from ....text.sentence import SourceSentence
from ....text.wordlists import MONTHS, WEEKDAYS
from ...coreference.attributes import SUBJECTS, attribution, is_time
from ...coreference.events import Verdict
from .. import wordlists as lists
from ..donors import Donors
from ..names import Name, name_words
from .offer import Offer

NEAR, FAR = 2, 60  # sentences back
_OF = re.compile(r" of (?:[A-Z][a-z]+ ){0,2}[A-Z][a-z]+\b(?!['’]s| [A-Z])")
_APPOSED = re.compile(r", (?:an?|the) (?:[\w-]+ ){0,3}?(\w+)(?:[,.]| (?:that|who|of|in|for) )")
_CONTINUED = re.compile(r" (?:of|on|for|against|and|&) (?:the )?([A-Z]\w*)")


def named(noun: Word, donors: Donors) -> Iterator[Offer]:
    """The drug [Lorvatide] was withdrawn: its report has just used a name that is a drug's."""
    own = noun.tree.sentence
    if noun.dep == "poss" or noun.lower in lists.POSTS or wordnet.category(noun.lower) not in lists.CONCRETE:
        return
    earlier = donors.story.preceding(own, NEAR)
    names = {name.parts: name for sentence in earlier for name in donors.names.within(sentence)}
    called = [name for name in names.values() if _is_called(name, noun.lower, donors)]
    if len(called) == 1 and called[0].parts[-1] not in own.text and noun.tree.at(noun.i + 1) != ",":
        entity, full = donors.names.resolve(called[0])
        if (
            entity
            and len(called[0].parts[-1]) > 2
            and not wordnet.categories(called[0].parts[-1].lower(), "a")
        ):
            words = name_words(full or called[0])
            verdict = Verdict(1.0, True, f"the only {noun.lower} that its report has just named")
            yield Offer("noun", noun, words[-1], words, (noun.i + 0.5, 0), "description", verdict)


def _is_called(name: Name, noun: str, donors: Donors) -> bool:
    """Whether some source says "drug Lorvatide" or "Lorvatide, a new drug"."""

    uses = [use for use in donors.names.uses(name.parts[-1]) if use.parts[-len(name.parts) :] == name.parts]
    before = sum(use.before == noun and not use.sentence.text.startswith("'", use.end) for use in uses)
    apposed = (_APPOSED.match(use.sentence.text, use.end) for use in uses)
    return name.parts[-1].lower() != noun and (
        before > 1 or any(match and match[1] == noun for match in apposed)
    )


def shortened(noun: Word, donors: Donors) -> Iterator[Offer]:
    """The [Harbour Court] ruled; [King Aldo] fled. Its report has used the noun only in that one name."""
    tree, earlier = noun.tree, sentences_using(noun, donors)
    uses = [name for sentence in earlier for name in donors.names.within(sentence) if _holds(name, noun)]
    said = sum(
        key == noun.key and before != "the" for s in earlier for before, key in pairwise(["", *s.keys])
    )
    if (
        not uses
        or not is_salient(noun, earlier)
        or (noun.key in lists.UNIQUE and not uses[0].titled and not noun.is_proper)
    ):
        return
    if said != len(uses) or len({name.parts[-2:] for name in uses}) > 1:
        return
    name = _whole(uses[0])
    ends_in_noun = uses[0].parts[-1].lower() == noun.lower
    if not name or (name.before == "the") != ends_in_noun or name.before in ("of", "for", "former"):
        return
    words = name_words(name, titles=True)
    told = any(word.key in tree.sentence.content for word in words if word.key != noun.key)
    # In what is claimed, "the president" may be whoever holds the office.
    general = name.titled and attribution(noun) is not None
    if not told and not general and tree.at(noun.i + 1) != ",":
        replaces = tuple(tree.words[noun.i - (not ends_in_noun) : noun.i + 1])
        verdict = Verdict(1.0, True, f"the only {noun.lower} that its report has named")
        yield Offer("noun", noun, words[-1], words, (noun.i, 0), "description", verdict, replaces=replaces)


def _holds(name: Name, noun: Word) -> bool:
    """Whether a name ends in the noun, or is a title or a storm's name that begins with it."""
    words = name.sentence.text[name.start : name.end].lower().split()
    heads = words[0] == noun.lower and (name.titled or wordnet.is_a(noun.lower, "storm"))
    return len(words) > 1 and (heads or words[-1] == noun.lower)


def _whole(name: Name) -> Name | None:
    """A name with its "of Engineers"; None if it may go on in a way that cannot be told."""
    text = name.sentence.text
    if of := _OF.match(text, name.end):
        name = replace(name, end=of.end())
    more = _CONTINUED.match(text, name.end)
    return None if more and more[1].lower() not in WEEKDAYS | set(MONTHS) else name


def is_salient(noun: Word, earlier: list[SourceSentence]) -> bool:
    """Whether what a report said of a noun still holds the floor: its main subject, or one just spoken of.

    A body that the noun's own sentence has named comes first: "Though Corvo agreed, the firm ...".
    """
    body = not noun.is_proper and wordnet.category(noun.lower) == "group"
    if body and any(
        word.is_proper and not is_time(word) and word.dep in SUBJECTS for word in noun.tree.words[: noun.i]
    ):
        return False
    return (
        noun.is_proper
        or earlier[0].position < NEAR
        or noun.tree.sentence.position - earlier[-1].position <= NEAR
    )


def sentences_using(noun: Word, donors: Donors) -> list[SourceSentence]:
    """The sentences before its own, in its own report, that use a noun."""
    own = noun.tree.sentence
    before = donors.story.preceding(own, FAR)
    return [sentence for sentence in before if noun.key in sentence.content]
