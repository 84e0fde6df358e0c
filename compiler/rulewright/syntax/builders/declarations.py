"""The node that each form of declaration in the grammar stands for."""

from dataclasses import replace
from typing import Any

from rulewright.messages import Place
from rulewright.syntax import tree as t
from rulewright.syntax.builders import grids
from rulewright.syntax.builders.expressions import name, names
from rulewright.syntax.lalr_driver import Builders, Parts
from rulewright.syntax.spelling import unquote

_ITEMS = ("item", "short_item")
_FIELDS = ("field", "field_override")


def _named(p: Parts) -> tuple[Place, t.Name, t.Text | None, tuple[t.Text, ...], bool]:
    """Paragraphs count at any depth, but those of an item or a field are its own."""
    paragraphs = p.all("paragraph") if p.all(*_ITEMS, *_FIELDS) else p.noted()
    return p.place, name(p), p.get("label"), paragraphs, False


def _parameters(p: Parts) -> tuple[t.Parameter, ...]:
    parameters: tuple[t.Parameter, ...] = p.get("parameters", ())
    return parameters


def _override(p: Parts) -> Any:
    if isinstance(p[1], tuple):  # a line of periods, or a grid's list and its board
        return tuple(
            part if isinstance(part, t.Board) else replace(part, override=True) for part in p[1]
        )
    if isinstance(p[1], t.Board):  # which always takes the place of an inherited one
        return p[1]
    return replace(p[1], place=p.place, override=True)


def _dotted(p: Parts) -> t.Dotted:
    *owner, last = names(p)
    return t.Dotted(p.place, owner[0] if owner else None, last)


def _data_file(p: Parts) -> t.DataFile:
    path, *encoding = (unquote(token.text) for token in p.all("STRING"))
    return t.DataFile(p.place, path, encoding[0] if encoding else None)


def _rule(p: Parts) -> t.Rule:
    value = p.get("expression")
    body = (t.Return(value.place, value),) if value else p.get("block")
    return t.Rule(*_named(p), _parameters(p), body)


def _table(p: Parts) -> t.Table:
    on, reading, data = p.get("expression"), p.get("reading"), p.get("data_file")
    rows = p.all("row", "grid_row")
    return grids.two_way(t.Table(*_named(p), _parameters(p), on, reading, rows, data), p)


def _field(p: Parts) -> t.Field:
    secrecy = p.get("secrecy", (False, None))
    value = p.get("default") or p.get("expression")
    return t.Field(*_named(p), _parameters(p), p.get("type"), value, *secrecy)


def _watch(p: Parts) -> t.Watch:
    event, during, guard = p.get("event"), p.get("during", ()), p.get("guard")
    last = guard or (during[-1] if during else event)
    return t.Watch(event.place.to(last.place), event, during, guard)


def _change_event(p: Parts) -> t.ChangeEvent:
    who, amount, *index = names(p)
    return t.ChangeEvent(p.place, who, p[1], amount, p[3], index[0] if index else None)


def _item(p: Parts) -> t.Item:
    """Its own paragraphs come first, and then those in its columns of steps."""
    steps: tuple[t.Steps, ...] = p.all("steps")
    in_steps = {text for column in steps for text in column.paragraphs}
    texts = tuple(sorted(p.noted(), key=in_steps.__contains__))
    if statements := p.all("statement", "simple_statement"):
        steps = (t.unnamed_steps(statements), *steps)
    return t.Item(p.place, name(p), p.get("label"), texts, False, p.get("arguments", ()), steps)


def _list(p: Parts) -> t.List:
    columns, steps = p.get("columns", ((), ()))
    return t.List(*_named(p), columns, p.all(*_ITEMS), p.get("data_file"), steps)


def _steps_row(p: Parts) -> t.Row:
    """A row with only steps gives no words."""
    return t.Row(p.place, p[0], p.place_of(0), t.Text(p.place_of(1), ()), None, p.all("statement"))


def _kind(p: Parts) -> t.Kind:
    return t.Kind(*_named(p), p[0].text == "the", p.all(*_FIELDS), p.get("parent"))


def _procedure(p: Parts) -> t.Procedure:
    return t.Procedure(*_named(p), p[0].text, _parameters(p), p[-1])


