"""Find and load the parsing pipeline."""

from functools import cache
from os import PathLike

import spacy
from spacy.language import Language

# Tags and dependencies are all that the rules read; these would more than double the time.
UNUSED = ("attribute_ruler", "lemmatizer", "ner", "senter")


@cache
def load_parser(name: str | PathLike[str]) -> Language:
    """The pipeline of this name or path, with only its tagger and parser."""
    return spacy.load(str(name), exclude=UNUSED)
