"""Where in a sentence an edit is safe: a trusted parse, outside quotations, in a clause that is asserted."""

import re
from collections.abc import Iterable, Iterator

from ...lexicon import wordnet
from ...syntax.tree import Tree, Word
from ..coreference.attributes import SUBJECTS, is_negated, is_year, leader, modality
from ..coreference.wordlists import NEUTRAL_REPORTING
from . import wordlists as lists

FINITE = ("VBD", "VBZ", "VBP", "MD")
_QUOTATION = re.compile(r'"[^"]*(?:"|$)|“[^”]*(?:”|$)|(?<!\w)[\'‘](?=\w).*?(?:[\'’](?!\w)|$)')


def subject(verb: Word) -> Word | None:
    return leader(verb).child(*SUBJECTS)


def is_finite(verb: Word) -> bool:
    return verb.tag in FINITE or any(aux.tag in FINITE for aux in verb.dependents("aux", "auxpass"))


def is_statement(tree: Tree) -> bool:
    """Whether a sentence has a subject and a verb: not "A wet day in Olm." nor "Who knew?"."""
    root = tree.root
    has_subject = root.child(*SUBJECTS, "csubj", "expl", "ccomp") is not None
    return (root.is_verb or root.tag == "MD") and has_subject and "?" not in tree.sentence.text[-2:]


def is_trusted(tree: Tree) -> bool:
    """Whether a parse shows none of the signs of having gone wrong. A doubtful sentence is left whole."""
    return (
        len(tree.roots) == 1
        and is_statement(tree)
        and not tree.sentence.quoted
        and not any(word.dep == "dep" and not word.is_punct for word in tree.words)
        and not any(_has_two_subjects(word) for word in tree.words if word.is_verb)
    )


def _has_two_subjects(verb: Word) -> bool:
    subjects = verb.dependents(*SUBJECTS)
    return len(subjects) > 1 and ends(subjects[0])[1] + 1 < subjects[1].first


def quoted_words(tree: Tree) -> set[int]:
    """The indexes of the words after an opening quotation mark, up to its closing one."""
    spans = [match.span() for match in _QUOTATION.finditer(tree.sentence.text)]
    return {word.i for start, end in spans for word in tree.words if start < word.start < end}


def is_tag(verb: Word) -> bool:
    """Whether a verb passes on a clause without doubting it: "said", but not "denied" or "did not say"."""
    return verb.key in NEUTRAL_REPORTING and verb.child("ccomp") is not None and not is_negated(verb)


def main_clauses(tree: Tree) -> Iterator[Word]:
    """The verbs that the sentence asserts, or neutrally reports."""
    verbs = [tree.root]
    for verb in verbs:
        yield verb
        verbs += [child for child in verb.dependents("conj") if child.is_verb]
        if is_tag(verb):
            verbs += [child for child in verb.dependents("ccomp") if child.is_verb]


def is_fact(verb: Word) -> bool:
    averted = verb.tree.at(verb.i - 1) in ("nearly", "almost", "partly", "partially")
    return modality(verb) == "actual" and not is_negated(verb) and not averted


def has_only_the(noun: Word) -> bool:
    """ "The mill" and "the mill's", but not "the old mill" or "the mill in Olm"."""
    return [child.lower for child in noun.children if child.dep != "case"] == ["the"]


def is_dated(words: Iterable[Word]) -> bool:
    """Whether these words set something in another year."""
    return any(is_year(word) or word.lower == "ago" for word in words)


def opens_phrase(word: Word) -> bool:
    """Whether a noun phrase starts here. The parser splits "Secretary of State Rask" at its "of"."""
    before, above = word.tree.words[word.i - 1], word.tree.words[max(word.i - 2, 0)]
    office = before.lower in ("of", "for") and "person" in wordnet.categories(above.lower)
    splits = office or (above.is_proper and before.lower in ("of", "for", "at", "in", "on"))
    governs = before.tag in ("IN", "TO", "WDT") and not splits
    return (
        word.i == 0
        or before.text == ","
        or (before.is_verb and before.dep != "amod" and not (before.tag == "VBG" and above.tag == "IN"))
        or governs
    )


def takes_scope(word: Word) -> bool:
    """Whether a word makes its clause depend on every restriction in it: "no", "only", "largest"."""
    before, after = word.tree.at(word.i - 1), word.tree.at(word.i + 1)
    bound = before == "at" or "than" in (word.lower, after)
    if bound and any(other.tag in ("CD", "$") for other in word.tree.words[word.i + 1 : word.i + 3]):
        return False  # "at least 12", "more than 40"
    if word.lower == "last" and word.head.key in ("week", "month", "year", "night"):
        return False
    return word.lower in lists.SCOPE or (word.tag in ("JJS", "RBS") and word.lower != "latest")


def ends(word: Word) -> tuple[int, int]:
    """The indexes of the first and last words under a word, less the pauses and stops at either end."""
    first, last, tree = word.first, word.last, word.tree
    while first < word.i and tree.at(first) in (",", "--", "—", "–", ";", ":"):
        first += 1
    while last > word.i and tree.at(last) in (",", "--", "—", "–", ";", ":", ".", "!"):
        last -= 1
    return first, last


def is_whole(word: Word) -> bool:
    """Whether the words under a word stand together, with no other between them."""
    first, last = ends(word)
    inside = word.tree.words[first : last + 1]
    return all(
        other is word or other.is_punct or (first <= other.head.i <= last and other.head is not other)
        for other in inside
    )


def is_balanced(words: list[Word]) -> bool:
    """Whether every bracket and quotation that opens in these words closes in them."""
    text = "".join(word.text for word in words)
    return text.count('"') % 2 == 0 and all(text.count(a) == text.count(b) for a, b in ("()", "[]", "“”"))


def is_last(tree: Tree, i: int) -> bool:
    """Whether nothing but the full stop follows word `i`."""
    return all(word.text in ".!" for word in tree.words[i + 1 : i + 3])


def is_set_off(word: Word) -> bool:
    """Whether a phrase stands between commas, or between a comma and the end."""
    first, last = ends(word)
    return word.tree.at(first - 1) == "," and (word.tree.at(last + 1) == "," or is_last(word.tree, last))
