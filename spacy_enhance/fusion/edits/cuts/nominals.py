"""Cuts within noun phrases: what only describes."""

from collections.abc import Iterator

from ....syntax.tree import Tree, Word
from .. import wordlists as lists
from ..names import Names
from ..roles import opener
from ..scope import ends, is_last, is_set_off, opens_phrase
from .cut import Cut, under


def appositions(tree: Tree) -> Iterator[Cut]:
    """Ilse Rask[, the mayor of Olm,] resigned."""
    return (under("apposition", word) for word in tree.words if is_apposition(word))


def is_apposition(word: Word) -> bool:
    """Whether a noun phrase between commas describes what went before, and is no name or list item."""
    if word.dep not in ("appos", "npadvmod") or word.head.i > word.i or not is_set_off(word):
        return False
    tree, (first, last) = word.tree, ends(word)
    before, opening = tree.words[first - 2], tree.words[first]
    if word.tag == "CD" and first == last:
        return before.is_proper and len(word.text) < 3  # an age
    listed = tree.at(last + 2) in ("and", "or") and not tree.words[last + 2].head.is_verb
    listed |= any(other.child("det") or other.is_proper for other in word.dependents("conj"))
    # "A rise of 5 percent, a spokesman said" ends in a tag, not in a description.
    if listed or (word.head.dep == "appos" and word.head.tag != "CD") or word.child("appos"):
        return False
    if opening.lower in ("a", "an", "one") and (word.is_noun or word is opening):
        return word.dep == "appos" or is_last(tree, last)
    return (
        word.dep == "appos"
        and before.is_proper
        and word.head.is_proper
        and word.is_noun
        and not word.is_proper
    )


def relative_clauses(tree: Tree) -> Iterator[Cut]:
    """The mill[, which opened in 1894,] burned. Without the comma the clause restricts, and stays."""
    for word in tree.words:
        # In "it is Rask, not Vole, who decides", the clause is the whole point.
        cleft = any(
            w.lower == "it" and tree.at(w.i + 1) in ("is", "was", "'s", "’s") for w in tree.words[: word.i]
        )
        if (
            not cleft
            and word.dep in ("relcl", "advcl")
            and opener(word).lower in lists.RELATIVES
            and _follows_noun(word)
        ):
            yield under("relative clause", word)


def participles(tree: Tree) -> Iterator[Cut]:
    """The mill[, built in 1894,] burned. Nine died[, including two children]."""
    for word in tree.words:
        describes = _is_passive_participle(word) or (word.lower == "including" and word.dep == "prep")
        if describes and _follows_noun(word) and not any(w.lower in lists.CONDITIONS for w in word.subtree):
            yield under("participle", word)


def _is_passive_participle(word: Word) -> bool:
    """In "after the mayor, Ilse Rask, resigned" it is the verb of a clause, whatever the parse says."""
    if word.dep != "acl" or word.tag != "VBN" or opener(word).tag not in ("VBN", "RB") or word.child("dobj"):
        return False
    clausal = lists.CIRCUMSTANCE | {"before", "since", "until"}
    return not any(above.dep == "prep" and above.lower in clausal for above in word.ancestors())


def _follows_noun(word: Word) -> bool:
    """Whether a phrase is set off after something that is identified without it: not "those, who ..."."""
    return is_set_off(word) and word.tree.at(ends(word)[0] - 2) not in ("those", "one", "man", "woman")


def asides(tree: Tree) -> Iterator[Cut]:
    """The wall is nine feet [(2.7 metres)] high. Three towns [-- each on the coast --] flooded."""
    dashes = [word.i for word in tree.words if word.text in ("--", "—", "–") and word.spaced]
    spans = [(dashes[0], dashes[1])] if len(dashes) == 2 else []
    if (
        len(dashes) == 1
        and tree.at(dashes[0] + 1) in ("a", "an", "including")
        and tree.root.i < dashes[0]
        and tree.at(len(tree.words) - 1) == "."
    ):
        spans.append((dashes[0], len(tree.words) - 1))
    for word in tree.words:
        if word.text == "(" and word.spaced and word.i:
            close = next((other.i for other in tree.words[word.i :] if other.text == ")"), None)
            spans += [(word.i, close)] if close else []
    for first, last in spans:
        inside = tree.words[first + 1 : last]
        heads = [word for word in inside if word.head not in inside and not word.is_punct]
        hedges = any(word.lower in lists.SCOPE | lists.CONDITIONS | {"by", "according"} for word in inside)
        outside = (word for word in tree.words if not first <= word.i <= last and not word.is_punct)
        # A closing dash may stand for a comma too: "Rask, who owns a boat -- the Tern -- died".
        doubles = (
            tree.at(first) != "(" and last < tree.root.i and any(w.text == "," for w in tree.words[:first])
        )
        if (
            len(heads) == 1
            and not hedges
            and not doubles
            and not any(word.head in inside for word in outside)
        ):
            yield Cut("aside", heads[0], first, last - (tree.at(last) == "."))


def given_names(tree: Tree, names: Names) -> Iterator[Cut]:
    """[Mayor Ilse] Rask resigned. `discourse.references` allows this cut only after a first mention."""
    for mention in names.mentions(tree):
        head, entity = mention.head, mention.entity
        if not (entity and entity.shortens and entity.person and len(mention.name.parts) > 1):
            continue
        first, left = tree.words[head.first], tree.words[head.first - 1]
        surname = next((word for word in reversed(mention.words) if word.spaced), first)
        words = tree.words[first.i : surname.i]
        naming = any(word.lower in lists.NAMING for word in tree.words[: head.i])
        plain = head.dep not in ("appos", "compound") and not head.child("det", "poss", "prep") and not naming
        # After "and" only a bare name starts for certain: not in "actress and swimmer Ilse Rask".
        listed = left.tag == "CC" and head.dep == "conj" and first is mention.words[0]
        starts = listed or (
            opens_phrase(first) and not (left.text == "," and tree.words[left.i - 1].is_proper)
        )
        if (
            words
            and plain
            and starts
            and first.start <= mention.name.start
            and all(w.text != "," for w in words)
        ):
            yield Cut("given name", head, first.i, surname.i - 1)
