"""From drafts to a summary: what each phrase is worth, the order, and one program for each part."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import groupby
from math import ceil
from statistics import fmean

from ..content.concepts import concepts
from ..discourse.conflicts import disputes
from ..discourse.order import in_order
from ..fusion.edits.donors import Donors
from ..fusion.edits.draft import Draft, Phrase
from ..summary import Sentence
from ..text.words import keys
from . import gains
from .selection import Concepts, Selection

PART = 70  # drafts in one program; a longer summary is solved a part at a time, which keeps the work linear


def compose(drafts: Sequence[Draft], donors: Donors) -> list[Sentence]:
    """The best summary that these drafts allow.

    References are constraints, so the order is settled first. If the sentence that was to open the summary
    is then left out, those that were chosen are ordered and solved once more.
    """
    context, story = donors.context, donors.story
    found = {phrase: _concepts(phrase, donors) for draft in drafts for phrase in draft.phrases}
    worths = {draft: _worth([p for p in draft.phrases if not p.graft], found) for draft in drafts}
    unit = fmean(worths.values()) or 1.0
    chosen: dict[Draft, list[Phrase]] = {}
    said: set[Hashable] = set()  # concepts, clusters and source sentences
    spent, words = 0, context.max_words
    for part, share in _parts(in_order(drafts, story, worths), worths):
        budget = round(share * (context.settings.max_sentences or 0 if words is None else words)) - spent
        fresh = [draft for draft in part if not said or said.isdisjoint(_ties(draft, donors))]
        unsaid = {p: {c: w for c, w in found[p].items() if c not in said} for d in fresh for p in d.phrases}
        own = Selection(fresh, donors, unsaid, unit, budget, opens=not chosen).solve()
        if own and not chosen and (ordered := in_order(list(own), story, worths))[0] is not next(iter(own)):
            own = Selection(ordered, donors, unsaid, unit, budget, opens=True).solve()
        for draft, phrases in own.items():
            said.update([draft.graph, draft.tree.sentence], *map(found.__getitem__, phrases))
            spent += 1 if words is None else sum(phrase.length for phrase in phrases)
        chosen |= own
    return [draft.write(phrases, round(_worth(phrases, found), 3)) for draft, phrases in chosen.items()]


def _parts(drafts: list[Draft], worths: dict[Draft, float]) -> Iterator[tuple[list[Draft], float]]:
    """Even runs of drafts, each with the share of the budget that may be spent by its end."""
    size, total, so_far = ceil(len(drafts) / ceil(len(drafts) / PART)), sum(worths.values()), 0.0
    for start in range(0, len(drafts), size):
        part = drafts[start : start + size]
        so_far += sum(map(worths.__getitem__, part))
        yield part, so_far / total if total and start + size < len(drafts) else 1.0


def _ties(draft: Draft, donors: Donors) -> list[Hashable]:
    """What rules a draft out once it is said: its cluster, and each rival version of its figures."""
    return [
        draft.graph,
        *(rival for each in disputes(donors.context, draft.tree.sentence) for rival in each.rivals),
    ]


def _worth(phrases: Sequence[Phrase], found: Concepts) -> float:
    return sum({concept: weight for phrase in phrases for concept, weight in found[phrase].items()}.values())


def _concepts(phrase: Phrase, donors: Donors) -> dict[Hashable, float]:
    found: dict[Hashable, float] = {}
    text = phrase.word.tree.sentence.text
    for _, group in groupby(enumerate(phrase.words), lambda entry: entry[1].i - entry[0]):
        run = [word for _, word in group]
        # The pair of words across a cut is said only if the phrase is.
        before = (
            keys(text[max(run[0].start - 40, 0) : run[0].start])[-1:]
            if phrase.parent and not phrase.role
            else []
        )
        for concept in concepts(before + keys(text[run[0].start : run[-1].end]))[len(before) :]:
            found[concept] = donors.weights.get(concept, 0.0) * gains.SETTING.get(phrase.relation, 1.0)
    return found
