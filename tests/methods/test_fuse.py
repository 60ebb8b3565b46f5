import random

import pytest

from spacy_enhance import Source, fuse

RECALL = [
    "Tarn Hill Dairy Co., a cheese maker owned by Ola Berg, announced a recall of certain batches of "
    "goat cheese and salted butter.",
    "The outbreak led to the recall on Monday of 900 crates of goat cheese and salted butter made at "
    "the Tarn Hill Dairy plant.",
]
WORRY = "That worry has been sharpened in recent weeks by two sudden outbreaks of water-borne fever."
STORY = [
    "A fire destroyed a warehouse in Norhaven on Monday, police said.",
    "The fire injured six workers, including two guards, and closed the coast road.",
    "Harbour pilot Ilse Rask, 61, raised the alarm after she saw smoke.",
    "But Rask, who owns the warehouse, said it was insured.",
    "Police arrested a man on Tuesday, and the council opened an inquiry.",
    '"We will rebuild," Rask said.',
    "Warehouse fire hurts nine",
    "Did the alarm fail?",
]


def cases(table):
    """Read lines of "sentence | sentence => result"."""
    rows = (line.strip().split(" => ") for line in table.replace("\n        =>", " =>").strip().splitlines())
    return pytest.mark.parametrize(("sentences", "expected"), [(a.split(" | "), b) for a, b in rows])


def documents(sentence):
    return {piece.document for piece in sentence.pieces} - {None}


@cases("""
    The council closed the pier on Monday. | The council closed the pier after a storm.
        => The council closed the pier on Monday after a storm.
    The council closed the pier after a storm. | On Monday, the council closed the old pier.
        => On Monday, the council closed the old pier after a storm.
    Rask sold the ferry to pay her debts. | Rask sold the ferry on Monday.
        => On Monday, Rask sold the ferry to pay her debts.
    She sold the ferry on Monday. | Ilse Rask sold the ferry. => Ilse Rask sold the ferry on Monday.
    The boat sank on Monday. | Rask's boat sank. => Rask's boat sank on Monday.
    The council will build a bridge next to the old mill. | The council will build a stone bridge.
        => The council will build a stone bridge next to the old mill.
    The ferry sank near Norhaven. | The ferry sank on Monday. | The ferry sank after a storm.
        => The ferry sank near Norhaven on Monday after a storm.
    A fire destroyed a warehouse. | A fire injured six workers.
        => A fire destroyed a warehouse and injured six workers.
    Ilse Rask sold the ferry. | She retired to Olm. => Ilse Rask sold the ferry and retired to Olm.
    The ferry sank. | Divers found the ferry. => Divers found the ferry, which sank.
    The pier closed. | Prices rose. => The pier closed, and prices rose.
    "We will rebuild," Rask said. | Vole visited the pier.
        => "We will rebuild," Rask said; Vole visited the pier.
    Mayor quits | The mayor quit on Friday. => The mayor quit on Friday.
    The ferry sank. | The ferry sank. => The ferry sank.
""")
def test_a_union_says_everything_once(sentences, expected):
    assert fuse(sentences).text == expected


@pytest.mark.parametrize(
    "sentences",
    [
        ["The council closed the north pier.", "The council closed the south pier."],
        ["Six workers were hurt in the blast.", "Nine workers were hurt in the blast."],
        ["Rask signed the treaty on Monday.", "Rask did not sign the treaty."],
        ["Rask signed the treaty on Monday.", "Rask may sign the treaty in Norhaven."],
        ["Rask sold the ferry to Vole.", "Vole sold the ferry to Rask on Monday."],
        ["No ferries sailed on Monday.", "No ferries sailed from Norhaven."],
        ["Ferries rust quickly in salt water.", "Steel ferries rust."],
        ["A man was killed.", "A man was arrested."],
        ["He left for Olm.", "Tomas Vole sold the ferry."],
        ["The earthquake killed 12 people.", "An earthquake destroyed 40 homes in Tarn last year."],
        ["Few spoke of an heir to Vole, who has worked at Corvo since 1994.", "Vole joined Corvo in 1994."],
    ],
)
def test_a_union_keeps_one_version_where_mixing_would_mislead(sentences):
    assert fuse(sentences).text in sentences


def test_a_claim_stays_with_its_speaker():
    text = fuse(["Police arrested Tomas Vole.", "A neighbour claimed that Vole had stolen a boat."]).text
    assert text == "Police arrested Tomas Vole; a neighbour claimed that Vole had stolen a boat."


def test_a_name_that_could_be_a_persons_does_not_take_which():
    text = fuse(["Police arrested Tomas Vole.", "Vole had stolen a boat."]).text
    assert "had stolen a boat" in text
    assert "which" not in text


def test_a_union_grafts_from_its_context():
    context = "The town thanked Mayor Ilse Rask. The gulls were loud."
    sentence = fuse(["Rask sold the ferry.", "Rask retired to Olm."], context=[context])
    assert sentence.text == "Mayor Ilse Rask sold the ferry and retired to Olm."
    assert documents(sentence) == {0, 1, 2}


