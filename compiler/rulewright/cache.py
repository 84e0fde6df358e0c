"""Results kept between runs in the user's cache folder.

An entry is used only if this very installation wrote it, it is whole, and every file that went
into it still reads the same. Anything else counts as no entry, so it costs time and nothing more.
"""

import os
import pickle
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from hashlib import blake2b
from operator import attrgetter
from pathlib import Path
from typing import Any, TypeVar, cast

import platformdirs

from rulewright import bundled, inputs, limits

_Result = TypeVar("_Result")
_SHARDS = 16  # each is trimmed on its own, so that storing an entry lists few others
_SEAL_BYTES = 32
UNPICKLABLE = pickle.PicklingError, AttributeError, TypeError, RecursionError


def remembered(key: object, compute: Callable[[], _Result], by: bytes | None = None) -> _Result:
    """What `compute` gives. It must depend only on `repr(key)` and on what it asks of `inputs`."""
    entry = Entry(key, by)
    if (stored := entry.load()) and stored[0].still_holds():
        with suppress(Exception):
            return cast(_Result, pickle.loads(stored[1]))
    with inputs.Record().kept() as record:
        result = compute()
    if record.is_repeatable:
        with suppress(*UNPICKLABLE):
            entry.store((record, pickle.dumps(result, pickle.HIGHEST_PROTOCOL)))
    return result


class Entry:
    """One file of the cache. `by` stamps the code that makes it: by default, the whole compiler."""

    def __init__(self, key: object, by: bytes | None = None) -> None:
        # The seal's key cannot be told from the name, nor be known away from this installation.
        self._secret = blake2b(ascii(key).encode(), key=by or _compiler()).digest()
        name = blake2b(self._secret, digest_size=16)
        self._path = folder() / f"{name.digest()[0] % _SHARDS:x}" / f"{name.hexdigest()}.entry"

    def load(self) -> Any:
        """None if there is nothing to be trusted."""
        with suppress(OSError):
            if self._path.is_file() and self._path.stat().st_size <= limits.CACHE_BYTES:
                data = self._path.read_bytes()
                if data[:_SEAL_BYTES] == self._seal(body := data[_SEAL_BYTES:]):
                    with suppress(OSError):
                        os.utime(self._path)  # what was used last goes last
                    return pickle.loads(body)
        return None

    def store(self, value: object) -> None:
        body = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
        draft = self._path.with_name(f"{os.urandom(16).hex()}.entry")
        with suppress(OSError):
            draft.parent.mkdir(0o700, parents=True, exist_ok=True)
            try:
                draft.write_bytes(self._seal(body) + body)
                draft.replace(self._path)
            finally:
                draft.unlink(missing_ok=True)
            _trim(draft.parent)

    def _seal(self, body: bytes) -> bytes:
        return blake2b(body, key=self._secret, digest_size=_SEAL_BYTES).digest()


def folder() -> Path:
    chosen = os.environ.get("RULEWRIGHT_CACHE")
    return Path(chosen) if chosen else platformdirs.user_cache_path("rulewright", appauthor=False)


def _trim(shard: Path) -> None:
    """Keep the entries that were used last, as many as fit."""
    entries = []
    for path in shard.glob("*.entry"):
        with suppress(OSError):  # another process may be trimming too
            entries.append((path.stat(), path))
    room = limits.CACHE_BYTES // _SHARDS
    for status, path in sorted(entries, key=lambda entry: -entry[0].st_mtime_ns):
        if (size := max(status.st_size, limits.CACHE_BYTES // limits.CACHE_ENTRIES)) <= room:
            room -= size
        else:
            path.unlink(missing_ok=True)


def stamp(*paths: str | Path) -> bytes:
    """Changes when one of these files does, or Python, or the packages beside us."""
    packages = Path(platformdirs.__file__).parents[1]
    mark = attrgetter("st_ino", "st_size", "st_mtime_ns", "st_ctime_ns")
    marks = [mark(status) for status in map(os.stat, (*paths, packages))]
    return blake2b(ascii((sys.version, marks)).encode()).digest()


@cache
def _compiler() -> bytes:
    package = str(Path(__file__).parent)
    return stamp(bundled.GRAMMAR, *sorted(_files(package)), *sorted(_files(str(bundled.SCHEMAS))))


def _files(top: str) -> Iterator[str]:
    with os.scandir(top) as entries:
        for entry in entries:
            if not entry.is_dir():
                yield entry.path
            elif entry.name not in ("__pycache__", "_bundled"):
                yield from _files(entry.path)
