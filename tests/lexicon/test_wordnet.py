import pytest

from spacy_enhance.lexicon import wordnet


@pytest.mark.parametrize(
    ("word", "pos", "base"),
    [
        ("saw", "v", "see"),
        ("hoping", "v", "hope"),
        ("singing", "v", "sing"),
        ("carries", "v", "carry"),
        ("seed", "v", "seed"),
        ("firemen", "n", "fireman"),
        ("children", "n", "child"),
        ("boss", "n", "boss"),
        ("gas", "n", "gas"),
        ("police officers", "n", "police officer"),
        ("olmwick", "n", "olmwick"),
        ("", "n", ""),
    ],
)
def test_lemma(word, pos, base):
    assert wordnet.lemma(word, pos) == base


def test_categories():
    words = ["nurses", "person", "tuesday", "denver", "committee", "olmwick"]
    assert [*map(wordnet.category, words)] == ["person", "person", "time", "location", "group", None]
    assert {"object", "group"} <= wordnet.categories("bank")
    assert wordnet.categories("olmwick") == frozenset()


def test_is_a_follows_kinds_and_instances_upwards_only():
    assert wordnet.is_a("trucks", "vehicle") and wordnet.is_a("denver", "city")
    assert not wordnet.is_a("vehicle", "truck")


def test_synonyms_share_a_synset_in_that_part_of_speech():
    assert wordnet.synonyms("bought", "purchases", "v")
    assert not wordnet.synonyms("bought", "sold", "v")
    assert not wordnet.synonyms("car", "automobile", "v")


def test_related_holds_either_way():
    assert wordnet.related("dog", "animals") and wordnet.related("animals", "dog")
    assert wordnet.related("colorado", "denver")
    assert not wordnet.related("dog", "cat")


def test_derived_holds_either_way():
    assert wordnet.derived("destroyed", "destruction") and wordnet.derived("deaths", "died")
    assert not wordnet.derived("destroyed", "construction")


def test_is_name_goes_by_the_commonest_sense():
    assert all(map(wordnet.is_name, ["denver", "islamic", "americans", "monday"]))
    assert not any(map(wordnet.is_name, ["begins", "bill", "reading", "it", "sun", "olmwick"]))
