"""Players that are programs, and the seeded games that they sit down to."""

from rulewright.play.bots.game_loop import Bot, Ply, RandomBot, Stuck, decide, play_out
from rulewright.play.bots.seating import RandomTable, SeatedGame, sit_down
from rulewright.play.bots.specs import RANDOM, BotSpec, bot_named, by_seat

__all__ = [
    "RANDOM",
    "Bot",
    "BotSpec",
    "Ply",
    "RandomBot",
    "RandomTable",
    "SeatedGame",
    "Stuck",
    "bot_named",
    "by_seat",
    "decide",
    "play_out",
    "sit_down",
]
