"""Imports between the parts of the package point one way."""

import ast
from importlib.util import resolve_name
from pathlib import Path

import spacy_enhance

PACKAGE = Path(spacy_enhance.__file__).parent
# A part may import only from the lines above its own.
LAYERS = [
    "settings text cluster collector",
    "summary syntax lexicon workers",
    "context render",
    "content",
    "fusion training",
    "discourse",
    "methods",
    "engine",
    "api",
    "batch evaluation",
    "pipeline cli",
    "__init__ __main__",
]
LAYER = {part: number for number, line in enumerate(LAYERS) for part in line.split()}
# Jupyter looks for its hook on the Summary itself.
ALLOWED = {("summary.py", "render")}


def imported_parts(path):
    """Imports inside functions and for type checking count too."""
    package = ".".join(path.relative_to(PACKAGE.parent).parent.parts)
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            names = [f"{module}.{alias.name}" for alias in node.names]
        else:
            names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        yield from (name.split(".")[1] for name in names if name.startswith("spacy_enhance."))


def test_imports_point_one_way():
    backward = set()
    for path in PACKAGE.rglob("*.py"):
        relative = path.relative_to(PACKAGE)
        own = relative.parts[0].removesuffix(".py")
        assert own in LAYER, f"give {own} its place in LAYERS"
        for part in set(imported_parts(path)) - {own}:
            if LAYER.get(part, len(LAYERS)) >= LAYER[own]:
                backward.add((relative.as_posix(), part))
    assert backward == ALLOWED
