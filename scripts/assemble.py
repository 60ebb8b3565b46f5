"""Save a summarizing pipeline that carries trained statistics, ready for ``spacy package``."""

from importlib.metadata import version
from pathlib import Path

import spacy
import typer


def assemble(statistics: Path, output: Path, parser: str) -> None:
    nlp = spacy.blank("en")
    nlp.add_pipe("sentence_enhancer", config={"statistics": str(statistics), "parser": parser})
    # `spacy package` cannot tell which distribution a factory comes from.
    nlp.meta["requirements"] = [f"spacy-enhance>={version('spacy-enhance')}"]
    nlp.to_disk(output)


if __name__ == "__main__":
    typer.run(assemble)
