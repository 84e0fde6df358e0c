"""Information-set Monte Carlo tree search, which also proves wins and losses where it can.

Each playout is of a freshly imagined game. A node stands for all that the player who decides there
would know, so nobody in the tree acts on another's secrets or sealed answers.
"""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from math import log, sqrt
from random import Random
from typing import Any

from rulewright.play.bots.beliefs import choices_at
from rulewright.play.bots.game_loop import DEAD_ENDS, seat_asked
from rulewright.play.bots.search_bot import Policy, Problem, SearchBot
from rulewright.play.bots.strategy_policy import strategy_policy
from rulewright.play.bots.worlds import View, has_secrets
from rulewright.runtime import Question

_EXPLORATION = 1.2

_OPEN_MIND = 0.2  # the share of a prior that goes to all choices alike
_DEEPEST = 200  # decisions of one playout that are made in the tree


@dataclass(eq=False, slots=True)
class _Edge:
    visits: int = 0
    offered: int = 1
    total: float = 0.0
    proof: list[float] | None = None
    """What it is worth to each seat under best play, where nothing is left to chance."""


@dataclass(eq=False, slots=True)
class _Node:
    seat: int
    width: int = 0
    edges: dict[Any, _Edge] = field(default_factory=dict)

    def select(self, choices: Sequence[Any], rng: Random) -> tuple[Any, _Edge]:
        """An untried choice if there is one, or else by UCB1 among those on offer in this world."""
        edges, best, self.width = self.edges, -9.0, len(choices)
        if untried := [choice for choice in choices if choice not in edges]:
            choice = untried[int(rng.random() * len(untried))]
            return choice, edges.setdefault(choice, _Edge())
        for choice in choices:
            edge = edges[choice]
            edge.offered += 1
            if edge.proof:
                bound = edge.proof[self.seat - 1]
            else:
                visits = edge.visits or 1
                bound = edge.total / visits + _EXPLORATION * sqrt(log(edge.offered) / visits)
            if bound > best:
                best, chosen = bound, (choice, edge)
        return chosen

    def select_by(
        self, priors: list[float], choices: Sequence[Any], rng: Random
    ) -> tuple[Any, _Edge]:
        """By PUCT. A choice that is untried is taken to be as good as those that were tried."""
        known = self.edges
        edges = [known.get(choice) or known.setdefault(choice, _Edge()) for choice in choices]
        usual = sum(edge.total for edge in edges) / (sum(edge.visits for edge in edges) or 1)

        def bound(at: int) -> tuple[float, float]:
            edge = edges[at]
            edge.offered += 1
            mean = edge.total / edge.visits if edge.visits else usual
            return mean + priors[at] * sqrt(edge.offered) / (1 + edge.visits), rng.random()

        at = max(range(len(choices)), key=bound)
        return choices[at], edges[at]

    def proof(self, latest: list[float]) -> list[float] | None:
        """Given that of the edge which was proved last."""
        mine = self.seat - 1
        if latest[mine] == 1:
            return latest
        proofs = [edge.proof for edge in self.edges.values() if edge.proof]
        return max(proofs, key=lambda proof: proof[mine]) if len(proofs) == self.width else None


_Tree = dict[Hashable, _Node]


class _Descent:
    """One playout's way down the tree."""

    def __init__(
        self, problem: Problem, nodes: _Tree, secret: bool, rng: Random, policy: Policy | None
    ) -> None:
        self._play, self._choices = problem.play, problem.choices
        self._nodes, self._rng, self.policy = nodes, rng, policy
        self._moves: _Edge | int = 0  # stands for the moves so far, which are public
        self._answers: dict[int, _Edge] = {}  # the same for each player's own answers
        self.is_certain = not secret
        """Whether the moves so far are all that the state follows from."""
        self.in_tree = True
        self.path: list[tuple[_Node, _Edge]] = []

    def decide(self, choices: Sequence[Any], asked: Question | None = None) -> Any:
        play, seat = self._play, seat_asked(self._play, asked)
        key: Hashable = self._moves
        if not self.is_certain:
            view = View.of(play, play.seats[seat - 1])
            key = key, seat, asked and asked.text, self._answers.get(seat), *view.shown.values()
        if not (node := self._nodes.get(key if self.path else None)):
            node = self._nodes[key if self.path else None] = _Node(seat)
        if policy := self.policy:
            shares, alike = policy.shares(play, choices, asked), 1 / len(choices)
            priors = [policy.trust * (share + _OPEN_MIND * (alike - share)) for share in shares]
            choice, edge = node.select_by(priors, choices, self._rng)
        else:
            choice, edge = node.select(choices, self._rng)
        self.path.append((node, edge))
        self.in_tree = edge.visits > 0 and len(self.path) < _DEEPEST
        if asked:
            self._answers[seat] = edge
        else:
            self._moves = edge if self.is_certain else hash((self._moves, choice))
        return choice

    def answer(self, question: Question) -> Any:
        self.is_certain = False
        if not self.path:  # the question in hand
            return self.decide(self._choices, question)
        if not (self.in_tree and seat_asked(self._play, question)):
            return question.random_answer(self._rng)
        return self.decide(choices_at(self._play, question, self._rng), question)


class TreeSearchBot(SearchBot):
    def _best(self, problem: Problem) -> int:
        play, seat, choices, _, _ = problem
        nodes: _Tree = {None: (root := _Node(seat))}
        assert play.contents.seats
        secret, can_prove = has_secrets(play), not play.contents.seats.score
        # Elsewhere the tree does the work, and quick random playouts serve it better.
        policy = None
        if secret or not can_prove:
            written = self._engine and strategy_policy(self._engine, play, self._rng)
            policy = written or self._learned
        for _ in range(self._playouts):
            descent = _Descent(problem, nodes, secret, self._rng, policy)
            proof = self._descend(problem, descent, can_prove)
            worth = proof or self._worth(play)
            if policy:
                policy.learn(worth)
            for node, edge in reversed(descent.path):
                edge.visits += 1
                edge.total += worth[node.seat - 1]
                if proof:
                    edge.proof, proof = proof, node.proof(proof)
            if proof:
                break

        def merit(index: int) -> tuple[float, float, float]:
            edge = root.edges.get(choices[index]) or _Edge()
            return edge.proof[seat - 1] if edge.proof else 0, edge.visits, edge.total

        return max(range(len(choices)), key=merit)

    def _descend(self, problem: Problem, descent: _Descent, can_prove: bool) -> list[float] | None:
        """Play one imagined game. If how it ends was certain, give its worth."""
        play, _, choices, question, imagine = problem
        with suppress(*DEAD_ENDS):
            imagine(descent.answer)
            dice = play.dice.position
            while descent.in_tree and play.winners is None:
                if not (moves := play.moves() if descent.path or question else choices):
                    return None
                action, arguments = descent.decide(moves)
                if proof := descent.path[-1][1].proof:
                    return proof
                play.run(action, arguments, [])
                descent.is_certain &= play.dice.position == dice
            if play.winners is not None:
                return self._worth(play) if descent.is_certain and can_prove else None
            self._play_on(play, descent.policy)
        return None
