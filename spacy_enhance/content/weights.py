"""What each concept is worth to a summary."""

from collections.abc import Mapping

import numpy as np

from ..context import Context
from .concepts import Concept
from .table import concept_table


def concept_weights(context: Context) -> Mapping[Concept, float]:
    """The weight of each concept of the story. Use ``.get(concept, 0)``: an edit may make new bigrams."""
    story = context.story
    if not story.sentences:
        return {}
    table = concept_table(story)
    position = np.array([sentence.position for sentence in story.sentences])
    mass = np.bincount(table.concept, (0.4 + 1 / (1 + position))[table.sentence], len(table.left))
    content = table.is_content[table.left] | table.is_content[table.right]
    return dict(zip(table.concepts, (content * mass / (mass + 6)).tolist(), strict=True))
