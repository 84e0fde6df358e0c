"""Playing some of a simulation's games, in whichever process is asked to."""

import pickle
import threading
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from rulewright import limits
from rulewright.codegen import Engine
from rulewright.messages import fault, say
from rulewright.model.book import Book
from rulewright.play.bots.game_loop import Ply, Stuck, play_out
from rulewright.play.bots.seating import RandomTable, sit_down
from rulewright.play.bots.specs import RANDOM, BotSpec, by_seat
from rulewright.play.options import every_option, seated
from rulewright.play.settings import read_settings
from rulewright.play.simulation.tally import NO_ENDING, Ending, Reason, Tally, Unfinished, ending_of
from rulewright.play.simulation.traits import Timeline, TraitCounter
from rulewright.play.variants import edited, variants
from rulewright.runtime import Refused, RuleError, play_of
from rulewright.runtime.saving import plain

MOST_GAMES = 10**9
_HEAP = 2_000
_LAST_PLIES = 200  # of a game that ran too long: enough to show what it had come down to


@dataclass(frozen=True)
class Plan:
    """All that decides how a simulation's games go."""

    book: bytes
    """Pickled, so that a worker needs none of its files."""
    players: int
    options: Mapping[str, Any]
    """Every option, by its id. An item goes by its id too."""
    edits: Mapping[str, Any]
    """The consts and cells that were set. The book has their values already."""
    bots: tuple[BotSpec, ...]
    seed: int
    most_decisions: int
    rotated: bool
    """Whether the bots move on one seat after each game."""
    language: str
    """Of the errors that games stop at."""

    @property
    def engine(self) -> Engine:
        # An engine counts what fires in it, so the threads of a Dask worker cannot share one.
        return _engine(self.book, threading.get_ident())

    def seed_of(self, game: int) -> int:
        """No two simulations share a game, and the seed shows which game of which it is."""
        return self.seed * MOST_GAMES + game

    def shift_of(self, seed: int) -> int:
        return seed % MOST_GAMES % self.players if self.rotated else 0

    def seating(self, shift: int) -> list[BotSpec]:
        specs = by_seat(self.bots, self.players)
        return specs[-shift:] + specs[:-shift]


def plans_for(
    book: Book,
    players: int | None = None,
    settings: Sequence[str] = (),
    bots: tuple[BotSpec, ...] = (),
    seed: int = 0,
    most_decisions: int = limits.DECISIONS,
    rotated: bool = False,
    language: str = "en",
) -> list[Plan]:
    """One for each combination of values that the settings ask for."""
    players, plans = seated(book, players), []
    if len(bots) > players:
        raise fault(say("bad-bot.too-many", bots=len(bots), players=players), None)
    for variant in variants(book, settings, limits.COMPARED):
        changed, values, rest = edited(book, variant)
        engine = _engine(pickled := pickle.dumps(changed), threading.get_ident())
        options = every_option(engine, engine.options(read_settings(changed, rest)))
        edits = {name: plain(engine.python_value(value)) for name, value in values.items()}
        plan = Plan(pickled, players, options, edits, bots, seed, most_decisions, rotated, language)
        plans += [plan] * (plan not in plans)
    return plans


@lru_cache(maxsize=64)
def _engine(book: bytes, _thread: int) -> Engine:
    return Engine(pickle.loads(book), probed=True)


class Played(NamedTuple):
    seed: int
    plies: list[Ply]
    ending: Ending
    reason: Reason
    """Why it did not end, in case it did not."""
    detail: str


def played(plan: Plan, numbers: range, watched: bool = True) -> Iterator[Played]:
    """With `watched`, the plies are a `Timeline` where the book gives it something to see."""
    engine, most = plan.engine, plan.most_decisions
    watched = watched and Timeline.is_needed(engine.contents)
    is_random = all(spec == RANDOM for spec in plan.bots)
    table = RandomTable(engine, plan.players, plan.options) if is_random else None
    for seed in range(plan.seed_of(numbers.start), plan.seed_of(numbers.stop)):
        plies: list[Ply] = []
        try:
            if table:
                plies = Timeline(table.play) if watched else plies
                play = table.play_out(seed, plies, most)
            else:
                specs = plan.seating(plan.shift_of(seed))
                game, bots = sit_down(engine, seed, plan.players, plan.options, specs)
                plies = Timeline(play_of(game)) if watched else plies
                play_out(play := play_of(game), bots, plies, most)
        except Stuck:
            yield Played(seed, plies, NO_ENDING, "stuck", "")
        except RuleError as error:
            where = f" ({error.where})" if error.where else ""
            yield Played(seed, plies, NO_ENDING, "error", error.render(plan.language) + where)
        except Refused as refusal:
            yield Played(seed, plies, NO_ENDING, "error", str(refusal))
        else:
            if type(plies) is Timeline:
                plies.look()
            yield Played(seed, plies, ending_of(play), "too_long", "")


def play_games(plan: Plan, numbers: range) -> Tally:
    engine, tally = plan.engine, Tally()
    engine.hits.clear()
    traits = TraitCounter(engine.contents)
    # Counting is cheaper by the heap than by the game.
    endings: list[tuple[int, Ending]] = []
    heap: list[Ply] = []

    def count_heap() -> None:
        for (shift, ending), times in Counter(endings).items():
            tally.count_ending(ending, times, shift)
        tally.count_plies(engine.contents, heap)
        for counted in (endings, heap, traits):
            counted.clear()

    for seed, plies, ending, reason, detail in played(plan, numbers):
        shift = plan.shift_of(seed)
        if ending.winners is None:
            tally.count_unfinished(Unfinished(seed, reason, len(plies), detail))
            last = [doing for doing, _ in plies[-_LAST_PLIES:]] if reason == "too_long" else []
            tally.last_actions.update(doing.id for doing in last if not isinstance(doing, str))
        else:
            tally.lengths[len(plies)] += 1
            traits.add((shift, ending.winners), plies)
            if type(plies) is Timeline:
                tally.count_leads(plies.standings, ending.winners)
        endings.append((shift, ending))
        heap += plies
        if len(heap) + len(endings) > _HEAP:
            count_heap()
    count_heap()
    for (shift, winners), trait, games in traits.counts():
        tally.traits[shift, trait, trait.seat in winners] += games
    tally.fired.update(engine.hits)
    return tally
