"""What an experiment finds: tables and curves."""

from collections.abc import Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Table:
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[object]]

    def markdown(self) -> str:
        lines = [self.columns, ["---"] * len(self.columns), *([_show(c) for c in row] for row in self.rows)]
        return "\n".join([self.title, "", *(f"| {' | '.join(line)} |" for line in lines)])


@dataclass(frozen=True)
class Panel:
    """A measure for each model, at 1, 2, 3... selected words."""

    measure: str
    curves: dict[str, list[float]]


@dataclass(frozen=True)
class Figure:
    """A row of panels, drawn to a file called `name`."""

    name: str
    title: str
    panels: Sequence[Panel]


@dataclass(frozen=True)
class Report:
    tables: list[Table]
    figures: list[Figure] = field(default_factory=list)

    def __str__(self) -> str:
        return "\n\n".join(table.markdown() for table in self.tables)


def p_value(p: float | None) -> str:
    """A test's result as a table shows it.

    >>> p_value(0.0191), p_value(3e-9), p_value(None)
    ('0.019', '< 0.001', 'none')
    """
    return "none" if p is None else "< 0.001" if p < 0.001 else f"{p:.3f}"


def _show(cell: object) -> str:
    return f"{cell:.2f}" if isinstance(cell, float) else str(cell)
