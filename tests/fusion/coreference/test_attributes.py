import pytest

from spacy_enhance.fusion.coreference.attributes import is_claimed, is_negated, is_time, modality, speaker


@pytest.mark.parametrize(
    ("text", "negated"),
    [
        ("The mayor *signed the deal.", False),
        ("The mayor never *signed the deal.", True),
        ("The mayor didn’t *sign the deal.", True),
        ("No mayor *signed the deal.", True),
        ("Nobody *signed the deal.", True),
        ("The mayor failed to *sign the deal.", True),
        ("The mayor did not want to *sign the deal.", True),
        ("The mayor denied that she *signed the deal.", True),
        ("The mayor left without *signing the deal.", True),
        ("The guards stopped the mayor from *signing the deal.", True),
        ("The mayor did not read or *sign the deal.", True),
        ("The mayor did not read the deal but *signed it.", False),
        ("The mayor not only *signed the deal but praised it.", False),
        ("The mayor did not come, and her deputy *signed the deal.", False),
        ("There was no *explosion.", True),
    ],
)
def test_polarity(marked, text, negated):
    assert is_negated(marked(text)[1]) is negated


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The mill *closed.", "actual"),
        ("The owners managed to *close the mill.", "actual"),
        ("A storm hit the coast, *closing the mill.", "actual"),
        ("A storm could hit the coast, *closing the mill.", "possible"),
        ("The mill will *close.", "future"),
        ("The owners plan to *close the mill.", "future"),
        ("The owners may sell the land and *close the mill.", "possible"),
        ("The owners are considering *closing the mill.", "possible"),
        ("The mill reportedly *closed.", "possible"),
        ("The mill is thought to have *closed.", "possible"),
        ("Did the mayor *resign?", "possible"),
        ("The mill will *close unless it finds a buyer.", "conditional"),
        ("If the mill *closes, the town suffers.", "conditional"),
        ("The fire *burned until crews arrived.", "actual"),
        ("Staff fear the proposed *merger.", "possible"),
    ],
)
def test_modality(marked, text, expected):
    assert modality(marked(text)[1]) == expected


@pytest.mark.parametrize(
    ("text", "who", "claimed"),
    [
        ("The mill *closed.", None, False),
        ("The mill *closed, police said.", "police", False),
        ("According to police, the mill *closed.", "police", False),
        ("The mill, police said, *closed on Monday.", "police", False),
        ("Farmers claim that the mill *dumped oil.", "Farmers", True),
        ("Farmers accused the mill of *dumping oil.", "Farmers", True),
        ("Farmers claim that the owner said the mill *closed.", "owner", True),
        ("Farmers *claim that the mill closed.", None, False),
    ],
)
def test_attribution(marked, text, who, claimed):
    _, word = marked(text)
    assert (speaker(word) and speaker(word).text, is_claimed(word)) == (who, claimed)


def test_times_are_told_from_counts_and_verbs(parse):
    tree = parse("Some 2000 people may march on Tuesday morning, as they did in March 1998.")
    assert [word.text for word in tree.words if is_time(word)] == ["Tuesday", "morning", "March", "1998"]
