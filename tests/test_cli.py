import dataclasses
import io
import json
import os
import subprocess
import sys

import pytest

from spacy_enhance import Source, api, summarize
from spacy_enhance.cli import SETTINGS_HELP, main
from spacy_enhance.settings import Settings

TEXT = "A storm closed the café at Olm on Monday. Ferries to Brecka will run again on Friday."


@pytest.fixture
def command(capsys, tmp_path, monkeypatch):
    """Run the command in a folder that holds story.txt; gives its status, output and errors."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "story.txt").write_text(TEXT, "utf-8")

    def run(line):
        with pytest.raises(SystemExit) as stop:
            main(line.split())
        return stop.value.code or 0, *capsys.readouterr()

    return run


def python(*arguments, **options):
    return subprocess.run([sys.executable, *arguments], **{"capture_output": True} | options)


def test_options_reach_the_summary(command):
    status, output, errors = command("summarize story.txt --format json --max-words 9 --query ferries")
    assert (status, errors) == (0, "")
    assert json.loads(output) == summarize(Source(TEXT, "story.txt"), max_words=9, query="ferries").to_dict()


@pytest.mark.parametrize(
    ("option", "ending"),
    [("", "[1] story.txt\n"), ("--format markdown", "[^1]: story.txt\n"), ("--format html", "</html>\n")],
)
def test_each_format_is_printed(command, option, ending):
    assert command(f"summarize story.txt {option}")[1].endswith(ending)


def test_every_setting_is_explained():
    assert list(SETTINGS_HELP) == [field.name for field in dataclasses.fields(Settings)]


@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        ("summarize gone\x1b.txt", 1, r"gone\x1b.txt: no such file"),
        ("summarize story.txt --max-words 0", 1, "max_words must be"),
        ("summarize story.txt --max-words 5 --ratio 0.5", 1, "give one budget"),
        ("summarize story.txt --format pdf", 2, "--format"),
        ("summarise", 2, "summarise"),
        ("batch gone.jsonl out.jsonl", 1, "gone.jsonl: No such file"),
        ("batch story.txt out.jsonl --workers 2 --scheduler unused", 1, "not both"),
        ("batch story.txt out.jsonl", 3, "1 of 1 rows failed"),
        ("download no_such_parser", 1, "no_such_parser"),
    ],
)
def test_an_error_is_one_line(command, line, status, cause):
    code, output, errors = command(line)
    assert (code, output, errors.count("\n")) == (status, "", 1)
    assert errors.startswith("error: ") and cause in errors


def test_a_fault_of_the_program_is_one_line_too(command, monkeypatch):
    monkeypatch.setattr(api, "summarize", lambda *_, **__: {}["key"])
    status, _, errors = command("summarize story.txt")
    assert status == 1 and errors.startswith("error: unexpected KeyError")


def test_a_warning_is_one_line(command):
    status, _, errors = command("summarize story.txt --max-words 1")
    assert (status, errors.count("\n")) == (0, 1)
    assert errors.startswith("warning: the summary is empty")


def test_help_loads_nothing_heavy():
    result = python("-X", "importtime", "-m", "spacy_enhance", "summarize", "--help", text=True)
    assert "--max-words" in result.stdout
    assert not {line.split()[-1] for line in result.stderr.splitlines()} & {
        "spacy",
        "numpy",
        "jinja2",
        "rich",
    }


@pytest.mark.parametrize(("format", "expected"), [("text", rb"caf\xe9"), ("html", "café".encode())])
def test_a_terminal_that_speaks_only_ascii(command, monkeypatch, format, expected):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", terminal := io.TextIOWrapper(io.BytesIO(), "ascii"))
        assert command(f"summarize story.txt --format {format}")[0] == 0
    assert expected in terminal.buffer.getvalue()


def test_a_closed_pipe_ends_it_quietly(monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    reader, writer = os.pipe()
    os.close(reader)
    streams = {"capture_output": False, "stdout": writer, "stderr": subprocess.PIPE}
    result = python("-m", "spacy_enhance", "summarize", "-", input=TEXT.encode(), **streams)
    os.close(writer)
    assert (result.returncode, result.stderr) == (1, b"")
