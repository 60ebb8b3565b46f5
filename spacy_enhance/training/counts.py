"""Count what each table holds. A cell is named by its row and its column, joined by a tab."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import combinations, product

from ..content.alignment import AlignedTuple
from ..lexicon.statistics import END, ORDER, START
from ..lexicon.store import TABLES
from ..lexicon.table import ALL
from ..syntax.collapse import dependencies
from ..syntax.tree import Tree, Word
from ..text.sentence import SourceSentence
from ..text.wordlists import STOP_WORDS
from ..text.words import content_keys

PASSAGE = 20  # sentences; IDF is over passages, or a book would count as one document
REACH = 2  # a five-word window has two words on each side
MAX_PAIRED = 60  # words of one summary sentence; its pairs grow as the square
MAX_CELLS = 3_000_000  # of one table while counting, which bounds memory

cell = "\t".join


class Counts:
    """The cells of every table, for some part of a corpus."""

    def __init__(self) -> None:
        self.tables: dict[str, Counter[str]] = {name: Counter() for name in TABLES}

    def merge(self, other: "Counts") -> None:
        """Add another part's counts. A table that outgrows `MAX_CELLS` forgets its rarest cells."""
        for name, cells in self.tables.items():
            cells.update(other.tables[name])
            if len(cells) > MAX_CELLS:
                least = least_count(cells.values(), MAX_CELLS * 2 // 3)
                self.tables[name] = Counter({each: n for each, n in cells.items() if n >= least})

    def add_document(self, sentences: Sequence[SourceSentence]) -> None:
        """Frequencies, document frequencies, windows and n-grams."""
        for start in range(0, len(sentences), PASSAGE):
            words = [word for sentence in sentences[start : start + PASSAGE] for word in sentence.keys]
            self._add_words("frequency", words, len(words))
            self._add_words("passages", set(words), 1)
        windows: list[tuple[str, str]] = []
        ngrams: list[tuple[str, str]] = []
        for sentence in sentences:
            content = [word for word in sentence.keys if word not in STOP_WORDS]
            for gap in range(1, REACH + 1):
                windows += zip(content, content[gap:], strict=False)
                windows += zip(content[gap:], content, strict=False)
            words = [START, *sentence.keys, END]
            ngrams += product([""], words[1:])
            for length in range(1, ORDER):
                histories = map(" ".join, zip(*(words[i:] for i in range(length)), strict=False))
                ngrams += zip(histories, words[length:], strict=False)
        self.tables["windows"].update(map(cell, windows))
        self.tables["ngrams"].update(map(cell, ngrams))

    def add_trees(self, trees: Iterable[Tree]) -> None:
        """Each head's relations, their order, and the words that fill them."""
        relations: list[str] = []
        arguments: list[str] = []
        order: list[tuple[str, str]] = []
        for tree in trees:
            places: defaultdict[Word, list[tuple[int, str]]] = defaultdict(list)
            for head, relation, dependent, _ in dependencies(tree):
                if head and head.key.strip() and dependent.key.strip():
                    places[head].append((dependent.i, relation))
                    relations += f"{head.key}\t{relation}", f"{ALL}\t{relation}"
                    arguments.append(f"{head.key} {relation}\t{dependent.key}")
            for head, found in places.items():
                order += combinations([relation for _, relation in sorted([*found, (head.i, "self")])], 2)
        self.tables["relations"].update(relations)
        self.tables["arguments"].update(arguments)
        self.tables["order"].update(map(cell, order))

    def add_tuple(self, aligned: AlignedTuple) -> None:
        """The terms of Wan et al.'s equation 1."""
        source = {word for text in (aligned.key, *aligned.auxiliary) for word in content_keys(text)}
        taken = source.intersection(content_keys(aligned.summary))
        self._add_words("source", source, len(source))
        self._add_words("summary", taken, len(taken))

    def add_summary_sentence(self, text: str) -> None:
        """The terms of Wan et al.'s equation 2: pairs of words, and in the row `ALL` single words."""
        words = list(dict.fromkeys(content_keys(text)))[:MAX_PAIRED]
        self.tables["pairs"].update(map(cell, product([ALL, *words], words)))

    def _add_words(self, column: str, words: Iterable[str], total: int) -> None:
        if total:
            self.tables["words"].update(map(cell, product(words, [column])))
            self.tables["words"][cell((ALL, column))] += total


def least_count(counts: Iterable[int], limit: int) -> int:
    """The lowest count that at most `limit` of these counts reach."""
    kept = 0
    for count, cells in sorted(Counter(counts).items(), reverse=True):
        kept += cells
        if kept > limit:
            return count + 1
    return 1
