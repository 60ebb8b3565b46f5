"""What another sentence says of the same thing, before its noun or after it."""

from collections.abc import Iterator

from ...fusion.coreference.attributes import is_time
from ...fusion.edits.grafts.offer import Offer
from ...fusion.edits.roles import opener, role
from ...fusion.edits.scope import ends, is_last, is_set_off, is_tag, is_whole
from ...syntax.tree import Word
from .alignment import ALIGNED, MODIFIERS, Alignment, is_content
from .travel import following, is_filled, stands_whole


def fuller_phrase(own: Word, other: Word) -> Iterator[Offer]:
    """[Harbour pilot Ilse] Rask resigned. A [disused grain] warehouse burned."""
    short, full = _premodifiers(own), _premodifiers(other)
    if short is None or not full or not {word.key for word in short} < {word.key for word in full}:
        return
    if _can_precede(own, other, full):
        place = (own.i - 0.5, 0)
        yield Offer("modifier", own, full[-1], full, place, "modifier", ALIGNED, replaces=tuple(short))


def possessor(own: Word, other: Word) -> Iterator[Offer]:
    """[Rask's] boat sank, for "The boat sank"."""
    owner, article = other.child("poss"), own.child("det")
    named = owner and owner.is_proper and owner.first == other.first and _can_precede(owner, owner, [])
    if owner and named and article and article.lower == "the" and not own.is_proper and not own.child("prep"):
        place = (article.i - 0.5, 0)
        yield Offer("possessor", own, owner, owner.subtree, place, "possessor", ALIGNED, replaces=(article,))


def brackets(own: Word, other: Word) -> Iterator[Offer]:
    """The bait held rat poison [(warfarin)]."""
    tree = other.tree
    word = next((child for child in other.dependents("appos") if tree.at(child.first - 1) == "("), None)
    if word and word.first == other.i + 2 and tree.at(word.last + 1) == ")" and ends(own)[1] == own.i:
        words = tree.words[other.i + 1 : word.last + 2]
        yield Offer("description", own, word, words, (own.i + 0.5, 0), "description", ALIGNED)


def postmodifiers(own: Word, other: Word, alignment: Alignment) -> Iterator[Offer]:
    """A warehouse [on the quay] burned. Rask[, who is 61,] resigned."""
    word = next((child for child in other.children if child.i > other.i and not child.is_punct), None)
    if not word or other.child("conj") or own.child("conj"):
        return
    first, last = ends(word)
    words, apart = word.tree.words[first : last + 1], is_set_off(word)
    if first != other.i + 1 + apart or not _describes(word, own, alignment):
        return
    # Where both go on with the same word, the phrase fills a gap.
    gap = is_whole(word) and following(word).lower == own.tree.at(own.i + 1) and not following(word).is_punct
    if gap or (stands_whole(word) and _has_room(own, word)):
        glue = [","] * apart, [","] * (apart or any(each.text == "," for each in words))
        yield Offer("description", own, word, words, (own.i + 0.5, 0), "description", ALIGNED, glue)


def _premodifiers(noun: Word) -> list[Word] | None:
    """The words between a noun and its determiner; None if more than modifiers stand there."""
    left = [child for child in noun.children if child.i < noun.i and not child.is_punct]
    start = max((child.last + 1 for child in left if child.dep in ("det", "poss")), default=ends(noun)[0])
    words = noun.tree.words[start : noun.i]
    plain = all(child.dep in MODIFIERS for child in left if child.i >= start)
    return words if plain and all(word.text == "-" or not word.is_punct for word in words) else None


def _can_precede(own: Word, other: Word, words: list[Word]) -> bool:
    """Whether both nouns' phrases begin where the parser says, and take the same kind of modifier."""
    before, mine = (noun.tree.words[noun.first - 1] if noun.first else None for noun in (other, own))
    if (before and (before.is_noun or before.tag in ("JJ", "HYPH"))) or (mine and mine.is_noun):
        return False
    owners = [[child.key for child in noun.dependents("poss")] for noun in (own, other)]
    # "Sam's Club" is one name, whatever the parse says.
    if words and words[0].is_proper and owners[1] and owners[0] != owners[1]:
        return False
    if before and before.tag == "CC" and other.dep != "conj":
        return False
    if own.is_proper or other.is_proper:
        # A name is given whole or not at all: not the "State Rask" of "Secretary of State Rask".
        titled = (
            before
            and before.lower in ("of", "for")
            and not other.child("det")
            and other.tree.words[other.first].is_proper
        )
        determiners = [[child.lower for child in noun.dependents("det", "poss")] for noun in (own, other)]
        if titled or determiners[0] != determiners[1] or own.dep == "appos":
            return False
    alike = own.key == other.key and own.is_proper == other.is_proper
    return alike and own.spaced and other.spaced and not any(map(is_time, words))


def _describes(word: Word, own: Word, alignment: Alignment) -> bool:
    """Whether a phrase is said of its noun. The parser may have hung a verb's adjunct there."""
    other, marker, apart = word.head, opener(word), is_set_off(word)
    certain = other.i < other.head.i and other.dep != "conj"  # before its verb
    if word.dep == "prep":
        bound = word.lower in ("of", "including") or certain or _same_above(own, other, alignment)
        return bound and not is_filled(word, own) and apart == (word.lower == "including")
    if word.dep == "appos":
        return apart and not word.child("conj", "appos") and (certain or own.is_proper != word.is_proper)
    relative = word.dep == "relcl" and marker.tag in ("WP", "WDT", "WP$") and (apart or not own.is_proper)
    participle = word.dep == "acl" and marker.tag in ("VBN", "VBG") and not own.is_proper
    nested = other.dep == "pobj" and other.head.head.is_noun
    return (relative or participle) and (not nested or _same_above(own, other, alignment))


def _same_above(own: Word, other: Word, alignment: Alignment) -> bool:
    heads = [next((word for word in noun.ancestors() if is_content(word)), noun) for noun in (own, other)]
    return alignment.same_event(*heads) or (heads[0] is not own and alignment.same_thing(*heads))


def _has_room(noun: Word, word: Word) -> bool:
    """Whether nothing after a noun could be misread as part of the phrase that `word` heads."""
    tree, after = noun.tree, following(noun)
    if ends(noun)[1] != noun.i:
        return False
    if after.text == ",":
        reported = tree.root.child("ccomp")
        tagged = reported is not None and is_tag(tree.root) and ends(reported)[1] == noun.i
        return tagged or (word.lower == "including" and tree.words[after.i + 1] in noun.ancestors())
    its_verb = after is noun.head or (after.head is noun.head and after.dep in ("aux", "auxpass"))
    # Commas keep a phrase apart from an adjunct that follows; a short one without a verb cannot claim it.
    verbless = not any(each.is_verb or each.text == "," for each in word.subtree)
    adjunct = role(after) is not None and (is_set_off(word) or (verbless and role(after) != role(word)))
    return is_last(tree, noun.i) or its_verb or adjunct
