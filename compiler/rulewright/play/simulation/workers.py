"""Sharing a simulation's games out: to this process, to several, or to a Dask cluster."""

import gc
import multiprocessing
import signal
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import Any, NamedTuple

from rulewright.messages import fault, say
from rulewright.messages.extras import needing_extra
from rulewright.play.simulation.tally import Tally

_BATCH_SECONDS = 0.2  # long enough to hide the cost of sending, short enough to lose at Ctrl-C
_YOUNG_COLLECTIONS = 10
_BATCH_GAMES = 500  # which bounds the memory that a batch leaves to be collected
_CONNECT_SECONDS = 5
_MOST_ON_WINDOWS = 61  # processes in one pool: it cannot wait for more


class Workers(NamedTuple):
    executor: Executor
    width: int
    """How many batches to keep in hand."""


def running_totals(work: Callable[[range], Tally], games: int, workers: Workers) -> Iterator[Tally]:
    """The tally so far, after each batch. Only a few batches exist at a time."""
    total, sent, size = Tally(), 0, 1
    running: set[Future[tuple[Tally, float]]] = set()
    while sent < games or running:
        while sent < games and len(running) < workers.width:
            # Towards the end batches shrink, so that the workers finish together.
            end = sent + max(1, min(size, (games - sent) // workers.width))
            running.add(workers.executor.submit(_timed, work, range(sent, end)))
            sent = end
        done, running = wait(running, return_when=FIRST_COMPLETED)
        for future in done:
            tally, seconds = future.result()
            played = tally.totals["games"]
            size = min(int(played * _BATCH_SECONDS / max(seconds, 1e-6)), 8 * played, _BATCH_GAMES)
            total += tally
        yield total


def _timed(work: Callable[[range], Tally], numbers: range) -> tuple[Tally, float]:
    start = time.perf_counter()
    tally = work(numbers)
    # A finished game is a cycle of objects. Most are still young; the rest need a full collection.
    gc.collect(2 if gc.get_count()[2] >= _YOUNG_COLLECTIONS else 1)
    return tally, time.perf_counter() - start


class _Here(Executor):
    def submit(self, function: Any, /, *arguments: Any, **named: Any) -> Future[Any]:
        future: Future[Any] = Future()
        future.set_result(function(*arguments, **named))
        return future


@contextmanager
def processes(jobs: int) -> Iterator[Workers]:
    if jobs == 1:
        yield Workers(_Here(), 1)
        return
    if sys.platform == "win32":
        jobs = min(jobs, _MOST_ON_WINDOWS)
    others = set(multiprocessing.active_children())
    # Ctrl-C reaches every process at the terminal. Only this one should answer it.
    ignoring = (signal.SIGINT, signal.SIG_IGN)
    pool = ProcessPoolExecutor(jobs, initializer=signal.signal, initargs=ignoring)
    try:
        yield Workers(pool, 2 * jobs)
    except BrokenProcessPool as error:
        raise fault(say("lost-worker.process"), None, say("lost-worker.fewer")) from error
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        pool.shutdown()


@contextmanager
def cluster(address: str) -> Iterator[Workers]:
    with needing_extra("dask"):
        from distributed import Client, KilledWorker
    connect: Any = Client
    try:
        client = connect(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        title = say("no-cluster.connect", address=address, reason=error)
        raise fault(title, None, say("no-cluster.start")) from error
    with client:
        if not (threads := sum(client.nthreads().values())):
            raise fault(say("no-cluster.empty", address=address), None, say("no-cluster.start"))
        try:
            yield Workers(client.get_executor(pure=False), 2 * threads)
        except (KilledWorker, ImportError, OSError) as error:
            title = say("lost-worker.cluster", reason=error)
            raise fault(title, None, say("no-cluster.start")) from error
