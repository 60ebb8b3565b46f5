"""Which edges of a sentence graph make a grammatical tree (section 3.4.2)."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import combinations

from ...lexicon import wordnet
from ...lexicon.statistics import Statistics
from ...syntax.collapse import SUBJECTS
from ...syntax.tree import Tree, Word
from ...text.wordlists import STOP_WORDS
from ..graph import ROOT, SentenceGraph
from ..program import Program
from .merging import Arc, arcs_by
from .phrases import Phrase, is_prepositional
from .punctuation import is_set_off
from .wordlists import ADJUNCTS

# The paper gives no figure for "sufficiently high similarity". One random pair of nouns in 20 reaches this.
COORDINATION_SIMILARITY = 0.2


def constrain(program: Program[Arc], graph: SentenceGraph, statistics: Statistics) -> None:
    """Add every constraint but length. A subordinator needs none: only a subordinate edge holds it."""
    into, out_of = arcs_by(graph, "dependent"), arcs_by(graph, "head")
    program.exclusive(out_of[ROOT])
    for node, dependents in list(out_of.items()):
        if node != ROOT:
            _well_formed(program, into[node], dependents)
            _coordination(program, dependents, statistics)
    for node, heads in into.items():
        program.exclusive(heads)
        _complete(program, heads, out_of[node])
    _said_once(program, (arc for heads in into.values() for arc in heads))


def fits(head: Phrase, dependent: Phrase) -> bool:
    """Whether a dependent can be said with this wording of its head, which may be another sentence's.

    No word is inflected, so voice and number have to agree as they are.
    """
    if dependent.head is head.word:
        return True
    if not dependent.head or dependent.relation == "conj" or dependent.word.key in STOP_WORDS:
        return False
    if head.relation == "poss":
        return False  # nothing comes between a possessive and its noun
    if filler := head.roles.get(dependent.relation):
        same_side = (filler.word.i < head.word.i) == (dependent.word.i < dependent.head.i)
        agrees = dependent.relation not in SUBJECTS or _plural(filler.word) == _plural(dependent.word)
        return same_side and agrees
    if dependent.relation == "agent":
        return head.word.tag == "VBN" and not head.roles.keys() & {"nsubj", "dobj"}
    if head.word.is_proper and not is_set_off(dependent):
        return False  # a name is not narrowed down: "Ana Voss in Olm"
    if dependent.relation in ("relcl", "appos"):
        return _plural(head.word) == _plural(dependent.head)
    return is_prepositional(dependent) or dependent.relation in ADJUNCTS


def coordinable(a: Phrase, b: Phrase, statistics: Statistics) -> bool:
    """Whether two objects are alike, yet neither is a kind or a part of the other."""
    if not (a.word.is_noun and b.word.is_noun and (a.relation == "dobj" or is_prepositional(a))):
        return False
    alike = statistics.word_similarity(a.word.key, b.word.key) >= COORDINATION_SIMILARITY
    words = a.word.lower, b.word.lower
    return alike and not wordnet.related(*words) and not wordnet.synonyms(*words, "n")


def _well_formed(program: Program[Arc], heads: list[Arc], dependents: list[Arc]) -> None:
    """A word with a dependent has a head, and a later conjunct comes with the first."""
    for arc in dependents:
        program.needs(arc, [head for head in heads if fits(head.phrase, arc.phrase)])
        if arc.phrase.first:
            program.needs(arc, [other for other in dependents if other.phrase is arc.phrase.first])
        if arc.relation == "conj":  # a conjoined verb keeps the subject that it shares
            for other in dependents:
                if other.relation in SUBJECTS and other.phrase.head is not arc.phrase.head:
                    program.exclusive((arc, other))


def _complete(program: Program[Arc], heads: list[Arc], dependents: list[Arc]) -> None:
    """A copula keeps its predicate, a transitive verb its subject and object, and so for every role."""
    for head in heads:
        if _unsayable(head.word):
            program.needs(head, [])
        for role in head.phrase.roles:
            program.needs(head, [arc for arc in dependents if arc.relation == role])


def _unsayable(word: Word) -> bool:
    """Whether it has two subjects, which is a misparse, or words that no projective order can put back.

    In "a plan which he said would work", "he said" stands inside the clause "which would work".
    """
    strays = (other for other in word.subtree if other is not word and word not in other.ancestors())
    return len(word.dependents(*SUBJECTS)) > 1 or any(not other.is_punct for other in strays)


def _coordination(program: Program[Arc], dependents: list[Arc], statistics: Statistics) -> None:
    """Two sentences may fill one relation only with phrases that "and" can join."""
    for a, b in combinations(dependents, 2):
        alike = a.relation == b.relation or {a.relation, b.relation} == {"acl", "relcl"}
        rivals = alike and a.phrase.head is not b.phrase.head
        if rivals and not coordinable(a.phrase, b.phrase, statistics):
            program.exclusive((a, b))


def _said_once(program: Program[Arc], arcs: Iterable[Arc]) -> None:
    """No two sentences bring the same content word. One sentence may repeat its own."""
    firsts: dict[tuple[str, Tree], Word] = {}
    holders = defaultdict(list)
    for arc in arcs:
        for key in dict.fromkeys(word.key for word in arc.words if not word.is_punct):
            if key not in STOP_WORDS and firsts.setdefault((key, arc.word.tree), arc.word) is arc.word:
                holders[key].append(arc)
    for group in holders.values():
        program.exclusive(group)


def _plural(word: Word) -> bool:
    return word.tag in ("NNS", "NNPS") or word.lower in ("they", "we", "i", "you") or bool(word.child("conj"))
