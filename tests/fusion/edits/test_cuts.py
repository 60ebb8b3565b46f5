import re

import pytest
from drafting import donors_of, drafts_of, spellings

from spacy_enhance.fusion.edits.cuts import Cut
from spacy_enhance.fusion.edits.cuts.stumps import leaves_stump

# The kind of cut, and a sentence that can lose what is in brackets.
MADE = [
    ("time", "The council closed the harbour[ on Friday]."),
    ("time", "[On Friday, ]Ilse Rask sold the ferry."),
    ("place", "A thief stole a painting[ at the Orlan Gallery]."),
    ("occasion", "The mayor announced the plan[ at a news conference]."),
    ("cause", "The council closed the harbour[ after a long inquiry]."),
    ("result", "A gale struck the harbour[, sinking two boats]."),
    ("adjunct", "[While the pilots slept, ]Ilse Rask sold the ferry."),
    ("adjunct", "[Speaking in Olm, ]Ilse Rask praised the pilots."),
    ("conjunct", "The gale felled a tree[ and closed the road]."),
    ("apposition", "Ilse Rask[, the mayor of Olm,] sold the ferry."),
    ("apposition", "Ilse Rask[, 54,] sold the ferry."),
    ("apposition", "The council hired Tomas Vell[, a retired judge]."),
    ("relative clause", "The mill[, which opened in 1894,] employs forty people."),
    ("participle", "The mill[, built in 1894,] employs forty people."),
    ("participle", "The flood killed nine people[, including two children]."),
    ("aside", "The wall is nine feet[ (2.7 metres)] high."),
    ("aside", "The harbour[ -- a narrow inlet --] lost its light."),
    ("aside", "The council sold the ferry[ -- an old wooden boat]."),
    ("tag", "Six workers were injured[, police said]."),
    ("tag", "Six workers were injured[, according to police]."),
    # A comma stays if what is left needs it, and only then.
    ("relative clause", "Opening the meeting[, which lasted two hours], he said the harbour was safe."),
    ("relative clause", "The ruling will prevent the council[, which owns the quay,] from selling the land."),
    ("apposition", "When the mayor met Tomas Vell[, a retired judge], she offered him the post."),
    ("relative clause", "The pilots blamed the council[, which owns the quay], the union said."),
]

# Why what is in brackets must stay.
KEPT = [
    ("a ban's place", "The council banned dogs [in Olm]."),
    ("a count's place", "The storm destroyed 40 homes [in Brennock]."),
    ("a verb that needs its place", "The family keeps a boat [in Brennock]."),
    ("a verb that needs its time", "The festival began [on Friday]."),
    ("all the news", "Two people were arrested [after a long inquiry]."),
    ("an old date", "A flood destroyed the bridge [in 1987]."),
    ("last year", "A flood destroyed the bridge [last year]."),
    ("negation", "The council did not close the harbour [on Friday]."),
    ("no", "Inspectors found no asbestos [after the survey]."),
    ("first", "Ilse Rask won her first race [on Monday]."),
    ("a superlative", "The mill employed the most workers [in Brennock]."),
    ("a plan", "The council will close the harbour [on Friday]."),
    ("a habit", "The river floods the road [when it rains]."),
    ("a condition", "The council will close the harbour [if the gale returns]."),
    ("shortly after", "The mayor left the hall shortly [after the vote]."),
    ("hurt when", "A pilot was hurt in the leg [when a cable snapped]."),
    ("the question answered", "[Asked about the ferry], Ilse Rask said the matter was closed."),
    ("part of a date", "The council closed the harbour [on Monday] 3 May."),
    ("half of a date", "Since April [last year] the council has closed the harbour twice."),
    ("a date's year", "The council closed the harbour on Monday [last week]."),
    ("a reason", "The council closed the harbour [because a barge had sunk]."),
    ("a concession", "The runner set a record, [although the clock was faulty]."),
    ("a ban's venue", "The council banned dogs [at the Orlan Gallery]."),
    (
        "a comma inside a closing quote",
        'The mayor offered the islanders "autonomy," [surprising the council].',
    ),
    ("but", "The council approved the plan [but withdrew it]."),
    ("a list's only and", "The turbines spoil the view, harm birds, [and disrupt fishing]."),
    (
        "a list's only and, without a comma",
        "The mayor sold the ferry, raised the toll [and closed the road].",
    ),
    ("a shared condition", "The firm paid the fine [and kept its licence unless] the court objected."),
    ("a restrictive clause", "Pilots [who failed the test] lost their licences."),
    ("a restrictive participle", "Boats [built before 1990] need a new licence."),
    ("a clause's verb", "The council met after the mayor, Ilse Rask, [resigned]."),
    ("a name in apposition", "The mayor, [Ilse Rask], sold the ferry."),
    ("an item of a list", "The council hired Tomas Vell, [a lawyer], and two clerks."),
    ("a hedge in brackets", "The pilots [(except the trainees)] joined the strike."),
    ("a quotation", 'The mayor said: "We closed the harbour [on Friday]."'),
    ("a quoted description", '"Tomas Vell, [a retired judge], ruined the harbour," the mayor said.'),
    ("a blame's source", "The driver ignored a red light, [police said]."),
    ("a forecast's source", "The bridge will collapse, [officials said]."),
    ("a private source", "Six workers were injured, [a neighbour said]."),
    ("a claim", "Six workers were injured, [officials claimed]."),
    ("a cited source", "The firm hid its losses, [according to a rival]."),
    ("a denied clause", "The mayor denied that she sold the ferry [on Friday]."),
]


