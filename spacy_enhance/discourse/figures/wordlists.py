"""The words in which figures are given."""

from ...text.wordlists import MONTHS, wordset
from ...text.words import keys


def _classes(**classes: str) -> dict[str, str]:
    return {word: name for name, words in classes.items() for word in keys(words)}


SCALES = {
    "dozen": 12,
    "hundred": 100,
    "thousand": 10**3,
    "million": 10**6,
    "billion": 10**9,
    "trillion": 10**12,
}
SHORT_SCALES = {"k": 10**3, "m": 10**6, "mn": 10**6, "b": 10**9, "bn": 10**9}
MONTH_NUMBERS = {
    month.rstrip("."): "jan feb mar apr may jun jul aug sep oct nov dec".split().index(month[:3])
    for month in MONTHS
}

# What a qualifier makes of a number.
_BOUNDS = {
    "floor": "at least,more than,well over,over,above,past,upwards of,in excess of,no fewer than,"
    "no less than",
    "ceiling": "up to,at most,less than,fewer than,under,below,no more than",
    "estimate": "about,around,some,roughly,approximately,an estimated,nearly,almost,close to,as many as,"
    "as much as,just over,just under",
    "exact": "between",
}
QUALIFIERS = {phrase: bound for bound, phrases in _BOUNDS.items() for phrase in phrases.split(",")}
SYMBOLS = {"$": "dollar", "€": "euro", "£": "pound", "¥": "yen"}
PLURALS = wordset(
    """people men women children police staff crew personnel feet cattle sheep aircraft
    euro dollar yen yuan km kg mph"""
)
DURATIONS = frozenset(keys("seconds minutes hours days weeks months years decades times"))

# What a toll counts, however it is put.
OUTCOMES = {
    word: outcome
    for outcome, words in {
        "dead": """kill kills killed killing die dies died dead death deaths fatalities perished drowned lives
        toll""",
        "injured": "injure injures injured injuring injuries wounded wounding hurt hurting",
        "missing": "missing unaccounted",
        "evacuated": "evacuate evacuated evacuating evacuation",
        "trapped": "trapped trapping",
    }.items()
    for word in words.split()
}
# The keys by which to find the sentences that may give a toll or a magnitude.
CUES = {
    outcome: frozenset(keys(" ".join(word for word in OUTCOMES if OUTCOMES[word] == outcome)))
    for outcome in OUTCOMES.values()
} | {"MAGNITUDE": frozenset(keys("magnitude Richter earthquake quake"))}
# May stand between a toll and its outcome: "14 people have now been confirmed dead".
LINKS = wordset(
    """is are was were be been being has have had who now also still reportedly confirmed reported known
    believed feared thought said to found remain remains remained listed as left lost their"""
)

# Keys that reports use for one another, where WordNet does not say so.
ALIKE = _classes(
    people="people persons victims others",
    home="homes houses",
    worker="workers employees staff jobs",
    kilometre="kilometres kilometers km",
    metre="metres meters",
    tonne="tonnes tons",
    price="cost worth valued price paid spend buy purchase acquire fetched",
    rise="rise climb jump increase grow growth gain soar surge mount raise",
    fall="fall drop decline decrease shrink slump plunge tumble slide",
    cut="cut shed axe eliminate lay",
    quake="earthquake quake tremor temblor",
    blast="blast explosion exploded bomb bomber",
    storm="storm cyclone hurricane typhoon",
    landslide="landslide mudslide",
    fire="fire blaze wildfire",
    crash="crash collision collided wreck accident",
    burn="burn scorch char",
    jail="jailed sentenced prison",
    start="start begin",
)
INCIDENTS = ("quake", "blast", "fire", "crash", "attack")
# Nouns that may stand for everyone in a toll, as "children" or "soldiers" may not.
CROWDS = frozenset({"worker", *keys("miners passengers residents villagers")})
# Say nothing of what is counted.
FILLERS = frozenset(
    keys(
        """confirmed reported believed estimated expected put stands reached total number agreed least nearly
        almost far new latest overall said told announced forecast predicts mr mrs ms dr cause plans set due
        scheduled night morning evening afternoon late early today yesterday"""
    )
)
REVISIONS = frozenset(keys("revised updated postponed delayed rescheduled upgraded downgraded"))
# Happen to a thing once, so that two years for them cannot both be right.
ONCE = frozenset(keys("born died founded built opened established completed invented discovered painted"))

# The rest are plain words, not keys.
REPORTING = wordset(
    """said says say told announced confirmed estimated estimates estimate reported reports
    expects expect forecast forecasts predicts predicted believe believes put puts"""
)
CLAUSE_OPENERS = wordset(
    """and but or while whereas when after before because although though if unless as that which who whose
    where including compared following despite"""
)
PLACE_PREPOSITIONS = wordset("in at near off across outside")
REGIONS = wordset("north south east west capital centre center")
NEGATIONS = wordset("not never no t denied denies")
# Put a figure in the future, or make it only a wish or a limit.
FUTURES = wordset(
    """will would could may might plans plan planned agreed expects expected due scheduled forecast predicts
    proposed wants needs asked seeks seeking sought demanded faces allowed licensed"""
)
# Make a figure a share of another or an addition to it, or its event another event.
SHARES = wordset("including include includes included among another other additional further remaining")
OTHER_EVENTS = wordset("second third another separate separately previous similar again aftershock elsewhere")
