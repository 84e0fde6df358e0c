"""An engine's exceptions, and the limits on its work."""

from rulewright.runtime.sayings import said

MOST_STEPS = 1_000_000  # turns of `repeat` and of ranges in one action; rolls behind one `chance`
MOST_HELD = 100_000  # in a pile or a joined collection, and letters in a text that is worked out
MOST_THINGS = 10_000  # of one kind
MOST_DIGITS = 100  # in a number
MOST_CHANCE_DIGITS = 4_000  # in its denominator
MOST_DICE = 10_000  # in one roll
MOST_TRIGGERS = 1_000  # `when` triggers after one action
MOST_NESTING = 40  # triggers and exceptions inside one another


class RuleError(ValueError):
    """The rules cannot go on: a bad argument, or a fault in the rulebook that only play shows."""

    def __init__(self, saying: str, where: str = "", blanks: dict[str, object] | None = None):
        super().__init__(saying, where, blanks)
        self.saying = saying
        self.where = where
        """The line of the rulebook, as `book/file.rules:12`."""
        self.blanks = blanks or {}

    def render(self, language: str) -> str:
        return said(language, self.saying, **self.blanks)

    def __str__(self) -> str:
        return self.render("en") + (f" ({self.where})" if self.where else "")


class SaveError(RuleError):
    """A save cannot be opened. The file is untouched."""


class Refused(Exception):
    """The rules forbid an action or an answer. The game is as it was before."""

    def __init__(self, rule: str, message: str) -> None:
        super().__init__(rule, message)
        self.rule = rule
        """The id of the rule that forbids it."""

    def __str__(self) -> str:
        return str(self.args[1])


def too_large(most: int, where: str = "") -> RuleError:
    return RuleError("too-large", where, {"most": f"{most:,}"})


def too_long(where: str = "") -> RuleError:
    return RuleError("too-long", where, {"most": MOST_DIGITS})


def span_text(low: int | None, high: int | None) -> str:
    """A range as rulebooks write it."""
    if low is None:
        return "number" if high is None else f"{high}-"
    if high is None:
        return f"{low}+"
    return str(low) if low == high else f"{low}~{high}"


def out_of_range(name: str, value: object, legal: str, where: str = "") -> RuleError:
    return RuleError("out-of-range", where, {"name": name, "value": repr(value), "legal": legal})


def no_row(table: str, value: object, where: str) -> RuleError:
    return RuleError("table-gap", where, {"table": table, "value": value})
