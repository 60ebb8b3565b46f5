"""What a sentence says besides: as a relative clause, a second verb phrase or, last, a second clause."""

from collections.abc import Iterator

from ...fusion.coreference.attributes import SUBJECTS, attribution, is_negated, speaker
from ...fusion.coreference.events import Verdict
from ...fusion.edits import wordlists as lists
from ...fusion.edits.connectives import connectives
from ...fusion.edits.donors import Donors
from ...fusion.edits.grafts.offer import Offer
from ...fusion.edits.pronouns import agrees, is_bound
from ...fusion.edits.scope import FINITE, ends, is_last, is_set_off, is_tag, main_clauses, takes_scope
from ...lexicon import wordnet
from ...lexicon.wordnet import is_common
from ...syntax.tree import Tree, Word
from .alignment import Alignment, alike, echo, is_content
from .deletions import last_clause
from .wordlists import FREE_CLAUSES

SAME_SUBJECT = Verdict(1.0, True, "the same subject")
SAME_STORY = Verdict(1.0, True, "it says more of the same story")
LONGEST_INSIDE = 24  # words of a relative clause between a subject and its verb
COVERED = 0.7


def relative_clauses(alignment: Alignment, donors: Donors) -> Iterator[Offer]:
    """Police arrested Rask[, who had sold the boat]. What is reported stays with its speaker."""
    host, verb = alignment.host, _main_verb(alignment.donor)
    doer, words = _subject(verb), _predicate(verb)
    own = alignment.get(doer) if doer else None
    if not (doer and own and words and donors.editable(own) and _is_one(own, doer, alignment)):
        return
    inside = own is _subject(_main_verb(host)) and len(words) <= LONGEST_INSIDE and host.at(own.i + 1) != ","
    voices = {voice and voice.key for voice in (speaker(own), speaker(verb))}
    relative = _relative(own, donors)
    person = relative == "who"
    # After "the owner of the ferry", "who" would be read of the owner.
    above = own.head.head if own.dep == "pobj" else own.head
    rival = above.is_noun and (not person or wordnet.category(above.lower) == "person" or above.is_proper)
    final = is_last(host, own.i) and not rival and own.dep != "conj"
    if (inside or final) and ends(own)[1] == own.i and len(voices) == 1 and relative:
        glue = [",", relative], [","]
        bound = "plural" if own.tag == "NNS" else "person" if person else "thing"
        place = (own.i + 0.5, 0)
        yield Offer(
            "relative clause", own, verb, words, place, "description", SAME_SUBJECT, glue, bound=bound
        )


def _relative(noun: Word, donors: Donors) -> str | None:
    """The relative pronoun for a noun; None for a name that could be a person's or a thing's."""
    if noun.tag == "NNS":
        return "who" if wordnet.category(noun.lower) == "person" else "which"
    person, thing = (agrees(noun, kind, donors.names) for kind in ("person", "thing"))
    if person == thing or (thing and noun.is_proper and noun.child("compound") and not noun.child("det")):
        return None
    return "who" if person else "which"


def coordinations(alignment: Alignment, donors: Donors, alone: bool) -> Iterator[Offer]:
    """Rask sold the boat [and left Olm]. The pier closed[, and the ferry stopped].

    "And" says that these are two events, so clauses with words in common take a semicolon. So do all,
    unless the donor is `alone` with its host.
    """
    host = alignment.host
    first, second = sorted((host, alignment.donor), key=lambda tree: tree.sentence.document)
    orders = ((first, second), (second, first))
    for one, other in orders:
        if _shares_subject(one, other, alignment, donors):
            yield _joined("shared subject", host, one, _predicate(other.root), _and(one), SAME_SUBJECT)
            return
    for one, other in orders:
        stopped = one.sentence.text.endswith(('."', ".”"))  # a semicolon cannot follow that
        if not stopped and not _misleads(one, other, donors):
            plain = _is_closed(one) and not any(tree.root.child("ccomp", "conj") for tree in (one, other))
            apart = all(word.is_proper for word in alignment) and one is first
            glue = [",", "and"] if alone and plain and apart else [";"]
            yield _joined("clause", host, one, _said(other), glue, SAME_STORY)
            return


