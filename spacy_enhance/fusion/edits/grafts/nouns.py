"""Noun expansion (Cheung and Penn's Figure 2): "the outbreak" gains "of listeria" from a dissimilar sentence."""

import re
from collections import Counter
from collections.abc import Iterator

from ....lexicon import wordnet
from ....syntax.tree import Word
from ....text.sentence import SourceSentence
from ...coreference.attributes import SUBJECTS, is_time
from ...coreference.events import Verdict, same_event
from ..draft import Draft
from ..scope import ends, is_whole
from .offer import Donors, Offer

IDENTIFYING = ("of", "on", "by", "against", "over", "into", "between")
LONGEST = 7


def wanted(draft: Draft, donors: Donors) -> Iterator[SourceSentence]:
    for noun in bare_definites(draft, donors):
        if identifying := _identifying(noun, donors):
            yield identifying[0]


def offers(draft: Draft, donors: Donors) -> Iterator[Offer]:
    for noun in bare_definites(draft, donors):
        for other in donors.words.get(noun.key, ()):
            if other.tree is not noun.tree and other.lower == noun.lower and other.tag == "NN":
                yield from complements(noun, other, donors)


def bare_definites(draft: Draft, donors: Donors) -> Iterator[Word]:
    """Each "the" and singular noun, with nothing else to say which one is meant."""
    tree = draft.tree
    for noun in tree.words:
        if noun.tag == "NN" and noun.dep in (*SUBJECTS, "dobj", "pobj") and donors.editable(noun):
            bare = [child.lower for child in noun.children] == ["the"] and tree.at(
                noun.i + 1
            ) not in IDENTIFYING
            if bare and not is_time(noun) and sum(word.key == noun.key for word in tree.words) == 1:
                yield noun


def complements(noun: Word, other: Word, donors: Donors) -> Iterator[Offer]:
    """The court overturned the ban [on street music]."""
    preposition = other.tree.words[min(other.i + 1, len(other.tree.words) - 1)]
    filler = preposition.child("pobj")
    if preposition.head is not other or preposition.lower not in IDENTIFYING or not filler or is_time(filler):
        return
    last = ends(preposition)[1]
    words = other.tree.words[preposition.i : last + 1]
    if len(words) > LONGEST or not is_whole(preposition) or any(w.is_verb or w.text == "," for w in words):
        return
    verdict = same_event(donors.context, noun, other)
    if not other.child("det", "poss") or any(word.tag in ("JJS", "JJR") for word in other.children):
        verdict = Verdict(verdict.score, False, "it is said of another of that kind")
    elif other.tree.sentence not in _identifying(noun, donors):
        verdict = Verdict(verdict.score, False, "the sources name more than one")
    elif wordnet.category(noun.lower) in ("quantity", "relation", "attribute", "tops", "location"):
        verdict = Verdict(verdict.score, False, "the noun is too general to follow")
    yield Offer("noun", noun, preposition, words, (noun.i + 0.5, 0), "description", verdict)


def _identifying(noun: Word, donors: Donors) -> list[SourceSentence]:
    """The sentences that give the noun a complement, if the sources know only one thing by that noun."""
    pattern = re.compile(rf"\b{re.escape(noun.lower)} (?:{'|'.join(IDENTIFYING)}) (?:(?:the|an?) )?([\w-]+)")
    rival = re.compile(
        rf"\b(?:(?:another|other|second|earlier|previous|similar) (?:\S+ )?{re.escape(noun.lower)}|{re.escape(noun.lower)}e?s)\b"
    )
    sentences = donors.story.index.get(noun.key, [])[:60]
    if any(rival.search(sentence.text) for sentence in sentences):
        return []
    found = [(s, match[1]) for s in sentences if (match := pattern.search(s.text)) and not is_day(match[1])]
    return [sentence for sentence, _ in found] if len(Counter(filler for _, filler in found)) == 1 else []


def is_day(word: str) -> bool:
    return word.endswith("day")
