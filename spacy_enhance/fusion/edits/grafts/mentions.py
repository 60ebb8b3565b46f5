"""The names in a draft that could be described, and their other uses in the story."""

from collections.abc import Iterator

from ....syntax.tree import Tree
from ...coreference.attributes import SUBJECTS
from ...coreference.events import Verdict
from .. import wordlists as lists
from ..donors import Donors
from ..draft import Draft
from ..names import Mention, Name, is_title
from ..scope import ends

SAME_NAME = Verdict(1.0, True, "the same name")
CONTINUING = ("(", "of", "-", "--", "—", "–", ":", "/", "&")


def first_mentions(draft: Draft, donors: Donors) -> Iterator[Mention]:
    """The first mention of each entity, unless it is quoted or spoken of as a name: "is known as Rask"."""
    seen = set()
    for mention in donors.names.mentions(draft.tree):
        naming = any(draft.tree.at(mention.head.first - n) in lists.NAMING for n in (1, 2))
        if mention.entity and mention.entity not in seen and donors.editable(mention.head) and not naming:
            yield mention
        seen.add(mention.entity)


def bare_mentions(draft: Draft, donors: Donors) -> Iterator[Mention]:
    """The first mentions that are whole noun phrases, with nothing after them to describe them."""
    for mention in filter(is_whole_name, first_mentions(draft, donors)):
        last, tree = mention.words[-1].i, draft.tree
        # A comma after a subject opens a description, whatever the parse says.
        described = tree.at(last + 1) == "," and (
            mention.head.dep in SUBJECTS or not _opens_tag(tree, last + 2)
        )
        # A tag in the middle of its sentence has no room: "The pier, Rask said, is sound."
        inside = mention.head.first > 0 and tree.at(mention.head.first - 1) == tree.at(last + 2) == ","
        if (
            ends(mention.head)[1] == last
            and not described
            and not inside
            and tree.at(last + 1) not in CONTINUING
        ):
            yield mention


def _opens_tag(tree: Tree, i: int) -> bool:
    """Whether the words from `i` on are a speech tag, a participle or a new clause, not a description."""
    word = tree.words[min(i, len(tree.words) - 1)]
    doer = tree.root.child(*SUBJECTS)
    return word is tree.root or word.tag in ("VBG", "CC") or (doer is not None and doer.first == i)


def is_whole_name(mention: Mention, relations: tuple[str, ...] = (*SUBJECTS, "dobj", "pobj")) -> bool:
    """Not "Olm" in "Bank of Olm", "Tarn, Olm" or "Olm police"; nor one of a list."""
    head, tree = mention.head, mention.head.tree
    linked = tree.at(head.first - 1) in ("of", "for", "&", ",", "and", "-")
    joined = linked and head.first > 1 and tree.words[head.first - 2].is_proper
    whole = all(word is head or word.head in mention.words for word in mention.words) and head.is_proper
    return whole and head.dep in relations and not joined and not head.child("conj", "cc", "nummod")


def is_untitled(mention: Mention) -> bool:
    """Whether nothing stands before a name to describe it."""
    first = mention.words[0]
    labelled = first.i > 0 and first.tree.words[first.i - 1].tag == "NN"
    return mention.head.first == first.i and not (
        labelled or mention.name.titled or is_title(mention.name.before)
    )


def other_uses(mention: Mention, donors: Donors) -> Iterator[Name]:
    """The names of the same entity in other sentences, parsed or not."""
    for name in donors.names.uses(mention.name.parts[-1]):
        elsewhere = name.sentence is not mention.name.sentence and not name.sentence.quoted
        if elsewhere and donors.names.resolve(name)[0] == mention.entity:
            yield name
