"""Closed classes that the cuts and grafts read. A `keyset` holds keys; a `wordset`, lower-case words."""

from ...text.wordlists import wordset
from ...text.words import keyset

# A sentence is as true without these, and they point outside it.
CONNECTIVES = wordset(
    """but and yet so however meanwhile meantime also moreover furthermore still nevertheless nonetheless
    indeed instead separately additionally besides thus therefore consequently similarly likewise plus
    overall"""
) | {
    *("in addition", "in fact", "for example", "for instance", "as a result", "in the meantime", "of course"),
    *(
        "on the other hand",
        "in contrast",
        "by contrast",
        "at the same time",
        "even so",
        "in turn",
        "after all",
    ),
}
INNER_CONNECTIVES = wordset("also however meanwhile therefore nevertheless nonetheless though too")

# Under these, a clause without its adjunct claims more than it did with it.
SCOPE = wordset(
    """no not n't n’t never neither nor none nobody nothing without hardly barely rarely seldom only just
    first last second third all every each any few most least than if unless whether except again same
    record unusual rare"""
)
CONDITIONS = wordset("if unless until provided providing assuming except pending barring depending whether")

# A phrase with one of these may say how far to believe the rest, or how to read it.
QUALIFYING = keyset(
    """claim deny denial dispute doubt false wrong wrongly untrue unconfirmed unverified verify retract forged
    fake hoax allegedly reportedly supposedly purportedly apparently mistaken mistakenly rumor rumour
    contradict refute eventually"""
)
MEASURING = wordset("respectively counting excluding measured adjusted")
DEATH = keyset("die dead killed murdered drown perish")

# These verbs say nothing, or something else, without their time or place.
NEED_ADJUNCT = keyset(
    """be is are was were been come occur happen begin start end open fall take go run last remain stay live
    lie stand sit put place set base locate situate hold schedule plan expect due born follow result date
    arrive appear leave keep spend find make name model look seek have has had do did get got center
    centre"""
)
OCCASIONS = keyset(
    """conference briefing hearing statement interview meeting ceremony ruling letter speech broadcast email
    filing release announcement address session auction match visit summit testimony remarks message effort
    bid attempt move"""
)
RELATIVES = wordset("who whom whose which where")
CITING = keyset("according cite quote judge assume")
CIRCUMSTANCE = wordset("after when while as")
TRAILING = wordset("with to compared up down such amid")
CAUSES = wordset("because due amid after following when")

# Whose word settles a plain report, and the kinds of event that are a matter of public record.
OFFICIAL = keyset(
    """official officials police authority authorities department office service coastguard
    firefighter rescuer hospital coroner count figure record paper
    document data journal report survey"""
)
ON_RECORD = keyset(
    """die kill injure wound hurt arrest detain charge evacuate rescue hospitalize destroy damage sentence
    close reopen cancel collapse crash sink capsize derail erupt explode resign"""
)
NATURAL = keyset(
    """fire blaze wildfire storm hurricane typhoon cyclone tornado flood quake earthquake tsunami landslide
    mudslide avalanche eruption outbreak blast explosion crash accident collision rain wind snow"""
)

# Words whose meaning depends on the day of writing.
DEICTIC = wordset(
    "today tonight yesterday tomorrow ago last next this now currently recently recent latest earlier later"
)
# Words that point at something said before.
ANAPHORS = wordset(
    """this these those such another other others both latter same similar there then also too either
    subsequently afterward afterwards later earlier previously instead however again further else"""
)
PERSONAL = {
    word: kind
    for kind, words in {
        "person": "he him his himself she her hers herself",
        "thing": "it its itself",
        "plural": "they them their theirs themselves",
        "speaker": "i me my mine we us our ours you your yours",
    }.items()
    for word in words.split()
}

HONORIFICS = wordset("mr mr. mrs mrs. ms ms. miss")
SPOUSAL = wordset("mrs lady")
TITLES = HONORIFICS | wordset(
    """dr dr. sen sen. rep rep. gov gov. gen gen. col col. lt lt. sgt sgt. capt capt. maj maj. prof prof.
    rev rev. adm adm. cmdr. brig. sir dame lord lady king queen prince princess pope sheikh president chief
    coach director executive ceo mayor judge justice rabbi imam bishop officer agent major father sister
    deputy pilot singer actor envoy leader lawyer general secretary-general chair head commissioner"""
)
COMPANY_ENDINGS = wordset("inc inc. corp corp. co co. ltd ltd. plc llc ag")
# Only these can be said of a name; "a move that" and "a sign of" are said of the whole clause.
CONCRETE = wordset("person group location artifact object substance animal plant food")
SETTLEMENTS = wordset("city town village resort province state island")
# These describe a thing only beside another.
RELATIVE = wordset(
    "nearby neighboring neighbouring adjacent home native capital rival fellow own local main new"
)
# These say who someone is only together with another person.
KIN = wordset(
    """wife husband son daughter mother father brother sister friend colleague neighbor neighbour partner
    uncle aunt cousin grandson granddaughter rival predecessor successor counterpart"""
)
# These say who someone is only together with a body: "Corvo spokesman".
POSTS = wordset(
    "spokesman spokeswoman spokesperson rep representative owner member official head aide source"
)
NAMING = wordset("name names named called known identified alias renamed nicknamed")
# There is only one of each at a time, so "the" needs no introduction.
UNIQUE = keyset(
    """world government police public country nation state city president past future internet web media
    press economy environment weather air ground sea sun moon earth north south east west military army law
    market time way end rest coast road head hospital street wild"""
)
# What these say of their subject holds from one report to the next.
STATIVE = keyset("own run make operate lie include represent serve supply produce employ head cause treat")
# Their object restricts them: who "bans dogs in parks" does not ban dogs.
RESTRICTED = keyset(
    """ban bar prohibit forbid outlaw block oppose reject deny refuse decline prevent stop halt suspend
    end lack avoid limit restrict abolish cancel clear acquit rule lose lead rank allow permit require"""
)
