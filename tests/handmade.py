"""Parses written by hand, so that a test does not depend on a model."""

from spacy_enhance.syntax.tree import Tree
from spacy_enhance.text.sentence import SourceSentence


def tree(tokens, document=0):
    """A tree from "word/TAG/relation/head" tokens: ``Dogs/NNS/nsubj/1 bark/VBP/ROOT/1 ././punct/1``."""
    text, rows = "", []
    for token in tokens.split():
        word, tag, relation, head = token.rsplit("/", 3)
        text += " " * bool(text and word not in (".", ",", "'s"))
        rows.append((len(text), len(text) + len(word), tag, relation, int(head)))
        text += word
    return Tree(SourceSentence(text, document, 0, len(text)), rows)
