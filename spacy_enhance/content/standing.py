"""How well a sentence would stand alone in a summary, as far as can be told without parsing it."""

import math

from ..text.sentence import SourceSentence
from .wordlists import CONNECTIVES, FILLERS, POINTING

GRAVE, PLAIN, SLIGHT = 0.3, 0.6, 0.85
CLOSERS = "\"'”’)]"


def standing(sentence: SourceSentence, budget: int | None) -> float:
    """1 for a plain statement that fits the word budget; each flaw leaves a share of that, never 0."""
    text, length = sentence.text, len(sentence.text.split())
    last = text.rstrip(CLOSERS)[-1:]
    opener = sentence.keys[0] if sentence.keys and sentence.position else ""
    flaws = (
        (sentence.quoted, GRAVE),  # its speaker is in another sentence
        (last == "?", GRAVE),
        (length < 4, GRAVE),
        (last not in ".!?" or text.endswith(("...", "…")), PLAIN),  # a caption, a lead-in or a cut-off line
        (text[0].islower() or text[0] in ",;:(-", PLAIN),
        (text[0] in "\"“'‘", PLAIN),
        (opener in POINTING, PLAIN),
        (opener in CONNECTIVES, SLIGHT),
        (not FILLERS.isdisjoint(sentence.keys), PLAIN),
        (budget is not None and length > budget, PLAIN),  # only cuts can save it
        (budget is not None and length > 2 * budget, GRAVE),
    )
    return math.prod(share for flawed, share in flaws if flawed)