def last_parts(alignment: Alignment, donors: Donors) -> Iterator[Offer]:
    """Of a sentence that begins by repeating the host, what follows its last "and" or "but"."""
    host, donor = alignment.host, alignment.donor
    if not _is_closed(host) or _misleads(host, donor, donors):
        return
    for first, last in last_clause(donor, donors):
        yield _joined("clause", host, host, donor.words[first : last + 1], [";"], SAME_STORY)
    verb = donor.root.child("conj")
    if verb and verb.tag in FINITE and _shares_subject(host, donor, alignment, donors) and _is_closed(donor):
        first, last = ends(verb)
        if first == verb.i and donor.at(first - 1) == "and" and is_last(donor, last):
            words = donor.words[first : last + 1]
            yield _joined("shared subject", host, host, words, _and(host), SAME_SUBJECT)


def _and(first: Tree) -> list[str]:
    """A comma keeps a second verb phrase from being read with the nearest verb."""
    rest = first.words[first.root.i + 1 :]
    simple = not any(word.text == "," or word.is_verb or word.lower in FREE_CLAUSES for word in rest)
    return ["and"] if simple else [",", "and"]


def is_paraphrase(host: Tree, donor: Tree) -> bool:
    """Whether joining would make two events of one: each has the other's verb, or one most of its words."""
    return (_retells(host, donor) and _retells(donor, host)) or _covers(host, donor) or _covers(donor, host)


def _retells(tree: Tree, other: Tree) -> bool:
    verb = next((verb for verb in main_clauses(other) if is_content(verb) and not is_tag(verb)), None)
    return verb is not None and any(alike(word, verb) for word in tree.words)


def _covers(tree: Tree, other: Tree) -> bool:
    said = [echo(word, tree) is not None for word in other.words if is_content(word)]
    return sum(said) > COVERED * len(said)


def _joined(
    kind: str, host: Tree, first: Tree, words: list[Word], glue: list[str], verdict: Verdict
) -> Offer:
    """The offer that puts `words` after the first sentence, whichever of the two is the host."""
    distance = 1 + (kind == "clause")
    if first is host:
        stop = tuple(host.words[_said(host)[-1].i + 1 :])
        place = (len(host.words) + distance, 0)
        return Offer(kind, host.root, words[0].tree.root, words, place, kind, verdict, (glue, []), stop)
    lead = tuple(host.words[: words[0].i])
    return Offer(kind, host.root, first.root, _said(first), (-distance, 0), kind, verdict, ([], glue), lead)


def _said(tree: Tree) -> list[Word]:
    """A sentence's words, less its connectives and its full stop."""
    dropped = connectives(tree)
    words = [word for word in tree.words if word.i not in dropped]
    return words[:-1] if words[-1].text in ".!" else words


def _main_verb(tree: Tree) -> Word:
    """The root, or in "Rask left, police said" the verb that it reports."""
    reported = tree.root.child("ccomp")
    return reported if reported and is_tag(tree.root) and reported.i < tree.root.i else tree.root


def _subject(verb: Word) -> Word | None:
    doer = verb.child(*SUBJECTS)
    return doer if doer and ends(doer)[1] < verb.i and not any(map(takes_scope, doer.subtree)) else None


def _predicate(verb: Word) -> list[Word]:
    """A clause less its subject, if it opens the sentence with that and has no other."""
    doer, words = _subject(verb), _said(verb.tree)
    if not doer or ends(doer)[0] != words[0].i:
        return []
    end = words[-1].i if verb is verb.tree.root else ends(verb)[1]
    rest = [word for word in words if ends(doer)[1] < word.i <= end]
    rest = rest[rest[0].text == "," :]
    others = any(
        (word.dep in ("conj", "parataxis") and word.child(*SUBJECTS)) or word.lower in (";", "according")
        for word in rest
    )
    opening = next((word for word in rest if word.tag != "RB"), rest[0])
    cut_off = verb is not verb.tree.root and verb.tree.at(end + 1) != ","
    return rest if opening.tag in FINITE and rest[0].spaced and not (others or cut_off) else []


