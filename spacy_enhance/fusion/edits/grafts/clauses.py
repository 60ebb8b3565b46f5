"""A second fact about one person or thing, as a coordinated verb phrase or a relative clause."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from ....lexicon import wordnet
from ....syntax.tree import Tree, Word
from ....text.sentence import SourceSentence
from ....text.wordlists import STOP_WORDS
from ...coreference.attributes import SUBJECTS, attribution, is_claimed, is_negated, is_time, modality
from ...coreference.events import Verdict
from ...coreference.wordlists import NEUTRAL_REPORTING, RANKS
from .. import wordlists as lists
from ..connectives import connectives
from ..donors import Donors
from ..draft import Draft
from ..names import Entity, Mention
from ..pronouns import antecedent
from ..scope import FINITE, ends, is_last, main_clauses, takes_scope
from .mentions import CONTINUING, SAME_NAME, bare_mentions, is_whole_name, other_uses
from .offer import Offer

SAME_THING = Verdict(1.0, True, "the last such thing that its report names")
LONGEST_INSIDE, LONGEST_AT_END = 18, 24
BE = frozenset(("is", "are", "was", "were", "been"))
NEAR = 3  # sentences within which "the mill" is still the mill last named
_VERB = re.compile(r"(?:, [^,]+,)? [a-z]")
_REPORTS = re.compile(r'["“”]|, (?:\S+ ){1,6}said\.$|according to')


@dataclass(frozen=True)
class Predicate:
    """What a sentence says of its subject, in words that can stand after "and" or "who"."""

    subject: Word
    words: list[Word]

    @property
    def verb(self) -> Word:
        return self.subject.head


def wanted(draft: Draft, donors: Donors) -> Iterator[SourceSentence]:
    """The most promising short sentences that open with something that the draft names."""
    own = draft.tree.sentence
    found = [
        name.sentence
        for mention in bare_mentions(draft, donors)
        if _has_room(mention.head)
        for name in other_uses(mention, donors)
        if name.sentence.text[: name.start] in ("", "The ") and _VERB.match(name.sentence.text, name.end)
    ]
    nouns = [word.lower for word in draft.tree.words if word.tag in ("NN", "NNP") and _has_room(word)]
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


def _has_room(noun: Word) -> bool:
    """Whether a clause could follow a noun: the subject, before its verb, or the last word of a clause."""
    tree = noun.tree
    if noun.dep in SUBJECTS:
        return (
            noun.i < noun.head.i
            and not (noun.first and tree.words[noun.first - 1].is_noun)  # "the deal Rask made"
            and noun.head in main_clauses(tree)
            and not (noun.head.child("ccomp") and noun.first)
        )
    tag_follows = tree.at(noun.i + 1) == "," and any(
        cut.first == noun.i + 2 for cut in tree.root.dependents(*SUBJECTS)
    )
    return is_last(tree, noun.i) or (tag_follows and tree.root.child("ccomp") is not None)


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
    for tree in donors.trusted:
        if tree is draft.tree or not (subject := tree.root.child(*SUBJECTS)):
            continue
        for anchor, verdict in _same_referent(draft, subject, named, donors):
            if not (predicate := _predicate(tree, donors)):
                continue
            verdict = _judged(draft.tree, predicate.verb, verdict, donors)
            bound = _kind(anchor, donors.names.mention(anchor) or _referent(anchor, donors), predicate)
            if anchor is doer and (offer := shared_subject(draft, predicate, verdict, bound)):
                yield offer
            if bound and (anchor in bare or not anchor.is_proper) and anchor.is_noun:
                glue = [",", "who" if bound == "person" else "which"]
                yield from relative_clause(anchor, predicate.verb, predicate.words, glue, verdict, bound)


def borrowed_clause(mention: Mention, other: Mention, donors: Donors) -> Iterator[Offer]:
    """Regulators approved Lorvatide[, which treats asthma], from a sentence that says so of it in passing."""
    verb, tree = other.head.child("relcl"), other.head.tree
    if not verb or all(cut.word is not verb for cut in donors.cuts(tree)) or attribution(other.head):
        return
    first, last = ends(verb)
    bound = {"who": "person", "whose": "person", "which": "thing"}.get(tree.at(first))
    person = mention.is_person
    if (
        first != other.words[-1].i + 2
        or not bound
        or person != (bound == "person")
        or not is_whole_name(other)
    ):
        return
    # ", which angered traders" may be said of a whole clause, unless it stands before the verb.
    if _is_unmistakable(other.head, bound) and (person or last < tree.root.i or _is_stative(verb)):
        verdict = _judged(mention.head.tree, verb, SAME_NAME, donors)
        yield from relative_clause(mention.head, verb, tree.words[first : last + 1], [","], verdict, bound)


def _predicate(tree: Tree, donors: Donors) -> Predicate | None:
    """A sentence less its subject, if nothing else stands before the verb that it could not lose."""
    root, doer = tree.root, tree.root.child(*SUBJECTS)
    if not doer or doer.i > root.i or doer.child("conj"):
        return None
    dropped = connectives(tree)
    optional = dropped | {i for cut in donors.cuts(tree) for i in range(cut.first, cut.last + 2)}
    if any(word.i not in optional for word in tree.words[: doer.first]):
        return None
    start = ends(doer)[1] + 1
    words = [word for word in tree.words[start + (tree.at(start) == ",") :] if word.i not in dropped]
    words = words[:-1] if words and words[-1].text == "." else words
    for cut in reversed(donors.cuts(tree)):  # a long clause leaves its tail behind
        if (
            len(words) > LONGEST_INSIDE
            and cut.last == words[-1].i
            and cut.first > root.i
            and cut.kind != "tag"
        ):
            words = [word for word in words if word.i < cut.first - (tree.at(cut.first - 1) == ",")]
    for child in root.dependents("conj", "parataxis", "ccomp"):
        if (child.dep != "ccomp" and child.child(*SUBJECTS)) or child.i < root.i:
            return None
    opening = next((word for word in words if word.tag != "RB"), None)
    if not opening or opening.tag not in FINITE or not words[0].spaced or attribution(root):
        return None
    if root.key in NEUTRAL_REPORTING and not root.child("ccomp", "dobj"):
        return None  # what was said is parsed apart from "said"
    plain = not any(word.text in (";", ":", "--", "—", '"', "“", "”") for word in words)
    return Predicate(doer, words) if plain and len(words) > 2 else None


def _referent(word: Word, donors: Donors) -> Mention | None:
    if word.lower in ("he", "she", "it"):
        return antecedent(word, donors.story, donors.trees, donors.names)
    mention = donors.names.mention(word)
    return mention if mention and is_whole_name(mention) and not word.child("prep") else None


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


def _entity(word: Word, donors: Donors) -> Entity | None:
    mention = _referent(word, donors)
    return mention.entity if mention else None


def _kind(anchor: Word, mention: Mention | None, predicate: Predicate) -> str | None:
    """Whether the referent is a "person" or a "thing"; None if nothing tells."""
    if predicate.subject.lower in ("he", "she") or anchor.lower in ("he", "she"):
        return "person"
    category = wordnet.category(anchor.lower)
    if not mention or not mention.entity:
        return None if predicate.verb.child("ccomp") else "person" if category == "person" else "thing"
    thing = anchor.child("det") or anchor.lower in lists.COMPANY_ENDINGS or predicate.subject.lower == "it"
    if mention.entity.person:
        return None if thing else "person"
    return "thing" if thing or category in ("location", "group") else None


def _repeats(host: Tree, verb: Word, donors: Donors) -> bool:
    """Whether the host tells the same event, perhaps in other words: "entered" or "checked into" a clinic."""
    told = [word for word in host.words if word.is_verb and word.key not in STOP_WORDS]
    same = verb.key not in STOP_WORDS and any(wordnet.synonyms(word.lower, verb.lower, "v") for word in told)
    settings = [cut for cut in donors.cuts(verb.tree) if cut.kind in ("time", "occasion")]
    own = [
        word for word in verb.subtree if word.i >= verb.i and not any(word in cut.words for cut in settings)
    ]
    shared = {word.key: word for word in own if word.key in host.sentence.content}
    if host.sentence.document == verb.tree.sentence.document:
        return same or verb.key in shared or len(shared) > 2
    return (
        same or verb.key in shared or len(shared) > 1 or any(not word.is_proper for word in shared.values())
    )


def _tense(verb: Word) -> str:
    """The tag of a clause's finite verb, with the two presents as one."""
    finite = next((word for word in (*verb.dependents("aux", "auxpass"), verb) if word.tag in FINITE), verb)
    return "VBZ" if finite.tag == "VBP" else finite.tag


