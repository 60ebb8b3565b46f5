"""Cuts within clauses: circumstances, and second verb phrases."""

from collections.abc import Iterator

from ....lexicon import wordnet
from ....syntax.tree import Tree, Word
from ...coreference.attributes import SUBJECTS, is_negated, is_time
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
    following = tree.words[min(last + 1, len(tree.words) - 1)]
    reported = verb.child("ccomp")
    at_end = is_last(tree, last) or following.text in ",;" or following in verb.dependents("cc")
    opens_report = reported is not None and following.lower == "that" and reported.first == following.i
    return Cut(cut.kind, cut.word, cut.first, last) if at_end or opens_report else None


def _stands_free(cut: Cut) -> bool:
    """Not the "after the vote" of "shortly after the vote"; nor a source, a doubt or a past date."""
    before = cut.word.tree.words[cut.first - 1]
    if cut.first and (before.tag in ("RB", "CC", "IN") or (is_time(before) and not before.is_proper)):
        return False
    qualifies = cut.word.key in lists.CITING or any(word.lower in lists.CONDITIONS for word in cut.words)
    # Without "in 1987", an old event reads as news.
    dates = cut.kind != "result" and cut.word.dep != "advcl" and not is_near_day(cut.words)
    return not qualifies and not dates


def _is_dispensable(cut: Cut, verb: Word) -> bool:
    """Whether the clause is complete, and means the same, without this adjunct."""
    tree, word = verb.tree, cut.word
    marker = opener(word)
    participle = cut.kind == "result" or (
        word.dep == "advcl" and marker.tag in ("VBG", "VBN") and not is_finite(word)
    )
    circumstance = is_fact(verb) and (
        cut.kind in ("occasion", "cause") or (word.dep == "advcl" and marker.lower in lists.CIRCUMSTANCE)
    )
    circumstance &= not _is_habitual(verb) or marker.lower in ("although", "though", "while", "despite")
    complete = verb.key not in lists.NEED_ADJUNCT or verb.child("dobj") is not None
    if cut.kind == "time":
        return is_fact(verb) and (complete or cut.first < verb.i)
    if cut.first < verb.i:
        speaks = verb.key in NEUTRAL_REPORTING or verb.key in CLAIMING
        # Only an opening one: in "Given rising prices, falling wages and ...", it is an item of a list.
        opens = cut.first == verb.first or cut.first > (subject(verb) or verb).i
        described = is_fact(verb) or speaks or marker.lower == "having"
        return circumstance or (
            participle and opens and described and marker.key not in ("ask", "base", "give")
        )
    if marker.lower in ("although", "though", "despite"):
        return False  # it may take back what went before
    # "Two people were arrested" and "the riots escalated" tell nothing without their when or why.
    between = tree.words[verb.i + 1 : cut.first]
    if not (verb.child("ccomp") or any(other.is_noun and not is_time(other) for other in between)):
        return False
    if is_set_off(word):
        later = is_fact(verb) and word.lower == "after"  # ", a day after the vote"
        return not is_negated(verb) and (
            participle or circumstance or later or marker.lower in lists.TRAILING
        )
    if cut.kind == "place":
        restricted = any(above.is_verb and above.key in lists.RESTRICTED for above in word.ancestors())
        counted = marker.lower != "at" and any(
            other.tag == "CD" for other in verb.subtree
        )  # a count in one place is not the total
        after_object = tree.words[cut.first - 1].dep in ("dobj", "pobj") and not is_time(
            tree.words[cut.first - 1]
        )
        return (
            is_fact(verb)
            and after_object
            and not counted
            and verb.key not in lists.NEED_ADJUNCT
            and not restricted
        )
    if marker.lower == "when" and not verb.child("dobj"):
        return False  # "he was hurt when ..." is there for the sake of its "when"
    return circumstance and complete and (cut.kind == "occasion" or verb.key not in lists.NEED_ADJUNCT)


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


def conjuncts(tree: Tree) -> Iterator[Cut]:
    """The gale felled a tree [and closed the road]. Not after "but", which may take back what went before."""
    for verb in main_clauses(tree):
        second, conjunction = verb.child("conj"), verb.child("cc")
        if not (second and conjunction and second.is_verb and conjunction.lower == "and" and is_fact(verb)):
            continue
        if verb.dep == "conj" and tree.at(ends(verb)[0] - 1) == ",":
            continue  # the last of a list takes the list's only "and" with it
        first, last = ends(second)
        between = tree.words[verb.i + 1 : conjunction.i]
        complete = any(word.is_noun for word in between) and wordnet.category(verb.lower, "v") not in (
            "motion",
            "stative",
        )
        own = second.child(*SUBJECTS) is not None and is_finite(second)
        nested = any(word.is_verb for word in between)
        shared = any(w.lower in lists.CONDITIONS or w.lower in ("but", "according") for w in second.subtree)
        tagged = any(word.key in NEUTRAL_REPORTING for word in tree.words[last - 3 : last + 1])
        closes = is_last(tree, last) or (tree.at(last + 1) == "," and last >= ends(verb)[1])
        if (
            first == conjunction.i + 1
            and complete
            and closes
            and (own or not nested)
            and not (shared or tagged)
        ):
            yield Cut("conjunct", second, conjunction.i, last)
