"""Images, icons, fonts and templates: finding them, handing them to Typst, and tracing faults."""

import json
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

from rulewright import inputs, limits
from rulewright.files import inside
from rulewright.messages import Fault, Place, fault, say
from rulewright.model.declarations import Setting
from rulewright.publish.fonts import family_of
from rulewright.semantics.names.suggestions import Suggester, spelled
from rulewright.syntax.sources import read_source

IMAGES = {
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".svg": "image/svg+xml",
    ".gif": "image/gif",
    ".webp": "image/webp",
}
_FONTS = (".otf", ".ttf", ".otc", ".ttc")
_SUFFIXES = {"font": _FONTS, "title_font": _FONTS, "template": (".typ",)}
_ICON = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512"><path fill="currentColor" d="{}"/></svg>'  # noqa: E501
_READABLE = {*IMAGES, ".typ", ".json", ".csv", ".txt"}
_PACKAGE = re.compile(r'\b(?:import|include)\s*"@[^"]*"')
_WHERE = re.compile(r"(?:┌─|at) (\S*?(?:books/(\d+)/(.+?)|pictures\.typ)):(\d+):(\d+)")
_OUR_FOLDER = re.compile(r"\(searched at .*?books[/\\]\d+[/\\](.*)\)")


@dataclass(frozen=True, slots=True)
class Asset:
    """A file of the author's."""

    name: str
    """Its path within its book's folder."""
    folder: Path = field(compare=False)
    place: Place = field(compare=False, repr=False)

    @property
    def path(self) -> Path:
        return self.folder / self.name

    @property
    def is_font(self) -> bool:
        return self.path.suffix.lower() in _FONTS

    def files(self) -> list[Path]:
        """Itself, or for a template all that it may read."""
        is_template = self.path.suffix.lower() == ".typ"
        return [self.folder / name for name in _readable(self)] if is_template else [self.path]


@dataclass(frozen=True, slots=True)
class Icon:
    """One of `icons.json`."""

    name: str


Picture: TypeAlias = Asset | Icon


@cache
def icon_set() -> Any:
    return json.loads(Path(__file__).with_name("icons.json").read_bytes())


def asset(setting: Setting) -> Asset:
    """The file that a setting names."""
    role, file = setting.name, setting.value
    path = inside(setting.folder, file, setting.place)
    if path.suffix.lower() not in (suffixes := _SUFFIXES.get(role, tuple(IMAGES))):
        title = say("card-setting.suffix", role=role, file=file, suffixes=suffixes)
        raise fault(title, setting.place)
    if inputs.kind(path) != "file":
        title = say("card-setting.missing", role=role, file=file)
        raise fault(title, setting.place, say("card-setting.relative"))
    name = path.resolve().relative_to(setting.folder.resolve()).as_posix()
    return Asset(name, setting.folder, setting.place)


def icon(setting: Setting) -> Picture:
    """A built-in icon by its name, or an image file."""
    if "." in setting.value:
        return asset(setting)
    if setting.value in (names := icon_set()["paths"]):
        return Icon(setting.value)
    holding = (name for name in names if setting.value in name)
    meant = next(holding, None) or Suggester().closest(setting.value, spelled(names))
    hints = [say("unknown-name.did-you-mean", name=meant)] if meant else []
    title = say("card-setting.icon", name=setting.value)
    raise fault(title, setting.place, *hints, say("card-setting.icons"))


