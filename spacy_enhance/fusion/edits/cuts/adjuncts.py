"""Cuts within clauses: their times, places and circumstances."""

from collections.abc import Iterator

from ....syntax.tree import Tree, Word
from ....text.wordlists import WEEKDAYS
from ...coreference.attributes import is_negated, is_time
from ...coreference.wordlists import CLAIMING, NEUTRAL_REPORTING
from .. import wordlists as lists
from ..roles import is_near_day, opener, role
from ..scope import ends, is_fact, is_finite, is_last, is_set_off, main_clauses, subject, takes_scope
from .cut import Cut, under

LONGEST_TAIL = 8


def adjuncts(tree: Tree) -> Iterator[Cut]:
    """[Speaking in Olm,] the mayor resigned [on Friday] [after a long inquiry][, surprising the council]."""
    for verb in _asserted(tree):
        for word in _adjuncts_of(verb):
            cut = under(role(word) or "adjunct", word)
            whole = cut if cut.kind == "time" else _to_clause_end(cut, verb)
            if (
                whole
                and _stands_free(whole)
                and _is_dispensable(whole, verb)
                and not _under_scope(whole, verb)
            ):
                yield whole


def _asserted(tree: Tree) -> Iterator[Word]:
    """The main clauses, and the clauses that tell their circumstances as fact."""
    for verb in main_clauses(tree):
        yield verb
        if is_fact(verb):
            clauses = verb.dependents("advcl")
            yield from (
                c for c in clauses if is_finite(c) and opener(c).lower in lists.CIRCUMSTANCE and c.i > verb.i
            )


def _adjuncts_of(verb: Word) -> Iterator[Word]:
    """A verb's adjuncts, with those that the parser hung on the last noun of a complement."""
    yield from verb.dependents("prep", "advcl", "npadvmod")
    for noun in (
        verb.child("dobj"),
        *(word.child("pobj") for word in verb.dependents("prep") if not role(word)),
    ):
        while noun and noun.children and noun.children[-1].dep == "prep":
            preposition = noun.children[-1]
            if (kind := role(preposition)) and (kind != "place" or noun.child("nummod")):
                yield preposition
            noun = preposition.child("pobj")


def _to_clause_end(cut: Cut, verb: Word) -> Cut | None:
    """Take along the phrases that follow: in "after a talk with Rask", "with Rask" may be parsed apart."""
    tree, last = verb.tree, cut.last
    if last < verb.i:
        return cut if tree.at(last + 1) == "," else None
    for sibling in verb.dependents("prep", "npadvmod"):
        adjoins = sibling.first == last + 1 and not tree.words[last + 1].is_punct
        if adjoins and sibling.lower != "according" and ends(sibling)[1] - cut.last <= LONGEST_TAIL:
            last = ends(sibling)[1]
    following = tree.after(last)
    reported = verb.child("ccomp")
    at_end = is_last(tree, last) or following.text in ",;" or following in verb.dependents("cc")
    opens_report = reported is not None and following.lower == "that" and reported.first == following.i
    return Cut(cut.kind, cut.word, cut.first, last) if at_end or opens_report else None


def _stands_free(cut: Cut) -> bool:
    """Not the "after the vote" of "shortly after the vote"; nor a source, a doubt or a past date."""
    tree = cut.word.tree
    before = tree.words[cut.first - 1]
    if cut.first and (before.tag in ("RB", "CC", "IN") or (is_time(before) and not before.is_proper)):
        return False
    if before.text == "," and tree.at(cut.first - 2) in ("part", "partly", "largely", "mainly"):
        return False
    cites = cut.word.key in lists.CITING or (
        opener(cut.word).lower == "as" and cut.word.key in NEUTRAL_REPORTING
    )
    qualifies = cites or any(word.lower in lists.CONDITIONS for word in cut.words)
    # Without "in 1987", an old event reads as news.
    dates = cut.kind != "result" and cut.word.dep != "advcl" and not is_near_day(cut.words)
    return not qualifies and not dates


def _is_dispensable(cut: Cut, verb: Word) -> bool:
    """Whether the clause is complete, and means the same, without this adjunct.

    A reason and a concession are never cut: the one is often the point, and the other may take it back.
    """
    if cut.kind == "time":
        return _is_spare_time(cut, verb)
    if opener(cut.word).lower in ("because", "due"):
        return False
    return _is_spare_opening(cut, verb) if cut.first < verb.i else _is_spare_ending(cut, verb)


