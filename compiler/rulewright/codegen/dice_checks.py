"""In an engine for `play`: code that tells the trace of each die, and what it had to beat."""

from __future__ import annotations

from rulewright.analysis.odds.operators import COMPARISONS
from rulewright.codegen.code import Code
from rulewright.codegen.names import quoted
from rulewright.codegen.operators import Operators
from rulewright.codegen.unit import Unit
from rulewright.codegen.writer import tupled
from rulewright.messages import Place
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model import types as t
from rulewright.model.effects import ROLLS, named
from rulewright.model.traversal import locals_used, nodes_of, walk


def checks_in(unit: Unit) -> set[Place]:
    """The comparisons and tables that read dice, and can give no secret away."""
    book, found = unit.book, set()
    fields = (field for kind in book.every(d.Kind) for field in kind.fields)
    secrets = {field.address for field in fields if book.seats and field.secret}
    rolled: set[str] = set()  # the locals of one declaration that come of dice

    def is_rolled(root: e.Node) -> bool:
        return (
            ROLLS in unit.effects.within(root)
            or any(isinstance(part.type, t.PoolType) for part in nodes_of(e.Typed, root))
            or not rolled.isdisjoint(locals_used(root))
        )

    def is_open(root: e.Node) -> bool:
        others = (local for local in nodes_of(e.Local, root) if local.name not in rolled)
        return not secrets or (
            secrets.isdisjoint(named(unit.effects.within(root), "reads"))
            and all(isinstance(local.type, t.ThingType) for local in others)
        )

    for declared in book.declarations:
        rolled.clear()
        if isinstance(declared, d.Table) and is_rolled(declared.on) and is_open(declared.on):
            found.add(declared.place)
        for node in walk(declared):
            match node:
                case s.Let(name, value) | s.Rebind(name, value):
                    (rolled.add if is_rolled(value) and is_open(value) else rolled.discard)(name)
                case e.Count() | e.Within() | e.Apply() if _compared(node):
                    if is_rolled(node) and is_open(node):
                        found.add(node.place)
    return found


def _compared(node: e.Expression) -> bool:
    match node:
        case e.Apply(op, (left, _)):
            is_size = isinstance(left, e.Apply) and left.op is e.Op.SIZE
            return op in COMPARISONS and isinstance(left.type, t.NumberType) and not is_size
        case e.Within(value):
            return isinstance(value.type, t.NumberType)
    return isinstance(node, e.Count)


def explained(frame: Operators, node: e.Expression, checks: set[Place]) -> Code | None:
    """The node's code, if it is one that the trace should hear of."""
    rule = frame.rule
    match node:
        case e.Roll():
            die, count = frame.unit.die(node.die), frame.code(node.count)
            return Code(f"_dice_checks.rolled({die}, {count}, {frame.rng})")
        case e.Apply(e.Op.CHANCE | e.Op.MEAN):
            return Code(f"_dice_checks.unheard(lambda: {frame.applied(node)})")
        case _ if not (node.place in checks and _compared(node)):
            return None
        case e.Apply(op, (left, right)):
            sides = f"{frame.code(left)}, {quoted(op.value)}, {frame.code(right)}"
            return Code(f"_dice_checks.compared({rule}, {sides})")
        case e.Within(value, span) | e.Count(value, span):
            method = "counted" if isinstance(node, e.Count) else "within"
            return Code(f"_dice_checks.{method}({rule}, {frame.code(value)}, {_ends(frame, span)})")
    return None


def explained_row(frame: Operators, table: d.Table, row: d.Row, key: str) -> str:
    spans = tupled(_ends(frame, span) for span in row.spans)
    return f"_dice_checks.looked_up({quoted(table.name)}, {key}, {spans}, {row.faces})"


def _ends(frame: Operators, span: e.Span) -> str:
    low, high = (frame.code(end) if end else None for end in (span.low, span.high))
    return f"({low},) * 2" if low and span.low is span.high else f"({low}, {high})"
