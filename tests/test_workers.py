import operator
import sys
from functools import partial
from itertools import count, islice

import pytest
from mortal import blas_threads, double_or_die, double_or_die_once, local_cluster

from spacy_enhance.workers import AHEAD, executor

DOUBLES = [2 * number for number in range(40)]
WITHOUT_13 = [-13 if number == 13 else 2 * number for number in range(40)]


@pytest.mark.parametrize("workers", [1, 2])
def test_the_map_is_ordered_and_reads_only_a_little_ahead(workers):
    endless = count()
    with executor(workers) as pool:
        assert list(islice(pool.map(partial(operator.mul, 2), endless), 40)) == DOUBLES
    assert next(endless) <= 40 + AHEAD * workers


@pytest.mark.parametrize("workers", [1, 2])
def test_an_error_arrives_after_the_results_before_it(workers):
    with executor(workers) as pool:
        results = pool.map(int, ["1", "two", "3"])
        assert next(results) == 1
        with pytest.raises(ValueError, match="two"):
            next(results)


def test_a_local_worker_has_one_thread(monkeypatch):
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "2")
    with executor(2) as pool:
        assert next(pool.map(blas_threads, [None])) <= {1}


def test_a_local_worker_may_die(tmp_path):
    with executor(2) as pool:
        assert list(pool.map(partial(double_or_die_once, tmp_path / "died"), range(40))) == DOUBLES
        assert list(pool.map(double_or_die, range(40), lost=operator.neg)) == WITHOUT_13
        with pytest.raises(ChildProcessError, match="died twice"):
            list(pool.map(double_or_die, range(40)))
    assert (tmp_path / "died").exists()


def test_an_item_that_kills_a_cluster_s_workers_is_the_only_one_lost():
    # It kills two of the three, so the test does not depend on their being restarted.
    with (
        local_cluster(3, **{"distributed.scheduler.allowed-failures": 0}) as address,
        executor(scheduler=address) as pool,
    ):
        assert list(pool.map(double_or_die, range(40), lost=operator.neg)) == WITHOUT_13


def test_a_cluster_without_workers_is_reported(recwarn):
    with local_cluster(0) as address, executor(scheduler=address) as pool:
        pool.executor.watch.result(timeout=60)
    assert any("has no workers" in str(warning.message) for warning in recwarn)


def test_wrong_requests_name_their_cause(monkeypatch):
    with pytest.raises(ValueError, match="workers must be"), executor(0):
        pass
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(ValueError, match="cluster extra"), executor(scheduler="unused"):
        pass
