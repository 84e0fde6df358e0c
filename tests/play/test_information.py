"""In every game, what a bot does follows from its seed and what its player has seen."""

import random
from collections import defaultdict

import pytest
from books import ROOT, bundled, compiled

from rulewright.pipeline import Compilation
from rulewright.play.bots import worlds
from rulewright.play.bots.game_loop import decide, play_out, seat_asked, show_to
from rulewright.play.bots.seating import sit_down
from rulewright.play.bots.specs import bot_named
from rulewright.play.environment import Environment
from rulewright.play.explore.positions import position_of
from rulewright.runtime import DiceSource, play_of
from rulewright.runtime.saving import plain

SEATS = "seats 2 of player\n"
SMALL = {
    "sealed answers": """
list sign: rock, paper, scissors
kind player
action throw(me: player):
  let mine = ask me "Yours?" choose sign
  let theirs = ask next(me) "Yours?" choose sign
  win if mod(rank(theirs) - rank(mine), 3) == 1 then next(me) else me
""",
    "a private roll": """
kind player
action shake(me: player):
  let rolled = d3, secret for me
  win if (ask next(me) "What is it?" choose 1~3) == rolled then next(me) else me
""",
    "a secret read before the question": """
list card: ace, king, queen
kind player:
  deck: pile of card, face down
action cut(me: player):
  me.deck = [ace, king, queen]
  shuffle me.deck
  let uppermost = first(me.deck)
  win if (ask next(me) "Which?" choose card) == uppermost then next(me) else me
""",
}
EXAMPLES = sorted((ROOT / "docs" / "examples").glob("*.rules"))
GAMES = {path.stem: path for path in EXAMPLES if "\nseats " in path.read_text(encoding="utf-8")}
BOTS = ["monte-carlo:6", "mcts:6", "greedy:6"]


def engine_of(name):
    if name in SMALL:
        return compiled(SEATS + SMALL[name]).engine()
    return (Compilation(GAMES[name]) if name in GAMES else bundled(name)).engine()


def seen(game, me):
    question = game.question
    asked = question and question.who is me and (question.text, plain((*question.answers(),)))
    return repr((game.view(me), [*map(str, game.trace_for(me))], asked))


@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize("name", [*SMALL, "kuhn_poker"])
def test_games_that_have_looked_alike_get_the_same_choice(name, bot):
    engine, choices, truths = engine_of(name), defaultdict(set), defaultdict(set)
    for seed in range(20):
        game, bots = sit_down(engine, seed, trace=True)
        play, history = play_of(game), ()
        bots[2] = bot_named(bot).make(DiceSource("always the same"))
        show_to(bots, play)
        while game.winners is None:
            history += (seen(game, play.seats[1]),)
            seat = seat_asked(play, game.question)
            truth = repr(([*map(str, game.trace)], game.view(play.seats[0]), worlds.stored(play)))
            decide(play, bots, deeds := [])
            if seat == 2:
                choices[history].add(repr(deeds))
                truths[history].add(truth)
    assert all(len(made) == 1 for made in choices.values())
    assert any(len(states) > 1 for states in truths.values())


@pytest.mark.parametrize("name", [*GAMES, "deadwood"])
def test_other_secrets_give_the_same_view_observation_and_choice(name):
    """A twin of each bot is shown the game with all that its player cannot see made up afresh."""
    env, rng = Environment(engine_of(name), render_mode="ansi"), random.Random(0)
    env.reset(seed=0)
    game, play = env.game, play_of(env.game)
    me, others = play.seats[0], sit_down(env._engine, 0)[1]
    pairs = [[bot_named(x).make(DiceSource(0)) for _ in range(2)] for x in ("mcts:3", "greedy:3")]

    def sights(which):
        for pair in pairs:
            pair[which].observe(play, 1)
        is_mine = play.state.current is me and game.winners is None
        moves = [pair[which].choose(play) for pair in pairs if is_mine]
        return seen(game, me), env.observe("player_0")["observation"].tobytes(), moves

    for _ in range(8):
        real, truth, dice = sights(0), position_of(play), play.dice.position
        worlds.put(play, worlds.conformed({}, worlds.View.of(play, me), play, rng))
        play.dice.position += 1
        assert sights(1) == real
        truth.restore().dice.position = dice
        if game.winners is not None:
            break
        decide(play, others, [])
        while play.question:
            decide(play, others, [])


REMEMBERED = {
    "a secret that was in sight": """
the vault:
  open: truth = yes
  code: 1~30, secret unless vault.open
trigger lock:
  at start:
    vault.code = d30
action wait(me: player):
  require vault.open
  vault.open = no
action guess(me: player, code: 1~30):
  require not vault.open
  win if code == vault.code then me else next(me)
""",
    "its own sealed answer": """
the vault:
  code: 0~9, secret
  locked: truth
action lock(me: player):
  require not vault.locked
  vault.code = ask me "Which code?" choose 0~9
  vault.locked = yes
action guess(me: player, code: 0~9):
  require vault.locked
  win if code == vault.code then me else next(me)
""",
    "a card that was turned up and put back": """
list card: c1, c2, c3, c4, c5, c6, c7, c8, c9
the table:
  deck: pile of card, secret
  shown: maybe card
  step: 0~2
trigger deal:
  at start:
    table.deck = [c for c in card]
    shuffle table.deck
action turn(me: player):
  require table.step < 2
  table.shown = if table.step == 0 then last(table.deck) else none
  table gains 1 step
action guess(me: player, named: card):
  require table.step == 2
  win if named == last(table.deck) then me else next(me)
""",
    "a card that the rival picked up": """
list card: c1, c2, c3, c4, c5, c6, c7, c8, c9
extend kind player:
  hand: pile of card, secret
the table:
  shown: maybe card
trigger deal:
  at start:
    table.shown = pick(card)
action pass(me: player):
  require table.shown != none
  add table.shown to next(me).hand
  table.shown = none
action guess(me: player, named: card):
  require table.shown == none
  win if named in next(me).hand then me else next(me)
""",
}


@pytest.mark.parametrize("name", REMEMBERED)
def test_the_search_remembers(name):
    engine = compiled(f"{SEATS}kind player\n{REMEMBERED[name]}").engine()
    for seed in range(8):
        game, bots = sit_down(engine, seed, specs=[bot_named("mcts:120")])
        play_out(play_of(game), bots, [], 20)
        assert game.winners == (game.state.player[0],)
