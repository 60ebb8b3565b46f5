"""Find the sentences of unpunctuated text with the parser.

Without punctuation to go by, the parser strings sentences together as clauses of one another, and its own
sentence boundaries are few. It still finds subjects well, so a sentence is taken to begin at a subject that
no "that", "if" or verb introduces, once the sentence before it has a main clause.
"""

from collections.abc import Iterator
from os import PathLike

from spacy.tokens import Doc, Token

from ..text.cutting import Splitter
from ..text.wordlists import wordset
from .models import load_parser

MIN_WORDS = 6
_SUBJECTS = ("nsubj", "nsubjpass", "expl")
_FRONTED = ("prep", "npadvmod", "advmod", "intj")
_LINKS = wordset("and but so then now today however okay um uh")
_CONDITIONS = wordset("if unless")
# The tags that a sentence can end with, and those that a subject needs to be believed.
_LAST_TAGS = ("NN", "JJ", "PRP", "VBN", "RB", "RP", "CD")
_FIRST_TAGS = ("PRP", "DT", "EX", "JJ")


def splitter(parser: str | PathLike[str]) -> Splitter:
    """A function from a text to the offsets at which its sentences begin. The parser loads on first use."""
    return lambda text: list(_sentence_starts(load_parser(parser)(text)))


def _sentence_starts(doc: Doc) -> Iterator[int]:
    last, main_verb, conditional, subordinate = 0, len(doc), False, False
    for word in doc:
        conditional |= word.lower_ in _CONDITIONS
        if word.dep_ not in _SUBJECTS or word.head.i < word.i:
            continue
        start = _clause_start(word)
        # "... because the pot stays wet | and the roots rot": the second clause shares the "because".
        subordinate = _is_subordinate(word) or (
            subordinate and word.head.dep_ == "conj" and doc[start].lower_ == "and"
        )
        if subordinate:
            continue
        # "If it rains | we stay in": cutting there would state the condition's consequence as a fact.
        complete = main_verb < start and not conditional
        if complete and last + MIN_WORDS <= start <= len(doc) - MIN_WORDS and _can_begin(word, start):
            last, main_verb = start, word.head.i
            yield doc[start].idx
        main_verb, conditional = min(main_verb, word.head.i), False


def _is_subordinate(subject: Token) -> bool:
    """Whether a subject's clause opens with "that", "because", "when", "who" or the like."""
    before = subject.doc[max(subject.left_edge.i - 1, 0) : subject.left_edge.i]
    opening = [*before, *subject.head.lefts]
    return any((w.dep_ == "mark" and w.lower_ != "so") or w.left_edge.tag_.startswith("W") for w in opening)


def _clause_start(subject: Token) -> int:
    """The first word of a subject's clause, with the adverbs and links that lead it."""
    start = subject.left_edge.i
    for child in reversed(list(subject.head.lefts)):
        if child.dep_ in _FRONTED and child.right_edge.i + 1 == start:
            start = child.left_edge.i
    while start and subject.doc[start - 1].lower_ in _LINKS:
        start -= 1
    return start


def _can_begin(subject: Token, start: int) -> bool:
    doc = subject.doc
    linked = doc[start].lower_ in _LINKS
    believed = subject.left_edge.tag_.startswith(_FIRST_TAGS)
    return believed and (linked or doc[start - 1].tag_.startswith(_LAST_TAGS))
