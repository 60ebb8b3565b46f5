"""What a sentence can lose and still be entailed. An intersection may lose more than a summary would."""

from collections.abc import Iterator

from ...fusion.coreference.attributes import SUBJECTS, attribution, is_negated, is_time, modality
from ...fusion.edits import wordlists as lists
from ...fusion.edits.cuts import Cut
from ...fusion.edits.cuts.cut import under
from ...fusion.edits.donors import Donors
from ...fusion.edits.roles import opener, role
from ...fusion.edits.scope import ends, is_balanced, is_finite, is_last, is_whole, main_clauses, takes_scope
from ...syntax.tree import Tree, Word
from .wordlists import COLLECTIVE, FREE_CLAUSES, FREE_PREPOSITIONS, NONINTERSECTIVE


def clauses(tree: Tree, donors: Donors) -> Iterator[tuple[int, int]]:
    """The first and last words of the sentence, and of each coordinated clause that it asserts on its own."""
    yield 0, len(tree.words) - 1
    verb = tree.root
    if tree not in donors.trusted or donors.trusted[tree] or any(map(attribution, tree.words)):
        return
    if any(word.lower in lists.CONDITIONS for word in tree.words):
        return
    while (conjunction := verb.child("cc")) and (second := verb.child("conj")):
        doer, first = second.child(*SUBJECTS), ends(second)[0]
        if conjunction.lower not in ("and", "but") or not doer or not is_finite(second):
            return
        if first == conjunction.i + 1 and tree.at(first - 2) == "," and is_last(tree, ends(second)[1]):
            if not any(
                word.lower in lists.PERSONAL or word.lower in lists.ANAPHORS for word in second.subtree
            ):
                yield first, ends(second)[1]
        verb = second


def deletions(tree: Tree, donors: Donors) -> list[Cut]:
    """The approved cuts, and these rules' where they do not cross them; outermost first."""
    cuts = list(donors.cuts(tree))
    for verb in main_clauses(tree) if tree in donors.trusted else ():
        for cut in (*conjuncts(verb), *adjuncts(verb), *modifiers(verb)):
            quoted = not donors.trusted[tree].isdisjoint((cut.first, cut.last + 1))
            if (
                cut.words[0].spaced
                and is_balanced(cut.words)
                and not quoted
                and all(_nests(cut, c) for c in cuts)
            ):
                cuts.append(cut)
    return sorted(cuts, key=lambda cut: (cut.first, -cut.last))


def _nests(a: Cut, b: Cut) -> bool:
    return a.last < b.first or b.last < a.first or a.holds(b) != b.holds(a)


def _is_upward(verb: Word, cut: Cut) -> bool:
    """Whether a clause says less without a phrase. Under "no", "first" or "if" it would say more."""
    rest = [word for word in verb.subtree if not cut.first <= word.i <= cut.last]
    return not is_negated(verb) and modality(verb) != "conditional" and not any(map(takes_scope, rest))


def _qualifies(cut: Cut) -> bool:
    return any(word.lower in lists.CONDITIONS or word.key in lists.CITING for word in cut.words)


def _is_complete(verb: Word, end: int) -> bool:
    """Whether a clause that stops before word `end` has what its verb needs."""
    between = verb.tree.words[verb.i + 1 : end]
    has_object = any((word.is_noun and not is_time(word)) or word.dep == "acomp" for word in between)
    return has_object or (verb.child("auxpass") is not None and verb.key not in lists.NEED_ADJUNCT)


def _closes(tree: Tree, last: int) -> bool:
    """Whether the sentence ends after a word, or goes on only with a tag or a new verb phrase."""
    following = tree.words[last + 1 + (tree.at(last + 1) == ",") :][:1]
    if is_last(tree, last):
        return True
    if following[0].tag == "CC":
        return following[0].head in main_clauses(tree)
    doer = tree.root.child(*SUBJECTS)
    return tree.at(last + 1) == "," and (
        following[0].lower == "according" or (doer is not None and doer.first == last + 2)
    )


