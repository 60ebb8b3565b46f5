"""The word lists that segmentation reads, in lower case."""

from .wordlists import MONTHS, STOP_WORDS, wordset

# Abbreviations that never end a sentence.
TITLES = wordset(
    """mr mrs ms mx dr drs prof rev fr msgr messrs mme mlle gen col lt lieut maj capt cmdr cdr adm brig sgt
    cpl pvt pfc spc cpt det insp supt gov govs sen sens rep reps pres atty asst amb hon rt mt ft ste
    v vs cf viz e.g i.e"""
)
# Abbreviations that may: "Tarn Milling Co. The firm...".
ABBREVIATIONS = wordset(
    """inc corp co cos ltd plc bros jr sr st sts ave blvd rd hwy ln pl dept univ assn assoc govt intl natl
    etc al approx est esp incl ca resp misc oz lb lbs sq yr yrs hr hrs tsp tbsp pkg ph.d ed eds tues thurs
    ala ariz calif colo conn fla ga ind kan kans ky md mich minn mo mont neb nebr nev okla tenn tex vt va
    wis wisc wyo ont que alta w.va"""
) | {month.rstrip(".") for month in MONTHS if month.endswith(".")}
# Abbreviations only with a capital, since they are words too: "Ill." and "ill."
CAPITALIZED_ABBREVIATIONS = wordset("ark del ill la mass miss ore pa penn wash mon tue wed thu fri sat")
# Abbreviations only before a figure: "No. 10".
NUMBER_ABBREVIATIONS = wordset(
    "no nos fig figs eq eqs vol vols pp art sec sect ch chap para ref refs ext tel apt rs prop stat min max"
)

# With a capital, these begin a sentence far more often than a name.
OPENERS = STOP_WORDS - wordset("may will can don s t d m n ll re ve via up down out off own") | wordset(
    "according meanwhile instead despite earlier later last several none nobody moreover today yesterday "
    "officials authorities witnesses residents investigators experts researchers critics analysts "
    "one two three four five six seven eight nine ten"
)
# Words that keep their small letter in a title.
TITLE_SMALL_WORDS = wordset("a an the and or but nor of to in on at by for with from into as over v. vs. de")
# A line that ends with one of these has been wrapped.
UNFINISHED = wordset(
    """a an the and or but nor of to in at by for with from into as than that its their whose
    is are was were has have had"""
)

# A word hyphenated at a line's end keeps its hyphen after the first of these or before the second.
COMPOUND_HEADS = wordset(
    """self non anti half well low high long short full one two three four five six seven eight nine
    twenty thirty forty fifty sixty seventy eighty ninety first second third small large middle
    cross year old best vice"""
)
COMPOUND_TAILS = wordset(
    """year years old based term time income related owned run led known level class scale made free up
    month day hour minute foot mile member wing risk style backed and of to than"""
)
# It never does before one of these.
SUFFIXES = wordset(
    """ing ings tion tions sion sions ment ments ly ness ity ities ty ties ous ive tive ence ance ent ents ers
    est ever ble able ture tures ter ters tional ally ical cal ated ized"""
)

# The commonest words of other languages in the Latin alphabet, less those that English shares.
FOREIGN_WORDS = wordset(
    """le la les des du de un une et est en que qui dans pour sur au aux il elle ce se ne pas par avec
    der das und den dem ein eine einen ist nicht mit von zu auf im sich auch nach bei wird werden hat
    el los las del y por con una para su al es lo como di che della dei nel sono ha gli alla si e
    da dos em um uma os com na ao het een van op te dat voor zijn niet aan och att som av og er til det
    har med ett w z nie jest od po je za ve ja ei oli se bir bu ile yang dan dengan untuk dari ini akan
    az egy hogy nem cu pe din ang ng sa mga ya wa kwa ut ad"""
)
