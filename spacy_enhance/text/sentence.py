"""A sentence of the sources, cleaned, that can still cite its characters."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from .offsets import Excerpt, Gap
from .wordlists import STOP_WORDS
from .words import keys


@dataclass(eq=False, slots=True)
class SourceSentence:
    """A sentence that may enter a summary.

    Attributes
    ----------
    text
        The cleaned sentence: one line, single spaces, ordinary quotation marks.
    document, start, end
        The characters that it came from.
    position, paragraph
        Its place among the document's sentences, and its paragraph's place, from 0.
    quoted
        Whether it begins or ends inside a quotation that runs over several sentences.
    listed
        Whether it is an item of a list.
    gaps
        The places where cleaning put it out of step with its source.
    keys, content
        The keys of its words in order, and the set of those that are not stop words.
    """

    text: str
    document: int
    start: int
    end: int
    position: int = 0
    paragraph: int = 0
    quoted: bool = False
    listed: bool = False
    gaps: Sequence[Gap] = field(default=(), repr=False)
    keys: list[str] = field(init=False, repr=False)
    content: frozenset[str] = field(init=False, repr=False)

    def __post_init__(self) -> None:
        self.keys = keys(self.text)
        self.content = frozenset(self.keys) - STOP_WORDS

    def cite(self, start: int, end: int) -> Iterator[tuple[str, int, int]]:
        """Spell ``text[start:end]`` as stretches, each with its start and end in the source.

        There are several where cleaning removed letters or digits, such as a note marker.
        """
        return Excerpt(self.text, self.start, self.gaps).cite(start, end)

    def part(self, start: int, end: int) -> "SourceSentence":
        """The sentence that ``text[start:end]`` makes."""
        part = Excerpt(self.text, self.start, self.gaps).part(start, end)
        return replace(
            self, text=part.text, start=part.start, end=part.span(0, end - start)[1], gaps=part.gaps
        )
