"""From the caller's texts to a Story."""

import warnings

from .cutting import Cutter, Splitter
from .language import is_foreign
from .limits import check_length
from .segment import segment
from .source import Texts, as_sources
from .story import Story


def read_story(texts: Texts, split: Splitter | None = None) -> Story:
    """Segment every text. A copy of an earlier text keeps its place, and has no sentences.

    Parameters
    ----------
    split
        Finds the sentences of unpunctuated text; without it, such text is cut at its connectives.
    """
    sources = as_sources(texts)
    check_length(sum(len(source.text) for source in sources))
    cutter = Cutter(split)
    documents, seen = [], set()
    for document, source in enumerate(sources):
        if is_foreign(source.text):
            name = source.name or f"text {document + 1}"
            warnings.warn(f"{name} is not in English, and only English is summarized well", stacklevel=2)
        sentences = segment(source.text, document, cutter)
        wording = tuple(sentence.text for sentence in sentences)
        documents.append([] if wording in seen else sentences)
        seen.add(wording)
    return Story(sources, documents)
