"""The one cut of an attribution: an official's word on a matter of record, which the citation still shows."""

from collections.abc import Iterator

from ....lexicon import wordnet
from ....syntax.tree import Tree, Word
from .. import wordlists as lists
from ..roles import role
from ..scope import ends, is_fact, is_finite, is_set_off, is_tag, subject
from .cut import Cut, under


def neutral_tags(tree: Tree) -> Iterator[Cut]:
    """Six workers were hurt[, police said]. An allegation, opinion or forecast keeps its speaker."""
    root = tree.root
    if (verb := root.child("ccomp")) and is_tag(root) and (speaker := subject(root)):
        first, last = ends(verb)[1] + 2, ends(root)[1]
        alone = (
            not root.child("conj", "advcl", "advmod")
            and all(map(role, root.dependents("prep")))
            and len(root.dependents("ccomp")) == 1
        )
        if (
            first <= root.i
            and tree.at(first - 1) == ","
            and alone
            and speaker.key in lists.OFFICIAL
            and _on_record(verb)
        ):
            yield Cut("tag", root, first, last)
    for word in root.dependents("prep"):
        source = (word.child("prep") or word).child("pobj")
        official = word.lower == "according" and source and source.key in lists.OFFICIAL
        if official and is_set_off(word) and _on_record(root):
            yield under("tag", word)


def _on_record(verb: Word) -> bool:
    """Whether a clause tells what happened and blames nobody."""
    doer = subject(verb)
    if not doer or not is_finite(verb) or not is_fact(verb) or verb.tag not in ("VBD", "VBN"):
        return False
    unblamed = (
        not verb.child("dobj", "agent")
        and verb.tree.at(verb.i + 1) not in ("of", "from", "by")
        and verb.key in lists.ON_RECORD
    )
    natural = (
        doer.key in lists.NATURAL and wordnet.category(verb.lower, "v") != "stative" and verb.key != "caus"
    )
    others = (
        word for word in verb.subtree if word.is_verb and word is not verb and word.lower != "according"
    )
    return (unblamed or natural) and all(
        w.key in lists.ON_RECORD or w.dep in ("aux", "auxpass", "amod") for w in others
    )
