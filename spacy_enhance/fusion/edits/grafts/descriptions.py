"""What the sources say a named person or thing is: its title or its apposition."""

import re
from collections.abc import Iterator

from ....lexicon import wordnet
from ....syntax.tree import Tree, Word
from ....text.sentence import SourceSentence
from ....text.wordlists import STOP_WORDS
from ...coreference.attributes import SUBJECTS, is_claimed, is_time
from ...coreference.events import Verdict
from .. import wordlists as lists
from ..cuts.nominals import is_apposition
from ..donors import Donors
from ..draft import Draft
from ..names import Mention, Name, is_title
from ..scope import ends, is_set_off, is_whole, takes_scope
from .offer import Offer

SAME_NAME = Verdict(1.0, True, "the same name")
LONGEST = 14
# Only these can be said of a name; "a move that" and "a sign of" are said of the whole clause.
CONCRETE = ("person", "group", "location", "artifact", "object", "substance", "animal", "plant", "food")
_STATE = re.compile(r"[A-Z][a-z]{1,4}\.|(?:[A-Z]\.){2}")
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
    located = (
        name.before == mention.name.before == "in" and name.sentence.text[name.end : name.end + 3].istitle()
    )
    labelled = wordnet.category(name.before) in CONCRETE and name.before not in STOP_WORDS
    return titled or located or labelled or bool(_DESCRIBED.match(name.sentence.text, name.end))


def offers(draft: Draft, donors: Donors) -> Iterator[Offer]:
    for mention in bare_mentions(draft, donors):
        for other in donors.mentions.get(mention.entity, ()):
            if other.head.tree is not draft.tree:
                yield from titles(mention, other)
                yield from labels(mention, other)
                yield from appositions(mention, other)
                yield from regions(mention, other)


def bare_mentions(draft: Draft, donors: Donors) -> Iterator[Mention]:
    """The first mention of each entity, if it is a whole noun phrase and nothing follows to describe it."""
    seen = set()
    for mention in donors.names.mentions(draft.tree):
        head = mention.head
        if mention.entity and mention.entity not in seen and donors.editable(head) and is_whole_name(mention):
            last, after = mention.words[-1].i, draft.tree.at(mention.words[-1].i + 2)
            described = draft.tree.at(last + 1) == "," and not _opens_tag(draft.tree, last + 2)
            if ends(head)[1] == last and not described and draft.tree.at(last + 1) not in ("(", "of", "-"):
                yield mention
        seen.add(mention.entity)


def _opens_tag(tree: Tree, i: int) -> bool:
    """Whether the words from `i` on are a speech tag, a participle or a new clause, rather than a description."""
    word = tree.words[min(i, len(tree.words) - 1)]
    doer = tree.root.child(*SUBJECTS)
    return word is tree.root or word.tag in ("VBG", "CC") or (doer is not None and doer.first == i)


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
    if not noun or not is_apposition(noun) or not is_whole(noun) or not (noun.is_noun or noun.lower == "one"):
        return
    first, last = ends(noun)
    if (
        first != other.words[-1].i + 2
        or last - first >= LONGEST
        or is_title(mention.name.before)
        or mention.name.titled
    ):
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
    tree, person = noun.tree, bool(name.entity and name.entity.person)
    article = tree.at(ends(noun)[0]) in ("a", "an", "the", "one")
    if noun.lower == "one" and (among := noun.child("prep")):
        noun = among.child("pobj") or noun
    elif noun.tag != "NN":
        return False
    category = (
        "person" if person and "person" in wordnet.categories(noun.lower) else wordnet.category(noun.lower)
    )
    if category not in CONCRETE or (person and category != "person") or noun.lower in lists.KIN:
        return False
    if not article and category != "person" or any(word.key == name.head.key for word in noun.subtree):
        return False
    higher = name.head.head.head if name.head.dep == "pobj" else None
    if higher and higher.is_noun and not is_time(higher):
        distinct = wordnet.category(higher.lower) not in (category, None) and not higher.is_proper
        return distinct and (person or category != "person")
    return person or category != "person" or not wordnet.categories(name.head.lower) - {"person"}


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
