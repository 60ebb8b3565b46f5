"""Build the shipped WordNet arrays: ``python -m spacy_enhance.training.wordnet DATABASE_FOLDER``.

The database's files are described in WordNet's manual, under wndb(5) and cntlist(5).
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
import typer

from ..lexicon.arrays import pack_integers, pack_strings
from ..lexicon.wordnet import ARRAYS, CATEGORIES

FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
SENSE_TYPES = dict(zip("12345", "nvara", strict=True))
LINKS = {"hypernyms": ("@", "@i"), "holonyms": ("#m", "#p", "#s")}


@dataclass
class Synset:
    """`pointers` hold a symbol, the target, and the numbers of the two words linked (0 for all)."""

    category: int
    words: list[str]
    pointers: list[tuple[str, str, int, int]]


def build(database: Path, output: Path = ARRAYS) -> None:
    """Turn WordNet's database files into the arrays that `lexicon.wordnet` reads."""
    synsets = dict(_synsets(database))
    senses: dict[str, list[str]] = {}
    bases: defaultdict[str, list[str]] = defaultdict(list)
    for pos, name in FILES.items():
        for word, _, count, *rest in _lines(database / f"index.{name}"):
            senses[_headword(pos, word)] = [pos + offset for offset in rest[-int(count) :]]
        for form, *words in _lines(database / f"{name}.exc"):
            bases[_headword(pos, form)] += [
                base for word in words if (base := _headword(pos, word)) in senses
            ]
    uses: Counter[str] = Counter()
    for sense, _, count in _lines(database / "cntlist.rev"):
        word, kind = sense.split("%")
        uses[_headword(SENSE_TYPES[kind[0]], word)] += int(count)

    headwords = sorted({*senses, *bases})
    entry = {word: number for number, word in enumerate(headwords)}
    synset = {name: number for number, name in enumerate(synsets)}
    derived = _derivations(synsets)
    rows = {
        "senses": [[synset[name] for name in senses.get(word, ())] for word in headwords],
        "bases": [[entry[base] for base in bases[word]] for word in headwords],
        "derived": [sorted(entry[other] for other in derived[word]) for word in headwords],
    }
    for link, symbols in LINKS.items():
        rows[link] = [[synset[p[1]] for p in each.pointers if p[0] in symbols] for each in synsets.values()]
    arrays: dict[str, Any] = {
        "headwords": pack_strings(headwords),
        "uses": pack_integers(uses[word] for word in headwords),
        "capital": pack_integers(w in senses and w[1:] not in synsets[senses[w][0]].words for w in headwords),
        "categories": pack_integers(map(_category, synsets.values())),
    }
    for name, values in rows.items():
        arrays[name] = pack_integers(chain.from_iterable(values))
        arrays[f"{name}_lengths"] = pack_integers(map(len, values))
    np.savez_compressed(output, **arrays)


def _lines(path: Path) -> Iterator[list[str]]:
    """The fields of each line, less the licence at the top and the glosses."""
    for line in path.read_text("utf-8").splitlines():
        if not line.startswith(" "):
            yield line.partition(" | ")[0].split()


def _headword(pos: str, word: str) -> str:
    return pos + word.replace("_", " ").lower()


def _synsets(database: Path) -> Iterator[tuple[str, Synset]]:
    for pos, name in FILES.items():
        for offset, category, _, count, *rest in _lines(database / f"data.{name}"):
            end = 2 * int(count, 16)
            words = [re.sub(r"\(\w+\)$", "", word).replace("_", " ") for word in rest[:end:2]]
            fields = (rest[i : i + 4] for i in range(end + 1, end + 1 + 4 * int(rest[end]), 4))
            pointers = [(symbol, p + to, int(n[:2], 16), int(n[2:], 16)) for symbol, to, p, n in fields]
            yield pos + offset, Synset(int(category), words, pointers)


def _category(synset: Synset) -> int:
    """The noun "person" is filed among the "tops", but belongs with the class that it heads."""
    if CATEGORIES[synset.category] == "tops":
        for word in synset.words:
            if word in CATEGORIES:
                return CATEGORIES.index(word)
    return synset.category


def _derivations(synsets: dict[str, Synset]) -> defaultdict[str, set[str]]:
    derived = defaultdict(set)
    for name, synset in synsets.items():
        for symbol, target, source_word, target_word in synset.pointers:
            if symbol == "+":
                a = _headword(name[0], synset.words[source_word - 1])
                b = _headword(target[0], synsets[target].words[target_word - 1])
                derived[a].add(b)
                derived[b].add(a)
    return derived


if __name__ == "__main__":
    typer.run(build)
