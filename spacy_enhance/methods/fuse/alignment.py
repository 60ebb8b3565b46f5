"""Which words of two sentences stand for the same thing or event."""

from functools import lru_cache

from ...fusion.coreference.attributes import SUBJECTS, is_negated, is_time, modality
from ...fusion.coreference.events import Verdict
from ...fusion.coreference.wordlists import HAPPENINGS
from ...fusion.edits import wordlists as lists
from ...fusion.edits.roles import is_near_day
from ...fusion.edits.scope import subject
from ...lexicon import wordnet
from ...syntax.tree import Tree, Word
from ...text.wordlists import STOP_WORDS

ALIGNED = Verdict(1.0, True, "the same head in sentences about one thing")
MODIFIERS = ("compound", "amod", "nmod", "nummod")
ARGUMENTS = (*SUBJECTS, "dobj", "pobj")


def is_content(word: Word) -> bool:
    return word.key not in STOP_WORDS and any(map(str.isalnum, word.text)) and word.tag != "POS"


def alike(a: Word, b: Word) -> bool:
    """Whether two words are forms of one word, or common nouns or verbs that share a sense."""
    if a.key == b.key:
        return True
    pos = "v" if a.is_verb and b.is_verb else "n" if {a.tag, b.tag} <= {"NN", "NNS"} else None
    return pos is not None and _synonyms(a.lower, b.lower, pos)


def echo(word: Word, tree: Tree) -> Word | None:
    """The word by which a sentence says much the same as this one: "hailed" for "hails" or "acclaim"."""
    content = [other for other in tree.words if is_content(other)]
    same = next((other for other in content if other.key == word.key), None)
    return same or next(
        (other for other in content if alike(word, other) or _akin(word.lower, other.lower)), None
    )


@lru_cache(maxsize=1 << 12)
def _akin(a: str, b: str) -> bool:
    return a.isalpha() and (a[:5] == b[:5] or (a[:2] == b[:2] and wordnet.derived(a, b)))


_synonyms = lru_cache(maxsize=1 << 12)(wordnet.synonyms)


class Alignment(dict[Word, Word]):
    """The host's word for each of the donor's content words that has one, best supported first."""

    def __init__(self, host: Tree, donor: Tree) -> None:
        self.host, self.donor = host, donor
        own = list(filter(is_content, host.words))
        pairs = [(a, b) for b in filter(is_content, donor.words) for a in own if alike(a, b)]
        for a, b in sorted(pairs, key=lambda pair: (pair[0].key != pair[1].key, -_support(*pair))):
            if b not in self and a not in self.values() and (a.key == b.key or _support(a, b)):
                self[b] = a

    def same_thing(self, a: Word, b: Word) -> bool:
        """Whether two nouns have one referent: nothing tells them apart, and something ties them."""
        if self.get(b) is not a or not (a.is_noun and b.is_noun) or _differ(a, b):
            return False
        if (a.is_proper and b.is_proper) or self._same_place(a, b):
            return True
        if (a.tag == "NN" or a.child("nummod")) and _modifier_keys(a) & _modifier_keys(b):
            return True
        return a.key == b.key and (_support(a, b) > 1 or _same_gap(a, b) or self._is_unique(a, b))

    def _is_unique(self, a: Word, b: Word) -> bool:
        """A story has one trial, but often two men, and may recall another year's fire."""
        category, definite = wordnet.category(a.lower), [_article(noun) == "the" for noun in (a, b)]
        if category in HAPPENINGS and a.tag == "NN" and a.dep in SUBJECTS and b.dep in SUBJECTS:
            return not self._dates_differ() and is_near_day(a.tree.words) == is_near_day(b.tree.words)
        return category != "person" and (any(definite) if a.tag == "NN" else all(definite))

    def same_event(self, a: Word, b: Word) -> bool:
        """Whether two verbs have the same participants, polarity, modality and date."""
        if self.get(b) is not a or not (a.is_verb and b.is_verb) or is_negated(a) or is_negated(b):
            return False
        if modality(a) != modality(b) or _particles(a) != _particles(b) or self._dates_differ():
            return False
        pairs = [(x, y) for x, y in zip(_participants(a), _participants(b), strict=True) if x and y]
        known = [(self.get(y) is x and not _differ(x, y)) or self._names(x, y) for x, y in pairs]
        vague = [_is_vaguer(x, y) or _is_vaguer(y, x) for x, y in pairs]
        tied = any(known) or (any(vague) and _support(a, b) > 1)
        return tied and all(map(max, known, vague))

    def _names(self, a: Word, b: Word) -> bool:
        """Whether one is in apposition to the other's match: "Rask" and "the mayor, Ilse Rask"."""
        names = (word for word in (b, *b.dependents("appos")) if word.is_proper and word in self)
        return any(self[name] in (a, a.child("appos")) for name in names)

    def _same_place(self, a: Word, b: Word) -> bool:
        """Whether two nouns fill the same role under the same head."""
        if a.dep == b.dep == "pobj":
            above = self.get(b.head.head) is a.head.head or not is_content(a.head.head)
            return a.head.lower == b.head.lower and above and a.head.head.key == b.head.head.key
        roles = [[noun is other for other in _participants(noun.head)] for noun in (a, b)]
        return (
            self.get(b.head) is a.head
            and roles[0] == roles[1]
            and any(roles[0])
            and self.same_event(a.head, b.head)
        )

    def _dates_differ(self) -> bool:
        own, other = (
            {w.key for w in tree.words if is_time(w) and w.tag in ("NNP", "CD")}
            for tree in (self.host, self.donor)
        )
        return not (own <= other or other <= own)


