"""One ordered, streaming map, in this process, in local processes or on a dask.distributed cluster."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor, wait
from contextlib import closing, contextmanager
from functools import partial
from itertools import islice
from typing import Any, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

# Items under way for each worker: enough that one slow item does not leave the others idle.
AHEAD = 8
ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")


class Workers:
    """Somewhere to run a function on a stream of items.

    Parameters
    ----------
    start
        Makes an executor; it is called again after a worker's death, which it reports as a BrokenExecutor.
    ahead
        The most items that are read before their results are taken.
    """

    def __init__(self, start: Callable[[], Executor], ahead: int) -> None:
        self.start, self.ahead = start, ahead
        self.executor = start()

    def map(
        self,
        function: Callable[[Item], Result],
        items: Iterable[Item],
        lost: Callable[[Item], Result] | None = None,
    ) -> Iterator[Result]:
        """The function's results, in the items' order. Function, items and results must pickle.

        Each item that dies with a worker is run again, alone. If that worker dies too, the item is the
        cause: `lost` gives its result, or without `lost` a ChildProcessError is raised.
        """
        started = ((item, self._submit(function, item)) for item in items)
        pending = deque(islice(started, self.ahead))
        while pending:
            if self._died(pending[0][1]):
                wait(future for _, future in pending)
                self._restart()
                for item, future in pending:
                    yield self._alone(function, item, lost) if self._died(future) else future.result()
                pending.clear()
            else:
                yield pending.popleft()[1].result()
            pending += islice(started, self.ahead - len(pending))

    def close(self) -> None:
        self.executor.shutdown(cancel_futures=True)

    def _alone(
        self, function: Callable[[Item], Result], item: Item, lost: Callable[[Item], Result] | None
    ) -> Result:
        future = self._submit(function, item)
        if not self._died(future):
            return future.result()
        self._restart()
        if lost is None:
            raise ChildProcessError("a worker died twice on the same input; is memory short?")
        return lost(item)

    def _restart(self) -> None:
        self.close()
        self.executor = self.start()

    def _submit(self, function: Callable[[Item], Result], item: Item) -> Future[Result]:
        try:
            return self.executor.submit(function, item)
        except BrokenExecutor as error:
            failed: Future[Result] = Future()
            failed.set_exception(error)
            return failed

    def _died(self, future: Future[Any]) -> bool:
        return isinstance(future.exception(), BrokenExecutor)


@contextmanager
def executor(workers: int | None = 1, scheduler: str | None = None) -> Iterator[Workers]:
    """Open workers, and stop them afterwards.

    Parameters
    ----------
    workers
        How many local processes: 1 is this process itself, None is one for each core. They are spawned, so a
        script that asks for several needs the usual ``if __name__ == "__main__"`` guard.
    scheduler
        The address of a dask.distributed scheduler, whose workers are used instead.

    Examples
    --------
    >>> with executor() as pool:
    ...     list(pool.map(len, ["storm", "at", "sea"]))
    [5, 2, 3]
    """
    count = cores() if workers is None else workers
    if type(count) is not int or count < 1:
        raise ValueError(f"workers must be a whole number above 0, not {workers!r}")
    if scheduler:
        from .cluster import Cluster

        with closing(Cluster(scheduler)) as cluster:
            yield Workers(lambda: cluster, AHEAD * max(cluster.threads, 4))  # more workers may join
    elif count == 1:
        yield Workers(_InProcess, 1)
    else:
        # Forking would copy the locks of the solver's and the progress bar's threads.
        start = partial(ProcessPoolExecutor, count, multiprocessing.get_context("spawn"), _prepare_worker)
        with closing(Workers(start, AHEAD * count)) as pool:
            yield pool


def cores() -> int:
    """How many cores this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class _InProcess(Executor):
    def submit(self, function: Callable[..., Result], /, *args: Any, **kwargs: Any) -> Future[Result]:
        future: Future[Result] = Future()
        future.set_result(function(*args, **kwargs))
        return future


def _prepare_worker() -> None:
    """Use one thread, leave Ctrl-C to the parent, and do not outlive it even if it is killed."""
    from threadpoolctl import threadpool_limits

    os.environ.update(ONE_THREAD)  # for the libraries still to load
    threadpool_limits(1)  # for those that the main script loaded
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
