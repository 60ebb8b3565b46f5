"""What a sentence can lose and still be entailed. A fusion may lose more than a summary would."""

from collections.abc import Iterator

from ...fusion.coreference.attributes import SUBJECTS, attribution, is_negated, is_time, modality
from ...fusion.edits import wordlists as lists
from ...fusion.edits.cuts import Cut
from ...fusion.edits.cuts.cut import under
from ...fusion.edits.cuts.stumps import is_indefinite, leaves_stump
from ...fusion.edits.donors import Donors
from ...fusion.edits.roles import opener, role
from ...fusion.edits.scope import ends, is_balanced, is_finite, is_last, is_whole, main_clauses, takes_scope
from ...lexicon import wordnet
from ...lexicon.statistics import Statistics
from ...syntax.tree import Tree, Word
from .wordlists import FREE_CLAUSES, FREE_PREPOSITIONS, LOOSE_PREPOSITIONS, NONINTERSECTIVE

# A word asks for a preposition that makes up this share of its dependents: "charged with".
ASKED_FOR = 0.04


def last_clause(tree: Tree, donors: Donors) -> Iterator[tuple[int, int]]:
    """The first and last words of a clause after ", and" or ", but", if it is asserted on its own."""
    if tree not in donors.trusted or donors.trusted[tree] or any(map(attribution, tree.words)):
        return
    if any(word.lower in lists.CONDITIONS for word in tree.words):
        return
    for second in main_clauses(tree):
        first, last = ends(second)
        joined = tree.at(first - 2) == "," and tree.at(first - 1) in ("and", "but")
        leans = any(word.lower in lists.PERSONAL or word.lower in lists.ANAPHORS for word in second.subtree)
        named = any(doer.is_noun and not takes_scope(doer) for doer in second.dependents(*SUBJECTS))
        if joined and is_last(tree, last) and named and is_finite(second) and not leans:
            yield first, last


def deletions(tree: Tree, donors: Donors) -> list[Cut]:
    """The approved cuts, and these rules' where they do not cross them; outermost first."""
    cuts = list(donors.cuts(tree))
    for verb in main_clauses(tree) if tree in donors.trusted else ():
        found = (*conjuncts(verb), *openings(verb), *endings(verb, donors.context.statistics))
        for cut in (*found, *modifiers(verb), *counts(verb, donors)):
            quoted = not donors.trusted[tree].isdisjoint((cut.first, cut.last + 1))
            clean = cut.words[0].spaced and is_balanced(cut.words) and not quoted
            if clean and not _qualifies(cut) and all(_nests(cut, other) for other in cuts):
                cuts.append(cut)
    return sorted((cut for cut in cuts if not leaves_stump(cut)), key=lambda cut: (cut.first, -cut.last))


def conjuncts(verb: Word) -> Iterator[Cut]:
    """Rask offered a truce[, but the council refused it]. The pier has lost its roof [and is closed]."""
    conjunction, second = verb.child("cc"), verb.child("conj")
    if not (conjunction and second and second.is_verb and conjunction.lower in ("and", "but")):
        return
    cut = Cut("conjunct", second, conjunction.i, ends(second)[1])
    tagged = any(map(attribution, second.children)) and second.child("ccomp") is None
    # What someone says after "but" is often their point.
    retracts = conjunction.lower == "but" and verb is not verb.tree.root
    whole = conjunction.i < second.i and _is_complete(verb, cut.first) and _closes(verb.tree, cut.last)
    if whole and not (tagged or retracts):
        yield cut


def openings(verb: Word) -> Iterator[Cut]:
    """[In 1987,] Rask sold the boat."""
    tree, doer = verb.tree, verb.child(*SUBJECTS)
    for word in verb.dependents("prep", "advcl", "npadvmod"):
        cut = under(role(word) or "adjunct", word)
        rest = tree.words[cut.last + 1 :]
        if cut.first or not doer or doer.first != cut.last + 1 + (tree.at(cut.last + 1) == ","):
            continue
        leans = any(other.lower in lists.PERSONAL or other.lower in lists.ANAPHORS for other in rest)
        if is_whole(word) and _is_free(word) and _is_upward(verb, cut) and not leans:
            yield cut


def endings(verb: Word, statistics: Statistics) -> Iterator[Cut]:
    """Rask sold the boat [in Olm] [to pay her debts]. Each goes with all that follows it in its clause."""
    tree = verb.tree
    inner = [c for c in verb.children if c.dep not in ("cc", "conj", "punct") and c.lower != "according"]
    end = ends(inner[-1])[1] if inner else verb.i
    if not _closes(tree, end):
        return
    for word in tree.words[verb.i + 1 : end + 1]:
        if word.dep not in ("prep", "advcl", "npadvmod", "relcl", "acl") or not is_whole(word):
            continue
        cut = Cut(role(word) or "adjunct", word, ends(word)[0], end)
        owner = next((above for above in word.ancestors() if above.is_verb), verb)
        own = owner is verb or (owner.dep == "xcomp" and owner.head is verb and word.head is owner)
        free = _is_free(word) or _is_loose(word, owner, statistics)
        if (
            own
            and free
            and _can_stop(owner, cut)
            and _is_upward(verb, cut)
            and owner.key not in lists.RESTRICTED
        ):
            yield cut


def modifiers(verb: Word) -> Iterator[Cut]:
    """Rask signed an [unprecedented] law."""
    words = verb.tree.words
    light = verb.key in lists.NEED_ADJUNCT  # "took a long time"
    for noun in verb.dependents(*SUBJECTS, *["dobj"] * (not light)):
        for word in noun.dependents("amod") if is_indefinite(noun) and not noun.is_proper else ():
            cut = under("modifier", word)
            alone = word.i < noun.i and words[cut.first - 1].dep == "det" and words[cut.last + 1].is_noun
            plain = not any(w.lower in NONINTERSECTIVE or takes_scope(w) for w in cut.words)
            if alone and plain and word.tag == "JJ" and _is_upward(verb, cut):
                yield cut


