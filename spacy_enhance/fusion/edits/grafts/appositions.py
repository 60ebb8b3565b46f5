"""Descriptions that follow a name."""

import re
from collections.abc import Iterator

from ....lexicon import wordnet
from ....syntax.tree import Tree, Word
from ...coreference.attributes import SUBJECTS, YEAR, is_claimed, is_time
from ...coreference.events import Verdict
from ...coreference.wordlists import RANKS
from .. import wordlists as lists
from ..cuts.nominals import is_apposition
from ..donors import Donors
from ..names import Mention, is_title
from ..scope import ends, is_set_off, is_whole
from .mentions import SAME_NAME, is_untitled, other_uses
from .offer import Offer

LONGEST = 14
_STATE = re.compile(r"[A-Z][a-z]{1,4}\.|(?:[A-Z]\.){2}")
_AGE = re.compile(r", (\d\d)(?:,|\.$)")


def appositions(mention: Mention, other: Mention) -> Iterator[Offer]:
    """Ilse Rask[, the mayor of Olm,] resigned."""
    noun = other.head.child("appos")
    if not noun or not is_apposition(noun) or not is_whole(noun) or not (noun.is_noun or noun.lower == "one"):
        return
    first, last = ends(noun)
    ranked = any(child.lower in RANKS for child in noun.children)  # "a third client"
    if first != other.words[-1].i + 2 or last - first >= LONGEST or ranked or not is_untitled(mention):
        return
    verdict = SAME_NAME
    if not _describes(noun, other):
        verdict = Verdict(1.0, False, "it may describe something else")
    elif is_claimed(other.head) or wordnet.is_a(other.head.lower, "country"):
        # Nobody needs telling what a country is, so its description is there to make a point.
        verdict = Verdict(1.0, False, "it is someone's opinion")
    words, place = noun.tree.words[first : last + 1], (mention.words[-1].i + 0.5, 0)
    yield Offer("apposition", mention.head, noun, words, place, "description", verdict, ([","], [","]))


def _describes(noun: Word, name: Mention) -> bool:
    """In "the founder of Corvo, a tall man", the apposition is not about Corvo; nor is "a move that ..."."""
    tree, person = noun.tree, name.is_person
    article = tree.at(ends(noun)[0]) in ("a", "an", "the", "one")
    if noun.lower == "one" and (among := noun.child("prep")):
        noun = among.child("pobj") or noun
    elif noun.tag != "NN":
        return False
    category = (
        "person" if person and "person" in wordnet.categories(noun.lower) else wordnet.category(noun.lower)
    )
    if category not in lists.CONCRETE or (person and category != "person") or noun.lower in lists.KIN:
        return False
    if (not article and category != "person") or any(word.key == name.head.key for word in noun.subtree):
        return False
    higher = name.head.head.head if name.head.dep == "pobj" else None
    if higher and higher.is_noun and not is_time(higher):
        distinct = wordnet.category(higher.lower) not in (category, None) and not higher.is_proper
        return distinct and (person or category != "person")
    return person or category != "person" or not wordnet.categories(name.head.lower) - {"person"}


def introductions(mention: Mention, other: Mention) -> Iterator[Offer]:
    """Ilse Rask[, the mayor of Olm,] resigned, from "The mayor of Olm, Ilse Rask, said"."""
    tree, person = other.head.tree, mention.is_person
    noun = next((word for word in other.head.ancestors() if word.dep in SUBJECTS or word.is_verb), other.head)
    if not (person and other.head.dep == "appos" and is_set_off(other.head) and noun.dep in SUBJECTS):
        return
    words = tree.words[noun.first : other.head.first - 1]
    office = noun.tag == "NN" and is_title(noun.lower) and noun.lower not in lists.KIN
    # In "the lawyer for the mayor, Ilse Rask," she could be either.
    alone = not any(
        word.is_verb or word.text == "," or is_title(word.lower) for word in words if word.i > noun.i
    )
    tells = any(word.is_proper for word in words) and not noun.child("conj") and len(words) <= LONGEST
    alone &= not any(word.lower in ("for", "to") for word in noun.dependents("prep"))
    if office and alone and tells and is_untitled(mention) and noun.child("det", "poss"):
        place = (mention.words[-1].i + 0.5, 0)
        yield Offer("apposition", mention.head, noun, words, place, "description", SAME_NAME, ([","], [","]))


def affiliations(mention: Mention, other: Mention) -> Iterator[Offer]:
    """Ilse Rask [of Olm University] said so."""
    of, person = other.head.child("prep"), mention.is_person
    if person and of and of.lower == "of" and of.i == other.words[-1].i + 1 and other.head.dep in SUBJECTS:
        words = of.tree.words[of.i : ends(of)[1] + 1]
        named = all(word.is_proper or word.lower in ("of", "the", "for", "-", "'s") for word in words)
        after = of.tree.after(words[-1].i)
        if (
            named
            and len(words) > 1
            and (after.is_verb or after.text == ".")
            and len(other.name.parts) > 1
            and is_untitled(mention)
        ):
            place = (mention.words[-1].i + 0.5, 0)
            yield Offer("affiliation", mention.head, of, words, place, "description", SAME_NAME)


def ages(mention: Mention, donors: Donors) -> Iterator[Offer]:
    """Ilse Rask[, 54,] resigned: if the sources give her one age, and the sentence tells no other time."""
    tree = mention.head.tree
    if not (mention.is_person and mention.head.dep in SUBJECTS):
        return
    found = [(name, _AGE.match(name.sentence.text, name.end)) for name in other_uses(mention, donors)]
    given = [(name, age) for name, age in found if age and not YEAR.search(name.sentence.text)]
    dated = any(
        word.tag == "CD" or word.lower in ("ago", "old", "age", "aged", "born") for word in tree.words
    )
    if (
        len({age[1] for _, age in given}) == 1
        and not dated
        and mention.head.head is tree.root
        and not tree.root.child("attr")
    ):
        name, age = given[0]
        words = Tree(name.sentence, [(*age.span(1), "CD", "appos", 0)]).words
        place = (mention.words[-1].i + 0.5, -1)
        yield Offer("age", mention.head, words[0], words, place, "age", SAME_NAME, ([","], [","]))


def regions(mention: Mention, other: Mention) -> Iterator[Offer]:
    """The fire started in Brennock[, Ohio]."""
    tree, region = other.head.tree, other.head.child("appos")
    located = all(each.head.head.lower in ("in", "near", "outside") for each in (mention, other))
    if (
        region
        and located
        and region.is_proper
        and is_set_off(region)
        and not region.child("conj", "appos", "det")
    ):
        first, last = ends(region)
        words = tree.words[first : last + 1]
        name = " ".join(word.lower for word in words)
        known = (
            wordnet.is_a(name, "american state")
            or wordnet.is_a(name, "country")
            or _STATE.fullmatch(region.text)
        )
        listed = tree.at(last + 2) in ("and", "or") or any(
            word.is_proper for word in tree.words[last + 2 : last + 3]
        )
        small = not any(wordnet.is_a(other.head.lower, kind) for kind in ("american state", "country"))
        if (
            first == other.words[-1].i + 2
            and known
            and small
            and not listed
            and region.key not in mention.head.tree.sentence.content
        ):
            place = (mention.words[-1].i + 0.5, 0)
            yield Offer(
                "region", mention.head, region, words, place, "description", SAME_NAME, ([","], [","])
            )
