import json

import pytest

from spacy_enhance.cli import main
from spacy_enhance.evaluation.run import evaluate
from spacy_enhance.settings import Settings

ROWS = [
    {
        "documents": [
            "The flood closed the Olm bridge on Monday. Engineers blamed the flood of muddy meltwater.",
            "A flood closed the Olm bridge. Farmers moved their sheep to higher pastures.",
        ],
        "references": ["A flood of muddy meltwater closed the Olm bridge on Monday."],
    },
    {
        "text": "A fire destroyed the Tarn mill. Two bakers lost their flour.",
        "references": ["A fire destroyed the Tarn mill and bakers lost flour."],
    },
    {"text": "This story has no summary."},
]


def write(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


@pytest.fixture
def corpus(tmp_path):
    return write(tmp_path / "corpus.jsonl", ROWS)


def cell(table, row, column):
    return next(cells for cells in table.rows if cells[0] == row)[table.columns.index(column)]


def test_a_summary_that_is_its_reference_scores_full_marks(tmp_path):
    text = "A fire destroyed the Tarn mill."
    (means,) = evaluate(write(tmp_path / "one.jsonl", [{"text": text, "references": [text]}])).tables
    assert [cell(means, "enhance", name) for name in ("ROUGE-2", "ROUGE-1 F1", "Pyramid BE")] == [100] * 3
    assert cell(means, "enhance", "Log likelihood") < 0


def test_a_rows_own_budget_holds_unless_one_is_given(tmp_path):
    path = write(tmp_path / "one.jsonl", [ROWS[1] | {"max_words": 6}])
    assert cell(evaluate(path).tables[0], "enhance", "Words") <= 6
    assert cell(evaluate(path, Settings(max_words=50)).tables[0], "enhance", "Words") > 6


def test_table_1_stands_beside_the_published_figures(corpus):
    ours, published, tests = evaluate(corpus, experiment="enhancement").tables
    assert ours.title == "Means over 2 stories"
    assert cell(ours, "cheung_penn", "Oracle") > cell(ours, "filippova_strube", "Oracle")
    assert cell(published, "cheung_penn", "Pyramid BE") == 11.0
    assert len(tests.rows) == 3


def test_the_provenance_study_counts_what_the_sources_lack(tmp_path):
    row = {"text": "A fire destroyed the mill.", "references": ["A fire destroyed the mill on Monday."]}
    assert evaluate(write(tmp_path / "one.jsonl", [row]), experiment="provenance").tables[0].rows == [
        [1, 1, 100]
    ]


def test_selection_draws_the_three_figures(corpus, tmp_path):
    report = evaluate(corpus, experiment="selection", output=tmp_path / "out")
    assert cell(report.tables[0], "position", "Mean F-measure") > cell(
        report.tables[1], "position", "Mean F-measure"
    )
    images = sorted((tmp_path / "out").glob("*.png"))
    assert [image.stem for image in images] == [f"selection-figure-{n}" for n in (3, 4, 5)]
    assert all(image.read_bytes().startswith(b"\x89PNG") for image in images)
    assert json.loads((tmp_path / "out" / "selection.json").read_text())["tables"][0]["rows"][0][0] == "wcm"


def test_the_command_compares_methods(corpus, capsys):
    with pytest.raises(SystemExit) as stop:
        main(["evaluate", str(corpus), "--against", "seed_and_grow"])
    assert not stop.value.code
    assert "| enhance, seed_and_grow |" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("rows", "options", "message"),
    [
        (ROWS[2:], {}, "no story with a summary"),
        (ROWS, {"experiment": "table9"}, "experiment must be one of"),
        (ROWS, {"against": ["lead"]}, "method must be one of"),
        (ROWS, {"experiment": "selection", "against": ["expansion"]}, "its own methods"),
        (
            [{"text": "Barges sank.", "references": ["Barges sank."]}],
            {"experiment": "selection"},
            "more than one",
        ),
    ],
)
def test_a_wrong_request_is_named(tmp_path, rows, options, message):
    with pytest.raises(ValueError, match=message):
        evaluate(write(tmp_path / "rows.jsonl", rows), **options)


def test_an_empty_summary_has_no_likelihood(tmp_path):
    long = {"text": "Ana Voss, the mayor of Olm, resigned.", "references": ["Ana resigned."], "max_words": 1}
    with pytest.warns(UserWarning, match="empty"):
        alone, mixed, other = (
            cell(evaluate(write(tmp_path / "rows.jsonl", rows)).tables[0], "enhance", "Log likelihood")
            for rows in ([long], [long, ROWS[1]], [ROWS[1]])
        )
    assert alone == "none"
    assert mixed == other < 0


def test_selection_takes_a_users_tuples_as_they_are(tmp_path):
    row = {"summary": "Gulls fled the tug.", "key": "A tug sank.", "auxiliary": ["Gulls watched."]}
    everything, auxiliary, _ = evaluate(write(tmp_path / "one.jsonl", [row]), experiment="selection").tables
    assert everything.title.endswith("(1 tuples)")
    # By position: tug, sank, gulls. The summary has three words.
    assert cell(everything, "position", "Mean F-measure") == pytest.approx(100 * (2 / 4 + 2 / 5 + 4 / 6) / 3)
    assert cell(auxiliary, "position", "Mean F-measure") == pytest.approx(100 * (2 / 4 + 2 / 5 + 2 / 5) / 3)
