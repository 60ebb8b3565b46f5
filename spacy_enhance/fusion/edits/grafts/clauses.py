"""A second fact about one person or thing, as a coordinated verb phrase or a relative clause."""

from collections.abc import Iterator
from dataclasses import dataclass

from ....lexicon import wordnet
from ....syntax.tree import Tree, Word
from ....text.sentence import SourceSentence
from ...coreference.attributes import SUBJECTS, attribution, is_negated, is_time, modality
from ...coreference.events import Verdict
from .. import wordlists as lists
from ..cuts import connectives
from ..draft import Draft
from ..names import Entity, Mention
from ..pronouns import antecedent
from ..scope import FINITE, ends, is_last, takes_scope
from .descriptions import bare_mentions, is_whole_name
from .offer import Donors, Offer

SAME_NAME = Verdict(1.0, True, "the same name")
SAME_THING = Verdict(1.0, True, "the last such thing that its report names")
LONGEST_INSIDE, LONGEST_AT_END, LONGEST_SENTENCE = 14, 22, 42


@dataclass(frozen=True)
class Predicate:
    """What a sentence says of its subject, in words that can stand after "and" or "who"."""

    subject: Word
    words: list[Word]

    @property
    def verb(self) -> Word:
        return self.subject.head


def wanted(draft: Draft, donors: Donors) -> Iterator[SourceSentence]:
    return iter(())


def offers(draft: Draft, donors: Donors) -> Iterator[Offer]:
    if draft.tree not in donors.trusted:
        return
    doer = draft.tree.root.child(*SUBJECTS)
    bare = {mention.head: mention for mention in bare_mentions(draft, donors)}
    for tree in donors.trusted:
        if tree is draft.tree or not (predicate := _predicate(tree, donors)):
            continue
        for anchor, verdict in _same_referent(draft, predicate.subject, donors):
            if _repeats(draft.tree, predicate):
                continue
            verdict = _in_time(draft.tree, predicate, verdict)
            mention = donors.names.mention(anchor) or _referent(anchor, donors)
            bound = _kind(anchor, mention, predicate)
            if anchor is doer and (offer := shared_subject(draft, predicate, verdict, bound)):
                yield offer
            elif bound and (anchor in bare or not anchor.is_proper) and anchor.is_noun:
                yield from relative_clause(anchor, predicate, verdict, bound)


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
    for child in root.dependents("conj", "parataxis", "ccomp"):
        if child.dep != "ccomp" and child.child(*SUBJECTS) or child.i < root.i:
            return None
    opening = next((word for word in words if word.tag != "RB"), None)
    if not opening or opening.tag not in FINITE or not words[0].spaced or attribution(root):
        return None
    plain = not any(word.text in (";", ":", "--", "—", '"', "“", "”") for word in words)
    return Predicate(doer, words) if plain and len(words) > 1 else None


def _referent(word: Word, donors: Donors) -> Mention | None:
    if word.lower in ("he", "she", "it"):
        return antecedent(word, donors.story, donors.trees, donors.names)
    mention = donors.names.mention(word)
    return mention if mention and is_whole_name(mention) and not word.child("prep") else None


def _same_referent(draft: Draft, doer: Word, donors: Donors) -> Iterator[tuple[Word, Verdict]]:
    """The first word of the draft that stands for the donor's subject."""
    tree = draft.tree
    if (mention := _referent(doer, donors)) and mention.entity:
        words = [other.head for other in donors.names.mentions(tree)] + tree.root.dependents(*SUBJECTS)
        same = [w for w in words if donors.editable(w) and _entity(w, donors) == mention.entity]
        yield from ((word, SAME_NAME) for word in same[:1])
    elif [child.lower for child in doer.children] == ["the"] and doer.tag == "NN":
        own, other = tree.sentence, doer.tree.sentence
        between = donors.story.documents[own.document][own.position + 1 : other.position]
        near = own.document == other.document and 0 < other.position - own.position <= 3
        same = [word for word in tree.words if word.key == doer.key]
        if near and len(same) == 1 and not any(doer.key in sentence.content for sentence in between):
            noun = same[0]
            if noun.lower == doer.lower and noun.dep in (*SUBJECTS, "dobj", "pobj") and donors.editable(noun):
                if (det := noun.child("det")) and det.lower in ("a", "an", "the"):
                    yield noun, SAME_THING


def _entity(word: Word, donors: Donors) -> Entity | None:
    mention = _referent(word, donors)
    return mention.entity if mention else None


