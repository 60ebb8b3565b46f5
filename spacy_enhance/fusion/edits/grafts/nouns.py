"""Noun expansion (Cheung and Penn's Figure 2): a bare "the outbreak" gains what says which one."""

from collections.abc import Iterator

from ....lexicon import wordnet
from ....syntax.tree import Word
from ....text.sentence import SourceSentence
from ....text.words import WORD
from ...coreference.attributes import SUBJECTS, is_negated, is_time, modality
from ...coreference.events import Verdict, same_event
from ...coreference.vetoes import disagreement
from .. import wordlists as lists
from ..donors import Donors
from ..draft import Draft
from ..scope import ends, has_only_the, is_whole, takes_scope
from .naming import NEAR, is_salient, named, sentences_using, shortened
from .offer import Offer

IDENTIFYING = ("of", "on", "by", "against", "over", "into")
# A "risk" or an "area" is seldom the one last spoken of.
GENERAL = ("quantity", "relation", "attribute", "tops", "location", "time", "cognition", "shape", None)
LONGEST = 7
MOST_SENTENCES = 60


def wanted(draft: Draft, donors: Donors) -> Iterator[SourceSentence]:
    for noun in bare_definites(draft, donors):
        yield from _introductions(noun, donors)[:1]


def offers(draft: Draft, donors: Donors) -> Iterator[Offer]:
    for noun in bare_definites(draft, donors):
        others = [word for word in donors.words.get(noun.key, ()) if word.tree is not noun.tree]
        heads = [
            word for word in others if word.lower == noun.lower and word.dep in (*SUBJECTS, "dobj", "pobj")
        ]
        yield from filter(None, (_expansion(noun, other, donors) for other in heads))
        yield from named(noun, donors)
    for noun in draft.tree.words:
        if noun.tag in ("NN", "NNP", "NNPS") and _is_bare(noun, donors):
            yield from shortened(noun, donors)


def bare_definites(draft: Draft, donors: Donors) -> Iterator[Word]:
    """Each "the" and singular common noun that speaks of one thing in particular."""
    for noun in draft.tree.words:
        if (
            noun.tag == "NN"
            and noun.key not in lists.UNIQUE
            and _is_bare(noun, donors)
            and wordnet.category(noun.lower) not in GENERAL
        ):
            yield noun


def _is_bare(noun: Word, donors: Donors) -> bool:
    """Whether nothing but "the" says which one a noun means."""
    tree = noun.tree
    alone = has_only_the(noun) and tree.at(noun.i - 1) == "the"
    if not (alone and noun.dep in (*SUBJECTS, "dobj", "pobj", "poss") and donors.editable(noun)):
        return False
    following = tree.after(noun.i)
    continued = following.lower in (*IDENTIFYING, "that", "to", "for") or following.is_noun
    dated = (following.is_proper and is_time(following)) or (
        following.lower == "on" and is_time(following.child("pobj") or following)
    )
    return (dated or not continued) and tree.sentence.keys.count(noun.key) == 1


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
    # A plain adjective may be an opinion, or belong to its own sentence: "the entire act".
    names = all(
        word.tag != "JJ" or word.text[0].isupper() or "-" in (tree.at(word.i - 1), tree.at(word.i + 1))
        for word in words
    )
    complete = tree.at(noun.i + 1) != "of" and not any(is_time(word) for word in words)
    return words if plain and names and complete and len(words) <= LONGEST else []


def _complement(noun: Word) -> list[Word]:
    tree = noun.tree
    preposition = tree.after(noun.i)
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
    earlier = sentences_using(noun, donors)
    qualified = [(sentence, form) for sentence in earlier or sentences for form in _qualified(noun, sentence)]
    if len({found for _, found in qualified}) != 1:
        return []
    if earlier:
        # A name brought in along the way may be a comparison: "like the Twilight series".
        passing = earlier[0].position >= NEAR and qualified[0][1][0].capitalize() in earlier[0].text[1:]
        return (
            [earlier[0]]
            if is_salient(noun, earlier) and not passing and qualified[0][0] is earlier[0]
            else []
        )
    names = {part for name in donors.names.within(own) for part in name.parts}
    return [s for s, _ in qualified if any(names.intersection(name.parts) for name in donors.names.within(s))]


def _qualified(noun: Word, sentence: SourceSentence) -> Iterator[tuple[str, ...]]:
    """Each use of a noun that is more than "the ban": with the word before it, and any "on music" after."""
    words = ["", *WORD.findall(sentence.text.lower()), "", ""]
    for n, word in enumerate(words):
        if word in (noun.lower, f"{noun.lower}s", f"{noun.lower}es"):
            form = tuple(words[n - 1 : n + (3 if words[n + 1] in IDENTIFYING else 1)])
            if form not in (("the", noun.lower), ("this", noun.lower)):
                yield form
