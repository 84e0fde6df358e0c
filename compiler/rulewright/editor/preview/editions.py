"""Following a book on disk: the last version that was sound, and what is wrong with the newest."""

import gc
import math
import os
import threading
import time
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import NoReturn

from rulewright import limits
from rulewright.diagnostics import Diagnostic, Fault
from rulewright.editor import garbage
from rulewright.editor.folders import files_of, visible
from rulewright.model.book import Book
from rulewright.pipeline import Compilation
from rulewright.pipeline.locating import Location

_GLANCE = 0.03  # seconds between looks at the files
_PRINTED = (
    ".typ",
    ".png",
    ".jpg",
    ".jpeg",
    ".svg",
    ".gif",
    ".webp",
    ".otf",
    ".ttf",
    ".otc",
    ".ttc",
)


@dataclass(frozen=True, eq=False)
class Edition:
    compilation: Compilation
    book: Book
    """In the language and the skin that were asked for."""
    number: int
    """Taken from the clock, so that a page left open can tell those of two runs apart."""


@dataclass(frozen=True, eq=False)
class News:
    sound: Edition | None = None
    diagnostics: tuple[Diagnostic, ...] = ()


class Editions:
    def __init__(self, location: Location, language: str | None, skin: Path | None) -> None:
        self._location, self._language, self._skin = location, language, skin
        self._layers = Compilation(location).layers
        self._changed = threading.Condition()
        self.news = News()

    def after(self, seen: News | None, seconds: float) -> News:
        """The next news, or the same again if there is none for so long."""
        with self._changed:
            self._changed.wait_for(lambda: self.news is not seen, seconds)
            return self.news

    def follow(self) -> NoReturn:
        """Looking at the files works on every disk, and however an editor goes about saving."""
        garbage.collect_rarely()
        seen, idle_at = None, math.inf
        while True:
            started = time.thread_time()
            if (stamps := self._stamps()) != seen:
                seen = stamps
                self._refresh()
                idle_at = time.monotonic() + garbage.IDLE
            elif time.monotonic() > idle_at:
                gc.collect()
                idle_at = math.inf
            else:  # a big folder is looked at less often
                time.sleep(max(_GLANCE, 10 * (time.thread_time() - started)))

    def _stamps(self) -> dict[str, tuple[int, int, int]]:
        paths = {*map(str, self._location.files()), str(self._skin or "")}
        for layer in self._layers:
            paths.update(map(str, files_of(layer)))
            nearby = islice(visible(layer.folder), limits.FOLDER_ENTRIES)
            paths.update(x.path for x in nearby if x.name.lower().endswith((".rules", *_PRINTED)))
        places = (each.place for each in self.news.diagnostics if each.place)
        paths.update(str(place.source.path) for place in places)
        return {path: stamp for path in paths if (stamp := _stamp(path))}

    def _refresh(self) -> None:
        compilation = Compilation(self._location)
        self._layers = compilation.layers or self._layers
        try:
            book = compilation.worded(self._language, self._skin)
        except Fault as fault:
            self._announce(replace(self.news, diagnostics=fault.diagnostics))
            return
        sound = Edition(compilation, book, time.time_ns() // 1000)
        self._announce(News(sound, tuple(compilation.diagnostics)))

    def _announce(self, news: News) -> None:
        with self._changed:
            self.news = news
            self._changed.notify_all()


def _stamp(path: str) -> tuple[int, int, int] | None:
    try:
        status = os.stat(path)  # noqa: PTH116 (many of them, many times a second)
    except (OSError, ValueError):
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size
