"""Find the names in a sentence by their capitals, without the parser."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from ....syntax.tree import Tree, Word
from ....text.sentence import SourceSentence
from ....text.wordlists import MONTHS, STOP_WORDS, WEEKDAYS
from ...coreference.mention import is_title as names_a_person
from .. import wordlists as lists

_ABBREVIATED = "|".join(
    re.escape(word.capitalize())
    for word in sorted(lists.TITLES | lists.COMPANY_ENDINGS)
    if word.endswith(".")
)
_CAPITALIZED = r"(?:[ae]l-)?[A-ZÀ-Þ]\w*(?:-\w+|['’](?!ll\b|ve\b|re\b)\w\w+)*"
_PART = rf"(?:(?:[A-Z]\.)+|{_ABBREVIATED}|(?:St|Mt|Ft)\.|{_CAPITALIZED})"
_RUN = re.compile(rf"(?<![\w'’-]){_PART}(?: (?:(?:bin|van|von|de|del|da|der|al) )*{_PART})*")
_SPACED = re.compile(r"\S+")


@dataclass(frozen=True, eq=False)
class Name:
    """A run of capitalized words, ``sentence.text[start:end]``: any titles, then `parts` from `proper` on."""

    sentence: SourceSentence
    start: int
    proper: int
    end: int
    parts: tuple[str, ...]

    @property
    def titled(self) -> bool:
        return self.start < self.proper

    @property
    def title(self) -> str:
        return self.sentence.text[self.start : self.proper].strip(". ").lower()

    @property
    def has_office(self) -> bool:
        """Whether its title tells who is meant, as "Mayor" does and "Mr." does not."""
        return self.title not in ("", "mr", "ms")

    @cached_property
    def before(self) -> str:
        """The word before it, in lower case."""
        return self.sentence.text[max(self.start - 12, 0) : self.start].rstrip().rpartition(" ")[2].lower()


def read_names(sentence: SourceSentence) -> Iterator[Name]:
    for run in _RUN.finditer(sentence.text):
        words = [(match[0], run.start() + match.start()) for match in _SPACED.finditer(run[0])]
        dates = [n for n, (word, _) in enumerate(words) if word.lower() in WEEKDAYS]
        words = words[dates[-1] + 1 :] if dates else words
        while words and words[0][0].lower() in STOP_WORDS and not words[0][0].isupper():
            del words[0]
        if (
            len(words) > 2
            and sentence.text.endswith((" of ", " for "), 0, run.start())
            and _follows_title(sentence.text, run.start())
        ):
            words = words[-2:]  # "Minister for Health Ilse Rask"
        if not words or words[-1][0].lower() in MONTHS or words[-1][0] in ("I", "A"):
            continue
        # A short word for a person, right before the surname, is more likely a given name: "Dean Rask".
        titles = [n for n, (word, _) in enumerate(words[:-1]) if is_title(word.lower())]
        titles = [
            n
            for n in titles
            if (n < len(words) - 2 and words[n + 1][0][1:] != ".")
            or len(words[n][0]) > 6
            or words[n][0].lower() in lists.TITLES
        ]
        proper = titles[-1] + 1 if titles else 0
        parts = tuple(word for word, _ in words[proper:])
        yield Name(sentence, words[0][1], words[proper][1], run.end(), parts)


def _follows_title(text: str, start: int) -> bool:
    *_, title, _ = "", *text[max(start - 24, 0) : start].split()
    return title.istitle() and is_title(title.lower())


def is_title(word: str) -> bool:
    return word in lists.TITLES or names_a_person(word)


def name_words(name: Name, titles: bool = False) -> list[Word]:
    """A name's words as a tree of their own, which spares the parser its sentence."""
    found = _SPACED.finditer(name.sentence.text, name.start if titles else name.proper, name.end)
    spans = [match.span() for match in found]
    return Tree(name.sentence, [(*span, "NNP", "compound", len(spans) - 1) for span in spans]).words
