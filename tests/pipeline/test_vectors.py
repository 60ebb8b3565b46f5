from types import SimpleNamespace

import numpy as np
import pytest
import spacy
from spacy.tokens import Doc
from thinc.types import Ragged

from spacy_enhance import join
from spacy_enhance.pipeline.vectors import contextual_vectors

# Five word pieces, of which "Brennock" has two and the line break none.
TEXTS = ["Brennock burned", "boats sank"]
PIECES = np.array([[1, 0], [3, 0], [0, 2], [0, 8], [6, 0]], "f")
LENGTHS = np.array([2, 1, 0, 1, 1], "i")
PADDED = np.concatenate([PIECES, [[99, 99]]]).reshape(2, 3, 2)
OUTPUTS = {
    "curated": SimpleNamespace(last_hidden_layer_state=Ragged(PIECES, LENGTHS)),
    "windows": SimpleNamespace(
        model_output={"last_hidden_state": PADDED}, align=Ragged(np.arange(5), LENGTHS)
    ),
}
PARAPHRASES = [
    "The ferry sank in a storm near the island.",
    "The ferry went down in a storm off the island.",
    "The council will raise taxes in the spring.",
    "Schools reopen on Monday after the holiday.",
]


@pytest.fixture
def transformed(build):
    """Give the two texts a transformer's output."""
    added = not Doc.has_extension("trf_data")
    if added:
        Doc.set_extension("trf_data", default=None)

    def make(output):
        doc = join(build(), TEXTS)
        doc._.trf_data = output
        return doc

    yield make
    if added:
        Doc.remove_extension("trf_data")


@pytest.mark.parametrize("output", OUTPUTS.values(), ids=OUTPUTS)
def test_a_vector_is_the_centred_mean_of_its_pieces(transformed, output):
    vector = contextual_vectors(transformed(output), [0, 17])
    assert vector(0, 0, 8).tolist() == [0, -2]
    assert vector(1, 0, 10).tolist() == [1, 2]
    assert vector(0, 15, 17).tolist() == [0, 0]


def test_no_vectors_without_a_transformer_or_after_retokenization(transformed):
    assert contextual_vectors(transformed(None), [0, 17]) is None
    doc = transformed(OUTPUTS["curated"])
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[:2])
    assert contextual_vectors(doc, [0, 17]) is None


def test_the_component_clusters_by_the_vectors(enhancer, transformed):
    doc = join(enhancer, ["Brennock boats sank fast", "Brennock boats sank slowly"])
    assert len(enhancer(doc)._.sentence_clusters) == 1
    opposed = Ragged(np.repeat([[1.0], [-1.0]], 4, axis=0), np.array([1] * 4 + [0] + [1] * 4))
    doc._.trf_data = SimpleNamespace(last_hidden_layer_state=opposed)
    assert len(enhancer(doc)._.sentence_clusters) == 2


def check_real_model(nlp):
    nlp.add_pipe("sentence_enhancer")
    doc = nlp(join(nlp, PARAPHRASES))
    vector = contextual_vectors(doc, [span.start_char for span in doc.spans["documents"]])
    first, *others = (vector(n, 0, len(text)) for n, text in enumerate(PARAPHRASES))
    cosines = [first @ other / np.linalg.norm(first) / np.linalg.norm(other) for other in others]
    assert cosines[0] > max(cosines[1:]) + 0.5
    assert doc.spans["documents"][0]._.cluster_id == doc.spans["documents"][1]._.cluster_id
    assert "ferry" in doc._.summary.text
    assert Doc(nlp.vocab).from_bytes(doc.to_bytes())._.summary == doc._.summary
    assert nlp("")._.summary.sentences == ()


def test_a_real_small_transformer():
    pytest.importorskip("spacy_transformers")
    nlp = spacy.blank("en")
    nlp.add_pipe("transformer", config={"model": {"name": "sentence-transformers/all-MiniLM-L6-v2"}})
    nlp.initialize()
    check_real_model(nlp)


def test_the_trf_pipeline():
    pytest.importorskip("spacy_curated_transformers")
    check_real_model(pytest.importorskip("en_core_web_trf").load())
