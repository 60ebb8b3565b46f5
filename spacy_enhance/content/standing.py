"""How well a sentence would stand alone in a summary, as far as can be told without parsing it."""

import math
from itertools import takewhile

from ..text.sentence import SourceSentence
from ..text.wordlists import STOP_WORDS
from .wordlists import CONNECTIVES, FILLERS, POINTING

GRAVE, PLAIN, SLIGHT = 0.3, 0.6, 0.85
OPENERS = STOP_WORDS | POINTING | CONNECTIVES
CLOSERS = "\"'”’)]"


def standing(sentence: SourceSentence, budget: int | None) -> float:
    """1 for a plain statement that fits the word budget; each flaw leaves a share of that, never 0."""
    text, length = sentence.text, len(sentence.text.split())
    last = text.rstrip(CLOSERS)[-1:]
    # The function words before its first content word. Those that open a document point to nothing.
    opening = set(takewhile(OPENERS.__contains__, sentence.keys if sentence.position else ()))
    flaws = (
        (sentence.quoted, GRAVE),  # its speaker is in another sentence
        (last == "?", GRAVE),
        (length < 4, GRAVE),
        (last not in ".!?" or text.endswith("..."), PLAIN),  # a caption, a lead-in or a cut-off line
        (text[0].islower() or text[0] in ",;:(-", PLAIN),
        (text[0] in "\"“'‘", PLAIN),
        (opening & POINTING, PLAIN),
        (opening & CONNECTIVES, SLIGHT),
        (not FILLERS.isdisjoint(sentence.keys), PLAIN),
        (budget is not None and length > budget, PLAIN),  # only cuts can save it
        (budget is not None and length > 2 * budget, GRAVE),
    )
    return math.prod(share for flawed, share in flaws if flawed)
