"""Words that mark how, when and by whom an event is reported. Verbs and nouns are held as keys."""

from ...text.wordlists import wordset
from ...text.words import key


def _keys(words: str) -> frozenset[str]:
    return frozenset(map(key, words.split()))


NEGATIONS = wordset("no not n't n’t never neither nor none nobody nothing nowhere hardly scarcely")
# What they govern did not happen.
DENYING = _keys("deny denied fail refuse decline prevent avoid avert")

FUTURE_MODALS = wordset("will shall 'll ’ll wo")
CONDITIONS = wordset("if unless whether until")
HEDGES = wordset("allegedly reportedly apparently possibly probably perhaps maybe supposedly likely")
UNREAL_ADJECTIVES = wordset("alleged possible potential proposed planned suspected likely rumored rumoured")
# An infinitive under one of these happened if they did: "managed to escape".
IMPLYING = _keys("manage begin start continue force happen prove get")

# Reporting that vouches for what follows, and reporting that keeps its distance from it.
NEUTRAL_REPORTING = _keys(
    "say tell report confirm announce add state note show find reveal explain write according"
)
CLAIMING = _keys(
    """claim allege accuse deny argue assert contend insist maintain believe think suspect fear feel hope
    suggest warn predict expect estimate forecast speculate charge complain doubt"""
)

DAY_PARTS = wordset("morning afternoon evening night overnight dawn dusk noon midnight")
RELATIVE_DAYS = wordset("today tonight yesterday tomorrow")
TIME_UNITS = _keys(
    "minute hour day week weekend month year decade century spring summer autumn winter season"
)

# They set an event apart from others of its kind.
RANKS = wordset(
    """another other again second third fourth fifth earlier previous previously prior similar separate
    separately subsequent next last"""
)
# Parts of titles that WordNet does not class as persons.
TITLES = wordset("mr. mrs. ms. dr. mr mrs ms dr sen. rep. gov. gen. lt. col. sgt. capt. prime vice former")
