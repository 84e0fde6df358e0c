"""A numbered list to choose from. A long one is folded, and typing part of a name searches it."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.table import Table
from rich.text import Text

from rulewright.play.terminal.screen import Screen, words
from rulewright.syntax.spelling import canonical, number_in

_MOST_SHOWN = 48  # entries at a time
_MOST_DESCRIBED = 20  # entries, each on a line with its text
_MOST_GROUPS = 16
_HEADINGS = 18  # columns


def folded(name: str) -> str:
    """As names are compared: whatever their case and spacing."""
    return " ".join(canonical(name).casefold().replace("_", " ").split())


def flowed(entries: Sequence[Text], width: int, between: str = "  ") -> Text:
    """Entries across the screen, none of them broken."""
    lines = [Text()]
    for entry in entries:
        if lines[-1] and lines[-1].cell_len + len(between) + entry.cell_len > width:
            lines.append(Text())
        lines[-1].append(between if lines[-1] else "", "dim").append(entry)
    return Text("\n").join(lines)


class Option(NamedTuple):
    label: str
    aliases: tuple[str, ...] = ()
    group: str = ""
    about: str = ""

    def is_named(self, typed: str) -> bool:
        return folded(typed) in map(folded, (self.label, *self.aliases))


class Listing:
    """An option keeps its number, whichever part of the list is shown."""

    def __init__(self, screen: Screen, options: Sequence[Option]) -> None:
        self._screen, self.options = screen, options

    def find(self, typed: str) -> list[int]:
        """The positions of the options that have this number or name."""
        if (number := number_in(typed)) is not None and 1 <= number <= len(self.options):
            return [number - 1]
        return self.named(typed)

    def named(self, typed: str) -> list[int]:
        return [at for at, option in enumerate(self.options) if option.is_named(typed)]

    def read(self) -> int:
        """The position of the option that is typed. Anything else is searched for."""
        while not (found := self.find(typed := self._screen.read(self.find))):
            self.search(typed)
        return found[0]

    def show(self, is_described: bool = False) -> None:
        self._draw(range(len(self.options)), is_described)

    def search(self, typed: str) -> None:
        """List a group, or the options that have all these words."""
        wanted = folded(typed)
        found = [at for at, option in enumerate(self.options) if folded(option.group) == wanted]
        for at, (label, aliases, group, about) in enumerate(() if found else self.options):
            text = folded(" ".join((label, *aliases, group, about)))
            found += [at] * all(word in text for word in wanted.split())
        if found:
            self._draw(found, is_described=True)
        else:
            self._screen.say("unknown", "yellow", typed=typed)

    def _draw(self, positions: Sequence[int], is_described: bool) -> None:
        screen, options = self._screen, self.options

        def numbered(at: int) -> Text:
            return Text.assemble((f"{at + 1:>2} ", "cyan"), words(options[at].label))

        grid = Table.grid(padding=(0, 2))
        is_described = is_described and any(options[at].about for at in positions)
        if is_described and len(positions) <= _MOST_DESCRIBED:
            grid.add_column(no_wrap=True)
            for at in positions:
                grid.add_row(numbered(at), words(options[at].about, "dim"))
            screen.draw(grid)
            return
        by_group: dict[str, list[int]] = {}
        for at in positions:
            by_group.setdefault(options[at].group, []).append(at)
        groups = [*by_group.items()]
        groups = groups[:_MOST_GROUPS] if len(positions) > _MOST_SHOWN else groups
        most = _MOST_SHOWN  # the most of each group that leaves the whole short enough
        while sum(min(len(members), most) for _, members in groups) > _MOST_SHOWN:
            most -= 1
        has_headings = any(by_group)
        grid.add_column(max_width=_HEADINGS if has_headings else None)
        for heading, members in groups:
            entries = [numbered(at) for at in members[:most]]
            entries += [Text(f"… +{len(members) - most}", "dim")] * (len(members) > most)
            lines = flowed(entries, screen.width - (_HEADINGS + 2) * has_headings)
            grid.add_row(*[words(heading, "dim")] * has_headings, lines)
        screen.draw(grid)
        if hidden := len(positions) - sum(min(len(members), most) for _, members in groups):
            screen.say("search", count=hidden)
