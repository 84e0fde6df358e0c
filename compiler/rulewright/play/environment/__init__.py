"""Any board game as a PettingZoo environment. This needs the `pettingzoo` extra."""

from rulewright.play.environment.cycle import Environment

__all__ = ["Environment"]
