"""One file of translations: finding it, reading it, and matching its entries to a book's texts."""

import re
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from rulewright import inputs
from rulewright.cache import remembered
from rulewright.data.documents import document_of
from rulewright.data.yaml_nodes import parse_nodes
from rulewright.files import inside
from rulewright.messages import Place, Source
from rulewright.model import expressions as e
from rulewright.model.book import Header
from rulewright.syntax.sources import read_source
from rulewright.wording.texts import tidy

LANGUAGE = re.compile(r"[a-z]{2,3}(-[A-Za-z0-9]+)*")
_SUFFIXES = (".yaml", ".yml")


class Entry(NamedTuple):
    key: str
    source: str
    was: str | None
    text: str
    place: Place
    """Of its text."""

    @property
    def made_from(self) -> str:
        return self.source if self.was is None else self.was


class TranslationFile:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.document = document_of(parse_nodes(source), "translation")
        data = self.document.data
        self.by_model = bool(data.get("model-translated"))
        self.entries = {
            key: Entry(
                key,
                tidy(fields["source"]),
                tidy(fields["was"]) if "was" in fields else None,
                tidy(fields["text"] or ""),
                self.document.place("texts", key, "text"),
            )
            for key, fields in (data["texts"] or {}).items()
        }

    def matched(self, sources: Mapping[str, str]) -> dict[str, Entry]:
        """The entry for each key. Work follows its source text when a rule is renamed or moved."""
        free = dict(self.entries)
        found = {
            key: free.pop(key)
            for key, source in sources.items()
            if key in free and free[key].text and free[key].made_from == source
        }
        moved: dict[str, list[str]] = {}
        for entry in free.values():
            if entry.text:
                moved.setdefault(entry.made_from, []).append(entry.key)
        for key, source in sources.items():
            if key not in found and moved.get(source):
                found[key] = free.pop(moved[source].pop(0))
        return found | {key: free[key] for key in sources if key not in found and key in free}


def key_in(header: Header, text: e.Text) -> str:
    return text.key if text.book == header.id else f"{text.book}/{text.key}"


def path_of(header: Header, language: str) -> Path:
    """`<language>.yaml`; or `<id>.<language>.yaml` where another book in the folder has that."""
    own, plain = (_existing(header, stem) for stem in (f"{header.id}.{language}", language))
    return own if _is_file(own) or (_is_file(plain) and _is_anothers(header, plain)) else plain


def languages_of(header: Header) -> list[str]:
    stems = {path.stem for path in _files(header)}
    tags = sorted({stem.removeprefix(f"{header.id}.") for stem in stems})
    return [tag for tag in tags if LANGUAGE.fullmatch(tag) and _is_file(path_of(header, tag))]


def file_of(header: Header, language: str) -> TranslationFile | None:
    path = path_of(header, language)
    return _parsed(read_source(path)) if _is_file(path) else None


@lru_cache(maxsize=32)
def _parsed(source: Source) -> TranslationFile:
    return remembered(("translation", source.path, source.text), lambda: TranslationFile(source))


def _is_file(path: Path) -> bool:
    return inputs.kind(path) == "file"


def _existing(header: Header, stem: str) -> Path:
    name = next((path.name for path in _files(header) if path.stem == stem), f"{stem}.yaml")
    return inside(header.folder, Path("translations", name), header.place)


def _files(header: Header) -> list[Path]:
    return _ending(header.folder / "translations", _SUFFIXES)


def _ending(folder: Path, suffixes: tuple[str, ...]) -> list[Path]:
    paths = (folder / name for name in inputs.names(folder) if name.lower().endswith(suffixes))
    return [*filter(_is_file, paths)]


def _is_anothers(header: Header, path: Path) -> bool:
    """A file that names no book of this folder is ours: the book has only been given a new id."""
    named = re.search(rb"^book: *[\"']?([^\s\"']+)", _start(path), re.MULTILINE)
    if not named or named[1] == header.id.encode():
        return False
    heading = re.compile(rb"rulebook +" + re.escape(named[1]) + rb"[\s:\"]")
    return any(heading.search(_start(file)) for file in _ending(header.folder, (".rules",)))


def _start(path: Path) -> bytes:
    try:
        return inputs.read(path)[:16_384]
    except OSError:  # whoever reads it in full says so
        return b""
