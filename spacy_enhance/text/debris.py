"""Tell an article's prose from what surrounds it: datelines, bylines, captions, credits and prompts."""

import re

from .sentence import SourceSentence
from .wordlists import wordset

_PLACE = r"[A-Z][A-Z.'’-]++(?: [A-Za-z][A-Z.'’-]++){0,4}(?:,? [A-Z][\w.]{1,20}+| \d{1,4}+|, \d{4}){0,6}"
_AGENCY = r"\([A-Z][\w .&/-]{1,30}\)"
_DASH = r"(?:--?|[—–―_])"
_PREFIX = re.compile(
    rf"(?:(?:[A-Z][\w.,'’/-]{{0,20}} |\d{{1,4}},? ){{0,8}}{_AGENCY} ?(?:{_DASH}|:) ?"
    rf"|{_PLACE},?(?: {_DASH} ?|(?:--|—) ?)"
    r"|\((?:CNN|AP|AFP|UPI|Reuters)\w{0,9}\) ?"
    r"|(?i:update|updated|breaking|exclusive|earlier|abstract|summary): "
    r")(?=[\"'“‘]?[A-Z\d])"
)
_FURNITURE = re.compile(
    r"(?i:(?:image|photo|picture|video|media) (?:caption|credit|copyright|source|playback)"
    r"|(?:photos?|photograph|image|caption|credit|video|watch|read|read more|related|see also|more|source"
    r"|editor'?’?s? note|eds|tags?|phone|e-?mail|subject|from|to|cc|date)\s?:"
    r"|(?:fig\.?|figure|table) \d+[.:] |copyright (?:©|\(c\)|\d)|©)"
)
_PROMPT = re.compile(r"(?:Sign up|Subscribe|Click here|Follow us|Share this|Read more|Advertisement)\b")
_SIGNS = re.compile(r"contributed to this|all rights reserved|can be reached at", re.IGNORECASE)
_CUES = wordset("contribut reserv reach")


def prefix_length(paragraph: str) -> int:
    """The length of a paragraph's dateline or label: "OLM, May 4 (AP) -- "."""
    prefix = _PREFIX.match(paragraph)
    return prefix.end() if prefix else 0


def is_furniture(paragraph: str) -> bool:
    """Whether a whole paragraph is a caption, a credit or a note to editors."""
    return bool(_FURNITURE.match(paragraph))


def is_debris(sentence: SourceSentence) -> bool:
    """Whether a sentence is about the page and not the story."""
    text = sentence.text
    return bool(_PROMPT.match(text) or (not _CUES.isdisjoint(sentence.content) and _SIGNS.search(text)))
