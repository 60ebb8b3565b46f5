"""What the form of a name, and the words around it, say of its bearer."""

import re

from ....lexicon import wordnet
from ....lexicon.wordnet import is_common
from .. import wordlists as lists
from .reading import Name, is_title

_SAID_IT = re.compile(r" said (?:(?:on )?[A-Z][a-z]+day )?(?:that )?it (?:would|will|had|has) ")
_SPEAKS = re.compile(r",? (?:said|says|told|added|wrote|who|whose)\b|, \d\d?,")


def is_personal(name: Name) -> bool:
    """Whether a name has the form of given names and a surname."""
    if not 2 <= len(name.parts) <= 4 or name.parts[-1].lower() in lists.COMPANY_ENDINGS:
        return False
    first, *middle, last = name.parts
    if wordnet.category(" ".join(name.parts).lower()) not in (None, "person") or "-based" in name.parts[-2]:
        return False
    if not name.titled and wordnet.category(f"{first} {name.parts[1]}".lower()) == "location":
        return False
    adjective = (
        wordnet.categories(first.lower(), "a")
        and is_common(first)
        and (first.endswith("ern") or not wordnet.categories(first.lower()))
    )
    placed = wordnet.category(last.lower()) == "location" and wordnet.categories(first.lower(), "a")
    if not name.titled and (adjective or placed):
        return False  # "Southern Tarnia"
    if (first.isalpha() and first.isupper()) or first == "U.S." or last.rstrip("s").isupper():
        return False
    if any(is_common(word) and len(word) > 3 for word in middle) or (
        is_title(last.lower()) and is_common(first)
    ):
        return False
    if name.titled:
        return True
    # "Mark Rask" is a name; "the Rask Group", "Secretary of State Rask" and "Yesterday Rask" are not.
    opens = not any(map(str.isalnum, name.sentence.text[: name.start]))
    doubtful = (
        is_common(first)
        and (opens or name.before in ("of", "for") or is_common(last))
        and not _is_quoted(name)
    )
    describes = wordnet.is_name(first.lower()) and (
        wordnet.category(first.lower()) in ("location", "group") or wordnet.categories(first.lower(), "a")
    )
    return not (doubtful or describes or name.before in ("the", "a", "an"))


def shows_person(name: Name) -> bool:
    """Whether a name has a title, speaks, takes "who" or has an age."""
    if name.titled:
        return not is_common(name.parts[-1]) or not is_common(name.parts[0])
    return is_title(name.before) or _is_quoted(name) or bool(_SPEAKS.match(name.sentence.text, name.end))


def _is_quoted(name: Name) -> bool:
    """Whether a name follows what its bearer said: "..., said Mark Stone, a pilot"."""
    return name.sentence.text.endswith((", said ", '" said ', "” said "), 0, name.start)


def is_used_as_place_or_thing(name: Name) -> bool:
    """ "The Huygens" is a probe and "in Jackson" a town; but "in Jackson's house" names a person."""
    if name.titled or name.sentence.text.startswith(("'s", "’s"), name.end):
        return name.before == "the" and not name.titled
    if _SAID_IT.match(name.sentence.text, name.end):
        return True
    placed = name.before in ("to", "of", "from") and "location" in wordnet.categories(name.parts[0].lower())
    return placed or name.before in ("the", "a", "an", "in", "at", "near")


def names_many_or_place(word: str) -> bool:
    """ "Republicans" are not short for "House Republicans", nor "France" for "Air France"."""
    word = word.lower()
    plural = (
        word.endswith("s") and wordnet.category(word[:-1]) == "person" and wordnet.lemma(word, "n") != word
    )
    return plural or wordnet.is_a(word, "country")


def has_namesake(full: Name, uses: list[Name]) -> bool:
    """Whether another given name stands before a surname, even one too doubtful to count as a person's."""
    others = (
        use for use in uses if len(use.parts) > 1 and use.parts[-1] == full.parts[-1] and use.before != "the"
    )
    return any(
        set(use.parts[:-1]).isdisjoint(full.parts) and (is_personal(use) or not _opens_or_describes(use))
        for use in others
    )


def _opens_or_describes(name: Name) -> bool:
    """Whether a name's first word has its capital for another reason: "Then Rask", "Texan Rask"."""
    first = name.parts[0].lower()
    return (
        (name.start == 0 and is_common(first)) or bool(wordnet.categories(first, "a")) or not first.isalpha()
    )
