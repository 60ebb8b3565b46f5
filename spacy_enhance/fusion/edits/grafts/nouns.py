"""Noun expansion (Cheung and Penn's Figure 2): a bare "the outbreak" gains what says which one."""

import re
from collections.abc import Iterator

from ....lexicon import wordnet
from ....syntax.tree import Word
from ....text.sentence import SourceSentence
from ...coreference.attributes import SUBJECTS, is_negated, is_time, modality
from ...coreference.events import Verdict, same_event
from ...coreference.vetoes import disagreement
from .. import wordlists as lists
from ..donors import Donors
from ..draft import Draft
from ..names import Name, name_words
from ..scope import ends, is_whole, takes_scope
from .offer import Offer

IDENTIFYING = ("of", "on", "by", "against", "over", "into")
# A "risk" or an "area" is seldom the one last spoken of.
GENERAL = ("quantity", "relation", "attribute", "tops", "location", "time", "cognition", "shape", None)
LONGEST = 7
NEAR = 2
MOST_SENTENCES = 60


def wanted(draft: Draft, donors: Donors) -> Iterator[SourceSentence]:
    for noun in bare_definites(draft, donors):
        yield from _introductions(noun, donors)[:1]


def offers(draft: Draft, donors: Donors) -> Iterator[Offer]:
    for noun in bare_definites(draft, donors):
        for other in donors.words.get(noun.key, ()):
            if (
                other.tree is not noun.tree
                and other.lower == noun.lower
                and other.dep in (*SUBJECTS, "dobj", "pobj")
            ) and (offer := _expansion(noun, other, donors)):
                yield offer
        yield from named(noun, donors)
        yield from shortened(noun, donors)


def named(noun: Word, donors: Donors) -> Iterator[Offer]:
    """The drug [Lorvatide] was withdrawn: its report has just used a name that the sources say is such a thing."""
    own = noun.tree.sentence
    earlier = donors.story.documents[own.document][max(own.position - NEAR, 0) : own.position]
    names = {name.parts: name for sentence in earlier for name in donors.names.within(sentence)}
    described = [name for name in names.values() if _is_called(name, noun.lower, donors)]
    if len(described) == 1 and noun.dep != "poss" and described[0].parts[-1] not in own.text:
        entity, full = donors.names.resolve(described[0])
        if (
            entity
            and noun.lower not in lists.POSTS
            and wordnet.category(noun.lower) in lists.CONCRETE
            and noun.tree.at(noun.i + 1) != ","
        ):
            words = name_words(full or described[0])
            verdict = Verdict(1.0, True, f"the only {noun.lower} that its report has just named")
            yield Offer("noun", noun, words[-1], words, (noun.i + 0.5, 0), "description", verdict)


def shortened(noun: Word, donors: Donors) -> Iterator[Offer]:
    """The [Harbour Court] ruled; [King Aldo] fled. Its report has used the noun only in that one name."""
    earlier = _earlier(noun, donors)
    uses = [name for sentence in earlier for name in donors.names.within(sentence) if _holds(name, noun)]
    bare = re.compile(rf"\b[Tt]he {re.escape(noun.lower)}\b")
    said = sum(s.keys.count(noun.key) - len(bare.findall(s.text)) for s in earlier)
    if not uses or said != len(uses) or len({name.parts[-2:] for name in uses}) > 1:
        return
    name, tree = uses[0], noun.tree
    continued = re.match(r" (?:of|on|for|against|and|&) (?:the )?[A-Z]", name.sentence.text[name.end :])
    ends_in_noun = name.parts[-1].lower() == noun.lower
    if continued or (name.before == "the") != ends_in_noun or name.before in ("of", "for", "former"):
        return
    if name.parts[-1] not in tree.sentence.text and tree.at(noun.i + 1) != ",":
        words, replaces = (
            name_words(name, titles=True),
            tuple(tree.words[noun.i - (not ends_in_noun) : noun.i + 1]),
        )
        verdict = Verdict(1.0, True, f"the only {noun.lower} that its report has named")
        yield Offer("noun", noun, words[-1], words, (noun.i, 0), "description", verdict, replaces=replaces)


def _holds(name: Name, noun: Word) -> bool:
    """Whether a name ends in the noun, or is a title or a storm's name that begins with it."""
    words = name.sentence.text[name.start : name.end].lower().split()
    heads = words[0] == noun.lower and (name.titled or wordnet.is_a(noun.lower, "storm"))
    return len(words) > 1 and (heads or words[-1] == noun.lower)


def _earlier(noun: Word, donors: Donors) -> list[SourceSentence]:
    """The sentences before its own, in its own report, that use a noun."""
    own = noun.tree.sentence
    before = donors.story.documents[own.document][max(own.position - MOST_SENTENCES, 0) : own.position]
    return [sentence for sentence in before if noun.key in sentence.content]


def _is_called(name: Name, noun: str, donors: Donors) -> bool:
    """Whether some source says "drug Lorvatide" or "Lorvatide, a new drug"."""
    apposed = re.compile(
        rf", (?:an?|the) (?:[\w-]+ ){{0,3}}{re.escape(noun)}(?:[,.]| (?:that|who|of|in|for) )"
    )
    uses = [use for use in donors.names.uses(name.parts[-1]) if use.parts[-len(name.parts) :] == name.parts]
    before = sum(use.before == noun and not use.sentence.text.startswith("'", use.end) for use in uses)
    return name.parts[-1].lower() != noun and (
        before > 1 or any(apposed.match(use.sentence.text, use.end) for use in uses)
    )


