"""One session at the terminal: who decides next, what they see, and a save after each step."""

from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import Any, NoReturn

from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from rulewright import limits
from rulewright import runtime as rt
from rulewright.codegen import Engine
from rulewright.messages import Diagnostic, Fault
from rulewright.messages.terminal import render
from rulewright.play.bots.game_loop import Bot, Stuck, decide, show_to
from rulewright.play.terminal.board import Board
from rulewright.play.terminal.gm_commands import Act, Checker, GmCommand
from rulewright.play.terminal.listing import flowed
from rulewright.play.terminal.menu import Menu
from rulewright.play.terminal.prompts import Prompts
from rulewright.play.terminal.saves import SaveFile
from rulewright.play.terminal.screen import Command, Screen, words
from rulewright.play.terminal.sheets import Sheets
from rulewright.runtime.questions import Illegal

_UNDOS = 200
_STYLES = {
    "action": "bold",
    "roll": "cyan",
    "check": "cyan",
    "trigger": "yellow",
    "say": "italic",
    "win": "bold",
}
_WORKINGS = ("answer", "exception", "modifier", "new", "delete")  # shown only for "why"


class Session:
    """In a game with seats, those that have a name are people and the others are bots."""

    def __init__(
        self,
        engine: Engine,
        game: rt.Game[Any],
        bots: Sequence[Bot],
        save: SaveFile | None,
        check: Checker,
    ) -> None:
        self._engine, self._bots, self._save, self._check = engine, bots, save, check
        self.screen = screen = Screen(engine.book.language)
        self._menu = Menu(engine.book, engine.contents, screen)
        self._board = Board(engine.book, engine.contents, screen)
        self._history: deque[str] = deque(maxlen=_UNDOS)
        self._viewer: rt.Thing | None = None
        self._prompts = Prompts(screen)
        self._attach(game)
        self._write_save()

    def _attach(self, game: rt.Game[Any]) -> None:
        self._game, self._play = game, rt.play_of(game)
        self._engine.dice_checks.play = self._play
        self._sheets = Sheets(self.screen, self._play, self._board.spaces)
        self._people = [seat for seat in self._play.seats if seat.name]
        by_id = {person.id: person for person in self._people}
        self._viewer = self._viewer and by_id.get(self._viewer.id)
        # For each reader: what they have yet to see, and how much of this action they have had.
        self._news = {reader: list[rt.Entry]() for reader in (None, *self._people)}
        self._told = {reader: len(self._trace(reader)) for reader in self._news}
        self._drawn: dict[rt.Thing, dict[str, Any]] | None = None
        self._drawn_board = Text()

    def run(self) -> None:
        by_bots = 0
        try:
            while self._game.winners is None:
                decider = self._decider()
                if decider in self._people or not self._play.seats:
                    by_bots = 0
                    self._person_decides(decider)
                elif (by_bots := by_bots + 1) > limits.DECISIONS:
                    self._conclude("endless", count=limits.DECISIONS)
                    return
                else:
                    self._bot_decides()
        except Command:
            return
        except Stuck:
            self._conclude("stuck", who=self._decider())
        else:
            self._conclude("won" if self._game.winners else "drawn", who=self._game.winners)

    def _decider(self) -> rt.Thing | None:
        """A question for the GM of a board game goes to whoever is at the screen."""
        if not (question := self._game.question):
            return self._play.state.current  # type: ignore[no-any-return]
        if question.who in self._play.seats:
            return question.who
        return self._viewer or next(iter(self._people), None)

    def _bot_decides(self) -> None:
        if not self._game.question:
            self._told = dict.fromkeys(self._told, 0)
        with self._engine.faults():
            before = self._play.last_trace
            decide(self._play, self._bots, [])
        if self._play.last_trace is not before:
            self._collect()
        if not self._people:
            self._tell_news()

    def _person_decides(self, person: rt.Thing | None) -> None:
        try:
            self._hand_over(person)
            self._tell_news()
            before = self._game.dumps()
            if self._step():
                self._history.append(before)
                with self._engine.faults():
                    show_to(self._bots, self._play)
                self._collect()
                self._tell_news()
                self._tell_result()
        except Command as command:
            self._run_command(command)

    def _step(self) -> bool:
        """False if the game is as it was."""
        if asked := self._game.question:
            step = partial(self._game.answer, self._prompts.answer(asked))
        else:
            with self._engine.faults():  # if the moves cannot even be listed, play cannot go on
                self._draw_changes()
                if not self._play.moves():
                    self._wait_for_gm()
                step = partial(self._play.start, *self._menu.choose(self._play))
            self._told = dict.fromkeys(self._told, 0)
        try:
            step()
        except rt.Refused as refusal:
            self.screen.line(str(refusal), "red")
        except rt.RuleError as error:
            self._complain(self._engine.diagnostic(error))
        else:
            return True
        self._write_save()  # an action that failed halfway has been taken back whole
        return False

    def _wait_for_gm(self) -> NoReturn:
        """With no legal move, a game without seats can still go on by a command."""
        while not self._play.seats:
            self.screen.say("no_moves", "bold")
            self.screen.read()
        raise Stuck

    def _hand_over(self, person: rt.Thing | None) -> None:
        if person is not self._viewer and len(self._people) > 1:
            if self._viewer:
                self.screen.say("pass", "bold", who=person)
                self.screen.read()
                self.screen.clear()
            self._drawn = None
        self._viewer = person

    # Showing.

    def _complain(self, *diagnostics: Diagnostic) -> None:
        for diagnostic in diagnostics:
            self.screen.line(render(diagnostic, self.screen.language[:2]), "red")

    def _trace(self, reader: rt.Thing | None) -> list[rt.Entry]:
        return self._game.trace_for(reader) if self._play.seats else self._game.trace

    def _collect(self) -> None:
        for reader, news in self._news.items():
            entries = self._trace(reader)
            news += entries[self._told[reader] :]
            self._told[reader] = len(entries)
        self._write_save()

    def _write_save(self) -> None:
        if self._save:
            old = self._save.path
            if not self._save.write(self._game.dumps()):
                self.screen.say("save_taken", "bold red", old=str(old), new=str(self._save.path))

    def _tell_news(self) -> None:
        news = self._news[self._viewer]
        shown = (entry for entry in news if entry.kind not in _WORKINGS)
        for are_actions, entries in groupby(shown, key=lambda entry: entry.kind == "action"):
            parts = [words(entry.text, _STYLES.get(entry.kind, "")) for entry in entries]
            if are_actions:
                self.screen.draw(Text("\n").join(parts))
            else:
                lines = flowed(parts, self.screen.width - 2, between=" · ")
                self.screen.draw(Padding.indent(lines, 2))
        news.clear()

    def _tell_result(self) -> None:
        if isinstance(result := self._game.result, rt.Item | int | str) and not self._play.seats:
            self.screen.say("result", "bold green", value=result)

    def _draw_changes(self) -> None:
        """Everything for a board game; for a GM, only the tracks and clocks that have moved."""
        self.screen.draw()
        play, things = self._play, self._play.contents.things(self._play.state)
        now = {thing: self._sheets.rows(thing, self._viewer) for thing in things}
        board, before = self._board.draw(play, self._viewer), self._drawn_board
        if self._drawn is None or (play.seats and (now, board) != (self._drawn, before)):
            self._draw_all()
        elif not play.seats:
            if board != before:
                self.screen.draw(board)
            for thing, rows in now.items():
                old = self._drawn.get(thing, {})
                if moved := {label: row for label, row in rows.items() if old.get(label) != row}:
                    self.screen.draw(self._sheets.panel(thing, moved))
        self._drawn, self._drawn_board = now, board
        if play.seats:
            self.screen.say("turn", "bold", who=play.state.current)

    def _draw_all(self, name: str = "") -> None:
        if self._board.spaces and not name:
            self.screen.draw(self._board.draw(self._play, self._viewer))
        for picture in self._sheets.everything(self._viewer, name):
            self.screen.draw(picture)

    def _conclude(self, phrase: str, **blanks: object) -> None:
        if len(self._people) > 1:  # all are looking now
            self._news[None] = self._trace(None)
            self._viewer = None
        self._tell_news()
        self._draw_all()
        self.screen.say(phrase, "bold green", **blanks)

    # Commands.

    def _run_command(self, command: Command) -> None:
        match command.name:
            case "quit":
                raise command
            case "roll" | "set" | "new":
                try:
                    self._gm_command(command)
                except Command as interruption:
                    if interruption.name != "cancel":
                        self._run_command(interruption)
            case "why":
                self._explain()
            case "show":
                self._draw_all(command.argument)
            case "help" if command.argument:
                self._menu.describe(command.argument)
            case "help":
                self.screen.line(self.screen.phrase("help").replace(" · ", "\n"))
            case "cancel":
                self._game.cancel()
            case "dice" if self._game.question:
                self.screen.say("dice_later")
            case "dice":
                self._play.real_dice = not self._play.real_dice
                self.screen.say("real_dice" if self._play.real_dice else "rolled_dice")
            case "undo" if self._history:
                self._attach(self._game.loads(self._history.pop()))
                show_to(self._bots, self._play)
                self.screen.say("undone")
            case "undo":
                self.screen.say("nothing_to_undo")
        self._write_save()

    def _gm_command(self, command: Command) -> None:
        """A GM's command. While a question waits, a roll stays out of the game and its dice."""
        play, before = self._play, self._game.dumps()
        if play.question and command.name != "roll":
            self.screen.say("dice_later")
            return
        if aside := rt.play_of(self._game.loads(before)) if play.question else None:
            aside.question, aside.unfinished, aside.dice = None, None, rt.DiceSource()
        gm = GmCommand(self._engine, self.screen, aside or play, self._viewer, command.argument)
        try:
            act = gm.act(command.name, self._check)
            with self._engine.faults():
                result = self._perform(aside or play, act)
        except Fault as error:
            self._complain(*error.diagnostics)
            return
        if aside and aside.last_trace:
            self._news[self._viewer] += aside.last_trace.entries
        else:
            self._history.append(before)
            self._told = dict.fromkeys(self._told, 0)
            show_to(self._bots, play)
            self._collect()
        self._tell_news()
        if command.name == "roll":
            self.screen.say("result", "bold green", value=result)

    def _perform(self, play: rt.Play[Any], act: Act) -> object:
        def answer(question: rt.Question) -> object:
            while True:  # a save can hold only the book's own actions, so this one cannot wait
                with suppress(Illegal):
                    return question.accept(self._prompts.answer(question))

        play.answerer, self._engine.dice_checks.play = answer, play
        try:
            play.run(rt.Action(self.screen.phrase("gm"), act.do), (), [])
        finally:
            play.answerer, self._engine.dice_checks.play = None, self._play
        assert play.last_trace
        play.last_trace.entries[0] = replace(play.last_trace.entries[0], text=act.told)
        return play.result

    def _rule_label(self, rule: str) -> str:
        is_ours = rule.startswith("(")  # a step or a query that was compiled for the GM
        return self.screen.phrase("gm") if is_ours else self._engine.contents.label(rule)

    def _explain(self) -> None:
        grid = Table.grid(padding=(0, 2))
        for entry in self._trace(self._viewer):
            style = "bold magenta" if entry.kind == "exception" else _STYLES.get(entry.kind, "")
            grid.add_row(words(self._rule_label(entry.rule), "dim"), words(entry.text, style))
        if grid.rows:
            self.screen.draw(grid)
        else:
            self.screen.say("nothing_yet")
