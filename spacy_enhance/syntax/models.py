"""Find and load the parsing pipeline, getting it first if it is missing."""

import os
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

import spacy
from spacy.language import Language

from .arithmetic import one_thread_numpy

OFFICIAL = ("en_core_web_sm", "en_core_web_md", "en_core_web_lg", "en_core_web_trf")
CHANNEL = "conda-forge"
# A pipeline fits the spaCy of its own minor version.
SERIES = str(spacy.util.get_minor_version(spacy.__version__))
# Tags and dependencies are all that the rules read; these would more than double the time.
UNUSED = ("attribute_ruler", "lemmatizer", "ner", "senter")


def load_parser(name: str | os.PathLike[str]) -> Language:
    """The pipeline of this name or path, with only its tagger and parser. It is loaded once."""
    return _load(os.fspath(name))


@cache
def _load(name: str) -> Language:
    with one_thread_numpy():
        nlp = spacy.load(locate(name), exclude=UNUSED)
    if nlp.lang != "en":
        raise ValueError(f"parser must be an English pipeline, but the language of '{name}' is {nlp.lang!r}")
    assigned = {attribute for pipe in nlp.pipe_names for attribute in nlp.get_pipe_meta(pipe).assigns}
    for attribute, component in (("token.tag", "tagger"), ("token.dep", "parser")):
        if attribute not in assigned:
            raise ValueError(
                f"parser must be a pipeline that tags and parses, but '{name}' has no {component}"
            )
    return nlp


def locate(name: str | os.PathLike[str]) -> str | Path:
    """What `spacy.load` needs: a package's name or a folder. A missing official pipeline is downloaded."""
    if name in spacy.util.get_installed_models():
        return name
    if Path(name, "config.cfg").is_file():
        return Path(name)
    if name not in OFFICIAL:
        raise ValueError(
            f"parser '{name}' is not an installed pipeline, a folder of one, or one of {', '.join(OFFICIAL)}"
        )
    folder = _cache_folder(str(name))
    if not folder.is_dir():
        _obtain(str(name), folder)
    return folder


def download(name: str) -> None:
    """Make sure that a pipeline is at hand, and say where it is."""
    found = locate(name)
    print(f"{name} is {'installed' if isinstance(found, str) else f'in {found}'}.", file=sys.stderr)


def _cache_folder(name: str) -> Path:
    from platformdirs import user_cache_path

    return Path(os.environ.get("SPACY_ENHANCE_CACHE") or user_cache_path("spacy-enhance"), f"{name}-{SERIES}")


def _obtain(name: str, folder: Path) -> None:
    """Fill the folder whole or not at all. Of several processes at once, one downloads and the rest wait."""
    import asyncio

    from filelock import FileLock

    remedy = f"with a network, run: spacy-enhance download {name}"
    if os.environ.get("SPACY_ENHANCE_OFFLINE", "") not in ("", "0"):
        raise ValueError(
            f"parser {name} is missing and SPACY_ENHANCE_OFFLINE is set; without it and {remedy}"
        )
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"), tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        if folder.is_dir():
            return
        print(f"Downloading spaCy's {name} from {CHANNEL} into {folder}, once.", file=sys.stderr)
        try:
            # The caller's thread may have an event loop of its own, as a notebook's has.
            with ThreadPoolExecutor(1) as thread:
                pipeline = thread.submit(asyncio.run, _fetch(name, Path(scratch))).result()
        except Exception as error:  # rattler's errors share no base class
            cause = " ".join(str(error).split())
            raise ValueError(f"parser {name} could not be downloaded ({cause}); {remedy}") from error
        pipeline.rename(folder)


async def _fetch(name: str, scratch: Path) -> Path:
    """Unpack the channel's newest package of a pipeline, and give the pipeline's folder."""
    from rattler import Client, Gateway
    from rattler.package_streaming import download_and_extract

    wanted = f"spacy-model-{name} {SERIES}.*"
    records = (await Gateway(scratch / "index").query([CHANNEL], ["noarch"], [wanted], recursive=False))[0]
    if not records:
        raise LookupError(f"{CHANNEL} has no {wanted}")
    record = max(records, key=lambda record: (record.version, record.build_number))
    digest, _ = await download_and_extract(Client(), record.url, scratch / "package", record.sha256)
    if digest != record.sha256:  # rattler reports the digest but does not compare it
        raise OSError(f"{record.url} does not match its checksum")
    [config] = scratch.glob(f"package/site-packages/{name}/*/config.cfg")
    return config.parent
