"""Reuse the parse that the app has already made."""

from spacy.attrs import DEP
from spacy.language import Language
from spacy.tokens import Doc

from ..syntax.parser import rows
from ..syntax.tree import Row


def has_our_labels(doc: Doc, parser: Language) -> bool:
    """Whether the Doc is tagged, and parsed with the relations that the rules read."""
    found = {doc.vocab.strings[label] for label in set(doc.to_array(DEP).tolist()) if label}
    # Universal Dependencies shares many labels, but never has this one.
    return "pobj" in found and found <= set(parser.meta["labels"].get("parser", ()))


def reusable_rows(doc: Doc, start: int, end: int, text: str, parser: Language) -> list[Row] | None:
    """The Doc's parse of these characters, if it is one that `parser` could have given their clean `text`.

    Its tokens must be the parser's own, so neither merged nor split nor whitespace, and must make
    one tree that holds no other word: a heading or a dateline inside the tree would have bent it.
    """
    span = doc.char_span(start, end)
    if span is None or span.text != text:
        return None
    found = rows(span)
    if [row[0] for row in found] != [token.idx for token in parser.make_doc(text)]:
        return None
    tags = set(parser.meta["labels"].get("tagger", ()))
    if not all(tag in tags and 0 <= head < len(found) for _, _, tag, _, head in found):
        return None
    roots = [span[n] for n, row in enumerate(found) if row[4] == n]
    if len(roots) != 1:
        return None
    others = [*doc[roots[0].left_edge.i : span.start], *doc[span.end : roots[0].right_edge.i + 1]]
    return found if all(token.is_space for token in others) else None