def conjuncts(verb: Word) -> Iterator[Cut]:
    """Rask offered a truce[, but the council refused it]. The pier has lost its roof [and is closed]."""
    conjunction, second = verb.child("cc"), verb.child("conj")
    if (
        conjunction
        and second
        and second.is_verb
        and conjunction.lower in ("and", "but")
        and conjunction.i < second.i
    ):
        cut = Cut("conjunct", second, conjunction.i, ends(second)[1])
        tagged = any(attribution(word) for word in second.children) and second.child("ccomp") is None
        if _is_complete(verb, cut.first) and _closes(verb.tree, cut.last) and not (_qualifies(cut) or tagged):
            yield cut


def adjuncts(verb: Word) -> Iterator[Cut]:
    """[In 1987,] Rask sold the boat [in Olm] [to pay her debts]. A trailing one goes with all that follows it."""
    tree = verb.tree
    inner = [
        child
        for child in verb.children
        if child.dep not in ("cc", "conj", "punct") and child.lower != "according"
    ]
    end = ends(inner[-1])[1] if inner else verb.i
    for word in verb.subtree:
        if (
            word.dep not in ("prep", "advcl", "npadvmod", "relcl", "acl")
            or not is_whole(word)
            or not _is_free(word)
        ):
            continue
        cut, before = under(role(word) or "adjunct", word), tree.words[ends(word)[0] - 1]
        if word.i < verb.i:
            doer = verb.child(*SUBJECTS)
            fronted = (
                word.head is verb and doer and doer.first == cut.last + 1 + (tree.at(cut.last + 1) == ",")
            )
            fits = (
                bool(fronted)
                and cut.first == 0
                and not any(w.lower in lists.PERSONAL for w in tree.words[cut.last :])
            )
        else:
            cut = Cut(cut.kind, word, cut.first, end)
            owner = next(above for above in word.ancestors() if above.is_verb or above is tree.root)
            fits = cut.first <= end and (
                owner is verb or (owner.dep == "xcomp" and owner.head is verb and word.head is owner)
            )
            fits = (
                fits
                and _is_complete(owner, cut.first)
                and _closes(tree, end)
                and before.tag not in ("RB", "CC", "IN", "DT")
            )
            fits = (
                fits
                and not (is_time(before) and word.lower in FREE_PREPOSITIONS)
                and (owner.key not in lists.NEED_ADJUNCT or owner.child("dobj", "attr", "acomp") is not None)
            )
            fits = fits and not any(
                child.first >= cut.first
                for child in owner.dependents("dobj", "ccomp", "oprd", "attr", "acomp")
            )
        if fits and _is_upward(verb, cut) and not _qualifies(cut):
            yield cut


def _is_free(word: Word) -> bool:
    """Whether a phrase is one that no head requires."""
    marker = opener(word)
    if word.dep in ("relcl", "acl"):
        indefinite = word.tree.at(word.head.first) in ("a", "an") or word.head.child("nummod") is not None
        return indefinite and word.head.dep != "attr" and marker.tag in ("WP", "WDT", "VBN", "VBG")
    if word.dep == "advcl":
        return marker.lower in FREE_CLAUSES or role(word) is not None or marker.tag == "TO"
    return (
        role(word) is not None
        or word.lower in FREE_PREPOSITIONS
        or (word.lower == "by" and word.child("pcomp") is not None)
    )


def modifiers(verb: Word) -> Iterator[Cut]:
    """Rask signed an [unprecedented] law."""
    for noun in verb.dependents(*SUBJECTS, "dobj"):
        if noun.child("det") and not noun.is_proper:
            for word in noun.dependents("amod"):
                cut = under("modifier", word)
                alone = verb.tree.words[cut.first - 1].dep == "det" and verb.tree.words[cut.last + 1].tag[
                    :2
                ] in ("NN", "JJ")
                plain = word.tag == "JJ" and not any(
                    w.lower in NONINTERSECTIVE or takes_scope(w) for w in cut.words
                )
                if alone and plain and word.i < noun.i and _is_upward(verb, cut):
                    yield cut
