"""Contextual vectors, from a transformer that has already run on the Doc. Nothing here imports torch."""

from collections.abc import Sequence

import numpy as np
from spacy.tokens import Doc
from thinc.api import to_numpy

from ..context import Vectors
from .extensions import as_span


def contextual_vectors(doc: Doc, starts: Sequence[int]) -> Vectors | None:
    """The mean of the last layer over the word pieces of any characters, less its mean over the Doc.

    Without that centring, any two vectors of some models have a cosine near 1. `starts` holds the first
    character of each document. There are no vectors if the Doc was retokenized after the transformer ran.
    """
    data = doc._.trf_data if Doc.has_extension("trf_data") else None
    if data is None or not len(doc):
        return None
    if hasattr(data, "align"):  # spacy-transformers: overlapping windows, and each token's rows in them
        windows, lengths = to_numpy(data.model_output["last_hidden_state"]), data.align.lengths
        pieces = windows.reshape(-1, windows.shape[-1])[to_numpy(data.align.data).ravel()]
    else:  # spacy-curated-transformers, as in en_core_web_trf
        pieces, lengths = to_numpy(data.last_hidden_layer_state.data), data.last_hidden_layer_state.lengths
    if len(lengths) != len(doc) or not len(pieces):
        return None
    centre, bounds = pieces.mean(axis=0), np.concatenate([[0], to_numpy(lengths).cumsum()])

    def vector(document: int, start: int, end: int) -> np.ndarray:
        span = as_span(doc, (starts[document] + start, starts[document] + end))
        rows = pieces[bounds[span.start] : bounds[span.end]]
        return rows.mean(axis=0) - centre if len(rows) else np.zeros_like(centre)

    return vector