class Assets:
    """Those of one document. Typst knows each by a name of our choosing."""

    def __init__(self) -> None:
        self._files: dict[str, Path] = {}
        self._pictures: dict[Path | str, tuple[int, Picture]] = {}
        self._families: dict[Path, str] = {}
        self._folders: list[Path] = []
        self._templates: dict[Path, Asset] = {}
        self.first: Asset | None = None
        """The author's file that is likeliest to be at fault, if the document has any."""

    def known_as(self, used: Picture) -> int | str:
        """A picture's place in `pictures.typ`, a font's family, or a template's path."""
        if isinstance(used, Asset):
            self.first = self.first or used
            if used.is_font:
                return self._family(used)
            if used.path.suffix.lower() == ".typ":
                return self._template(used)
        key = used.path if isinstance(used, Asset) else used.name
        return self._pictures.setdefault(key, (len(self._pictures), used))[0]

    def _family(self, asset: Asset) -> str:
        if asset.path not in self._families:
            self._families[asset.path] = family_of(asset.path, asset.place)
            self._files[f"fonts/{len(self._families)}{asset.path.suffix.lower()}"] = asset.path
        return self._families[asset.path]

    def _template(self, asset: Asset) -> str:
        if not self._templates:
            self.first = asset
        if asset.path not in self._templates:
            self._templates[asset.path] = asset
            source = read_source(asset.path, named_at=asset.place)
            if package := _PACKAGE.search(source.text):
                place = source.place(*source.position(package.start()), len(package[0]))
                raise fault(say("card-template.package"), place, say("card-template.copy"))
        if asset.folder not in self._folders:
            home = f"books/{len(self._folders)}"
            self._folders.append(asset.folder)
            self._files |= {f"{home}/{name}": asset.folder / name for name in _readable(asset)}
        name = f"books/{self._folders.index(asset.folder)}/{asset.name}"
        self._files[name] = asset.path
        return name

    def files(self) -> dict[str, Path | bytes]:
        files: dict[str, Path | bytes] = {**self._files}
        listing = ""  # One a line, so that the line of an error says which picture it is about.
        for number, picture in self._pictures.values():
            if isinstance(picture, Icon):
                name = f"pictures/{number}.svg"
                files[name] = _ICON.format(icon_set()["paths"][picture.name]).encode()
            else:
                name = f"pictures/{number}{picture.path.suffix.lower()}"
                files[name] = picture.path
            source = f'"{name}"'
            if name.endswith(".svg"):
                inked = f'bytes(read({source}).replace("currentColor", ink.to-hex()))'
                source = f'if ink == none {{ {source} }} else {{ {inked} }}, format: "svg"'
            listing += f"  ink => image({source}),\n"
        return files | {"pictures.typ": f"#let all = (\n{listing})".encode()}

    def blamed(self, errors: str) -> Fault | None:
        """Typst's complaint as a message about the author's file, if one is the cause."""
        reason = _OUR_FOLDER.sub(r"(\1)", errors.partition("\n")[0].removeprefix("error: "))
        where = _WHERE.search(errors)
        if where and where[2] is None:
            _, picture = list(self._pictures.values())[int(where[4]) - 2]
            title = say("card-setting.image", file=picture.name, reason=reason)
            return fault(title, picture.place) if isinstance(picture, Asset) else None
        if not self._templates:
            return None
        place = next(iter(self._templates.values())).place
        if where and (path := self._files.get(f"books/{where[2]}/{where[3]}")):
            place = read_source(path).place(int(where[4]), int(where[5]) + 1, 1)
        title = say("card-template.failed", reason=reason)
        return fault(title, place, say("card-template.contract"))


def _readable(template: Asset) -> Iterator[str]:
    """The files of its book that a template may read. A link that leads outside is not one."""
    home, seen, size = template.folder.resolve(), 0, 0
    for parent, folders, names in os.walk(home):
        folders[:] = [name for name in folders if not name.startswith(".")]
        seen += len(names) + len(folders)
        for path in (Path(parent, name) for name in names if not name.startswith(".")):
            wanted = path.suffix.lower() in _READABLE and path.is_file()
            if wanted and path.resolve().is_relative_to(home):
                size += path.stat().st_size
                yield path.relative_to(home).as_posix()
        if seen > limits.TEMPLATE_FILES or size > limits.TEMPLATE_BYTES:
            title = say("too-large.template-folder")
            raise fault(title, template.place, say("too-large.template-way-out"))
