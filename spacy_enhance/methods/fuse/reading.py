"""The story of a fusion: each given sentence is a document, and the context's texts follow them."""

from ...text.cleaning import Cleaner
from ...text.cutting import MAX_CHARACTERS, Cutter, Splitter
from ...text.debris import prefix_length
from ...text.limits import check_length
from ...text.quotations import mark_quoted
from ...text.segment import segment
from ...text.sentence import SourceSentence
from ...text.source import Source
from ...text.story import Story

MOST_SENTENCES = 20


def read_fusion(
    given: tuple[Source, ...], further: tuple[Source, ...], split: Splitter
) -> tuple[Story, list[SourceSentence]]:
    """The story, and those of its sentences that are to be fused. A blank one keeps its place."""
    if len(given) > MOST_SENTENCES:
        raise ValueError(f"fuse takes at most {MOST_SENTENCES} sentences, not {len(given)}: use summarize")
    if any(len(source.text) > MAX_CHARACTERS for source in given):
        raise ValueError(f"a sentence to fuse has at most {MAX_CHARACTERS:,} characters: use summarize")
    check_length(sum(len(source.text) for source in further))
    documents = [_as_sentence(source.text, n) for n, source in enumerate(given)]
    if not (fused := [sentence for document in documents for sentence in document]):
        raise ValueError("there is no sentence to fuse")
    cutter = Cutter(split)
    documents += [segment(source.text, n, cutter) for n, source in enumerate(further, len(given))]
    return Story(given + further, documents), fused


def _as_sentence(text: str, document: int) -> list[SourceSentence]:
    """A whole text as one sentence. `segment` would split some, and drop what looks like a heading."""
    excerpt = Cleaner(text).clean(0, len(text))
    excerpt = excerpt.part(prefix_length(excerpt.text), len(excerpt.text))
    sentence = SourceSentence(excerpt.text, document, *excerpt.span(0, len(excerpt.text)), gaps=excerpt.gaps)
    found = [sentence] if sentence.keys else []
    mark_quoted(found)
    return found
