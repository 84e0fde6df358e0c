"""What a book has printed, and its settings: cards, tokens, sheets, panels, a summary, a theme."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias

from rulewright.messages import say
from rulewright.model import declarations as d
from rulewright.model import types as t
from rulewright.semantics.conversions import UNKNOWN, mismatched
from rulewright.semantics.declarations.references import addressed
from rulewright.semantics.expressions.items import column_named, column_of
from rulewright.semantics.frame import Frame
from rulewright.semantics.literals import integer, verbatim
from rulewright.semantics.names.headers import not_among, settings_of
from rulewright.semantics.names.scope import Entry
from rulewright.syntax import tree


class _Words(NamedTuple):
    """One of these words; or, if it is `open`, also a string or a column of texts."""

    choices: tuple[str, ...] = ()
    open: bool = False


class _Numbers(NamedTuple):
    allowed: range
    most: int = 1


class _Columns(NamedTuple):
    most: int


_Form: TypeAlias = _Words | _Numbers | _Columns | Literal["quantity", "list", "icon"]
_TEXT = _Words(open=True)
_ODDS = _Words(("compact", "full", "none"))
_PIECE: dict[str, _Form] = {"quantity": "quantity", "color": _TEXT}
_FORMS: dict[str, dict[str, _Form]] = {
    "cards": _PIECE
    | dict.fromkeys(("image", "back", "font", "template", "icon"), _TEXT)
    | {
        "layout": _Words(("reference", "game", "playing", "stats")),
        "fit": _Words(("cover", "contain")),
        "focus": _Words(("top", "bottom", "left", "right", "center", "centre"), open=True),
        "odds": _ODDS,
        "cost": _Columns(1),
        "corners": _Columns(2),
    },
    "tokens": _PIECE
    | {
        "icon": _TEXT,
        "image": _TEXT,
        "shape": _Words(("round", "square")),
        "size": _Numbers(range(10, 101)),
        "values": _Numbers(range(-999, 10_000), most=100),
    },
    "sheet": _PIECE
    | {
        "each": "list",
        "size": _Words(("full", "half", "landscape")),
        "columns": _Numbers(range(1, 5)),
        "odds": _ODDS,
    },
    "panel": {"column": _Numbers(range(1, 5))},
    "summary": {"odds": _ODDS},
    "theme": {
        **dict.fromkeys(("color", "trim", "background", "font", "title_font", "emblem"), _TEXT),
        "odds": _ODDS,
        "markup": _Words(("on", "off", "yes", "no")),
        "icon": "icon",
    },
}


def printable(frame: Frame, entry: Entry, written: tree.Cards) -> d.Cards:
    reader, was_faulty = _Settings(frame, entry), frame.faulty
    for dotted in written.of:
        if member := addressed(frame, dotted):
            nested = isinstance(member.node, tree.Cards) and written.keyword != "cards"
            if nested and (written.keyword, member.sort) != ("sheet", "panel"):
                frame.report(say("bad-setting.member", name=member.name), dotted.place)
            else:
                reader.members.append(member)
    forms = _FORMS[written.keyword]
    spelled = [_respelled(setting) for setting in written.settings]
    # `settings_of` refuses an unknown name, one given twice, and a second value.
    counted = [
        tree.Setting(setting.place, setting.name, setting.values[:1])
        if _takes_several(forms.get(setting.name.id))
        else setting
        for setting in spelled
        if forms.get(setting.name.id) != "icon"
    ]
    settings_of(counted, forms, frame)
    spelled.sort(key=lambda setting: setting.name.id != "each")  # others may name its columns
    settings: list[d.Setting] = []
    inherited = entry.origin is not frame.scope.origins[-1]
    for setting in (setting for setting in spelled if setting.name.id in forms):
        mistakes = len(frame.diagnostics)
        found = list(reader.read(setting, forms[setting.name.id]))
        settings += found if len(frame.diagnostics) == mistakes else []
    if inherited and written.keyword != "cards" and frame.diagnostics:
        # A hack that takes away an item or a column is not at fault because it had an icon.
        frame.diagnostics.clear()
        frame.faulty = was_faulty
    return d.Cards(
        of=tuple(member.address for member in reader.members),
        quantity=reader.quantity,
        keyword=written.keyword,
        settings=tuple(settings),
        **frame.heading(entry),
    )


def _respelled(setting: tree.Setting) -> tree.Setting:
    name = tree.Name(setting.name.place, "color") if setting.name.id == "colour" else setting.name
    return tree.Setting(setting.place, name, setting.values)


def _takes_several(form: _Form | None) -> bool:
    return isinstance(form, _Numbers | _Columns) and form.most > 1


class _Settings:
    def __init__(self, frame: Frame, entry: Entry) -> None:
        self.frame, self.folder = frame, entry.origin.folder
        self.members: list[Entry] = []
        """What the declaration is of. A theme is of the lists whose columns name its icons."""
        self.quantity: int | str | None = None
        self._each: list[Entry] = []

    def read(self, setting: tree.Setting, form: _Form) -> Iterator[d.Setting]:
        frame, name, first = self.frame, setting.name.id, setting.values[0]

        def made(value: object, is_column: bool = False, subject: str | None = None) -> d.Setting:
            place = setting.values[-1].place
            return d.Setting(name, str(value), is_column, self.folder, subject, place=place)

        match form, first:
            case _Words(choices), tree.Name(id=word) if word in choices:
                yield made(word)
            case _Words(choices, open), tree.Text() if open or verbatim(first) in choices:
                yield made(verbatim(first))
            case _Words(open=True), tree.Name():
                yield made(self._column(first, t.TEXT), is_column=True)
            case _Words(open=True), _:
                frame.report(say("bad-setting.text-or-column", name=name), first.place)
            case _Words(choices), _:
                typed = first.place.text.strip('"')
                title = say("bad-setting.choice", name=name, value=typed)
                not_among(title, typed, first.place, choices, frame)
            case _Numbers(allowed, most), _:
                for value in setting.values[:most]:
                    if (number := integer(value)) is None or number not in allowed:
                        ends = {"least": allowed[0], "most": allowed[-1]}
                        frame.report(say("bad-setting.between", name=name, **ends), value.place)
                    else:
                        yield made(number)
                if setting.values[most:] and most > 1:
                    title = say("bad-setting.too-many", name=name, most=most)
                    frame.report(title, setting.values[most].place)
            case _Columns(most), _:
                for at, value in enumerate(setting.values):
                    if isinstance(value, tree.Name) and at < max(most, 2):
                        yield made(self._column(value, None))
                    else:
                        frame.report(say("bad-setting.columns", name=name, most=most), value.place)
            case "quantity", tree.Name():
                self.quantity = self._column(first, t.WHOLE)
            case "quantity", _:
                self.quantity = integer(first)
                if self.quantity is None or self.quantity < 0:
                    frame.report(say("bad-setting.quantity"), first.place)
            case "list", tree.Name():
                if listed := frame.find(first, "list"):
                    self._each.append(listed)
                    yield made(listed.address)
            case "list", _:
                frame.report(say("bad-setting.list", name=name), first.place)
            case _:
                if found := self._icon(setting):
                    yield made(*found)

    def _icon(self, setting: tree.Setting) -> tuple[str, bool, str] | None:
        """`icon coin, "two-coins"`, `icon gun.reach, "crosshair"`, or `icon gun, picture`."""
        frame = self.frame
        match setting.values:
            case (tree.Name() as owner, tree.Name() as column):
                if listed := frame.find(owner, "list"):
                    self.members.append(listed)
                    return self._column(column, t.TEXT, [listed]), True, listed.address
                return None
            case (tree.Name() as name, tree.Text() as icon):
                subject = addressed(frame, tree.Dotted(name.place, None, name))
            case (tree.Member(owner=tree.Name() as owner, name=name), tree.Text() as icon):
                listed = frame.named(owner.id)
                if listed and listed.sort == "list" and column_named(listed, name.id):
                    frame.mention(owner, listed)
                    address = f"{listed.name}.{self._column(name, None, [listed])}"
                    return verbatim(icon), False, address
                subject = addressed(frame, tree.Dotted(setting.place, owner, name))
            case _:
                frame.report(say("bad-setting.icon"), setting.values[0].place)
                return None
        return (verbatim(icon), False, subject.address) if subject else None

    def _column(
        self, name: tree.Name, wanted: t.Type | None, lists: list[Entry] | None = None
    ) -> str:
        """Lists that lack the column are printed without it, but one must have it."""
        frame = self.frame
        owners = (member.owner if member.sort == "item" else member for member in self.members)
        lists = lists or self._each or [owner for owner in owners if owner and owner.sort == "list"]
        if not lists and not frame.faulty:
            frame.report(say("bad-setting.no-columns", name=name.id), name.place)
        for listed in [listed for listed in lists if column_named(listed, name.id)] or lists[:1]:
            type = column_of(frame, listed, name)
            if wanted and type not in (wanted, UNKNOWN):
                frame.report(mismatched(wanted, type), name.place)
        return name.id
