"""The file that a session saves to, which another session may be saving to as well."""

from contextlib import suppress
from itertools import count
from pathlib import Path

from rulewright.files import write_text


def unused(stem: Path) -> Path:
    paths = (stem.with_name(f"{stem.name}-{number}.save.json") for number in count(1))
    return next(path for path in paths if not path.exists())


class SaveFile:
    def __init__(self, path: Path) -> None:
        """Make it before the game is loaded from the path, so that no later change goes unseen."""
        self.path = path
        self._known = self._read()

    def _read(self) -> bytes | None:
        with suppress(OSError):  # loading or writing will say what is wrong
            return self.path.read_bytes() if self.path.is_file() else None
        return None

    def write(self, text: str) -> bool:
        """False if somebody else has changed the file. It is left to them, and `path` is new."""
        if text.encode() == self._known and self.path.exists():
            return True
        is_ours = self._read() in (self._known, None)
        if not is_ours:
            stem = self.path.name.removesuffix(".json").removesuffix(".save")
            self.path = unused(self.path.with_name(stem or "game"))
        write_text(self.path, text)
        self._known = text.encode()
        return is_ours
