"""The agent-environment cycle: whose decision it is, what they may say, and what it earns."""

import json
from collections.abc import Mapping
from contextlib import suppress
from itertools import islice
from typing import Any

import numpy as np
from gymnasium import logger, spaces
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from rulewright import limits
from rulewright.codegen import Engine
from rulewright.messages.terminal import harmless
from rulewright.model.declarations import Mechanic
from rulewright.play.bots.game_loop import seat_asked
from rulewright.play.environment.features import Features
from rulewright.play.environment.vocabulary import Spelling, Vocabulary
from rulewright.play.options import seated
from rulewright.play.payoffs import payoffs
from rulewright.runtime import DiceSource, Game, Refused, play_of
from rulewright.runtime.saving import plain

_RENDER_MODES = ("ansi", "human")
_REBUILT = ("_choices", "_engine", "_features", "_options", "_play", "_rng", "_vocabulary", "game")


class Environment(AECEnv):  # type: ignore[misc]
    """One step says one of `words`. A word that is the only way to go on is said for the agent."""

    agent_selection: str
    game: Game[Any]

    def __init__(
        self,
        engine: Engine,
        players: int | None = None,
        options: Mapping[str, object] | None = None,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        if render_mode not in (None, *_RENDER_MODES):
            raise ValueError(f"render_mode must be None, 'ansi' or 'human', not {render_mode!r}")
        if unknown := sorted(set(options or ()) - set(engine.contents.options)):
            raise ValueError(f"{engine.book.id} has no option {', '.join(unknown)}")
        players = seated(engine.book, players)
        self.metadata = {
            "name": engine.book.id,
            "render_modes": [*_RENDER_MODES],
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self._engine, self._options = engine, options
        self._vocabulary = Vocabulary(engine, players)
        self.words = self._vocabulary.words
        """What each number of the action space means."""
        self._features = Features(engine.contents, players)
        self._askers = [mechanic.name for mechanic in engine.book.every(Mechanic)]
        self._rng = DiceSource()
        self.reset()
        length = len(self.observe(self.agent_selection)["observation"])
        largest = float(np.finfo(np.float32).max)
        self.action_spaces = {agent: spaces.Discrete(len(self.words)) for agent in self.agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-largest, largest, (length,), np.float32),
                action_mask=spaces.Box(0, 1, (len(self.words),), np.int8),
            )
            for agent in self.possible_agents
        }

    def __getstate__(self) -> tuple[Any, ...]:
        """An engine's classes cannot be pickled, so it travels as its book and a save."""
        rest = {name: value for name, value in vars(self).items() if name not in _REBUILT}
        options = {id: plain(value) for id, value in (self._options or {}).items()}
        return self._engine.book, options, self.game.dumps(), self._rng.position, rest

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        book, options, save, position, rest = state
        Environment.__init__(self, Engine(book), len(rest["possible_agents"]), options)
        self.game = self.game.loads(save, trace=bool(rest["render_mode"]))
        self._play, self._decisions = play_of(self.game), rest["_decisions"]
        self._await_decision()
        self.__dict__.update(rest)
        self._rng.position = position

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """The book's options are those that the environment was made with."""
        if seed is not None:
            self._rng = DiceSource(seed)
        self.agents = list(self.possible_agents)
        luck = str(self._rng.random())
        self.game = self._engine.game(self._options, len(self.agents), luck, bool(self.render_mode))
        self._play = play_of(self.game)
        self._decisions = 0
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._await_decision()

    def observe(self, agent: str) -> dict[str, Any]:
        """The view, then the rule that is asking, then the words that the agent has said so far."""
        view = self.game.view(self._play.seats[self.possible_agents.index(agent)])
        question = self._play.question
        asking = [bool(question and question.rule == rule) for rule in self._askers]
        said, mask = np.zeros(len(self.words)), np.zeros(len(self.words), np.int8)
        if agent == self.agent_selection:
            np.add.at(said, list(self._said), 1)
            mask[list(self._next_words())] = 1
        row = np.array([*self._features.of(view), *asking, *said], np.float32)
        return {"observation": row, "action_mask": mask}

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None or int(action) not in self._next_words():
            raise ValueError(f"{action} is not in {agent}'s action mask")
        self._cumulative_rewards[agent] = 0
        words = {int(action)}
        while len(words) == 1:
            self._said += (words.pop(),)
            words = self._next_words()
        if not words:
            self._take(self._choices[self._said])
            self._await_decision()
            if self.render_mode == "human":
                self.render()

    def _next_words(self) -> set[int]:
        said = len(self._said)
        longer = (spelling for spelling in self._choices if len(spelling) > said)
        return {spelling[said] for spelling in longer if spelling[:said] == self._said}

    def _take(self, choice: Any) -> None:
        self._decisions += 1
        with suppress(Refused):  # half way through: nothing has changed, and the player goes again
            if self._play.question:
                self._play.answer(choice)
            else:
                self._play.start(*choice)

    def _await_decision(self) -> None:
        play, spell = self._play, self._vocabulary
        while (question := play.question) and not seat_asked(play, question):
            self._take(question.random_answer(self._rng))  # the GM is part of the environment
        if question:
            answers = enumerate(islice(question.answers(), limits.CHOICES))
            self._choices = {spell.of_answer(question, given, at): given for at, given in answers}
        else:
            self._choices = {spell.of_move(move): move for move in play.moves()}
        self._said: Spelling = ()
        while len(words := self._next_words()) == 1 and (*self._said, *words) not in self._choices:
            self._said += (*words,)
        self.agent_selection = self.possible_agents[seat_asked(play, question) - 1]
        if not self._choices or self._decisions >= limits.DECISIONS:
            self._choices = {}
            ended = self.truncations if play.winners is None else self.terminations
            ended.update(dict.fromkeys(self.agents, True))
            self.rewards = dict(zip(self.agents, payoffs(play), strict=True))
            self._accumulate_rewards()

    def render(self) -> str | None:
        """What an onlooker has just read, and what they can see."""
        if not self.render_mode:
            logger.warn("render() does nothing without a render_mode: give 'ansi' or 'human'.")
            return None
        view = json.dumps(self.game.view(None), ensure_ascii=False)
        text = "\n".join([*map(str, self.game.trace_for(None)), view])
        if self.render_mode == "ansi":
            return text
        print(*map(harmless, text.split("\n")), sep="\n")
        return None

    def close(self) -> None:
        """Nothing is held open."""
