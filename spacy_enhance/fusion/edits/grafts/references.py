"""A name in full, in place of a bare surname or a pronoun."""

import re
from collections.abc import Iterator

from ....syntax.tree import Tree, Word
from ....text.sentence import SourceSentence
from ...coreference.attributes import SUBJECTS
from ...coreference.events import Verdict
from ..donors import Donors
from ..draft import Draft
from ..names import Name
from ..pronouns import antecedent, is_bound
from ..scope import quoted_words
from .offer import Offer


def wanted(draft: Draft, donors: Donors) -> Iterator[SourceSentence]:
    if _subject_pronoun(draft, donors) and (before := donors.story.before(draft.tree.sentence)):
        yield before


def offers(draft: Draft, donors: Donors) -> Iterator[Offer]:
    yield from full_names(draft, donors)
    yield from pronouns(draft, donors)


def full_names(draft: Draft, donors: Donors) -> Iterator[Offer]:
    """[Ilse] Rask resigned. The [Harbour Pilots Union] struck, for "The HPU struck"."""
    tree, quoted, seen = draft.tree, quoted_words(draft.tree), set()
    for mention in donors.names.mentions(tree):
        head, full = mention.head, mention.full
        if (
            not full
            or mention.entity in seen
            or head.i in quoted
            or tree.sentence.quoted
            or head not in draft.owner
        ):
            seen.add(mention.entity)
            continue
        seen.add(mention.entity)
        modifies, article = head.dep in ("compound", "nmod", "amod"), head.child("det")
        if head.text.isupper():
            fits = (
                tree.at(head.i - 1) != "(" and " ".join(full.parts) not in tree.sentence.text and head.spaced
            )
            needs_the = full.before == "the" and not article and not modifies
            fits &= (not needs_the or head.first == head.i) and (
                not modifies or tree.at(head.i - 1) in ("the", "a", "an")
            )
        else:
            fits, needs_the = not (modifies or article or mention.name.titled), False
        if fits and tree.at(head.i + 1) != "-":
            words, verdict = _words(full, full.proper), Verdict(1.0, True, "the only bearer of that name")
            glue = ["the"] * needs_the, []
            yield Offer(
                "full name", head, words[-1], words, (head.i, 0), "name", verdict, glue, mention.words
            )


def pronouns(draft: Draft, donors: Donors) -> Iterator[Offer]:
    """[Ilse Rask] resigned, for "She resigned"."""
    pronoun = _subject_pronoun(draft, donors)
    mention = pronoun and antecedent(pronoun, donors.story, donors.trees, donors.names)
    if not pronoun or not mention or not mention.entity or mention.head.child("det", "prep", "conj"):
        return
    if any(other.entity == mention.entity for other in donors.names.mentions(draft.tree)):
        return
    verdict = Verdict(1.0, True, "the only one that the pronoun can stand for")
    name = mention.full or mention.name
    forms = [_words(name, name.proper if len(name.parts) > 1 else name.start)]
    if mention.entity.shortens:
        forms.append(forms[0][-1:])
    for words in forms:
        yield Offer(
            "pronoun", pronoun, words[-1], words, (pronoun.i, 0), "name", verdict, replaces=(pronoun,)
        )


def _subject_pronoun(draft: Draft, donors: Donors) -> Word | None:
    pronoun = draft.tree.root.child(*SUBJECTS)
    if not pronoun or pronoun.lower not in ("he", "she", "it") or not donors.editable(pronoun):
        return None
    contracted = not draft.tree.words[min(pronoun.i + 1, len(draft.tree.words) - 1)].spaced
    return None if contracted or is_bound(pronoun, donors.names) else pronoun


def _words(name: Name, start: int) -> list[Word]:
    """A name's words as a tree of their own, which spares the parser its sentence."""
    spans = [match.span() for match in re.compile(r"\S+").finditer(name.sentence.text, start, name.end)]
    return Tree(name.sentence, [(*span, "NNP", "compound", len(spans) - 1) for span in spans]).words
