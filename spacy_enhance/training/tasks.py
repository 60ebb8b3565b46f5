"""Cut a corpus into tasks of about a second, and count one. The cuts depend on the corpus alone."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from ..collector import collection_deferred
from ..content.alignment import align
from ..syntax.models import load_parser
from ..syntax.parser import Parser
from ..text.reading import read_story
from ..text.segment import segment
from ..text.story import Story
from .corpus import Entry
from .counts import Counts

TASK_SIZE = 100_000  # characters
TREES = 64  # held in memory at once


@dataclass(frozen=True)
class Task:
    """Entries to count. With `leads`, the first sentence of a text that has no summary stands in for one."""

    entries: tuple[Entry, ...]
    leads: bool

    @property
    def size(self) -> int:
        return sum(entry.size for entry in self.entries)


def cut(entries: Iterable[Entry], leads: bool) -> Iterator[Task]:
    """Gather short entries, and split long texts that have no summary, so that a book uses every core."""
    gathered: list[Entry] = []
    size = 0
    for entry in entries:
        whole = leads or entry.references or entry.aligned or entry.size <= TASK_SIZE
        for part in [entry] if whole else _parts(entry):
            gathered.append(part)
            if (size := size + part.size) >= TASK_SIZE:
                yield Task(tuple(gathered), leads)
                gathered, size = [], 0
    if gathered:
        yield Task(tuple(gathered), leads)


def _parts(entry: Entry) -> Iterator[Entry]:
    for text in dict.fromkeys(entry.documents):
        start = 0
        while start < len(text):
            # The end of a paragraph, or failing that of a sentence or a word.
            ends = (text.find(mark, start + TASK_SIZE, start + 2 * TASK_SIZE) for mark in ("\n\n", ". ", " "))
            end = next((end + 1 for end in ends if end >= 0), start + 2 * TASK_SIZE)
            yield replace(entry, documents=(text[start:end],))
            start = end


@collection_deferred()
def count(task: Task, parser: str) -> tuple[Counts, int]:
    """A task's counts, and its size."""
    counts, sentences = Counts(), []
    for entry in task.entries:
        story = read_story(entry.documents)
        sentences += story.sentences
        count_summaries(counts, story, entry.references)
        if entry.aligned:
            counts.add_tuple(entry.aligned)
            counts.add_summary_sentence(entry.aligned.summary)
        for document in story.documents:
            counts.add_document(document)
            if task.leads and document and not (entry.references or entry.aligned):
                count_summaries(counts, Story(story.sources, [document[1:]]), [document[0].text])
    # Sentences of one length parse faster together.
    sentences.sort(key=lambda sentence: len(sentence.keys))
    for start in range(0, len(sentences), TREES):
        counts.add_trees(Parser(load_parser(parser)).parse(sentences[start : start + TREES]))
    return counts, task.size


def count_summaries(counts: Counts, story: Story, references: Iterable[str]) -> None:
    """Count the buzzwords and the word pairs of a story's summaries."""
    for reference in references:
        for aligned in align(story, reference):
            counts.add_tuple(aligned)
        for sentence in segment(reference, 0):
            counts.add_summary_sentence(sentence.text)
