"""The files of a statistics folder, and their format version."""

import json
import math
import os
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

FORMAT = "spacy-enhance statistics"
VERSION = 1

META = "meta.json"
COEFFICIENTS = "coefficients.json"
TABLES = {name: f"{name}.npz" for name in "words relations order arguments windows pairs ngrams".split()}
FILES = (META, COEFFICIENTS, *TABLES.values())


def meta_bytes(backs_off: bool) -> bytes:
    return _json_bytes({"format": FORMAT, "version": VERSION, "backs_off": backs_off})


def coefficient_bytes(coefficients: Mapping[str, float], provenance: str) -> bytes:
    return _json_bytes({"coefficients": coefficients, "provenance": provenance})


def check(files: Mapping[str, bytes], origin: str) -> dict[str, Any]:
    """The contents of meta.json, if these are complete statistics that this release can read."""
    meta = _json(files.get(META, b""))
    if meta.get("format") != FORMAT:
        raise ValueError(f"{origin} holds no statistics: make them with `spacy-enhance train`")
    if meta.get("version") != VERSION:
        raise ValueError(
            f"{origin} has format version {meta.get('version')}, but this release reads version {VERSION}: "
            "upgrade spacy-enhance, or train again"
        )
    for name in TABLES.values():
        if not files.get(name):
            raise damaged(origin, name)
    if "backs_off" not in meta:
        raise damaged(origin, META)
    return meta


def coefficients(files: Mapping[str, bytes], origin: str) -> dict[str, float]:
    """The fitted coefficients; none if the corpus had no summaries."""
    found = _json(files[COEFFICIENTS]).get("coefficients") if COEFFICIENTS in files else {}
    if not isinstance(found, dict) or not all(
        isinstance(value, int | float) and math.isfinite(value) for value in found.values()
    ):
        raise damaged(origin, COEFFICIENTS)
    return found


def damaged(origin: str, name: str) -> ValueError:
    return ValueError(f"{name} in {origin} is missing or damaged: copy or train the statistics again")


def read(folder: Path) -> dict[str, bytes]:
    """All of a folder's files at once, so that later changes to it cannot mix two trainings."""
    if not folder.is_dir():
        raise ValueError(f"statistics must be a folder written by `spacy-enhance train`, not {str(folder)!r}")
    return {name: (folder / name).read_bytes() for name in FILES if (folder / name).is_file()}


def stamp(folder: Path) -> tuple[tuple[int, int], ...]:
    """What changes when a folder is written again."""
    found = (path.stat() for name in FILES if (path := folder / name).is_file())
    return tuple((stat.st_ino, stat.st_mtime_ns) for stat in found)


def check_replaceable(folder: Path) -> None:
    """Refuse an output that holds anything but earlier statistics."""
    if not folder.exists():
        return
    if not folder.is_dir():
        raise ValueError(f"{folder} is a file; name a folder for the statistics")
    names = {path.name for path in folder.iterdir()}
    if names and not (names <= set(FILES) and _json(read(folder).get(META, b"")).get("format") == FORMAT):
        raise ValueError(f"{folder} holds other files than trained statistics; name a new or empty folder")


def write(files: Mapping[str, bytes], folder: Path) -> None:
    """Write a folder whole or not at all; earlier statistics there are replaced only at the end."""
    folder = folder.resolve()
    check_replaceable(folder)
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=f".{folder.name}-", dir=folder.parent) as scratch:
        new, old = Path(scratch, "new"), Path(scratch, "old")
        new.mkdir()
        for name, data in files.items():
            with (new / name).open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
        try:
            if folder.exists():
                folder.rename(old)
            new.rename(folder)
        finally:
            if old.exists() and not folder.exists():
                old.rename(folder)


def _json(data: bytes) -> dict[str, Any]:
    try:
        found = json.loads(data)
    except ValueError:
        return {}
    return found if isinstance(found, dict) else {}


def _json_bytes(data: Mapping[str, Any]) -> bytes:
    return (json.dumps(data, indent=2) + "\n").encode()
