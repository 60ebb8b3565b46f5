from spacy_enhance.content.alignment import MAX_AUXILIARY, AlignedTuple, align
from spacy_enhance.text.reading import read_story

RAIN = "Heavy rain fell for a week."
FLOOD = "The flood closed the Olm bridge on Monday."
SHEEP = "Farmers moved their sheep to higher pastures."


def test_the_key_covers_most_and_the_auxiliary_sentences_stay_in_source_order():
    summary = "After heavy rain a flood closed the Olm bridge, and farmers moved sheep."
    assert align(read_story([RAIN, FLOOD, SHEEP]), summary) == [AlignedTuple(summary, FLOOD, (RAIN, SHEEP))]


def test_a_sentence_that_repeats_the_key_or_adds_one_word_is_not_auxiliary():
    story = read_story(["The flood closed the old Olm bridge to all traffic on Monday.", FLOOD, SHEEP])
    (aligned,) = align(story, "Floods closed Olm's bridges to sheep.")
    assert (aligned.key, aligned.auxiliary) == (FLOOD, ())


def test_each_supported_sentence_of_a_summary_gives_one_tuple():
    tuples = align(read_story([FLOOD, SHEEP]), "Farmers moved away. The mayor resigned. The bridge closed.")
    assert [(each.summary, each.key) for each in tuples] == [
        ("Farmers moved away.", SHEEP),
        ("The bridge closed.", FLOOD),
    ]


def test_the_auxiliary_sentences_are_bounded():
    clauses = ["Owls hooted", "Dogs barked", "Cows grazed", "Hens pecked", "Frogs croaked", "Bees hummed"]
    (aligned,) = align(read_story([f"{clause}." for clause in clauses]), ", ".join(clauses) + ".")
    assert len(aligned.auxiliary) == MAX_AUXILIARY
