"""Every sentence that the edits could make of some reports, whichever the program would choose."""

from functools import partial
from pathlib import Path

import pytest

from spacy_enhance.api import prepare
from spacy_enhance.content.weights import concept_weights
from spacy_enhance.discourse.conflicts import disputed_words
from spacy_enhance.fusion.edits.connectives import connectives
from spacy_enhance.fusion.edits.donors import Donors
from spacy_enhance.fusion.edits.draft import Draft
from spacy_enhance.fusion.edits.grafts import graft_all
from spacy_enhance.fusion.graph import SentenceGraph
from spacy_enhance.settings import Settings


def donors_of(reports, parsed=slice(None)):
    """The reports, with these of their sentences parsed."""
    context = prepare(reports, Settings())
    donors = Donors(context, concept_weights(context), partial(disputed_words, context))
    donors.add(context.story.sentences[parsed])
    return donors


def draft_of(tree, donors):
    return Draft(SentenceGraph(0), tree, donors.cuts(tree), connectives(tree))


def drafts_of(reports):
    """A draft of each sentence, with its cuts and with the grafts from all the others."""
    donors = donors_of(reports)
    drafts = [draft_of(tree, donors) for tree in donors.trees.values()]
    for draft in drafts:
        graft_all(draft, donors)
    return drafts


def spellings(*drafts):
    """The text of every well-formed choice of each draft's phrases."""
    texts = set()
    for draft in drafts:
        choices = [[draft.core]]
        for phrase in draft.phrases[1:]:
            choices += [
                [*chosen, phrase]
                for chosen in choices
                if phrase.parent in chosen and not any(_clash(phrase, other) for other in chosen)
            ]
        texts |= {draft.write(chosen, 0).text for chosen in choices}
    return texts


def _clash(phrase, other):
    clauses = all(each.role and each.word.is_verb for each in (phrase, other))
    return other in phrase.excludes or clauses or (phrase.role and phrase.role == other.role)


def cases(path):
    """A file's paragraphs as parameters: a "## name", then lines of "field: value". A field may repeat."""
    found = []
    for paragraph in Path(path).read_text(encoding="utf-8").split("\n## ")[1:]:
        name, *lines = paragraph.splitlines()
        fields = {}
        for line in lines:
            if line and not line.startswith("#"):
                field, value = line.split(": ", 1)
                fields.setdefault(field, []).append(value)
        found.append(pytest.param(fields, id=name))
    return found
