"""The libraries that only evaluation needs."""

from importlib.util import find_spec


def require(*modules: str) -> None:
    """Say how to get these modules, if one is missing."""
    for module in modules:
        if not find_spec(module):
            raise ValueError(f"evaluation needs {module}; run: pip install 'spacy-enhance[evaluate]'")
