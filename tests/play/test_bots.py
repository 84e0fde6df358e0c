import random
from collections import Counter

import pytest
from books import ROOT, bundled, compiled

from rulewright.messages import Fault
from rulewright.pipeline import Compilation
from rulewright.play.bots.beliefs import Belief
from rulewright.play.bots.game_loop import Stuck, decide, play_out
from rulewright.play.bots.seating import sit_down
from rulewright.play.bots.specs import bot_named
from rulewright.runtime import DiceSource, play_of

EXAMPLES = ROOT / "docs" / "examples"

# `costly` passes its guards and is refused all the same; `gamble` is refused half way, or not.
AWKWARD = """
    seats 2 of player
    kind player:
      coins: 0+
    action costly(me: player):
      current = next(me)
      me pays 99 coins
    action gamble(me: player):
      require ask next(me) "Allow it?"
      me gains d6 coins
      if me.coins > 12:
        win me
    action wait(me: player):
      current = next(me)
"""


@pytest.mark.parametrize("book", [bundled("deadwood"), compiled(AWKWARD)])
def test_a_seed_is_the_same_game_step_by_step_as_played_out(book):
    engine = book.engine()
    for seed in range(3):
        fast, bots = sit_down(engine, seed)
        played = []
        while fast.question:
            decide(play_of(fast), bots, played)
        bots[0].play_every_seat(play_of(fast), played, 10_000)
        slow, bots = sit_down(engine, seed, trace=True)
        stepped = []
        while slow.winners is None:
            decide(play_of(slow), bots, stepped)
        assert slow.dumps() == fast.dumps()
        assert len(stepped) == len(played)


def test_the_random_bot_takes_each_legal_move_as_often():
    game, bots = sit_down(compiled(AWKWARD).engine(), 0)
    taken = Counter(bots[1].choose(play_of(game))[0].id for _ in range(2000))
    assert set(taken) == {"gamble", "wait"}
    assert abs(taken["wait"] - 1000) < 90  # four standard deviations


def test_no_legal_move():
    book = compiled(AWKWARD.partition("    action gamble")[0])
    game, bots = sit_down(book.engine(), 0)
    with pytest.raises(Stuck):
        play_out(play_of(game), bots, [], 10)


@pytest.mark.parametrize(
    ("marked", "best"), [("a1 a2 b1 b2", "c1"), ("a1 b2 b1", "c1"), ("b2 a1 a3", "c1")]
)
def test_monte_carlo_wins_or_blocks(marked, best):
    game = Compilation(EXAMPLES / "tic_tac_toe.rules").engine().game()
    for square in marked.split():
        game.start("mark", ..., square)
    _, (_, square) = bot_named("monte-carlo:600").make(DiceSource(0)).choose(play_of(game))
    assert square.value == best


def test_monte_carlo_answers_a_question_and_leaves_the_game_as_it_was():
    book = compiled("""
        seats 2 of player
        kind player:
          luck: 0+, secret
        action duel(me: player):
          me gains d6 luck
          let guess = ask next(me) "What was rolled?" choose 1~6
          win if guess == 4 then next(me) else me
    """)
    game = book.engine().game(seed=1)
    game.start("duel")
    before = game.dumps(), game.trace, game.view(game.state.current)
    bot = bot_named("monte-carlo").make(DiceSource(0))
    assert bot.choose(play_of(game), game.question) == 4
    assert (game.dumps(), game.trace, game.view(game.state.current)) == before


def test_a_guess_keeps_the_view_and_the_deck_whole():
    game, bots = sit_down(bundled("deadwood").engine(), 3)
    play, town = play_of(game), game.state.town
    play_out(play, bots, [], 60)
    me = play.seats[0]

    def cards():
        hands = (card for each in play.seats for card in each.hand)
        return Counter([*town.deck, *town.discards, *town.gone, *hands])

    while play.question:
        decide(play, bots, [])
    before, deck = (game.view(me), cards()), town.deck
    with Belief(random.Random(0), 2).imagining(play, 1) as imagine:
        imagine(None)
        assert (game.view(me), cards()) == before
        assert town.deck != deck
    assert town.deck == deck


def test_a_guess_is_any_card_but_ones_own():
    game = Compilation(EXAMPLES / "kuhn_poker.rules").engine().game(seed=0)
    play, (me, other) = play_of(game), game.state.player
    guessed = set()
    with Belief(random.Random(0)).imagining(play, 1) as imagine:
        for _ in range(20):
            imagine(None)
            guessed.add(other.held)
    assert guessed == set(type(me.held)) - {me.held}


