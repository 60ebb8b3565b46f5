"""The order of a summary, settled before its sentences are chosen so that references can be constraints."""

from collections.abc import Mapping, Sequence

from ..fusion.edits.draft import Draft
from ..text.story import Story


def in_order(drafts: Sequence[Draft], story: Story, worth: Mapping[Draft, float]) -> list[Draft]:
    """The main event first: the best sentence that opens a report. Then report by report, oldest first."""

    def told(draft: Draft) -> tuple[int, int, int]:
        sentence = draft.tree.sentence
        return story.age[sentence.document], sentence.document, sentence.position

    leads = [draft for draft in drafts if draft.tree.sentence.position == 0]
    main = max(leads, key=worth.__getitem__, default=None)
    ordered = sorted(drafts, key=told)
    if main is None:
        return ordered
    # The sentences that run on from it come along, since they may point back to it: its paragraph, or two.
    following = enumerate(ordered[ordered.index(main) :])
    opening = [draft for n, draft in following if told(draft)[1:] == (told(main)[1], n)]
    paragraph = [draft for draft in opening if draft.tree.sentence.paragraph == main.tree.sentence.paragraph]
    opening = paragraph if len(paragraph) > 1 else opening[:3]
    return opening + [draft for draft in ordered if draft not in opening]