@pytest.mark.parametrize(("kind", "marked"), MADE)
def test_each_kind_of_cut_is_made(kind, marked):
    (draft,) = drafts_of(re.sub(r"[][]", "", marked))
    assert kind in [cut.kind for cut in draft.cuts]
    assert re.sub(r"\[.*]", "", marked) in spellings(draft)


@pytest.mark.parametrize("marked", [pytest.param(marked, id=why) for why, marked in KEPT])
def test_what_the_meaning_needs_is_never_cut(marked):
    text, needed = re.sub(r"[][]", "", marked), re.search(r"\[(.*)]", marked)[1]
    donors = donors_of(text)
    assert donors.trusted, "no rule is asked about a sentence that is left whole"
    # It may go with a clause that holds it, but not by itself.
    start = text.index(needed)
    for cut in donors.cuts(*donors.trusted):
        apart = cut.words[-1].end <= start or cut.words[0].start >= start + len(needed)
        assert apart or any(word.is_verb and word.start < start for word in cut.words), cut


def test_a_disputed_figure_keeps_its_source():
    report = "Six workers were injured in the Olm mill fire, police said."
    rival = "Nine workers were injured in the Olm mill fire, the hospital said."
    assert not all("police said" in text for text in spellings(drafts_of([report])[0]))
    assert all("police said" in text for text in spellings(drafts_of([report, rival])[0]))


def test_a_given_name_can_go_where_the_sources_use_the_surname_alone():
    first = "Mayor Ilse Rask sold the ferry."
    assert "Rask sold the ferry." in spellings(drafts_of(f"{first} Rask said the price was fair.")[0])
    assert spellings(*drafts_of(first)) == {first}


def test_a_title_goes_whole_or_not_at_all():
    def shortened(text):
        return spellings(drafts_of(["Ilse Rask left. Rask said no.", text])[-1]) - {text}

    assert shortened("The pilots wrote to Mayor Ilse Rask.") == {"The pilots wrote to Rask."}
    assert shortened("They met Secretary of State Ilse Rask.") <= {"They met Rask."}


def test_a_name_that_is_spoken_of_stays_whole():
    drafts = drafts_of("The singer changed his name to Tomas Vell. Vell said he was happy.")
    assert all("Tomas Vell" in text for text in spellings(drafts[0]))


def test_cuts_nest_and_never_cross():
    text = (
        "On Friday, Ilse Rask, the mayor of Olm, closed the harbour after a barge, which was built in 1920, "
        "hit the quay, injuring two pilots."
    )
    (draft,) = drafts_of(text)
    spans = [set(range(cut.first, cut.last + 1)) for cut in draft.cuts]
    assert len(spans) > 2
    assert all(a <= b or b <= a or not a & b for a in spans for b in spans)
    assert text in spellings(draft)


@pytest.mark.parametrize(
    ("kind", "marked", "stump"),
    [
        ("time", "The ferry sank [on Monday 3] May.", True),
        ("time", "The ferry has leaked since April [last year].", True),
        ("conjunct", "The mayor sold the ferry, raised the toll [and closed the road].", True),
        ("result", 'She offered "autonomy," [surprising them].', True),
        ("time", "The ferry sank [on Monday].", False),
        ("conjunct", "The gale felled trees [and closed the road].", False),
    ],
)
def test_a_true_cut_may_leave_a_broken_sentence(parse, kind, marked, stump):
    start, end = marked.index("["), marked.index("]") - 1
    words = [word for word in parse(re.sub(r"[][]", "", marked)).words if start <= word.start < end]
    assert leaves_stump(Cut(kind, words[0], words[0].i, words[-1].i)) is stump
