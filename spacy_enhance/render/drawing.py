"""Where the boxes and lines of a sentence graph go: a tree from left to right, and its other edges."""

import textwrap
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from ..summary import Branch

# In pixels, for the page's 12-pixel monospaced font, whose width is known without a browser.
CHARACTER, LINE, PADDING, COLUMN_GAP, ROW_GAP = 7.3, 15, 6, 26, 6
LINE_CHARACTERS = 28


@dataclass
class Box:
    """A node, showing the words of the `branch` that leads to it; the root has no branch."""

    branch: Branch | None
    depth: int
    x: float = 0
    y: float = 0

    def __post_init__(self) -> None:
        self.caption = f"{self.branch.relation} [{self.branch.document + 1}]" if self.branch else "root"
        self.lines = textwrap.wrap(self.branch.text, LINE_CHARACTERS) if self.branch else []
        self.width = round(CHARACTER * max(map(len, [self.caption, *self.lines]))) + 2 * PADDING
        self.height = LINE * (1 + len(self.lines)) + PADDING


@dataclass(frozen=True)
class Drawing:
    boxes: list[Box]
    curves: list[tuple[Branch, str]]  # each edge, and its SVG path
    width: float
    height: float


def draw(graph: Sequence[Branch]) -> Drawing:
    """Lay out a graph, with the chosen tree uppermost."""
    boxes = _spanning_tree(graph)
    columns: dict[int, float] = defaultdict(float)
    for box in boxes.values():
        columns[box.depth] = max(columns[box.depth], box.width + COLUMN_GAP)
    # A box sits level with its first child; any other goes below everything that is in its way.
    floor: dict[int, float] = defaultdict(float)
    for run in _first_child_runs(list(boxes.values())):
        y = max(floor[box.depth] for box in run)
        for box in run:
            box.x, box.y = sum(columns[depth] for depth in range(box.depth)), y
            floor[box.depth] = y + box.height + ROW_GAP
    reached = [edge for edge in graph if edge.head in boxes and edge.dependent in boxes]
    edges = sorted(reached, key=lambda edge: edge.chosen)  # the chosen ones are drawn on top
    curves = [(edge, _curve(boxes[edge.head], boxes[edge.dependent])) for edge in edges]
    return Drawing(list(boxes.values()), curves, sum(columns.values()) - COLUMN_GAP, max(floor.values()))


def _spanning_tree(graph: Sequence[Branch]) -> dict[int, Box]:
    """The nodes that the root reaches, depth first. A chosen node hangs from its chosen edge."""
    chosen = {branch.dependent for branch in graph if branch.chosen}
    children = defaultdict(list)
    for branch in sorted(graph, key=lambda branch: not branch.chosen):
        if branch.chosen or branch.dependent not in chosen:
            children[branch.head].append(branch)
    boxes: dict[int, Box] = {}
    stack = [(0, Box(None, 0))]
    while stack:
        node, box = stack.pop()
        if node not in boxes:
            boxes[node] = box
            stack += [(branch.dependent, Box(branch, box.depth + 1)) for branch in reversed(children[node])]
    return boxes


def _first_child_runs(boxes: list[Box]) -> list[list[Box]]:
    """Split boxes in depth-first order into runs, each a line of first children."""
    runs: list[list[Box]] = []
    for box in boxes:
        if not runs or box.depth <= runs[-1][-1].depth:
            runs.append([])
        runs[-1].append(box)
    return runs


def _curve(head: Box, dependent: Box) -> str:
    level = (LINE + PADDING) / 2
    x1, y1, x2, y2 = head.x + head.width, head.y + level, dependent.x, dependent.y + level
    turn = max(x1, x2 - COLUMN_GAP)  # bend between the columns, clear of the boxes
    return f"M{x1} {y1}H{turn}C{turn + COLUMN_GAP} {y1} {x2 - COLUMN_GAP} {y2} {x2} {y2}"
