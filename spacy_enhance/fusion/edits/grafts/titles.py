"""Descriptions that stand before a name."""

from collections.abc import Iterator

from ....lexicon import wordnet
from ....syntax.tree import Word
from .. import wordlists as lists
from ..names import Mention, is_title
from ..scope import ends, opens_phrase, takes_scope
from .mentions import SAME_NAME, is_untitled, is_whole_name
from .offer import Offer


def titles(mention: Mention, other: Mention) -> Iterator[Offer]:
    """[Mayor] Ilse Rask resigned."""
    words = other.head.tree.words[other.head.first : other.words[0].i]
    if not (words and mention.is_person and is_untitled(mention) and is_whole_name(other)):
        return
    first, noun = words[0], words[-1]
    office = is_title(noun.lower) or (len(words) > 1 and "person" in wordnet.categories(noun.lower))
    tells = len(words) > 1 or (noun.text.istitle() and noun.lower not in lists.HONORIFICS | lists.POSTS)
    # Nothing says whether the capital of an opening "Pinup queen" would stay inside a sentence.
    common = wordnet.is_common(first.text)
    capital = first.i == 0 < mention.head.first and (first.is_proper if common else first is noun)
    if capital and not (first.lower in lists.TITLES or (first is not noun and noun.text.istitle())):
        return
    if office and tells and opens_phrase(first) and _is_label(words) and noun.lower not in lists.KIN:
        yield _before(mention, noun, words)


def labels(mention: Mention, other: Mention) -> Iterator[Offer]:
    """Regulators approved [the asthma drug] Lorvatide, as from "Corvo's asthma drug Lorvatide"."""
    tree, name = other.head.tree, other.words[0]
    noun, after = tree.words[name.i - 1], tree.words[other.words[-1].i + 1 :][:1]
    apposed = (other.head.head is noun and other.head.dep == "appos") or noun.head is other.head
    whole = other.head.dep not in ("compound", "nmod", "poss") and not any(word.is_noun for word in after)
    if not (name.i and noun.tag == "NN" and apposed and whole and is_untitled(mention)):
        return
    owner, category = (
        noun.child("det", "poss") or other.head.child("det", "poss"),
        wordnet.category(noun.lower),
    )
    words = tree.words[ends(owner)[1] + 1 if owner else min(noun.first, other.head.first) : name.i]
    if len(words) < 2 or not _is_label(words) or category not in lists.CONCRETE or noun.lower in lists.KIN:
        return
    if "location" in (category, wordnet.category(mention.head.lower)):
        return  # "sunny north Tarnia" is a part of it
    if owner:  # "Its lawyer Ilse Rask" and "its subsidiary Corvo" are that only to their owner.
        free = owner.lower == "the" or (owner.dep == "poss" and category in ("artifact", "substance", "food"))
    else:
        free = opens_phrase(words[0]) and not mention.is_person and len(other.name.parts) == 1
    if free:
        yield _before(mention, noun, words, ["the"])


def settlements(mention: Mention, other: Mention) -> Iterator[Offer]:
    """A gale struck [the northern fishing town of] Olm. "The largest city of Tarnia" is not Tarnia."""
    tree, of = other.head.tree, other.head.head
    noun = of.head
    if of.lower != "of" or noun.lower not in lists.SETTLEMENTS or noun.i + 2 != other.words[0].i:
        return
    words = tree.words[noun.first : of.i + 1]
    large = ["country", "continent", *["american state"] * (noun.lower not in ("state", "island"))]
    small = not any(wordnet.is_a(" ".join(other.name.parts).lower(), kind) for kind in large)
    located = mention.head.dep == "pobj" and mention.head.head.lower in ("in", "near", "outside", "off")
    whole = ends(other.head)[1] == other.words[-1].i or tree.at(other.words[-1].i + 1) == ","
    plain = (
        len(words) > 3 and words[0].lower == "the" and _is_label(words[1:-1]) and not other.head.child("conj")
    )
    if small and located and whole and plain and is_untitled(mention):
        yield _before(mention, noun, words)


def _is_label(words: list[Word]) -> bool:
    """Whether these words class a thing, whatever else the sentence speaks of: not "nearby" or "largest"."""
    return all(
        word.tag in ("NN", "JJ", "HYPH", "NNP", "NNPS")
        and not takes_scope(word)
        and word.lower not in lists.RELATIVE
        for word in words
    )


def _before(mention: Mention, noun: Word, words: list[Word], glue: list[str] | None = None) -> Offer:
    place = (mention.words[0].i - 0.5, 0)
    return Offer("title", mention.head, noun, words, place, "description", SAME_NAME, (glue or [], []))
