"""Cut a document into clean sentences."""

import re
from collections.abc import Iterator

from .boundaries import sentence_spans
from .cleaning import Cleaner
from .cutting import Cutter
from .debris import is_debris, is_furniture, prefix_length
from .layout import blocks, is_titled
from .quotations import mark_quoted
from .sentence import SourceSentence
from .wordlists import NUMBER_WORDS

# Text without a full stop is prose, not a heading, from this many words.
HEADING_WORDS = 25
_COUNTED = re.compile(rf" (?:{'|'.join(NUMBER_WORDS)}|several|\d+)(?: [a-z-]+){{0,2}} [a-z]+s:$")


def segment(text: str, document: int = 0, cutter: Cutter | None = None) -> list[SourceSentence]:
    """The sentences of a document's prose, in order.

    >>> [sentence.text for sentence in segment("Ferry News\\nOLM (AP) -- Col. Ames left. He\\nreturns in May.")]
    ['Col. Ames left.', 'He returns in May.']
    """
    found = list(_candidates(text, document))
    mark_quoted(found)
    sentences = _prose([sentence for sentence in found if sentence.keys and not is_debris(sentence)])
    cutter = cutter or Cutter()
    sentences = [part for sentence in sentences for part in cutter.cut(sentence) if part.keys]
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
        if is_furniture(excerpt.text):
            continue
        for start, end in sentence_spans(excerpt.text):
            # "... found four faults:" stands without its list; other lead-ins keep their colon, and go.
            if excerpt.text[end - 1] == ":" and _COUNTED.search(excerpt.text, max(end - 80, start), end):
                end -= 1
            part = excerpt.part(start, end)
            span = part.span(0, end - start)
            yield SourceSentence(
                part.text, document, *span, 0, paragraph, block.quoted, block.listed, part.gaps
            )


def _prose(sentences: list[SourceSentence]) -> list[SourceSentence]:
    """Leave out headings, labels and lead-ins: what lacks a full stop, where the writer uses them."""
    open_ended = {sentence for sentence in sentences if not _is_ended(sentence.text)}
    if not open_ended or len(sentences) == 1:
        return sentences
    punctuated = 2 * sum(len(s.keys) for s in open_ended) < sum(len(s.keys) for s in sentences)
    return [s for s in sentences if s not in open_ended or _is_statement(s, punctuated)]


def _is_ended(text: str) -> bool:
    return text.rstrip("\"'”’»)] ").endswith((".", "!", "?", "…"))


def _is_statement(sentence: SourceSentence, punctuated: bool) -> bool:
    least = HEADING_WORDS if punctuated and not sentence.listed else 3
    return len(sentence.keys) >= least and sentence.text[-1] != ":" and not is_titled(sentence.text)
