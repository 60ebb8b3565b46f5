"""The same event gains a time, place, cause or result that another sentence gives it."""

from collections.abc import Iterator

from ....lexicon import wordnet
from ....syntax.tree import Word
from ....text.sentence import SourceSentence
from ....text.wordlists import STOP_WORDS
from ...coreference.attributes import SUBJECTS, attribution, is_claimed, is_time, speaker
from ...coreference.events import Verdict, same_event
from ...coreference.wordlists import NEUTRAL_REPORTING
from .. import wordlists as lists
from ..donors import Donors
from ..draft import Draft
from ..roles import opener, role
from ..scope import ends, is_fact, is_last, is_tag, is_whole, main_clauses, subject, takes_scope
from .offer import Offer

# The usual order of adjuncts after a verb's complements.
ORDER = ("manner", "place", "occasion", "time", "cause", "result")
LONGEST = 16


def wanted(draft: Draft, donors: Donors) -> Iterator[SourceSentence]:
    own = draft.tree.sentence
    for verb in _events(draft, donors):
        core = {word.key for word in (verb, subject(verb), verb.child("dobj")) if word} - STOP_WORDS
        others = [s for s in donors.story.holding(core)[:20] if s is not own and not s.quoted]
        alike = [s for s in others if len(s.content & own.content) >= 4 and len(s.content - own.content) >= 2]
        if alike and len(core) > 1:
            yield max(
                alike, key=lambda sentence: len(sentence.content & own.content) / len(sentence.content) ** 0.5
            )


def offers(draft: Draft, donors: Donors) -> Iterator[Offer]:
    for verb in _events(draft, donors):
        for other in donors.words.get(verb.key, ()):
            if other.tree is verb.tree or not other.is_verb or other not in main_clauses(other.tree):
                continue
            lacking = [(word, kind) for word, kind in _details(other) if not _fills(verb, kind)]
            verdict = _same_clause(donors, verb, other) if lacking else None
            for word, kind in lacking:
                if verdict and (offer := _placed(verb, word, kind, verdict)):
                    yield offer


def _events(draft: Draft, donors: Donors) -> Iterator[Word]:
    for verb in main_clauses(draft.tree):
        event = verb.key not in NEUTRAL_REPORTING or not verb.child("ccomp")
        if donors.editable(verb) and verb.is_verb and verb.key not in STOP_WORDS and subject(verb) and event:
            yield verb


def _details(verb: Word) -> Iterator[tuple[Word, str]]:
    """A verb's adjuncts, with a time or place that the parser hung on its object."""
    found = verb.dependents("prep", "advcl", "npadvmod")
    if noun := verb.child("dobj"):
        found += [word for word in noun.dependents("prep") if role(word) in ("time", "place")]
    for word in found:
        first, last = ends(word)
        following = word.tree.after(last)
        closed = is_last(word.tree, last) or following.text == "," or role(following) or role(word) == "time"
        if (kind := role(word)) and closed and last - first < LONGEST and is_whole(word):
            yield word, kind


def _fills(verb: Word, kind: str) -> bool:
    """Whether a role is filled anywhere in the clause, under whatever preposition or noun."""
    words = verb.tree.words
    if kind == "time":
        words = (
            verb.subtree if is_tag(verb.head) and verb.i < verb.head.i else words
        )  # not "police said on Friday"
        # "Has struck" takes no date.
        return any(map(is_time, words)) or any(aux.lower in ("has", "have") for aux in verb.dependents("aux"))
    if kind in ("place", "occasion"):
        return any(role(word) in ("place", "occasion") for word in words if word.dep == "prep")
    return any(role(word) == kind or (kind == "cause" and word.lower in lists.CAUSES) for word in words)


def _same_clause(donors: Donors, verb: Word, other: Word) -> Verdict:
    """Event coreference, and the same participants in the same roles, both told as plain fact."""
    verdict = same_event(donors.context, verb, other)
    if not verdict.accepted:
        return verdict
    refusal = None
    if not is_fact(verb) or not is_fact(other) or is_claimed(other):
        refusal = "it is not told as a fact"
    elif attribution(other) and (source := speaker(other)) and source.key not in lists.OFFICIAL:
        refusal = "it is one speaker's word"
    elif not all(_same_thing(a, b, donors) for a, b in zip(_roles(verb), _roles(other), strict=True)):
        refusal = "the participants differ"
    elif any(takes_scope(word) for clause in (verb, other) for word in clause.subtree):
        refusal = "it would narrow a word such as “only” or “first”"
    return verdict._replace(accepted=False, reason=refusal) if refusal else verdict


def _roles(verb: Word) -> tuple[Word | None, Word | None]:
    """Who does it, and to whom."""
    doer = subject(verb)
    if doer and doer.dep == "nsubjpass":
        agent = verb.child("agent")
        return agent.child("pobj") if agent else None, doer
    return doer, verb.child("dobj")


def _same_thing(a: Word | None, b: Word | None, donors: Donors) -> bool:
    if not a or not b:
        return a is b
    if (one := donors.names.mention(a)) and (two := donors.names.mention(b)):
        return one.entity is not None and one.entity == two.entity
    figures = [{word.key for word in noun.dependents("nummod")} for noun in (a, b)]
    alike = a.key == b.key or wordnet.synonyms(a.lower, b.lower, "n") or a.tree.at(a.i + 1) == b.lower
    return alike and a.key not in STOP_WORDS and figures[0] == figures[1]


def _placed(verb: Word, word: Word, kind: str, verdict: Verdict) -> Offer | None:
    """Put a detail after the verb's complements and earlier kinds of adjunct, and before any other clause."""
    tree, end = verb.tree, verb.i
    for child in verb.children:
        first, last = ends(child)
        later = ORDER.index(other) > ORDER.index(kind) if (other := role(child)) else False
        if child.i > verb.i and not child.is_punct:
            set_off = tree.at(first - 1) == "," and kind != "result"
            if later or set_off or child.dep in ("cc", "conj") or child.lower == "according":
                break
            end = last
    if (doer := word.child(*SUBJECTS)) and doer.key in tree.sentence.content:
        return None  # "destroyed in a fire after a fire broke out"
    if kind in ("cause", "result") and not (is_last(tree, end) or tree.at(end + 1) == ","):
        return None
    between = tree.words[verb.i + 1 : end + 1]
    if not tree.words[end].is_punct and not verb.child("ccomp"):
        first, last = ends(word)
        words = word.tree.words[first : last + 1]
        commas = kind == "result" or any(other.text == "," for other in words)
        glue = ([","] * (kind == "result") + ["on"] * _lacks_on(word), [","] * commas)
        # After another verb or a comma, a reader would attach the detail to that phrase.
        others = [other for other in between if other.text == "," or (other.is_verb and other.dep != "amod")]
        place = (end + 0.5, 1 + ORDER.index(kind))
        return Offer(kind, verb, word, words, place, kind, verdict, glue, excludes=others)
    return None


def _lacks_on(word: Word) -> bool:
    """Newswire's "struck Tuesday" reads badly after a name: "struck Olm Tuesday"."""
    return word.dep == "npadvmod" and opener(word).is_proper
