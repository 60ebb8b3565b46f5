"""Put trained tables in the place of the shipped ones, whose coefficients and notice stay."""

from pathlib import Path

import typer

from spacy_enhance.lexicon import store
from spacy_enhance.lexicon.statistics import load_statistics


def ship(trained: Path, shipped: Path) -> None:
    statistics = load_statistics(trained)
    if statistics.base:
        raise typer.BadParameter(f"{trained} backs off to the shipped tables; train it with --no-back-off")
    for name in (store.META, *store.TABLES.values()):
        (shipped / name).write_bytes(statistics.files[name])


if __name__ == "__main__":
    typer.run(ship)
