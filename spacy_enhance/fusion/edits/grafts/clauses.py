"""Find the sentences whose subject a draft names, and offer what they say of it."""

import re
from collections.abc import Iterator

from ....lexicon import wordnet
from ....syntax.tree import Word
from ....text.sentence import SourceSentence
from ...coreference.attributes import SUBJECTS
from ...coreference.events import Verdict
from ...coreference.wordlists import RANKS
from .. import wordlists as lists
from ..donors import Donors
from ..draft import Draft
from ..names import Entity, Mention
from ..pronouns import antecedent
from ..scope import takes_scope
from .coordination import shared_subject
from .mentions import SAME_NAME, bare_mentions, is_whole_name, other_uses
from .offer import Offer
from .predicates import (
    LONGEST_AT_END,
    NEAR,
    Predicate,
    judged,
    read_predicate,
)
from .relatives import borrowed_clause, has_room, relative_clause

SAME_THING = Verdict(1.0, True, "the last such thing that its report names")
_VERB = re.compile(r"(?:, [^,]+,)? [a-z]")
_REPORTS = re.compile(r'["“”]|, (?:\S+ ){1,6}said\.$|according to')


def wanted(draft: Draft, donors: Donors) -> Iterator[SourceSentence]:
    """The most promising short sentences that open with something that the draft names."""
    own = draft.tree.sentence
    found = [
        name.sentence
        for mention in bare_mentions(draft, donors)
        if has_room(mention.head)
        for name in other_uses(mention, donors)
        if name.sentence.text[: name.start] in ("", "The ") and _VERB.match(name.sentence.text, name.end)
    ]
    nouns = [word.lower for word in draft.tree.words if word.tag in ("NN", "NNP") and has_room(word)]
    for sentence in donors.story.documents[own.document][own.position + 1 : own.position + 1 + NEAR]:
        first, second, *_ = *sentence.text.split(maxsplit=2), ""
        if (first in ("He", "She", "It") and sentence.position == own.position + 1) or (
            first == "The" and any(_is_same_noun(noun, second) for noun in nouns)
        ):
            found.append(sentence)
    short = [
        s
        for s in found
        if len(s.keys) <= LONGEST_AT_END + 10 and not _REPORTS.search(s.text) and not s.quoted
    ]
    if short and draft.tree in donors.trusted:
        yield from sorted(dict.fromkeys(short), key=lambda sentence: -donors.promise(sentence, own))[:2]


def offers(draft: Draft, donors: Donors) -> Iterator[Offer]:
    if draft.tree not in donors.trusted:
        return
    doer = draft.tree.root.child(*SUBJECTS)
    bare = {mention.head: mention for mention in bare_mentions(draft, donors)}
    for mention in bare.values():
        for other in donors.mentions.get(mention.entity, ()):
            if other.head.tree is not draft.tree:
                yield from borrowed_clause(mention, other, donors)
    words = [mention.head for mention in donors.names.mentions(draft.tree)] + draft.tree.root.dependents(
        *SUBJECTS
    )
    named = {_entity(word, donors): word for word in reversed(words) if donors.editable(word)}
    # A subject is a name, or else points back to a sentence close by.
    own = draft.tree.sentence
    near = donors.story.documents[own.document][max(own.position - NEAR, 0) : own.position + NEAR + 1]
    naming = [other.head.tree for entity in named for other in donors.mentions.get(entity, ())]
    for tree in dict.fromkeys([*naming, *filter(None, map(donors.trees.get, near))]):
        if tree is draft.tree or tree not in donors.trusted or not (subject := tree.root.child(*SUBJECTS)):
            continue
        for anchor, verdict in _same_referent(draft, subject, named, donors):
            if not (predicate := read_predicate(tree, donors)):
                continue
            verdict = judged(draft.tree, predicate.verb, verdict, donors)
            bound = _kind(anchor, donors.names.mention(anchor) or _referent(anchor, donors), predicate)
            if anchor is doer and (offer := shared_subject(draft, predicate, verdict, bound)):
                yield offer
            if bound and (anchor in bare or not anchor.is_proper) and anchor.is_noun:
                glue = [",", "who" if bound == "person" else "which"]
                yield from relative_clause(anchor, predicate.verb, predicate.words, glue, verdict, bound)


def _referent(word: Word, donors: Donors) -> Mention | None:
    if word.lower in ("he", "she", "it"):
        return antecedent(word, donors.story, donors.trees, donors.names)
    mention = donors.names.mention(word)
    return mention if mention and is_whole_name(mention) and not word.child("prep") else None


def _entity(word: Word, donors: Donors) -> Entity | None:
    mention = _referent(word, donors)
    return mention.entity if mention else None


def _same_referent(
    draft: Draft, doer: Word, named: dict[Entity | None, Word], donors: Donors
) -> Iterator[tuple[Word, Verdict]]:
    """The first word of the draft that stands for the donor's subject; `named` has those of its names."""
    tree = draft.tree
    if entity := _entity(doer, donors):
        yield from [(named[entity], SAME_NAME)] if entity in named else []
    elif [child.lower for child in doer.children] == ["the"] and doer.tag == "NN":
        own, other = tree.sentence, doer.tree.sentence
        if own.document != other.document or not 0 < other.position - own.position <= NEAR:
            return
        between = donors.story.documents[own.document][own.position + 1 : other.position]
        same = [word for word in tree.words if word.is_noun and _is_same_noun(word.lower, doer.lower)]
        if len(same) == 1 and not any({doer.key, same[0].key} & sentence.content for sentence in between):
            noun, article = same[0], same[0].child("det")
            # After "the last soldier", "the soldier" may be the one before.
            apart = any(takes_scope(word) or word.lower in RANKS for word in noun.children)
            if (
                not apart
                and noun.dep in (*SUBJECTS, "dobj", "pobj")
                and article
                and article.lower in ("a", "an", "the")
            ):
                yield from [(noun, SAME_THING)] if donors.editable(noun) and noun.tag in ("NN", "NNP") else []


def _is_same_noun(one: str, other: str) -> bool:
    """ "Earthquake" and "quake" are; so is any noun with itself."""
    events = wordnet.category(one) == wordnet.category(other) in ("event", "phenomenon", "act")
    return one == other or (events and wordnet.synonyms(one, other, "n"))


def _kind(anchor: Word, mention: Mention | None, predicate: Predicate) -> str | None:
    """Whether the referent is a "person" or a "thing"; None if nothing tells."""
    if predicate.subject.lower in ("he", "she") or anchor.lower in ("he", "she"):
        return "person"
    category = wordnet.category(anchor.lower)
    if not mention or not mention.entity:
        return None if predicate.verb.child("ccomp") else "person" if category == "person" else "thing"
    if anchor.tag == "NNPS":
        return None  # a team is "who" as often as "which"
    thing = anchor.child("det") or anchor.lower in lists.COMPANY_ENDINGS or predicate.subject.lower == "it"
    if mention.entity.person:
        return None if thing else "person"
    return "thing" if thing or category in ("location", "group") else None
