"""A summary that stands alone: whatever points back has something before it to point at."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..fusion.coreference.attributes import SUBJECTS, is_time
from ..fusion.edits import wordlists as lists
from ..fusion.edits.draft import Draft, Phrase
from ..fusion.edits.names import Entity, Names
from ..fusion.edits.pronouns import agrees, is_bound
from ..fusion.edits.scope import quoted_words
from ..lexicon import wordnet
from ..syntax.tree import Word
from ..text.wordlists import wordset

# What it costs to leave a reference dangling, in average sentences' worth.
GRAVE, PLAIN, SLIGHT = 2.0, 0.6, 0.15
POINTING = wordset("this these that those such another both either neither")
SEQUELS = wordset(
    "then later afterward afterwards subsequently otherwise earlier previously next finally eventually"
)


@dataclass(frozen=True, eq=False)
class Need:
    """A `phrase` reads badly, at this `cost`, unless one of the `options` is said too."""

    phrase: Phrase
    options: list[Phrase]
    cost: float


class References:
    """Reads the drafts in summary order, noting what each phrase needs from those before it.

    Attributes
    ----------
    needs
        What points back, and what would give it something to point at.
    once
        Sets of phrases that name someone in full or describe them; at most one of each may be said.
    """

    def __init__(self, drafts: Sequence[Draft], names: Names) -> None:
        self.names = names
        self.needs: list[Need] = []
        self._cores = {draft.tree.sentence: draft.core for draft in drafts}
        self._nouns: dict[str, list[Phrase]] = defaultdict(list)
        self._named: dict[Entity, list[Phrase]] = defaultdict(list)
        self._optional: dict[tuple[str, Entity], list[Phrase]] = defaultdict(list)
        self._fixed: list[tuple[Entity, Phrase, int]] = []
        self.once: list[list[Phrase]] = []
        for draft in drafts:
            self._read(draft)
        self.once += self._optional.values()
        self.once += [[phrase, *self._optional["name", entity][n:]] for entity, phrase, n in self._fixed]

    def _read(self, draft: Draft) -> None:
        placed = sorted(
            (
                (place, token, phrase)
                for phrase in draft.phrases
                for place, token in zip(phrase.places, phrase.tokens, strict=True)
            ),
            key=lambda entry: entry[0],
        )
        quoted = quoted_words(draft.tree)
        for _, word, phrase in placed:
            if not isinstance(word, Word) or word.is_punct or phrase.replaces:
                continue
            if word.text[0].isupper():
                self._read_name(draft, word, phrase)
            for options, cost in self._pointers(draft, word, word.tree is draft.tree and word.i in quoted):
                if not set(options) & set(phrase.lineage()):
                    self.needs.append(Need(phrase, list(dict.fromkeys(options)), cost))
            if word.is_noun or word.is_verb:
                self._nouns[word.key].append(phrase)
        self._read_replacements(draft)
        self._read_expansions(draft)

    def _pointers(self, draft: Draft, word: Word, quoted: bool) -> Iterator[tuple[list[Phrase], float]]:
        """For a word that points back: the phrases that would each resolve it, and the cost of none."""
        tree = word.tree
        before = self.names.story.before(tree.sentence)
        previous = [self._cores[before]] if before in self._cores and tree is draft.tree else []
        grafts = [phrase for phrase in draft.phrases if phrase.role and phrase.role[1] is word]
        kind = lists.PERSONAL.get(word.lower) if word.text != "US" else None
        if kind == "speaker":
            if not quoted:
                yield [], SLIGHT
        elif kind and tree is draft.tree:
            if is_bound(word, self.names):
                nouns = [noun for noun in draft.owner if noun.i < word.i and agrees(noun, kind, self.names)]
                if nouns:
                    yield [draft.owner[noun] for noun in nouns], GRAVE
            elif earlier := [
                other for other in tree.words[: word.i] if lists.PERSONAL.get(other.lower) == kind
            ]:
                yield [draft.owner.get(other, draft.core) for other in earlier], GRAVE
            else:
                yield previous + [graft for graft in grafts if graft.replaces], GRAVE if before else PLAIN
        elif _is_local(word) and not quoted:
            yield [], PLAIN if len(self.names.story.documents) > 1 else 0.0
        elif before is None:
            return  # the source itself opens this way
        elif _points_back(word):
            yield previous, GRAVE if word.head.dep in ("ROOT", *SUBJECTS) else PLAIN
        elif _is_bare_definite(word):
            # "The crash" of any report is the story's crash; "the researchers" may be another team.
            anywhere = wordnet.category(word.lower) != "person"
            here = tree.sentence.document
            alike = [p for p in self._nouns[word.key] if anywhere or p.word.tree.sentence.document == here]
            cost = PLAIN if word.dep in (*SUBJECTS, "dobj", "poss") or _is_event(word) else SLIGHT
            yield alike + previous + [graft for graft in grafts if graft.relation == "noun"], cost

    def _read_name(self, draft: Draft, word: Word, phrase: Phrase) -> None:
        """A full name at first mention, and a short one after."""
        if not (mention := self.names.mention(word)):
            return
        if (entity := mention.entity) is None:  # either of two people; a reader takes the one named before
            earlier = [p for each, named in self._named.items() if each.parts[-1] == word.text for p in named]
            self.needs.append(Need(phrase, earlier, PLAIN))
            return
        own = [p for p in draft.phrases if (p.role[1] if p.role else p.word) is word]
        full = [p for p in own if p.relation in ("given name", "full name")]
        described = [
            p for p in own if p.relation in ("title", "apposition", "affiliation") and p.word.tag != "CD"
        ]
        # "The Harbour Pilots Union (HPU)" introduces itself.
        short = mention.full and not mention.name.has_office and word.tree.at(word.i - 1) != "("
        if short or full:
            familiar = word.text.isupper() and wordnet.categories(word.lower)
            cost = SLIGHT if familiar else GRAVE if full else PLAIN
            self.needs.append(Need(phrase, full + self._named[entity], cost))
            self.needs += [Need(p, full, GRAVE) for p in described if p.graft and full]
        else:
            self._fixed.append((entity, phrase, len(self._optional["name", entity])))
        self._optional["name", entity] += full
        self._optional["description", entity] += described
        self._named[entity] += full if short or full else [phrase]

    def _read_expansions(self, draft: Draft) -> None:
        """After "the Harbour Court", it is "the court"."""
        for phrase in draft.phrases:
            if phrase.relation == "noun" and phrase.role:
                earlier = (p for p in self._nouns[phrase.role[1].key] if p not in draft.phrases)
                keys = {word.key for word in phrase.words}
                self.once += [[phrase, p] for p in earlier if keys <= {word.key for word in p.words}]

    def _read_replacements(self, draft: Draft) -> None:
        """A name said in place of a pronoun is a mention like any other."""
        for phrase in draft.phrases:
            if phrase.relation == "pronoun":
                name = next(
                    n for n in self.names.within(phrase.word.tree.sentence) if n.end == phrase.word.end
                )
                entity = self.names.resolve(name)[0]
                if entity and len(phrase.words) == 1 < len(name.parts):
                    self.needs.append(Need(phrase, list(self._named[entity]), GRAVE))
                elif entity:
                    self._optional["name", entity] += [phrase] if entity.shortens else []
                    self._named[entity].append(phrase)


def _is_local(word: Word) -> bool:
    """ "Here" and "this town" mean the place in a dateline, which a summary does not have."""
    return word.lower == "here" or (word.lower == "this" and word.head.lower in lists.SETTLEMENTS)


def _points_back(word: Word) -> bool:
    """ "This plan", "such claims", "Others", "Later, ..."; but not "this week" or "those who"."""
    tree = word.tree
    if word.lower in SEQUELS:
        dated = (
            tree.at(word.i + 1) in ("this", "on")
            or tree.words[min(word.i + 1, len(tree.words) - 1)].is_proper
        )
        return (
            not dated
            and word.dep == "advmod"
            and (word.i < 4 or word.head is tree.root)
            and word.i < tree.root.i
        )
    if word.lower in ("other", "others", "latter", "same", "similar"):
        return word.i <= 1 or word.lower == "latter" or (word.lower == "same" and is_time(word.head))
    if word.lower not in POINTING or word.tag not in ("DT", "JJ", "PDT") or word.dep == "preconj":
        return False
    if tree.at(word.i + 1) == "as":
        return False
    noun = word.head if word.dep in ("det", "amod", "predet") else word
    if is_time(noun):
        return word.lower in ("that", "those")
    return not noun.child("relcl", "prep", "acl") and all(
        other.key != noun.key for other in tree.words[: word.i]
    )


def _is_bare_definite(noun: Word) -> bool:
    """ "The company", "the two men": nothing but "the" says which."""
    if noun.tag not in ("NN", "NNS", "CD") or noun.key in lists.UNIQUE or is_time(noun):
        return False
    determiner = noun.child("det")
    identified = noun.child("prep", "relcl", "acl", "appos", "compound", "nmod", "poss") or any(
        child.tag in ("JJS", "NNP") or child.text[0].isupper() for child in noun.dependents("amod")
    )
    return determiner is not None and determiner.lower == "the" and not identified


def _is_event(noun: Word) -> bool:
    return wordnet.category(noun.lower) in ("act", "event", "communication", "person", "group")
