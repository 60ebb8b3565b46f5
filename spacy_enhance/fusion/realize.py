"""Write ordered tokens out as a sentence whose pieces cite their sources."""

import itertools
import re
from collections.abc import Sequence

from ..lexicon.wordnet import is_common
from ..summary import Piece
from ..syntax.tree import Word
from ..text.wordlists import STOP_WORDS
from .graph import Token

FINAL = frozenset(".!?…")
PAUSES = frozenset([",", ";", ":", "--", "—", "–"])
CLOSERS = frozenset([*".,;:!?)]”’", "'s", "’s"])
_CONSONANT_SOUND = re.compile(r"(?i:eu|uni(?![mnd])|u[rstk][aeiou]|one\b|once\b)|U(?:\.|[A-Z])")
_VOWEL_SOUND = re.compile(r"(?i:[aeiou]|hour|heir|hono|honest)|8|1[18](?!\d)|[FHLMNRSX](?:\.|[A-Z]{1,2}\b)")


def realize(tokens: Sequence[Token]) -> tuple[Piece, ...]:
    """The pieces of a sentence, with its capitals, articles, spacing and punctuation put right."""
    tokens = _agree_articles(_punctuate(tokens))
    opening = next((n for n, token in enumerate(tokens) if any(map(str.isalnum, _text(token)))), 0)
    pieces: list[Piece] = []
    for n, run in _runs(tokens):
        first, last = run[0], run[-1]
        space = " " if n and _spaced(tokens[n - 1], first) else ""
        if isinstance(first, Word) and isinstance(last, Word):
            sentence = first.tree.sentence
            cited = [
                Piece(text, sentence.document, *span) for text, *span in sentence.cite(first.start, last.end)
            ]
            if n <= opening < n + len(run):
                cited[0] = _recased(cited[0], upper=True)
            elif _capital_of_place(first):
                cited[0] = _recased(cited[0], upper=False)
            _add_glue(pieces, space)
            pieces += cited
        else:
            _add_glue(pieces, space + (_text(first).capitalize() if n == opening else _text(first)))
    return tuple(pieces)


def count_words(tokens: Sequence[Token]) -> int:
    """The most whitespace words that these tokens can add to a sentence."""
    words = sum(_spaced(left, right) for left, right in zip([None, *tokens], tokens, strict=False))
    return words + sum(token.text.count(" ") for token in tokens if isinstance(token, Word))


def _text(token: Token) -> str:
    return token if isinstance(token, str) else token.text


def _follows(left: Token | None, right: Token) -> bool:
    return (
        isinstance(left, Word)
        and isinstance(right, Word)
        and left.tree is right.tree
        and left.i + 1 == right.i
    )


def _spaced(left: Token | None, right: Token) -> bool:
    if isinstance(right, Word) and _follows(left, right):
        return right.spaced
    closes = isinstance(right, Word) and not right.spaced and (right.tag == "POS" or right.text in "\"'")
    opens = isinstance(left, Word) and left.spaced and left.text in "\"'“‘(["
    return not (opens or closes or _text(right) in CLOSERS)


def _punctuate(tokens: Sequence[Token]) -> list[Token]:
    """Drop the pauses that an edit has stranded or doubled, and end on a full stop."""
    kept: list[Token] = []
    for token in tokens:
        text = _text(token)
        if kept and not _follows(kept[-1], token):
            previous = _text(kept[-1])
            if text == "," and previous in PAUSES:
                continue
            if previous in PAUSES and (text in PAUSES or text in FINAL or text in ")]"):
                kept.pop()
        if kept or text not in PAUSES:
            kept.append(token)
    closing: list[Token] = []
    while kept and _text(kept[-1]) in "\"'”’)]":
        closing.insert(0, kept.pop())
    while kept and _text(kept[-1]) in PAUSES:
        kept.pop()
    if len(kept) > 1 and _text(kept[-1]) == "." and _text(kept[-2]).endswith("."):
        kept.pop()
    stop: list[Token] = ["."] if kept and _text(kept[-1])[-1] not in FINAL else []
    return kept + closing + stop


def _agree_articles(tokens: list[Token]) -> list[Token]:
    """Choose "a" or "an" afresh wherever the next word has changed."""
    for n, (left, right) in enumerate(itertools.pairwise(tokens)):
        if (
            isinstance(left, Word)
            and left.dep == "det"
            and left.lower in ("a", "an")
            and not _follows(left, right)
        ):
            vowel = _VOWEL_SOUND.match(_text(right)) and not _CONSONANT_SOUND.match(_text(right))
            if (article := "an" if vowel else "a") != left.lower:
                tokens[n] = article
    return tokens


def _runs(tokens: Sequence[Token]) -> list[tuple[int, list[Token]]]:
    """Stretches of tokens that stood together in a source, each with its first index."""
    runs: list[tuple[int, list[Token]]] = []
    for n, token in enumerate(tokens):
        if n and _follows(tokens[n - 1], token):
            runs[-1][1].append(token)
        else:
            runs.append((n, [token]))
    return runs


def _capital_of_place(word: Word) -> bool:
    """Whether a word has a capital only because it began its source sentence."""
    named = word.is_proper or word.text == "I" or word.text[1:] != word.lower[1:]
    # "French" and "Tuesday's" keep their capitals, and nothing in the parse tells them from "Former".
    doubtful = word.tag == "JJ" and word.lower.endswith(("ian", "an", "ese", "ish", "ch", "i", "ss"))
    return word.i == 0 and not named and not doubtful and (word.lower in STOP_WORDS or is_common(word.text))


def _recased(piece: Piece, upper: bool) -> Piece:
    """Change the first letter's case, unless its word has capitals of its own, as "iPod" has."""
    match = re.match(r"(\W*)(\w)(\w*)", piece.text)
    if not match or match[3] != match[3].lower():
        return piece
    letter = match[2].upper() if upper else match[2].lower()
    if letter.casefold() != match[2].casefold():
        return piece
    return Piece(match[1] + letter + piece.text[match.end(2) :], piece.document, piece.start, piece.end)


def _add_glue(pieces: list[Piece], text: str) -> None:
    if pieces and pieces[-1].document is None:
        text = pieces.pop().text + text
    if text:
        pieces.append(Piece(text))
