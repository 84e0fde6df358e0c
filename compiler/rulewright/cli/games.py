"""Having bots play the games that `simulate` and `diff --simulate` ask for."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from functools import partial
from typing import Any, NamedTuple

from rulewright.cli.progress import progress
from rulewright.model.book import Book
from rulewright.play.bots.specs import bot_named
from rulewright.play.options import seated
from rulewright.play.simulation.batches import Plan, plans_for, play_games
from rulewright.play.simulation.pairs import differences, play_pairs
from rulewright.play.simulation.report import Report, report
from rulewright.play.simulation.tally import Tally
from rulewright.play.simulation.workers import Workers, cluster, processes, running_totals


class Games(NamedTuple):
    """The options of `games_options`, by their names there."""

    games: int
    players: int | None
    seed: int
    bots: tuple[str, ...]
    rotate: bool
    max_decisions: int
    jobs: int
    dask: str | None

    def plans(self, book: Book, settings: Sequence[str] = (), language: str = "en") -> list[Plan]:
        bots = tuple(bot_named(name, book) for name in self.bots)
        return plans_for(
            book, self.players, settings, bots, self.seed, self.max_decisions, self.rotate, language
        )

    def _workers(self) -> AbstractContextManager[Workers]:
        return cluster(self.dask) if self.dask else processes(self.jobs)

    def sampled(self, plans: list[Plan]) -> list[Report]:
        reports: list[Report] = []
        with self._workers() as workers, progress(self.games * len(plans)) as done:
            for number, plan in enumerate(plans):
                tally = Tally()
                try:
                    for tally in running_totals(partial(play_games, plan), self.games, workers):
                        done(number * self.games + tally.totals["games"])
                except KeyboardInterrupt:
                    return [*reports, report(plan, tally, interrupted=True, runs=len(plans))]
                reports.append(report(plan, tally, runs=len(plans)))
        return reports

    def compared(self, *versions: Book) -> dict[str, Any]:
        players = max(seated(book, self.players) for book in versions)
        old, new = (self._replace(players=players).plans(book)[0] for book in versions)
        with self._workers() as workers, progress(self.games) as done:
            for tally in running_totals(partial(play_pairs, old, new), self.games, workers):
                done(tally.totals["games"])
        figures = differences(new, tally)
        return {"games": self.games, "players": players, "seed": self.seed, "figures": figures}
