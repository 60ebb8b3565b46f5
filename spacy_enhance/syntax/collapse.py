"""Stanford's collapsed dependencies (Cheung and Penn, section 3.2), derived from spaCy's labels.

Prepositions become relations (``prep_of``, ``agent``), each conjunct is attached to the first one's head,
and function words and the insides of names and compounds are collapsed into their heads.
Unlike Stanford's, a copula stays the head of its predicate.
"""

from operator import attrgetter
from typing import NamedTuple

from ..text.wordlists import wordset
from .tree import Tree, Word

COLLAPSED = wordset("det predet aux auxpass neg prt mark expl case compound nmod quantmod")
COORDINATORS = wordset("cc preconj")
PREPOSITIONS = wordset("prep agent dative pcomp")
SUBJECTS = ("nsubj", "nsubjpass", "csubj", "csubjpass")


class Dependency(NamedTuple):
    """An edge. A main predicate has no `head` and the relation "root".

    `words` say the dependent, in source order: its preposition, itself and what is collapsed into it.
    Coordinators and punctuation between words belong to no edge.
    """

    head: Word | None
    relation: str
    dependent: Word
    words: tuple[Word, ...]


def dependencies(tree: Tree) -> list[Dependency]:
    """The edges of a sentence, heads first. Only a subject that verbs share is the dependent of several."""
    found: list[Dependency] = []
    for root in tree.roots:
        _attach(found, None, "root", root, ())
    return found


def _attach(
    found: list[Dependency], head: Word | None, relation: str, word: Word, lead: tuple[Word, ...]
) -> None:
    """Add the edges of a word's subtree; `lead` holds the prepositions above it."""
    if head and word.tag in ("IN", "TO", "VBG", "VBN", "RB") and (objects := _objects(word, relation)):
        _attach_preposition(found, head, word, objects, lead)
        return
    words, rest = [*lead, word], []
    for child in word.children:
        if child.dep in COLLAPSED or _inseparable(child):
            words += child.subtree
        elif child.dep != "punct" and child.dep not in COORDINATORS:
            rest.append(child)
    found.append(Dependency(head, relation, word, tuple(sorted(set(words), key=attrgetter("i")))))
    if word.dep == "conj" and word.is_verb and not word.child(*SUBJECTS):
        found += _shared_subjects(found, word)
    for child in rest:
        if child.dep == "conj":
            _attach(found, head, relation, child, lead)
        else:
            _attach(found, word, child.dep, child, ())


def _objects(word: Word, relation: str) -> list[Word]:
    """What a word governs as a preposition, which may be another one: "out of town"."""
    if relation not in PREPOSITIONS and not (relation.startswith("prep_") and word.tag == "IN"):
        return []
    return word.dependents("pobj", "pcomp") or word.dependents("prep")[:1]


def _attach_preposition(
    found: list[Dependency], head: Word, word: Word, objects: list[Word], outer: tuple[Word, ...]
) -> None:
    outer = () if word.dep == "conj" else outer
    # "Two days after" and "because of" are said as one preposition.
    modifiers = [c for c in word.children if c.i < objects[-1].i and c.dep != "punct"]
    lead = (*outer, word, *(part for child in modifiers for part in child.subtree))
    names = [part.lower for part in lead if part is word or part.dep in PREPOSITIONS]
    name = "agent" if word.dep == "agent" else "_".join(["prep", *names])
    _attach(found, head, name, objects[-1], lead)
    for child in word.children:
        if child.i > objects[-1].i and child.dep != "punct" and child.dep not in COORDINATORS:
            _attach(found, head, "prep" if child.dep == "conj" else child.dep, child, ())


def _inseparable(child: Word) -> bool:
    """Whether a dependent is part of a hyphenated word, or of a number such as "more than 20"."""
    if child.head.tag == "CD" and child.i < child.head.i and child.dep != "punct":
        return True
    words = child.tree.words
    joints = [i for i in (child.first, child.last + 1) if 0 < i < len(words) and not words[i].spaced]
    return any(words[i - 1].text in "-/" or words[i].text in "-/" for i in joints)


def _shared_subjects(found: list[Dependency], verb: Word) -> list[Dependency]:
    """The subjects that a conjoined verb takes from the one before."""
    return [
        edge._replace(head=verb) for edge in found if edge.head is verb.head and edge.relation in SUBJECTS
    ]