FORMS: Builders = {
    **dict.fromkeys(("among", "default", "beats", "before", "during"), lambda p: p[1]),
    **dict.fromkeys(("override", "field_override"), _override),
    **dict.fromkeys(_ITEMS, _item),
    **dict.fromkeys(("chapter", "note", "term"), lambda p: t.Prose(*_named(p), p[0].text)),
    **dict.fromkeys(("kind", "singleton"), _kind),
    **dict.fromkeys(("stored_field", "derived_field"), _field),
    **dict.fromkeys(("action", "procedure", "setup"), _procedure),
    "strategy": lambda p: t.Procedure(*_named(p), "setup", _parameters(p), p[-1], True),
    "dotted": _dotted,
    "setting": lambda p: t.Setting(p.place, name(p), p.all("expression")),
    "parameters": lambda p: p.all("parameter"),
    "parameter": lambda p: t.Parameter(
        p.place, name(p), p.get("label"), p.get("type"), p.get("among"), p.get("default")
    ),
    "type": lambda p: p[0],
    "maybe_type": lambda p: t.MaybeType(p.place, name(p)),
    "of_type": lambda p: t.OfType(p.place, name(p), p[2]),
    "data_file": _data_file,
    "header": lambda p: t.Header(*_named(p), p.all("setting")),
    "const": lambda p: t.Const(*_named(p), p.get("expression")),
    "list": _list,
    "columns": lambda p: (p.all("parameter"), p.all("steps_column")),
    "steps_column": lambda p: t.Steps(*_named(p), _parameters(p)),
    "steps": lambda p: t.Steps(*_named(p), body=p[1]),
    "rule": _rule,
    "table": _table,
    "reading": name,
    "row": lambda p: t.Row(p.place, p[0], p.place_of(0), p[2], p.get("label"), p.get("block", ())),
    "steps_row": _steps_row,
    "ruling": lambda p: t.Ruling(p.place, name(p), None, p.all("words"), False, p.all("dotted")),
    "cards": lambda p: t.Cards(*_named(p), p.get("printable"), p.all("dotted"), p.all("setting")),
    "printable": lambda p: p[0].text,
    "theme": lambda p: t.Cards(*_named(p), "theme", (), p.all("setting")),
    "claim": lambda p: t.Claim(*_named(p), _parameters(p), p.get("expression")),
    "option": lambda p: t.Option(*_named(p), p.get("type"), p.get("expression")),
    "periods": lambda p: p.all("period"),
    "period": lambda p: t.Period(*_named(p)),
    "secrecy": lambda p: (True, p.get("expression"), p[1].text == "face"),
    "parent": name,
    "kind_extension": lambda p: t.KindExtension(
        p.place, name(p), p.all("paragraph"), p.all(*_FIELDS)
    ),
    "list_extension": lambda p: t.ListExtension(
        p.place, name(p), p.all("paragraph"), p.all(*_ITEMS)
    ),
    "replacement": lambda p: t.Replacement(p.place, p.all("dotted")[:-1], p.all("dotted")[-1]),
    "exception": lambda p: t.Exception_(*_named(p), p.get("beats", ()), _watch(p), p.get("block")),
    "modifier": lambda p: t.Modifier(*_named(p), p.get("sum"), _watch(p), p.get("block", ())),
    "trigger": lambda p: t.Trigger(
        *_named(p), _parameters(p), p.get("before", ()), p.get("occasion"), p.get("block")
    ),
    "when": lambda p: t.When(p.place, p[1]),
    "after": _watch,
    "at_end": lambda p: t.At(p.place, name(p), p.get("guard")),
    "at_start": lambda p: t.At(p.place, None, p.get("guard")),
    "change_event": _change_event,
    "call_event": lambda p: t.CallEvent(
        p.place, name(p), p.get("names", ()) if p.get('"("') else None
    ),
    "seats": lambda p: t.Seats(p.place, p[1], name(p), p.get("bindings", ())),
    "bindings": lambda p: p.all("keyword_argument"),
    **grids.FORMS,
    "test": lambda p: t.Test(p.place, unquote(p[1].text), p.get("bindings", ()), p.get("block")),
}
