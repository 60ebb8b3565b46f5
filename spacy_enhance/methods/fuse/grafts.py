"""Phrases that one sentence has and the other lacks, under a head that they share."""

from collections.abc import Iterator

from ...fusion.coreference.attributes import attribution, is_claimed, is_negated, modality, speaker
from ...fusion.edits import wordlists as lists
from ...fusion.edits.donors import Donors
from ...fusion.edits.grafts.offer import Offer
from ...fusion.edits.scope import takes_scope
from ...syntax.tree import Word
from .alignment import ARGUMENTS, Alignment
from .nouns import brackets, fuller_phrase, possessor, postmodifiers
from .verbs import adjuncts, named_subject


def aligned_offers(alignment: Alignment, donors: Donors) -> Iterator[Offer]:
    """What the donor says of each thing and event that the host also tells."""
    for other, own in alignment.items():
        if not (donors.editable(own) and donors.editable(other)):
            continue
        if {own.dep, other.dep} <= {*ARGUMENTS, "attr", "appos", "conj"} and alignment.same_thing(own, other):
            if own.is_proper or (_same_voice(own, other) and _is_particular(own) and _is_particular(other)):
                yield from fuller_phrase(own, other)
                yield from possessor(own, other)
                yield from brackets(own, other)
                yield from postmodifiers(own, other, alignment)
        elif alignment.same_event(own, other):
            yield from named_subject(own, other, donors)
            if _same_voice(own, other) and not any(map(takes_scope, (*own.subtree, *other.subtree))):
                yield from adjuncts(own, other, alignment)


def _same_voice(own: Word, other: Word) -> bool:
    """Whether a detail can move without becoming, or ceasing to be, what someone in particular says."""
    voices = [speaker(word) if attribution(word) else None for word in (own, other)]
    keys = {voice.key if voice and voice.key not in lists.OFFICIAL else None for voice in voices}
    return len(keys) == 1 and is_claimed(own) == is_claimed(other)


def _is_particular(noun: Word) -> bool:
    """Not the noun of "no ban", "the largest ban", "if a ban were made" or "bans fail"."""
    verb = next((word for word in noun.ancestors() if word.is_verb), noun)
    definite = noun.tree.at(noun.first) == "the" or noun.child("poss")
    real = modality(verb) in ("actual", "future") and not is_negated(verb)
    generic = not noun.child("det", "poss", "nummod") and verb.tag in ("VBZ", "VBP")
    return not any(map(takes_scope, noun.subtree)) and bool(definite or (real and not generic))
