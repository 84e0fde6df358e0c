"""Each book's header and its settings."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import cast, get_args

from rulewright.messages import Phrase, Place, say
from rulewright.model.book import Rounding
from rulewright.semantics.literals import integer, verbatim
from rulewright.semantics.names.findings import Findings
from rulewright.semantics.names.suggestions import Suggester, choices, did_you_mean, spelled
from rulewright.syntax import tree

_SETTINGS = ("language", "version", "round", "floor", "extends", "notice", "credit")
_LANGUAGE = re.compile(r"[a-z]{2,3}(-[a-z0-9]{2,8})*")
_MEANT_LANGUAGE = {
    **dict.fromkeys(("chinese", "cn", "中文", "汉语", "简体中文"), "zh"),
    **dict.fromkeys(("繁體中文", "正體中文", "繁体中文"), "zh-TW"),
    **dict.fromkeys(("korean", "kr", "한국어", "한글"), "ko"),
    **dict.fromkeys(("japanese", "jp", "日本語"), "ja"),
    "english": "en",
}


@dataclass(frozen=True)
class Layer:
    """The files of one book in a chain of `extends`."""

    files: tuple[tree.File, ...]
    folder: Path


@dataclass(eq=False)
class Origin:
    """A book in the chain, as its header describes it."""

    id: str
    depth: int
    folder: Path
    place: Place
    header: tree.Header | None = None
    language: str = "en"
    version: str | None = None
    rounding: Rounding | None = None
    floor: int | None = None
    extends: bool = False
    notice: str | None = None
    credit: tree.Text | None = None


def read_origin(layer: Layer, depth: int, findings: Findings) -> Origin:
    written = [declaration for file in layer.files for declaration in file.declarations]
    headers = [declaration for declaration in written if isinstance(declaration, tree.Header)]
    if not headers:
        start = layer.files[0].source.place() if layer.files else Place.of_file(layer.folder)
        origin = Origin(start.source.path.stem, depth, layer.folder, start)
        broken = {decl.keyword for decl in written if isinstance(decl, tree.Broken)}
        origin.extends = "rulebook" in broken
        if not origin.extends and not (written and isinstance(written[0], tree.Broken)):
            findings.report(say("missing-header.none"), start, say("missing-header.add"))
        return origin
    header = headers[0]
    for other in headers[1:]:
        title, hint = say("duplicate-name.header"), say("duplicate-name.one-header")
        findings.repeated(title, other.name.place, header.name.place, hint)
    origin = Origin(header.name.id, depth, layer.folder, header.name.place, header)
    for name, value in settings_of(header.settings, _SETTINGS, findings).items():
        _apply(origin, name, value, findings)
    return origin


def settings_of(
    settings: Iterable[tree.Setting], known: Collection[str], findings: Findings
) -> dict[str, tree.Expression]:
    """The one value of each setting that is known, and given once."""
    found: dict[str, tree.Setting] = {}
    for setting in settings:
        name = setting.name
        if name.id not in known:
            title = say("bad-setting.unknown", name=name.id)
            not_among(title, name.id, name.place, known, findings)
        elif found.setdefault(name.id, setting) is not setting:
            findings.duplicate(name, found[name.id].name.place)
        elif len(setting.values) > 1:
            findings.report(say("bad-setting.one-value", name=name.id), setting.values[1].place)
    return {name: setting.values[0] for name, setting in found.items()}


def not_among(
    title: Phrase, typed: str, place: Place, known: Collection[str], findings: Findings
) -> None:
    meant = Suggester().closest(typed, spelled(known))
    findings.report(title, place, *did_you_mean(meant), *choices(known), fix=meant)


def _apply(origin: Origin, name: str, value: tree.Expression, findings: Findings) -> None:
    match name, value:
        case "language", _:
            origin.language = _language(value, findings)
        case "version", tree.Text() | tree.Number():
            origin.version = _word(value)
        case "round", _ if _word(value) in get_args(Rounding):
            origin.rounding = cast(Rounding, _word(value))
        case "round", _:
            title = say("bad-setting.round", name=_word(value))
            not_among(title, _word(value), value.place, get_args(Rounding), findings)
        case "floor", _ if integer(value) is not None:
            origin.floor = integer(value)
        case "floor", _:
            findings.report(say("bad-setting.number", name=name), value.place)
        case "extends", _:
            origin.extends = True
        case "notice", tree.Text():
            origin.notice = verbatim(value)
        case "credit", tree.Text():
            origin.credit = value
        case _:
            findings.report(say("bad-setting.text", name=name), value.place)


def _word(value: tree.Expression) -> str:
    match value:
        case tree.Text():
            return verbatim(value)
        case tree.Name():
            return value.id
        case tree.Number():
            return value.digits
        case tree.Binary(operator="-"):  # zh-TW
            return f"{_word(value.left)}-{_word(value.right)}"
    return value.place.text


def _language(value: tree.Expression, findings: Findings) -> str:
    typed = _word(value).lower().replace("_", "-")
    meant = _MEANT_LANGUAGE.get(typed)
    if meant or not _LANGUAGE.fullmatch(typed):
        findings.report(say("bad-setting.language"), value.place, *did_you_mean(meant), fix=meant)
        return meant or "en"
    language, *rest = typed.split("-")
    return "-".join([language, *(tag.upper() if len(tag) == 2 else tag.title() for tag in rest)])
