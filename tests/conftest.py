import pytest

from spacy_enhance.settings import Settings
from spacy_enhance.syntax.models import load_parser
from spacy_enhance.syntax.parser import Parser
from spacy_enhance.text.sentence import SourceSentence


@pytest.fixture(scope="session")
def parse():
    """Parse one sentence with the default parser."""
    nlp = load_parser(Settings.parser)
    return lambda text, document=0: Parser(nlp).parse([SourceSentence(text, document, 0, len(text))])[0]
