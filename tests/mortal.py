"""Work that kills its worker, in a module that workers can import."""

import os
from contextlib import contextmanager

import pytest

from spacy_enhance.batch.answers import summarize_line


def double_or_die(number):
    if number == 13:
        os._exit(1)
    return 2 * number


def double_or_die_once(marker, number):
    if number == 13 and not marker.exists():
        marker.touch()
        os._exit(1)
    return 2 * number


def summarize_or_die_once(marker, settings, task):
    if task.number == 5 and not marker.exists():
        marker.touch()
        os._exit(1)
    return summarize_line(settings, task)


def blas_threads(_):
    import numpy  # noqa: F401
    from threadpoolctl import threadpool_info

    return {library["num_threads"] for library in threadpool_info()}


@contextmanager
def local_cluster(workers, **config):
    """The address of a real cluster of worker processes, which listens on the loopback interface only."""
    distributed, dask = pytest.importorskip("distributed"), pytest.importorskip("dask")
    local = {"dashboard_address": "127.0.0.1:0", "scheduler_kwargs": {"dashboard": False}}
    with (
        dask.config.set(config),
        distributed.LocalCluster(
            host="127.0.0.1", n_workers=workers, threads_per_worker=1, **local
        ) as cluster,
    ):
        yield cluster.scheduler_address
