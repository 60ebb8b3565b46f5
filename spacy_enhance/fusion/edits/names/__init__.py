"""The names of a story: finding them, and telling whose they are."""

from .bearers import Entity, Mention, Names
from .reading import Name, is_title, name_words
from .signs import is_personal

__all__ = ["Entity", "Mention", "Name", "Names", "is_personal", "is_title", "name_words"]
