"""Words that tie a sentence to the one before it, and must go when it is taken out of its report."""

from collections.abc import Iterator

from ...lexicon import wordnet
from ...syntax.tree import Tree
from ...text.wordlists import WEEKDAYS
from ..coreference.attributes import SUBJECTS, is_time
from . import wordlists as lists
from .scope import main_clauses, quoted_words


def connectives(tree: Tree) -> set[int]:
    """The indexes of [But] and [, however,]: true to drop, and meaningless without the sentence before."""
    dropped: set[int] = set()
    start = _dateline_length(tree)
    while size := next((n for n in (4, 3, 2, 1) if _phrase(tree, start, n) in lists.CONNECTIVES), 0):
        comma = tree.at(start + size) == ","
        first = tree.words[start]
        if not comma and not (first.dep == "cc" or (first.head is tree.root and first.lower == "also")):
            break
        start += size + comma
    # "Moreover, Rask added, the pier is sound" needs its first word.
    interrupted = (
        start
        and tree.at(start - 1) == ","
        and any(
            w.is_verb and "," in (tree.at(w.i + 1), tree.at(w.i + 2)) and not w.child("dobj")
            for w in tree.words[start + 1 : start + 3]
        )
    )
    if start < len(tree.words) - 2 and not interrupted:
        dropped.update(range(start))
    quoted = quoted_words(tree)
    for verb in main_clauses(tree):
        for word in verb.dependents("advmod") if verb.dep != "conj" else ():
            if word.lower in lists.INNER_CONNECTIVES and word.i not in quoted and not word.children:
                before, after = tree.at(word.i - 1), tree.at(word.i + 1)
                if before == "," and after in (",", "."):
                    # The second comma stays if it also closes an opening phrase: "Oddly, however, Rask left".
                    closes = any(doer.first == word.i + 2 for doer in verb.dependents(*SUBJECTS))
                    dropped.update(range(word.i - 1, word.i + 1 + (after == "," and not closes)))
                elif word.lower == "also" and not any(
                    other.is_verb and other.head is not verb and other is not verb.head
                    for other in tree.words[: word.i]
                ):
                    dropped.add(word.i)
    return dropped | set(_deictic_places(tree)) - quoted


def _dateline_length(tree: Tree) -> int:
    """The "Olm — " or "Friday, May 4 - " that opens a report, where its form alone did not show it."""
    dash = next(
        (word for word in tree.words[1:12] if word.text in ("-", "--", "—", "–") and word.spaced), None
    )
    if tree.sentence.position or not dash or not tree.after(dash.i).text[0].isupper():
        return 0
    words = [word for word in tree.words[: dash.i] if not word.is_punct]
    timed = all(is_time(word) or word.text[0].isdigit() or word.lower in ("am", "pm") for word in words)
    placed = wordnet.category(" ".join(word.lower for word in words)) == "location"
    return (
        dash.i + 1
        if (timed or placed) and dash.i < tree.root.i and tree.sentence.text.count(f" {dash.text} ") % 2
        else 0
    )


def _deictic_places(tree: Tree) -> Iterator[int]:
    """The "here" of "met here on Friday" means the place in the report's dateline."""
    for word in tree.words[1:-2]:
        if word.lower == "here" and word.dep == "advmod" and word.head.key not in lists.NEED_ADJUNCT:
            day = tree.at(word.i + 1 + (tree.at(word.i + 1) == "on"))
            if day in WEEKDAYS and tree.words[word.i - 1].tag not in ("IN", "TO", "RB"):
                yield word.i


def _phrase(tree: Tree, start: int, size: int) -> str:
    return " ".join(tree.at(i) for i in range(start, start + size))
