"""Mend the parser's commonest way of missing a sentence's verb."""

from .tree import Row


def reroot(rows: list[Row], text: str) -> list[Row]:
    """Read "The painting sold for a million." as a clause, not as a noun with a participle."""
    root = next(n for n, row in enumerate(rows) if row[4] == n)
    below = [n for n, row in enumerate(rows) if row[4] == root and n > root and row[3] != "punct"]
    definite = text.startswith("The ") and text.endswith(".") and rows[root][2].startswith("NN")
    if not definite or below != [root + 1] or rows[root + 1][2:4] != ("VBN", "acl"):
        return rows
    verb = root + 1
    if text[rows[verb][0] : rows[verb][1]].endswith("n") or any(row[3:] == ("agent", verb) for row in rows):
        return rows  # "taken" and "sold by" are participles for certain
    rows = [(*row[:4], verb) if row[4] == root and n > verb else row for n, row in enumerate(rows)]
    rows[root] = (*rows[root][:3], "nsubj", verb)
    rows[verb] = (*rows[verb][:2], "VBD", "ROOT", verb)
    return rows
