"""Which seats and items go with winning, and which of those differences are more than chance."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from rulewright.play.simulation import statistics
from rulewright.play.simulation.tally import Tally
from rulewright.play.simulation.traits import HOWS_HELD, How
from rulewright.runtime import Contents

_SLIGHT = 0.01  # a difference in win rate that is not worth a designer's time
_NEGLECTED = 0.1  # of the share of players who choose the average item of its list

Finding = dict[str, Any]


class Group(NamedTuple):
    """Some players of finished games, and how many of them won."""

    players: Any = 0
    wins: Any = 0

    def plus(self, players: Any, wins: Any) -> Group:
        return Group(self.players + players, self.wins + wins)

    @property
    def rate(self) -> float:
        return float(self.wins / self.players) if self.players else 0.0


class Balance:
    """With `is_exact`, the tally holds chances and not counts."""

    def __init__(self, contents: Contents, tally: Tally, is_exact: bool) -> None:
        self._contents, self._is_exact = contents, is_exact
        # A stratum is one seat under one bot: players are compared only within it.
        self._strata: dict[object, Group] = defaultdict(Group)
        self._items: dict[tuple[str, str, How], dict[object, Group]] = {}
        self._seats: dict[int, Group] = defaultdict(Group)
        for (shift, seat, won), players in tally.players.items():
            self._strata[shift, seat] = self._strata[shift, seat].plus(players, players * won)
            self._seats[seat] = self._seats[seat].plus(players, players * won)
        for (shift, (how, listed, item, seat), won), players in sorted(tally.traits.items()):
            groups = self._items.setdefault((listed, item, how), defaultdict(Group))
            groups[shift, seat] = groups[shift, seat].plus(players, players * won)
        self._all = _together(self._strata)
        self._games = self._all.players / (len(self._seats) or 1)
        self._lists = {(listed, how) for listed, _, how in self._items}

    def _split(self, listed: str, item: str, how: How) -> tuple[Group, Group]:
        """The players with the item, and the others."""
        own = _together(self._items.get((listed, item, how), {}))
        others = self._all.plus(-own.players, -own.wins)
        # When everybody has the item, subtracting chances leaves a rounding error, perhaps below 0.
        return own, others if others.players > 1e-12 else Group()

    def _rate(self, group: Group) -> dict[str, Any]:
        if self._is_exact:
            share = round(float(group.players / len(self._seats)), 6)
            return {"share": share} | statistics.rate(group.wins, group.players, 0)
        return group._asdict() | statistics.rate(group.wins, group.players)

    def item_wins(self) -> dict[str, dict[str, Any]]:
        def figures(listed: str, item: str, how: How) -> dict[str, Any]:
            own, others = self._split(listed, item, how)
            return self._rate(own) | {"others": self._rate(others)}

        def of_item(listed: str, item: str) -> dict[str, Any]:
            hows = (how for how in HOWS_HELD if (listed, how) in self._lists)
            held = {how: figures(listed, item, how) for how in hows}
            return figures(listed, item, "chose") | held

        return {
            listed: {item.value: of_item(listed, item.value) for item in items}
            for listed, items in self._contents.lists.items()
            if any(listed == name for name, _ in self._lists)
        }

    def findings(self, runs: int, seats_are_alike: bool) -> list[Finding]:
        """The largest first, by the least that each difference can be taken to be."""
        lists = self._contents.lists
        items = sum(len(lists[listed]) * (1 + (how == "chose")) for listed, how in self._lists)
        z = 0 if self._is_exact else statistics.deviations_for(runs * (items + len(self._seats)))
        found = [*self._of_items(z), *self._neglected(z)]
        found += self._of_seats(z) if seats_are_alike else ()
        firsts: dict[object, Finding] = {}
        for size, finding in sorted(found, key=lambda pair: -pair[0]):
            if size > _SLIGHT:
                firsts.setdefault(tuple(map(finding.get, ("list", "item", "seat"))), finding)
        return [*firsts.values()]

    def _of_seats(self, z: float) -> Iterator[tuple[float, Finding]]:
        """Each seat should have an equal share of the wins."""
        count, wins = len(self._seats), self._all.wins
        for seat, own in sorted(self._seats.items()) if wins and count > 1 else ():
            low, high = statistics.wilson(own.wins, wins, z)
            scale = float(wins / self._games) * count / (count - 1)
            others = self._all.plus(-own.players, -own.wins)
            figures = statistics.rate(own.wins, own.players, z) | {"others": round(others.rate, 6)}
            yield (low - 1 / count) * scale, {"kind": "seat_strong", "seat": seat, **figures}
            if count > 2:  # of two, the one says it all
                yield (1 / count - high) * scale / 2, {"kind": "seat_weak", "seat": seat, **figures}

    def _of_items(self, z: float) -> Iterator[tuple[float, Finding]]:
        # The players of one game win and lose together, so they count for fewer than they are.
        winners = float(self._all.wins / self._games) if self._games else 1
        z *= math.sqrt(min(len(self._seats), 2 * max(winners, 1)))
        for (listed, item, how), groups in self._items.items():
            own, others = self._split(listed, item, how)
            difference, deviation = self._adjusted(groups)
            sign = 1 if difference > 0 else -1
            ours, theirs = (statistics.wilson(wins, players, z) for players, wins in (own, others))
            # Newcombe's interval for a difference, from the ends of the two that face each other.
            reach = math.hypot(own.rate - ours[sign < 0], others.rate - theirs[sign > 0])
            size = min(sign * (own.rate - others.rate) - reach, abs(difference) - z * deviation)
            finding = {"kind": "item_strong" if sign > 0 else "item_weak"}
            finding |= {"list": listed, "item": item, "how": how}
            figures = statistics.rate(own.wins, own.players, z) | {"others": round(others.rate, 6)}
            yield size if sign > 0 else size / 2, finding | figures

    def _adjusted(self, groups: dict[object, Group]) -> tuple[float, float]:
        """Mantel and Haenszel's difference in win rate, and its deviation if there were none."""
        excess = weights = variance = 0.0
        for stratum, own in groups.items():
            whole = self._strata[stratum]
            weight = float(own.players * (whole.players - own.players) / whole.players)
            excess += float(own.wins - own.players * whole.rate)
            weights += weight
            variance += weight * whole.rate * (1 - whole.rate)
        if weights < 1e-9:
            return 0, 0
        return excess / weights, math.sqrt(max(variance, 0)) / weights

    def _neglected(self, z: float) -> Iterator[tuple[float, Finding]]:
        """One finding for each list, of all its items that hardly anybody chooses."""
        everybody = self._all.players
        for listed in sorted(name for name, how in self._lists if how == "chose"):
            ids = [item.value for item in self._contents.lists[listed]]
            choosers = {item: self._split(listed, item, "chose")[0].players for item in ids}
            most = {item: statistics.wilson(choosers[item], everybody, z)[1] for item in ids}
            average = float(sum(choosers.values()) / everybody / len(ids))
            if rare := [item for item in ids if most[item] < _NEGLECTED * average]:
                likeliest = max(rare, key=most.__getitem__)
                finding = {"kind": "item_unused", "list": listed, "items": rare}
                figures = statistics.rate(choosers[likeliest], everybody, z)
                yield average - most[likeliest], finding | figures | {"others": round(average, 6)}


def _together(groups: dict[object, Group]) -> Group:
    return Group(*map(sum, zip(*groups.values(), strict=True)))
