"""Cuts that would be true, but would leave a broken sentence behind."""

from ....syntax.tree import Word
from ...coreference.attributes import is_time
from ..scope import is_tag
from ..wordlists import RELATIVES
from .cut import Cut


def leaves_stump(cut: Cut) -> bool:
    """Whether a cut splits a date or a name, takes a list's only "and", or leaves a pause hanging."""
    tree, head = cut.word.tree, cut.word.head
    name = cut.kind == "apposition" and head.is_proper and is_indefinite(head)
    listed = cut.kind == "conjunct" and any(
        word.dep == "conj" and tree.at(word.first - 1) == "," for word in tree.words[: cut.first]
    )
    comma = tree.at(cut.first - 2) + tree.at(cut.first - 1) in (',"', ",”")
    return _splits_date(cut) or name or listed or comma or tree.at(cut.first - 1) in ("-", ";")


def _splits_date(cut: Cut) -> bool:
    """[On Monday 3] May. Since April [last year]. Two inches in May and three [in June]."""
    words, last = cut.word.tree.words, cut.words[-1]
    after = next((word for word in words[cut.last + 1 :] if word.text != ","), None)
    if after and is_time(after) and (is_time(last) or last.tag == "CD"):
        return True
    if not cut.first or cut.kind != "time":
        return False
    before = words[cut.first - 1]
    return is_time(before) or (before.dep == "conj" and any(word.tag == "CD" for word in before.subtree))


def is_indefinite(noun: Word) -> bool:
    return any(word.lower in ("a", "an") for word in noun.dependents("det"))


def strands(cut: Cut) -> bool:
    """Whether what follows may belong to the cut, whatever the parse says: ", which ...", "and Tuesday"."""
    following = cut.word.tree.words[cut.last + 1 : cut.last + 3]
    if len(following) < 2:
        return False
    after = following[following[0].text == ","]
    if after.tag == "CC":
        return not any(other.is_verb for other in after.head.dependents("conj"))
    if following[0].text != "," or (cut.words[-1].tag == "CD" and cut.first == cut.last):
        return False
    if cut.words[-1].tag == "CD" and after.tag == "CD":
        return True  # "on May 4, 2031"
    top = next((w for w in (after, *after.ancestors()) if w.head.i <= cut.last or w.head is w), after)
    trails = (
        top.dep in ("relcl", "appos", "acl", "conj", "amod", "npadvmod", "dobj") and top.head.i <= cut.last
    )
    # A clause may go on after the comma: "after a boiler burst, injuring six".
    root = after.tree.root
    tag_follows = after.lower == "according" or (
        root.i > cut.last and is_tag(root) and top in (root, *root.children)
    )
    clausal = (
        cut.word.dep != "relcl"
        and cut.word.head.i < cut.first
        and (len(cut.words) > 6 or any(word.is_verb for word in cut.words))
    )
    # A participle may go on from a relative clause too: ", where herds roam, sometimes fighting".
    participle = (
        top.tag == "VBG"
        and top.dep == "advcl"
        and cut.word.dep in ("relcl", "advcl")
        and top.head.i < cut.first
    )
    return (
        participle
        or trails
        or after.lower in RELATIVES
        or (clausal and cut.word.head.is_verb and not tag_follows)
    )
