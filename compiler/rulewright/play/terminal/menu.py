"""The menu of what is legal now: first an action, then each of its arguments."""

from itertools import count
from statistics import mode
from typing import Any

from rulewright import runtime as rt
from rulewright.model import declarations as d
from rulewright.model.book import Book
from rulewright.play.terminal.listing import Listing, Option
from rulewright.play.terminal.prompts import Prompts
from rulewright.play.terminal.screen import Screen
from rulewright.publish.blocks import plain
from rulewright.publish.prose.text_renderer import TextRenderer

_SHORT = 12  # actions: a longer menu is grouped by chapter, with what has just opened on top


class Menu:
    def __init__(self, book: Book, contents: rt.Contents, screen: Screen) -> None:
        self._book, self._contents, self._screen = book, contents, screen
        self._renderer = TextRenderer(book)
        self._chapters: dict[str, str] = {}
        chapter = None
        for declared in book.declarations:
            if isinstance(declared, d.Prose) and declared.keyword == "chapter":
                chapter = plain(self._renderer.name(declared.name))
            self._chapters[declared.name] = chapter or self._actor(declared)
        self._options: dict[str, Option] = {}
        self._listed: list[str] = []
        self._listing = Listing(screen, ())
        self._legal_since: dict[str, int] = {}
        self._showings = count()

    def _first_kind(self, declared: d.Declared) -> rt.Kind | None:
        """The kind of its first parameter, if that is a thing."""
        slots = getattr(declared, "parameters", ())
        return self._contents.kinds.get(getattr(slots[0].type, "kind", "") if slots else "")

    def _actor(self, declared: d.Declared) -> str:
        """Outside any chapter, an action is listed under the kind that takes it."""
        kind = self._first_kind(declared)
        return kind.things._label if kind else self._screen.phrase("actions")

    def choose(self, play: rt.Play[Any]) -> rt.Candidate:
        """There must be a legal move."""
        moves = play.moves()
        self._list(list(dict.fromkeys(action.id for action, _ in moves)))
        while (id := self._named(typed := self._screen.read(self._named))) not in self._listed:
            if id:
                self._screen.line(self._why_not(play, self._contents.actions[id]), "yellow")
            elif typed:
                self._listing.search(typed)
        action = self._contents.actions[str(id)]
        return action, self._arguments(action, [given for taken, given in moves if taken is action])

    def _list(self, legal: list[str]) -> None:
        showing = next(self._showings)
        self._legal_since = {id: self._legal_since.get(id, showing) for id in legal}
        settled = mode(self._legal_since.values())  # when most of them became legal
        groups: dict[str, list[str]] = {(now := self._screen.phrase("now")): []}
        for id in legal:
            heading = now if self._legal_since[id] > settled else self._chapters[id]
            groups.setdefault(heading if len(legal) > _SHORT else "", []).append(id)
        self._listed = [id for ids in groups.values() for id in ids]
        options = [self._option(id, heading) for heading, ids in groups.items() for id in ids]
        self._listing = Listing(self._screen, options)
        self._listing.show()

    def _option(self, id: str, group: str = "") -> Option:
        if id not in self._options:
            text = self._book.names[id].text
            about = plain(self._renderer.text(text)) if text else ""
            self._options[id] = Option(self._contents.label(id), (id,), about=about)
        return self._options[id]._replace(group=group)

    def _named(self, typed: str) -> str | None:
        """The action that was meant, legal or not."""
        if found := self._listing.find(typed):
            return self._listed[found[0]]
        return next((id for id in self._contents.actions if self._option(id).is_named(typed)), None)

    def _why_not(self, play: rt.Play[Any], action: rt.Action) -> str:
        """Try it as each thing that could take it, and give the first reason."""
        kind = self._first_kind(self._book.names[action.id])
        actors = kind.members(play.state) if kind else ()
        for actor in [play.state.current] if action.by_seat else actors or [...]:
            arguments = (actor, *[...] * len(action.parameters))[: len(action.parameters)]
            if refusal := play.objection(action, arguments):
                return str(refusal)
        return self._screen.phrase("not_now", action=self._contents.label(action.id))

    def _arguments(self, action: rt.Action, ways: list[tuple[Any, ...]]) -> tuple[Any, ...]:
        """Narrow the legal moves an argument at a time, asking only where there is a choice."""
        declared = self._book.find(d.Procedure, action.id).parameters
        for position, parameter in enumerate(declared):
            choices = list(dict.fromkeys(way[position] for way in ways))
            if len(choices) > 1:
                name = self._contents.label(f"{action.id}.{parameter.name}")
                self._screen.line(f"{self._contents.label(action.id)} · {name}", "bold")
                chosen = Prompts(self._screen).one_of(choices, self._screen.show)
                ways = [way for way in ways if way[position] == chosen]
        return ways[0]

    def describe(self, typed: str) -> None:
        if not (id := self._named(typed)):
            self._screen.say("unknown", "yellow", typed=typed)
            return
        self._screen.line((option := self._option(id)).label, "bold")
        if option.about:
            self._screen.line(option.about)
