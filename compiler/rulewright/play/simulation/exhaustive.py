"""Every line of play in a small game, counted and weighed along the graph of its positions."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from graphlib import CycleError, TopologicalSorter
from itertools import chain, islice
from math import factorial, perm, prod
from typing import Any, NamedTuple

from rulewright import limits
from rulewright import runtime as rt
from rulewright.messages import Fault, Phrase, fault, say
from rulewright.play.bots.game_loop import Ply, seat_asked
from rulewright.play.bots.specs import RANDOM, by_seat
from rulewright.play.bots.strategies import StrategyBot
from rulewright.play.explore.choices import Choices
from rulewright.play.explore.dealing import Pile
from rulewright.play.explore.graph import Node, explore
from rulewright.play.explore.stepping import Stepper
from rulewright.play.simulation import traits
from rulewright.play.simulation.batches import Plan
from rulewright.play.simulation.report import Report, report
from rulewright.play.simulation.tally import NO_ENDING, Ending, Tally, ending_of
from rulewright.play.simulation.traits import Trait
from rulewright.runtime import Candidate, Play, Question, Several
from rulewright.runtime.seating import set_up

_DEALS_LISTED = 3_000  # from one deck. Past that, cards that no rule tells apart are one line
_HOPELESS = 10**30  # one step in so many looks through a whole shuffled deck


class Branch(NamedTuple):
    chance: Fraction
    plies: list[Ply]
    to: Vertex
    deals: int
    """The lines that it stands for: one for each of the equal cards that could be drawn."""


@dataclass(eq=False)
class Vertex:
    ending: Ending
    held: set[Trait] = field(default_factory=set)
    began: set[Trait] = field(default_factory=set)
    """What the players would begin with, if the game began here."""
    branches: list[Branch] = field(default_factory=list)
    lines_onward: int = 1


class _BotChoices(Choices):
    """Answers as the plan's bots would, and keeps the exact chance of each path."""

    play: Play[Any]

    def __init__(self, plan: Plan) -> None:
        super().__init__((), ())
        self._engine, self._specs = plan.engine, [RANDOM, *by_seat(plan.bots, plan.players)]
        self.plies: list[Ply] = []
        self.deals_listed = _DEALS_LISTED

    def roll(self, die: rt.Die, count: int) -> rt.Pool:
        return rt.Fork.roll(self, die, count)

    def wish(self, question: Question | None) -> list[Any]:
        """The move or answer of the bot that decides, unless it chooses at random."""
        if (spec := self._specs[seat_asked(self.play, question)]) == RANDOM:
            return []
        bot = spec.make(rt.DiceSource(0), self._engine)
        if isinstance(bot, StrategyBot):
            return bot.wish(self.play, question)
        return [bot.choose(self.play, question)]

    def answer(self, question: Question) -> Any:
        if wished := self.wish(question):
            [given] = wished
        else:
            given, chance = self.branch([*_random_answers(question).items()])
            self.ways *= chance.numerator
            self.out_of *= chance.denominator
        self.plies.append((question.rule, (question.who, given)))
        return given


class _BotStepper(Stepper):
    """Takes only the steps that the plan's bots could, with its options and players."""

    choices: _BotChoices

    def __init__(self, plan: Plan) -> None:
        super().__init__(plan.engine, _BotChoices(plan), ())
        self._plan, self._defaults = plan, {}

    def _set_up(self, play: Play[Any]) -> None:
        self.choices.play, self.choices.plies = play, []
        set_up(play, self._plan.players, self._plan.options)

    def _outlook(self, play: Play[Any]) -> object:
        return super()._outlook(play), ending_of(play)

    def _moves(self, play: Play[Any]) -> list[Candidate]:
        self.choices.play, moves = play, play.moves()
        return moves and (self.choices.wish(None) or moves)

    def take(self, play: Play[Any], move: Candidate, choose: Callable[[int], int]) -> bool:
        self.choices.play, self.choices.plies = play, [traits.by_player(play, move)]
        return super().take(play, move, choose)


def walked(plan: Plan, progress: Callable[[int], None]) -> Report:
    """From a tally that counts lines, and one that weighs each line by its chance."""
    plan.engine.hits.clear()
    lines, chances, contents = Tally(), Tally(), plan.engine.contents
    vertices = _in_order(_graph(plan, progress))
    no_time: Any = Counter({0: 1})
    arriving = {vertices[0]: (no_time, no_time)}  # by length: the lines, and their chances
    for vertex in vertices:
        counts, weights = arriving.pop(vertex)
        if not vertex.branches:
            for tally, by_length in ((lines, counts), (chances, weights)):
                tally.count_ending(vertex.ending, by_length.total())
                if vertex.ending.winners is None:
                    tally.totals["stuck"] += by_length.total()
                else:
                    tally.lengths.update(by_length)
        # A step that was refused half way is chosen again, so the others share its chance.
        whole, weight = sum(branch.chance for branch in vertex.branches), weights.total()
        for chance, plies, target, deals in vertex.branches:
            share, more = chance / whole, len(plies)
            onward = arriving.setdefault(target, (Counter(), Counter()))
            onward[0].update({length + more: times * deals for length, times in counts.items()})
            onward[1].update({length + more: part * share for length, part in weights.items()})
            lines.count_plies(contents, plies, counts.total() * deals * target.lines_onward)
            chances.count_plies(contents, plies, weight * share)
    _weigh_traits(contents, vertices, chances)
    lines.fired.update(plan.engine.hits)
    return report(plan, lines, chances)


