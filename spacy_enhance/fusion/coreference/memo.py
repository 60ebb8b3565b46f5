"""Work that is done once for a story and forgotten with it."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import TypeVar
from weakref import WeakKeyDictionary

from ...context import Context
from ...text.story import Story

Item = TypeVar("Item", bound=Hashable)
Result = TypeVar("Result")


def per_story(function: Callable[[Context, Item], Result]) -> Callable[[Context, Item], Result]:
    """Remember a function's results while the story lives. They must not refer to the story."""
    tables: WeakKeyDictionary[Story, dict[Item, Result]] = WeakKeyDictionary()

    @wraps(function)
    def remembered(context: Context, item: Item) -> Result:
        table = tables.setdefault(context.story, {})
        if item not in table:
            table[item] = function(context, item)
        return table[item]

    return remembered
