"""A cheap test for prose that is clearly not English."""

import re

from .lists import FOREIGN_WORDS
from .wordlists import STOP_WORDS

_WORD = re.compile(r"[^\W\d_]+")
_OTHER_SCRIPT = re.compile(r"[^\W\d_a-zA-Z\u00aa-\u024f\u1e00-\u1eff]")
# English's short function words are words of many languages.
_ENGLISH = frozenset(word for word in STOP_WORDS if len(word) > 2) | {"of", "it"}
_SAMPLE = 500


def is_foreign(text: str) -> bool:
    """Whether a text is clearly in another language. One too short or too odd to tell is not.

    >>> is_foreign("Die Fähre nach Olm fährt ab April zweimal am Tag, und der Preis bleibt sich gleich. " * 2)
    True
    """
    if len(text) > 4 * _SAMPLE:
        text = " ".join(text[at : at + _SAMPLE] for at in range(0, len(text) - _SAMPLE, len(text) // 4))
    if text.count(" the ") > len(text) / 300:
        return False
    words = _WORD.findall(text)
    english = sum(word.lower() in _ENGLISH for word in words)
    if english > len(words) / 10:
        return False
    if len(_OTHER_SCRIPT.findall(text)) > max(sum(map(len, words)) / 2, 30):
        return True
    foreign = sum(word in FOREIGN_WORDS or (word.islower() and not word.isascii()) for word in words)
    # A list of names is full of "de" and "van", but has no other words of those languages.
    ordinary = sum(len(word) > 3 and word.islower() for word in words)
    return len(words) >= 15 and ordinary >= 4 and foreign > max(len(words) / 7, 3 * english)