def _weigh_traits(contents: rt.Contents, vertices: list[Vertex], chances: Tally) -> None:
    """Carry along the graph the chance of each position, and of being there with each trait."""
    arriving: dict[Vertex, dict[Trait | None, float]] = {vertices[0]: {None: 1.0}}
    for vertex in vertices:
        here = arriving.pop(vertex)
        whole = sum(branch.chance for branch in vertex.branches)
        for chance, plies, target, _ in vertex.branches:
            gained = [trait for ply in plies for trait in traits.chosen(contents, ply)]
            gained += [*target.held, *(target.began if vertex is vertices[0] else ())]
            share, onward = float(chance / whole), arriving.setdefault(target, {})
            for trait, part in (here | dict.fromkeys(gained, here[None])).items():
                onward[trait] = onward.get(trait, 0) + part * share
        if (winners := vertex.ending.winners) is not None:
            shares = {(0, trait, trait.seat in winners): here[trait] for trait in here if trait}
            chances.traits.update(shares)


def _graph(plan: Plan, progress: Callable[[int], None], is_lazy: bool = True) -> list[Vertex]:
    """The first vertex stands before the set-up."""
    stepper = _BotStepper(plan)
    choices, contents = stepper.choices, stepper.contents
    # A bot that thinks, or a user's own, may read a pile in ways that are no step of the game.
    choices.is_lazy = is_lazy and all(bot.sort in ("random", "strategy") for bot in plan.bots)
    is_held_known = True
    fields = {how: traits.item_fields(contents, how) for how in traits.HOWS_HELD}
    vertices: dict[Node | None, Vertex] = {None: Vertex(NO_ENDING)}
    for tried, edge in enumerate(explore(stepper, numbered=True, depth_first=True), 1):
        if tried % 2_000 == 0:
            progress(tried)
        if tried > limits.LINES_OF_PLAY_STEPS or choices.out_of > _HOPELESS * choices.ways:
            raise _too_large(say("too-large.lines", most=f"{limits.LINES_OF_PLAY_STEPS:,}"))
        if edge.tried.depth > limits.LINE_OF_PLAY:
            raise _too_large(say("too-large.long-line", most=limits.LINE_OF_PLAY))
        if not edge.play:
            assert stepper.failure
            if isinstance(stepper.failure, rt.RuleError) or not edge.tried.before:
                raise stepper.failure
            if stepper.has_peeked:  # the move is chosen again, and the cards must lie as they did
                return _graph(plan, progress, is_lazy=False)
            continue
        if edge.is_new:
            found = (traits.holdings(edge.play, how, own) for how, own in fields.items())
            held, began = ({*traits.named(contents, items)} for items in found)
            with choices.aside() as ways:
                next(ways)
                vertices[edge.target] = Vertex(ending_of(edge.play), held, began)
            is_held_known &= not any(
                isinstance(field.read(seat), Pile)
                for field in chain(*fields.values())
                for seat in edge.play.seats
            )
        chance, target = Fraction(choices.ways, choices.out_of), vertices[edge.target]
        branch = Branch(chance, choices.plies, target, choices.deals)
        vertices[edge.tried.before].branches.append(branch)
    for vertex in () if is_held_known else vertices.values():
        vertex.held, vertex.began = set(), set()
    return [*vertices.values()]


def _in_order(vertices: list[Vertex]) -> list[Vertex]:
    """Each before all that it leads to, and with its lines counted."""
    following = {vertex: [branch.to for branch in vertex.branches] for vertex in vertices}
    try:
        last_first = [*TopologicalSorter(following).static_order()]
    except CycleError:
        raise _too_large(say("too-large.endless-lines")) from None
    for vertex in last_first:
        onward = (branch.deals * branch.to.lines_onward for branch in vertex.branches)
        vertex.lines_onward = sum(onward) or 1
    return last_first[::-1]


def _random_answers(question: Question) -> dict[Any, Fraction]:
    """Each answer, with the chance that the random bot gives it."""
    answers = list(islice(question.answers(), limits.CHOICES + 1))
    open_ended = isinstance(question, rt.Number | Several) and None in (question.low, question.high)
    if open_ended or isinstance(question, rt.Words) or len(answers) > limits.CHOICES:
        raise _too_large(say("too-large.endless-answers", question=question.text))
    chances: dict[Any, Fraction] = {}
    for answer in answers:
        chance = Fraction(1, len(answers))
        if isinstance(question, Several):  # it picks how many, and then one after another
            assert question.high is not None
            size, offered = len(answer), len(question.choices)
            same = Counter(answer).values() if question.repeats else ()
            orders = factorial(size) // prod(map(factorial, same))
            picks = offered**size if question.repeats else perm(offered, size)
            chance = Fraction(orders, picks * (question.high - question.low + 1))
        chances[answer] = chances.get(answer, 0) + chance
    return chances


def _too_large(title: Phrase) -> Fault:
    return fault(title, None, say("too-large.sample-instead"))
