"""Tell sentences from headings, labels and lead-ins, by how their document is written."""

import re
from collections import Counter
from collections.abc import Sequence

from .layout import is_titled
from .sentence import SourceSentence

# No heading or unmarked caption is this long.
HEADING_WORDS = 45
# A document of so few lines has no menus or teasers: an unfinished line after its first is prose.
NOTE_LINES = 4
_LOWER_WORD = re.compile(r"[a-z]+[ ,.]")


def prose(sentences: Sequence[SourceSentence]) -> list[SourceSentence]:
    """The sentences that are statements.

    Where the writer uses full stops, a short line without one is a heading or a caption. Where the writer
    does not (notes, chat, reviews), only capitals mark a heading. Where sentences begin with capitals, a
    paragraph that does not has lost its beginning. A document's only sentence always stays.
    """
    if len(sentences) == 1:
        return list(sentences)
    half = sum(len(sentence.text) for sentence in sentences) / 2
    punctuated = sum(len(sentence.text) for sentence in sentences if _is_ended(sentence.text)) > half
    shouted = sum(len(sentence.text) for sentence in sentences if sentence.text.isupper()) > half
    capitalized = sum(len(sentence.text) for sentence in sentences if sentence.text[0].islower()) < half / 2
    sizes = Counter(sentence.paragraph for sentence in sentences)

    def is_statement(n: int, sentence: SourceSentence) -> bool:
        text, words, alone = sentence.text, len(sentence.keys), sizes[sentence.paragraph] == 1
        opens = n == 0 or sentences[n - 1].paragraph != sentence.paragraph
        severed = opens and capitalized and not sentence.listed and _LOWER_WORD.match(text)
        if text[-1] == ":" or severed:
            return False
        if words >= HEADING_WORDS:
            return True
        ended = _is_ended(text)
        headline = not ended or (alone and text[-1] != ".")
        if not shouted and words > 1 and (text.isupper() or (headline and is_titled(text))):
            return False
        if ended:
            return True
        if sentence.listed or not punctuated:
            return words >= 3
        return words >= 6 and text[-1].isalnum() and (not alone or (n > 0 and len(sizes) <= NOTE_LINES))

    return [sentence for n, sentence in enumerate(sentences) if is_statement(n, sentence)]


def _is_ended(text: str) -> bool:
    return text.rstrip("\"'”’»)] ").endswith((".", "!", "?", "…"))
