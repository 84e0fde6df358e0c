"""The model as JSON, for other programs. `dsl/schemas/model.schema.json` describes it."""

import json
from fractions import Fraction
from typing import Any, assert_never

from rulewright import bundled
from rulewright.codegen.unit import Unit
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.model.book import Book
from rulewright.model.dispatch import event_key

VERSION = 1
Json = dict[str, Any]


def model_json(book: Book) -> str:
    from jsonschema import Draft202012Validator

    document = _Export(book).document()
    schema = json.loads((bundled.SCHEMAS / "model.schema.json").read_bytes())
    Draft202012Validator(schema).validate(document)  # a misfit is our bug, not the author's
    return json.dumps(document, ensure_ascii=False, indent=1) + "\n"


def json_value(value: t.Value) -> Any:
    """An item is its id, and a fraction is text such as `7/2`."""
    if isinstance(value, t.ItemValue):
        return value.id
    if isinstance(value, Fraction):
        return int(value) if value.denominator == 1 else str(value)
    return [json_value(part) for part in value] if isinstance(value, tuple) else value


def _present(**parts: object) -> Json:
    return {key: part for key, part in parts.items() if part is not None and part != []}


class _Export:
    def __init__(self, book: Book) -> None:
        self._book = book
        self._unit = Unit(book)

    def document(self) -> Json:
        book, seats = self._book, self._book.seats
        declared = [self._declaration(part) for part in book.declarations if not part.part_of]
        return _present(
            format="rulewright-model",
            version=VERSION,
            id=book.id,
            label=self._words(book.header.label),
            text=self._words(book.header.text),
            language=book.language,
            book_version=book.header.version,
            extends=[header.id for header in book.headers[:-1]],
            notices=[header.notice for header in book.headers if header.notice],
            round=book.rounding,
            floor=book.floor,
            seats=seats and {"kind": seats.kind, "low": seats.fewest, "high": seats.most},
        ) | {"declarations": declared}

    def _words(self, text: e.Text | None) -> str | None:
        return self._unit.words(text) if text else None

    def _named(self, named: d.Named) -> Json:
        return _present(
            name=named.name, label=self._words(named.label), text=self._words(named.text)
        )

    def _value(self, expression: e.Expression | None) -> Any:
        """Null where it is not known until the dice are rolled or the game is played."""
        if isinstance(expression, e.Words):
            return self._words(expression.text)
        known = expression and self._unit.known(expression)
        return json_value(known[0]) if known else None

    def _span(self, span: e.Span | None) -> Json:
        return _present(low=self._value(span.low), high=self._value(span.high)) if span else {}

    def _parameter(self, parameter: d.Parameter) -> Json:
        default = _present(default=self._value(parameter.default))
        return self._named(parameter) | self._domain(parameter.domain) | default

    def _domain(self, domain: e.Domain) -> Json:
        return {"type": _type(domain.type)} | self._span(domain.span)

    def _declaration(self, declared: d.Declaration) -> Json:
        replacement = self._book.replaced.get(declared.name)
        common = _present(
            sort="kind" if isinstance(declared, d.Kind) else declared.sort,
            book=declared.book,
            source=self._unit.source_line(declared.place),
            overrides=declared.overrides,
            replaced_by=replacement and replacement.new,
        )
        if isinstance(declared, d.Mechanic):
            common |= _present(
                parameters=[self._parameter(parameter) for parameter in declared.parameters],
                variables=[self._parameter(variable) for variable in declared.variables],
            )
        return self._named(declared) | common | self._particulars(declared)

    def _particulars(self, declared: d.Declaration) -> Json:
        match declared:
            case d.Const():
                return {"type": _type(declared.value.type), "value": self._value(declared.value)}
            case d.Option():
                return self._domain(declared.domain) | {"value": self._value(declared.default)}
            case d.List():
                columns = _present(columns=[self._parameter(column) for column in declared.columns])
                return columns | {"items": [self._item(item) for item in declared.items]}
            case d.Table():
                across = _present(across=declared.across and self._axis(declared.across))
                return {"type": _type(declared.type)} | self._axis(declared) | across
            case d.Kind():
                return {
                    "single": declared.single,
                    **_present(extends=declared.parent),
                    "fields": [self._field(own) for own in declared.fields if not own.part_of],
                }
            case d.Rule() | d.Procedure():
                return {"type": _type(declared.type), "definition": declared.extent.text.strip()}
            case d.Exception_():
                event = {"event": event_key(declared.watch.event), "beats": list(declared.beats)}
                return event | {"definition": declared.extent.text.strip()}
            case d.Modifier() | d.Trigger() | d.Claim():
                return {"definition": declared.extent.text.strip()}
            case d.Ruling(on=about) | d.Cards(of=about):
                return {"about": list(about)}
            case d.Prose() | d.Period():
                return {}
            case _:
                assert_never(declared)

    def _item(self, item: d.Item) -> Json:
        values = {column.name: self._value(column.value) for column in item.columns}
        steps = {name.rpartition(".")[2]: self._source(name) for name in item.steps}
        return self._named(item) | _present(values=values or None, steps=steps or None)

    def _source(self, name: str) -> str:
        body = self._book.find(d.Procedure, name).body
        return body[0].place.to(body[-1].place).text.strip() if body else ""

    def _axis(self, table: d.Table) -> Json:
        rows = [self._row(table, row) for row in table.rows]
        return {"on": table.on.place.text, "by": table.reading, "rows": rows}

    def _row(self, table: d.Table, row: d.Row) -> Json:
        return _present(
            ranges=[self._span(span) for span in row.spans],
            faces=list(row.faces),
            value=self._value(row.value),
            cells=table.across and [self._value(cell) for cell in table.cells(row)],
            text=self._words(row.text),
            steps=row.steps and self._source(row.steps),
        )

    def _field(self, field: d.Field) -> Json:
        flags = {"derived": field.derived, "secret": field.secret}
        parameters = _present(parameters=[*map(self._parameter, field.parameters)])
        return self._named(field) | self._domain(field.domain) | flags | parameters


def _type(type: t.Type) -> str:
    """As the language spells it."""
    match type:
        case t.ItemType(name) | t.ThingType(name):
            return name
        case t.MaybeType():
            return f"maybe {_type(type.of)}"
        case t.ManyType():
            return f"{'set' if type.unique else 'pile'} of {_type(type.of)}"
        case t.PoolType():
            return f"pool of {type.die.notation}" if type.die else "pool"
        case t.NumberType():
            return "number"
        case t.TruthType():
            return "truth"
        case t.DiceType():
            return "dice"
        case t.TextType():
            return "text"
        case t.NothingType():
            return "none"
        case _:
            assert_never(type)
