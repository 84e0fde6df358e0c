"""What compiled steps call, whether they are a test's, those of `--after` or the GM's."""

from collections.abc import Callable
from typing import Any

from rulewright import runtime as rt


class Bench:
    play: rt.Play[Any]
    rule = "(test)"
    """What a refusal by a step itself is put down to."""
    where = ""
    """The step being run."""

    def take(self, action: str, *arguments: object) -> Any:
        if action not in self.play.contents.actions:
            raise self.play.refusal(action)  # a hack has replaced it
        self.play.start(self.play.contents.actions[action], arguments)
        return self.play.result

    def step(self, change: Callable[[], object]) -> Any:
        self.play.run(rt.Action(self.rule, lambda play: change()), (), [])
        return self.play.result
