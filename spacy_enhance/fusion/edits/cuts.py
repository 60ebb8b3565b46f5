"""Compression: the phrases that a sentence can lose and stay true. One named rule for each kind."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass

from ...lexicon import wordnet
from ...syntax.tree import Tree, Word
from ..coreference.attributes import SUBJECTS, is_time
from . import wordlists as lists
from .names import Names
from .roles import is_near_day, opener, role
from .scope import (
    ends,
    is_balanced,
    is_fact,
    is_finite,
    is_last,
    is_set_off,
    is_tag,
    is_whole,
    main_clauses,
    quoted_words,
    subject,
    takes_scope,
)

DASHES = ("--", "—", "–")
RELATIVES = ("who", "whom", "whose", "which", "where")


@dataclass(frozen=True)
class Cut:
    """Words `first` to `last` of a sentence, headed by `word`, without the commas around them."""

    kind: str
    word: Word
    first: int
    last: int


def _under(kind: str, word: Word) -> Cut:
    return Cut(kind, word, *ends(word))


def is_apposition(word: Word) -> bool:
    """Whether a phrase between commas describes the name before it, and is no item of a list."""
    tree, (first, last) = word.tree, ends(word)
    if word.dep != "appos" or not is_set_off(word) or not word.head.is_proper or word.head.dep == "appos":
        return False
    listed = tree.at(last + 2) in ("and", "or") and not tree.words[last + 2].head.is_verb
    listed |= any(other.child("det") or other.is_proper for other in word.dependents("conj"))
    describes = word.tag == "CD" and first == last and len(word.text) < 3
    return not listed and (describes or (word.is_noun and not word.is_proper)) and not word.child("appos")


def appositions(tree: Tree) -> Iterator[Cut]:
    """Ilse Rask[, the mayor of Olm,] resigned."""
    return (_under("apposition", word) for word in tree.words if is_apposition(word))


def relative_clauses(tree: Tree) -> Iterator[Cut]:
    """The mill[, which opened in 1894,] burned. Without the comma the clause restricts, and stays."""
    for word in tree.words:
        if word.dep == "relcl" and opener(word).lower in RELATIVES and is_set_off(word):
            noun = tree.words[ends(word)[0] - 2]
            if noun.lower not in ("those", "one", "people", "man", "woman"):
                yield _under("relative clause", word)


def asides(tree: Tree) -> Iterator[Cut]:
    """The wall is nine feet [(2.7 metres)] high. Three towns [-- all on the coast --] flooded."""
    dashes = [word.i for word in tree.words if word.text in DASHES and word.spaced]
    spans = [(dashes[0], dashes[1])] if len(dashes) == 2 else []
    for word in tree.words:
        if word.text == "(" and word.spaced and word.i:
            close = next((other.i for other in tree.words[word.i :] if other.text == ")"), None)
            spans += [(word.i, close)] if close else []
    for first, last in spans:
        inside = tree.words[first + 1 : last]
        heads = [word for word in inside if word.head not in inside and not word.is_punct]
        hedges = any(word.lower in lists.SCOPE or word.lower in lists.CONDITIONS for word in inside)
        outside = (word for word in tree.words if not first <= word.i <= last and not word.is_punct)
        if len(heads) == 1 and not hedges and not any(word.head in inside for word in outside):
            yield Cut("aside", heads[0], first, last)


def adjuncts(tree: Tree) -> Iterator[Cut]:
    """The mayor resigned [on Friday] [after a long inquiry][, surprising the council]."""
    for verb in main_clauses(tree):
        for word in _adjuncts_of(verb):
            cut = _under(role(word) or "adjunct", word)
            if cut.kind != "time":
                cut = _to_clause_end(cut, verb)
            if cut and _is_dispensable(cut, verb) and not _under_scope(cut, verb):
                yield cut


def _adjuncts_of(verb: Word) -> Iterator[Word]:
    """A verb's adjuncts, with those that the parser hung on the last noun of its object."""
    yield from verb.dependents("prep", "advcl", "npadvmod")
    noun = verb.child("dobj")
    while noun and noun.children and noun.children[-1].dep == "prep":
        preposition = noun.children[-1]
        if role(preposition) in ("time", "occasion", "cause"):
            yield preposition
        noun = preposition.child("pobj")


