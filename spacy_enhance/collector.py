"""Keep Python's cycle collector out of one summary's work."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collection_deferred() -> Iterator[None]:
    """Collect after this block, not within it.

    A summary's trees all live until it ends. Collections before that free nothing, and age the trees until
    only a pass over the whole process can free them, which with spaCy loaded costs more than a summary.
    """
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()
