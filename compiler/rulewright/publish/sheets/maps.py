"""A board as a map: a grid, or spaces placed by their `x` and `y`, or else by their routes."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import combinations, cycle
from math import isqrt, sqrt

from rulewright import limits
from rulewright.analysis import board as boards
from rulewright.analysis.odds.evaluator import Evaluator
from rulewright.messages import Fault
from rulewright.model import declarations as d
from rulewright.model import types as t
from rulewright.publish.blocks import Line, Map, Space
from rulewright.publish.design import Design, color
from rulewright.publish.prose.text_renderer import TextRenderer
from rulewright.runtime.board import Grid

_Point = tuple[float, float]
_SWEEPS = 60
_TERRAINS = ("#2e8b3d", "#1f78c8", "#b8860b", "#666666", "#c0392b", "#7d3fb0", "#0f9b9b", "#d0589a")


def board_map(voice: TextRenderer, design: Design | None = None) -> Map | None:
    """None where there is no board, or too many spaces to read. A design adds icons and terrain."""
    book = voice.book
    if book.board is None:
        return None
    listed = book.find(d.List, book.board.list)
    if not ((book.board.shape and design) or 0 < len(listed.items) <= limits.SPACES_DRAWN):
        return None
    constant, marks = Evaluator(book).constant, _marks(voice, listed)
    graph, is_grid = boards.map_of(book, constant), book.board.shape is not None
    terrains = _terrains(voice, listed) if design else {}
    sorts = sorted({terrain for found in terrains.values() for terrain in found})
    colors = zip(sorts, cycle(_TERRAINS))
    legend = {terrain: _sample(design, terrain, usual) for terrain, usual in colors if design}

    def space(item: d.Item, point: _Point) -> Space:
        samples = [legend[terrain] for terrain in terrains.get(item.value, ())]
        detail = voice.listed([*(sample.title for sample in samples), *marks[item.value]])
        icon = (design and design.icon(item)) or (samples[0].icon if samples else None)
        tint = samples[0].color if samples else None
        title = voice.words(item.name.upper()) if is_grid else voice.value(item.value)
        return Space(round(point[0], 2), round(point[1], 2), title, detail, icon, tint)

    def drawn(points: Iterable[_Point], margin: float = 0.5) -> Map:
        spaces = tuple(map(space, listed.items, points))
        width, height = max(at.x for at in spaces) + 0.5, max(at.y for at in spaces) + margin
        return Map(round(width, 2), round(height, 2), spaces, (), legend=(*legend.values(),))

    if isinstance(graph, Grid):
        is_hex, rows = book.board.shape == "hexes", len(listed.items) // book.board.width
        pitch, margin = (sqrt(3) / 2, 1 / sqrt(3)) if is_hex else (1, 0.5)
        centres = ((x / 2 + 0.5, (rows - 1 - y) * pitch + margin) for x, y in graph.points.values())
        return replace(drawn(centres, margin), shape="hex" if is_hex else "square")
    exits, apart = graph.routes, boards.routes(book, constant)
    one_way = [(a.rank - 1, b.rank - 1) for a in exits for b in exits[a] if a not in exits[b]]
    steps = [[apart[a.name][b.name] for b in listed.items] for a in listed.items]
    routes = tuple((a, b) for a, b in combinations(range(len(steps)), 2) if steps[a][b] == 1)
    points = _as_placed(voice, listed) or _by_routes(steps)
    nearest = min((_between(a, b) for a, b in combinations(points, 2)), default=1) or 1
    left, top = (min(point[axis] for point in points) for axis in (0, 1))
    centres = (((x - left) / nearest + 0.5, (y - top) / nearest + 0.5) for x, y in points)
    return replace(drawn(centres), routes=routes, one_way=tuple(one_way))


def _terrains(voice: TextRenderer, listed: d.List) -> dict[t.Value, list[t.ItemValue]]:
    """For each space: the items of other lists that its columns name, or whose sets hold it."""
    found: dict[t.Value, list[t.ItemValue]] = {}
    for item in listed.items:
        cells = (voice.evaluator.constant(cell.value) for cell in item.columns)
        named = (cell for cell in cells if isinstance(cell, t.ItemValue))
        found[item.value] = [terrain for terrain in named if terrain.list != listed.name]
    for other, column in _columns(voice, t.ManyType(t.ItemType(listed.name), unique=True)):
        if other is not listed and (voice.shows(other.name) or voice.shows_part(column)):
            for item in other.items:
                covered = voice.cell(item, column.name)
                for space in covered if isinstance(covered, tuple) else ():
                    found[space].append(item.value)
    return found


def _columns(voice: TextRenderer, type: t.Type) -> list[tuple[d.List, d.Parameter]]:
    columns = ((listed, column) for listed in voice.book.every(d.List) for column in listed.columns)
    return [(listed, column) for listed, column in columns if column.type == type]


def _sample(design: Design, terrain: t.ItemValue, usual: str) -> Space:
    item = design.book.item(terrain)
    written = design.voice.cell(item, "color")
    own = d.Setting("color", str(written), False, design.book.header.folder, place=item.place)
    with suppress(Fault):  # a column of that name need not be about print
        usual = color(own) or usual
    return Space(0, 0, design.voice.value(terrain), (), design.icon(item), usual)


def _marks(voice: TextRenderer, listed: d.List) -> dict[t.Value, list[Line]]:
    """The truth columns that hold for each space, and the columns of other lists that name it."""
    flags = [flag for flag in listed.columns if flag.type == t.TRUTH and voice.shows_part(flag)]
    marks: dict[t.Value, list[Line]] = {
        item.value: [voice.title(flag) for flag in flags if voice.cell(item, flag.name)]
        for item in listed.items
    }
    for other, column in _columns(voice, t.ItemType(listed.name)):
        if voice.shows_part(column):
            for space in dict.fromkeys(voice.cell(item, column.name) for item in other.items):
                marks[space].append(voice.title(column))
    return marks


def _as_placed(voice: TextRenderer, listed: d.List) -> list[_Point] | None:
    points = [
        (float(x), float(y))
        for x, y in ((voice.cell(item, "x"), voice.cell(item, "y")) for item in listed.items)
        if isinstance(x, int | Fraction) and isinstance(y, int | Fraction)
    ]
    return points if len(set(points)) == len(listed.items) else None


def _by_routes(steps: list[list[int]]) -> list[_Point]:
    """Each space moves to where its distance on paper from the others best matches its steps."""
    across = isqrt(len(steps)) + 1
    # A grid, bent so that no three spaces start in line and stay there.
    points = [
        (at % across + at * at % 7 / 20, at // across + at % 3 / 9) for at in range(len(steps))
    ]
    for _ in range(_SWEEPS if len(steps) > 1 else 0):
        for at, here in enumerate(points):
            x = y = total = 0.0
            for other, there in enumerate(points):
                if other != at:
                    wanted = steps[at][other]
                    pull, stretch = 1 / (wanted * wanted), wanted / (_between(here, there) or 1)
                    x += pull * (there[0] + stretch * (here[0] - there[0]))
                    y += pull * (there[1] + stretch * (here[1] - there[1]))
                    total += pull
            points[at] = (x / total, y / total)
    return points


def _between(a: _Point, b: _Point) -> float:
    """Not `hypot`, whose last digit differs between machines."""
    across, down = a[0] - b[0], a[1] - b[1]
    return sqrt(across * across + down * down)
