"""Read the figures of a sentence from its words alone."""

import re
from dataclasses import dataclass

from ..text.sentence import SourceSentence
from ..text.wordlists import NUMBER_WORDS
from ..text.words import key

FIGURE = re.compile(rf"\b(\d+(?:[.,]\d+)*|{'|'.join(NUMBER_WORDS)}) (\w+)", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Figure:
    sentence: SourceSentence
    start: int
    end: int
    value: str
    unit: str


def read_figures(sentence: SourceSentence) -> list[Figure]:
    return [Figure(sentence, *m.span(), key(m[1]), key(m[2])) for m in FIGURE.finditer(sentence.text)]