def _is_spare_time(cut: Cut, verb: Word) -> bool:
    """Not in "killed four on Monday and nine on Tuesday", nor in "four on Monday, for a total of nine"."""
    one_of_several = any(word.tag == "CC" for word in cut.words) or "total" in verb.tree.sentence.content
    rest = [word for word in verb.subtree if not cut.first <= word.i <= cut.last]
    # Another time in the clause may be counted from this one, or be taken for it: "a day earlier".
    anchors = verb.key not in NEUTRAL_REPORTING and any(
        word.lower in WEEKDAYS or word.lower in ("earlier", "later", "shortly") for word in rest
    )
    one_of_several |= anchors or verb.tree.at(cut.last + 1) == "("
    return is_fact(verb) and not one_of_several and (_is_complete(verb) or cut.first < verb.i)


def _is_spare_opening(cut: Cut, verb: Word) -> bool:
    """[Speaking in Olm,] Rask said. Not if it holds what "they" stands for, or begins a list."""
    doer, marker = subject(verb) or verb, opener(cut.word)
    if not (cut.first == verb.first or cut.first > doer.i):
        return False  # "Given rising prices, falling wages and ..."
    listed = any(word.dep == "conj" for word in doer.subtree) and any(w.text == "," for w in doer.subtree)
    leaned_on = any(word.lower in ("it", "they", "them", "their") for word in verb.tree.words[cut.last + 1 :])
    if listed or leaned_on:
        return False
    told = verb.key in NEUTRAL_REPORTING or verb.key in CLAIMING or (is_fact(verb) and not _is_habitual(verb))
    described = (told and marker.key not in ("ask", "base", "give")) or marker.lower == "having"
    return _is_circumstance(cut, verb) or (_is_participle(cut) and described)


def _is_spare_ending(cut: Cut, verb: Word) -> bool:
    """The mayor sold her boat [after the vote]. "Two people were arrested" tells nothing without its why."""
    marker, between = opener(cut.word).lower, verb.tree.words[verb.i + 1 : cut.first]
    if not (verb.child("ccomp") or any(word.is_noun and not is_time(word) for word in between)):
        return False
    if is_set_off(cut.word):
        later = is_fact(verb) and cut.word.lower == "after"  # ", a day after the vote"
        loose = _is_participle(cut) or _is_circumstance(cut, verb) or later or marker in lists.TRAILING
        spans = marker == "to" and any(
            word.lower == "from" for word in between
        )  # "from Olm, a port, to Tarn"
        return loose and not spans and not is_negated(verb)
    if cut.kind == "place":
        return marker == "at" and _is_spare_venue(cut, verb)
    if marker in ("when", "while"):
        return False  # with no comma, it may be a condition or the point: "he was hurt when ..."
    period = marker == "during" and not any(word.key in lists.OCCASIONS for word in cut.words)
    if period and any(word.tag == "CD" for word in verb.subtree):
        return False  # a figure holds only for its period
    return _is_circumstance(cut, verb) and (
        verb.key not in lists.NEED_ADJUNCT or (cut.kind == "occasion" and _is_complete(verb))
    )


def _is_spare_venue(cut: Cut, verb: Word) -> bool:
    """One thing happened [at the Olm docks]. What holds of many in one place need not hold in general."""
    doer, before = subject(verb), verb.tree.words[cut.first - 1]
    restricted = any(above.is_verb and above.key in lists.RESTRICTED for above in cut.word.ancestors())
    after_object = before.dep in ("dobj", "pobj") and not is_time(before)
    single = doer is not None and doer.tag in ("NN", "NNP") and verb.dep != "conj"
    return is_fact(verb) and single and after_object and verb.key not in lists.NEED_ADJUNCT and not restricted


def _is_participle(cut: Cut) -> bool:
    opens = cut.word.dep == "advcl" and opener(cut.word).tag in ("VBG", "VBN")
    return cut.kind == "result" or (opens and not is_finite(cut.word))


def _is_circumstance(cut: Cut, verb: Word) -> bool:
    marker = opener(cut.word).lower
    setting = cut.kind in ("occasion", "cause") or (cut.word.dep == "advcl" and marker in lists.CIRCUMSTANCE)
    return setting and is_fact(verb) and (marker == "while" or not _is_habitual(verb))


def _is_complete(verb: Word) -> bool:
    return verb.key not in lists.NEED_ADJUNCT or verb.child("dobj") is not None


def _is_habitual(verb: Word) -> bool:
    """In "the road floods when it rains", the adjunct is a condition."""
    return verb.tag in ("VBZ", "VBP") or any(aux.tag in ("VBZ", "VBP") for aux in verb.dependents("auxpass"))


def _under_scope(cut: Cut, verb: Word) -> bool:
    """In "found no lead [after the survey]" or "won her first race [on Monday]", the adjunct restricts."""
    if cut.first > verb.i and is_set_off(cut.word):
        return False
    apart = [child for child in verb.children if child.dep in ("ccomp", "conj") or is_set_off(child)]
    rest = (word for word in verb.subtree if not cut.first <= word.i <= cut.last)
    return any(takes_scope(word) and not any(c.first <= word.i <= c.last for c in apart) for word in rest)
