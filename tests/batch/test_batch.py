import json
import subprocess
import sys
import time
from functools import partial

import pytest
from mortal import local_cluster, summarize_or_die_once

from spacy_enhance import Source, summarize
from spacy_enhance.batch import answers, run
from spacy_enhance.batch.output import open_output
from spacy_enhance.batch.run import run_batch
from spacy_enhance.settings import Settings

SETTINGS = Settings(max_words=30)


def story(number):
    return [
        f"A storm closed the port of Olm on Monday. The harbour master said {number + 2} boats sank.",
        "The storm closed the port for six hours. Ferries to Brecka will run again on Friday.",
    ]


def write(path, rows):
    path.write_text(
        "".join((row if isinstance(row, str) else json.dumps(row)) + "\n" for row in rows), "utf-8"
    )
    return path


def read(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]


@pytest.fixture(scope="module")
def batch(tmp_path_factory):
    """An input of twelve rows, the second of them bad, and the bytes of its output."""
    folder = tmp_path_factory.mktemp("batch")
    rows = [{"id": number, "documents": 7 if number == 1 else story(number)} for number in range(12)]
    assert run_batch(write(folder / "in.jsonl", rows), folder / "out.jsonl", SETTINGS) == (12, 1)
    return folder / "in.jsonl", (folder / "out.jsonl").read_bytes()


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out.jsonl"


def test_an_answer_is_the_summary_under_the_row_s_own_settings(tmp_path, out):
    first, second = story(0)
    dated = {"text": first, "name": "wire", "date": "2031-05-04"}
    row = {"id": "é", "documents": [dated, second], "query": "ferries", "max_words": 9.0}
    run_batch(write(tmp_path / "in.jsonl", [row]), out, Settings(max_sentences=3))
    [answer] = read(out)
    expected = summarize([Source(**dated), second], query="ferries", max_words=9).to_dict()
    assert expected["text"]
    assert answer == {"id": "é", "fingerprint": answer["fingerprint"]} | expected


def test_bad_rows_get_errors_and_the_rest_go_on(tmp_path, out):
    rows = ['{"id": 1', "", "[]", {"id": "a"}, {"id": "b", "documents": story(0), "max_words": "9"}]
    rows += [{"id": "c", "documents": story(0), "max_words": 1}, {"documents": story(0)}]
    assert run_batch(write(tmp_path / "in.jsonl", rows), out, SETTINGS) == (6, 4)
    *bad, empty, good = read(out)
    assert [row["id"] for row in read(out)] == [None, None, "a", "b", "c", None]
    causes = [
        "line 1: is not JSON",
        "line 3: is not a JSON object",
        "line 4: needs",
        "line 5: max_words must",
    ]
    assert all(row["error"].startswith(cause) for row, cause in zip(bad, causes, strict=True))
    assert "the summary is empty" in empty["warnings"][0]
    assert good["text"]


def test_a_data_frame_s_gaps_count_as_not_given(tmp_path, out):
    row = dict.fromkeys(["id", "date", "query", "max_words"], float("nan")) | {"text": story(0)[0]}
    run_batch(write(tmp_path / "in.jsonl", [row]), out, SETTINGS)
    [answer] = read(out)
    assert (answer["id"], answer["text"]) == (None, summarize(row["text"], max_words=30).text)


@pytest.mark.parametrize("indent", [None, 2])
def test_a_json_list_is_refused_as_a_whole(tmp_path, out, indent):
    source = write(tmp_path / "in.json", [json.dumps([{"documents": story(0)}], indent=indent)])
    with pytest.raises(ValueError, match=r"in\.json: is one JSON list"):
        run_batch(source, out, SETTINGS)
    assert not out.exists()


def test_an_empty_input_is_reported(tmp_path, out):
    with pytest.warns(UserWarning, match="in.jsonl is empty"):
        assert run_batch(write(tmp_path / "in.jsonl", [""]), out, SETTINGS) == (0, 0)


def test_a_wrong_setting_stops_the_run_before_any_output(batch, out):
    with pytest.raises(ValueError, match="no_such_parser"):
        run_batch(batch[0], out, Settings(parser="no_such_parser"))
    assert not out.exists()


@pytest.mark.parametrize(("lines", "more"), [(0, 0), (0, 5), (10, 0), (10, 200), (11, -1), (12, 0)])
def test_a_run_resumes_from_any_byte_and_does_only_the_rest(batch, out, monkeypatch, lines, more):
    source, expected = batch
    kept = expected[: sum(map(len, expected.splitlines(keepends=True)[:lines])) + more]
    out.write_bytes(kept)
    done = []
    monkeypatch.setattr(
        run, "summarize_line", lambda *args: done.append(args) or answers.summarize_line(*args)
    )
    assert run_batch(source, out, SETTINGS) == (12, 1)
    assert out.read_bytes() == expected
    assert len(done) == 12 - kept.count(b"\n")


@pytest.mark.parametrize("content", [b"my notes", b"my notes\n", b"\n", b'{"id": 0, "text": "Other."}\n'])
def test_an_unrelated_file_is_left_alone(batch, out, content):
    out.write_bytes(content)
    with pytest.raises(ValueError, match="line 1 was not written from this input"):
        run_batch(batch[0], out, SETTINGS)
    assert out.read_bytes() == content


def test_other_settings_or_input_are_not_mixed_in(batch, tmp_path, out):
    source, expected = batch
    out.write_bytes(expected[:-9])
    lines = source.read_text("utf-8").splitlines()
    edited = write(tmp_path / "edited.jsonl", [line.replace("said 6", "said 60") for line in lines])
    shorter = write(tmp_path / "shorter.jsonl", lines[:3])
    for path, settings, line in [
        (source, Settings(max_words=31), 1),
        (edited, SETTINGS, 5),
        (shorter, SETTINGS, 4),
    ]:
        with pytest.raises(ValueError, match=f"line {line} was not written"):
            run_batch(path, out, settings)
    assert out.read_bytes() == expected[:-9]


def test_the_input_a_folder_and_a_file_in_use_are_refused(batch, tmp_path, out):
    (tmp_path / "link").symlink_to(batch[0])
    with open_output(out):
        for target, cause in [
            (tmp_path / "link", "is the input"),
            (tmp_path, "folders"),
            (out, "another run"),
        ]:
            with pytest.raises(ValueError, match=cause):
                run_batch(batch[0], target, SETTINGS)


def test_a_killed_run_with_workers_leaves_none_behind_and_resumes(batch, out):
    source, expected = batch
    command = [sys.executable, "-m", "spacy_enhance", "batch", source, out, "--workers=2", "--max-words=30"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        while process.poll() is None and not (out.exists() and out.read_bytes().count(b"\n") >= 3):
            time.sleep(0.005)
        process.kill()
        process.communicate(timeout=60)  # the pipe ends when the last worker that inherited it does
    assert out.read_bytes().count(b"\n") >= 3
    assert run_batch(source, out, SETTINGS) == (12, 1)
    assert out.read_bytes() == expected


def test_a_cluster_gives_the_same_bytes_though_a_worker_is_killed(batch, tmp_path, out, monkeypatch):
    source, expected = batch
    monkeypatch.setattr(run, "summarize_line", partial(summarize_or_die_once, tmp_path / "died"))
    with local_cluster(2) as address:
        assert run_batch(source, out, SETTINGS, scheduler=address) == (12, 1)
    assert (tmp_path / "died").exists()
    assert out.read_bytes() == expected
