"""What the sources say a named person or thing is, put before its name or after it."""

import re
from collections.abc import Iterator

from ....content.kinship import one_story
from ....lexicon import wordnet
from ....text.sentence import SourceSentence
from ....text.wordlists import STOP_WORDS
from .. import wordlists as lists
from ..donors import Donors
from ..draft import Draft
from ..names import Mention, Name, is_title
from ..scope import is_dated
from .appositions import affiliations, ages, appositions, introductions, regions
from .mentions import bare_mentions, first_mentions, is_whole_name, other_uses
from .offer import Offer
from .titles import labels, settlements, titles

RULES = (titles, labels, settlements, appositions, introductions, affiliations, regions)

# What a description looks like before its sentence is parsed.
_AFTER = re.compile(
    r", (?:an?|the|one of|who|whose|which|(?!who|wh|and|but|said|\w+(?:ing|ed)\b)[a-z]+ (?:of|for|at)) "
)
_AFFILIATED = re.compile(r" of (?:the )?[A-Z]")
_INTRODUCED = re.compile(r"[^,]{12,90}, ")
_SETTLEMENT = re.compile(rf"(?<!the) (?:{'|'.join(sorted(lists.SETTLEMENTS))}) of $")


def wanted(draft: Draft, donors: Donors) -> Iterator[SourceSentence]:
    """For each name that no parsed sentence describes, the most promising one that seems to."""
    for mention in bare_mentions(draft, donors):
        if not any(_described(mention, donors)):
            uses = (name for name in other_uses(mention, donors) if name.sentence not in donors.trees)
            if seeming := [name.sentence for name in uses if _seems_described(name, mention)]:
                yield max(seeming, key=lambda sentence: donors.promise(sentence, draft.tree.sentence))


def _seems_described(name: Name, mention: Mention) -> bool:
    text, person = name.sentence.text, mention.is_person
    if _AFTER.match(text, name.end):
        return True
    if person:
        titled = (name.titled or is_title(name.before)) and not mention.name.titled
        introduced = _INTRODUCED.fullmatch(text, 0, name.start) and text.startswith(", ", name.end)
        return len(name.parts) > 1 and bool(titled or introduced or _AFFILIATED.match(text, name.end))
    located = name.before == "in" and text[name.end : name.end + 3].istitle() and text[name.end] == ","
    placed = mention.name.before in ("in", "near") and (located or _SETTLEMENT.search(text, 0, name.start))
    return bool(placed) or (wordnet.category(name.before) in lists.CONCRETE and name.before not in STOP_WORDS)


def offers(draft: Draft, donors: Donors) -> Iterator[Offer]:
    for mention in bare_mentions(draft, donors):
        yield from _described(mention, donors)
        yield from ages(mention, donors)
    for mention in first_mentions(draft, donors):
        if is_whole_name(mention, ("poss",)):  # "[Mayor] Rask's plan"; nothing may come before the "'s"
            yield from (offer for other in _others(mention, donors) for offer in titles(mention, other))


def _described(mention: Mention, donors: Donors) -> Iterator[Offer]:
    return (offer for other in _others(mention, donors) for rule in RULES for offer in rule(mention, other))


def _others(mention: Mention, donors: Donors) -> list[Mention]:
    """Its mentions in other sentences, except those of another year, when it may have been something else."""
    others = (
        other for other in donors.mentions.get(mention.entity, ()) if other.head.tree is not mention.head.tree
    )
    # Two stories may each have a Brennock; a full personal name is rarer.
    here = mention.name.sentence.document
    placed = mention.name.before in ("in", "near", "outside")
    others = (o for o in others if not placed or one_story(donors.story, here, o.name.sentence.document))
    return [
        other
        for other in others
        if not is_dated(w for w in other.head.tree.words if not other.head.first <= w.i <= other.head.last)
    ]
