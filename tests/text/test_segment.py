import textwrap

import pytest

from spacy_enhance.text.segment import segment

LEAD = "The ferry to Olm will run twice a day from April."
MORE = "Islanders had asked for a second crossing since the school closed."


def texts(text):
    return [sentence.text for sentence in segment(text)]


@pytest.mark.parametrize(
    "sentences",
    [
        ["Col. Ames met Dr. Ruel and Gov. Tarn at 4 p.m. Tuesday.", "They left."],
        ["The U.S. Embassy stayed open.", "It is in the U.K.", "But few came."],
        ["J. R. Ames sued Tarn Co. on Jan. 4 in Olm, Ill.", "The case is No. 12."],
        ["She fell ill.", "Doctors came."],
        ["He said no.", "Twelve agreed."],
        ["The vote was 5 to 4.", "40 people watched."],
        ["It cost $4.5 million, e.g. for piers.", "Was that too much?", "Yes!"],
        ['"Why now?" Ames asked.', '"Because," she said.'],
        ['She said, "Go home."', "Ames went."],
        ["The pier (built in 1904. It burned twice) is closed.", "Boats moor elsewhere."],
        ["He waited ... Ames never came.", "He left."],
        ["Ames v. Tarn is in Fig. 3 of Ruel et al. (2029).", "It is short."],
        ["the screen is bright.", "the battery is poor."],
        ["It closed on Main St.", "The shop moved to St. Brenna."],
    ],
)
def test_sentence_boundaries(sentences):
    assert texts(" ".join(sentences)) == sentences


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", " \n", "\n\n"])
@pytest.mark.parametrize("width", range(46, 90, 3))
def test_hard_wraps_are_undone(width, ending):
    sentences = [
        "Harbour master Ines Korrow told the Olm Valley Water Board on Monday that Col. Ames had left.",
        "Some 300 residents of Port Averil and Saint Brenna were moved to Quay Street School by 12 buses.",
        MORE,
    ]
    assert texts(ending.join(textwrap.wrap(" ".join(sentences), width))) == sentences


@pytest.mark.parametrize(
    ("source", "clean"),
    [
        ("Its apart-\nments suit low-\nincome tenants.", "Its apartments suit low-income tenants."),
        ("It ex-\npects Olm-\nand Tarn-run boats.", "It expects Olm- and Tarn-run boats."),
        ("\x1b[32mThe pilot 👩\u200d✈ waved.\x1b[0m", "The pilot 👩\u200d✈ waved."),
        ("Fares have risen.12", "Fares have risen."),
        ("A tide-\ngate failed, the old tide-gate.", "A tide-gate failed, the old tide-gate."),
        ("The Anglo-\r\nNorse COVID-\n19 ward is full.", "The Anglo-Norse COVID-19 ward is full."),
        ("\ufeffThe fer\xadry\u200b sails\xa0at \t noon\x00.", "The ferry sails at noon."),
        ("The ﬁrst ferry sailed.", "The first ferry sailed."),
        ("Ferries are slow[1][2] but safe [3, 4].[citation needed]", "Ferries are slow but safe."),
        ("``It is `very' late,'' Ames _ a pilot _ said.", "\"It is 'very' late,\" Ames — a pilot — said."),
        ("The **new** _fast_ [ferry](/a_(b)) runs `daily`.", "The new fast ferry runs daily."),
        ("The <b>ferry</b>![map](m.png) runs on file_name_here.", "The ferry runs on file_name_here."),
        ("Tarn &amp; Co won&#8217;t pay&nbsp;5 &euro;.", "Tarn & Co won’t pay 5 &euro;."),
        ("It paid Â£450,then left.", "It paid £450,then left."),
        ("It carries cars,vans and \x1b[31mbuses.", "It carries cars, vans and buses."),
    ],
)  # fmt: skip
def test_cleaning(source, clean):
    assert texts(source) == [clean]


def test_text_wrapped_only_between_words_keeps_its_hyphens():
    wrapped = (
        "The pilots and the board have talked for weeks about a\nnew timetable for the winter months. " * 20
    )
    assert texts(wrapped + "They agreed on power-\nsharing.")[-1] == "They agreed on power-sharing."


def test_a_line_is_not_joined_across_a_table_or_kept_without_its_beginning():
    text = f"{LEAD} {MORE} The fares for the coming year are set out\n| Car | 5 |\nand will not rise."
    assert not any("|" in sentence or sentence.startswith("and") for sentence in texts(text))


def test_missing_spaces_part_sentences_but_not_names():
    assert texts("It sank in 2029.The crew swam ashore.Divers found Tarn.Com logs.") == [
        "It sank in 2029.",
        "The crew swam ashore.",
        "Divers found Tarn.Com logs.",
    ]


def test_a_citation_skips_a_note_marker_but_not_a_wrap():
    source = "  Old fer-\nries[12] rust.\n"
    [sentence] = segment(source)
    cited = [(text, source[start:end]) for text, start, end in sentence.cite(0, len(sentence.text))]
    assert cited == [("Old ferries", "Old fer-\nries"), (" rust.", " rust.")]


@pytest.mark.parametrize(
    "dateline",
    [
        "OLM (AP) -- ",
        "PORT AVERIL, Maine (Reuters) - ",
        "OLM, May 4 (Xinhua) -- ",
        "FT. BRENNA, N.C. _ ",
        "OLM — ",
        "Port Averil >> ",
        "(CNN) ",
        "Olm, Norway (CNN) — ",
        "UPDATE: ",
    ],
)
def test_datelines_are_set_aside(dateline):
    [sentence] = segment(dateline + LEAD)
    assert (sentence.text, sentence.start) == (LEAD, len(dateline))


