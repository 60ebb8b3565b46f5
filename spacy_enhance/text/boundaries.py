"""Where the sentences of a cleaned paragraph begin and end."""

import re
from collections.abc import Iterator

from .lists import ABBREVIATIONS, CAPITALIZED_ABBREVIATIONS, NUMBER_ABBREVIATIONS, OPENERS, TITLES

_STOP = re.compile(
    r"(?P<stop>[.!?…](?<![.!?…]{2})[.!?…]*+(?: \.(?!\w)){0,3}+)"
    r"(?P<closers>(?: ?[\"'”’»)\]](?= |$)|[\"'”’)\]]){0,4}+) "
    r"(?=[\"'“‘«(\[]{0,3}+(?P<next>[^\W_]{1,40}+\.?|[$£€#@]))"
)
_DOTTED = re.compile(r"(?:[A-Za-z]{1,2}\.)+[A-Za-z]|[^\W\d_]")
_WORD_EDGE = re.compile(r"[^\w.'’&]")
_SPEAKER = re.compile(
    r"(?:[A-Z][\w.'’-]{0,30} ){1,4}(?:asked|said|says|asks|shouted|cried|wrote|added|replied|yelled)"
    r"(?:\.|,(?! ?[\"“])| (?:in|on|at|as|with)\b)"
)
_ASIDE = re.compile(r"\([^()]{0,400}\)|\[[^\[\]]{0,400}\]")


def sentence_spans(text: str) -> Iterator[tuple[int, int]]:
    """The start and end of each sentence. None ends inside brackets."""
    start = 0
    asides = _ASIDE.finditer(text) if "(" in text or "[" in text else ()
    inside = {at for aside in asides for at in range(aside.start() + 1, aside.end())}
    for stop in _STOP.finditer(text):
        if stop.end() not in inside and _ends_sentence(stop):
            yield start, stop.end() - 1
            start = stop.end()
    if start < len(text):
        yield start, len(text)


def _ends_sentence(stop: re.Match[str]) -> bool:
    text, following = stop.string, stop["next"]
    opener = following[0].isupper() and following.lower() in OPENERS and not following[1:].isupper()
    if stop["closers"]:
        # '"Why?" Oslund asked.' is one sentence.
        asked = stop["stop"] != "." and _SPEAKER.match(text, stop.end())
        return not (following[0].islower() or asked)
    if stop["stop"] != ".":
        return not following[0].islower() and (opener or stop["stop"][-1] in "!?")
    word = _WORD_EDGE.split(text[max(stop.start() - 20, 0) : stop.start()].rpartition(" ")[2])[-1].lstrip(
        "'’."
    )
    lower = word.lower()
    if lower in TITLES and (word != lower or len(word) < 3 or "." in word) and not word[1:].isupper():
        return False
    if lower in NUMBER_ABBREVIATIONS and following[0].isdigit():
        return False
    if _is_abbreviation(word):
        return opener or following in ("Mr.", "Mrs.", "Ms.")
    return not following[0].islower() or (word.isalpha() and (word == lower or len(word) > 4))


def _is_abbreviation(word: str) -> bool:
    lower = word.lower()
    capitalized = word != lower and lower in CAPITALIZED_ABBREVIATIONS
    return capitalized or lower in ABBREVIATIONS or lower in TITLES or bool(_DOTTED.fullmatch(word))
