"""A summary is read without its sources. Each story is tried at many budgets, steered towards its fault."""

import re

import pytest
from drafting import drafts_of

from spacy_enhance import Source, summarize
from spacy_enhance.content.kinship import one_story
from spacy_enhance.discourse.order import in_order
from spacy_enhance.discourse.pointers import is_local, pointer_cost
from spacy_enhance.discourse.repetition import repetitions
from spacy_enhance.text.reading import read_story

pytestmark = pytest.mark.filterwarnings("ignore:the summary is empty")

LEAD = "A gale closed the harbour at Port Averil on Monday and sank three fishing boats."


def summaries(reports, query=None, budgets=(16, 22, 30, 45, 80)):
    return [summarize(reports, max_words=words, query=query).text for words in budgets]


@pytest.mark.parametrize(
    ("before", "pointing", "needed", "query"),
    [
        (
            "A passing nurse helped the harbour master.",
            "She pulled two sailors from the water.",
            "nurse",
            "sailors",
        ),
        (
            "Several divers arrived from the navy.",
            "They raised a trawler from the seabed.",
            "divers",
            "trawler",
        ),
        (
            "The council wants to build a higher wall.",
            "This plan would cost nine million crowns.",
            "wall",
            "cost",
        ),
        ("Nine passengers were taken to hospital.", "Two were suffering from broken ribs.", "Nine", "ribs"),
        (
            "Some owners have already bought new boats.",
            "Others are waiting for insurance money.",
            "owners",
            "insurance",
        ),
        (
            "A salvage company arrived from the south.",
            "The company raised a trawler from the seabed.",
            "salvage",
            "trawler",
        ),
    ],
    ids=lambda value: value.split()[0],
)
def test_what_points_back_is_said_only_after_what_it_points_at(before, pointing, needed, query):
    texts = summaries(f"{LEAD} {before} {pointing}", query)
    opening = " ".join(pointing.split()[:2])
    assert any(query in text for text in texts)
    assert all(needed in text.partition(opening)[0] for text in texts if opening in text), texts


def test_a_pronoun_keeps_the_clause_that_holds_its_noun():
    texts = summaries("After a pilot insulted the judge, he spent a week in jail.", budgets=(12, 20))
    assert all("pilot" in text for text in texts)


def test_a_ban_is_not_taken_for_the_ban_of_another_report():
    reports = [
        "Brennock council passed a smoking ban for its parks on Monday. Dog owners welcomed the vote.",
        "Airlines in Tarnia face new rules from the aviation ministry. "
        "The rules include a total smoking ban in the cockpits of all passenger aircraft. "
        "The smoking ban angered veteran captains and several unions of cabin staff.",
    ]
    texts = summaries(reports, "angered captains")
    assert any("captains" in text for text in texts)
    assert all("cockpits" in text.partition("angered")[0] for text in texts if "angered" in text), texts


@pytest.mark.parametrize("query", [None, "dredging", "tolls"])
def test_a_name_is_full_at_first_and_short_after(query):
    reports = [
        "Mayor Ilse Rask closed the harbour at Port Averil on Monday. Rask said dredging would take a month.",
        "Fishermen protested against new tolls at Port Averil. Mayor Ilse Rask refused to lower the tolls.",
    ]
    mentions = [re.findall(r"(?:Ilse )?Rask", text) for text in summaries(reports, query)]
    assert max(map(len, mentions)) > 1
    assert all(names == ["Ilse Rask", *["Rask"] * (len(names) - 1)] for names in mentions if names), mentions


def test_someone_is_described_once():
    reports = [
        "Tomas Vell, a retired judge, will lead the harbour inquiry. Vell said hearings would start in June.",
        "Fishermen sent a petition about tolls to Tomas Vell. Pilots refused to meet Tomas Vell.",
    ]
    assert max(text.count("retired judge") for text in summaries(reports)) == 1


@pytest.mark.parametrize(
    ("reports", "event"),
    [
        ([LEAD, LEAD], "sank"),
        ([LEAD, "Three fishing boats sank on Monday when a gale closed the harbour at Port Averil."], "sank"),
        (
            [
                "Ilse Rask, the founder of Corvo Shipping, died on Monday.",
                "Ilse Rask died of a stroke at home.",
            ],
            "died",
        ),
        (
            [
                "A gale wrecked the harbour wall at Port Averil on Monday, leaving the fleet exposed.",
                "The harbour wall at Port Averil lay in ruins on Tuesday after the worst gale in years.",
            ],
            "wall",
        ),
    ],
    ids=["copied", "reworded", "few words shared", "two leads"],
)
def test_no_event_is_told_twice(reports, event):
    assert max(text.count(event) for text in summaries(reports, budgets=(30, 100))) == 1


@pytest.mark.parametrize(
    ("one", "other", "repeats"),
    [
        ("Waves broke the harbour wall.", "The harbour wall lay broken by huge waves.", True),
        ("Ilse Rask died at a clinic near her birthplace.", "Rask died of a stroke on Monday.", True),
        (
            "A gale wrecked the harbour wall on Monday in the course of a single night.",
            "The worst gale in many years left the old harbour wall in ruins on Tuesday.",
            True,
        ),
        (
            "The skipper pleaded guilty to fraud.",
            "A judge heard that Tomas Vell pleaded guilty in May.",
            True,
        ),
        ("The council closed two schools.", "The council closed nine bridges.", False),
        ("Ilse Rask visited Port Averil.", "Port Averil honoured Ilse Rask.", False),
    ],
    ids=["words", "event", "news", "pair", "another object", "names alone"],
)
def test_two_sentences_that_say_one_thing_exclude_each_other(one, other, repeats):
    drafts = drafts_of([one, other])
    assert any({draft.core for draft in drafts} <= set(phrases) for phrases in repetitions(drafts)) is repeats


