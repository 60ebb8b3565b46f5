import math

import pytest
from handmade import tree

from spacy_enhance.content.informativeness import clause_depth, informativeness

SAID = "Police/NNS/nsubj/1 said/VBD/ROOT/1 old/JJ/amod/3 tugs/NNS/nsubj/4 sank/VBD/ccomp/1 ././punct/1"


def test_depth_counts_the_clauses_around_a_word():
    assert [clause_depth(word) for word in tree(SAID).words] == [1, 1, 2, 2, 2, 1]


def test_a_word_scores_by_its_depth_its_count_and_its_rarity(context):
    given = context("Police said old tugs sank. The tugs were empty.")
    score, (police, _, old, tugs, *_) = informativeness(given), tree(SAID).words

    def rarity(word):
        return math.log(given.statistics.total / given.statistics.frequency(word.key))

    assert score(police) == pytest.approx(1 / 2 * 1 * rarity(police))
    assert score(tugs) == pytest.approx(2 / 2 * 2 * rarity(tugs))
    assert score(old) == 0


def test_a_word_that_the_background_lacks_counts_as_seen_once(context):
    given = context("Skerrylings swam.")
    word = tree("Skerrylings/NNS/nsubj/1 swam/VBD/ROOT/1 ././punct/1").words[0]
    assert informativeness(given)(word) == pytest.approx(math.log(given.statistics.total))
