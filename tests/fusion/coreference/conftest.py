import pytest

from spacy_enhance.context import Context
from spacy_enhance.lexicon.statistics import load_statistics
from spacy_enhance.settings import Settings
from spacy_enhance.syntax.models import load_parser
from spacy_enhance.syntax.parser import Parser
from spacy_enhance.text.reading import read_story


@pytest.fixture(scope="session")
def marked():
    """A context for some documents, followed by each of their words that is marked with a star."""

    def read(*documents, vectors=None, **settings):
        story = read_story([document.replace("*", "") for document in documents])
        parser = Parser(load_parser(Settings.parser))
        words = []
        for text, sentences in zip(documents, story.documents, strict=True):
            stars = [at for at, character in enumerate(text) if character == "*"]
            for start in (at - count for count, at in enumerate(stars)):
                [tree] = parser.parse(each for each in sentences if each.start <= start < each.end)
                words += [word for word in tree.words if tree.sentence.start + word.start == start]
        return Context(story, Settings(**settings), load_statistics(), parser, vectors), *words

    return read
