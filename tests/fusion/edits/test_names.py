import pytest
from drafting import donors_of

from spacy_enhance.fusion.edits.names import Names
from spacy_enhance.fusion.edits.pronouns import antecedent, is_bound
from spacy_enhance.text.reading import read_story


def last_name_in(reports):
    """The names of a story, and the last name of its last sentence."""
    names = Names(read_story(reports))
    return names, names.within(names.story.sentences[-1])[-1]


@pytest.mark.parametrize(
    ("text", "parts", "titled"),
    [
        ("They met Mayor Ilse Rask.", "Ilse Rask", True),
        ("They met Col. Tomas J. Vell.", "Tomas J. Vell", True),
        ("They met Dean Rask.", "Dean Rask", False),
        ("They met Anders van der Holt.", "Anders van der Holt", False),
        ("They met Mara O'Dell-Holt.", "Mara O'Dell-Holt", False),
        ("On Monday Ilse Rask resigned.", "Ilse Rask", False),
        ("But Rask resigned in March.", "Rask", False),
        ("They climbed Mt. Olm.", "Mt. Olm", False),
    ],
)
def test_a_name_is_read_without_its_title_or_its_neighbours(text, parts, titled):
    _, name = last_name_in(text)
    assert (" ".join(name.parts), name.titled) == (parts, titled)


@pytest.mark.parametrize(
    ("reports", "full"),
    [
        (["Ilse Rask said no. Then Rask left."], "Ilse Rask"),
        (["Ilse Rask said the ferry was sold.", "Then Rask sold the ferry."], "Ilse Rask"),
        (["Tomas Rask said yes.", "Ilse Rask said no. Then Rask left."], "Ilse Rask"),
        (["President Lo Wenji said no. Then Lo left."], "Lo Wenji"),
        (["The Harbour Pilots Union met. They blamed the HPU."], "Harbour Pilots Union"),
        (["The Bureau of Harbour Safety met. They blamed the BHS."], "Bureau of Harbour Safety"),
        (["Ilse Rask said no. They sailed on the Rask."], None),
        (["Ilse Brennock said no. They live in Brennock."], None),
        (["Ilse Rask said no.", "Then Mrs. Rask left."], None),
        (["Ilse Washington said no.", "Then Washington objected."], None),
        (["Floods hit Southern Ohio. Then Ohio asked for help."], None),
        (["The Tarnian Wildlife Fund for Nature met. They blamed the TWF."], None),
        (["The Harbour Pilots Union met the Hill Police Unit. They blamed the HPU."], None),
    ],
)
def test_a_short_name_has_a_full_one_only_where_there_is_no_doubt(reports, full):
    names, name = last_name_in(reports)
    found = names.resolve(name)[1]
    assert (found and " ".join(found.parts)) == full


def test_a_surname_that_two_people_share_has_no_bearer():
    names, name = last_name_in("Ilse Rask said no. Tomas Rask said yes. Then Rask left.")
    assert names.resolve(name) == (None, None)


@pytest.mark.parametrize(
    ("text", "person"),
    [
        ("They met Mayor Ilse Rask.", True),
        ("Rask left. They met Ilse Rask, 54, at home.", True),
        ("Rask left. They met Ilse Rask, who sings.", True),
        ("Stone left. It is over, said Mark Stone.", True),
        ("Lumark grew. They bought Vanta Lumark.", False),
        ("They met Corvo Shipping Ltd.", False),
        ("They sued the Rask Group.", False),
        ("Ohio said no. They flew over Southern Ohio.", False),
    ],
)
def test_a_person_is_known_by_a_title_an_age_or_who(text, person):
    names, name = last_name_in(text)
    assert names.resolve(name)[0].person is person


def test_a_surname_is_known_as_clipped_even_where_its_full_form_is_in_doubt():
    names, name = last_name_in("They met Mayor Rask. Then Rask left.")
    assert names.is_clipped(name)
    names, name = last_name_in("They flew to Brennock. They left Brennock.")
    assert not names.is_clipped(name)


def pronoun_in(text):
    donors = donors_of(text)
    words = donors.trees[donors.story.sentences[-1]].words
    return donors, next(word for word in words if word.tag.startswith("PRP"))


@pytest.mark.parametrize(
    ("text", "bound"),
    [
        ("The mayor said she was tired.", True),
        ("In her speech, the mayor thanked the pilots.", True),
        ("The pilots sold their boats.", True),
        ("It is hard to see the quay.", True),
        ("She sold the ferry.", False),
        ("The storm wrecked his boat.", False),
        ("The mayor sold their boats.", False),
        ("The mayor lied, he said.", False),
    ],
)
def test_a_pronoun_is_bound_by_a_noun_that_agrees_with_it(text, bound):
    donors, pronoun = pronoun_in(text)
    assert is_bound(pronoun, donors.names) is bound


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Mayor Ilse Rask opened the quay. She praised the builders.", "Rask"),
        ("Mayor Ilse Rask opened the quay. She cut a ribbon. She praised the builders.", "Rask"),
        ("Mayor Ilse Rask, a former pilot, opened the quay. She praised the builders.", "Rask"),
        ("Mayor Ilse Rask said the builder was late. She said the quay was unsafe.", "Rask"),
        ("Corvo Shipping issued a warning. It sued the council.", "Shipping"),
        ("Mayor Ilse Rask met Judge Mara Vell. She praised the builders.", None),
        ("Mayor Ilse Rask visited a nurse. She praised the builders.", None),
        ("Mayor Ilse Rask and the pilots opened the quay. She praised the builders.", None),
        ("Mayor Ilse Rask's boat sank. She praised the divers.", None),
        ("Corvo Shipping issued a warning. It was ignored.", None),
        ("She praised the builders.", None),
    ],
)
def test_a_pronoun_stands_for_a_name_only_if_the_sentence_before_offers_no_other(text, name):
    donors, pronoun = pronoun_in(text)
    mention = antecedent(pronoun, donors.story, donors.trees, donors.names)
    assert (mention and mention.head.text) == name
