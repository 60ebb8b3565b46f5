"""Quality, time and peak memory beside other summarizers, on a JSONL corpus with `references`.

Each system runs in a process of its own, on one thread, from raw text to summary with its models loaded.
Writes comparison.md and comparison.png. Needs the benchmark extra; BART also needs torch and transformers.
"""

import argparse
import json
import subprocess
import sys
from pathlib import Path
from statistics import fmean

import systems
from measure import Row, machine, read_stories
from systems import BART, OURS, SYSTEMS

from spacy_enhance.evaluation.report import Table

ROUGE = {"ROUGE-1": "rouge1", "ROUGE-2": "rouge2", "ROUGE-2 F1": "rouge2_f"}
COLUMNS = ["System", *ROUGE, "CPU ms a story", "Peak MB"]
SAMPLE = Path(__file__).parent.parent / "assets" / "sample"


def run(name: str, stories: list[Row], python: str = sys.executable) -> Row:
    """A system's `texts` and `seconds` for each story, and its peak `megabytes`."""
    print(f"{name} on {len(stories)} stories", file=sys.stderr)
    documents = [path.read_text("utf-8") for path in sorted(SAMPLE.glob("*.txt"))]
    data = json.dumps([{"documents": documents, "max_words": 50, "query": None}, *stories])
    done = subprocess.run(
        [python, systems.__file__, name], input=data, stdout=subprocess.PIPE, text=True, check=True
    )
    return json.loads(done.stdout.splitlines()[-1])


def score(title: str, runs: dict[str, Row], stories: list[Row]) -> Table:
    """The means over these stories, which are the first of each run."""
    from spacy_enhance.evaluation.rouge import rouge

    rows = []
    for name, result in runs.items():
        scores = [rouge(result["texts"][n], story["references"]) for n, story in enumerate(stories)]
        quality = [100 * fmean(each[measure] for each in scores) for measure in ROUGE.values()]
        rows.append([name, *quality, 1000 * fmean(result["seconds"][: len(stories)]), result["megabytes"]])
    return Table(title, COLUMNS, rows)


def plot(tables: list[Table], path: Path) -> None:
    """ROUGE-2 against time, in a panel for each table."""
    from matplotlib.figure import Figure

    figure = Figure(figsize=(5.5 * len(tables), 4), layout="constrained")
    for axes, table in zip(figure.subplots(1, len(tables), squeeze=False)[0], tables, strict=True):
        for name, _, quality, _, milliseconds, _ in table.rows:
            axes.scatter(milliseconds, quality, color="tab:blue" if name == OURS else "grey", zorder=2)
            axes.annotate(
                name, (milliseconds, quality), (6, 0), textcoords="offset points", va="center", size=9
            )
        axes.set(title=table.title, xscale="log", xlabel="CPU ms a story", ylabel="ROUGE-2 recall")
        axes.margins(y=0.12)
        axes.set_xlim(right=40 * axes.get_xlim()[1])  # room for the last name
        axes.grid(alpha=0.3)
    figure.savefig(path, dpi=130)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--count", type=int, help="use only the first stories")
    parser.add_argument(
        "--bart", type=int, default=0, metavar="N", help="also run BART, on the first N stories"
    )
    parser.add_argument(
        "--bart-python", default=sys.executable, help="a Python that has torch and this package"
    )
    parser.add_argument("--output", type=Path, default=Path("metrics"), help="a folder (default: metrics)")
    options = parser.parse_args()
    stories = [story for story in read_stories(options.corpus) if story["references"]][: options.count]
    if not stories:
        parser.error(f"{options.corpus} has no row with 'references'")
    options.output.mkdir(parents=True, exist_ok=True)

    runs = {name: run(name, stories) for name in SYSTEMS if name != BART}
    few = stories[: options.bart]
    with_bart = runs | {BART: run(BART, few, options.bart_python)} if few else {}
    tables = [score(f"{options.corpus.stem}: {len(stories)} stories", runs, stories)]
    if few:  # BART's scores compare only with scores on the same stories
        tables.append(score(f"{options.corpus.stem}: the first {len(few)}", with_bart, few))
    text = "\n\n".join(
        [*(table.markdown() for table in tables), f"ROUGE is recall unless marked. {machine()}."]
    )
    print(text)
    (options.output / "comparison.md").write_text(text + "\n", encoding="utf-8")
    plot(tables, options.output / "comparison.png")


if __name__ == "__main__":
    main()
