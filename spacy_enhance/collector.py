"""Keep Python's cycle collector out of work whose objects all live until it ends."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collection_deferred() -> Iterator[None]:
    """Collect after this block, not within it.

    Collections during a summary or a training task free nothing. They only age its parse trees, until
    only a pass over the whole process can free them, which with spaCy loaded costs more than a summary.
    """
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()
