import random

import pytest

from spacy_enhance.api import prepare
from spacy_enhance.settings import Settings

WORDS = "the a of in and tug barge ferry Olm harbour crew towed sank left found storm dawn six cargo".split()


@pytest.fixture(scope="session")
def context():
    return lambda texts, **settings: prepare(texts, Settings(**settings))


@pytest.fixture(scope="session")
def reports():
    """Three reports that agree on a grounding, each with matter of its own."""
    return [
        "A ferry ran aground off Olm on Monday. Lifeboats took off the passengers. The cook baked a cake.",
        "The ferry ran aground in thick fog on Monday. Divers will inspect the hull. Gulls circled all day.",
        "Lifeboats took off the passengers after a ferry ran aground. The insurer expects a large claim.",
    ]


@pytest.fixture(params=range(5))
def random_texts(request):
    """A few documents from a small vocabulary, so that words and pairs recur."""
    chance = random.Random(request.param)

    def sentence():
        return " ".join(["The", *chance.choices(WORDS, k=chance.randint(4, 12))]) + "."

    return [" ".join(sentence() for _ in range(chance.randint(2, 9))) for _ in range(chance.randint(1, 4))]