def _neighbours(word: Word) -> set[str]:
    above = word.head.head if word.dep == "pobj" else word.head
    below = [child.child("pobj") or child for child in word.children]
    beside = word.tree.words[max(word.i - 1, 0) : word.i + 2]
    return {other.key for other in (above, *below, *beside) if other is not word and is_content(other)}


def _support(a: Word, b: Word) -> int:
    return len(_neighbours(a) & _neighbours(b))


def _same_gap(a: Word, b: Word) -> bool:
    """Whether two phrases stand after the same content word and before the same two words."""
    own, other = (
        [w.key for w in x.tree.words[x.first - 1 : x.first] + x.tree.words[x.last + 1 :][:2]] for x in (a, b)
    )
    return own == other and len(own) == 3 and own[0] not in STOP_WORDS


def _is_vaguer(a: Word, b: Word) -> bool:
    """Whether `a` could stand for `b`: a pronoun, or "two people" for "two pilots"."""
    person = a.lower in ("people", "person") and wordnet.category(b.lower) == "person"
    return a.tag == "PRP" or (person and not _differ(a, b))


def _modifier_keys(noun: Word) -> set[str]:
    return {
        word.key
        for child in noun.dependents(*MODIFIERS, "poss")
        for word in child.subtree
        if is_content(word)
    }


def _article(noun: Word) -> str | None:
    article = noun.child("det")
    return article.lower if article else None


def _differ(a: Word, b: Word) -> bool:
    """Two counts, a singular and a plural, "another", or rival modifiers: "north pier" and "south pier"."""
    own, other = _modifier_keys(a), _modifier_keys(b)
    rivals = not (own <= other or other <= own)
    counts = [{word.key for word in noun.dependents("nummod")} for noun in (a, b)]
    apart = any(
        word.lower in lists.ANAPHORS or word.lower in lists.SCOPE for word in (*a.children, *b.children)
    )
    return rivals or apart or counts[0] != counts[1] or a.tag.endswith("S") != b.tag.endswith("S")


def _particles(verb: Word) -> list[str]:
    return [word.lower for word in verb.dependents("prt")]


def _participants(verb: Word) -> tuple[Word | None, Word | None]:
    """Who does it, and to whom. A relative pronoun, or a participle's missing subject, is the noun above."""
    doer = subject(verb)
    if verb.dep in ("acl", "relcl") and (not doer or doer.tag in ("WP", "WDT")):
        doer = verb.head
    if verb.child("auxpass") or (verb.tag == "VBN" and verb.dep == "acl"):
        agent = verb.child("agent")
        return agent.child("pobj") if agent else None, doer
    return doer, verb.child("dobj")
