"""The program of a fusion: one of the drafts, and those of its phrases that are worth saying."""

from collections.abc import Hashable, Sequence

from ...fusion.edits.draft import Draft
from ...fusion.program import Program
from ...fusion.realize import count_words
from ...summary import Sentence

SOMETHING = 1000.0  # any sentence beats none


def choose(program: Program[Hashable], drafts: Sequence[Draft], budget: int | None) -> Sentence:
    """Solve a program that holds the drafts' phrases; the sentence is empty if none fits the budget."""
    lengths: dict[Hashable, float] = {}
    for draft in drafts:
        program.gains[draft.core] += SOMETHING
        for phrase in draft.phrases:
            replaced = [word for word in phrase.replaces if word in draft.owner]
            lengths[phrase] = count_words(phrase.tokens) - count_words(replaced)
            for needed in dict.fromkeys([phrase.parent or phrase, *(draft.owner[word] for word in replaced)]):
                program.needs(phrase, [needed])
    program.exclusive(draft.core for draft in drafts)
    if budget is not None:
        program.limit(lengths, budget)
    chosen = set(program.solve())
    for draft in drafts:
        if draft.core in chosen:
            return draft.write([phrase for phrase in draft.phrases if phrase in chosen], 0.0)
    return Sentence()
