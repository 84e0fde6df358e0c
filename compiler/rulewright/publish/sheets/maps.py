"""A board as a map: a grid, or spaces placed by their `x` and `y`, or else by their routes."""

from contextlib import suppress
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
    values = [
        {column.name: voice.evaluator.constant(column.value) for column in item.columns}
        for item in listed.items
    ]
    constant, marks = Evaluator(book).constant, _marks(voice, listed, values)
    graph = boards.map_of(book, constant)
    is_grid = book.board.shape is not None
    terrains = _terrains(design, listed, values) if design else {}
    colors = zip(
        sorted({terrain for found in terrains.values() for terrain in found}), cycle(_TERRAINS)
    )
    legend = {terrain: _sample(design, terrain, usual) for terrain, usual in colors if design}

    def space(item: d.Item, x: float, y: float) -> Space:
        samples = [legend[terrain] for terrain in terrains.get(item.value, ())]
        detail = voice.listed([*(sample.title for sample in samples), *marks[item.value]])
        own = design.icon(f"{listed.name}.{item.name}") if design else None
        icon = own or (samples[0].icon if samples else None)
        tint = samples[0].color if samples else None
        title = voice.words(item.name.upper()) if is_grid else voice.value(item.value)
        return Space(round(x, 2), round(y, 2), title, detail, icon, tint)

    if isinstance(graph, Grid):
        is_hex, rows = book.board.shape == "hexes", len(listed.items) // book.board.width
        pitch, margin = (sqrt(3) / 2, 1 / sqrt(3)) if is_hex else (1, 0.5)
        spaces = tuple(
            space(item, x / 2 + 0.5, (rows - 1 - y) * pitch + margin)
            for item, (x, y) in zip(listed.items, graph.points.values(), strict=True)
        )
        width, height = max(space.x for space in spaces) + 0.5, spaces[0].y + margin
        return Map(
            width, round(height, 2), spaces, (), "hex" if is_hex else "square", (*legend.values(),)
        )
    exits = graph.routes
    one_way = tuple(
        (start.rank - 1, end.rank - 1)
        for start in exits
        for end in exits[start]
        if start not in exits[end]
    )
    apart = boards.routes(book, constant)
    steps = [[apart[a.name][b.name] for b in listed.items] for a in listed.items]
    points = _as_placed(values) or _by_routes(steps)
    nearest = min((_between(a, b) for a, b in combinations(points, 2)), default=1) or 1
    left, top = (min(point[axis] for point in points) for axis in (0, 1))
    spaces = tuple(
        space(item, (x - left) / nearest + 0.5, (y - top) / nearest + 0.5)
        for item, (x, y) in zip(listed.items, points, strict=True)
    )
    routes = tuple((a, b) for a, b in combinations(range(len(spaces)), 2) if steps[a][b] == 1)
    width, height = max(space.x for space in spaces) + 0.5, max(space.y for space in spaces) + 0.5
    return Map(
        round(width, 2), round(height, 2), spaces, routes, "routes", (*legend.values(),), one_way
    )


def _terrains(
    design: Design, listed: d.List, values: list[dict[str, t.Value]]
) -> dict[t.Value, list[t.ItemValue]]:
    """For each space: the items of other lists that its columns name, or whose sets hold it."""
    found: dict[t.Value, list[t.ItemValue]] = {
        item.value: [
            value
            for value in own.values()
            if isinstance(value, t.ItemValue) and value.list != listed.name
        ]
        for item, own in zip(listed.items, values, strict=True)
    }
    regions = t.ManyType(t.ItemType(listed.name), unique=True)
    for other in (other for other in design.book.every(d.List) if other is not listed):
        for column in (column for column in other.columns if column.domain.type == regions):
            for item in (
                other.items
                if design.voice.shows(other.name) or design.voice.shows_part(column)
                else ()
            ):
                covered = design.cell(item, column.name)
                for space in covered if isinstance(covered, tuple) else ():
                    found[space].append(item.value)
    return found


def _sample(design: Design, terrain: t.ItemValue, usual: str) -> Space:
    item, written = design.book.item(terrain), design.cell(design.book.item(terrain), "color")
    own = d.Setting("color", str(written), False, design.book.header.folder, place=item.place)
    with suppress(Fault):  # a column of that name need not be about print
        usual = color(own) or usual
    icon = design.icon(f"{terrain.list}.{terrain.id}")
    return Space(0, 0, design.voice.value(terrain), (), icon, usual)


def _marks(
    voice: TextRenderer, listed: d.List, values: list[dict[str, t.Value]]
) -> dict[t.Value, list[Line]]:
    """The truth columns that hold for each space, and the columns of other lists that name it."""
    flags = [
        column
        for column in listed.columns
        if column.domain.type == t.TRUTH and voice.shows_part(column)
    ]
    marks: dict[t.Value, list[Line]] = {
        item.value: [voice.title(flag) for flag in flags if own[flag.name]]
        for item, own in zip(listed.items, values, strict=True)
    }
    for other in voice.book.every(d.List):
        for at, column in enumerate(other.columns):
            if column.domain.type == t.ItemType(listed.name) and voice.shows_part(column):
                named = (voice.evaluator.constant(item.columns[at].value) for item in other.items)
                for space in dict.fromkeys(named):
                    marks[space].append(voice.title(column))
    return marks


def _as_placed(values: list[dict[str, t.Value]]) -> list[_Point] | None:
    points = [
        (float(x), float(y))
        for x, y in ((cells.get("x"), cells.get("y")) for cells in values)
        if isinstance(x, int | Fraction) and isinstance(y, int | Fraction)
    ]
    return points if len(set(points)) == len(values) else None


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
