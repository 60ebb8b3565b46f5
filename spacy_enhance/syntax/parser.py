"""Parse only the sentences that can matter, each once."""

from collections.abc import Callable, Iterable, Sequence

from spacy.language import Language
from spacy.tokens import Doc, Span

from ..text.sentence import SourceSentence
from .repair import reroot
from .tree import Row, Tree

# Gives the rows of a sentence that is already parsed, else None.
Known = Callable[[SourceSentence], Sequence[Row] | None]


def rows(tokens: Doc | Span) -> list[Row]:
    """The parse of a sentence as plain data."""
    first, origin = tokens[0].i, tokens[0].idx
    return [(t.idx - origin, t.idx - origin + len(t), t.tag_, t.dep_, t.head.i - first) for t in tokens]


class Parser:
    """The trees of one story. Ask for many at a time: a batch costs little more than its words."""

    def __init__(self, nlp: Language, known: Known | None = None) -> None:
        self.nlp = nlp
        self.known = known
        self.trees: dict[SourceSentence, Tree] = {}

    def parse(self, sentences: Iterable[SourceSentence]) -> list[Tree]:
        sentences = list(sentences)
        missing = []
        for sentence in dict.fromkeys(sentences):
            if sentence not in self.trees:
                if self.known and (found := self.known(sentence)):
                    self.trees[sentence] = Tree(sentence, found)
                else:
                    missing.append(sentence)
        if missing:
            for sentence, doc in zip(missing, self.nlp.pipe(map(self._one_sentence, missing)), strict=True):
                self.trees[sentence] = Tree(sentence, reroot(rows(doc), sentence.text))
        return [self.trees[sentence] for sentence in sentences]

    def _one_sentence(self, sentence: SourceSentence) -> Doc:
        doc = self.nlp.make_doc(sentence.text)
        for token in doc:
            token.is_sent_start = token.i == 0
        return doc
