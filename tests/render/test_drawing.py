import random
from itertools import combinations

import pytest

from spacy_enhance.render.drawing import draw
from spacy_enhance.summary import Branch


@pytest.mark.parametrize("seed", range(10))
def test_every_node_and_edge_is_drawn_and_no_boxes_overlap(seed):
    generator = random.Random(seed)
    graph = [
        Branch(generator.randrange(node), node, "dep", "word " * generator.randint(1, 15), 0, False, False)
        for node in range(1, 25)
        for _ in range(generator.randint(1, 2))
    ]
    drawing = draw(graph)
    assert (len(drawing.boxes), len(drawing.curves)) == (25, len(graph))
    assert all(
        box.x + box.width <= drawing.width and box.y + box.height <= drawing.height for box in drawing.boxes
    )
    for a, b in combinations(drawing.boxes, 2):
        assert a.x + a.width < b.x or b.x + b.width < a.x or a.y + a.height < b.y or b.y + b.height < a.y


def test_a_merged_node_shows_its_chosen_edge_and_the_chosen_tree_is_on_top():
    graph = [
        Branch(0, 1, "root", "closed", 1, False, False),
        Branch(0, 2, "root", "shut", 0, False, True),
        Branch(2, 4, "nsubj", "port", 1, False, False),
        Branch(2, 3, "xcomp", "leaving", 0, False, True),
        Branch(3, 4, "dobj", "harbour", 0, False, True),
    ]
    top = [box.branch.text for box in draw(graph).boxes if box.branch and box.y == 0]
    assert top == ["shut", "leaving", "harbour"]
