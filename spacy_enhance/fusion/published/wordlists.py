"""The relations and words that the published steps single out."""

from ...syntax.collapse import SUBJECTS
from ...text.wordlists import STOP_WORDS, wordset

COMPLEMENTS = wordset("dobj dative attr acomp oprd ccomp xcomp")
# A word that has one of these in its source is not said without one.
ROLES = COMPLEMENTS | {*SUBJECTS, "poss", "prep_of"}
# What a word may gain from another sentence, besides a prepositional phrase.
ADJUNCTS = wordset("appos acl relcl advcl npadvmod")
MODIFIERS = wordset("amod nummod advmod prep")

FINITE_TAGS = wordset("VBD VBP VBZ MD")
WH_TAGS = wordset("WDT WP WP$ WRB")
QUOTES = wordset("\" ' “ ” ‘ ’")

SPEECH = wordset("say tell add")
NEVER_MERGED = STOP_WORDS | SPEECH | wordset("make take give go come")

CONNECTIVES = wordset("also however meanwhile moreover furthermore nevertheless therefore thus instead then")
