"""The operators, and one entry for each built-in function.

A new function is a member of `Op`, an entry here, and the phrase `op.NAME`. Every phase reads the
entry. A phase has a case of its own only to do better than the entry, or where the entry is silent.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from math import ceil, floor, inf
from typing import Any, Literal, TypeAlias

from rulewright.model import types as t
from rulewright.runtime import board, notation, operations, ordering


class Op(Enum):
    """The operators and built-in functions."""

    # Numbers.
    ADD = "+"
    SUBTRACT = "-"
    MULTIPLY = "*"
    DIVIDE = "/"
    NEGATE = "negate"
    MOD = "mod"  # takes the sign of the divisor
    ROUND = "round"  # the book's way
    CEIL = "ceil"
    FLOOR = "floor"
    ABS = "abs"
    MIN = "min"  # two or more numbers or items, or one collection of them
    MAX = "max"
    CLAMP = "clamp"  # (number, low, high)
    # Truth. Order is for numbers, and for items of one list.
    EQUAL = "=="
    UNEQUAL = "!="
    LESS = "<"
    AT_MOST = "<="
    GREATER = ">"
    AT_LEAST = ">="
    AND = "and"
    OR = "or"
    NOT = "not"
    IN = "in"  # (element, collection), or (number, pool)
    ANY = "any"  # (collection of truths)
    ALL = "all"
    # Pools, and where it says so collections.
    SUM = "sum"  # of a pool, or a collection of numbers
    SIZE = "size"  # of a pool or a collection
    HIGHEST = "highest"  # (pool) is a pool of one die; (pool, k) of at most k
    LOWEST = "lowest"
    SHOWING = "showing"  # (number): a pool of one die that was put down, not rolled
    TAGGED = "tagged"  # (pool, item): the same dice, each with that tag too
    HAVING = "having"  # (pool, item): the dice with that tag
    LACKING = "lacking"  # (pool, item): the dice without it
    REROLL = "reroll"  # (pool): the same dice and tags with new faces; the pool's die is known
    JOIN = "join"  # two pools, or two collections
    WITHOUT = "without"  # two pools, or two collections: one copy goes for each on the right
    # Dice as values.
    ROLL = "roll"  # (dice): a pool. What the dice add counts as part of the highest die
    DICE = "d"  # (how many, sides)
    COMBINED = "combined"  # (dice or number, dice or number): the dice that are their sum
    SIDES = "sides"  # (dice): of the biggest die
    # Collections and lists.
    TALLY = "tally"  # (collection, element): how many times it is there
    FIRST = "first"  # (collection), which must not be empty
    LAST = "last"
    TOP = "top"  # (collection, k): its first k, or all of it
    DISTINCT = "distinct"
    AT = "at"  # (collection, position), counting from 1
    SORTED = "sorted"  # (collection), lowest first
    REVERSED = "reversed"
    SETS = "sets"  # (collection): how many there are of each element, most first
    LARGEST_SET = "largest_set"
    LONGEST_RUN = "longest_run"  # (collection of numbers or items)
    SORTED_BY = "sorted_by"  # (Each of Collection(*keys, element)). Ties keep their order
    MIN_BY = "min_by"
    MAX_BY = "max_by"
    TEXT = "text"  # (item): its description
    LABEL = "label"
    INSIDE = "inside"  # (number, its name, low or none, high or none): the number, or a failure
    PICK = "pick"  # (collection): one of it at random, unseen
    RANK = "rank"  # (item): 1 for the first of its list
    SHIFT = "shift"  # (item, k): k places later, stopping at either end of the list
    SURELY = "surely"  # (maybe), or (thing of a wider kind): fails in play unless of this type
    # Odds. The operand's dice are not rolled.
    CHANCE = "chance"  # (truth)
    MEAN = "mean"  # (number)
    # Board games.
    NEXT = "next"  # (player): the next seat clockwise; (player, collection): the next among those
    DISTANCE = "distance"  # (space, space): steps along the board's routes
    NEARBY = "nearby"  # (space, k): the spaces at most k steps away, itself included
    NEIGHBOURS = "neighbours"  # (space): the spaces one step away
    REACHABLE = "reachable"  # (space, spaces), or with k: as NEARBY, stepping only on those spaces
    SPACE = "space"  # (x, y) of a grid, or none
    LINES = "lines"  # (k), or with a space on them: a grid's straight lines of k spaces
    RAYS = "rays"  # (space): for each direction, the spaces from there to the edge
    WINNERS = "winners"  # (): the players who have won; empty until then, and after a draw
    SEES = "sees"  # (player, FieldRef): whether that field is no secret from the player


class Takes(Enum):
    """What an argument must be."""

    NUMBER = auto()
    WHOLE = auto()  # a number, rounded the book's way
    TRUTH = auto()
    TRUTHS = auto()
    DICE = auto()
    ITEM = auto()
    COLLECTION = auto()  # a pool is taken as the numbers on its dice
    PLAYER = auto()
    PLAYERS = auto()
    SPACE = auto()
    SPACES = auto()
    OTHER = auto()  # it depends on the other arguments, so `semantics` has a checker for the call


class Bounds(Enum):
    """How the values of a result follow from those of the operands."""

    RISING = auto()  # it never falls as an operand rises, so `evaluate` maps ends to ends
    SAME = auto()  # as the first operand
    ELEMENT = auto()  # one element of the first operand
    SOME = auto()  # any part of the first operand
    UP_TO = auto()  # as many of the first operand as the second says, or one


Interval: TypeAlias = tuple[Any, Any]
"""The least and the greatest value. Either may be infinite."""


@dataclass(frozen=True)
class Builtin:
    name: str
    parameters: dict[str, Takes] | None = None
    """By the names that messages show. `?` marks one that may be left out, and `…?` any more.
    None where an author cannot call it by this name."""
    gives: t.Type | Callable[[Sequence[t.Type]], t.Type] = t.NOTHING
    """The type of the result, or how it follows from those of the operands."""
    evaluate: Callable[..., Any] | None = None
    """On plain values, after the board's map if it uses one. It may raise `RuleError`. None where
    the odds need the book, the dice or a quicker way."""
    bounds: Bounds | Callable[..., Interval] | None = None
    python: str | None = None
    """A call or a subscript. `{0}` is an operand, `{0.atom}` the same in brackets if it needs them,
    and `{all}` all of them. `{where}`, `{rng}`, `{play}` and `{map}` are at hand."""
    uses: Literal["dice", "thought", "game", "board", "grid", "order"] | None = None
    """What else its result depends on. With `thought`, the operand's odds are taken and no die is
    rolled. `order` is that of the first operand's list."""
    fails: bool = False
    """Whether it fails in play when it has nothing to choose from."""

    @property
    def usage(self) -> str:
        return f"{self.name}({', '.join(self.parameters or ())})"

    def accepts(self, arguments: int) -> bool:
        names = list(self.parameters or ())
        fewest = sum(not name.endswith("?") for name in names)
        return fewest <= arguments and (arguments <= len(names) or "…?" in names)