@cases("""
    The council closed the pier on Monday. | The council closed the pier after a storm.
        => The council closed the pier.
    The council will build a wide bridge. | The council will build a bridge.
        => The council will build a bridge.
    Rask offered a truce, but the council refused it. | In 1987, Rask offered a truce.
        => Rask offered a truce.
    Prices rose, and the council closed the pier. | Angry councillors have shut the pier for good.
        => The council closed the pier.
    Rask asked Vole on Monday to resign. | Rask asked Vole to go. => Rask asked Vole to resign.
    Six workers were hurt in the blast. | Nine workers were hurt in the blast.
        => Workers were hurt in the blast.
    Rask signed the treaty. | Rask may sign the treaty. => Rask may sign the treaty.
""")
def test_an_intersection_says_what_is_shared(sentences, expected):
    assert fuse(sentences, "intersection").text == expected


@pytest.mark.parametrize(
    "sentences",
    [
        ["The council banned dogs in Norhaven.", "The council banned dogs on beaches."],
        ["No ferries sailed on Monday.", "No ferries sailed from Norhaven."],
        ["Damp is a serious problem in Norhaven.", "Damp is a serious problem in cellars."],
        ["The plan would provide villages with pumps.", "The plan would provide villages with wells."],
        ["Police held an alleged thief.", "Police held a suspected thief."],
        ["Talks have been stalled since April last year.", "Talks have been stalled since April 2030."],
    ],
)
def test_an_intersection_keeps_what_its_truth_depends_on(sentences):
    assert fuse(sentences, "intersection").text in sentences


@pytest.mark.parametrize(
    "sentences",
    [
        ["The pier closed.", "Prices rose."],
        ["Ilse Rask sold the ferry.", "Rask retired to Olm."],
        ["Rask signed the treaty.", "Rask did not sign the treaty."],
    ],
)
def test_sentences_that_share_no_statement_have_an_empty_intersection(sentences):
    with pytest.warns(UserWarning, match="the intersection is empty"):
        assert fuse(sentences, "intersection").pieces == ()


@pytest.mark.parametrize("method", ["cheung_penn", "expansion"])
def test_the_papers_enhancement_fuses_and_grafts_from_the_context(method):
    sentence = fuse(RECALL, context=[WORRY], method=method)
    assert sentence.text.startswith("The outbreak of water-borne fever led to the recall")
    assert documents(sentence) == {0, 1, 2}


def test_the_papers_fusion_takes_nothing_from_the_context():
    sentence = fuse(RECALL, context=[WORRY], method="filippova_strube")
    assert "recall" in sentence.text
    assert 2 not in documents(sentence)


@pytest.mark.parametrize(
    ("sentences", "options", "message"),
    [
        (RECALL, {"mode": "both"}, "mode must be one of union, intersection"),
        (RECALL, {"mode": "intersection", "method": "cheung_penn"}, "makes no intersection"),
        (RECALL, {"mode": "intersection", "context": [WORRY]}, "nothing from a context"),
        (RECALL, {"method": "seed_and_grow"}, "fuses none"),
        (RECALL, {"query": "cheese"}, "no query"),
        ([], {}, "no sentence to fuse"),
        ([" ", "?!"], {"context": [WORRY]}, "no sentence to fuse"),
        (RECALL * 11, {}, "at most 20 sentences"),
        (["The ferry sank and " * 1000], {}, "characters"),
    ],
)
def test_a_request_that_makes_no_sense_is_refused(sentences, options, message):
    with pytest.raises(ValueError, match=message):
        fuse(sentences, **options)


@pytest.mark.parametrize("options", [{}, {"mode": "intersection"}, {"method": "cheung_penn"}])
def test_one_sentence_is_its_own_fusion(options):
    text = "The ferry sank near Norhaven on Monday."
    assert fuse(text, **options).text == text
    assert documents(fuse(["", Source(text)], **options)) == {1}


def test_a_budget_cuts_phrases_and_never_the_core():
    sentences = ["Ilse Rask, the mayor of Olm, sold the ferry.", "Rask sold the ferry."]
    assert fuse(sentences, max_words=5).text == "Ilse Rask sold the ferry."
    with pytest.warns(UserWarning, match="the union is empty"):
        assert fuse(sentences, max_words=2).text == ""


@pytest.mark.filterwarnings("ignore:the .* is empty")
@pytest.mark.parametrize("seed", range(15))
def test_any_fusion_fits_its_budget_and_cites_its_sources(seed):
    chance = random.Random(seed)
    sentences, budget = chance.sample(STORY, chance.randint(2, len(STORY))), chance.randint(6, 45)
    for mode in ("union", "intersection"):
        sentence = fuse(sentences, mode, max_words=budget)
        assert len(sentence.text.split()) <= budget
        for piece in sentence.pieces:
            if piece.document is not None:
                assert piece.text.lower() == sentences[piece.document][piece.start : piece.end].lower()


def test_no_semicolon_follows_a_quotation_that_ends_in_a_full_stop():
    sentence = fuse(
        ['Rask called the board "a club for old pilots."', "Vell, who is suing the board, got a hearing."]
    )
    assert '.";' not in sentence.text
