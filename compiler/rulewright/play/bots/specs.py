"""Bots as they are named on the command line, in a form that can be sent to another process."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, assert_never

from rulewright.codegen import Engine
from rulewright.messages import fault, say
from rulewright.model.book import Book
from rulewright.play.bots.custom import CustomBot, bot_class
from rulewright.play.bots.game_loop import Bot, RandomBot
from rulewright.play.bots.monte_carlo import GreedyBot, MonteCarloBot
from rulewright.play.bots.strategies import StrategyBot, strategies_in
from rulewright.play.bots.tree_search import TreeSearchBot
from rulewright.runtime import DiceSource
from rulewright.syntax.sources import read_bytes
from rulewright.syntax.spelling import canonical

_SEARCH_BOTS = {
    "greedy": (GreedyBot, 50),
    "monte-carlo": (MonteCarloBot, 100),
    "mcts": (TreeSearchBot, 1000),
}
"""Each with the games that it imagines for a decision, unless it is told."""


@dataclass(frozen=True)
class BotSpec:
    name: str
    sort: Literal["random", "search", "strategy", "python"] = "random"
    source: bytes = b""
    """The file of a user's bot. It travels with the spec, so a cluster needs no copy."""

    def make(self, rng: DiceSource, engine: Engine | None = None) -> Bot:
        """A strategy needs the engine of its book."""
        match self.sort:
            case "random":
                return RandomBot(rng)
            case "search":
                name, _, playouts = self.name.partition(":")
                bot, usual = _SEARCH_BOTS[name]
                return bot(rng, int(playouts or usual), engine)
            case "strategy":
                assert engine
                return StrategyBot(engine, self.name, rng)
            case "python":
                return CustomBot(self.name, self.source, rng)
            case _:
                assert_never(self.sort)


RANDOM = BotSpec("random")


def by_seat(specs: Sequence[BotSpec], seats: int) -> list[BotSpec]:
    """The last one fills all the seats that are left."""
    return [*specs, *[specs[-1] if specs else RANDOM] * seats][:seats]


def bot_named(name: str, book: Book | None = None) -> BotSpec:
    """A strategy of the book, a built-in bot, or `FILE.py:CLASS`."""
    strategies = strategies_in(book) if book else []
    if canonical(name) in strategies:
        return BotSpec(canonical(name), "strategy")
    if name == RANDOM.name:
        return RANDOM
    if re.fullmatch(rf"({'|'.join(_SEARCH_BOTS)})(:[1-9][0-9]{{0,6}})?", name):
        return BotSpec(name, "search")
    file = name.rpartition(":")[0]
    if not file.endswith(".py"):
        own = [say("bad-bot.strategies", names=tuple(strategies))] if strategies else []
        raise fault(say("bad-bot.unknown", name=name), None, *own, say("bad-bot.kinds"))
    source = read_bytes(Path(file), None)
    bot_class(name, source)  # a faulty file is better heard of now than from every worker
    return BotSpec(name, "python", source)
