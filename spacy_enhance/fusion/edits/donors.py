"""The parsed sentences of a story, from which grafts are taken."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from ...content.concepts import Concept
from ...context import Context
from ...syntax.tree import Tree, Word
from ...text.sentence import SourceSentence
from ...text.wordlists import STOP_WORDS
from .cuts import Cut, approved_cuts
from .names import Entity, Mention, Names
from .scope import is_trusted, quoted_words

MOST_USES = 40  # of one word or name that may give to a draft, which keeps a long summary's work linear


class Donors:
    """Trees, and what is known of them.

    Parameters
    ----------
    weights
        What each concept is worth, for choosing among donors.
    disputed
        Gives the indexes of a tree's words that hold a figure on which the sources disagree.

    Attributes
    ----------
    trusted
        The trees whose parse can be relied on, each with the indexes of its quoted words.
    words, mentions
        The unquoted content words of those trees by key, and their names by bearer.
    """

    def __init__(
        self, context: Context, weights: Mapping[Concept, float], disputed: Callable[[Tree], set[int]]
    ) -> None:
        self.context, self.story, self.weights, self.disputed = context, context.story, weights, disputed
        self.names = Names(context.story)
        self.trees: dict[SourceSentence, Tree] = {}
        self.trusted: dict[Tree, set[int]] = {}
        self.words: dict[str, list[Word]] = {}
        self.mentions: dict[Entity | None, list[Mention]] = {}
        self._cuts: dict[Tree, list[Cut]] = {}

    def add(self, sentences: Iterable[SourceSentence]) -> None:
        for tree in self.context.parser.parse(self.unparsed(sentences)):
            self.trees[tree.sentence] = tree
            if is_trusted(tree):
                self.trusted[tree] = quoted_words(tree)
                for word in filter(self.editable, tree.words):
                    if word.key not in STOP_WORDS:
                        _note(self.words, word.key, word)
                for mention in self.names.mentions(tree):
                    if mention.entity and self.editable(mention.head):
                        _note(self.mentions, mention.entity, mention)

    def unparsed(self, sentences: Iterable[SourceSentence]) -> Iterator[SourceSentence]:
        seen = set(self.trees)
        for sentence in sentences:
            if sentence not in seen:
                seen.add(sentence)
                yield sentence

    def editable(self, word: Word) -> bool:
        """Whether a word is in a trusted parse and is nobody's quoted word."""
        return word.tree in self.trusted and word.i not in self.trusted[word.tree]

    def cuts(self, tree: Tree) -> list[Cut]:
        if tree not in self._cuts:
            trusted = tree in self.trusted
            self._cuts[tree] = approved_cuts(tree, self.names, self.disputed(tree)) if trusted else []
        return self._cuts[tree]

    def promise(self, donor: SourceSentence, host: SourceSentence) -> float:
        """The weight that a sentence would add to the host, for each of its words."""
        added = (
            self.weights.get(word, 0.0)
            for word in donor.keys
            if word not in host.content and word in donor.content
        )
        return sum(added) / (len(donor.keys) + 8)


def _note(index: dict[Any, list[Any]], key: object, use: object) -> None:
    if len(uses := index.setdefault(key, [])) < MOST_USES:
        uses.append(use)
