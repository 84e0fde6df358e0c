import pytest
from books import bundled, compiled

from rulewright.runtime import Refused, RuleError

BOOK = """
period day "day"
option fee: 1~3 = 1
kind hero "Hero":
  coin "coin": 0+ = 2
  luck: number
action arrive(name: text) "Arrive":
  return new hero(name = name)
action gamble(me: hero) "Gamble":
  limit 1 per day for me
  me.luck = d1000
  me pays ask gm "Stake?" choose 1~5 coin
action rest(me: hero) "Rest":
  me pays fee coin
  end day
""".replace('ask gm "Stake?" choose 1~5', '(ask gm "Stake?" choose 1~5)')


@pytest.fixture(scope="module")
def engine():
    return compiled(BOOK).engine().module


@pytest.fixture
def game(engine):
    game = engine.Game(seed=1)
    game.arrive("Ann")
    return game


def test_an_action_stops_at_a_question_and_goes_on(game):
    ann = game.result
    question = game.gamble(ann)
    assert (question.who, question.text, question.kind) == (None, "Stake?", "number")
    assert (question.low, question.high) == (1, 5)
    rolled = ann.luck
    assert game.moves() == []
    assert game.answer(2) is None
    assert (ann.coin, ann.luck) == (0, rolled)


@pytest.mark.parametrize("answer", [0, 6, "2", True, None, 2.0])
def test_an_illegal_answer_leaves_the_question_waiting(game, answer):
    question = game.gamble(game.result)
    with pytest.raises(Refused, match="it takes 1~5") as refusal:
        game.answer(answer)
    assert refusal.value.rule == "gamble"
    assert game.question is question


def test_a_refused_action_gives_back_its_limit_and_its_dice(game):
    ann, before = game.result, game.dumps()
    game.gamble(ann)
    rolled = ann.luck
    with pytest.raises(Refused, match="Gamble: Ann's coin is 2, too little to pay 3"):
        game.answer(3)
    assert game.dumps() == before
    game.gamble(ann)
    assert ann.luck == rolled
    game.cancel()
    assert game.dumps() == before


def test_moves_leave_out_what_would_be_refused(game):
    ann = game.result
    assert [str(move) for move in game.moves()] == ["Arrive", "Gamble: Ann", "Rest: Ann"]
    game.gamble(ann)
    game.answer(2)
    assert game.moves(ann) == []


def test_arguments_that_are_left_out_are_asked_for(game):
    assert game.start("arrive").kind == "text"
    game.answer("Bob")
    assert [each.name for each in game.start("rest").choices] == ["Ann", "Bob"]


def test_wrong_calls_say_what_is_wrong(engine, game):
    with pytest.raises(RuleError, match="no action `fly`"):
        game.start("fly")
    with pytest.raises(RuleError, match=r"takes \(me\)"):
        game.start("rest", who=1)
    with pytest.raises(RuleError, match="`fee` must be 1~3, not 4"):
        engine.Game(fee=4)
    with pytest.raises(Refused, match="no question is waiting"):
        game.answer(1)


def test_two_games_share_nothing(engine, game):
    ann, other = game.result, engine.Game(seed=1, fee=2)
    assert (other.state.hero, game.state.fee) == ((), 1)
    with pytest.raises(Refused):
        other.rest(ann)
    assert ann.coin == 2


def test_real_dice_are_asked_for(engine):
    game = engine.Game(real_dice=True)
    game.arrive("Ann")
    ann = game.result
    assert game.gamble(ann).kind == "dice"
    for faces in ([1001], [1, 2], []):
        with pytest.raises(Refused):
            game.answer(faces)
    game.answer([777])
    assert ann.luck == 777


def test_the_trace_names_the_exception_that_won_and_those_that_it_beat():
    game = bundled("sin_and_favor").engine().game(seed=1)
    names = iter("ABCDEF")
    game.answer_with(lambda asked: next(names) if asked.kind == "text" else asked.choices[0])
    game.start("create_character", "Ari")
    ari = game.result
    ari.favor = 3
    game.answer_with(lambda asked: 2)
    game.start("flashback", ari)
    [won] = [entry for entry in game.trace if entry.kind == "exception"]
    assert (won.rule, won.beats) == (
        "flashback_costs_favor",
        ("gains character.stress", "stress_is_sin"),
    )
    assert (ari.favor, ari.sin, ari.stress) == (1, 0, 0)
