"""Finding the tables that imported rows roll on. In a rulebook, nothing may use itself."""

from dataclasses import replace

from rulewright.exchange.drafts import Draft, Draw, Row, Table
from rulewright.graphs import in_order
from rulewright.messages import say

Links = dict[tuple[Table, Draw], Table]


def linked(draft: Draft) -> Links:
    """The table that each draw rolls on. One that is left out stays words, with a warning."""
    by_key = {key: table for table in reversed(draft.tables) for key in table.keys}
    links: Links = {}
    for table in draft.tables:
        for draw in _draws(table.rows):
            target = next((by_key[key] for key in draw.keys if key in by_key), None)
            if target or not draw.keys:
                links[table, draw] = target or table
            elif draw.is_sure:
                title = say("not-imported.other-table", table=table.title, other=draw.words)
                draft.remark(title, table.place, say("not-imported.together"))
        _add_second_roll(table, links, draft)
    _break_circles(links, draft)
    return links


def _draws(rows: list[Row]) -> list[Draw]:
    parts = (part for row in rows for part in row.parts)
    return list(dict.fromkeys(part for part in parts if isinstance(part, Draw)))


def _add_second_roll(table: Table, links: Links, draft: Draft) -> None:
    """A row such as "Roll twice" rolls on a copy of its table, which lacks such rows."""
    own = {draw for draw in _draws(table.rows) if links.get((table, draw)) is table}
    rows = [row for row in table.rows if own.isdisjoint(row.parts)]
    if not (own and rows):
        return
    copy = replace(table, title=f"{table.title} ↻", rows=rows, text="", strays=[], keys=())
    copy.rerolls = True
    draft.parts.insert(draft.parts.index(table) + 1, copy)
    links |= {(copy, draw): links[table, draw] for draw in _draws(rows) if (table, draw) in links}
    links |= {(table, draw): copy for draw in own}


def _break_circles(links: Links, draft: Draft) -> None:
    """Drops each link that leads back to a table on the way to it."""
    targets = {
        table: [links[table, draw] for draw in _draws(table.rows) if (table, draw) in links]
        for table in draft.tables
    }
    position = {table: at for at, table in enumerate(in_order(draft.tables, targets)[0])}
    for (table, draw), target in [*links.items()]:
        if position[target] >= position[table]:
            del links[table, draw]
            title = say("not-imported.circle", table=table.title, other=target.title)
            draft.remark(title, table.place)