@pytest.mark.parametrize(
    "debris",
    [
        "Ferry Plan For Olm",
        "Council backs a second ferry",
        "WHAT HAPPENS NEXT?",
        "Is The Ferry Safe?",
        "## Will it run in winter?",
        "Will it run in winter?\n=====",
        "By Ines Korrow, Staff Writer",
        "Image caption: The ferry leaves Olm.",
        "The ferry leaves Olm on Monday. (AP Photo/Nils Averby)",
        "The ferry leaves Olm on Monday. Photo: Nils Averby",
        "In this May 4, 2031, file photo, the ferry leaves Olm.",
        "Ines Korrow, left, boards the ferry.",
        "Figure 2. The route of the ferry.",
        "Advertisement",
        "Sign up for our newsletter to get the news.",
        "Follow Ines Korrow on Twitter @korrow.",
        "Nils Averby contributed to this report.",
        "Averby can be reached at averby@courier.example.",
        "Copyright 2031 The Courier. All rights reserved.",
        "(Reporting by Nils Averby; editing by Ines Korrow.)",
        "The reasons are these:",
        "| Day | Ferries run. |\n|---|---|\n| Mon | 2 |",
        "```python\nprint('The ferry runs.')\n\nx = 1.\n```",
        "[1]: https://olm.example",
        "* * *",
    ],
)
def test_debris_is_set_aside(debris):
    assert texts(f"{debris}\n\n{LEAD} {MORE}") == [LEAD, MORE]


@pytest.mark.parametrize(
    "sentence",
    [
        "Rain contributed to this delay.",
        "The island can be reached at low tide.",
        "Advertisement revenue fell by a third.",
        "Islanders can sign up for a pass.",
        "NATO - a treaty group - met in Olm.",
        "The Olm Ferry Board (OFB) - a charity - runs it.",
        "A photo of the wreck was shown in court.",
        "Ames, left with no crew, sold the boat.",
        "BP -- Olm's largest employer -- will pay.",
        "9/11 Commission staff visited the pier.",
        "By Monday the pier was gone.",
        "And, I'm Ines Korrow.",
        "A photo taken by a diver shows that the hull had cracked.",
        "The timetable is at https://olm.example/ferry.",
    ],
)
def test_prose_that_looks_like_debris_stays(sentence):
    assert texts(f"{LEAD}\n\n{sentence}\n\n{MORE}") == [LEAD, sentence, MORE]


def test_a_prompt_in_a_transcript_takes_only_its_own_part_with_it():
    speech = "so the ferry to olm will run twice a day and we think the fare will stay the same " * 12
    kept = " ".join(texts(f"welcome back and click here for the timetable {speech}"))
    assert "click here" not in kept
    assert kept.count("twice a day") >= 8


def test_a_heading_is_not_glued_to_the_line_under_it():
    assert texts(f"---\ntitle: Ferries are back.\n---\nFerry plan\n{LEAD}\nWhy now\n{MORE}") == [LEAD, MORE]


@pytest.mark.parametrize(
    "marks", [("* ", "* "), ("  •", "  •"), ("1. ", "2. "), ("(a) ", "(b) "), ("- [x] ", "- ")]
)
def test_list_items(marks):
    sentences = segment(
        f"Divers found two faults:\n{marks[0]}The hull leaks at the\n  stern; and\n{marks[1]}The pump is worn"
        f"\n{LEAD}"
    )
    assert [(s.text, s.listed) for s in sentences] == [
        ("Divers found two faults", False),
        ("The hull leaks at the stern", True),
        ("The pump is worn", True),
        (LEAD, False),
    ]


@pytest.mark.parametrize(
    ("text", "quoted"),
    [
        ('It shut. "We are done. Go home. Now," Ames said. It rained.', [0, 1, 1, 1, 0]),
        ('"We are done," Ames said. "Go home." It rained.', [0, 0, 0]),
        ("He spoke. “We are done.\n\n“Go home. Now.”\n\nIt rained.", [0, 1, 1, 1, 0]),
        ("He spoke. “We are done.\n\nGo home.\n\nGo now.”\n\nIt rained.", [0, 1, 1, 1, 0]),
        ("'We are done. It's over. Go,' Ames said. The boys' boat sank.", [1, 1, 1, 0]),
        ("We age, 'but it can stop. Cells have repairs', Ames said. It rained.", [1, 1, 0]),
        ("He sells 'cures' and 'pills', she said. It rained. They call it 'hope'.", [0, 0, 0]),
        ('It has a 7" screen. The case is thin.', [0, 0]),
        ("He wrote.\n\n> We are done. Go\n> home.\n\nIt rained.", [0, 1, 1, 0]),
    ],
)
def test_quotations_over_several_sentences(text, quoted):
    assert [sentence.quoted for sentence in segment(text)] == quoted


@pytest.mark.parametrize(
    "lines",
    [
        ["battery lasts all day"],
        ["Great Screen"],
        ["The battery lasts all day", "The screen is too dim", "Support never answers"],
        ["THE FERRY SANK AT NOON.", "NOBODY WAS HURT."],
        [LEAD, "Tickets will cost the same as before"],
    ],
)
def test_notes_and_reviews_are_prose(lines):
    assert texts("\n".join(lines)) == lines


def test_places_count_only_what_is_kept():
    sentences = segment(f"Ferry News\n\n{LEAD} {MORE}\n\nAdvertisement\n\n{LEAD}", 3)
    assert [(s.document, s.paragraph, s.position) for s in sentences] == [(3, 0, 0), (3, 0, 1), (3, 1, 2)]
