"""Putting a question to a person, and reading the answer."""

from collections.abc import Callable, Sequence
from typing import Any

from rich.text import Text

from rulewright import runtime as rt
from rulewright.play.terminal.listing import Listing, Option
from rulewright.play.terminal.screen import Screen, words
from rulewright.runtime.sayings import said
from rulewright.syntax.spelling import number_in, plain

_TRUTHS = {True: ("y", "yes", "on"), False: ("n", "no", "off")}
_MOST_NUMBERS = 48  # that are listed one by one
_GROUPED = 12  # choices: more are grouped
_LONGEST_NAME = 12  # words


def leading(typed: Sequence[str], find: Callable[[str], list[int]]) -> tuple[list[int], int]:
    """What the longest run of words at the start names, and how many words that is."""
    for count in range(min(len(typed), _LONGEST_NAME), 0, -1):
        if found := find(" ".join(typed[:count])):
            return found, count
    return [], 0


class _Numbers(Listing):
    """Choices that are numbers stand for themselves."""

    def __init__(self, screen: Screen, numbers: Sequence[int]) -> None:
        super().__init__(screen, ())
        self._numbers = numbers

    def find(self, typed: str) -> list[int]:
        return [at for at, number in enumerate(self._numbers) if number == number_in(typed)]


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
                typed = plain(screen.read()).replace(",", " ")
                return [*map(_number_or_word, typed.split())] or None
            case "several":
                return self._several(question)
        return self.one_of(question.choices, question.label)

    def one_of(self, choices: Sequence[Any], label: Callable[[Any], str]) -> Any:
        return choices[self._offer(choices, label).read()]

    def _several(self, question: rt.Question) -> list[Any]:
        find = (listing := self._offer(question.choices, question.label)).find
        self._screen.say("several", many=rt.span_text(question.low, question.high))

        def picked(typed: str) -> list[int] | str:
            """Or else the words that name nothing."""
            picks: list[int] = []
            for part in [typed] if find(typed) else plain(typed).replace("、", ",").split(","):
                rest = part.split()
                while rest:
                    found, count = leading(rest, find)
                    if not found:
                        return " ".join(rest)
                    picks.append(next((at for at in found if at not in picks), found[0]))
                    del rest[:count]
            return picks

        def is_answer(typed: str) -> bool:
            return isinstance(picked(typed), list)

        while isinstance(picks := picked(self._screen.read(is_answer)), str):
            listing.search(picks)
        return [question.choices[at] for at in picks]

    def _offer(self, choices: Sequence[Any], label: Callable[[Any], str]) -> Listing:
        known, screen = self._described, self._screen
        self._described = {item for item in choices if isinstance(item, rt.Item) and item.text}
        if _are_numbers(choices):
            rest = ["…", choices[-1]] if len(choices) > _MOST_NUMBERS else []
            screen.line(screen.show([*choices[:_MOST_NUMBERS], *rest]), "cyan")
            return _Numbers(screen, choices)
        listing = Listing(screen, options_for(choices, label))
        listing.show(is_described=bool(self._described - known))
        return listing


def options_for(choices: Sequence[Any], label: Callable[[Any], str]) -> list[Option]:
    def option(choice: Any, group: str) -> Option:
        if isinstance(choice, rt.Item):
            return Option(label(choice), (choice.value,), group, choice.text)
        aliases = _TRUTHS[choice] if isinstance(choice, bool) else (str(choice),)
        return Option(label(choice), () if isinstance(choice, rt.Thing) else aliases, group)

    groups = _groups(choices) if len(choices) > _GROUPED else [""] * len(choices)
    return [*map(option, choices, groups)]


def _groups(choices: Sequence[Any]) -> list[str]:
    """Things go by their kind, and items by the first column that sorts them into a few groups."""
    ways = [[getattr(choice, "_label", "") for choice in choices]]
    if isinstance(first := choices[0], rt.Item):
        columns = [name for name, cell in vars(first).items() if isinstance(cell, rt.Item)]
        for name in columns:
            ways.append([getattr(getattr(item, name, ""), "label", "") for item in choices])
    return next((way for way in ways if 1 < len({*way}) <= len(way) // 3), [""] * len(choices))


def _are_numbers(choices: Sequence[Any]) -> bool:
    """Dice with tags are not: a bonus 6 and a plain 6 have to be told apart."""
    return all(type(choice) is int for choice in choices)


def _number_or_word(typed: str) -> int | str:
    return typed if (number := number_in(typed)) is None else number
