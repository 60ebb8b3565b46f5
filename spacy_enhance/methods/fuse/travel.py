"""Whether a phrase can leave its sentence, and whether another has room for it."""

from ...fusion.coreference.attributes import is_time
from ...fusion.edits.roles import opener, role
from ...fusion.edits.scope import ends, is_last, is_whole
from ...syntax.tree import Word


def following(word: Word) -> Word:
    """The word after all that this one heads; at the sentence's end, its last."""
    return word.tree.after(ends(word)[1])


def stands_whole(word: Word) -> bool:
    """Whether a phrase ends where the parser says: at a pause, at the end, or before its noun's verb."""
    tree, last, after = word.tree, ends(word)[1], following(word)
    verb = after.dep in ("aux", "auxpass", "ROOT", "ccomp") and word.head.i < after.i
    closed = is_last(tree, last) or after.text == "," or verb or "time" in (role(after), role(word))
    return is_whole(word) and closed and tree.words[last].tag not in ("IN", "DT", "CC", "TO")


def is_filled(adjunct: Word, head: Word) -> bool:
    """Whether the host has that role, under the same word or another."""
    words, kind, marker = head.tree.words, role(adjunct), opener(adjunct).lower
    if any(map(is_time, adjunct.subtree)) and any(map(is_time, words)):
        return True
    if marker == "of":
        return False
    kinds = ("place", "occasion") if kind in ("place", "occasion") else (kind,)
    return any(word.lower == marker or (kind and role(word) in kinds) for word in words[head.i :])
