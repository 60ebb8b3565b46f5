"""Cut a document into clean sentences."""

import re
from collections.abc import Iterator

from .boundaries import sentence_spans
from .cleaning import Cleaner
from .cutting import Cutter, is_overlong
from .debris import is_caption, is_debris, prefix_length
from .layout import blocks
from .prose import prose
from .quotations import mark_quoted
from .sentence import SourceSentence
from .wordlists import NUMBER_WORDS

# "They found four faults:" stands without its list. Any other lead-in keeps its colon, and is left out.
_COUNTED = re.compile(rf" (?:{'|'.join(NUMBER_WORDS)}|several|\d+)(?: [a-z-]+){{0,2}} [a-z]+s(:)$")
_ITEM_END = re.compile(r"([;,](?: and| or)?)$")


def segment(text: str, document: int = 0, cutter: Cutter | None = None) -> list[SourceSentence]:
    """The sentences of a document's prose, in order.

    >>> [each.text for each in segment("Ferry News\\nOLM (AP) -- Col. Ames left. He\\nreturns in May.")]
    ['Col. Ames left.', 'He returns in May.']
    """
    found = list(_candidates(text, document))
    mark_quoted(found)
    # Speech is judged once it is cut, or one "click here" would discard a whole transcript.
    statements = prose(
        [each for each in found if each.keys and (not is_debris(each) or is_overlong(each.text))]
    )
    cutter = cutter or Cutter()
    sentences = [
        part
        for sentence in statements
        for part in cutter.cut(sentence)
        if part is sentence or (part.keys and not is_debris(part))
    ]
    paragraphs: dict[int, int] = {}
    for position, sentence in enumerate(sentences):
        sentence.position = position
        sentence.paragraph = paragraphs.setdefault(sentence.paragraph, len(paragraphs))
    return sentences


def _candidates(text: str, document: int) -> Iterator[SourceSentence]:
    cleaner = Cleaner(text)
    for paragraph, block in enumerate(blocks(text)):
        excerpt = cleaner.clean(block.start, block.end)
        if prefix := prefix_length(excerpt.text):
            excerpt = excerpt.part(prefix, len(excerpt.text))
        if is_caption(excerpt.text):
            continue
        for start, end in sentence_spans(excerpt.text):
            if start:
                start += prefix_length(excerpt.text[start:end])
            if end == len(excerpt.text):
                end -= _trailing(excerpt.text[max(end - 80, start) :], block.listed)
            part = excerpt.part(start, end)
            span = part.span(0, end - start)
            yield SourceSentence(
                part.text, document, *span, 0, paragraph, block.quoted, block.listed, part.gaps
            )


def _trailing(text: str, listed: bool) -> int:
    """The length of what ties a paragraph's end to a list."""
    tie = _COUNTED.search(text) if text[-1] == ":" else listed and _ITEM_END.search(text)
    return len(text) - len(text[: tie.start(1)].rstrip()) if tie else 0
