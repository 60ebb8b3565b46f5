"""Whether a given text is a full sentence, and not a headline, a fragment or several sentences."""

import re

from ...fusion.edits.scope import is_balanced, is_finite, is_statement, subject
from ...lexicon.wordnet import is_common
from ...syntax.tree import Tree
from ...text.boundaries import sentence_spans
from ...text.layout import is_titled

_RUN_ON = re.compile(r"[a-z] (?:An?|The) [a-z]")


def is_fragment(tree: Tree) -> bool:
    """Whether a text lacks its beginning, or is a headline like "Mayor quits"."""
    text, verb, doer = tree.sentence.text, tree.root, subject(tree.root)
    if text.rstrip("\"'”’").endswith((".", "!", "?")):
        return tree.words[0].text.islower() and tree.words[0].tag[:2] in ("VB", "CC", "IN", "WD", "WP", "TO")
    if not doer or not is_finite(verb) or is_titled(text):
        return True
    bare = doer.tag in ("NN", "NNP", "VB") and is_common(doer.text) and not doer.child("det", "poss")
    participle = verb.tag in ("VBD", "VBN") and not verb.child("aux", "auxpass", "dobj", "ccomp", "attr")
    return bare or (participle and not any(word.tag == "DT" for word in tree.words))


def is_sentence(tree: Tree) -> bool:
    """Whether a text is one whole statement, so that it can be joined to another or cut down."""
    text = tree.sentence.text
    single = len(list(sentence_spans(text))) == 1 and not _RUN_ON.search(text)
    return single and is_balanced(tree.words) and is_statement(tree) and not is_fragment(tree)