def bare_definites(draft: Draft, donors: Donors) -> Iterator[Word]:
    """Each "the" and singular noun, with nothing else to say which one is meant."""
    tree = draft.tree
    for noun in tree.words:
        if noun.tag == "NN" and noun.dep in (*SUBJECTS, "dobj", "pobj", "poss") and donors.editable(noun):
            bare = [child.lower for child in noun.children if child.dep != "case"] == ["the"]
            once = sum(word.key == noun.key for word in tree.words) == 1
            specific = noun.key not in lists.UNIQUE and wordnet.category(noun.lower) not in GENERAL
            if bare and once and specific and not _is_continued(noun):
                yield noun


def _is_continued(noun: Word) -> bool:
    following = noun.tree.words[min(noun.i + 1, len(noun.tree.words) - 1)]
    return following.lower in (*IDENTIFYING, "that", "to", "for") or following.is_noun


def _expansion(noun: Word, other: Word, donors: Donors) -> Offer | None:
    """The [grain] warehouse burned. The court overturned the ban [on street music]."""
    if words := _modifiers(other):
        # "The Olm Grammar School" is said whole, for its capitals.
        whole = other.is_proper
        place, replaces = (noun.i - 0.5, 0), (noun,) * whole
        words += [other] * whole
    elif noun.dep != "poss" and (words := _complement(other)):
        place, replaces = (noun.i + 0.5, 0), ()
    else:
        return None
    introduces = other.tree.sentence in _introductions(noun, donors)
    if introduces and other.tree.sentence.document == noun.tree.sentence.document:
        reason = disagreement(donors.context, noun, other)
        verdict = Verdict(float(not reason), not reason, reason or "its report has spoken of no other")
    else:
        verdict = same_event(donors.context, noun, other)
    if verdict.accepted and not introduces:
        verdict = Verdict(verdict.score, False, "the sources may mean another of that kind")
    elif verdict.accepted and not _is_particular(other):
        verdict = Verdict(verdict.score, False, "it is not said of one in particular")
    elif verdict.accepted and other.is_proper and _continues(other):
        verdict = Verdict(verdict.score, False, "it is only part of a name")
    return Offer("noun", noun, words[0], words, place, "description", verdict, replaces=replaces)


def _modifiers(noun: Word) -> list[Word]:
    """The words between a noun and its article, if they name or classify it."""
    tree, article = noun.tree, noun.child("det")
    words = tree.words[article.i + 1 : noun.i] if article else []
    plain = all(
        word.tag in ("NN", "NNP", "NNPS", "JJ", "CD", "HYPH") and not takes_scope(word) for word in words
    )
    names = any(word.is_noun or word.text[0].isupper() for word in words)
    complete = tree.at(noun.i + 1) != "of" and not any(is_time(word) for word in words)
    return words if plain and names and complete and len(words) <= LONGEST else []


def _complement(noun: Word) -> list[Word]:
    tree = noun.tree
    preposition = tree.words[min(noun.i + 1, len(tree.words) - 1)]
    filler = preposition.child("pobj")
    # Before the verb, even "to" and "for" can only belong to the noun.
    leads = noun.dep in SUBJECTS and noun.i < noun.head.i and preposition.lower in ("to", "for")
    if preposition.head is not noun or not (preposition.lower in IDENTIFYING or leads):
        return []
    if not filler or is_time(filler):
        return []
    words = tree.words[preposition.i : ends(preposition)[1] + 1]
    simple = len(words) <= LONGEST and not any(word.is_verb or word.text == "," for word in words)
    modified = noun.child("compound", "amod")  # then the complement may be the modifier's
    return words if simple and is_whole(preposition) and not modified and not noun.is_proper else []


def _continues(name: Word) -> bool:
    """ "The National Commission on Energy" is no "National Commission"."""
    following = name.tree.words[name.i + 1 : name.i + 3]
    return (
        len(following) == 2
        and following[0].lower in ("on", "for", "against", "and")
        and following[1].text[0].isupper()
    )


def _is_particular(noun: Word) -> bool:
    """Not "no ban", "any ban" or "if a ban were made"."""
    determiner = noun.child("det", "poss")
    if not determiner or (determiner.dep == "det" and determiner.lower not in ("a", "an", "the")):
        return False
    verb = next((word for word in noun.ancestors() if word.is_verb), noun)
    return determiner.lower not in ("a", "an") or (modality(verb) == "actual" and not is_negated(verb))


def _introductions(noun: Word, donors: Donors) -> list[SourceSentence]:
    """The sentences that could say which one a noun means, if they leave no choice.

    Its own report's first mention does, where all later ones are bare. Failing that, a sentence of
    another report that shares a name with this one does, if the whole story qualifies the noun just once.
    """
    own = noun.tree.sentence
    sentences = donors.story.index.get(noun.key, [])[:MOST_SENTENCES]
    earlier = _earlier(noun, donors)
    word = re.escape(noun.lower)
    mention = re.compile(rf"(?:\S+ )?\b{word}(?:e?s)?\b(?: (?:{'|'.join(IDENTIFYING)}) \w+)?", re.IGNORECASE)
    bare = re.compile(rf"\W?(?:the|this) {word}", re.IGNORECASE)
    qualified = [
        (sentence, found.lower())
        for sentence in earlier or sentences
        for found in mention.findall(sentence.text)
        if not bare.fullmatch(found)
    ]
    if len({found for _, found in qualified}) != 1:
        return []
    if earlier:
        return [earlier[0]] if qualified[0][0] is earlier[0] else []
    names = {part for name in donors.names.within(own) for part in name.parts}
    return [s for s, _ in qualified if any(names.intersection(name.parts) for name in donors.names.within(s))]
