"""Closed classes of English words."""


def wordset(words: str) -> frozenset[str]:
    return frozenset(words.split())


STOP_WORDS = wordset(
    """a an the this that these those some any each every either neither both all such other another
    i me my mine we us our ours you your yours he him his she her hers it its they them their theirs
    myself ourselves yourself himself herself itself themselves who whom whose which what whatever
    where when why how there here then now something anything everything someone anyone everyone
    be am is are was were been being have has had having do does did doing done
    can could may might must shall should will would get gets got
    and or but nor so yet if unless because since while whereas although though whether as than
    of in on at to by for with from into onto upon about above below over under after before between
    among through throughout during against around across along amid within without toward towards
    off out up down via per until till not no also just only even still very too quite rather
    more most much many few less own same however thus therefore again ever already
    s t d m n ll re ve don doesn didn isn wasn aren weren hasn haven hadn wouldn couldn shouldn"""
)

NUMBER_WORDS = {
    word: value
    for value, word in enumerate(
        """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
        sixteen seventeen eighteen nineteen""".split()
    )
} | {
    word: 10 * n for n, word in enumerate("twenty thirty forty fifty sixty seventy eighty ninety".split(), 2)
}

WEEKDAYS = wordset("monday tuesday wednesday thursday friday saturday sunday")
MONTHS = wordset(
    """january february march april may june july august september october november december
    jan. feb. mar. apr. jun. jul. aug. sep. sept. oct. nov. dec."""
)

# Forms that a stemmer cannot bring back to their base.
IRREGULAR = {
    form: base
    for base, *forms in (
        entry.split("/")
        for entry in """arise/arose/arisen beat/beaten become/became begin/began/begun
        bite/bitten blow/blew/blown
        break/broke/broken bring/brought build/built burn/burnt buy/bought catch/caught choose/chose/chosen
        come/came deal/dealt dig/dug draw/drew/drawn drink/drank drive/drove/driven eat/ate/eaten
        fall/fell/fallen feed/fed feel/felt fight/fought find/found flee/fled fly/flew/flown
        forbid/forbade/forbidden forget/forgot/forgotten freeze/froze/frozen give/gave/given go/went/gone/goes
        grow/grew/grown hang/hung hear/heard hide/hid/hidden hold/held keep/kept know/knew/known lay/laid
        lead/led leave/left lend/lent lose/lost make/made mean/meant meet/met overcome/overcame
        overtake/overtook/overtaken overthrow/overthrew/overthrown pay/paid plead/pled rebuild/rebuilt
        ride/rode/ridden ring/rang rise/rose/risen run/ran say/said see/saw/seen seek/sought sell/sold
        send/sent shake/shook/shaken shoot/shot show/shown shrink/shrank/shrunk sing/sang/sung sink/sank/sunk
        sit/sat slay/slew/slain sleep/slept slide/slid speak/spoke/spoken spend/spent stand/stood
        steal/stole/stolen stick/stuck strike/struck swear/swore/sworn sweep/swept swim/swam take/took/taken
        teach/taught tear/tore/torn tell/told think/thought throw/threw/thrown undergo/underwent/undergone
        understand/understood uphold/upheld wake/woke/woken wear/wore/worn win/won
        withdraw/withdrew/withdrawn write/wrote/written
        child/children foot/feet man/men mouse/mice tooth/teeth wife/wives woman/women""".split()
    )
    for form in forms
}
