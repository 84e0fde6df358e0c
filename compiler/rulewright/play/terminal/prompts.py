"""Putting a question to a person, and reading the answer."""

from collections.abc import Callable, Sequence
from typing import Any

from rich.table import Table
from rich.text import Text

from rulewright import runtime as rt
from rulewright.play.terminal.screen import Screen, words
from rulewright.runtime.sayings import said
from rulewright.syntax.spelling import canonical, number_in, plain

_TRUTHS = {"y": True, "yes": True, "n": False, "no": False}


def matches(typed: str, *names: str) -> bool:
    return canonical(plain(typed)).casefold() in (canonical(plain(x)).casefold() for x in names)


def numbered(number: int, label: str) -> Text:
    return Text.assemble((f"{number:>2} ", "cyan"), words(label))


def flowed(entries: Sequence[Text], width: int, between: str = "  ") -> Text:
    """Entries across the screen, none of them broken."""
    lines = [Text()]
    for entry in entries:
        if lines[-1] and lines[-1].cell_len + len(between) + entry.cell_len > width:
            lines.append(Text())
        lines[-1].append(between if lines[-1] else "", "dim").append(entry)
    return Text("\n").join(lines)


class Prompts:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._described: set[rt.Item] = set()  # by the question before

    def answer(self, question: rt.Question) -> Any:
        """As typed. Whether it is legal is for the engine to say."""
        screen = self._screen
        who = question.who.label if question.who else said(screen.language, "gm")
        screen.draw(Text.assemble(words(f"{who} · ", "magenta"), words(question.text, "bold")))
        match question.kind:
            case "text":
                while not (typed := screen.read(is_answer=bool)):
                    pass
                return typed
            case "number":
                screen.line(question.legal(), "dim")
                return _number_or_word(screen.read())
            case "dice":
                screen.say("faces")
                return [_number_or_word(word) for word in _split(screen.read())] or None
            case "several":
                self._offer(question.choices, question.label)
                screen.say("several", many=rt.span_text(question.low, question.high))
                picks = _split(screen.read())
                return [self._picked(each, question.choices, question.label) for each in picks]
        return self.one_of(question.choices, question.label)

    def one_of(self, choices: Sequence[Any], label: Callable[[Any], str]) -> Any:
        self._offer(choices, label)

        def is_choice(typed: str) -> bool:
            return self._picked(typed, choices, label) is not typed

        while not is_choice(typed := self._screen.read(is_choice)):
            self._screen.say("unknown", "yellow", typed=typed)
        return self._picked(typed, choices, label)

    def _offer(self, choices: Sequence[Any], label: Callable[[Any], str]) -> None:
        """Choices that are numbers stand for themselves; the others are numbered."""
        known = self._described
        self._described = {each for each in choices if isinstance(each, rt.Item) and each.text}
        if _are_numbers(choices):
            self._screen.line(self._screen.show(list(choices)), "cyan")
        elif self._described - known:
            grid = Table.grid(padding=(0, 2))
            grid.add_column(no_wrap=True)
            for number, each in enumerate(choices, 1):
                about = each.text if isinstance(each, rt.Item) else ""
                grid.add_row(numbered(number, label(each)), words(about, "dim"))
            self._screen.draw(grid)
        else:
            entries = [numbered(number, label(each)) for number, each in enumerate(choices, 1)]
            self._screen.draw(flowed(entries, self._screen.width))

    def _picked(self, typed: str, choices: Sequence[Any], label: Callable[[Any], str]) -> Any:
        """The choice that was meant, or else the very string that was typed."""
        number = number_in(typed)
        if _are_numbers(choices):
            return number if number in choices else typed
        if number is not None and 1 <= number <= len(choices):
            return choices[number - 1]
        for each in choices:
            id = each.value if isinstance(each, rt.Item) else str(each)
            if matches(typed, label(each), id) or _TRUTHS.get(typed.lower(), typed) is each:
                return each
        return typed


def _are_numbers(choices: Sequence[Any]) -> bool:
    """Dice with tags are not: a bonus 6 and a plain 6 have to be told apart."""
    return all(type(each) is int for each in choices)


def _split(typed: str) -> list[str]:
    return plain(typed).replace(",", " ").split()


def _number_or_word(typed: str) -> int | str:
    return typed if (number := number_in(typed)) is None else number