def _to_clause_end(cut: Cut, verb: Word) -> Cut | None:
    """Take along the phrases that follow: in "after a talk with Rask", "with Rask" may be parsed apart."""
    tree, last = verb.tree, cut.last
    if last < verb.i:
        return cut if tree.at(last + 1) == "," else None
    for sibling in verb.dependents("prep", "npadvmod"):
        if sibling.first == last + 1 and not tree.words[last + 1].is_punct and sibling.lower != "according":
            last = ends(sibling)[1]
    following = tree.words[min(last + 1, len(tree.words) - 1)]
    reported = verb.child("ccomp")
    at_end = is_last(tree, last) or following.text in ",;" or following in verb.dependents("cc")
    opens_report = reported is not None and following.lower == "that" and reported.first == following.i
    return Cut(cut.kind, cut.word, cut.first, last) if at_end or opens_report else None


def _is_dispensable(cut: Cut, verb: Word) -> bool:
    """Whether the clause is complete, and means the same, without this adjunct."""
    tree, word = verb.tree, cut.word
    marker, before = opener(word).lower, tree.words[cut.first - 1]
    if cut.first and (before.tag in ("RB", "CC", "IN") or (is_time(before) and not before.is_proper)):
        return False  # "shortly after", "two days after"
    complete = verb.key not in lists.NEED_ADJUNCT or (verb.child("dobj") and cut.kind in ("time", "occasion"))
    # "Two people were arrested" and "the riots escalated" tell nothing without their when or why.
    between = tree.words[verb.i + 1 : cut.first]
    tells = (
        cut.first < verb.i
        or verb.child("ccomp")
        or any(other.is_noun and not is_time(other) for other in between)
    )
    if cut.kind != "time" and not tells:
        return False
    if cut.first > verb.i and before.text == ",":
        clause = word.dep == "advcl" and (cut.kind == "result" or marker in lists.CIRCUMSTANCE)
        return is_fact(verb) and (clause or marker in lists.TRAILING or marker in lists.SEQUENCE)
    if not complete and cut.first > verb.i:
        return False
    if cut.kind == "time":
        return is_near_day(word) and is_fact(verb)
    if cut.kind == "place":
        counted = any(other.tag == "CD" for other in verb.subtree)  # a count in one place is not the total
        return is_fact(verb) and not counted and cut.first > verb.i and before.head is verb and before.is_noun
    return cut.kind in ("occasion", "cause") and is_fact(verb) and not _is_habitual(verb)


def _is_habitual(verb: Word) -> bool:
    """In "the road floods when it rains", the adjunct is a condition."""
    return verb.tag in ("VBZ", "VBP") or any(aux.tag in ("VBZ", "VBP") for aux in verb.dependents("auxpass"))


def _under_scope(cut: Cut, verb: Word) -> bool:
    """In "found no asbestos [after the survey]" or "won her first race [on Monday]", the adjunct restricts."""
    apart = [child for child in verb.children if child.dep in ("ccomp", "conj") or is_set_off(child)]
    rest = (word for word in verb.subtree if not cut.first <= word.i <= cut.last)
    return any(takes_scope(word) and not any(c.first <= word.i <= c.last for c in apart) for word in rest)


def conjuncts(tree: Tree) -> Iterator[Cut]:
    """The gale felled a tree [and closed the road]. Not after "but", which may take back what went before."""
    for verb in main_clauses(tree):
        second, conjunction = verb.child("conj"), verb.child("cc")
        if not (second and conjunction and second.is_verb and conjunction.lower == "and" and is_fact(verb)):
            continue
        first, last = ends(second)
        own = second.child(*SUBJECTS) is not None
        complete = verb.child("dobj", "attr", "acomp", "prep") is not None and verb.key not in ("go", "come")
        nested = any(word.is_verb for word in tree.words[verb.i + 1 : conjunction.i])
        shared = any(word.lower in lists.CONDITIONS or word.lower == "but" for word in second.subtree)
        tagged = second.child("ccomp") and second.i > second.dependents("ccomp")[0].i
        if first == conjunction.i + 1 and complete and (own or not nested) and not (shared or tagged):
            if is_last(tree, last) or (tree.at(last + 1) == "," and last >= ends(verb)[1]):
                yield Cut("conjunct", second, conjunction.i, last)


