"""Who and what the names of a story stand for."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from ....lexicon import wordnet
from ....lexicon.wordnet import is_common
from ....syntax.tree import Tree, Word
from ....text.sentence import SourceSentence
from ....text.story import Story
from ....text.wordlists import STOP_WORDS
from ....text.words import keys, keyset
from .. import wordlists as lists
from .reading import Name, is_title, read_names
from .signs import has_namesake, is_personal, is_used_as_place_or_thing, names_many_or_place, shows_person

_SAID = re.compile(r" said (?:that )?(s?he) ")
FAMILY = keyset("wife husband widow son daughter brother sister mother father")
DOMINANT = 4  # times as often named as all namesakes together, and a surname alone means that bearer
MOST_SENTENCES = 60  # that are read for one surname, however long the story


@dataclass(frozen=True)
class Entity:
    """The bearer of a name. A `person` is one for certain; others with a short name may be."""

    parts: tuple[str, ...]
    person: bool = False
    shortens: bool = False  # the sources also call it by its last part alone


@dataclass(frozen=True)
class Mention:
    """A name in a parsed sentence. If it is short, `full` is where the sources give it in full."""

    name: Name
    words: tuple[Word, ...]  # without titles
    entity: Entity | None  # None if it could be either of two people
    full: Name | None = None

    @property
    def is_person(self) -> bool:
        return self.entity is not None and self.entity.person

    @cached_property
    def head(self) -> Word:
        inside = [word for word in self.words if word.head not in self.words or word.head is word]
        return inside[-1]


class Names:
    """The names of one story, read as they are asked for."""

    def __init__(self, story: Story) -> None:
        self.story = story
        self._names: dict[SourceSentence, list[Name]] = {}
        self._mentions: dict[Tree, dict[Word, Mention]] = {}
        self._resolved: dict[Name, tuple[Entity | None, Name | None]] = {}
        self._uses: dict[str, list[Name]] = {}
        self._acronyms: dict[str, Name | None] = {}
        self._bearers: dict[str, list[tuple[Entity, Name]]] = {}

    def mentions(self, tree: Tree) -> list[Mention]:
        return list(self._by_head(tree).values())

    def mention(self, word: Word) -> Mention | None:
        """The name that a word heads."""
        return self._by_head(word.tree).get(word)

    def _by_head(self, tree: Tree) -> dict[Word, Mention]:
        if tree not in self._mentions:
            found = self._mentions[tree] = {}
            for name in self.within(tree.sentence):
                words = tuple(word for word in tree.words if name.proper <= word.start < name.end)
                mention = Mention(name, words, *self.resolve(name))
                if words and (name.start or words[-1].is_proper or (mention.is_person and words[-1].is_noun)):
                    found[mention.head] = mention
        return self._mentions[tree]

    def within(self, sentence: SourceSentence) -> list[Name]:
        if sentence not in self._names:
            self._names[sentence] = list(read_names(sentence))
        return self._names[sentence]

    def uses(self, part: str) -> list[Name]:
        """The names that hold this word."""
        if part not in self._uses:
            sentences = islice(self.story.holding(set(keys(part)) - STOP_WORDS), MOST_SENTENCES)
            self._uses[part] = [n for s in sentences for n in self.within(s) if part in n.parts]
        return self._uses[part]

    def resolve(self, name: Name) -> tuple[Entity | None, Name | None]:
        """A name's bearer, and for a short name its full form: from its own document, else the only one."""
        if name not in self._resolved:
            self._resolved[name] = self._resolve(name)
        return self._resolved[name]

    def _resolve(self, name: Name) -> tuple[Entity | None, Name | None]:
        short, itself = name.parts[-1], (Entity(name.parts), None)
        bearers = self._bearers_of(short)
        if len(name.parts) > 1:
            ends = (name.parts[0], short)
            known = (entity for entity, _ in (*bearers, *self._bearers_of(ends[0])) if entity.parts == ends)
            return next(known, itself[0]), None
        if full := self._spelled_out(short):
            return itself[0], full
        if is_used_as_place_or_thing(name):
            return itself
        # A report gives a person's name in full at its first use. If this one does not, "Washington"
        # may be the city, "Huygens" the probe and "Mrs. Rask" his wife.
        uses = [use for use in self.uses(short) if use.sentence.document == name.sentence.document]
        own = [(entity, full) for entity, full in bearers if full in uses]
        if own and (own[0][1] is uses[0] or uses[0].titled):
            if len({entity for entity, _ in own}) > 1 or has_namesake(own[0][1], uses):
                return None, None
            return (Entity((name.title, short)), None) if self._may_be_kin(name, own[0][1]) else own[0]
        if uses and uses[0].titled and len(uses[0].parts) > 1:
            return Entity(uses[0].parts), None  # someone else than another report's "Lo"
        elsewhere = [(entity, full) for entity, full in bearers if full.parts[-1] == short]
        # Things are named after the famous, so their surnames alone are not enough.
        famous = any(wordnet.categories(" ".join(full.parts).lower()) for _, full in elsewhere)
        common = wordnet.categories(short.lower()) - {"person"} or any(use.before == "the" for use in uses)
        if own or name.titled or famous or common:
            return itself
        if elsewhere and has_namesake(elsewhere[0][1], self.uses(short)):
            return None, None
        return next(iter(elsewhere), itself)

    def is_other_sex(self, mention: Mention, pronoun: str) -> bool:
        """Whether the sources have a person say "he" where this is "she", or the reverse."""
        wrong = {"he": ("she", "ms", "mrs"), "she": ("he", "mr")}.get(pronoun, ())
        uses = (use for use in self.uses(mention.name.parts[-1]) if self.resolve(use)[0] == mention.entity)
        said = ((use.title, _SAID.match(use.sentence.text, use.end)) for use in uses)
        return any(title in wrong or (match and match[1] in wrong) for title, match in said)

    def _may_be_kin(self, name: Name, full: Name) -> bool:
        """Whether "Dr. Rask" may be a relative of the Tomas Rask whom the report has named."""
        if not name.titled or name.title == full.title:
            return False
        here = name.sentence
        told = self.story.documents[here.document][max(here.position - MOST_SENTENCES, 0) : here.position + 1]
        return name.title in lists.SPOUSAL or any(
            not FAMILY.isdisjoint(sentence.content) for sentence in told
        )

    def has_short(self, sentence: SourceSentence) -> bool:
        """Whether a sentence has a name that the sources give in full. Places are not looked up."""
        lone = (name for name in self.within(sentence) if len(name.parts) == 1)
        return any(
            wordnet.category(name.parts[0].lower()) != "location" and self.resolve(name)[1] for name in lone
        )

    def is_clipped(self, name: Name) -> bool:
        """Whether a name with no article or office is part of one that its report gave before."""
        here, short = name.sentence, " ".join(name.parts)
        if name.has_office or short.isupper() or is_used_as_place_or_thing(name):
            return False
        uses = self.uses(name.parts[-1])
        first = next((use for use in uses if use.sentence.document == here.document), name)
        kinds = wordnet.categories(short.lower())
        if first.sentence is not here and (first.titled or len(first.parts) > len(name.parts)):
            return first.before != "the" and (
                shows_person(first) or is_personal(first) or not kinds - {"person"}
            )
        # An unknown name that no other report has must have been explained in its own.
        alone = len(self.story.documents) > 2 and all(use.sentence.document == here.document for use in uses)
        return alone and len(name.parts) == 1 and not kinds and first.sentence is not here

    def _spelled_out(self, short: str) -> Name | None:
        """The one name in the story that these initials stand for."""
        if not (3 <= len(short) <= 6 and short.isalpha() and short.isupper()):
            return None
        if short not in self._acronyms:
            words = r"[a-z]+(?:['’]s)?[ -](?:(?:of|for|and|on|the|&) ){0,2}".join(short)
            pattern = re.compile(rf"(?<![A-Za-z-]){words}[a-z]+\b(?!(?: of| for| on)?[ -][A-Z])")
            documents = dict.fromkeys(name.sentence.document for name in self.uses(short))
            sentences = (s for document in documents for s in self.story.documents[document][:MOST_SENTENCES])
            found = ((sentence, match) for sentence in sentences for match in pattern.finditer(sentence.text))
            names = [
                Name(s, match.start(), *match.span(), tuple(match[0].split()))
                for s, match in islice(found, 3)
            ]
            self._acronyms[short] = names[0] if len({name.parts for name in names}) == 1 else None
        return self._acronyms[short]

    def _bearers_of(self, short: str) -> list[tuple[Entity, Name]]:
        """Each full personal name that this word could be short for."""
        if short not in self._bearers:
            uses = self.uses(short)
            alone = [name for name in uses if name.parts == (short,) and name.before != "the"]
            personal = {name.parts for name in uses if name.parts[-1] == short and is_personal(name)}
            # In "Moviemaker Ilse Rask", the first word is a title that WordNet lacks.
            full = [name for name in uses if name.parts in personal and name.parts[1:] not in personal]
            # Some names put the family first: "President Lo Wenji" is then "Lo".
            inverted = [n for n in uses if n.parts[0] == short and n.titled and is_personal(n)]
            inverted = [name for name in inverted if not any(map(is_common, name.parts[1:]))]
            person = any(map(shows_person, [*alone, *(full or inverted)]))
            person &= bool(alone) or any(name.titled or is_title(name.before) for name in full)
            person &= not names_many_or_place(short) or any(
                name.titled for name in (*alone, *full) if not short.endswith("s")
            )
            if not person and (
                not alone or wordnet.categories(short.lower()) - {"person"} or names_many_or_place(short)
            ):
                full = inverted = []
            if sum(n.parts[0] == short and len(n.parts) > 1 for n in uses) > len(full) > 0:
                full = inverted = []  # a given name, as in "told Reuters Ilse had left"
            given = Counter(name.parts[0] for name in full)
            main = {first for first, n in given.items() if alone and n >= DOMINANT * (len(full) - n)}
            self._bearers[short] = [
                (Entity((name.parts[0], name.parts[-1]), person, name.parts[0] in main), name)
                for name in full or inverted
            ]
        return self._bearers[short]
