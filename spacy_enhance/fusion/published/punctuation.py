"""Put back the punctuation that collapsed dependencies leave out."""

from itertools import pairwise

from ...syntax.collapse import SUBJECTS
from ...syntax.tree import Word
from ..graph import Token
from ..realize import PAUSES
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
    # A comma that closes the phrase before this one hangs from that phrase's head.
    opened = (
        before and before.text in PAUSES and (before.head in (phrase.head, phrase.word) or first.dep == "cc")
    )
    if before and opened:
        closing = [] if before.text in ";:" or phrase.relation == "conj" else [before.text]
        return [before, *tokens, *closing]
    return [*tokens, after] if fronted and after and after.text in PAUSES else tokens


def restore_commas(tokens: list[Token]) -> list[Token]:
    """Two words that only a comma parted in their source keep it: "a long, cold night"."""
    restored = tokens[:1]
    for left, right in pairwise(tokens):
        if isinstance(left, Word) and isinstance(right, Word) and left.tree is right.tree:
            between = left.tree.words[left.i + 1 : right.i]
            restored += between if len(between) == 1 and between[0].text in PAUSES | {"-"} else []
        restored.append(right)
    return restored


def restore_quotes(tokens: list[Token]) -> list[Token]:
    """Quotation marks come back only around words that are still exactly what was said."""
    for tree in dict.fromkeys(token.tree for token in tokens if isinstance(token, Word)):
        marks = [word for word in tree.words if word.text in '"“”']
        for opening, closing in zip(marks[::2], marks[1::2], strict=False):
            quoted = tree.words[opening.i + 1 : closing.i]
            words = [word for word in quoted if not word.is_punct]
            if opening.spaced and words and words[0] in tokens and words[-1] in tokens:
                start, end = tokens.index(words[0]), tokens.index(words[-1]) + 1
                if [token for token in tokens[start:end] if _is_word(token)] == words:
                    end += tokens[end : end + 1] == quoted[-1:]
                    tokens = [*tokens[:start], opening, *tokens[start:end], closing, *tokens[end:]]
    return tokens


def _neighbour(word: Word, step: int) -> Word | None:
    """The next token to one side, past any quotation marks."""
    words = word.tree.words[word.i :: step][1:]
    return next((other for other in words if other.text not in QUOTES), None)


def _is_word(token: Token) -> bool:
    return token.isalpha() if isinstance(token, str) else not token.is_punct
