"""Maximum-weight bipartite matching, for graphs too small to be worth a library's import."""

from collections.abc import Sequence


def best_matching(weights: Sequence[Sequence[float]]) -> tuple[tuple[int, int], ...]:
    """The heaviest pairing of rows with columns that uses up the smaller side.

    Exact, by dynamic programming over the sets of columns taken, so exponential in their number.

    >>> best_matching([[0.9, 0.8], [0.7, 0.1]])
    ((0, 1), (1, 0))
    """
    if weights and len(weights) > len(weights[0]):
        return tuple(sorted((row, column) for column, row in best_matching(list(zip(*weights, strict=True)))))
    best: dict[int, tuple[float, tuple[int, ...]]] = {0: (0.0, ())}
    for row in weights:
        before, best = best, {}
        for taken, (total, columns) in before.items():
            for column, weight in enumerate(row):
                grown = taken | 1 << column
                if grown != taken and (grown not in best or total + weight > best[grown][0]):
                    best[grown] = total + weight, (*columns, column)
    return tuple(enumerate(max(best.values(), key=lambda entry: entry[0])[1]))
