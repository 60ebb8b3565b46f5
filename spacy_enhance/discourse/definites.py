"""What could tell a reader which one "the company" or "the smoking ban" is."""

from collections import defaultdict
from collections.abc import Iterator

from ..content.kinship import one_story
from ..fusion.coreference.attributes import SUBJECTS, is_time
from ..fusion.edits import wordlists as lists
from ..fusion.edits.draft import Phrase
from ..lexicon import wordnet
from ..syntax.tree import Word
from ..text.sentence import SourceSentence
from ..text.story import Story
from ..text.wordlists import STOP_WORDS
from ..text.words import keyset
from .pointers import PLAIN, SLIGHT

# Any place or country that has been named says which one these are.
LOCAL = keyset(
    "city town state country nation government president military army region province island area"
)
NAMED = keyset("city town country island")
FAR = 40  # sentences back, beyond which a mention is forgotten
RECENT = 12  # mentions that are offered as antecedents, which keeps a long summary's program sparse
TERM = 3  # documents that use a pair of words, for it to be a term of the story: "the black rhino"


class Definites:
    """The nouns that have been said so far, in summary order."""

    def __init__(self, story: Story) -> None:
        self.story = story
        self.said: dict[str, list[Phrase]] = defaultdict(list)
        self._nouns: list[tuple[Word, Phrase]] = []

    def note(self, word: Word, phrase: Phrase) -> None:
        if word.is_noun or word.is_verb:
            self.said[word.key].append(phrase)
            if word.dep != "compound" and word.is_noun:
                self._nouns.append((word, phrase))

    def antecedents(self, noun: Word, previous: list[Phrase]) -> Iterator[tuple[list[Phrase], float]]:
        """If a definite noun does not identify itself: the phrases that each would, and the cost of none.

        `previous` holds the sentence before its own, if that can be said.
        """
        if not _is_unidentified(noun) or self._is_term(noun):
            return
        own, leads = (
            noun.tree.sentence,
            noun.dep in SUBJECTS or (noun.dep == "poss" and noun.head.dep in SUBJECTS),
        )
        modifiers = noun.dependents("compound", "nmod", "amod")
        named = any(word.text[0].isupper() for word in modifiers)
        if noun.key in LOCAL:
            if not named and not any(map(_is_place, noun.tree.words[: noun.i])):
                places = [
                    p
                    for word, p in self._nouns[-10 * RECENT :]
                    if _is_place(word) and self._tells_of(word, own)
                ]
                yield places + previous, PLAIN if leads or noun.key in NAMED else SLIGHT
            return
        introduction = self._introduction(noun)
        if (named or noun.child("prep")) and not introduction:
            return
        same = [p for p in self.said[noun.key][-RECENT:] if self._tells_of(p.word, own, introduction)]
        if introduction:
            kept = previous if self.story.before(own) is introduction else []
            yield (
                same + kept + self._kindred(noun, True),
                PLAIN * (1.5 if leads else 1) * (0.4 if named else 1),
            )
        else:  # its report calls it something else, or leaves it to be inferred
            opening = [
                p for word, p in self._nouns[-10 * RECENT :] if not p.parent and self._opens(word, own)
            ]
            # A reader infers "the roof" from a fire, but not "the magazine" or "the three men".
            particular = wordnet.category(noun.lower) in ("person", "group", "communication")
            inferred = [] if (leads or particular) and own.position > 3 else opening
            cost = PLAIN * 1.5 if leads else PLAIN * 0.7 if particular else SLIGHT
            yield same + previous + inferred + self._kindred(noun, False), cost

    def _introduction(self, noun: Word) -> SourceSentence | None:
        """Where its report last brought in such a thing, as "a ban" does; else its first use of the noun."""
        own = noun.tree.sentence
        earlier = self.story.preceding(own, FAR)
        using = [sentence for sentence in earlier if noun.key in sentence.content]
        anew = [sentence for sentence in using if _has_indefinite(sentence, noun.key)]
        return anew[-1] if anew else next(iter(using), None)

    def _tells_of(self, word: Word, own: SourceSentence, since: SourceSentence | None = None) -> bool:
        """Whether a word is in the same report and not before `since`, or in another of the same event."""
        other = word.tree.sentence
        if other.document == own.document:
            return since is None or other.position >= since.position
        return one_story(self.story, other.document, own.document)

    def _opens(self, word: Word, own: SourceSentence) -> bool:
        return word.tree.sentence.position == 0 and self._tells_of(word, own)

    def _kindred(self, noun: Word, strictly: bool) -> list[Phrase]:
        """Those with "a blaze" for "the fire"; less strictly, those with "a ferry" for "the vessel" too."""
        return [
            phrase
            for word, phrase in self._nouns[-10 * RECENT :]
            if word.key != noun.key
            and wordnet.category(word.lower) == wordnet.category(noun.lower) is not None
            and (
                wordnet.synonyms(word.lower, noun.lower, "n")
                or (not strictly and wordnet.is_a(word.lower, noun.lower))
            )
            and self._tells_of(word, noun.tree.sentence)
        ]

    def _is_term(self, noun: Word) -> bool:
        before = noun.tree.words[noun.i - 1]
        if before.dep not in ("compound", "amod"):
            return False
        pair = f"{before.text} {noun.text}"
        holding = self.story.holding([noun.key])[:100]
        return len({s.document for s in holding if pair in s.text}) >= TERM and wordnet.category(
            noun.lower
        ) not in ("act", "event", "communication", "person")


def _is_place(word: Word) -> bool:
    """Whether a word may name or stand for a place: "Olm", "Tarnian"."""
    known = wordnet.categories(word.lower)
    nationality = word.tag == "JJ" and word.text.istitle() and word.i > 0
    return nationality or (
        word.is_proper and ("location" in known or (not known and word.head.lower in ("in", "of")))
    )


def _has_indefinite(sentence: SourceSentence, key: str) -> bool:
    before = reversed(sentence.keys[: sentence.keys.index(key)][-4:])
    return next((word for word in before if word in STOP_WORDS), None) in ("a", "an", "another")


def completions(noun: Word) -> list[Word]:
    """What follows a noun to say which one it is: "the ban [on music]", "the treaty[, signed in Olm,]"."""
    return [
        word for word in noun.dependents("prep", "relcl", "acl", "appos") if word.lower not in ("in", "at")
    ]


def _is_unidentified(noun: Word) -> bool:
    """ "The company", "the two men", "the working group": no name or superlative says which."""
    determiner = noun.child("det")
    if (
        not determiner
        or determiner.lower != "the"
        or noun.tag not in ("NN", "NNS", "CD", "JJ")
        or is_time(noun)
    ):
        return False
    if (noun.key in lists.UNIQUE and noun.key not in LOCAL) or noun.dep in ("appos", "attr"):
        return False
    following = noun.tree.after(noun.i)
    joined = (
        following.lower == "of"
        or following.is_proper
        or following
        in (word.tree.words[word.first] for word in completions(noun) if word.tree.at(word.first) != ",")
    )
    said = any(word.key == noun.key for word in noun.tree.words[: noun.i])
    return not (joined or said or any(word.tag == "JJS" or word.lower == "first" for word in noun.children))
