"""The sentence graph (Cheung and Penn, section 3.2), from which every method picks its trees."""

from dataclasses import dataclass, field

from ..summary import Branch, Expansion, Piece
from ..syntax.tree import Word, spell

ROOT = 0
# A word of a source, or glue: a function word or punctuation that cites nothing.
Token = Word | str


@dataclass(eq=False)
class Edge:
    """One choice in tree generation: to say `tokens`, as the `dependent` node of the `head` node.

    Attributes
    ----------
    word
        The word of the source that heads the phrase.
    tokens
        That word and everything collapsed or contracted into it.
    graft
        The expansion that added this edge, if any.
    """

    head: int
    dependent: int
    relation: str
    word: Word
    tokens: list[Token]
    graft: Expansion | None = None

    @property
    def words(self) -> list[Word]:
        return [token for token in self.tokens if isinstance(token, Word)]

    def branch(self, chosen: bool) -> Branch:
        document = self.word.tree.sentence.document
        text = spell(self.words).strip(" ,")
        return Branch(self.head, self.dependent, self.relation, text, document, bool(self.graft), chosen)


@dataclass(eq=False)
class SentenceGraph:
    """A directed acyclic graph over the sentences of one cluster, and the grafts offered to it."""

    cluster: int
    edges: list[Edge] = field(default_factory=list)
    expansions: list[Expansion] = field(default_factory=list)

    def new_node(self) -> int:
        return 1 + max((edge.dependent for edge in self.edges), default=ROOT)


def citation(first: Word, last: Word) -> Piece:
    """The piece that cites a sentence's words from `first` to `last`."""
    sentence = first.tree.sentence
    stretches = list(sentence.cite(first.start, last.end))
    return Piece(sentence.text[first.start : last.end], sentence.document, stretches[0][1], stretches[-1][2])
