"""Words that mark how, when and by whom an event is reported. Verbs and nouns are held as keys."""

from ...text.wordlists import wordset
from ...text.words import keyset

NEGATIONS = wordset("no not n't n’t never neither nor none nobody nothing nowhere hardly scarcely")
# What they govern did not happen.
DENYING = keyset("deny fail refuse decline prevent avoid avert")
HINDERING = keyset("stop keep bar ban block prohibit deter discourage refrain")  # "from signing"

FUTURE_MODALS = wordset("will shall 'll ’ll wo")
CONDITIONS = wordset("if unless whether until")
HEDGES = wordset("allegedly reportedly apparently possibly probably perhaps maybe supposedly likely")
UNREAL_ADJECTIVES = wordset("alleged possible potential proposed planned suspected likely rumored rumoured")
WEIGHING = keyset("consider propose suggest recommend discuss mull weigh risk")
# An infinitive under one of these happened if they did: "managed to escape".
IMPLYING = keyset("manage begin start continue force happen prove get")

# Reporting that vouches for what follows, and reporting that keeps its distance from it.
NEUTRAL_REPORTING = keyset(
    "say tell report confirm announce add state note show find reveal explain write according"
)
CLAIMING = keyset(
    """claim allege accuse deny argue assert contend insist maintain believe think suspect fear feel hope
    suggest warn predict expect estimate forecast speculate charge complain doubt"""
)

DAY_PARTS = wordset("morning afternoon evening night overnight dawn dusk noon midnight")
RELATIVE_DAYS = wordset("today tonight yesterday tomorrow")
TIME_UNITS = keyset(
    "minute hour day week weekend month year decade century spring summer autumn winter season"
)

# They set an event apart from others of its kind.
RANKS = wordset(
    """another other again second third fourth fifth earlier previous previously prior similar separate
    separately subsequent next last"""
)
# Parts of titles that WordNet does not class as persons. "Mr." and "Mrs." are left to tell people apart.
TITLES = wordset("dr. sen. rep. gov. gen. lt. col. sgt. capt. prime vice former")

# WordNet's classes of nouns that happen or stand at one time: a quake or a toll, but not a mayor.
HAPPENINGS = wordset("act event phenomenon process quantity possession")
