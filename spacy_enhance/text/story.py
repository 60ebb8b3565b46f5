"""All the sentences of the sources, and an index of their words."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property

from .sentence import SourceSentence
from .source import Source


class Story:
    """The sources of one summary.

    Attributes
    ----------
    sentences
        The sentences of every document, in order.
    documents
        The same, for each document.
    """

    def __init__(self, sources: Sequence[Source], documents: Sequence[list[SourceSentence]]) -> None:
        self.sources = tuple(sources)
        self.documents = documents
        self.sentences = [sentence for document in documents for sentence in document]

    @cached_property
    def index(self) -> dict[str, list[SourceSentence]]:
        """The sentences that hold each content key, in order."""
        index = defaultdict(list)
        for sentence in self.sentences:
            for word in sentence.content:
                index[word].append(sentence)
        return dict(index)

    @cached_property
    def age(self) -> list[int]:
        """Each document's place in time, from 0: by date if all have one, with ties; else as listed."""
        moments = [moment for source in self.sources if (moment := source.moment)]
        if len(moments) < len(self.sources):
            return list(range(len(self.sources)))
        places = {moment: place for place, moment in enumerate(sorted(set(moments)))}
        return [places[moment] for moment in moments]

    def holding(self, words: Iterable[str]) -> list[SourceSentence]:
        """The sentences that hold all these content keys, in order."""
        wanted = frozenset(words)
        rarest = min((self.index.get(word, []) for word in wanted), key=len, default=[])
        return [sentence for sentence in rarest if wanted <= sentence.content]

    def preceding(self, sentence: SourceSentence, most: int) -> list[SourceSentence]:
        """Up to so many of the sentences that lead up to this one in its document."""
        return self.documents[sentence.document][max(sentence.position - most, 0) : sentence.position]

    def before(self, sentence: SourceSentence) -> SourceSentence | None:
        """The sentence that precedes this one in its document."""
        return self.documents[sentence.document][sentence.position - 1] if sentence.position else None
