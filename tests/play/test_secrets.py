"""Two states that differ only in what a player may not see look alike to that player."""

import random
from collections import Counter

import pytest
from books import ROOT, bundled, compiled

from rulewright.pipeline import Compilation
from rulewright.play.bots.game_loop import decide
from rulewright.play.bots.seating import sit_down
from rulewright.play.bots.specs import bot_named
from rulewright.runtime import DiceSource, Refused, copy_of, play_of
from rulewright.runtime.saving import plain

KUHN = ROOT / "docs" / "examples" / "kuhn_poker.rules"


def scramble_deadwood(game, viewer, rng):
    """Written from the rules of the game, not from what the engine says is secret."""
    town, others = game.state.town, [each for each in game.state.player if each is not viewer]
    piles = [(town, "deck"), (town, "gone"), *((each, "hand") for each in others)]
    if rng.random() < 0.5:  # or the one who moves would seldom still hold the card that they play
        piles = [pile for pile in piles if pile[0] is not game.state.current]
    cards = [card for pile in piles for card in getattr(*pile)]
    rng.shuffle(cards)
    for pile in piles:
        setattr(*pile, tuple(cards.pop() for _ in getattr(*pile)))
    town.supply = tuple(rng.sample(town.supply, len(town.supply)))
    for each in others if town.phase.value == "robbing" else ():
        each.stash = rng.randrange(8)


def scramble_kuhn(game, viewer, rng):
    [other] = [each for each in game.state.player if each is not viewer]
    [other.held] = set(type(viewer.held)) - {viewer.held, other.held}


def known_to(game, seat):
    """Everything but the view that the engine tells a player."""
    me, question = play_of(game).seats[seat], game.question
    asked = question and (plain(question.who), question.text)
    mine = question and question.who is me and [plain(each) for each in question.answers()]
    moves = [(move.action, plain(move.arguments)) for move in game.moves(me)]
    return [entry.text for entry in game.trace_for(me)], asked, mine, moves


def view(game, seat):
    return game.view(play_of(game).seats[seat])


def repeat_in(twin, deed):
    doing, values = deed
    seats = play_of(twin).seats
    values = [seats[x.id - 1] if type(x) is type(seats[0]) else x for x in values]
    twin.answer(values[1]) if isinstance(doing, str) else twin.start(doing.id, *values)


def compare(engine, scramble, seeds, players=None, share=1.0):
    """Each action is taken in a game and in its twin. Gives the rules that revealed something."""
    compared, revealing = Counter(), []
    for seed in seeds:
        rng = random.Random(seed)
        game, bots = sit_down(engine, seed, players, trace=True)
        play = play_of(game)
        while game.winners is None:
            if game.question or rng.random() > share:
                decide(play, bots, [])
                continue
            twin = copy_of(game, trace=True)
            seat = rng.choice([play.state.current.id - 1, rng.randrange(len(play.seats))])
            scramble(twin, play_of(twin).seats[seat], rng)
            assert view(twin, seat) == view(game, seat)
            assert known_to(twin, seat)[1:] == known_to(game, seat)[1:]
            deeds = []
            while not deeds or game.question:
                asked = game.question.who if game.question else play.state.current
                decide(play, bots, deeds)
                try:
                    repeat_in(twin, deeds[-1])
                except Refused:
                    assert asked is not play.seats[seat]  # only their own secrets forbid a choice
                    break
                if view(twin, seat) != view(game, seat):
                    revealing.append({entry.rule for entry in game.trace + twin.trace})
                    break
                assert known_to(twin, seat) == known_to(game, seat)
                compared[getattr(deeds[-1][0], "id", deeds[-1][0])] += 1
    return compared, revealing


def test_deadwood():
    engine = bundled("deadwood").engine()
    compared, revealing = compare(engine, scramble_deadwood, range(3), players=7, share=0.15)
    assert {"walk", "draw", "steal", "share", "play_card", "warning_shot"} <= set(compared)
    # Drawing a card, turning up a safe, taking from a stash and the showdown do show something.
    showing = {"take_cards", "refill_safes", "steal", "swap_stashes", "begin_showdown"}
    assert revealing and all(rules & showing for rules in revealing)


def test_the_deadwood_showdown():
    class Armed:
        """An engine whose games start at a showdown of everybody, with gold to spend."""

        def game(self, *arguments):
            game = engine.game(*arguments)
            game.state.town.supply = ()
            game.state.town.safe_at = dict.fromkeys(game.state.town.safe_at)
            for each in game.state.player:
                each.stash = 6
            game.start("end_turn")
            return game

    engine = bundled("deadwood").engine()
    compared, revealing = compare(Armed(), scramble_deadwood, range(3))
    assert {"shoot", "defend", "buy_gun"} <= set(compared)
    assert not revealing


def test_kuhn_poker():
    compared, revealing = compare(Compilation(KUHN).engine(), scramble_kuhn, range(60))
    assert set(compared) == {"check", "bet"}
    assert revealing and all("take_pot" in rules for rules in revealing)


@pytest.mark.parametrize(
    "leak",
    [
        "require next(me).held != king or me.stake > 1",
        'if next(me).held == king:\n    say "Oh."',
        'if next(me).held == king:\n    require ask next(me) "Sure?"',
    ],
)
def test_a_book_that_leaks_is_caught(leak):
    text = KUHN.read_text().replace('"Bet or call":\n', f'"Bet or call":\n  {leak}\n')
    with pytest.raises(AssertionError):
        compare(compiled(text).engine(), scramble_kuhn, range(60))


@pytest.mark.parametrize("book", ["deadwood", "kuhn"])
def test_the_monte_carlo_bot_chooses_alike_in_both(book):
    deadwood = book == "deadwood"
    engine = (bundled(book) if deadwood else Compilation(KUHN)).engine()
    scramble = scramble_deadwood if deadwood else scramble_kuhn
    recipe = bot_named("monte-carlo:3")
    for seed in range(2 if deadwood else 40):
        game, bots = sit_down(engine, seed)
        while deadwood and (game.question or game.state.town.supply):
            decide(play_of(game), bots, [])
        twin = copy_of(game)
        scramble(twin, twin.state.current, random.Random(seed))
        play_of(twin).dice.position += 1  # nor may it know how the dice will fall
        first, second = (
            recipe.make(DiceSource(seed)).choose(play_of(each)) for each in (game, twin)
        )
        assert (first[0], plain(first[1])) == (second[0], plain(second[1]))