def _judged(host: Tree, verb: Word, verdict: Verdict, donors: Donors) -> Verdict:
    """Between reports only the past holds still: a plan or a present state may have been overtaken."""
    if _repeats(host, verb, donors):
        return verdict._replace(accepted=False, reason="the sentence tells that event already")
    if host.sentence.document == verb.tree.sentence.document:
        return verdict
    past = _tense(verb) == "VBD" and verb.tag != "VBG" and verb.lower not in ("was", "were")
    settled = modality(verb) == "actual" and not is_negated(verb) and not verb.child("ccomp")
    planned = any(modality(word) != "actual" for word in verb.dependents("xcomp"))
    if not settled or planned or not (past or verb.tag == "VBN" or _is_stative(verb)):
        return verdict._replace(accepted=False, reason="it may have changed between the reports")
    return verdict


def _is_stative(verb: Word) -> bool:
    return verb.tag == "VBZ" and (
        verb.key in lists.STATIVE or (verb.lower == "is" and verb.child("attr") is not None)
    )


def shared_subject(draft: Draft, predicate: Predicate, verdict: Verdict, bound: str | None) -> Offer | None:
    """Rask scored twice [and broke his wrist], in the order in which the sources tell them."""
    tree, verb, doer = draft.tree, draft.tree.root, draft.tree.root.child(*SUBJECTS)
    own, other = tree.sentence, predicate.verb.tree.sentence
    follows = (own.document, own.position) < (other.document, other.position)
    first, second = (verb, predicate.verb) if follows else (predicate.verb, verb)
    # "Was arrested and admitted it" reads as two passives; "did not win and left" as one negation.
    misread = is_negated(first) or (first.child("aux", "auxpass") and not second.child("aux", "auxpass"))
    if (
        not doer
        or doer.i > verb.i
        or misread
        or _tense(first) != _tense(second)
        or first.child("ccomp", "conj")
    ):
        return None
    if attribution(verb) or second.child("conj") or len(predicate.words) > LONGEST_AT_END:
        return None
    if not _is_sequence(first, second):
        return None
    # What stands before the subject would cover both verbs, and "and" after another verb would join that.
    excludes = tree.words[: doer.first]
    if follows:
        end = len(tree.words) - 1 - (tree.at(len(tree.words) - 1) == ".")
        place = (end + 0.5, 9)
        excludes += filter(_interrupts, tree.words[verb.i + 1 :])
        if tree.words[end].is_punct:
            return None
    else:
        end = ends(doer)[1]
        place = (end + (tree.at(end + 1) == ",") + 0.5, 9)
        if any(_interrupts(word) for word in predicate.words if word.i > first.i) or doer.last + 3 < verb.i:
            return None
    excludes = [word for word in excludes if word in draft.owner]
    glue = ["and"] * follows, ["and"] * (not follows)
    return Offer(
        "shared subject",
        doer,
        predicate.verb,
        predicate.words,
        place,
        "clause",
        verdict,
        glue,
        excludes=excludes,
        bound=bound,
    )


