"""What the sources say a named person or thing is: its title or its apposition."""

import re
from collections.abc import Iterator

from ....lexicon import wordnet
from ....syntax.tree import Word
from ....text.sentence import SourceSentence
from ...coreference.attributes import SUBJECTS
from ...coreference.events import Verdict
from .. import wordlists as lists
from ..cuts import is_apposition
from ..donors import Donors
from ..draft import Draft
from ..names import Mention, Name, is_title
from ..scope import ends, is_whole, takes_scope
from .offer import Offer

SAME_NAME = Verdict(1.0, True, "the same name")
LONGEST = 14
# Only these can be said of a name; "a move that" and "a sign of" are said of the whole clause.
CONCRETE = ("person", "group", "location", "artifact", "object", "substance", "animal", "plant", "food")
_DESCRIBED = re.compile(
    r", (?:an?|the|one of|who|whose|which|(?!who|wh|and|but|said|\w+(?:ing|ed)\b)[a-z]+ (?:of|for|at)) "
)


def wanted(draft: Draft, donors: Donors) -> Iterator[SourceSentence]:
    for mention in bare_mentions(draft, donors):
        described = [name.sentence for name in other_uses(mention, donors) if _is_described(name, mention)]
        if described and not any(sentence in donors.trees for sentence in described):
            yield max(described, key=lambda sentence: donors.promise(sentence, draft.tree.sentence))


def other_uses(mention: Mention, donors: Donors) -> Iterator[Name]:
    """The names of the same entity in other sentences, parsed or not."""
    for name in donors.names.uses(mention.name.parts[-1]):
        elsewhere = name.sentence is not mention.name.sentence and not name.sentence.quoted
        if elsewhere and donors.names.resolve(name)[0] == mention.entity:
            yield name


def _is_described(name: Name, mention: Mention) -> bool:
    titled = len(name.parts) > 1 and (name.titled or is_title(name.before)) and not mention.name.titled
    return titled or bool(_DESCRIBED.match(name.sentence.text, name.end))


def offers(draft: Draft, donors: Donors) -> Iterator[Offer]:
    for mention in bare_mentions(draft, donors):
        for other in donors.mentions.get(mention.entity, ()):
            if other.head.tree is not draft.tree:
                yield from titles(mention, other)
                yield from labels(mention, other)
                yield from appositions(mention, other)


def bare_mentions(draft: Draft, donors: Donors) -> Iterator[Mention]:
    """The first mention of each entity, if it is a whole noun phrase and nothing follows to describe it."""
    seen = set()
    for mention in donors.names.mentions(draft.tree):
        head = mention.head
        if mention.entity and mention.entity not in seen and donors.editable(head) and is_whole_name(mention):
            last, after = mention.words[-1].i, draft.tree.at(mention.words[-1].i + 2)
            described = draft.tree.at(last + 1) == "," and (
                after in ("a", "an", "the", "who", "which") or after[:1].isdigit()
            )
            if ends(head)[1] == last and not described and draft.tree.at(last + 1) not in ("(", "of", "-"):
                yield mention
        seen.add(mention.entity)


def is_whole_name(mention: Mention) -> bool:
    """Not "Olm" in "Bank of Olm", "Tarn, Olm" or "Olm police"; nor one of a list."""
    head, tree = mention.head, mention.head.tree
    first = head.first
    joined = (
        tree.at(first - 1) in ("of", "for", "&", ",", "and", "-")
        and first > 1
        and tree.words[first - 2].is_proper
    )
    whole = all(word is head or word.head in mention.words for word in mention.words) and head.is_proper
    return (
        whole
        and head.dep in (*SUBJECTS, "dobj", "pobj")
        and not joined
        and not head.child("conj", "cc", "nummod")
    )


def titles(mention: Mention, other: Mention) -> Iterator[Offer]:
    """[Mayor] Ilse Rask resigned."""
    head, tree = other.head, other.head.tree
    words = tree.words[head.first : other.words[0].i]
    bare = mention.head.first == mention.words[0].i and not is_title(mention.name.before)
    if not (words and bare and mention.entity and mention.entity.person and is_whole_name(other)):
        return
    before = tree.words[head.first - 1]
    starts = head.first == 0 or before.text == "," or (before.is_verb and before.dep != "amod")
    starts |= before.tag in ("IN", "TO") and before.lower not in ("of", "for")
    plain = all(word.tag[:2] in ("NN", "JJ", "HY") for word in words)
    # "Spokesman" alone says nothing: whose?
    tells = len(words) > 1 or words[0].text.istitle() and words[0].lower not in lists.HONORIFICS
    if starts and plain and tells and is_title(words[-1].lower) and words[-1].lower not in lists.KIN:
        place = (mention.words[0].i - 0.5, 0)
        yield Offer("title", mention.head, words[-1], words, place, "description", SAME_NAME)


def labels(mention: Mention, other: Mention) -> Iterator[Offer]:
    """Regulators approved [the asthma drug] Lorvatide."""
    tree, name = other.head.tree, other.words[0]
    noun = tree.words[name.i - 1]
    article = noun.child("det") or other.head.child("det")
    if not (name.i and noun.tag == "NN" and article and article.lower == "the" and article.i < noun.i - 1):
        return
    words = tree.words[article.i : name.i]
    apposed = other.head.head is noun and other.head.dep == "appos" or noun.head is other.head
    plain = all(word.tag in ("NN", "JJ", "HYPH", "NNP") and not takes_scope(word) for word in words[1:])
    bare = mention.head.first == mention.words[0].i and not mention.name.titled
    if (
        apposed
        and plain
        and bare
        and wordnet.category(noun.lower) in CONCRETE
        and ends(other.head)[1] >= other.words[-1].i
    ):
        if other.head.dep not in ("compound", "nmod", "poss") and noun.lower not in lists.KIN:
            yield Offer(
                "title", mention.head, noun, words, (mention.words[0].i - 0.5, 0), "description", SAME_NAME
            )


def appositions(mention: Mention, other: Mention) -> Iterator[Offer]:
    """Ilse Rask[, the mayor of Olm,] resigned."""
    noun = other.head.child("appos")
    if not noun or not is_apposition(noun) or not is_whole(noun) or noun.tag == "CD":
        return
    first, last = ends(noun)
    if (
        first != other.words[-1].i + 2
        or last - first >= LONGEST
        or is_title(mention.name.before)
        or mention.name.titled
    ):
        return
    verdict = SAME_NAME if _describes(noun, other) else Verdict(1.0, False, "it may describe something else")
    words, place = noun.tree.words[first : last + 1], (mention.words[-1].i + 0.5, 0)
    yield Offer("apposition", mention.head, noun, words, place, "description", verdict, ([","], [","]))


def _describes(noun: Word, name: Mention) -> bool:
    """In "the founder of Corvo, a tall man", the apposition is not about Corvo."""
    category = wordnet.category(noun.lower)
    person = bool(name.entity and name.entity.person)
    category = "person" if person and "person" in wordnet.categories(noun.lower) else category
    if noun.tag != "NN" or category not in CONCRETE or (person and category != "person"):
        return False
    if noun.tree.at(ends(noun)[0]) not in ("a", "an", "the") and not (
        category == "person" and noun.child("prep")
    ):
        return False
    higher = name.head.head.head if name.head.dep == "pobj" else None
    if higher and higher.is_noun:
        return (
            wordnet.category(higher.lower) not in (category, None)
            and not higher.is_proper
            and (person or category != "person")
        )
    return category != "person" or not wordnet.categories(name.head.lower) - {"person"} or person
