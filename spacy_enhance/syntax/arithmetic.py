"""How the parser multiplies matrices."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from thinc.api import NumpyOps, set_current_ops, use_ops
from threadpoolctl import ThreadpoolController

_BLAS = ThreadpoolController().select(user_api="blas")
# The limit is the whole process's: two threads at once would each restore the other's.
_LIMITING = threading.Lock()


class _OneThreadOps(NumpyOps):
    def gemm(self, *arguments: Any, **options: Any) -> Any:
        with _LIMITING, _BLAS.limit(limits=1):
            return super().gemm(*arguments, **options)


@contextmanager
def one_thread_numpy() -> Iterator[None]:
    """Models that are built within use NumPy's matrix products, which are twice as fast as thinc's own.

    They use one thread. More would round differently from one machine to the next, and at these sizes
    only burn time.
    """
    with use_ops("numpy"):  # restores the app's choice afterwards
        set_current_ops(_OneThreadOps(use_blis=False))
        yield
