"""Tell an article's prose from what surrounds it: datelines, bylines, captions, credits and prompts."""

import re

from .sentence import SourceSentence
from .words import keys

# A longer paragraph is not a caption, though it may begin or end with one.
CAPTION_CHARACTERS = 700

_NAMES = r"(?:[A-Z][\w.,'’/-]{0,20}+ |\d{1,4},? )"
_AGENCY = (
    r"(?:AP|AFP|UPI|PA|AAP|CNN\w{0,9}|Reuters|Xinhua|Bloomberg|[A-Z][\w ]{1,25} (?:News|Wire|Press|Radio))"
)
_PLACE = r"[A-Z]{2}[A-Z.'’]*+(?:[ -][A-Z][A-Z.'’]*+){0,4}(?:,? [A-Z][\w.]{1,20}+|,? \d{1,4}+){0,6},?"
_DASH = r"(?:--?|[—–―_]|>>)"
_PREFIX = re.compile(
    rf"(?:{_NAMES}{{0,8}}(?:\({_AGENCY}\)(?: ?{_DASH}|:)|/PRNewswire\S* {_DASH}) ?"  # Olm, May 4 (AP) --
    rf"|\({_AGENCY}\) ?"
    rf"|(?:{_PLACE} )?\([A-Z][\w .&/-]{{1,30}}\) ?{_DASH} ?"  # OLM (Courier) --
    rf"|(?![A-Z.]{{2,5}} ?{_DASH}[^.]{{2,100}}(?:--|[—–]| - ))"  # but not "BP -- Olm's owner -- said"
    rf"{_PLACE}(?: {_DASH}|--|—|(?<=[A-Z]{{5}})-(?=[A-Z][a-z]{{0,20}} [a-z])) ?"  # OLM, Maine --
    rf"|{_NAMES}{{1,3}}>> "
    r"|(?i:updated?|breaking|exclusive|earlier|abstract|summary): |(?i:advertisement) "
    r")(?=[\"'“‘]?[A-Z\d])"
)
_PICTURE = r"(?:photo|photograph|picture|image|illustration)"
_CAPTION_START = re.compile(
    rf"(?i:(?:{_PICTURE}|video|media) (?:caption|credit|copyright|source|playback|courtesy)\b"
    rf"|(?:(?:file )?{_PICTURE}s?|caption|credit|video|watch|listen|read(?: more| also| next)?|also read"
    r"|more|related(?: \w+)?|see also|sources?|editor['’]?s['’]? note|eds?|on the (?:net|web)|tags|phone|tel"
    r"|e-?mail|subject|from|to|cc|sent|date|published|posted|keywords) ?:"
    r"|(?:fig\.?|figure|table) \d+[.:] |copyright (?:©|\(c\)|\d)|©)"
    rf"|CLOSE [A-Z]|A still image |FILE {_DASH}|(?!9/11|50/50)\d\d?/\d\d ['\"A-Z]"  # a slide's number
    rf"|(?:In this|This) (?:[\w.,]+ ){{0,5}}?{_PICTURE},? (?:taken|provided|released|made available) "
    rf"|In this (?:[\w.,]+ ){{0,5}}?{_PICTURE},"
)
_CAPTION_END = re.compile(
    rf"(?:[(\[](?:[^()]{{0,60}}\b(?i:{_PICTURE}|credit)s?(?: by |[:/)])|[^()]{{0,60}}Getty|Published"
    r"|Associated Press\))[^()]{0,80}"
    r"|\b(?:Photo|Photograph|Picture|Image|Credit)(?::| by) [^.]{1,60}|Getty Images\S*"
    r"|\(@\w+\) \w+ \d\d?, \d{4})\)?\.?$"
)
_PROMPT = re.compile(
    r"Sign [Uu]p (?:for|to|now|here|today|[A-Z])|Subscribe\b|Click (?:here|to|for|through)|Continue reading"
    r"|Share (?:this|on) |Read (?:more|the full|or Share)|Scroll down|Story continues|Skip (?:to|in) "
    r"|Thank you for (?:subscribing|signing up)|Please (?:enable|verify|re-enter|enter|log in|sign in)"
    r"|Invalid e-?mail|Advertisement\W*$|Reporting [Bb]y |(?:We|This (?:web)?site) uses? cookies"
    r"|By (?:[A-Z][\w.'’-]*+,? ?|and ){2,9}$"
)
_SIGNS = re.compile(
    r"contributed (?:reporting|to this (?:report|story|article))|[Aa]ll [Rr]ights [Rr]eserved"
    r"|(?:reached|contacted) (?:at|by|via) (?:e-?mail|\S*(?:\d{3}|@|\.com|\.org))|e-?mail address is"
    r"|^To contact the (?:reporter|editor|author)"
    r"|^(?:[A-Z][\w.'’-]+ ){2,3}(?:writes for [A-Zt]|is an? [\w -]{0,30}(?:columnist|staff writer))"
    r"|\b(?:[Ff]ollow|Like) (?:us|him|her|me|@\w+|(?:[A-Z]\S+ ?){1,3}) ?on (?:Twitter|Facebook|Instagram)"
    r"|[Cc]lick here|enable JavaScript|browser does not support"
    r"|\b(?:[Yy]ou|our|all)\b.{0,40} newsletter|to your inbox|[Gg]et breaking news|loading video"
    r"|You will receive emails|may not be published|licensed under CC"
    r"|[(,] ?pictured\b|[A-Z]\w+(?:, | \()(?:left|right|cent(?:er|re))[,)]"
    r"|pic\.twitter|^(?:https?:|www\.)|(?:https?:|www\.)\S*[^.\s]$"
)
# Words of which every sign has one. Looking for these first spares most sentences the search.
_CUES = frozenset(
    keys(
        """contributed reserved reached contacted address writes columnist staff twitter facebook instagram
        click breaking loading javascript browser newsletter inbox emails published licensed pictured
        left right center centre http https www"""
    )
)
_ASIDE = re.compile(r"\([^()]*+(?:\([^()]*+\)[^()]*+)*+\)\.?|\[[^\[\]]*+\]\.?")


def prefix_length(text: str) -> int:
    """The length of the dateline or label that opens a text, such as "OLM, May 4 (AP) -- "."""
    prefix = _PREFIX.match(text)
    return prefix.end() if prefix else 0


def is_caption(text: str) -> bool:
    """Whether a paragraph or a sentence is a caption, a credit, a teaser or a note to editors."""
    if len(text) > CAPTION_CHARACTERS:
        return False
    tail = text[-160:]
    may_be_credit = ":" in tail or not tail.endswith((".", '"', "”")) or tail.endswith(").")
    return bool(_CAPTION_START.match(text) or (may_be_credit and _CAPTION_END.search(tail)))


def is_debris(sentence: SourceSentence) -> bool:
    """Whether a sentence is about the page and not the story, or wholly an aside in brackets."""
    text = sentence.text
    if _PROMPT.match(text) or _ASIDE.fullmatch(text) or is_caption(text):
        return True
    return not _CUES.isdisjoint(sentence.content) and bool(_SIGNS.search(text, 0, CAPTION_CHARACTERS))
