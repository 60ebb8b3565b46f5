"""Draw an experiment's curves."""

from pathlib import Path

from matplotlib import figure
from matplotlib.ticker import MaxNLocator

from .report import Figure

MARKERS = "os^Dx"  # so that curves differ in more than colour


def draw(curves: Figure, path: Path) -> None:
    """Write a figure as an image. No window opens, and pyplot's state is left alone."""
    canvas = figure.Figure(figsize=(1 + 3.4 * len(curves.panels), 3.2), layout="constrained")
    canvas.suptitle(curves.title, fontsize="medium")
    for axes, panel in zip(
        canvas.subplots(1, len(curves.panels), squeeze=False)[0], curves.panels, strict=True
    ):
        for marker, (name, values) in zip(MARKERS, panel.curves.items(), strict=False):
            axes.plot(range(1, len(values) + 1), values, label=name, marker=marker, markersize=3, linewidth=1)
        axes.set(xlabel="Words selected", ylabel=panel.measure)
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
        axes.spines[["top", "right"]].set_visible(False)
    canvas.axes[0].legend(frameon=False, fontsize="small")
    canvas.savefig(path, dpi=90, metadata={"Software": None})
