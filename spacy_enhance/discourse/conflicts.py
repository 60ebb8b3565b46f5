"""Figures and dates on which the sources disagree."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from ..context import Context
from ..summary import Conflict, Piece, Sentence
from ..syntax.tree import Tree
from ..text.sentence import SourceSentence
from ..text.story import Story
from .figures.claims import Claim
from .figures.ledger import ledger_of
from .figures.rules import differ


@dataclass(frozen=True)
class Dispute:
    """A figure at ``sentence.text[start:end]`` that `rivals` give otherwise; `outdated` if one updates it."""

    start: int
    end: int
    outdated: bool
    rivals: list[SourceSentence]


def disputes(context: Context, sentence: SourceSentence) -> list[Dispute]:
    """The figures and dates of a source sentence that another source gives otherwise."""
    story, found = context.story, []
    ledger = ledger_of(story)
    for claim in ledger.claims(sentence):
        if rivals := ledger.rivals(claim):
            versions = _versions(claim, rivals)
            outdated = versions[-1] is not claim and _is_update(story, versions)
            sentences = list(dict.fromkeys(rival.sentence for rival in rivals))
            found.append(Dispute(claim.figure.start, claim.figure.end, outdated, sentences))
    return found


def disputed_words(context: Context, tree: Tree) -> set[int]:
    """The indexes of a tree's words that hold a disputed figure."""
    found = disputes(context, tree.sentence)
    return {word.i for each in found for word in tree.words if each.start <= word.start < each.end}


def find_conflicts(context: Context, sentences: Sequence[Sentence]) -> tuple[Conflict, ...]:
    """Every version of each disputed figure or date that the summary's sentences cite."""
    story, conflicts = context.story, []
    reported: set[Claim] = set()
    for claim in _cited_claims(story, sentences):
        rivals = ledger_of(story).rivals(claim)
        if rivals and claim not in reported and not reported.issuperset(rivals):
            reported.update([claim, *rivals])
            versions = _versions(claim, rivals)
            conflicts.append(Conflict(tuple(map(_cite, versions)), _is_update(story, versions)))
    return tuple(conflicts)


def _cited_claims(story: Story, sentences: Sequence[Sentence]) -> Iterator[Claim]:
    for piece in (piece for sentence in sentences for piece in sentence.pieces):
        if piece.document is None or piece.start is None or piece.end is None:
            continue
        document = story.documents[piece.document]
        first = bisect_right(document, piece.start, key=lambda source: source.end)
        last = bisect_right(document, piece.end, key=lambda source: source.start)
        for source in document[first:last]:
            for claim in ledger_of(story).claims(source):
                _, start, end = next(source.cite(claim.figure.start, claim.figure.end))
                if start < piece.end and piece.start < end:
                    yield claim


def _versions(claim: Claim, rivals: list[Claim]) -> list[Claim]:
    """The claim, and the latest telling of each other version, oldest first."""

    def place(claim: Claim) -> tuple[int, int, int]:
        return claim.report.age, claim.sentence.document, claim.sentence.position

    versions = [claim]
    for rival in sorted(rivals, key=place, reverse=True):
        if all(differ(rival, version) for version in versions):
            versions.append(rival)
    return sorted(versions, key=place)


def _is_update(story: Story, versions: list[Claim]) -> bool:
    """Whether the last version is later than the rest, and is a revision, a birthday or a rising toll.

    A higher toll has risen, and is not merely disputed, if no earlier report gave it and either the sources
    have dates or a lower count was given as a minimum.
    """
    *earlier, latest = versions
    age, ledger = earlier[-1].report.age, ledger_of(story)
    if age == latest.report.age:
        return False
    if latest.revised or (latest.figure.unit == "AGE" and latest.figure.low == earlier[0].figure.low + 1):
        return True
    if not latest.figure.outcome or any(a.figure.low > b.figure.low for a, b in pairwise(versions)):
        return False
    lower = [*earlier, *ledger.echoes(earlier[-1])]
    provisional = any(claim.figure.bound == "floor" for claim in lower) or all(s.date for s in story.sources)
    return provisional and all(echo.report.age >= age for echo in ledger.echoes(latest))


def _cite(claim: Claim) -> Piece:
    """The figure's phrase, up to any gap that cleaning left in it."""
    text, start, end = next(claim.sentence.cite(claim.figure.start, claim.figure.end))
    return Piece(text, claim.sentence.document, start, end)
