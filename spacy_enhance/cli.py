"""The ``spacy-enhance`` command. Each command imports what it needs, so that ``--help`` is instant."""

import dataclasses
import functools
import gc
import inspect
import logging
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, Literal, NoReturn, get_args

import typer

from .render.terminal import one_line
from .settings import DEFAULT_WORDS, METHODS, Settings

app = typer.Typer(
    add_completion=False, rich_markup_mode=None, help="Cited summaries by sentence enhancement."
)

Workers = Annotated[int | None, typer.Option(min=1, metavar="N", help="How many local processes to use.")]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Run on this dask.distributed cluster instead.")
]
SETTINGS_HELP = {
    "max_words": f"The budget in words; {DEFAULT_WORDS} if no budget is given.",
    "max_sentences": "The budget in sentences.",
    "ratio": "The budget as a share of the sources' words.",
    "query": "A question or keywords that steer the summary.",
    "statistics": "A folder written by the train command.",
    "parser": "The name or path of the spaCy pipeline that parses.",
    "coreference_threshold": "The score, from 0 to 1, at which two mentions count as one event.",
    "method": f"One of {', '.join(METHODS)}.",
}


def with_settings(command: Callable[..., None]) -> Callable[..., None]:
    """Replace a command's `settings` parameter by one option for each field of Settings."""
    options = []
    for field in dataclasses.fields(Settings):
        kind = next((kind for kind in (int, float) if kind in get_args(field.type)), str)
        option = typer.Option(field.default, help=SETTINGS_HELP.get(field.name))
        options.append(
            inspect.Parameter(field.name, inspect.Parameter.KEYWORD_ONLY, default=option, annotation=kind)
        )

    @functools.wraps(command)
    def run(**arguments: Any) -> None:
        settings = Settings(**{option.name: arguments.pop(option.name) for option in options})
        command(settings=settings, **arguments)

    own = [
        parameter
        for parameter in inspect.signature(command).parameters.values()
        if parameter.name != "settings"
    ]
    vars(run)["__signature__"] = inspect.Signature(own + options)
    return run


@app.command()
@with_settings
def summarize(
    settings: Settings,
    paths: Annotated[
        list[str], typer.Argument(metavar="PATH", help="Files or folders, oldest first; - is standard input.")
    ],
    format: Annotated[
        Literal["text", "markdown", "json", "html"], typer.Option(help="What to print.")
    ] = "text",
) -> None:
    """Summarize one text, or several reports of one story."""
    from .render import render
    from .text.files import read_sources

    sources = read_sources(paths)  # before spaCy loads, so that a wrong path is reported at once
    with _loading():
        from . import api

        api.prepare([], settings)
    summary = api.summarize(sources, **vars(settings))
    if format != "text":  # these are files, whose readers expect UTF-8 whatever the terminal speaks
        _reconfigure_output(encoding="utf-8")
    print(render(summary, format), flush=True)


@app.command()
@with_settings
def batch(
    settings: Settings,
    source: Annotated[Path, typer.Argument(metavar="IN.jsonl", help="One story a line: id, documents.")],
    target: Annotated[
        Path, typer.Argument(metavar="OUT.jsonl", help="One answer a line, in the same order.")
    ],
    workers: Workers = None,
    scheduler: Scheduler = None,
) -> None:
    """Summarize many stories. Run it again to resume after an interruption."""
    from .batch.run import run_batch

    if workers and scheduler:
        raise ValueError("give --workers or --scheduler, not both")
    tally = run_batch(source, target, settings, workers=workers or 1, scheduler=scheduler)
    if tally.failed:
        _fail(f"{tally.failed} of {tally.rows} rows failed: see their 'error' in {target}", status=3)


@app.command()
def train(
    paths: Annotated[
        list[Path], typer.Argument(metavar="CORPUS...", help="JSONL files, DocBins or folders of texts.")
    ],
    output: Annotated[Path, typer.Option(metavar="FOLDER", help="Where to write the statistics.")],
    news: Annotated[
        list[Path] | None,
        typer.Option(metavar="CORPUS", help="More reports, whose first sentence stands in for a summary."),
    ] = None,
    back_off: Annotated[bool, typer.Option(help="Use the shipped tables for what the corpus lacks.")] = True,
    parser: Annotated[str, typer.Option(help=SETTINGS_HELP["parser"])] = str(Settings.parser),
    workers: Workers = None,
    scheduler: Scheduler = None,
) -> None:
    """Train statistics on your own texts, with or without summaries, on all cores."""
    from .training import run

    run.train(
        paths, output, news=news or (), back_off=back_off, parser=parser, workers=workers, scheduler=scheduler
    )
    _say(f"Wrote {output}. Use it with --statistics, or the setting of that name.")


@app.command()
@with_settings
def evaluate(
    settings: Settings,
    corpus: Annotated[Path, typer.Argument(metavar="CORPUS", help="Stories with summaries, as for train.")],
    experiment: Annotated[
        str, typer.Option(help="summaries, or one of the papers': enhancement, provenance, selection.")
    ] = "summaries",
    against: Annotated[
        list[str] | None, typer.Option(metavar="METHOD", help="Compare with this method too.")
    ] = None,
    output: Annotated[Path | None, typer.Option(help="A folder for the figures as JSON and plots.")] = None,
) -> None:
    """Score summaries against people's, or repeat one of the papers' experiments."""
    from .evaluation import run

    print(run.evaluate(corpus, settings, experiment=experiment, against=against or (), output=output))


@app.command()
def download(
    parser: Annotated[str, typer.Argument(help="The spaCy pipeline to get.")] = str(Settings.parser),
) -> None:
    """Get the parser now, so that later runs need no network."""
    from .syntax import models

    models.download(parser)


def main(arguments: list[str] | None = None) -> NoReturn:
    """Run a command. Each warning is one line, and so is an error, which also sets the exit status."""
    arguments = sys.argv[1:] if arguments is None else arguments
    _reconfigure_output()
    logging.getLogger("distributed.client").disabled = True  # it logs a traceback for each error it raises
    with warnings.catch_warnings():
        warnings.showwarning = lambda message, *_, **__: _say(f"warning: {message}")
        try:
            sys.exit(app(arguments or ["--help"], prog_name="spacy-enhance", standalone_mode=False))
        except typer.TyperException as error:
            _fail(error.format_message(), status=2)
        except Exception as error:
            if sys.flags.dev_mode:
                raise
            if isinstance(error, OSError) and error.filename:
                _fail(f"{error.filename}: {error.strerror}")
            if isinstance(error, ValueError | OSError | ImportError):
                _fail(str(error))
            _fail(f"unexpected {error!r} (set PYTHONDEVMODE=1 for the traceback)")


@contextmanager
def _loading() -> Iterator[None]:
    """What is loaded lives until the exit: hiding it from the garbage collector shortens a cold start."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _reconfigure_output(encoding: str | None = None) -> None:
    """Spell out the characters that standard output cannot encode, instead of failing on them."""
    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(encoding=encoding, errors="backslashreplace")


def _say(message: str) -> None:
    print(one_line(message), file=sys.stderr)


def _fail(message: str, status: int = 1) -> NoReturn:
    _say(f"error: {message}")
    sys.exit(status)
