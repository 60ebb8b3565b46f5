"""A name in full, in place of a bare surname or a pronoun."""

from collections.abc import Iterator

from ....syntax.tree import Word
from ....text.sentence import SourceSentence
from ...coreference.attributes import SUBJECTS
from ...coreference.events import Verdict
from ..donors import Donors
from ..draft import Draft
from ..names import name_words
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
    tree, quoted = draft.tree, quoted_words(draft.tree)
    firsts = {mention.entity: mention for mention in reversed(donors.names.mentions(tree))}
    for mention in reversed(firsts.values()):
        head, full = mention.head, mention.full
        if (
            not full
            or head.i in quoted
            or tree.sentence.quoted
            or head not in draft.owner
            or tree.at(head.i + 1) == "-"
        ):
            continue
        before_noun = (
            any(word.is_noun for word in tree.words[head.i + 1 : head.i + 2]) and head.text.isupper()
        )
        modifies, article = head.dep in ("compound", "nmod", "amod") or before_noun, head.child("det")
        needs_the = head.text.isupper() and full.before == "the" and not article and not modifies
        if head.text.isupper():
            given = tree.at(head.i - 1) == "(" or " ".join(full.parts) in tree.sentence.text
            stands = (
                tree.at(head.i - 1) in ("the", "a", "an")
                if modifies
                else not needs_the or head.first == head.i
            )
            fits = stands and head.spaced and not given and tree.at(head.i + 1) != "("
        else:
            placed = not mention.is_person and (head.dep in ("pobj", "conj") or head.tag == "NNPS")
            fits = not (
                placed
                or modifies
                or article
                or mention.name.has_office
                or mention.name.before in ("v.", "vs.")
            )
        if fits:
            words, verdict = name_words(full), Verdict(1.0, True, "the only bearer of that name")
            replaced = tuple(
                word for word in tree.words if mention.name.start <= word.start < mention.name.end
            )
            glue: tuple[list[str], list[str]] = ["the"] * needs_the, []
            yield Offer("full name", head, words[-1], words, (head.i, 0), "name", verdict, glue, replaced)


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
    forms = [name_words(name, titles=len(name.parts) == 1 or name.has_office)]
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