def _number(types: Sequence[t.Type]) -> t.Type:
    return t.EXACT if t.EXACT in types else t.WHOLE


def _same(types: Sequence[t.Type]) -> t.Type:
    return types[0]


def _element(types: Sequence[t.Type]) -> t.Type:
    return types[0].of if isinstance(types[0], t.ManyType) else types[0]


def _set(types: Sequence[t.Type]) -> t.Type:
    return t.ManyType(_element(types), unique=True)


def _magnitude(number: Interval) -> Interval:
    low, high = number
    return max(low, -high, 0), max(high, -low)


def _some_of(size: Interval) -> Interval:
    return min(size[0], 1), size[1]


def _remainder(number: Interval, divisor: Interval) -> Interval:
    if number[0] == number[1] and divisor[0] == divisor[1] != 0:
        return number[0] % divisor[0], number[0] % divisor[0]
    return min(divisor[0], 0), max(divisor[1], 0)


SPACE = t.ItemType("")
"""In a result's type, stands for an item of the book's board."""
_LINES = t.ManyType(t.ManyType(SPACE))
_SPACE = {"space": Takes.SPACE}
_NUMBER = {"number": Takes.NUMBER}
_COLLECTION = {"collection": Takes.COLLECTION}


def _other(*names: str) -> dict[str, Takes]:
    return dict.fromkeys(names, Takes.OTHER)


