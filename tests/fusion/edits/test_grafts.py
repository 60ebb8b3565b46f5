import re
from pathlib import Path

import pytest
from drafting import cases, drafts_of, spellings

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
