"""A source sentence as a tree of phrases: its core, its cuts and the grafts made on it.

Whatever must stay together is contracted into one phrase, so each edge of the graph is a real choice.
"""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from ...summary import Expansion, Sentence
from ...syntax.tree import Tree, Word
from ..coreference.attributes import SUBJECTS
from ..graph import ROOT, Edge, SentenceGraph, Token
from ..realize import count_words, realize
from .cuts import Cut
from .scope import ends, is_last

# Sorting by place puts a sentence's tokens in order. A graft's places extend the place of its host.
Place = tuple[float, ...]


@dataclass(eq=False)
class Phrase(Edge):
    """An edge of the default method's graph.

    Attributes
    ----------
    role
        What it tells of its head; no role is filled twice in a sentence.
    replaces
        Words of the host that it is said in place of.
    excludes
        Phrases of the host that must be cut to make room for it.
    """

    places: list[Place] = field(default_factory=list)
    parent: "Phrase | None" = None
    role: tuple[str, Word] | None = None
    replaces: tuple[Word, ...] = ()
    excludes: list["Phrase"] = field(default_factory=list)

    @cached_property
    def length(self) -> int:
        """The most words that it adds to a sentence."""
        return count_words(self.tokens) - count_words(self.replaces)

    def lineage(self) -> Iterator["Phrase"]:
        """This phrase and all that it cannot be said without."""
        phrase: Phrase | None = self
        while phrase:
            yield phrase
            phrase = phrase.parent


class Draft:
    """One base sentence of a graph, with every approved edit."""

    def __init__(self, graph: SentenceGraph, tree: Tree, cuts: list[Cut], dropped: Collection[int]) -> None:
        self.graph, self.tree, self.cuts, self.dropped = graph, tree, cuts, dropped
        words = [word for word in tree.words if word.i not in dropped]
        self.phrases = self._contract(None, "root", tree.root, words, cuts, ())
        self.core = self.phrases[0]
        self.owner = {word: phrase for phrase in self.phrases for word in phrase.words}

    def attach(
        self, expansion: Expansion, anchor: Word, word: Word, words: list[Word], cuts: list[Cut],
        place: Place, glue: tuple[list[str], list[str]],
    ) -> Phrase:  # fmt: skip
        """Graft `words`, which `word` heads, with their own cuts and between their glue."""
        phrases = self._contract(self.owner[anchor], expansion.kind, word, words, cuts, place)
        for phrase in phrases:
            phrase.graft = expansion
        graft, (before, after) = phrases[0], glue
        graft.tokens = [*before, *graft.tokens, *after]
        graft.places = (
            [(*place, n - len(before)) for n in range(len(before))]
            + graft.places
            + [(*place, len(word.tree.words) + n) for n in range(len(after))]
        )
        self.phrases += phrases
        return graft

    def write(self, phrases: list[Phrase], score: float) -> Sentence:
        """The sentence that these of its phrases make."""
        graph = tuple(edge.branch(edge in phrases) for edge in self.graph.edges)
        return Sentence(realize(linearize(phrases)), score, graph, tuple(self.graph.expansions))

    def _contract(
        self,
        parent: Phrase | None,
        relation: str,
        word: Word,
        words: list[Word],
        cuts: list[Cut],
        place: Place,
    ) -> list[Phrase]:
        """A phrase for these words less their cuts, then the phrases of the cuts."""
        phrase = Phrase(parent.dependent if parent else ROOT, self.graph.new_node(), relation, word, [])
        phrase.parent = parent
        self.graph.edges.append(phrase)
        phrases, own = [phrase], dict.fromkeys(words)
        outermost = [cut for cut in cuts if not any(other.holds(cut) for other in cuts)]
        for cut in outermost:
            first, last = _with_commas(cut)
            taken = [other for other in words if first <= other.i <= last]
            inner = [other for other in cuts if cut.holds(other)]
            phrases += self._contract(phrase, cut.kind, cut.word, taken, inner, place)
            shared = last if last > cut.last and _comma_outlives(cut, cuts) else None
            for other in taken:
                if other.i != shared:
                    own.pop(other, None)
        phrase.tokens = list(own)
        phrase.places = [(*place, other.i) for other in own]
        return phrases


def linearize(phrases: Iterable[Phrase]) -> list[Token]:
    """The tokens of a sentence's chosen phrases, in order."""
    phrases = list(phrases)
    replaced = {(word.i,) for phrase in phrases for word in phrase.replaces}
    placed = {place: token for p in phrases for place, token in zip(p.places, p.tokens, strict=True)}
    return [placed[place] for place in sorted(placed) if place not in replaced]


def _with_commas(cut: Cut) -> tuple[int, int]:
    """A cut's span with the commas that set it off."""
    tree = cut.word.tree
    opened, closed = tree.at(cut.first - 1) == ",", tree.at(cut.last + 1) == ","
    if cut.kind == "given name":
        return cut.first, cut.last
    fronted = cut.last < cut.word.head.i and cut.word.head.first >= cut.first - 1
    opens = opened and not fronted and (closed or is_last(tree, cut.last) or cut.kind == "conjunct")
    return cut.first - opens, cut.last + (closed and (opens or fronted))


def _comma_outlives(cut: Cut, cuts: list[Cut]) -> bool:
    """Whether the comma after a cut also serves what stays: "When he met Rask[, a doctor], he left"."""
    tree = cut.word.tree
    if tree.at(cut.first - 1) != ",":
        return False
    if any(doer.first == cut.last + 2 for doer in tree.root.dependents(*SUBJECTS)):
        return True
    optional = {(other.first, other.last) for other in cuts}
    for word in tree.words:
        first, last = ends(word)
        if (first, last) in optional or word.is_punct or word.head is word:
            continue
        fronted = word.i < word.head.i and word.dep in ("advcl", "ccomp", "prep", "npadvmod")
        opened = tree.at(first - 1) == "," and word.i > word.head.i
        if last in (cut.last, cut.first - 2) and first < cut.first and (fronted or opened):
            return True
        governed = word.dep in ("xcomp", "agent", "dobj", "ccomp") or (
            word.dep == "prep" and word.tag in ("IN", "TO")
        )
        if (
            first == cut.last + 2
            and opened
            and not governed
            and not any(start == first for start, _ in optional)
        ):
            return True
    return False
