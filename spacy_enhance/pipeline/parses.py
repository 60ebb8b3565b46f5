"""Reuse the parse that the app has already made."""

from spacy.language import Language
from spacy.tokens import Doc, Span

from ..syntax.parser import rows
from ..syntax.repair import reroot
from ..syntax.tree import Row


class AppParse:
    """A Doc's own tags and dependencies, wherever they are such as `parser` could have given."""

    def __init__(self, doc: Doc, parser: Language) -> None:
        self.doc, self.parser = doc, parser
        self.labels = {label for labels in parser.pipe_labels.values() for label in labels}
        relations = {doc.vocab.strings[label] for label in set(doc.to_array("DEP").tolist()) if label}
        # Universal Dependencies shares many of the labels that the rules read, but never has "pobj".
        self.compatible = "pobj" in relations and relations <= self.labels

    def rows(self, start: int, end: int, text: str) -> list[Row] | None:
        """The parse of these characters, if they are already the clean `text`, in the parser's own tokens."""
        span = self.doc.char_span(start, end) if self.compatible else None
        if span is None or span.text != text or not _is_one_tree(span):
            return None
        found = rows(span)
        aligned = [row[0] for row in found] == [token.idx for token in self.parser.make_doc(text)]
        return reroot(found, text) if aligned and all(row[2] in self.labels for row in found) else None


def _is_one_tree(span: Span) -> bool:
    """Whether the span is a whole tree with no other word: a heading inside the tree would have bent it."""
    tops = [token for token in span if token.head.i == token.i or not span.start <= token.head.i < span.end]
    if len(tops) != 1 or (root := tops[0]).head.i != root.i:
        return False
    others = [*span.doc[root.left_edge.i : span.start], *span.doc[span.end : root.right_edge.i + 1]]
    return all(token.is_space for token in others)
