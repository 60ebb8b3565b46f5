"""A sentence's dependency tree, as light Python objects.

Tags are Penn Treebank's, and relations are those of spaCy's English pipelines.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from ..text.sentence import SourceSentence
from ..text.wordlists import STOP_WORDS
from ..text.words import key

# A token: its start and end in the sentence's text, its tag, its relation and its head's index.
Row = tuple[int, int, str, str, int]


class Word:
    """A token of a tree. A root is its own head; `first` and `last` index the ends of its subtree."""

    __slots__ = "children dep end first head i key last lower start tag text tree".split()

    def __init__(self, tree: "Tree", i: int, row: Row) -> None:
        self.tree = tree
        self.i = self.first = self.last = i
        self.start, self.end, self.tag, self.dep, _ = row
        self.text = tree.sentence.text[self.start : self.end]
        self.lower = self.text.lower()
        self.key = key(self.text)
        self.head = self
        self.children: list[Word] = []

    def __repr__(self) -> str:
        return f"{self.text}/{self.tag}/{self.dep}"

    @property
    def is_verb(self) -> bool:
        return self.tag.startswith("VB")

    @property
    def is_noun(self) -> bool:
        return self.tag.startswith("NN")

    @property
    def is_proper(self) -> bool:
        return self.tag.startswith("NNP")

    @property
    def is_punct(self) -> bool:
        return not any(map(str.isalnum, self.text)) and self.text not in "$%£€¥&#±"

    @property
    def is_content(self) -> bool:
        return self.key not in STOP_WORDS and not self.is_punct

    @property
    def spaced(self) -> bool:
        """Whether the source begins a new whitespace word here."""
        return self.i == 0 or self.tree.words[self.i - 1].end < self.start

    @property
    def subtree(self) -> list["Word"]:
        """The words from its first descendant to its last."""
        return self.tree.words[self.first : self.last + 1]

    def child(self, *deps: str) -> "Word | None":
        """Its first dependent in any of these relations."""
        for child in self.children:
            if child.dep in deps:
                return child
        return None

    def dependents(self, *deps: str) -> list["Word"]:
        return [child for child in self.children if child.dep in deps]

    def ancestors(self) -> Iterator["Word"]:
        word = self
        while word.head is not word:
            word = word.head
            yield word


class Tree:
    """A parsed sentence. It has several `roots` where the parser took it for several sentences."""

    def __init__(self, sentence: SourceSentence, rows: Sequence[Row]) -> None:
        self.sentence = sentence
        self.rows = rows
        self.words = [Word(self, i, row) for i, row in enumerate(rows)]
        self.roots: list[Word] = []
        for word, row in zip(self.words, rows, strict=True):
            word.head = self.words[row[4]]
            (self.roots if word.head is word else word.head.children).append(word)
        for word in self.words:
            for ancestor in word.ancestors():
                if word.i < ancestor.first:
                    ancestor.first = word.i
                elif word.i > ancestor.last:
                    ancestor.last = word.i
                else:
                    break

    @cached_property
    def root(self) -> Word:
        """The root with the most words."""
        return max(self.roots, key=lambda root: root.last - root.first)

    def at(self, i: int) -> str:
        """The lower-cased text of word `i`; empty beyond either end."""
        return self.words[i].lower if 0 <= i < len(self.words) else ""

    def after(self, i: int) -> Word:
        """The word after word `i`; at the end, the last word."""
        return self.words[min(i + 1, len(self.words) - 1)]


def spell(words: Iterable[Word]) -> str:
    """Words as text, spaced as in their sources."""
    return "".join(" " * word.spaced + word.text for word in words).strip()
