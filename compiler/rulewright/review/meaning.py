"""What a part of a book means, as plain values that are equal whatever the layout of the source.

The model already forgets places, comments and spelling. Here go the other accidents of writing: the
order of rows and cases, what a `let` is called, and where in its rule a text happens to stand.
"""

from collections import Counter
from collections.abc import Hashable, Iterator

from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model.traversal import children, nodes_of
from rulewright.model.types import Die, ItemValue

_UNORDERED = {"beats", "before", "during", "cases", "variables"}
# Types follow from the rest. Members have addresses, and so changes, of their own.
_LEFT_OUT = {
    e.Typed: {"type"},
    d.Named: {"label", "text"},
    d.Mechanic: {"type"},
    d.Kind: {"fields"},
    d.List: {"items"},
    d.Item: {"value"},
    s.Choice: {"label"},
}


def behaviour(part: object) -> Hashable:
    """All that decides what a part does, and none of the words that describe it."""
    return _Normaliser().of(part)


def texts(declared: d.Declared) -> Iterator[e.Text]:
    """A declaration's own texts, without those of its items or fields."""
    own = (child for child in children(declared) if not isinstance(child, d.Declared))
    return nodes_of(e.Text, *own)


def wording(declared: d.Declared, by_range: bool) -> Hashable:
    """Each text with what it describes. Words that are a result count as behaviour.

    Once a table's ranges have moved, its rows' texts are better compared without them.
    """
    results = {result.text.key for result in nodes_of(e.Words, declared)}
    rows = declared.rows if isinstance(declared, d.Table) else ()
    elsewhere = results | {row.text.key for row in rows if row.text}
    said = Counter(
        (text.key.rstrip("0123456789"), words(text))
        for text in texts(declared)
        if text.key not in elsewhere
    )
    described = [(row, words(row.text)) for row in rows if row.text]
    beside = _Normaliser().rows(described) if by_range else frozenset(text for _, text in described)
    return frozenset(said.items()), beside


def words(text: e.Text | None) -> Hashable:
    return _Normaliser().words(text)


class _Normaliser:
    def __init__(self) -> None:
        self._locals: dict[str, int] = {}

    def of(self, part: object) -> Hashable:
        match part:
            case ItemValue():
                return part.list, part.id  # its rank is the list's affair
            case Die():
                return part._replace(faces=tuple(sorted(part.faces)), notation="")
            case tuple():
                return tuple(map(self.of, part))
            case e.Text():
                return None
            case e.Words():
                return self.words(part.text)
            case e.Local():
                return "local", self._locals.get(part.name, part.name)
            case s.Let():
                value = self.of(part.value)
                self._bind(part.name)
                return "let", value, part.secret, self.of(part.viewer)
            case s.Rebind():
                return "rebind", self._locals.get(part.name), self.of(part.value)
            case e.Each() | s.For():
                source, outer = self.of(part.source), dict(self._locals)
                self._bind(part.name)
                body = part.value if isinstance(part, e.Each) else part.body
                inside = self.of((part.guard, body, getattr(part, "sealed", 0)))
                self._locals = outer
                return type(part).__name__, source, inside
            case d.Table():
                rows = self.rows([(row, self.of(row.value)) for row in part.rows])
                return self._fields(part, but={"rows"}), rows
            case e.Node():
                return self._fields(part, but=set())
        return type(part), part  # so that 1 is not `yes`

    def _bind(self, name: str) -> None:
        self._locals[name] = max(self._locals.values(), default=0) + 1

    def _fields(self, node: e.Node, but: set[str]) -> Hashable:
        left_out = but.union(*(names for of, names in _LEFT_OUT.items() if isinstance(node, of)))
        found: list[Hashable] = [type(node)]
        for name in node._compared:
            part = getattr(node, name)
            if name in _UNORDERED or (name == "items" and isinstance(node, s.Case)):
                found.append(frozenset(map(self._apart, part)))
            elif name not in left_out and not (name == "name" and isinstance(node, d.Declared)):
                found.append(self._apart(part))
        return tuple(found)

    def _apart(self, part: object) -> Hashable:
        """Names that are bound inside a part end with it."""
        outer = dict(self._locals)
        found = self.of(part)
        self._locals = outer
        return found

    def words(self, text: e.Text | None) -> Hashable:
        parts = text.parts if text else ()
        return tuple(part if isinstance(part, str) else self.of(part.value) for part in parts)

    def rows(self, results: list[tuple[d.Row, Hashable]]) -> Hashable:
        """`4/5`, `4~5` and two rows with one result all say the same."""
        found: set[Hashable] = set()
        runs: dict[Hashable, list[tuple[int, int]]] = {}
        for row, result in results:
            if not row.spans:
                found.add((tuple(sorted(row.faces)), result))
            for span in row.spans:
                match span.low, span.high:
                    case e.Constant(value=int(low)), e.Constant(value=int(high)):
                        runs.setdefault(result, []).append((low, high))
                    case _:
                        found.add((self.of(span), result))
        return frozenset(found | {(_joined(spans), result) for result, spans in runs.items()})


def _joined(spans: list[tuple[int, int]]) -> Hashable:
    joined: list[tuple[int, int]] = []
    for low, high in sorted(spans):
        if joined and joined[-1][1] + 1 == low:
            low = joined.pop()[0]
        joined.append((low, high))
    return tuple(joined)