def test_a_users_bot_is_given_plain_data_and_its_own_view(tmp_path):
    (tmp_path / "spy.py").write_text(
        "import json\n"
        "class Spy:\n"
        "    def choose(self, decision):\n"
        "        json.dumps([decision.view, decision.choices])\n"
        "        for player in decision.view['things']['player']:\n"
        "            mine = player['id'] == decision.view['you']\n"
        "            assert ('hand' in player['fields']) == mine\n"
        "        return decision.rng.choice(decision.choices)\n"
    )
    specs = [bot_named(f"{tmp_path / 'spy.py'}:Spy")]
    game, bots = sit_down(bundled("deadwood").engine(), 0, specs=specs)
    play_out(play_of(game), bots, deeds := [], 200)
    assert any(isinstance(doing, str) for doing, _ in deeds)


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("class Bot:\n    def choose(self, decision):\n        return 1 / 0", "bot.py:3: ZeroDiv"),
        ("class Bot:\n    def choose(self, decision):\n        return 'jump'", "chose 'jump'"),
        ("class Bot: pass", "no class `Bot` with a method `choose`"),
        ("class Bot(", "SyntaxError"),
    ],
)
def test_a_faulty_bot_is_named(tmp_path, source, said):
    (tmp_path / "bot.py").write_text(source)
    with pytest.raises(Fault, match=said):
        specs = [bot_named(f"{tmp_path / 'bot.py'}:Bot")]
        game, bots = sit_down(compiled(AWKWARD).engine(), 0, specs=specs)
        decide(play_of(game), bots, [])


def test_the_search_never_loses_tic_tac_toe():
    """Against every line of play that a rival has, from either seat."""
    engine, bot = Compilation(EXAMPLES / "tic_tac_toe.rules").engine(), bot_named("mcts")
    play = play_of(engine.game(trace=False))
    play.rewindable, replies = True, {}

    def ends(me):
        if play.winners is not None:
            assert play.winners in ((), (me,))
            return 1
        moves, here, count = play.moves(), play.mark(), 0
        if play.state.current is me:
            board = tuple(play.state.grid.owner.values())
            moves = replies[board] = replies.get(board) or [bot.make(DiceSource(0)).choose(play)]
        for move in moves:
            play.start(*move)
            count += ends(me)
            play.rewind(here)
        return count

    assert all(ends(me) > 50 for me in play.seats)


STRATEGIC = """
    seats 2 of player with measure = coins
    kind player:
      coins: 0+
      lucky: 1~6, secret
    trigger deal:
      at start:
        for p in player:
          p.lucky = d6
    action earn(me: player, amount: 1~3):
      me gains amount coins
      current = next(me)
    action retire(me: player):
      require me.coins >= 4
      win if (ask me "Their number?" choose 1~6) == next(me).lucky then me else next(me)
    strategy steady(me: player):
      answer 7, 6
      retire(me)
      earn(me, 2)
    strategy nosy(me: player):
      answer next(me).lucky
      steady(me)
"""


def test_a_strategy_takes_its_first_legal_wish():
    engine = compiled(STRATEGIC).engine()
    game, bots = sit_down(engine, 0, specs=[bot_named("steady", engine.book)])
    play_out(play_of(game), bots, deeds := [], 20)
    assert [values[1:] for _, values in deeds] == [(2,)] * 4 + [(), (6,)]


def test_a_strategy_cannot_read_a_secret():
    engine, wins = compiled(STRATEGIC).engine(), 0
    for seed in range(60):
        game, bots = sit_down(engine, seed, specs=[bot_named("nosy", engine.book)])
        play_out(play_of(game), bots, [], 20)
        wins += game.winners == (game.state.player[0],)
    assert wins < 22  # one in six, and four deviations


def test_the_greedy_bot_plays_for_the_measure():
    game, bots = sit_down(compiled(STRATEGIC).engine(), 0, specs=[bot_named("greedy")])
    assert bots[1].choose(play_of(game))[1][1] == 3


def test_the_search_builds_on_a_strategy_and_departs_from_it():
    """The way to win is too long to find at random, and the strategy throws it away at the end."""
    book = compiled("""
        seats 2 of player with score = steps
        kind player:
          steps: 0+
        action climb(me: player, hold: 1~9):
          if hold == 4:
            me gains 1 steps
          else if hold == 9 and me.steps == 6:
            me gains 10 steps
          if hold != 4 or me.steps > 6:
            win me
        strategy idle(me: player):
          climb(me, 1)
        strategy steady(me: player):
          climb(me, 4)
    """)
    game, bots = sit_down(book.engine(), 0, specs=[bot_named("mcts:300")])
    play_out(play_of(game), bots, [], 20)
    assert game.state.player[0].steps == 16
