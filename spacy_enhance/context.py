"""What every step of one summary works from."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from .settings import Settings
from .syntax.parser import Parser
from .text.story import Story

if TYPE_CHECKING:
    import numpy as np

    from .lexicon.statistics import Statistics

# Gives the contextual vector of a source's characters: (document, start, end).
Vectors = Callable[[int, int, int], "np.ndarray"]


@dataclass(frozen=True)
class Context:
    story: Story
    settings: Settings
    statistics: "Statistics"
    parser: Parser
    vectors: Vectors | None = None

    @property
    def max_words(self) -> int | None:
        return self.settings.word_budget(sum(len(source.text.split()) for source in self.story.sources))
