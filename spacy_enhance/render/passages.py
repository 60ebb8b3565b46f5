"""A document cut wherever a citation starts or ends, so that the page needs no offsets of its own.

JavaScript counts UTF-16 units and HTML rewrites line ends, so offsets into the source would not hold there.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

# A browser takes seconds to lay out a book: uncited text further than this from a citation is folded away.
CONTEXT_CHARACTERS = 2000


class Passage(NamedTuple):
    text: str
    citations: tuple[int, ...] = ()
    folded: bool = False


def passages(text: str, citations: Mapping[tuple[int, int], int]) -> Iterator[Passage]:
    """Passages that spell the text, each with the numbers of the (start, end) citations that cover it.

    >>> [passage[:2] for passage in passages("a red fox", {(0, 5): 1, (2, 9): 2})]
    [('a ', (1,)), ('red', (1, 2)), (' fox', (2,))]
    """
    changes: dict[int, set[int]] = defaultdict(set)
    for span, number in citations.items():
        for offset in span:
            changes[offset] ^= {number}
    covering: set[int] = set()
    for start, end in pairwise(sorted({0, len(text), *changes})):
        covering ^= changes[start]
        if covering:
            yield Passage(text[start:end], tuple(sorted(covering)))
        else:
            yield from _fold(text[start:end])


def _fold(text: str) -> list[Passage]:
    if len(text) < 3 * CONTEXT_CHARACTERS:
        return [Passage(text)]
    start = text.rfind(" ", 0, CONTEXT_CHARACTERS) + 1
    end = text.rfind(" ", start, -CONTEXT_CHARACTERS) + 1 or len(text)
    return [Passage(text[:start]), Passage(text[start:end], folded=True), Passage(text[end:])]
