"""A name in full, in place of a bare surname or a pronoun."""

from collections.abc import Iterator

from ....lexicon import wordnet
from ....syntax.tree import Word
from ....text.sentence import SourceSentence
from ...coreference.attributes import SUBJECTS, is_time
from ...coreference.events import Verdict
from ..donors import Donors
from ..draft import Draft
from ..names import Mention, Name, name_words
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
        head, full, name = mention.head, mention.full, mention.name
        if not full or head.i in quoted or tree.sentence.quoted or head not in draft.owner:
            continue
        article = ["the"] * (head.text.isupper() and _wants_article(full) and _is_unmodified(head))
        if tree.at(head.i + 1) != "-" and (_takes_long_form if head.text.isupper() else _takes_given_name)(
            mention, full
        ):
            start = name.proper if name.has_office else name.start  # "Mr." goes, and "Mayor" stays
            words, replaced = name_words(full), tuple(w for w in tree.words if start <= w.start < name.end)
            verdict = Verdict(1.0, True, "the only bearer of that name")
            yield Offer(
                "full name", head, words[-1], words, (head.i, 0), "name", verdict, (article, []), replaced
            )


def _wants_article(name: Name) -> bool:
    """ "The Harbour Pilots Union" does; "Papua New Guinea" does not."""
    country = wordnet.is_a(" ".join(name.parts).lower(), "country") and "United" not in name.parts
    return not country and (name.before == "the" or "group" in wordnet.categories(name.parts[-1].lower()))


def _modifies(name: Word) -> bool:
    following = name.tree.words[name.i + 1 : name.i + 2]
    return name.dep in ("compound", "nmod", "amod") or any(word.tag in ("NN", "NNS") for word in following)


def _is_unmodified(name: Word) -> bool:
    return not name.child("det") and not _modifies(name)


def _takes_long_form(acronym: Mention, full: Name) -> bool:
    """Not in "HPU members", where the long form would want an article; nor beside its long form."""
    head, tree = acronym.head, acronym.head.tree
    if head.i and tree.words[head.i - 1].tag == "NN":
        return False  # "the space agency NASA"
    if head.dep == "poss" and head.head.is_proper:
        return False  # a name within a name is long enough
    given = "(" in (tree.at(head.i - 1), tree.at(head.i + 1)) or " ".join(full.parts) in tree.sentence.text
    if _modifies(head):
        return tree.at(head.i - 1) in ("the", "a", "an") and not given
    return (
        head.spaced
        and not given
        and (head.first == head.i or not _wants_article(full) or bool(head.child("det")))
    )


def _takes_given_name(surname: Mention, full: Name) -> bool:
    """Not in "the Rask affair", "the probe Rask" or "Vole v. Rask"; nor if it may be a place."""
    head, name = surname.head, surname.name
    doubtful = not surname.is_person and head.dep in ("pobj", "conj")
    before = head.tree.words[max(surname.words[0].i - 1, 0)]
    labelled = before.tag == "NN" and "person" not in wordnet.categories(before.lower) and not is_time(before)
    nicknamed = before.text in ('"', "”") and not before.spaced and before.i > 0
    styled = nicknamed or name.title in ("mrs", "lady", "lord", "sir")
    return _is_unmodified(head) and not (doubtful or labelled or styled or name.before in ("v.", "vs."))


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
    contracted = not draft.tree.after(pronoun.i).spaced
    return None if contracted or is_bound(pronoun, donors.names) else pronoun
