"""Working on several books at once, where there are cores for it.

A pool of `multiprocessing` takes longer to import and start than a small book takes to check.
"""

import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Sequence
from typing import BinaryIO, TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")


def side_by_side(work: Callable[[Job], Result], jobs: Sequence[Job]) -> list[Result]:
    """`work` for each job, in order. It must print nothing, and give what can be pickled."""
    shares = min(len(jobs), _cores())
    size = -(-len(jobs) // shares) if jobs else 1
    parts = [jobs[at : at + size] for at in range(0, len(jobs), size)]
    children = [_started(work, part) for part in parts[1:]]
    try:
        results = [work(job) for part in parts[:1] for job in part]
        for child, part in zip(children, parts[1:], strict=True):
            sent = child[1].read() if child else b""
            # What a child could not do is done here, so that any failure shows in the usual way.
            results += pickle.loads(sent) if sent.endswith(pickle.STOP) else map(work, part)
        return results
    finally:
        for id, pipe in filter(None, children):
            pipe.close()
            os.kill(id, signal.SIGKILL)
            os.waitpid(id, 0)


def _cores() -> int:
    """Forking is safe only on Linux, and only with one thread."""
    if sys.platform != "linux" or threading.active_count() > 1:
        return 1
    return len(os.sched_getaffinity(0))


def _started(work: Callable[[Job], object], jobs: Sequence[Job]) -> tuple[int, BinaryIO] | None:
    reading, writing = os.pipe()
    try:
        id = os.fork()
    except OSError:
        id = None
    if id == 0:
        try:
            os.close(reading)
            with os.fdopen(writing, "wb") as pipe:
                pipe.write(pickle.dumps([work(job) for job in jobs]))
        finally:
            os._exit(0)
    os.close(writing)
    if id is None:
        os.close(reading)
        return None
    return id, os.fdopen(reading, "rb")
