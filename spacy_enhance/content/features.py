"""What the combined model knows about a concept. No feature names a subject, so one model serves any.

Each feature is an array over the concepts of the story's table, scaled to vary by about 1.
"""

import re
from collections import Counter
from collections.abc import Iterator

import numpy as np

from ..text.sentence import SourceSentence
from ..text.story import Story
from ..text.words import key, keys
from .signature import signature_scores
from .table import ConceptTable, distinct
from .wordlists import DAYS, PERSONAL, REPORTING

Features = dict[str, np.ndarray]

SEEDS = 10  # the story's highest tf-idf words stand in for the words of a key sentence
OPENING = 60  # words, over which the pull of a document's start falls by 1/e
FAR = 50  # sentences; one further down says no more, which keeps a book from being all preface
SMALL = 300  # words; in a smaller story every chance would near 1, and none stand out
MANY = 10  # documents
TITLE = 200  # characters
CAPITALIZED = re.compile(r" ([A-Z][^\W\d_]*)")  # within a sentence


def features(story: Story, table: ConceptTable) -> Iterator[tuple[str, np.ndarray]]:
    """Every feature with its name; a group at a time, to spare memory."""
    for group in _frequency, _position, _sentences, _word_classes, _seed_and_grow:
        yield from group(story, table).items()


def shapes(story: Story) -> dict[str, float]:
    """How far, from 0 to 1, the story has each shape. A feature has one coefficient for each.

    Where documents are few, their agreement says little, and it matters what kind of text they are:
    a news report gives each sentence a paragraph, and speech is in the first and second person.
    """
    sentences, documents = story.sentences, sum(map(bool, story.documents))
    paragraphs = len({(each.document, each.paragraph) for each in sentences})
    spoken = sum(_is_personal(each) and not _has_quotation(each) for each in sentences)
    short = (documents - 1) / len(sentences)
    return {
        "any": 1.0,
        "few_documents": 1 / documents,
        "many_documents": min((documents - 1) / (MANY - 1), 1) * (1 - short),
        "short_documents": short,
        "report": (paragraphs - documents + 1) / len(sentences) / documents,
        "speech": min(2 * spoken / len(sentences), 1) / documents,
    }


def _frequency(story: Story, table: ConceptTable) -> Features:
    """How often the story says it, and how often any text would."""
    spread, count = table.spread, len(story.documents)
    document = np.array([sentence.document for sentence in story.sentences])
    documents = np.bincount(distinct(table.concept * count + document[table.sentence]) // count)
    agreement = 3 * (documents - 1) / len(distinct(document))
    commonness = np.log1p(1e6 * table.background / table.statistics.total)
    stop_commonness = commonness * ~table.is_content
    ones = np.ones(len(spread))
    return {
        "bias": ones,
        "story_size": ones * np.log(max(table.lengths.sum(), SMALL) / 1000),
        "sentences": np.log(spread),
        "once": spread == 1,
        "documents": agreement,
        "word_documents": table.word_mean(agreement),
        "cohesion": spread / np.minimum(spread[table.left], spread[table.right]),
        "signature": table.word_mean(np.log1p(signature_scores(table))) / 2,
        "background": table.word_mean(commonness) / 3,
        "stop_background": (stop_commonness[table.left] + stop_commonness[table.right]) / 5,
    }


def _position(story: Story, table: ConceptTable) -> Features:
    """Where in its documents it stands. A title is whatever was set aside before the first sentence."""
    position = np.array([each.position for each in story.sentences])
    sizes = list(map(len, story.documents))
    before = table.lengths.cumsum() - table.lengths
    before = before - before[np.arange(len(before)) - position]
    titles = (
        source.text[: min(each[0].start, TITLE)]
        for source, each in zip(story.sources, story.documents, strict=True)
        if each
    )
    title = table.among(keys(" ".join(titles))) * table.is_content * table.idf
    return {
        "position": table.sentence_mean(np.log1p(position.clip(max=FAR))),
        "relative_position": 3 * table.sentence_mean(position / np.repeat(sizes, sizes)),
        "opening": 3 * table.sentence_max(np.exp(-before / OPENING)),
        "near_title": 3 * table.sentence_max(table.sentence_sums(title) / (title.sum() + 10)),
    }


def _sentences(story: Story, table: ConceptTable) -> Features:
    """What kind of sentence holds it: a central one, one that brings in the story's words, a quotation."""
    size, idf, log_spread = len(table.words), table.idf, np.log(table.spread)
    central = table.sentence_sums((table.spread[:size] - 1) ** 0.7 * idf) / np.sqrt(
        table.sentence_sums(idf**2) + 50
    )
    repeated = table.sentence_totals(log_spread * (table.content_words > 0)) / (table.lengths + 5)
    first = table.sentence[(table.spread.cumsum() - table.spread)[:size]]
    introducing = np.bincount(first, log_spread[:size] * table.is_content, len(table.lengths))
    quotation = np.array([_has_quotation(each) for each in story.sentences])
    personal = np.array([_is_personal(each) for each in story.sentences])
    return {
        "central": table.sentence_max(_scaled(central)),
        "repeated": table.sentence_mean(_scaled(repeated)),
        "introducing": table.sentence_max(_scaled(introducing)),
        "sentence_length": 2 * table.sentence_mean(np.log1p(table.lengths) - 3),
        "quotation": 2 * table.sentence_mean(quotation),
        "personal_sentence": 2 * table.sentence_mean(personal),
    }


def _word_classes(story: Story, table: ConceptTable) -> Features:
    """What kind of words it is made of."""
    capitalized = Counter(map(key, CAPITALIZED.findall("\n".join(each.text for each in story.sentences))))
    name = (table.by_word(capitalized) / table.frequency).clip(max=1)
    is_word = np.arange(len(table.spread)) < len(table.words)
    return {
        "word": 2 * is_word,
        "stop_words": 2 - table.content_words,
        "only_stop_words": 2 * (table.content_words == 0),
        "name": 3 * table.word_mean(name),
        "near_names": 8 * table.sentence_mean(table.sentence_sums(name) / (table.lengths + 3)),
        "personal": 3 * table.word_max(table.among(PERSONAL)),
        "day": 3 * table.word_max(table.among(DAYS)),
        "reporting": 3 * table.word_max(table.among(REPORTING)),
    }


def _seed_and_grow(story: Story, table: ConceptTable) -> Features:
    """Wan et al.'s two models: equation 1, and equation 3 with binary weights."""
    salience = (table.frequency - 0.5) * table.idf * table.is_content
    seeds = np.argsort(-salience, kind="stable")[:SEEDS]
    pairing = sum(table.by_word(table.statistics.cooccurrences(table.words[seed])) for seed in seeds)
    return {
        "buzzword": 5 * table.word_mean(table.lookup(table.statistics.buzzword)),
        "cooccurrence": 3 * table.word_mean(np.sqrt(pairing)),
    }


def _has_quotation(sentence: SourceSentence) -> bool:
    return sentence.quoted or '"' in sentence.text or "“" in sentence.text


def _is_personal(sentence: SourceSentence) -> bool:
    return not PERSONAL.isdisjoint(sentence.keys)


def _scaled(values: np.ndarray) -> np.ndarray:
    return 4 * values / (values.max() or 1)
