from pathlib import Path

import pytest
import spacy

from spacy_enhance import Source, join
from spacy_enhance.settings import Settings
from spacy_enhance.syntax.models import load_parser, locate

SAMPLE = Path(__file__).parents[2] / "assets" / "sample"


@pytest.fixture(scope="session")
def reports():
    paths = sorted(SAMPLE.glob("*.txt"))
    return [Source(path.read_text("utf-8"), path.name, f"2031-05-0{n}") for n, path in enumerate(paths, 4)]


@pytest.fixture(scope="session")
def build():
    """A blank pipeline of these factories, each a name or a name with its config."""
    tokenizer = spacy.blank("en").tokenizer  # most of the cost of a blank pipeline

    def pipeline(*steps):
        nlp = spacy.util.get_lang_class("en")(tokenizer.vocab, create_tokenizer=lambda _: tokenizer)
        for step in steps:
            name, config = (step, {}) if isinstance(step, str) else step
            nlp.add_pipe(name, config=config)
        return nlp

    return pipeline


@pytest.fixture(scope="session")
def enhancer(build):
    return build("sentence_enhancer")


@pytest.fixture
def doc(enhancer, reports):
    return enhancer(join(enhancer, reports))


@pytest.fixture(scope="session")
def app():
    """The full small pipeline, with the component added."""
    nlp = spacy.load(locate(Settings.parser))
    nlp.add_pipe("sentence_enhancer")
    return nlp


@pytest.fixture(scope="session")
def results():
    """Everything that the extensions of a Doc give, in a form that can be compared."""

    def read(doc):
        return (
            doc._.summary,
            [[(s.start_char, s.end_char, s._.cluster_id) for s in each] for each in doc._.sentence_clusters],
            [(graph.graph, list(graph.edges(data=True))) for graph in doc._.sentence_graphs],
            doc._.expansions,
        )

    return read


@pytest.fixture
def parsed(monkeypatch):
    """The sentences that the component's own parser is given during a test."""
    parser, texts = load_parser(Settings.parser), []
    pipe = parser.pipe

    def watched(docs, **options):
        docs = list(docs)
        texts.extend(map(str, docs))
        return pipe(docs, **options)

    monkeypatch.setattr(parser, "pipe", watched)
    return texts
