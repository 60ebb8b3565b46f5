"""The manual's examples work as shown. A page's blocks run in order, in one namespace, beside assets/.

``python`` blocks are run, and must print the ``text`` block that directly follows, if there is one.
``pycon`` blocks are doctests, and so, for the command line, are ``console`` blocks. Others are only shown.
In what is shown, ``...`` stands for any text, and spacing is free.
"""

import doctest
import io
import re
import shlex
import shutil
import subprocess
import sys
from contextlib import redirect_stdout
from itertools import pairwise
from pathlib import Path

import pytest
import spacy
from markdown_it import MarkdownIt

from spacy_enhance.syntax.models import locate

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)


def run_examples(text, name):
    namespace = {"__name__": "__main__"}
    for block, following in pairwise([*MarkdownIt().parse(text), None]):
        line = block.map[0] + 1 if block.map else 0
        if block.info == "python":
            with redirect_stdout(io.StringIO()) as printed:
                exec(compile("\n" * line + block.content, name, "exec"), namespace)
            if following and following.info == "text":
                compare(following.content, printed.getvalue(), f"{name}:{line}")
        elif block.info == "pycon":
            examples = doctest.DocTestParser().get_doctest(block.content, {}, name, name, line)
            examples.globs, report = namespace, io.StringIO()
            runner = doctest.DocTestRunner(verbose=False, optionflags=FLAGS)
            assert not runner.run(examples, out=report.write, clear_globs=False).failed, report.getvalue()
        elif block.info == "console":
            for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block.content, re.MULTILINE):
                compare(shown, run_command(command), f"{name}:{line}")


def run_command(command):
    program, *arguments = shlex.split(command, comments=True)
    assert program == "spacy-enhance", f"only the project's own command can be run, not {command!r}"
    command = [sys.executable, "-X", "utf8", "-m", "spacy_enhance", *arguments]
    return subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


def compare(shown, printed, place):
    assert doctest.OutputChecker().check_output(shown, printed, FLAGS), f"{place} prints:\n{printed}"


@each_page
def test_the_examples_work_as_shown(page, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "assets", tmp_path / "assets", ignore=shutil.ignore_patterns("scitldr"))
    monkeypatch.chdir(tmp_path)
    # A reader has installed the pipeline that a page loads; the tests may only have it in the cache.
    monkeypatch.setattr(spacy, "load", lambda name, **options: spacy.util.load_model(locate(name), **options))
    run_examples(page.read_text("utf-8"), str(page))


@each_page
def test_links_lead_to_files(page):
    inline = [
        child for token in MarkdownIt().parse(page.read_text("utf-8")) for child in token.children or ()
    ]
    targets = [child.attrs.get("href") or child.attrs.get("src") or "" for child in inline]
    assert [t for t in targets if ":" not in t and not (page.parent / t.partition("#")[0]).exists()] == []


@pytest.mark.parametrize(
    "text",
    [
        "```python\nprint(1 + 1)\n```\n\n```text\n3\n```",
        "```python\ntwo = 2\n```\n\n```pycon\n>>> two\n3\n```",
        "```console\n$ spacy-enhance --help\n3\n```",
    ],
)
def test_an_example_that_shows_the_wrong_output_fails(text):
    with pytest.raises(AssertionError, match=r"prints:|Got:\s+2"):
        run_examples(text, "page")
