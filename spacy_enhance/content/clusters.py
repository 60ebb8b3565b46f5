"""Core sentence identification (Cheung and Penn, section 3.1)."""

from dataclasses import dataclass

import numpy as np

from ..context import Context
from ..text.sentence import SourceSentence
from .signature import signature_scores
from .table import concept_table, distinct

THRESHOLD = 0.5
# Comparing is quadratic, so only this many sentences are compared: those richest in signature terms.
MAX_COMPARED = 1000
CONTEXTUAL_SHARE = 0.3


@dataclass(frozen=True)
class Cluster:
    """Sentences that say much the same, in source order, and the summed score of their signature terms."""

    sentences: tuple[SourceSentence, ...]
    score: float


def rank_clusters(context: Context) -> list[Cluster]:
    """Put every sentence in one cluster, and the clusters in order: best first, then earliest first.

    In a story of more than `MAX_COMPARED` sentences, each of the rest is a cluster of its own.
    """
    sentences = context.story.sentences
    if not sentences:
        return []
    table = concept_table(context.story, context.statistics)
    signature = signature_scores(table)
    compared = np.sort(np.argsort(-table.sentence_sums(signature), kind="stable")[:MAX_COMPARED])
    labels = np.arange(len(sentences))
    labels[compared] = compared[complete_link(similarities(context, compared), THRESHOLD)]

    sentence, word = table.content
    label, word = np.divmod(distinct(labels[sentence] * len(signature) + word), len(signature))
    scores = np.bincount(label, signature[word], len(sentences)).tolist()
    members: dict[int, list[SourceSentence]] = {}
    for number, member in zip(labels.tolist(), sentences, strict=True):
        members.setdefault(number, []).append(member)
    clusters = [Cluster(tuple(group), scores[number]) for number, group in members.items()]
    return sorted(clusters, key=lambda cluster: -cluster.score)


def similarities(context: Context, compared: np.ndarray) -> np.ndarray:
    """The IDF-weighted cosines between these sentences, blended with their contextual vectors' if any."""
    table = concept_table(context.story, context.statistics)
    sentence, word = table.content
    kept = np.isin(sentence, compared)
    row, word = compared.searchsorted(sentence[kept]), word[kept]
    idf = table.idf[word]
    values = idf / np.sqrt(np.bincount(row, idf**2) + 1e-12)[row]
    # A word of one sentence adds to that sentence's length, but needs no column.
    shared = np.bincount(word)[word] > 1
    words, column = np.unique(word[shared], return_inverse=True)
    vectors = np.zeros((len(compared), len(words)), np.float32)
    vectors[row[shared], column] = values[shared]
    cosines = vectors @ vectors.T
    if context.vectors:
        sentences = [context.story.sentences[number] for number in compared]
        vectors = np.array([context.vectors(each.document, each.start, each.end) for each in sentences])
        vectors = vectors / (np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-12)
        cosines += CONTEXTUAL_SHARE * (vectors @ vectors.T - cosines)
    return cosines.round(4)  # the last digits depend on the machine's linear algebra


def complete_link(similarity: np.ndarray, threshold: float) -> np.ndarray:
    """Label each item with its cluster's first item, by the nearest-neighbour chain algorithm.

    Clusters merge, the closest first, while their least similar pair reaches the threshold.

    >>> complete_link(np.array([[1, 0.6, 0.1], [0.6, 1, 0.9], [0.1, 0.9, 1]]), 0.5).tolist()
    [0, 1, 1]
    """
    links = np.minimum(similarity, similarity.T)
    np.fill_diagonal(links, -np.inf)
    labels = np.arange(len(links))
    for start in np.flatnonzero(links.max(axis=1) >= threshold):
        chain = [start]
        while links[start].max() >= threshold:
            last = chain[-1]
            nearest = links[last].argmax()
            if len(chain) == 1 or links[last, nearest] > links[last, chain[-2]]:
                chain.append(nearest)
                continue
            kept, gone = sorted(chain[-2:])
            links[kept] = links[:, kept] = np.minimum(links[kept], links[gone])
            links[gone] = links[:, gone] = -np.inf
            labels[labels == gone] = kept
            chain = chain[:-2] or [start]
    return labels
