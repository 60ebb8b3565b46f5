"""What a phrase is worth to a summary beside its concepts, in average sentences' worth."""

import re

from ..context import Context
from ..discourse.conflicts import disputes
from ..fusion.edits.draft import Draft, Phrase
from ..fusion.edits.scope import is_statement, quoted_words
from ..text.story import Story
from ..text.wordlists import STOP_WORDS
from ..text.words import keyset

# A line cut short, or a caption's catchword: "Ruined: The market ...".
_BROKEN = re.compile(r"(?:\.\.\.|…)$|^[A-Z][a-z]+: [A-Z]")
HARM = keyset("kill injure wound die dead")

SOMETHING = 20.0  # even a flawed sentence beats an empty summary
SENTENCE = -0.1  # so that scraps do not fill the last few words
MAIN_EVENT = 0.35
QUOTED, FRAGMENT, OUTDATED = -3.0, -2.5, -0.5
STUB = -0.25
KEPT_WORD = 0.002  # with room to spare, a sentence stays whole
TOLL = 0.15  # "the train derailed" without ", killing six" misses the news
# Who said it and where is seldom the news, however many reports repeat it: its concepts count for less.
SETTING = {"tag": 0.4, "occasion": 0.5}
FUSION = 0.83  # a fact said beside the one that it bears on is worth more than its words
BRIEF = 0.52  # its share for a graft of one or two words
DENSE = 0.75
CENTRAL = 3  # documents that name something, for it to be central to the story


def sentence_gain(draft: Draft, context: Context) -> float:
    """For saying any of a draft."""
    sentence = draft.tree.sentence
    outdated = any(dispute.outdated for dispute in disputes(context, sentence))
    return (
        SENTENCE
        + QUOTED * sentence.quoted
        + FRAGMENT * (not is_statement(draft.tree) or bool(_BROKEN.search(sentence.text)))
        + OUTDATED * outdated
    )


def keeping_gain(phrase: Phrase) -> float:
    """For leaving one of a draft's own phrases uncut."""
    toll = (
        phrase.parent is not None and phrase.relation != "time" and any(w.key in HARM for w in phrase.words)
    )
    return KEPT_WORD * phrase.length + TOLL * toll


def fusion_gain(graft: Phrase, draft: Draft, story: Story, density: float) -> float:
    """For a sentence's best graft. Less for a minor figure, and for a sentence with little else to offer.

    `density` is what the fused sentence's words are worth, as a share of average words.
    """
    # A surname for "she" only mends a sentence, and a quotation gains little from its speaker's name.
    mends = graft.relation == "pronoun" and len(graft.words) == 1
    if not graft.role or mends or 2 * len(quoted_words(draft.tree)) > len(draft.tree.words):
        return 0.0
    anchor = graft.role[1]
    # A description brings the full name with it.
    together = [p for p in draft.phrases if p is graft or p.role == ("name", anchor)]
    keys = {word.key for phrase in together for word in phrase.words if not word.is_punct}
    added = len(keys - STOP_WORDS - draft.tree.sentence.content)
    subject = graft.word if graft.relation == "pronoun" else anchor
    documents = len({sentence.document for sentence in story.index.get(subject.key, [])[:100]})
    centrality = min(1, documents / CENTRAL) ** 0.5
    return FUSION * centrality * min(1, density / DENSE) ** 2 * (1 if added > 2 else BRIEF * bool(added))
