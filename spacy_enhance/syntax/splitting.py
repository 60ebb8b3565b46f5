"""Find the sentences of unpunctuated text with the parser."""

from os import PathLike

from ..text.cutting import Splitter
from .models import load_parser


def splitter(parser: str | PathLike[str]) -> Splitter:
    """A function from a text to the offsets at which its sentences begin. The parser loads on first use."""
    return lambda text: [sentence.start_char for sentence in load_parser(parser)(text).sents]