def _kind(anchor: Word, mention: Mention | None, predicate: Predicate) -> str | None:
    """Whether the referent is a "person" or a "thing"; None if nothing tells."""
    if predicate.subject.lower in ("he", "she") or anchor.lower in ("he", "she"):
        return "person"
    category = wordnet.category(anchor.lower)
    if not mention or not mention.entity:
        return "person" if category == "person" else "thing"
    thing = anchor.child("det") or anchor.lower in lists.COMPANY_ENDINGS or predicate.subject.lower == "it"
    if mention.entity.person:
        return None if thing else "person"
    return "thing" if thing or category in ("location", "group") else None


def _repeats(host: Tree, predicate: Predicate) -> bool:
    """Whether the host tells the same event, perhaps in other words."""
    verb = predicate.verb
    return any(
        word.key == verb.key
        or wordnet.synonyms(word.lower, verb.lower, "v")
        or wordnet.derived(word.lower, verb.lower)
        for word in host.words
        if word is host.root or (word.dep != "aux" and word.tag[:2] in ("VB", "NN") and len(verb.key) > 3)
    )


def _tense(verb: Word) -> str:
    """The tag of a clause's finite verb, with the two presents as one."""
    finite = next((word for word in (*verb.dependents("aux", "auxpass"), verb) if word.tag in FINITE), verb)
    return "VBZ" if finite.tag == "VBP" else finite.tag


def _in_time(host: Tree, predicate: Predicate, verdict: Verdict) -> Verdict:
    """Between reports only the past holds still: a plan or a present state may have been overtaken."""
    verb = predicate.verb
    if host.sentence.document == verb.tree.sentence.document:
        return verdict
    settled = modality(verb) == "actual" and not is_negated(verb) and not verb.child("ccomp", "xcomp")
    if not settled or (
        _tense(verb) != "VBD" and verb.tag != "VBN" and wordnet.category(verb.lower, "v") != "stative"
    ):
        return verdict._replace(accepted=False, reason="it may have changed between the reports")
    return verdict


def shared_subject(draft: Draft, predicate: Predicate, verdict: Verdict, bound: str | None) -> Offer | None:
    """Rask scored twice [and broke his wrist]."""
    tree, verb, doer = draft.tree, draft.tree.root, draft.tree.root.child(*SUBJECTS)
    own, other = tree.sentence, predicate.verb.tree.sentence
    in_order = (own.document, own.position) < (other.document, other.position)
    # "Was arrested and admitted it" reads as two passives; "did not win and left" as one negation.
    misread = verb.child("aux", "auxpass") and not predicate.verb.child("aux", "auxpass")
    if not doer or not in_order or misread or is_negated(verb) or _tense(verb) != _tense(predicate.verb):
        return None
    if verb.child("ccomp") or attribution(verb) or predicate.verb.child("conj") or doer.i > verb.i:
        return None
    end = len(tree.words) - 1 - (tree.at(len(tree.words) - 1) == ".")
    if len(predicate.words) > LONGEST_AT_END or tree.words[end].is_punct:
        return None
    # What stands before the subject would cover both verbs, and "and" after another verb would join that.
    fronted = [word for word in tree.words[: doer.first] if word in draft.owner]
    inner = [w for w in tree.words[verb.i + 1 :] if (w.is_verb and w.dep != "amod") or w.text in (",", ";")]
    inner = [word for word in inner if word in draft.owner]
    glue: tuple[list[str], list[str]] = (["and"], [])
    return Offer(
        "shared subject", doer, predicate.verb, predicate.words, (end + 0.5, 9), "clause", verdict, glue,
        excludes=fronted + inner, bound=bound,
    )  # fmt: skip


def relative_clause(noun: Word, predicate: Predicate, verdict: Verdict, bound: str) -> Iterator[Offer]:
    """Police arrested Rask[, who was charged with arson]. Not inside what someone else says or denies."""
    tree = noun.tree
    at_end = is_last(tree, noun.i)
    inside = noun.dep in SUBJECTS and noun.head is tree.root and noun.i < tree.root.i
    if ends(noun)[1] != noun.i or not (at_end or inside) or attribution(noun):
        return
    if len(predicate.words) > (LONGEST_AT_END if at_end else LONGEST_INSIDE):
        return
    higher = noun.head.head if noun.dep == "pobj" else None
    if higher and higher.is_noun and (wordnet.category(higher.lower) == "person") == (bound == "person"):
        return  # in "the son of Rask, who", a reader cannot tell which
    if not noun.is_proper and any(takes_scope(word) or is_time(noun) for word in tree.words):
        return
    glue = ([",", "who" if bound == "person" else "which"], [","])
    place = (noun.i + 0.5, 0)
    yield Offer(
        "relative clause",
        noun,
        predicate.verb,
        predicate.words,
        place,
        "description",
        verdict,
        glue,
        bound=bound,
    )