def _is_one(own: Word, other: Word, alignment: Alignment) -> bool:
    """Whether a subject can be left out for a noun that means the same and has all its restrictions."""
    restricting = (child for child in other.children if not is_set_off(child))
    needed = {word.key for child in restricting for word in child.subtree if is_content(word)}
    covered = needed <= {word.key for word in own.subtree} or (other.is_proper and not other.child("prep"))
    same = alignment.same_thing(*((own, other) if own.tree is alignment.host else (other, own)))
    return same and covered and not own.child("conj") and not other.child("conj")


def _shares_subject(first: Tree, second: Tree, alignment: Alignment, donors: Donors) -> bool:
    own, other = _subject(first.root), _subject(second.root)
    if not (own and other and _predicate(first.root) and _predicate(second.root) and _is_closed(first)):
        return False
    if not (donors.editable(own) and donors.editable(other)) or second.root is not _main_verb(second):
        return False
    if _points_back(second, first, donors):
        return False
    if other.tag == "PRP":
        follows = first.sentence.document < second.sentence.document and other.lower in ("he", "she")
        return follows and (other.lower == own.lower or _bearers(other, first, donors) == [own])
    told = {word.key for word in other.subtree if is_content(word)}
    return told <= first.sentence.content and _is_one(own, other, alignment)


def _is_closed(tree: Tree) -> bool:
    """Whether what follows "and" would stay outside a sentence's reports, conditions and negation."""
    opens = any(w.dep == "ccomp" or w.lower in lists.CONDITIONS or w.text in ";:" for w in tree.words)
    return not (opens or attribution(tree.root) or is_negated(tree.root))


def _bearers(pronoun: Word, tree: Tree, donors: Donors) -> list[Word]:
    nouns = (word for word in tree.words if word.dep not in ("appos", "attr"))
    return [word for word in nouns if agrees(word, lists.PERSONAL[pronoun.lower], donors.names)]


def _points_back(tree: Tree, other: Tree, donors: Donors) -> bool:
    """Whether "then", "he" or "the fire" would come to lean on a sentence that was given after its own."""
    if tree.sentence.document > other.sentence.document:
        return False
    doer = _main_verb(tree).child(*SUBJECTS)
    definite = doer is not None and tree.at(doer.first) == "the" and doer.key in other.sentence.content
    return (
        definite or any(w.lower in lists.ANAPHORS for w in tree.words) or bool(_loose_pronouns(tree, donors))
    )


def _loose_pronouns(tree: Tree, donors: Donors) -> list[Word]:
    pronouns = (word for word in tree.words if lists.PERSONAL.get(word.lower, "speaker") != "speaker")
    return [word for word in pronouns if not is_bound(word, donors.names)]


def _misleads(first: Tree, second: Tree, donors: Donors) -> bool:
    """Whether a clause cannot follow another, or would be misread there."""
    closed = any(word.text in ".!?" for word in _said(first)[-2:])  # by a quoted full stop
    return (
        closed
        or _points_back(second, first, donors)
        or _confuses_pronoun(first, second, donors)
        or _introduces_again(first, second, donors)
    )


def _confuses_pronoun(first: Tree, second: Tree, donors: Donors) -> bool:
    """ "He left; Rask sold the boat" is of two people. In "Rask met Vole; he left", nobody knows who."""
    subjects = [word for word in _loose_pronouns(first, donors) if word.dep in SUBJECTS]
    doer = _subject(_main_verb(second))
    for word in subjects:
        named = word.lower in ("he", "she") and doer is not None and doer.is_proper
        if named or any(noun.is_proper for noun in _bearers(word, second, donors)):
            return True
    topic = _subject(_main_verb(first))
    for pronoun in _loose_pronouns(second, donors):
        bearers = _bearers(pronoun, first, donors)
        continues = topic in bearers and pronoun.i == 0 and pronoun.lower == "they"
        if bearers not in ([], [topic]) and not continues:
            return True
    return False


def _introduces_again(first: Tree, second: Tree, donors: Donors) -> bool:
    """Whether the second brings in, as "a man" or "a fire", what the first may have spoken of."""
    own, other = (_main_verb(tree).child(*SUBJECTS) for tree in (first, second))
    if not other or second.at(other.first) not in ("a", "an"):
        return False
    someone = own is not None and (not is_common(own.text) or agrees(own, "person", donors.names))
    return other.key in first.sentence.content or (someone and agrees(other, "person", donors.names))
