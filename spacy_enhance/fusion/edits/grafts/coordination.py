"""Two deeds of one subject, in one sentence."""

from ....syntax.tree import Word, spell
from ...coreference.attributes import SUBJECTS, attribution, is_negated, is_time
from ...coreference.events import Verdict
from ..draft import Draft
from ..scope import ends
from .offer import Offer
from .predicates import LONGEST_AT_END, NEAR, Predicate, tells_death, tense

BE = frozenset(("is", "are", "was", "were", "been"))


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
        or tense(first) != tense(second)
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
    if tells_death(first) or second.lower == "born":
        return False
    if first.tree.words[first.i - 1].tag == "RB":
        return False  # an adverb would cover both: "allegedly stole the funds and resigned"
    one, other = first.tree.sentence, second.tree.sentence
    times = [{word.key for word in verb.tree.words if is_time(word)} for verb in (first, second)]
    near = one.document == other.document and other.position - one.position <= NEAR
    return bool(times[0] == times[1] and (times[0] or near or _share_setting(first, second))) or (
        near and not times[1]
    )


def _share_setting(first: Word, second: Word) -> bool:
    one, other = (
        {spell(word.subtree).strip(".") for word in verb.dependents("prep", "advcl")}
        for verb in (first, second)
    )
    return not one.isdisjoint(other)


def _interrupts(word: Word) -> bool:
    return (word.is_verb and word.dep != "amod") or word.text in (",", ";")
