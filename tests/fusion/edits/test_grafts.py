import re
from pathlib import Path

import pytest
from drafting import cases, donors_of, draft_of, drafts_of, spellings

from spacy_enhance import summarize
from spacy_enhance.fusion.edits.grafts import KINDS
from spacy_enhance.fusion.edits.scope import is_trusted

HERE = Path(__file__).parent


def verdicts(drafts, accepted):
    return [each for draft in drafts for each in draft.graph.expansions if each.accepted == accepted]


@pytest.mark.parametrize("case", cases(HERE / "grafts_made.txt"))
def test_each_kind_of_graft_is_made_and_cited(case):
    reports, drafts = case["report"], drafts_of(case["report"])
    assert set(case["says"]) <= spellings(*drafts)
    assert set(case["kind"]) <= {expansion.kind for expansion in verdicts(drafts, True)}
    for expansion in verdicts(drafts, True):
        for piece in (expansion.anchor, expansion.source):
            assert reports[piece.document][piece.start : piece.end] == piece.text


@pytest.mark.parametrize("case", cases(HERE / "grafts_refused.txt"))
def test_each_guard_refuses(case):
    marked = next(report for report in case["report"] if ">" in report).partition(">")[2]
    drafts = drafts_of([report.replace(">", "") for report in case["report"]])
    (host,) = (draft for draft in drafts if marked.startswith(draft.tree.sentence.text))
    assert is_trusted(host.tree), "no guard is asked about a sentence that is left whole"
    assert [text for text in spellings(host) if re.search(*case["never"], text)] == []
    reasons = " | ".join(expansion.reason for expansion in verdicts([host], False))
    assert all(reason in reasons for reason in case.get("reason", ())), reasons


@pytest.mark.parametrize(
    ("reports", "host", "donor"),
    [
        (["A fire destroyed the Corvo mill.", "A fire destroyed the Corvo mill on Tuesday night."], 0, 1),
        (["Tomas Vell resigned. Vell said no.", "They thanked Tomas Vell, a retired judge."], 0, 2),
        (["A fire destroyed a mill. The mill employed forty people."], 0, 1),
        (["Fire damaged a grain warehouse. Inspectors closed the warehouse."], 1, 0),
        (["Mayor Ilse Rask opened the quay. She praised the builders."], 1, 0),
    ],
    ids=["detail", "description", "clause", "noun", "pronoun"],
)
def test_a_draft_asks_for_the_donor_that_it_needs_before_that_is_parsed(reports, host, donor):
    donors = donors_of([*reports, "Gulls followed Tomas Vell."], slice(host, host + 1))
    draft = draft_of(*donors.trees.values(), donors)
    asked = {sentence for kind in KINDS for sentence in kind.wanted(draft, donors)}
    assert donors.story.sentences[donor] in asked
    assert donors.story.sentences[-1] not in asked


def test_a_summary_takes_a_graft_and_fills_each_role_once():
    reports = [
        "Tomas Vell will lead the harbour inquiry. Vell said hearings would start in June.",
        "Fishermen upset by tolls, dredging and parking fees sent a petition to Tomas Vell, a retired judge.",
        "Pilots angered by rosters, pensions and night shifts refused to meet Tomas Vell, a Brennock lawyer.",
    ]
    assert re.match(r"Tomas Vell, a \w+ \w+, (?!a )", summarize(reports, max_words=14).text)


def test_a_sentence_takes_one_clause_however_many_are_offered():
    report = (
        "Tomas Vell scored two goals. Vell broke his wrist. Vell missed a penalty. Vell said he would rest."
    )
    for settings in ({"max_sentences": 1}, {"max_words": 30}):
        for sentence in summarize(report, **settings).sentences:
            assert len(re.findall(r"\b(?:and|who)\b", sentence.text)) <= 1, sentence
