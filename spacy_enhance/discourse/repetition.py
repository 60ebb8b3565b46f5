"""No fact twice: which phrases say too nearly the same to be in one summary."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from ..fusion.edits.draft import Draft, Phrase
from ..text.wordlists import STOP_WORDS

SHARED = 0.6  # of the shorter phrase's content words
NAMES = ("given name", "full name", "pronoun", "title")


def repetitions(drafts: Sequence[Draft]) -> Iterator[tuple[Phrase, Phrase]]:
    """Pairs of phrases of which one repeats the other."""
    holding: dict[str, list[Phrase]] = defaultdict(list)
    content: dict[Phrase, dict[str, None]] = {}
    for draft in drafts:
        for phrase in draft.phrases:
            if phrase.relation in NAMES:
                continue
            words = [word for word in phrase.words if not word.is_punct and word.key not in STOP_WORDS]
            own = content[phrase] = dict.fromkeys(word.key for word in words)
            told = {word.key for word in words if not word.is_proper}
            for other, shared in Counter(other for key in own for other in holding[key]).items():
                fewer = min(len(own), len(content[other]))
                same_words = phrase.word is other.word or (
                    phrase.role and other.role and own == content[other]
                )
                restates = shared >= max(2, SHARED * fewer) and len(told.intersection(content[other])) >= min(
                    2, fewer - 1
                )
                if (same_words or restates) and (phrase.graft or other not in draft.phrases):
                    if other not in phrase.lineage():
                        yield other, phrase
            for key in own:
                holding[key].append(phrase)
