"""Stopping a call into an engine that runs too long, or takes too much memory.

An engine counts its loops and the sizes of its values. To count all else, such as rules that each
call the next twice, would slow every game. So a thread looks in now and then, which costs nothing.
"""

import ctypes
import gc
import os
import sys
import threading
import time
from collections.abc import Callable
from functools import cache
from types import FrameType
from typing import NamedTuple

from rulewright import limits
from rulewright.messages import Fault, Phrase, Place, fault, say

_PLACE = "_place_of_function"
_INTERVAL = 0.05


class _Call(NamedTuple):
    """The outermost frame of an engine in one thread, and what was used when it was first seen."""

    frame: FrameType
    seconds: float
    memory: int


def watch(namespace: dict[str, object], place_of: Callable[[str], Place]) -> None:
    """Bound every function of an engine's module. `place_of` finds one by its docstring."""
    namespace[_PLACE] = place_of
    _engage()


@cache
def _engage() -> None:
    _start()
    if sys.platform != "win32":
        os.register_at_fork(after_in_child=_start)


def _start() -> None:
    threading.Thread(target=_patrol, name="rulewright watchdog", daemon=True).start()


def _patrol() -> None:
    calls: dict[int, _Call] = {}
    while True:
        time.sleep(_INTERVAL)
        earlier, calls = calls, {}
        for thread, frames in _stacks().items():
            if frames:
                now = _Call(frames[-1], time.process_time(), _peak_memory())
                first = earlier.get(thread, now)
                first = first if first.frame is now.frame else now
                if title := _excess(first, now):
                    _raise_in(thread, fault(title, _place(frames), say("too-large.simplify")))
                else:
                    calls[thread] = first


def _stacks() -> dict[int, list[FrameType]]:
    """With no collection meanwhile: a finalizer would let a thread leave the frames being read."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        return {thread: _in_engine(top) for thread, top in sys._current_frames().items()}
    finally:
        if was_enabled:
            gc.enable()


def _in_engine(frame: FrameType | None) -> list[FrameType]:
    """Innermost first."""
    frames = []
    while frame:
        if _PLACE in frame.f_globals:
            frames.append(frame)
        frame = frame.f_back
    return frames


def _excess(first: _Call, now: _Call) -> Phrase | None:
    if now.seconds - first.seconds > limits.RUN_SECONDS:
        return say("too-large.run-seconds", most=limits.RUN_SECONDS)
    if now.memory - first.memory > limits.RUN_BYTES:
        return say("too-large.run-bytes", most=limits.RUN_BYTES // 10**6)
    return None


def _place(frames: list[FrameType]) -> Place:
    """The outermost rule that is running: the same one, whenever it is stopped."""
    firsts = (first for frame in reversed(frames) for first in frame.f_code.co_consts[:1])
    docstring = next((text for text in firsts if isinstance(text, str) and ".rules:" in text), "")
    place: Place = frames[-1].f_globals[_PLACE](docstring)
    return place


def _peak_memory() -> int:
    if sys.platform == "win32":
        return 0
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit


def _raise_in(thread: int, error: Fault) -> None:
    """As a `Fault`, which no search takes for one bad move among many and goes on from."""

    class Stopped(Fault):  # only a class can be thrown into another thread
        def __init__(self) -> None:
            super().__init__(*error.diagnostics)

        def __reduce__(self) -> tuple[type[Fault], tuple[object, ...]]:
            return Fault, self.args

    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(Stopped))
