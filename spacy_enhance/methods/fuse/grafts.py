"""Phrases that one sentence has and the other lacks, under a head that they share."""

from collections.abc import Iterator

from ...fusion.coreference.attributes import attribution, is_claimed, is_time, speaker
from ...fusion.coreference.events import Verdict
from ...fusion.edits import wordlists as lists
from ...fusion.edits.donors import Donors
from ...fusion.edits.grafts.offer import Offer
from ...fusion.edits.roles import opener, role
from ...fusion.edits.scope import ends, is_fact, is_finite, is_last, is_set_off, is_whole, takes_scope
from ...syntax.tree import Word
from .alignment import ARGUMENTS, MODIFIERS, Alignment, is_content
from .wordlists import FREE_CLAUSES, FREE_PREPOSITIONS

ALIGNED = Verdict(1.0, True, "the same head in sentences about one thing")


def aligned_offers(alignment: Alignment, donors: Donors) -> Iterator[Offer]:
    for other, own in alignment.items():
        if not (donors.editable(own) and donors.editable(other) and _same_voice(own, other)):
            continue
        if {own.dep, other.dep} <= {*ARGUMENTS, "attr", "appos"} and alignment.same_thing(own, other):
            if own.is_proper or (_is_particular(own) and _is_particular(other)):
                yield from fuller_phrase(own, other)
                yield from postmodifiers(own, other, alignment)
        elif alignment.same_event(own, other) and not any(map(takes_scope, (*own.subtree, *other.subtree))):
            yield from adjuncts(own, other, alignment)


def _same_voice(own: Word, other: Word) -> bool:
    """Whether a detail can move without becoming, or ceasing to be, what someone in particular says."""
    voices = [speaker(word) if attribution(word) else None for word in (own, other)]
    keys = {voice.key if voice and voice.key not in lists.OFFICIAL else None for voice in voices}
    return own.is_proper or (len(keys) == 1 and is_claimed(own) == is_claimed(other))


def _is_particular(noun: Word) -> bool:
    """Not the noun of "no ban", "the largest ban" or "if a ban were made"."""
    verb = next((word for word in noun.ancestors() if word.is_verb), noun)
    definite = noun.tree.at(noun.first) == "the" or noun.child("poss")
    return not any(map(takes_scope, noun.subtree)) and bool(definite or is_fact(verb))


def _premodifiers(noun: Word) -> list[Word] | None:
    """The words between a noun and its determiner; None if more than modifiers stand there."""
    left = [child for child in noun.children if child.i < noun.i and not child.is_punct]
    start = max((child.last + 1 for child in left if child.dep in ("det", "poss")), default=ends(noun)[0])
    words = noun.tree.words[start : noun.i]
    plain = all(child.dep in MODIFIERS for child in left if child.i >= start)
    return words if plain and all(word.text == "-" or not word.is_punct for word in words) else None


def fuller_phrase(own: Word, other: Word) -> Iterator[Offer]:
    """[Harbour pilot Ilse] Rask resigned. A [disused grain] warehouse burned."""
    short, full = _premodifiers(own), _premodifiers(other)
    if (
        short is None
        or not full
        or not {w.key for w in short} < {w.key for w in full}
        or own.key != other.key
    ):
        return
    before = other.tree.words[other.first - 1]
    severed = other.first > 0 and (before.is_noun or before.tag in ("JJ", "HYPH", "CC"))
    if own.is_proper or other.is_proper:
        # A name is given whole or not at all: not the "State Rask" of "Secretary of State Rask".
        severed |= before.lower in ("of", "for") and not other.child("det") and full[0].is_proper
        determiners = [[child.lower for child in noun.dependents("det", "poss")] for noun in (own, other)]
        severed |= determiners[0] != determiners[1] or own.is_proper != other.is_proper or own.dep == "appos"
    if not severed and own.spaced and other.spaced and not any(map(is_time, full)):
        if not (own.first and own.tree.words[own.first - 1].is_noun):
            place = (own.i - 0.5, 0)
            yield Offer("modifier", own, full[-1], full, place, "modifier", ALIGNED, replaces=tuple(short))


def postmodifiers(own: Word, other: Word, alignment: Alignment) -> Iterator[Offer]:
    """A warehouse [on the quay] burned. Rask[, who is 61,] resigned. Only where nothing else follows the noun."""
    tree, word = (
        own.tree,
        next((child for child in other.children if child.i > other.i and not child.is_punct), None),
    )
    if not word or ends(own)[1] != own.i or not _ends_phrase(own) or not _stands_whole(word):
        return
    first, last = ends(word)
    words, apart = word.tree.words[first : last + 1], is_set_off(word)
    if first != other.i + 1 + apart or other.child("conj"):
        return
    if word.dep == "prep":
        # The parser may have hung the verb's adjunct on the noun, so the verb has to be the same too.
        fits = (
            word.lower in ("of", "including") or other.i < other.head.i or _same_above(own, other, alignment)
        )
        fits &= not _is_filled(word, own) and (word.lower == "including" or not apart)
    elif word.dep == "appos":
        fits = (
            apart
            and not word.child("conj", "appos")
            and (other.i < other.head.i or own.is_proper != word.is_proper)
        )
    else:
        relative = (
            word.dep == "relcl" and opener(word).tag in ("WP", "WDT", "WP$") and (apart or not own.is_proper)
        )
        fits = relative or (word.dep == "acl" and opener(word).tag in ("VBN", "VBG") and not own.is_proper)
        fits &= other.dep != "pobj" or not other.head.head.is_noun or _same_above(own, other, alignment)
    if fits and (apart or tree.at(own.i + 1) != "of"):
        glue = [","] * apart, [","] * (apart or any(other.text == "," for other in words))
        yield Offer("description", own, word, words, (own.i + 0.5, 0), "description", ALIGNED, glue)


