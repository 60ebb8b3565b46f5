import re
from pathlib import Path

import pytest
from drafting import cases, drafts_of, spellings

from spacy_enhance import summarize

TRAPS = cases(Path(__file__).with_name("traps.txt"))
BROKEN = r"^[a-z,;]| [,.;]|,[,.]|  |\b(\w+) \1\b|\b(?:and|who|which|the|an?)\.|\b[Aa] [aeio]|[^.?\"]$"


def wrong(texts, trap):
    return sorted(text for text in texts for pattern in (*trap["never"], BROKEN) if re.search(pattern, text))


@pytest.mark.parametrize("trap", TRAPS)
def test_no_edit_can_spell_it(trap):
    assert wrong(spellings(*drafts_of(trap["report"])), trap) == []


@pytest.mark.filterwarnings("ignore:the summary is empty")
@pytest.mark.parametrize("trap", TRAPS)
def test_no_summary_says_it(trap):
    summaries = [summarize(trap["report"], max_words=words) for words in (8, 12, 18, 100)]
    assert summaries[-1].sentences
    assert wrong({each.text for summary in summaries for each in summary.sentences}, trap) == []
