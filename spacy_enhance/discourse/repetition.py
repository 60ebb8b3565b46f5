"""No fact twice: which phrases say too nearly the same to be in one summary."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from itertools import combinations, pairwise

from ..fusion.coreference.attributes import is_negated, is_time
from ..fusion.coreference.wordlists import NEUTRAL_REPORTING
from ..fusion.edits.draft import Draft, Phrase
from ..fusion.edits.scope import main_clauses, subject
from ..syntax.tree import Word
from ..text.wordlists import STOP_WORDS

SHARED = 0.6  # of the shorter phrase's content words
SHARED_BY_LEADS, MOST_LEADS = 0.4, 100
NAMES = ("given name", "full name", "pronoun")


def repetitions(drafts: Sequence[Draft]) -> Iterator[Sequence[Phrase]]:
    """Sets of phrases of which a summary may have only one."""
    yield from _same_words(drafts)
    yield from _same_events(drafts)
    yield from _same_news(drafts)
    yield from _same_pairs(drafts)


def _same_words(drafts: Sequence[Draft]) -> Iterator[tuple[Phrase, Phrase]]:
    holding: dict[str, list[Phrase]] = defaultdict(list)
    content: dict[Phrase, dict[str, None]] = {}
    for draft in drafts:
        for phrase in (phrase for phrase in draft.phrases if phrase.relation not in NAMES):
            words = [word for word in phrase.words if word.is_content]
            own = content[phrase] = dict.fromkeys(word.key for word in words)
            # Shared names alone are no repetition, except in a title: "[Olm Harbour Master] Rask".
            told = {word.key for word in words if not word.is_proper or phrase.relation == "title"}
            for other, shared in Counter(other for key in own for other in holding[key]).items():
                fewer = min(len(own), len(content[other]))
                copied = phrase.word is other.word or (phrase.role and other.role and own == content[other])
                restates = shared >= max(2, SHARED * fewer) and len(told.intersection(content[other])) >= min(
                    2, fewer - 1
                )
                within = not phrase.graft and other in draft.phrases  # a source may repeat itself
                if (copied or restates) and not within and other not in phrase.lineage():
                    yield other, phrase
            for key in own:
                holding[key].append(phrase)


def _same_pairs(drafts: Sequence[Draft]) -> Iterator[list[Phrase]]:
    """A deed or a figure in the same two words is the same fact: "pleaded guilty", "23 injured"."""
    holding: dict[tuple[str, str], dict[Draft, Phrase]] = defaultdict(dict)
    for draft in drafts:
        for phrase in draft.phrases:
            words = [word for word in phrase.words if word.is_content]
            if len(words) == 1 and words[0].tag == "CD":
                holding["age", words[0].key].setdefault(draft, phrase)
            for pair in pairwise(words):
                # "The council closed" is not yet a fact, if there is an object.
                if any(map(_is_telling, pair)) and not pair[1].child("dobj", "ccomp", "xcomp"):
                    holding[pair[0].key, pair[1].key].setdefault(draft, phrase)
    return (list(phrases.values()) for phrases in holding.values())


def _is_telling(word: Word) -> bool:
    deed = word.is_verb and word.dep != "amod" and word.key not in NEUTRAL_REPORTING
    return deed or (word.tag == "CD" and not is_time(word) and not is_time(word.head))


def _same_news(drafts: Sequence[Draft]) -> Iterator[tuple[Phrase, Phrase]]:
    """Reports that open with a few of the same words open with the same news, in different words."""
    leads = [draft for draft in drafts if draft.tree.sentence.position == 0 and len(draft.tree.words) > 12][
        :MOST_LEADS
    ]
    told = {draft: {word.key for word in draft.core.words} & draft.tree.sentence.content for draft in leads}
    for one, other in combinations(leads, 2):
        shared = told[one] & told[other]
        common = any(word.key in shared and not word.is_proper for word in one.core.words)
        if common and len(shared) >= max(3, SHARED_BY_LEADS * min(len(told[one]), len(told[other]))):
            yield one.core, other.core


def _same_events(drafts: Sequence[Draft]) -> Iterator[list[Phrase]]:
    """ "Rask, the founder of Corvo, died" and "Rask died of a stroke" have few words in common."""
    tellings: dict[Hashable, dict[Draft, Phrase]] = defaultdict(dict)
    for draft in drafts:
        for verb in main_clauses(draft.tree):
            if verb in draft.owner and (event := _event(verb, subject(verb))):
                tellings[event].setdefault(draft, draft.owner[verb])
        for phrase in draft.phrases:
            if phrase.role and phrase.word.is_verb and (event := _event(phrase.word, phrase.role[1])):
                tellings[event].setdefault(draft, phrase)
    return (list(phrases.values()) for phrases in tellings.values())


def _event(verb: Word, doer: Word | None) -> Hashable | None:
    """Who did what to whom, and how many; None where that says too little."""
    if not doer or {verb.key, doer.key} & STOP_WORDS or verb.key in NEUTRAL_REPORTING or verb.child("ccomp"):
        return None
    nouns = [noun for noun in (doer, verb.child("dobj")) if noun]
    counts = frozenset(word.key for noun in nouns for word in noun.dependents("nummod"))
    return verb.key, is_negated(verb), *(noun.key for noun in nouns), counts
