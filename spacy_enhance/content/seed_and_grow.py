"""Wan et al.'s content models (section 3) and baselines (section 5.2): which words to keep."""

import random
from collections import Counter
from collections.abc import Mapping, Sequence

from ..lexicon.statistics import Statistics
from ..text.words import content_keys

MODELS = ("wcm", "bwm", "position", "tf-idf", "random")
SEED_WEIGHTS = ("binary", "tf-idf", "bwm")


def rank_words(
    key: str,
    auxiliary: Sequence[str],
    statistics: Statistics,
    model: str = "wcm",
    seed_weights: str = "binary",
) -> list[tuple[str, float]]:
    """The keys of the sentences' content words with their scores, best first; ties stay in order.

    Parameters
    ----------
    key, auxiliary
        The key sentence, whose words are the seeds, and the auxiliary sentences in source order.
    model
        ``"wcm"`` (word-pair co-occurrence, equations 2 to 4), ``"bwm"`` (buzzwords, equation 1), or a
        baseline: ``"position"``, ``"tf-idf"`` or ``"random"`` (seeded by the key sentence).
    seed_weights
        How ``"wcm"`` weighs the seeds: ``"binary"``, ``"tf-idf"`` or ``"bwm"``.
    """
    for name, value, known in ("model", model, MODELS), ("seed_weights", seed_weights, SEED_WEIGHTS):
        if value not in known:
            raise ValueError(f"{name} must be one of {', '.join(known)}, not {value!r}")
    counts = Counter(word for sentence in (key, *auxiliary) for word in content_keys(sentence))
    chance = random.Random(key)
    schemes = {
        "binary": lambda place, word: 1.0,
        "bwm": lambda place, word: statistics.buzzword(word),
        "tf-idf": lambda place, word: counts[word] * statistics.idf(word),
        "position": lambda place, word: 1 - place / len(counts),
        "random": lambda place, word: chance.random(),
    }
    scheme = schemes[seed_weights if model == "wcm" else model]
    scores = {word: scheme(place, word) for place, word in enumerate(counts)}
    if model == "wcm":
        scores = grow({seed: scores[seed] for seed in content_keys(key)}, list(counts), statistics)
    return sorted(scores.items(), key=lambda item: -item[1])


def grow(seeds: Mapping[str, float], words: Sequence[str], statistics: Statistics) -> dict[str, float]:
    """Score words by how they pair with the weighted seeds in summaries (equations 3 and 4).

    The paper's two normalizers would let the number of auxiliary words decide how seeds rank against
    them. Here equation 3 is the weighted mean over the seeds, and a seed gains 1 / |seeds| on top.
    """
    total = sum(seeds.values()) or 1.0
    return {
        word: sum(
            weight * statistics.cooccurrence(word, seed) for seed, weight in seeds.items() if seed != word
        )
        / total
        + (1 / len(seeds) if word in seeds else 0.0)
        for word in words
    }
