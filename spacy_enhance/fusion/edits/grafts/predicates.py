"""What a donor says of its subject, and whether that can be said in another sentence."""

from dataclasses import dataclass

from ....content.kinship import one_story
from ....lexicon import wordnet
from ....syntax.tree import Tree, Word
from ....text.wordlists import STOP_WORDS
from ...coreference.attributes import SUBJECTS, attribution, is_negated, modality
from ...coreference.events import Verdict
from ...coreference.wordlists import NEUTRAL_REPORTING
from .. import wordlists as lists
from ..connectives import connectives
from ..donors import Donors
from ..scope import FINITE, ends, main_clauses, takes_scope
from .offer import says_enough

LONGEST_INSIDE, LONGEST_AT_END = 18, 24  # words
NEAR = 3  # sentences within which a report is still telling of the same thing


@dataclass(frozen=True)
class Predicate:
    """What a sentence says of its subject, in words that can stand after "and" or "who"."""

    subject: Word
    words: list[Word]

    @property
    def verb(self) -> Word:
        return self.subject.head


def read_predicate(tree: Tree, donors: Donors) -> Predicate | None:
    """A sentence less its subject, if nothing else stands before the verb that it could not lose."""
    root, doer = tree.root, tree.root.child(*SUBJECTS)
    if not doer or doer.i > root.i or doer.child("conj"):
        return None
    # What holds of "the young Tarnians" or of "not even Rask" is not said of the name alone.
    before = tree.words[doer.first : doer.i]
    if any(map(takes_scope, before)) or (doer.tag != "NNP" and doer.child("amod", "nummod")):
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
            and says_enough(tree.words[root.i : cut.first])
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


def judged(host: Tree, verb: Word, verdict: Verdict, donors: Donors) -> Verdict:
    """Between reports only the past holds still: a plan or a present state may have been overtaken."""
    if _repeats(host, verb, donors):
        return verdict._replace(accepted=False, reason="the sentence tells that event already")
    own, other = host.sentence.document, verb.tree.sentence.document
    clauses = [verb, *main_clauses(host)]
    lasting = any(
        tense(each) != "VBD"
        and each.tag != "VBN"
        and each.key not in NEUTRAL_REPORTING
        and each.key not in lists.DEATH
        for each in clauses
    )
    if lasting and any(map(tells_death, clauses)):
        return verdict._replace(accepted=False, reason="it would tell of the dead as if living")
    if own == other:
        return verdict
    if not one_story(donors.story, own, other):
        return verdict._replace(accepted=False, reason="it is from a report of something else")
    past = tense(verb) == "VBD" and verb.tag != "VBG" and verb.lower not in ("was", "were")
    present = any(aux.lower in ("is", "are") for aux in verb.dependents("auxpass"))  # "is accused"
    perfect = verb.tag == "VBN" and (not present or verb.key in lists.STATIVE)
    settled = modality(verb) == "actual" and not is_negated(verb) and not verb.child("ccomp")
    planned = any(modality(word) != "actual" for word in verb.dependents("xcomp"))
    if not settled or planned or not (past or perfect or is_stative(verb)):
        return verdict._replace(accepted=False, reason="it may have changed between the reports")
    return verdict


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


def tells_death(verb: Word) -> bool:
    return verb.key in lists.DEATH or verb.tree.at(verb.i + 1) == "dead"


def tense(verb: Word) -> str:
    """The tag of a clause's finite verb, with the two presents as one."""
    finite = next((word for word in (*verb.dependents("aux", "auxpass"), verb) if word.tag in FINITE), verb)
    return "VBZ" if finite.tag == "VBP" else finite.tag


def is_stative(verb: Word) -> bool:
    return verb.tag == "VBZ" and (
        verb.key in lists.STATIVE
        or (
            verb.lower == "is"
            and any(wordnet.category(noun.lower) != "person" for noun in verb.dependents("attr"))
        )
    )
