"""The one parser-free word key that serves ranking, training and lookup."""

import re
from functools import lru_cache

import Stemmer

from .wordlists import IRREGULAR, NUMBER_WORDS, STOP_WORDS

WORD = re.compile(r"\d+(?:[.,]\d+)*|[^\W\d_]+")


@lru_cache(maxsize=1 << 17)
def key(word: str) -> str:
    """What a word shares with its other forms. A stop word is its own key.

    >>> key("Stolen") == key("steals"), key("Twelve"), key("2,000")
    (True, '12', '2000')
    """
    word = word.lower()
    if word in STOP_WORDS:
        return word
    if word in NUMBER_WORDS:
        return str(NUMBER_WORDS[word])
    # A stemmer may not be shared between threads, and costs next to nothing to make.
    return Stemmer.Stemmer("english", 0).stemWord(IRREGULAR.get(word, word).replace(",", ""))


def keys(text: str) -> list[str]:
    """The keys of a text's words, in order."""
    return list(map(key, WORD.findall(text)))


def content_keys(text: str) -> list[str]:
    """The keys of a text's words, less the stop words."""
    return [word for word in keys(text) if word not in STOP_WORDS]


def keyset(words: str) -> frozenset[str]:
    """The keys of a list of words, for matching them in any inflection."""
    return frozenset(map(key, words.split()))