def _ends_phrase(noun: Word) -> bool:
    """Whether a noun is followed by its verb or by the end, so that nothing could be misread as part of a graft."""
    following = noun.tree.words[min(noun.i + 1, len(noun.tree.words) - 1)]
    if following.text == ",":
        return (
            noun.tree.root.i > noun.i
            and noun.tree.root.child("ccomp") in noun.ancestors()
            and noun.dep in ("dobj", "pobj")
            and ends(noun.tree.root.child("ccomp") or noun)[1] == noun.i
        )
    its_verb = following is noun.head or (following.head is noun.head and following.dep in ("aux", "auxpass"))
    return is_last(noun.tree, noun.i) or its_verb


def _same_above(own: Word, other: Word, alignment: Alignment) -> bool:
    heads = [next((word for word in noun.ancestors() if is_content(word)), noun) for noun in (own, other)]
    return alignment.same_event(*heads) or (heads[0] is not own and alignment.same_thing(*heads))


def _stands_whole(word: Word) -> bool:
    """Whether a phrase ends where the parser says: at a pause, at the end, or before its noun's verb."""
    tree, last = word.tree, ends(word)[1]
    following = tree.words[min(last + 1, len(tree.words) - 1)]
    verb = following.dep in ("aux", "auxpass", "ROOT", "ccomp") and word.head.i < following.i
    closed = is_last(tree, last) or following.text == "," or verb or role(following) == "time"
    return (
        is_whole(word)
        and (closed or role(word) == "time")
        and tree.words[last].tag not in ("IN", "DT", "CC", "TO")
    )


def _is_filled(adjunct: Word, head: Word) -> bool:
    """Whether the host has that role, under the same word or another."""
    words, kind, marker = head.tree.words, role(adjunct), opener(adjunct).lower
    if any(map(is_time, adjunct.subtree)) and any(map(is_time, words)):
        return True
    if marker == "of":
        return False
    kinds = ("place", "occasion") if kind in ("place", "occasion") else (kind,)
    return any(word.lower == marker or (kind and role(word) in kinds) for word in words[head.i :])


def adjuncts(own: Word, other: Word, alignment: Alignment) -> Iterator[Offer]:
    """The council closed the pier [after a storm]. It felled a tree [and closed the road]."""
    end = _clause_end(own)
    if end is None:
        return
    tree = own.tree
    between = tree.words[own.i + 1 : end + 1]
    # After another verb, a reader would attach the adjunct to that one, unless its own sentence has it there too.
    plain = not any(word.text == "," or (word.is_verb and word.dep != "amod") for word in between)
    for word in other.dependents("prep", "advcl", "npadvmod", "conj"):
        first, last = ends(word)
        marker, before = opener(word), word.tree.words[first - 1]
        if word.dep == "conj":
            same_form = (
                own.tag == other.tag == word.tag
                and own.dep == other.dep
                and not word.child("nsubj", "nsubjpass", "aux")
            )
            free = (
                same_form
                and before.lower == "and"
                and bool(own.child("auxpass")) == bool(other.child("auxpass"))
            )
            first -= 1
        else:
            clause = word.dep == "advcl" and marker.lower in FREE_CLAUSES and is_finite(word)
            free = clause or role(word) is not None or word.lower in FREE_PREPOSITIONS
            free |= (
                word.dep == "prep" and word.lower != "according" and alignment.get(before) is tree.words[end]
            )
            free &= not (first and before.tag == "RB") and not _is_filled(word, own)
        apart = word.tree.at(first - 1) == "," and first > other.i
        same_neighbour = alignment.get(word.tree.words[first - 1 - apart]) is tree.words[end]
        if free and _stands_whole(word) and (plain or same_neighbour):
            words = word.tree.words[first : last + 1]
            glue = [","] * apart + ["on"] * (word.dep == "npadvmod" and marker.is_proper), [","] * apart
            kind = role(word) or ("conjunct" if word.dep == "conj" else "adjunct")
            yield Offer(kind, own, word, words, (end + 0.5, 1), kind, ALIGNED, glue)


def _clause_end(verb: Word) -> int | None:
    """The last word of a verb's clause, if a pause or the end follows it."""
    tree = verb.tree
    right = [child for child in verb.children if child.i > verb.i and not child.is_punct]
    inner = [child for child in right if not (is_set_off(child) and child.lower == "according")]
    end = ends(inner[-1])[1] if inner else verb.i
    closed = is_last(tree, end) or tree.at(end + 1) == ","
    return end if closed and not verb.child("ccomp", "conj") and not tree.words[end].is_punct else None
