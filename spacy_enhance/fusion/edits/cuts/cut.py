"""A stretch of a sentence that may be left out."""

from dataclasses import dataclass

from ....syntax.tree import Word
from ..scope import ends


@dataclass(frozen=True)
class Cut:
    """Words `first` to `last` of a sentence, headed by `word`, without the commas around them."""

    kind: str
    word: Word
    first: int
    last: int

    @property
    def words(self) -> list[Word]:
        return self.word.tree.words[self.first : self.last + 1]

    def holds(self, other: "Cut") -> bool:
        return self is not other and self.first <= other.first and other.last <= self.last


def under(kind: str, word: Word) -> Cut:
    """The cut of all that a word heads."""
    return Cut(kind, word, *ends(word))
