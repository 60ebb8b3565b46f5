"""A dask.distributed cluster as an executor for `workers`."""

import asyncio
import warnings
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future
from functools import partial
from typing import Any, TypeVar, cast

Result = TypeVar("Result")


class Cluster(Executor):
    """A connection to the scheduler at an address, whose workers have so many `threads` in all.

    Dask's own executor fails with a TypeError when a worker dies just as a result is being fetched.
    """

    def __init__(self, address: str) -> None:
        try:
            from distributed import Client
        except ImportError:
            raise ValueError("a scheduler needs dask.distributed: install the cluster extra") from None
        self.address = address
        self.client: Any = Client(address, set_as_default=False)
        self.threads = sum(self.client.nthreads().values())
        self.loop = cast(Any, self.client.loop).asyncio_loop
        self.watch = asyncio.run_coroutine_threadsafe(self._watch(), self.loop)

    def submit(self, function: Callable[..., Result], /, *args: Any, **kwargs: Any) -> Future[Result]:
        call = partial(function, *args, **kwargs)  # bound, or dask would search the arguments for tasks
        return asyncio.run_coroutine_threadsafe(self._run(call), self.loop)

    def close(self) -> None:
        """Disconnect, which cancels what is pending and leaves the cluster running."""
        self.watch.cancel()
        self.client.close()

    async def _watch(self) -> None:
        """Dask waits for workers in silence, for ever: say so."""
        while await self.client.nthreads():
            await asyncio.sleep(5)
        warnings.warn(f"the cluster at {self.address} has no workers; waiting for one", stacklevel=1)

    async def _run(self, call: Callable[[], Result]) -> Result:
        from distributed import KilledWorker

        try:
            return await self.client.submit(call, pure=False)
        except KilledWorker as error:
            raise BrokenExecutor from error
        except CancelledError:
            raise ConnectionError(f"the connection to the scheduler at {self.address} was lost") from None