# fmt: off
_ENTRIES = (
    # Numbers.
    Builtin("negate", evaluate=operator.neg),
    Builtin("ceil", _NUMBER, t.WHOLE, ceil, Bounds.RISING),
    Builtin("floor", _NUMBER, t.WHOLE, floor, Bounds.RISING),
    Builtin("round", _NUMBER, t.WHOLE),
    Builtin("abs", _NUMBER, _number, abs, _magnitude, "abs({0})"),
    Builtin("mod", {**_NUMBER, "divisor": Takes.NUMBER}, _number, bounds=_remainder),
    Builtin("clamp", {**_NUMBER, "low": Takes.NUMBER, "high": Takes.NUMBER}, _number,
            lambda number, low, high: max(low, min(number, high)), Bounds.RISING,
            "rt.clamp({all})"),
    Builtin("min", _other("a", "b?", "…?"), python="min({all})", uses="order", fails=True),
    Builtin("max", _other("a", "b?", "…?"), python="max({all})", uses="order", fails=True),
    # Truth.
    Builtin("not", evaluate=operator.not_),
    Builtin("any", {"collection": Takes.TRUTHS}, t.TRUTH),
    Builtin("all", {"collection": Takes.TRUTHS}, t.TRUTH),
    # Pools.
    Builtin("highest", _other("pool", "how_many?"), bounds=Bounds.UP_TO,
            python="rt.highest({all})"),
    Builtin("lowest", _other("pool", "how_many?"), bounds=Bounds.UP_TO, python="rt.lowest({all})"),
    Builtin("sum", _other("pool")),
    Builtin("count", _other("pool", "range?")),
    Builtin("tagged", _other("pool", "tag"), bounds=Bounds.SAME, python="rt.tagged({all})"),
    Builtin("having", _other("pool", "tag"), bounds=Bounds.SOME, python="rt.having({all})"),
    Builtin("lacking", bounds=Bounds.SOME, python="rt.lacking({all})"),
    Builtin("reroll", _other("pool"), uses="dice"),
    Builtin("showing", _other("number"), python="({0},)"),
    Builtin("read", _other("table", "pool")),
    # Dice as values.
    Builtin("roll", python="rt.throw({0}, {rng})", uses="dice"),
    Builtin("d", _other("sides"), evaluate=notation.dice_of, python="rt.dice_of({all}, {where})"),
    Builtin("dice", _other("dice")),
    Builtin("combined", evaluate=notation.combined, python="rt.combined({all}, {where})"),
    Builtin("sides", {"dice": Takes.DICE}, t.WHOLE, notation.most_sides, lambda _: (0, inf),
            "rt.most_sides({0})"),
    # Collections.
    Builtin("size", _other("collection")),
    Builtin("first", _COLLECTION, _element, bounds=Bounds.ELEMENT, fails=True),
    Builtin("last", _COLLECTION, _element, bounds=Bounds.ELEMENT, fails=True),
    Builtin("pick", _COLLECTION, _element, bounds=Bounds.ELEMENT,
            python="rt.pick({0}, {rng}, {where})", uses="dice", fails=True),
    Builtin("top", {**_COLLECTION, "how_many": Takes.WHOLE}, _same,
            lambda elements, most: elements[: max(most, 0)], Bounds.UP_TO,
            "{0.atom}[: max({1}, 0)]"),
    Builtin("distinct", _COLLECTION, _set, operations.distinct, Bounds.SOME, "rt.distinct({0})"),
    Builtin("join", _other("a", "b"), evaluate=operator.add),
    Builtin("without", _other("a", "b"), evaluate=operations.without, bounds=Bounds.SOME),
    Builtin("at", evaluate=ordering.element_at, bounds=Bounds.ELEMENT,
            python="rt.element_at({all}, {where})", fails=True),
    Builtin("sorted", _other("collection"), evaluate=lambda elements: tuple(sorted(elements)),
            bounds=Bounds.SAME, python="tuple(sorted({0}))", uses="order"),
    Builtin("reversed", _COLLECTION, _same, lambda elements: elements[::-1], Bounds.SAME,
            "{0.atom}[::-1]"),
    Builtin("sets", _COLLECTION, t.ManyType(t.WHOLE), ordering.sets, python="rt.sets({0})"),
    Builtin("largest_set", _COLLECTION, t.WHOLE, ordering.largest_set, _some_of,
            "rt.largest_set({0})"),
    Builtin("longest_run", _other("collection"), t.WHOLE, ordering.longest_run, _some_of,
            "rt.longest_run({0})", "order"),
    Builtin("sorted_by", evaluate=ordering.sorted_by, python="rt.sorted_by({0})"),
    Builtin("min_by", evaluate=ordering.min_by, python="rt.min_by({0}, {where})", fails=True),
    Builtin("max_by", evaluate=ordering.max_by, python="rt.max_by({0}, {where})", fails=True),
    Builtin("inside", evaluate=ordering.inside, bounds=Bounds.SAME,
            python="rt.inside({all}, {where})"),
    # Items.
    Builtin("text", python="{0.atom}.text"),
    Builtin("label", python="{0.atom}.label"),
    Builtin("rank", {"item": Takes.ITEM}, t.WHOLE, operator.attrgetter("rank"), Bounds.SAME,
            "{0.atom}.rank", uses="order"),
    Builtin("shift", {"item": Takes.ITEM, "places": Takes.WHOLE}, _same, uses="order"),
    Builtin("surely", bounds=Bounds.SAME),
    # Odds.
    Builtin("chance", {"condition": Takes.TRUTH}, t.EXACT, bounds=Bounds.SAME, uses="thought"),
    Builtin("mean", _NUMBER, t.EXACT, bounds=Bounds.SAME, uses="thought"),
    # Board games.
    Builtin("next", {"player": Takes.PLAYER, "among?": Takes.PLAYERS}, _same, uses="game",
            fails=True),
    Builtin("winners", python="({play}.winners or ())", uses="game"),
    Builtin("sees", _other("player", "thing.field"), uses="game"),
    Builtin("distance", {"a": Takes.SPACE, "b": Takes.SPACE}, t.WHOLE, board.Map.distance,
            lambda *_: (0, inf), "{map}.distance({all}, {where})", "board"),
    Builtin("nearby", {**_SPACE, "steps": Takes.WHOLE}, _set, board.Map.nearby,
            python="{map}.nearby({all})", uses="board"),
    Builtin("neighbours", _SPACE, _set, board.Map.neighbours, python="{map}.neighbours({0})",
            uses="board"),
    Builtin("reachable", {**_SPACE, "through": Takes.SPACES, "steps?": Takes.WHOLE}, _set,
            board.Map.reachable, python="{map}.reachable({all})", uses="board"),
    Builtin("space", {"x": Takes.WHOLE, "y": Takes.WHOLE}, t.MaybeType(SPACE), board.Grid.space,
            python="{map}.space({all})", uses="grid"),
    Builtin("lines", {"length": Takes.WHOLE, "through?": Takes.SPACE}, _LINES, board.Grid.lines,
            python="{map}.lines({all})", uses="grid"),
    Builtin("rays", _SPACE, _LINES, board.Grid.rays, python="{map}.rays({0})", uses="grid"),
)
# fmt: on

FUNCTIONS = {entry.name: entry for entry in _ENTRIES if entry.parameters is not None}
"""Those that an author calls, by name."""

BUILTINS = {op: Builtin(op.value) for op in Op} | {
    Op(entry.name): entry for entry in _ENTRIES if entry.name not in ("count", "read", "dice")
}
"""For every operator. `count`, `read` and `dice` are not here, since they become other nodes."""
