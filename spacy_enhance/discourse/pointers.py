"""Words that point outside their sentence, and what it costs to leave each dangling."""

from ..fusion.coreference.attributes import SUBJECTS, is_time
from ..fusion.edits import wordlists as lists
from ..fusion.edits.connectives import connectives
from ..fusion.edits.scope import quoted_words
from ..syntax.tree import Tree, Word
from ..text.sentence import SourceSentence
from ..text.wordlists import wordset
from ..text.words import keyset

# In average sentences' worth.
GRAVE, PLAIN, SLIGHT = 2.0, 0.7, 0.2

RUN_ON = 0.2  # for leaving out the sentence before it in its paragraph
REPLIES = (
    "in response",
    "in reply",
    "in return",
    "by comparison",
    "in other words",
    "put another way",
    "earlier in the day",
    "later in the day",
)
DEMONSTRATIVES = wordset("this these that those such")
SELECTING = wordset("another both either neither")
SEQUELS = wordset(
    "then later afterward afterwards subsequently otherwise earlier previously next finally eventually"
)
COMPARING = wordset("other others latter same similar")
ANSWERING = keyset("reply respond retort counter disagree concur")
QUANTIFIERS = wordset("some many most all none several few each others")


def pointer_cost(word: Word) -> float:
    """What a word costs without the sentence before its own: "this plan", "Others", "Later", "replied"."""
    if not (
        _is_demonstrative(word) or _is_sequel(word) or _compares(word) or _lacks_noun(word) or _answers(word)
    ):
        return 0.0
    return GRAVE if word.head.dep in ("ROOT", *SUBJECTS) else PLAIN


def sentence_cost(tree: Tree, before: SourceSentence | None) -> float:
    """What a whole sentence costs without the one before it, for whatever else it may take from there."""
    text = tree.sentence.text
    if before is None:
        return 0.0
    example = ", for example" in text or ", for instance" in text
    tied = example or (tree.at(0) in lists.CONNECTIVES and tree.at(1) == "," and 0 not in connectives(tree))
    if tied or text.lower().startswith(REPLIES) or len(quoted_words(tree)) > len(tree.words) - 3:
        return GRAVE  # an answer, or a quotation whose speaker was named before
    return RUN_ON if before.paragraph == tree.sentence.paragraph and before.position else 0.0


def is_local(word: Word) -> bool:
    """ "Here" and "this town" mean the place in a dateline, which a summary does not have."""
    return word.lower == "here" or (word.lower == "this" and word.head.lower in lists.SETTLEMENTS)


def _is_demonstrative(word: Word) -> bool:
    """ "This plan", "such claims", "both men"; but not "this week", "those who" or "such as"."""
    tree = word.tree
    if (
        word.lower not in DEMONSTRATIVES | SELECTING
        or word.tag not in ("DT", "JJ", "PDT")
        or word.dep == "preconj"
    ):
        return False
    noun = word.head if word.dep in ("det", "amod", "predet") else word
    if is_time(noun):
        return word.lower in ("that", "those")
    explained = noun.child("relcl", "prep", "acl") and word.lower not in ("this", "these")
    said = any(other.key == noun.key for other in tree.words[: word.i])
    return not (explained or said or tree.at(word.i + 1) == "as")


def _is_sequel(word: Word) -> bool:
    """ "Later, ..." and "at the time"; but not "later this week" or "at the time of the fire"."""
    tree = word.tree
    if word.lower == "time" and (tree.at(word.i - 2), tree.at(word.i - 1)) == ("at", "the"):
        return not word.child("prep", "relcl") and not any(map(is_time, tree.words[: word.i]))
    if word.lower not in SEQUELS or word.dep != "advmod" or word.i > tree.root.i:
        return False
    dated = tree.at(word.i + 1) in ("this", "on") or tree.words[word.i + 1].is_proper
    return not dated and (word.i < 4 or word.head is tree.root)


def _compares(word: Word) -> bool:
    """ "Other traders", "the latter", "the same day"."""
    return word.lower in COMPARING and (
        word.i <= 1 or word.lower == "latter" or (word.lower == "same" and is_time(word.head))
    )


def _lacks_noun(word: Word) -> bool:
    """ "Two were children"; "Most agree"; "bought one"."""
    if word.lower == "one" and word.dep == "dobj":
        return not word.children
    counts = (word.tag == "CD" and word.text.isalpha()) or word.lower in QUANTIFIERS
    opens = word.dep in SUBJECTS and not any(other.is_noun for other in word.tree.words[: word.i])
    return counts and opens and not word.child("prep", "relcl", "compound", "quantmod")


def _answers(word: Word) -> bool:
    agrees = word.key == "agre" and word.is_verb and not word.child("prep", "xcomp", "ccomp", "dobj")
    return agrees or (word is word.tree.root and word.key in ANSWERING and not word.child("prep"))