def _is_sequence(first: Word, second: Word) -> bool:
    """Whether "and" may suggest that two deeds followed each other: not in "died and was born in Olm"."""
    if first.child("attr", "acomp") or second.child("attr", "acomp") or BE & {first.lower, second.lower}:
        return False
    one, other = first.tree.sentence, second.tree.sentence
    times = [{word.key for word in verb.tree.words if is_time(word)} for verb in (first, second)]
    near = one.document == other.document and other.position - one.position <= NEAR
    return times[0] == times[1] or (near and not times[1])


def _interrupts(word: Word) -> bool:
    return (word.is_verb and word.dep != "amod") or word.text in (",", ";")


def relative_clause(
    noun: Word, verb: Word, words: list[Word], glue: list[str], verdict: Verdict, bound: str
) -> Iterator[Offer]:
    """Police arrested Rask[, who was charged with arson]. Not inside what someone claims or denies."""
    tree = noun.tree
    at_end = is_last(tree, noun.i)
    if (
        ends(noun)[1] != noun.i
        or not _has_room(noun)
        or tree.at(noun.i + 1) in CONTINUING
        or is_claimed(noun)
        or not _is_unmistakable(noun, bound)
    ):
        return
    if (verb.child("ccomp") and not at_end) or any(word.text in ("--", "—", "–") for word in words):
        return
    if len(words) > (LONGEST_AT_END if at_end else LONGEST_INSIDE):
        return
    if noun.is_proper or not (is_time(noun) or any(map(takes_scope, tree.words))):
        place = (noun.i + 0.5, 0)
        yield Offer(
            "relative clause", noun, verb, words, place, "description", verdict, (glue, [","]), bound=bound
        )


def _is_unmistakable(noun: Word, bound: str) -> bool:
    """In "the son of Rask, who", a reader cannot tell which is meant."""
    higher = noun.head.head if noun.dep == "pobj" else None
    if not (higher and higher.is_noun):
        return True
    return (
        "person" not in wordnet.categories(higher.lower)
        if bound == "person"
        else wordnet.category(higher.lower) == "person"
    )
