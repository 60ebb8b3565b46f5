"""Collapsed dependencies, contracted until each one is a real choice.

I(w) gives adjectives, numbers and adverbs no weight, so the published program would cut "hot" from
"hot dogs" and "25" from "25 years". Here they stay with their heads, and count towards the length.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from operator import attrgetter

from ...syntax.collapse import SUBJECTS, Dependency, dependencies
from ...syntax.tree import Tree, Word
from ...text.wordlists import STOP_WORDS
from ..coreference.wordlists import CONDITIONS
from .wordlists import COMPLEMENTS, CONNECTIVES, FINITE_TAGS, MODIFIERS, QUOTES, ROLES, SPEECH, WH_TAGS


@dataclass(eq=False)
class Phrase:
    """A dependency of a source sentence.

    Attributes
    ----------
    words
        What it says, without its `children`.
    size
        The content nodes in those words.
    first
        For a noun that was split from a chain of conjuncts, the chain's first.
    """

    head: Word | None
    relation: str
    word: Word
    words: list[Word]
    size: int
    first: "Phrase | None" = None
    children: list["Phrase"] = field(default_factory=list)

    def walk(self) -> Iterator["Phrase"]:
        """This phrase and all below it, heads first."""
        yield self
        for child in self.children:
            yield from child.walk()

    @property
    def ends(self) -> tuple[Word, Word]:
        """The first and last word of this phrase and all below it."""
        words = [word for phrase in self.walk() for word in phrase.words]
        return min(words, key=attrgetter("i")), max(words, key=attrgetter("i"))

    @property
    def roles(self) -> dict[str, "Phrase"]:
        """The relations that must be filled if this is said, each with its filler in the source."""
        roles = {child.relation: child for child in reversed(self.children) if self._needs(child)}
        following = next((child for child in self.children if child.word.i > self.word.i), None)
        if not (self.word.is_verb and following) or COMPLEMENTS & roles.keys():
            return roles
        # What follows is the verb's only complement: "led to", "is in Olm", "the park, which opens Monday".
        if is_prepositional(following) or self.relation in ("acl", "relcl"):
            roles.setdefault(following.relation, following)
        return roles

    def _needs(self, child: "Phrase") -> bool:
        if child.relation == "conj":  # a list has to reach its "and"
            listed = self.relation == "conj" and self.words[0].dep != "cc"
            return listed or not self.word.is_verb
        if self.relation == "appos" and child.relation in ("acl", "relcl"):  # "a move that angered farmers"
            return self.word.tree.at(child.word.first - 1) != ","
        # The parser may hang "and Bo" from the age in "Ana, 58, and Bo".
        return child.relation in ROLES or (child.relation == "appos" and bool(child.word.child("conj")))


def is_prepositional(phrase: Phrase) -> bool:
    return phrase.relation.startswith(("prep_", "agent"))


def phrases(tree: Tree) -> list[Phrase]:
    """The phrases of a sentence, heads first, each with its children in source order."""
    found: dict[Word, Phrase] = {}
    for dependency in dependencies(tree):
        head, relation, word, words = dependency
        shared = word in found or (word.dep in SUBJECTS and word.head is not head)
        if shared or (head and head not in found) or word.is_punct:
            continue
        if head and _contracts(dependency):
            if word.lower not in CONNECTIVES or not head.is_verb:
                found[head].words += [*words, *word.subtree]
                found[head].size += word.key not in STOP_WORDS
            continue
        phrase = found[word] = Phrase(head, relation, word, list(words), word.key not in STOP_WORDS)
        if conjunct := next((w for w in (word, *words) if w.dep == "conj" and w.head not in words), None):
            _conjoin(phrase, conjunct, found)
        if phrase.head:
            found[phrase.head].children.append(phrase)
    for phrase in found.values():
        said = {word for word in phrase.words if word.text not in QUOTES or word.tag == "POS"}
        phrase.words = sorted(said | {phrase.word}, key=attrgetter("i"))
        if phrase.words[-1].dep == "cc" and phrase.words[-1] is not phrase.word:
            phrase.words.pop()  # a modifier's "and", whose conjunct the parser hung elsewhere
        phrase.children.sort(key=lambda child: child.word.i)
    return [phrase for root in found.values() if not root.head for phrase in root.walk()]


def main_clause(phrase: Phrase) -> Phrase | None:
    """A finite clause as a sentence of its own, without its subordinator; None if it cannot be one."""
    verb, tags, roles = phrase.word, {word.tag for word in phrase.words}, phrase.roles
    if not (verb.is_verb and tags & FINITE_TAGS and roles.keys() & SUBJECTS):
        return None
    # "who left", "if it rains", "Did it rain?" and a bare "police said" state nothing by themselves.
    if verb.dep == "relcl" or tags & WH_TAGS or any(word.lower in CONDITIONS for word in phrase.words):
        return None
    if verb.tree.sentence.text.endswith("?") or (verb.key in SPEECH and not roles.keys() & COMPLEMENTS):
        return None
    words = [word for word in phrase.words if word.i >= verb.first and word.dep != "mark"]
    return replace(phrase, head=None, relation="root", words=words)


def _contracts(dependency: Dependency) -> bool:
    """Whether a dependent is a modifier without weight, or the "in which" that opens a relative clause."""
    head, relation, word, _ = dependency
    if relation in MODIFIERS or word.tag == "PRP$":
        return True
    opens = head is not None and head.is_verb and word.i < head.i and not any(w.is_verb for w in word.subtree)
    return opens and any(part.tag in WH_TAGS for part in word.subtree)


def _conjoin(phrase: Phrase, conjunct: Word, found: dict[Word, Phrase]) -> None:
    """Leave a noun split from its chain, as the paper does; hang any other conjunct from the one before.

    Verbs share auxiliaries, "the sale and hire of boats" shares what follows, and subjects or
    "between X and Y" change when one of them goes.
    """
    previous = next((each for each in reversed(found.values()) if conjunct.head in each.words), None)
    if not previous:
        return
    paired = previous.relation in (*SUBJECTS, "prep_between", "conj", "poss")
    shares = any(w.dep == "preconj" or (w.i > conjunct.i and not w.is_punct) for w in conjunct.head.children)
    if conjunct is phrase.word and conjunct.is_noun and previous.head and not (paired or shares):
        phrase.first = previous.first or previous
        return
    before = [word for word in conjunct.head.dependents("cc", "conj") if word.i < conjunct.i][-1:]
    previous.words += [word for opener in conjunct.head.dependents("preconj") for word in opener.subtree]
    phrase.head, phrase.relation = previous.word, "conj"
    phrase.words = [word for word in phrase.words if word.i > conjunct.head.i]
    phrase.words += [word for link in before if link.dep == "cc" for word in link.subtree]
