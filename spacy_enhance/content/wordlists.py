"""Closed classes of words that bear on what a summary takes, as keys."""

from ..text.wordlists import WEEKDAYS, wordset
from ..text.words import key, keyset

PERSONAL = wordset("i me my we our you your")
# A report says when it heard a thing and from whom; a summary seldom does.
DAYS = frozenset(map(key, WEEKDAYS | wordset("today yesterday tomorrow tonight")))
REPORTING = keyset("said told according")

# Words that open a sentence by pointing to the one before, or that open speech.
POINTING = wordset("he she it they his her its their this that these those such yes")
CONNECTIVES = keyset(
    "but and or so yet however also still then instead meanwhile moreover nevertheless thus therefore"
)
FILLERS = wordset("um uh oh yeah okay")

# How a query asks, as opposed to what it asks about.
ASKING = keyset(
    "describe discuss explain identify include mention summarize tell give provide please know information"
)