def counts(verb: Word, donors: Donors) -> Iterator[Cut]:
    """[Six] workers were hurt, where another sentence says nine."""
    for noun in verb.dependents(*SUBJECTS, "dobj"):
        count = noun.child("nummod")
        if (
            count
            and count.i in donors.disputed(verb.tree)
            and count.first == noun.first
            and noun.tag == "NNS"
        ):
            cut = under("count", count)
            measure = is_time(noun) or wordnet.category(noun.lower) in ("quantity", "possession")
            if not measure and verb.tree.at(cut.last + 1) != "-" and _is_upward(verb, cut):
                yield cut


def _nests(a: Cut, b: Cut) -> bool:
    return a.last < b.first or b.last < a.first or a.holds(b) != b.holds(a)


def _qualifies(cut: Cut) -> bool:
    excepts = any(word.lower == "other" and word.tree.at(word.i + 1) == "than" for word in cut.words)
    return excepts or any(word.lower in lists.CONDITIONS or word.key in lists.CITING for word in cut.words)


def _is_upward(verb: Word, cut: Cut) -> bool:
    """Whether a clause says less without a phrase. Under "no", "first" or "if" it would say more."""
    rest = [word for word in verb.subtree if not cut.first <= word.i <= cut.last]
    restricted = verb.key in lists.RESTRICTED or any(map(takes_scope, rest))
    if cut.kind in ("place", "adjunct", "occasion") and cut.word.dep == "prep":
        # What holds in one place or spell need not hold in general, and a count there is not the total.
        general = any(word.tag in ("VBZ", "VBP") for word in (verb, *verb.dependents("aux", "auxpass")))
        restricted |= general or verb.child("acomp", "attr") is not None or any(map(_is_count, rest))
    return not (restricted or is_negated(verb) or modality(verb) == "conditional")


def _is_count(word: Word) -> bool:
    return word.tag == "CD" and not is_time(word) and not is_time(word.head)


def _is_complete(verb: Word, end: int) -> bool:
    """Whether a clause that stops before word `end` has what its verb needs."""
    between = verb.tree.words[verb.i + 1 : end]
    has_object = any((word.is_noun and not is_time(word)) or word.dep == "acomp" for word in between)
    return has_object or (verb.child("auxpass") is not None and verb.key not in lists.NEED_ADJUNCT)


def _can_stop(verb: Word, cut: Cut) -> bool:
    """Not after "shortly" or "two days", nor before a complement."""
    before = verb.tree.words[cut.first - 1]
    measured = is_time(before) and opener(cut.word).lower in FREE_PREPOSITIONS
    identifies = cut.word.head.dep == "appos"  # "Vela, the inn near the pier"
    needs = verb.key in lists.NEED_ADJUNCT and not verb.child("dobj", "attr", "acomp")
    complements = verb.dependents("dobj", "ccomp", "oprd", "attr", "acomp")
    early = before.tag in ("RB", "CC", "IN", "DT") or any(word.first >= cut.first for word in complements)
    # "The ferry sank" is whole without its time or place.
    happened = before is verb and verb.tag == "VBD" and verb.key in lists.ON_RECORD and cut.kind != "adjunct"
    # In "asked Rask on Monday to resign", the parser often takes the infinitive for an adjunct.
    short = cut.word.dep in ("prep", "npadvmod") and cut.word.lower not in FREE_PREPOSITIONS
    early |= short and any(word.tag == "TO" for word in cut.words)
    return (happened or _is_complete(verb, cut.first)) and not (measured or identifies or needs or early)


def _closes(tree: Tree, last: int) -> bool:
    """Whether the sentence ends after a word, or goes on only with a tag or a new verb phrase."""
    if is_last(tree, last):
        return True
    comma = tree.at(last + 1) == ","
    following = tree.words[min(last + 1 + comma, len(tree.words) - 1)]
    if following.tag == "CC":
        return following.head in main_clauses(tree)
    doer = tree.root.child(*SUBJECTS)
    return comma and (following.lower == "according" or (doer is not None and doer.first == following.i))


def _is_free(word: Word) -> bool:
    """Whether a phrase is one that no head requires."""
    marker = opener(word)
    if word.dep in ("relcl", "acl"):
        known = is_indefinite(word.head) and word.head.dep != "attr"
        return known and marker.tag in ("WP", "WDT", "VBN", "VBG")
    if word.dep == "advcl":
        return marker.lower in FREE_CLAUSES or role(word) is not None
    means = word.lower == "by" and word.child("pcomp") is not None
    return role(word) is not None or word.lower in FREE_PREPOSITIONS or means


def _is_loose(word: Word, verb: Word, statistics: Statistics) -> bool:
    """Whether a phrase follows a verb's object, and neither of them asks for it, whichever it hangs on."""
    marker = opener(word)
    before = word.tree.words[marker.i - 1]
    purpose = word.dep == "advcl" and marker.tag == "TO"
    if not (purpose or word.lower in LOOSE_PREPOSITIONS) or before is not verb.child("dobj"):
        return False
    relation = "xcomp" if purpose else f"prep_{word.lower}"
    asked = any(statistics.relation_probability(head.key, relation) >= ASKED_FOR for head in (verb, before))
    return before.is_noun and not asked and verb.key not in lists.NEED_ADJUNCT