def neutral_tags(tree: Tree) -> Iterator[Cut]:
    """Six workers were hurt[, police said]. Only an official word on a matter of record may go."""
    root = tree.root
    if (verb := root.child("ccomp")) and is_tag(root) and (speaker := subject(root)):
        first, last = ends(verb)[1] + 2, ends(root)[1]
        if verb.i < root.i and tree.at(first - 1) == "," and not root.child("conj", "advcl"):
            if speaker.key in lists.OFFICIAL and _on_record(verb) and len(root.dependents("ccomp")) == 1:
                yield Cut("tag", root, first, last)
    for word in root.dependents("prep"):
        source = (word.child("prep") or word).child("pobj")
        if word.lower == "according" and source and source.key in lists.OFFICIAL:
            if is_set_off(word) and _on_record(root):
                yield _under("tag", word)


def _on_record(verb: Word) -> bool:
    """Whether a clause tells what happened and blames nobody."""
    doer = subject(verb)
    if not doer or not is_finite(verb) or not is_fact(verb):
        return False
    unblamed = not verb.child("dobj", "agent") and verb.key in lists.ON_RECORD
    past = verb.tag in ("VBD", "VBN")
    others = (word for word in verb.subtree if word.is_verb and word is not verb and word.dep != "amod")
    plain = all(
        w.key in lists.ON_RECORD or w.dep in ("aux", "auxpass") or w.lower == "according" for w in others
    )
    return past and plain and (unblamed or doer.key in lists.NATURAL)


def given_names(tree: Tree, names: Names) -> Iterator[Cut]:
    """[Mayor Ilse] Rask resigned. `discourse.references` allows this cut only after a first mention."""
    for mention in names.mentions(tree):
        head, entity = mention.head, mention.entity
        if entity and entity.shortens and entity.person and len(mention.name.parts) > 1:
            surname = next(word for word in reversed(mention.words) if word.spaced)
            plain = head.dep not in ("appos", "compound", "conj") and not head.child("det", "poss", "conj")
            first = tree.words[head.first]
            left = tree.words[first.i - 1]
            starts = first.i == 0 or left.text == "," or left.is_verb or left.tag in ("IN", "TO", "WDT")
            if plain and starts and first.start <= mention.name.start and not _of_title(left):
                if first.i < surname.i and not any(
                    word.text == "," for word in tree.words[first.i : surname.i]
                ):
                    yield Cut("given name", head, first.i, surname.i - 1)


def _of_title(word: Word) -> bool:
    """The parser splits "Secretary of State Rask" at "of"."""
    return word.lower in ("of", "for") and wordnet.category(word.head.lower) == "person"


RULES: tuple[Callable[[Tree], Iterator[Cut]], ...] = (
    *(appositions, relative_clauses, asides, adjuncts, conjuncts, neutral_tags),
)


def approved_cuts(tree: Tree, names: Names, disputed: Collection[int] = ()) -> list[Cut]:
    """Every safe cut, outermost first; they nest and never cross. `disputed` indexes figures that keep their tag."""
    quoted = quoted_words(tree)
    found = [cut for rule in RULES for cut in rule(tree)] + list(given_names(tree, names))
    cuts: list[Cut] = []
    for cut in sorted(found, key=lambda cut: (cut.first, -cut.last)):
        words = tree.words[cut.first : cut.last + 1]
        clean = (
            bool(words) and words[0].spaced and is_balanced(words) and not {cut.first, cut.last + 1} & quoted
        )
        if not clean or (cut.kind == "tag" and (disputed or quoted)):
            continue
        crosses = any(
            cut.first <= c.last < cut.last or (c.first, c.last) == (cut.first, cut.last) for c in cuts
        )
        if cut.kind in ("given name", "aside", "tag") or (is_whole(cut.word) and not _strands(cut)):
            cuts += [] if crosses else [cut]
    return cuts


def _strands(cut: Cut) -> bool:
    """Whether what follows may belong to the cut, whatever the parse says: ", which ...", "and Tuesday"."""
    tree = cut.word.tree
    following = tree.words[cut.last + 1 : cut.last + 3]
    if len(following) < 2 or cut.first == 0:
        return False
    after = following[following[0].text == ","]
    if after.tag == "CC":
        return not any(other.is_verb for other in after.head.dependents("conj"))
    if following[0].text != "," or (cut.kind == "apposition" and cut.word.tag == "CD"):
        return False
    top = next((w for w in (after, *after.ancestors()) if w.head.i <= cut.last or w.head is w), after)
    return top.dep in ("relcl", "appos", "acl", "conj", "amod", "npadvmod") or after.lower in RELATIVES
