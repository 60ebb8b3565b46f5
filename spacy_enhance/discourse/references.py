"""A summary that stands alone: whatever points back has something before it to point at."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from ..fusion.coreference.attributes import SUBJECTS
from ..fusion.coreference.wordlists import NEUTRAL_REPORTING
from ..fusion.edits import wordlists as lists
from ..fusion.edits.draft import Draft, Phrase
from ..fusion.edits.names import Entity, Names
from ..fusion.edits.pronouns import agrees, is_bound
from ..fusion.edits.scope import quoted_words
from ..lexicon import wordnet
from ..syntax.tree import Word
from .definites import Definites, completions
from .pointers import GRAVE, PLAIN, SLIGHT, is_local, pointer_cost, sentence_cost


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
        pairs = pairwise(drafts)
        self._before = {b: a for a, b in pairs if names.story.before(b.tree.sentence) is a.tree.sentence}
        self._definites = Definites(names.story)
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
            pointers = self._pointers(draft, word, word.tree is draft.tree and word.i in quoted)
            for options, cost in () if word.is_proper else pointers:
                if not set(options) & set(phrase.lineage()):
                    self.needs.append(Need(phrase, list(dict.fromkeys(options)), cost))
            self._definites.note(word, phrase)
        if cost := sentence_cost(draft.tree, self.names.story.before(draft.tree.sentence)):
            self.needs.append(Need(draft.core, self._previous(draft), cost))
        self._read_replacements(draft)
        self._read_expansions(draft)

    def _pointers(self, draft: Draft, word: Word, quoted: bool) -> Iterator[tuple[list[Phrase], float]]:
        """For a word that points back: the phrases that would each resolve it, and the cost of none."""
        own, story = word.tree is draft.tree, self.names.story
        before = story.before(word.tree.sentence)
        previous = self._previous(draft) if own else []
        grafts = [phrase for phrase in draft.phrases if phrase.role and phrase.role[1] is word]
        kind = lists.PERSONAL.get(word.lower) if word.text != "US" else None
        if kind == "speaker":
            yield from [] if quoted else [([], PLAIN if before and len(story.documents) > 1 else SLIGHT)]
        elif kind:
            if own and (options := self._antecedents(draft, word, kind, quoted)) is not None:
                yield (
                    options or self._in_previous(draft, kind) + [g for g in grafts if g.replaces],
                    GRAVE if before or options else PLAIN,
                )
        elif is_local(word) and not quoted:
            yield [], PLAIN * (len(story.documents) > 1)
        elif (
            before is None
            and own
            and not (
                len(story.documents) > 1
                and word.dep in SUBJECTS
                and [c.lower for c in word.children] == ["the"]
            )
        ):
            return  # the source itself opens this way
        elif cost := pointer_cost(word):
            yield previous, cost
        else:
            for options, cost in self._definites.antecedents(word, previous):
                options += [draft.owner[other] for other in completions(word) if other in draft.owner]
                yield options + [graft for graft in grafts if graft.relation == "noun"], cost

    def _previous(self, draft: Draft) -> list[Phrase]:
        """The core of the sentence that precedes a draft in its report, if it would in the summary too."""
        return [self._before[draft].core] if draft in self._before else []

    def _in_previous(self, draft: Draft, kind: str) -> list[Phrase]:
        """The phrases of that sentence that a pronoun could stand for."""
        owners = self._before[draft].owner if draft in self._before else {}
        return [
            p for w, p in owners.items() if lists.PERSONAL.get(w.lower) == kind or agrees(w, kind, self.names)
        ]

    def _antecedents(self, draft: Draft, pronoun: Word, kind: str, quoted: bool) -> list[Phrase] | None:
        """The phrases of its own sentence that a pronoun could stand for; None if it needs none."""
        words = draft.tree.words[: pronoun.i]
        nouns = [noun for noun in words if noun in draft.owner and agrees(noun, kind, self.names)]
        if pronoun.lower in ("him", "her", "them") and pronoun.dep != "poss":  # or it would be "herself"
            verb = next((word for word in pronoun.ancestors() if word.is_verb), pronoun)
            if nouns == verb.dependents(*SUBJECTS):
                return []
        # A speaker is not the "she" of her own words.
        if is_bound(pronoun, self.names) and (nouns or not quoted or kind == "thing"):
            return [draft.owner[noun] for noun in nouns] or None
        return [draft.owner.get(word, draft.core) for word in words if lists.PERSONAL.get(word.lower) == kind]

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
        if not mention.full and self.names.is_clipped(mention.name):
            self.needs.append(Need(phrase, list(self._definites.said[word.key]), PLAIN))
        short = mention.full and not mention.name.has_office and word.tree.at(word.i - 1) != "("
        if short or full:
            familiar = word.text.isupper() and wordnet.categories(word.lower)
            cost = (
                SLIGHT if familiar or (mention.full and mention.name.has_office) else GRAVE if full else PLAIN
            )
            self.needs.append(Need(phrase, full + self._named[entity], cost))
            self.needs += [Need(p, full, GRAVE) for p in described if p.graft and full]
        else:
            self._fixed.append((entity, phrase, len(self._optional["name", entity])))
        # A reader wants to know who a speaker is, and who anyone is whom the sources describe.
        speaks = word.head.key in NEUTRAL_REPORTING and short and not word.child("appos")
        if mention.is_person and (speaks or (described and not mention.name.titled)):
            titled = [p for p in full if not p.graft and p.words[0] is not mention.words[0]]
            self.needs.append(
                Need(phrase, described + titled + self._named[entity], 2 * SLIGHT if speaks else SLIGHT)
            )
        self._optional["name", entity] += full
        self._optional["description", entity] += described
        self._optional["clause", entity] += [p for p in own if p.graft and p.relation == "relative clause"]
        self._named[entity] += full if short or full else [phrase]

    def _read_expansions(self, draft: Draft) -> None:
        """After "the Harbour Court", it is "the court"."""
        for phrase in draft.phrases:
            if phrase.relation == "noun" and phrase.role:
                earlier = (p for p in self._definites.said[phrase.role[1].key] if p not in draft.phrases)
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