def test_a_graft_is_not_said_again_in_its_own_sentence():
    report = "Tomas Vell scored two goals. Vell broke his wrist in the second half. Vell said he would rest."
    texts = summaries(report)
    assert any(re.search("(and|who) broke", text) for text in texts)
    assert all(text.count("wrist") <= 1 and text.count("goals") <= 1 for text in texts), texts


def test_a_thing_is_named_in_full_once():
    report = "Pilots went to the Harbour Court in March. Fog delayed ferries. The court dismissed the case."
    assert all(text.count("Harbour Court") == 1 for text in summaries(report))


def test_a_name_said_for_a_pronoun_is_full_only_at_first():
    report = (
        f"{LEAD} Mayor Ilse Rask inspected the quay. She promised money for new boats. Rask said no more."
    )
    texts = summaries(report, "money promised", range(22, 44, 3))
    assert any("money" in text for text in texts)
    assert all(text.count("Ilse Rask") == 1 for text in texts if re.search("Rask|She", text)), texts


def tolls(first, second):
    return [
        f"A landslide buried a road in Korrin on Saturday. {first}",
        f"Rescuers dug through mud in Korrin with shovels. {second}",
    ]


def test_one_version_of_a_figure_is_given_and_the_other_is_reported():
    reports = tolls("The landslide killed 14 people.", "Twenty-two people died in the Korrin landslide.")
    summary = summarize(reports)
    assert ("14" in summary.text) != ("Twenty-two" in summary.text)
    assert len(summary.conflicts) == 1


def test_a_toll_that_rose_is_given_at_its_latest():
    text = summarize(tolls("The landslide killed 14 people.", "The death toll has risen to 22.")).text
    assert "22" in text and "14" not in text


def test_after_the_lead_come_the_reports_oldest_first():
    reports = [
        Source("Divers raised a trawler at Port Averil.", date="2031-05-09"),
        Source(f"{LEAD} Waves broke the harbour wall.", date="2031-05-04"),
        Source("Insurers sent assessors to Port Averil.", date="2031-05-06"),
    ]
    assert re.findall("gale|Waves|Insurers|Divers", summarize(reports).text) == [
        "gale",
        "Waves",
        "Insurers",
        "Divers",
    ]


def test_a_lead_opens_the_summary_even_if_the_best_lead_is_too_long():
    reports = [
        "Quiet Sundays are what visitors remember of the little places along the northern coast of Tarnia. "
        "Traders lost their winter stock.",
        "A fire gutted the Norhaven market.",
        "The fire that gutted the Norhaven market and destroyed forty stalls was the worst disaster that the "
        "traders of the old Norhaven market had seen since the great flood of the last century.",
    ]
    assert (
        summarize(reports, max_words=12).text
        == "A fire gutted the Norhaven market. Traders lost their winter stock."
    )


@pytest.mark.parametrize(
    "flawed",
    [
        "Wreckage of the trawler at Port Averil harbour.",
        "The trawler at Port Averil harbour was lifted by...",
        "Who lost the trawler at Port Averil harbour?",
    ],
)
def test_what_is_no_statement_is_left_out_even_with_room_to_spare(flawed):
    assert (
        summarize(f"{LEAD}\n\n{flawed}\n\nWaves broke the sea wall.").text
        == f"{LEAD} Waves broke the sea wall."
    )


@pytest.mark.parametrize(
    ("text", "pointer"),
    [
        ("This plan failed.", "This"),
        ("Both men denied the theft.", "Both"),
        ("Later, the ferry sank.", "Later"),
        ("The ferry was empty at the time.", "time"),
        ("Other traders left.", "Other"),
        ("The ferry sank the same day.", "same"),
        ("Two were children.", "Two"),
        ("The mayor replied that the quay was safe.", "replied"),
        ("The pilots live here.", "here"),
        ("The judge agreed.", "agreed"),
        ("The ferry sank this week.", None),
        ("Those who stayed were paid.", None),
        ("Boats such as trawlers pay a toll.", None),
        ("Later this week the ferry will sail.", None),
        ("The ferry was empty at the time of the fire.", None),
        ("Two of the pilots were hurt.", None),
        ("The mayor replied to the pilots.", None),
    ],
)
def test_a_word_that_points_outside_its_sentence_is_noticed(parse, text, pointer):
    found = [word.text for word in parse(text).words if pointer_cost(word) or is_local(word)]
    assert found == [pointer] * bool(pointer)


def test_reports_of_one_event_are_told_from_reports_on_one_subject():
    story = read_story(
        [
            LEAD,
            "Three boats sank at Port Averil in a gale.",
            "Dunmere will dredge its silted harbour next spring.",
        ]
    )
    assert one_story(story, 0, 1) and one_story(story, 1, 0)
    assert not one_story(story, 0, 2)


def test_the_leads_report_does_not_put_off_the_others():
    reports = [
        f"{LEAD} Two sailors were hurt.",
        "A fierce gale closed the harbour at Port Averil on Monday and sank three fishing boats at anchor. "
        "Waves broke the sea wall.\n\nInsurers expect a large bill.",
    ]
    ordered = in_order(
        drafts := drafts_of(reports), read_story(reports), {d: len(d.tree.words) for d in drafts}
    )
    assert [draft.tree.words[1].text for draft in ordered] == ["fierce", "broke", "gale", "sailors", "expect"]
