"""Following a book on disk: the last version that was sound, and what is wrong with the newest."""

import gc
import math
import os
import threading
import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain, islice
from pathlib import Path
from typing import NoReturn, TypeAlias

from rulewright import limits
from rulewright.editor import garbage
from rulewright.editor.folders import files_of, visible
from rulewright.messages import Diagnostic, Fault, has_errors
from rulewright.model.book import Book
from rulewright.pipeline import Compilation
from rulewright.pipeline.locating import Location
from rulewright.publish.preflight import missing_glyphs
from rulewright.semantics.history import History

_GLANCE = 0.03  # seconds between looks at the files
_ENDINGS = (
    *(".rules", "approvals.yaml", ".typ", ".otf", ".ttf", ".otc", ".ttc"),
    *(".png", ".jpg", ".jpeg", ".svg", ".gif", ".webp"),
)

Stamps: TypeAlias = dict[str, tuple[int, int, int] | None]
"""By path, what changes when a file does. None while there is no such file."""


@dataclass(frozen=True, eq=False)
class Edition:
    compilation: Compilation
    book: Book
    """In the language and the skin that were asked for, with stale words marked."""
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
        self._history = History()
        self._changed = threading.Condition()
        self._remarks: tuple[Diagnostic, ...] = ()
        """What a whole check last found in a version that could be shown."""
        self.news = News()

    def after(self, seen: News | None, seconds: float) -> News:
        """The next news, or the same again if there is none for so long."""
        with self._changed:
            self._changed.wait_for(lambda: self.news is not seen, seconds)
            return self.news

    def for_print(self) -> Book:
        """The book as `build` words it. Raises `Fault` while its newest version has errors."""
        news = self.news
        if has_errors(news.diagnostics) or not news.sound:
            raise Fault(*(found for found in news.diagnostics if found.severity == "error"))
        return news.sound.compilation.worded(self._language, self._skin)

    def follow(self) -> NoReturn:
        """Polls the files for ever. That works on every disk, however an editor saves."""
        garbage.collect_rarely()
        seen, idle_at = None, math.inf
        folders: Stamps = {}
        files: Stamps = {}
        while True:
            started = time.thread_time()
            if not folders or _stamped(folders) != folders:  # a file has come or gone
                folders, files = self._watched()
            if (stamps := _stamped(files)) != seen:
                seen, folders = stamps, {}  # the book may now be made of other files
                self._refresh()
                idle_at = time.monotonic() + garbage.IDLE
            elif time.monotonic() > idle_at:
                self._finish_checking()
                gc.collect()
                idle_at = math.inf
            else:  # a big folder is looked at less often
                time.sleep(max(_GLANCE, 10 * (time.thread_time() - started)))

    def _watched(self) -> tuple[Stamps, Stamps]:
        """The folders and the files to poll. Editors' temporary files are left out."""
        roots = [self._location.folder, *(layer.folder for layer in self._layers)]
        folders = _stamped(map(str, roots))
        nearby = [*chain(*(islice(visible(root), limits.FOLDER_ENTRIES) for root in {*roots}))]
        folders |= _stamped(entry.path for entry in nearby if entry.is_dir())
        files = [
            *(entry.path for entry in nearby if entry.name.lower().endswith(_ENDINGS)),
            *(path for layer in self._layers for path in files_of(layer)),
            *self._location.files(),
            *filter(None, [self._skin]),
        ]
        return folders, _stamped(map(str, files))

    def _refresh(self) -> None:
        compilation = Compilation(self._location, history=self._history)
        self._layers = compilation.layers or self._layers
        try:
            book = compilation.worded(self._language, self._skin, shows_stale=True)
        except Fault as fault:
            self._announce(replace(self.news, diagnostics=fault.diagnostics))
            return
        sound = Edition(compilation, book, time.time_ns() // 1000)
        self._remarks = tuple(found for found in self._remarks if found.severity != "error")
        self._announce(News(sound, self._remarks))

    def _finish_checking(self) -> None:
        """Runs proofs and checks translations, after the sheet, so that it need not wait."""
        sound, diagnostics = self.news.sound, self.news.diagnostics
        if sound and diagnostics is self._remarks:
            skinned = missing_glyphs(sound.book) if self._skin else ()
            self._remarks = tuple(dict.fromkeys((*sound.compilation.diagnostics, *skinned)))
            self._announce(News(sound, self._remarks))

    def _announce(self, news: News) -> None:
        with self._changed:
            self.news = news
            self._changed.notify_all()


def _stamped(paths: Iterable[str]) -> Stamps:
    stamps: Stamps = dict.fromkeys(paths)
    for path in stamps:
        with suppress(OSError, ValueError):
            status = os.stat(path)  # noqa: PTH116 (many of them, many times a second)
            stamps[path] = status.st_ino, status.st_mtime_ns, status.st_size
    return stamps
