"""A candidate graft, the checks that every kind must pass, and its place in the graph."""

from dataclasses import dataclass, field

from ....summary import Expansion
from ....syntax.tree import Word
from ....text.wordlists import STOP_WORDS
from ...coreference.attributes import is_time
from ...coreference.events import Verdict
from ...graph import citation
from .. import wordlists as lists
from ..donors import Donors
from ..draft import Draft
from ..scope import has_only_the, is_balanced

PLACES = ("country", "city", "state")  # each report has its own


@dataclass
class Offer:
    """The `words` of a donor, headed by `word`, offered to the `anchor` of a draft.

    Attributes
    ----------
    place
        Where they go: between two of the host's word indexes; then an order among grafts there.
    role
        What they tell of the anchor, which can be told only once.
    glue
        The function words and commas before and after them.
    replaces, excludes
        Words of the host that they are said in place of, and that must be cut to make room.
    bound
        The kind of pronoun that may come along, since it stands for the anchor.
    """

    kind: str
    anchor: Word
    word: Word
    words: list[Word]
    place: tuple[float, int]
    role: str
    verdict: Verdict
    glue: tuple[list[str], list[str]] = field(default_factory=lambda: ([], []))
    replaces: tuple[Word, ...] = ()
    excludes: list[Word] = field(default_factory=list)
    bound: str | None = None


def graft(draft: Draft, offer: Offer, donors: Donors) -> None:
    """Record an offer in the draft's graph, and add its phrases if nothing speaks against it."""
    first, last = offer.words[0].i, offer.words[-1].i
    cuts = donors.cuts(offer.word.tree) if offer.word.tree in donors.trusted else []
    cuts = [cut for cut in cuts if first < cut.first and cut.last <= last]
    words = offer.words
    kept = [word for word in words if not any(cut.first <= word.i <= cut.last for cut in cuts)]
    cuts = cuts if not offer.word.is_verb or says_enough(kept) else []
    # A part that cannot travel, or says nothing new, is left behind, if its own sentence could lose it.
    for cut in cuts:
        part = [word for word in words if cut.first <= word.i <= cut.last]
        known = {word.key for word in part} - STOP_WORDS <= draft.tree.sentence.content
        if part and (known or _obstacle(part, offer, donors)):
            words = [
                w
                for w in words
                if w not in part and not (w.text == "," and cut.first - 1 <= w.i <= cut.last + 1)
            ]
    cuts = [cut for cut in cuts if offer.word.tree.words[cut.first] in words]
    refusal = _refusal(draft, offer, words, donors) if offer.verdict.accepted else offer.verdict.reason
    expansion = Expansion(
        draft.graph.cluster,
        offer.kind,
        citation(offer.anchor, offer.anchor),
        citation(offer.words[0], offer.words[-1]),
        round(offer.verdict.score, 3),
        refusal is None,
        refusal or offer.verdict.reason,
    )
    if expansion in draft.graph.expansions:
        return
    draft.graph.expansions.append(expansion)
    if expansion.accepted:
        place = (*offer.place, len(draft.phrases))
        phrase = draft.attach(expansion, offer.anchor, offer.word, words, cuts, place, offer.glue)
        phrase.role, phrase.replaces = (offer.role, offer.anchor), offer.replaces
        phrase.excludes = list(dict.fromkeys(draft.owner[word] for word in offer.excludes))


def says_enough(clause: list[Word]) -> bool:
    """Whether a clause that was cut still tells something: not "and died", nor "who made his statement"."""
    content = [word for word in clause if word.is_content]
    light = any(word.is_verb and word.key in lists.NEED_ADJUNCT for word in content)
    return len(content) > 3 or (len(content) > 1 + light and any(word.is_noun for word in content))


def _refusal(draft: Draft, offer: Offer, words: list[Word], donors: Donors) -> str | None:
    staying = set(draft.owner[offer.anchor].lineage())
    if any(draft.owner[word] in staying for word in offer.excludes):
        return "it would be read as part of another phrase"
    said = {word.key for phrase in staying for word in phrase.words} | {offer.anchor.key}
    new = [word.key not in said for word in words if word.is_content]
    if not offer.replaces and sum(new) < max(1, 0.6 * len(new)):
        return "the sentence says that already"
    rivals = [p for p in draft.phrases if p.role == (offer.role, offer.anchor)]
    if len(rivals) >= 2 or any([w.key for w in p.words] == [w.key for w in words] for p in rivals):
        return "another graft fills that role"
    return _obstacle(words, offer, donors)


def _obstacle(words: list[Word], offer: Offer, donors: Donors) -> str | None:
    """Why these words would mean something else away from their own sentence."""
    tree = offer.word.tree
    if tree not in donors.trusted:
        return None  # a name, read without the parser
    if not is_balanced(words) or words[0].i in donors.trusted[tree]:
        return "it is part of a quotation"
    if donors.disputed(tree) & {word.i for word in words}:
        return "the sources disagree on its figure"
    abroad = tree.sentence.document != offer.anchor.tree.sentence.document
    for word in words:
        shared = word.key in offer.anchor.tree.sentence.content and word.lower not in PLACES
        if _is_bare_definite(word) and not shared:
            return f'"the {word.text}" points to something in its own report'
        if abroad and word.lower in lists.DEICTIC:
            return f'"{word.text}" depends on the day of its report'
        kind = lists.PERSONAL.get(word.lower) if word.text != "US" else None
        # In "Rask, who had denounced him, testified on his behalf", "his" is not Rask's.
        pronoun = kind and (
            kind != offer.bound
            or any(other.lower == "him" or (other.lower, other.tag) == ("her", "PRP") for other in tree.words)
        )
        if (
            pronoun
            or word.lower in lists.ANAPHORS
            or word.lower in ("him", "it", "here")
            or (word.tag == "DT" and word.lower == "that")
        ):
            return f'"{word.text}" points to something in its own report'
    return None


def _is_bare_definite(word: Word) -> bool:
    bare = word.tag in ("NN", "NNS") and has_only_the(word) and word.tree.at(word.i + 1) != "of"
    return bare and (word.key not in lists.UNIQUE or word.lower in PLACES) and not is_time(word)
