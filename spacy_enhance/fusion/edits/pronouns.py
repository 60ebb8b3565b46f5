"""What a pronoun stands for, where there can be no doubt."""

from collections.abc import Mapping

from ...lexicon import wordnet
from ...syntax.tree import Tree, Word
from ...text.sentence import SourceSentence
from ...text.story import Story
from ..coreference.attributes import SUBJECTS
from ..coreference.wordlists import NEUTRAL_REPORTING
from . import wordlists as lists
from .names import Mention, Names, is_personal
from .scope import quoted_words, subject

NOUN_HEADS = (*SUBJECTS, "dobj", "pobj", "poss", "conj", "dative", "attr", "appos")


def agrees(noun: Word, kind: str, names: Names) -> bool:
    """Whether a noun could be what a pronoun of this kind ("person", "thing" or "plural") stands for."""
    if not noun.is_noun or noun.dep not in NOUN_HEADS:
        return False
    mention = names.mention(noun)
    category = wordnet.category(noun.lower)
    known = mention and mention.is_person
    if kind == "plural":
        return (noun.tag in ("NNS", "NNPS") and not known) or category == "group" or bool(noun.child("conj"))
    if kind == "thing":
        return not known and noun.tag != "NNS" and (category != "person" or noun.is_proper)
    unknown = noun.is_proper and not noun.child("det") and category in (None, "person")
    return bool(known) or unknown or (noun.tag == "NN" and category == "person")


def is_bound(pronoun: Word, names: Names) -> bool:
    """Whether a pronoun has its noun in its own sentence, or is the empty "it" of "it is clear that"."""
    kind, tree = lists.PERSONAL[pronoun.lower], pronoun.tree
    if (
        pronoun.lower == "it"
        and pronoun.head.child("ccomp", "xcomp")
        and pronoun.head.child("acomp", "auxpass")
    ):
        return True
    if pronoun.dep in SUBJECTS and pronoun.head is tree.root and tree.root.key in NEUTRAL_REPORTING:
        return False  # in "Rask lied, he said", he is someone else
    candidates = tree.words[: pronoun.i]
    if (main := subject(tree.root)) and main.i > pronoun.i:
        candidates = [*candidates, main]  # "In her speech, Rask said"
    elif pronoun is main:
        candidates = [word for word in candidates if word.dep in (*SUBJECTS, "poss")]
    return any(agrees(word, kind, names) for word in candidates)


def antecedent(
    pronoun: Word, story: Story, trees: Mapping[SourceSentence, Tree], names: Names
) -> Mention | None:
    """The name that a sentence's subject pronoun stands for, if the sentence before offers no other."""
    kind = lists.PERSONAL.get(pronoun.lower)
    before = story.before(pronoun.tree.sentence)
    if (
        kind not in ("person", "thing")
        or not before
        or before not in trees
        or before.quoted
        or is_bound(pronoun, names)
    ):
        return None
    tree = trees[before]
    quoted, doer = quoted_words(tree), subject(tree.root)
    if doer is None or doer.child("conj"):
        return None
    if pronoun.head.key not in NEUTRAL_REPORTING and any(
        agrees(w, kind, names) for w in pronoun.tree.words[: pronoun.i]
    ):
        return None
    rivals = [w for w in tree.words if w.i not in quoted and agrees(w, kind, names) and not _restates(w)]
    speaks_on = all(verb.key in NEUTRAL_REPORTING for verb in (tree.root, pronoun.head))
    if doer.lower == pronoun.lower and (speaks_on or not rivals):
        return antecedent(doer, story, trees, names)
    doer = _name_of(doer, names)
    if kind == "thing":
        # Only a named body that acts twice: "Corvo issued a report. It has filed ..."
        acts = (
            pronoun.head.dep == "ROOT"
            and pronoun.head.tag != "VBZ"
            and not pronoun.head.child("auxpass", "attr", "acomp")
        )
        acts &= wordnet.category(pronoun.head.lower, "v") in ("communication", "possession", "social")
        rivals = [word for word in rivals if word.is_proper or wordnet.category(word.lower) == "group"]
        return names.mention(doer) if acts and rivals == [doer] else None
    if speaks_on and agrees(doer, kind, names):
        return _personal(names.mention(doer))
    others = any(
        lists.PERSONAL.get(w.lower) == kind and w.dep in SUBJECTS and not is_bound(w, names)
        for w in tree.words
    )
    # Someone unnamed may be meant: the victim in "Vole was charged. She was found", or one in a quotation.
    passive = doer.dep == "nsubjpass" and pronoun.dep == "nsubjpass"
    unnamed = passive or any(w.i in quoted and agrees(w, kind, names) for w in tree.words)
    if len(rivals) != 1 or others or unnamed or rivals[0].dep == "poss":
        return None
    mention = _personal(names.mention(_name_of(rivals[0], names)))
    return None if mention and names.is_other_sex(mention, pronoun.lower) else mention


def _personal(mention: Mention | None) -> Mention | None:
    """The mention, if its name could be a person's."""
    if not mention or not mention.entity:
        return None
    return (
        mention
        if mention.entity.person
        or mention.entity.shortens
        or (is_personal(mention.name) and not any(map(wordnet.is_common, mention.name.parts)))
        else None
    )


def _name_of(noun: Word, names: Names) -> Word:
    """In "the mayor, Ilse Rask", the name."""
    name = noun.child("appos")
    return name if name and not noun.is_proper and names.mention(name) else noun


def _restates(noun: Word) -> bool:
    """Whether a noun describes someone already named: "Rask, a doctor", "describe Rask as a doctor"."""
    return noun.dep in ("appos", "attr") or noun.head.lower == "as"
