"""Whether two documents report one event, or only share a subject."""

from ..text.story import Story

OPENING = 3  # sentences
SHARED = 0.3  # of the shorter opening's content words


def one_story(story: Story, one: int, other: int) -> bool:
    """Whether two documents open with much the same words."""
    ours, theirs = (
        frozenset().union(*(sentence.content for sentence in story.documents[document][:OPENING]))
        for document in (one, other)
    )
    return len(ours & theirs) >= SHARED * min(len(ours), len(theirs))
