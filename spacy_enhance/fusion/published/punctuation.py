"""Put back the punctuation that collapsed dependencies leave out."""

from itertools import pairwise

from ...syntax.collapse import SUBJECTS
from ...syntax.tree import Word
from ..graph import Token
from ..realize import FINAL, PAUSES
from .phrases import Phrase
from .wordlists import QUOTES


def set_off(phrase: Phrase, tokens: list[Token], fronted: bool) -> list[Token]:
    """A dependent's tokens within the brackets, commas or dashes that it had in its source."""
    first, last = phrase.ends
    before, after = _neighbour(first, -1), _neighbour(last, 1)
    if before and after and before.text + after.text in ("()", "[]"):
        return [before, *tokens, after]
    if phrase.relation in (*SUBJECTS, "poss"):
        return tokens
    if before and is_set_off(phrase):
        closing = [] if before.text in ";:" or phrase.relation == "conj" else [before.text]
        return [before, *tokens, *closing]
    return [*tokens, after] if fronted and after and after.text in PAUSES else tokens


def is_set_off(phrase: Phrase) -> bool:
    """Whether a comma or dash opens the phrase, and does not just close the one before."""
    first = phrase.ends[0]
    before = _neighbour(first, -1)
    if not before or before.text not in PAUSES:
        return False
    if first.dep == "cc":
        return phrase.word.is_verb
    between = before.tree.words[phrase.head.i : before.i] if phrase.head else []
    closes = first.tag == "IN" and not phrase.word.is_verb and any(word.text == "," for word in between)
    return before.head in (phrase.head, phrase.word) and not closes


def restore_joints(tokens: list[Token]) -> list[Token]:
    """Two words that only a comma or conjunction parted keep it: "a long, cold night", "whether or not"."""
    restored = tokens[:1]
    for left, right in pairwise(tokens):
        if isinstance(left, Word) and isinstance(right, Word) and left.tree is right.tree:
            between = left.tree.words[left.i + 1 : right.i]
            if len(between) == 1 and (between[0].text in PAUSES | {"-"} or between[0].dep == "cc"):
                restored += between
        restored.append(right)
    return restored


def restore_pairs(tokens: list[Token]) -> list[Token]:
    """Quotation marks and brackets come back around words that are still exactly those that they held."""
    tokens = _without_half_brackets(tokens)
    for tree in dict.fromkeys(token.tree for token in tokens if isinstance(token, Word)):
        for pair in '"“”', "()":
            marks = [word for word in tree.words if word.text in pair]
            for opening, closing in zip(marks[::2], marks[1::2], strict=False):
                if opening.spaced and opening not in tokens and closing not in tokens:
                    tokens = _enclose(tokens, opening, closing)
    return tokens


def _without_half_brackets(tokens: list[Token]) -> list[Token]:
    """The parser often hangs the two brackets of a pair from different words."""
    opened: list[Word] = []
    halves: list[Word] = []
    for word in (token for token in tokens if isinstance(token, Word)):
        if word.text == "(":
            opened.append(word)
        elif word.text == ")" and opened:
            opened.pop()
        elif word.text == ")":
            halves.append(word)
    return [token for token in tokens if token not in opened + halves]


def _enclose(tokens: list[Token], opening: Word, closing: Word) -> list[Token]:
    held = opening.tree.words[opening.i + 1 : closing.i]
    words = [word for word in held if not word.is_punct]
    if not (words and words[0] in tokens and words[-1] in tokens):
        return tokens
    start, end = tokens.index(words[0]), tokens.index(words[-1]) + 1
    if [token for token in tokens[start:end] if _is_word(token)] != words:
        return tokens
    if end == len(tokens) and held[-1].text in FINAL:
        return [*tokens[:start], opening, *tokens[start:], held[-1], closing]
    end += tokens[end : end + 1] == held[-1:]
    return [*tokens[:start], opening, *tokens[start:end], closing, *tokens[end:]]


def _neighbour(word: Word, step: int) -> Word | None:
    """The next token to one side, past any quotation marks."""
    words = word.tree.words[word.i :: step][1:]
    return next((other for other in words if other.text not in QUOTES), None)


def _is_word(token: Token) -> bool:
    return token.isalpha() if isinstance(token, str) else not token.is_punct
