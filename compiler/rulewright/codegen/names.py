"""Turning an author's names and words into Python that can only ever be names and words."""

import keyword
import sys
import unicodedata
from collections.abc import Iterable

RUNTIME = "rulewright_runtime"

# What annotations and decorators use, and so no class may have a member called.
IN_CLASSES = frozenset(keyword.kwlist) | {
    *("Any", "Fraction", "Sequence", "rt"),
    *("bool", "dict", "int", "list", "property", "str", "tuple"),
}
IN_MODULES = IN_CLASSES | {
    *("Entry", "Game", "Move", "Play", "Question", "Refused", "RuleError", "SaveError", "State"),
    *("Final", "TYPE_CHECKING", "annotations", "math", "random"),
    *("abs", "all", "any", "float", "isinstance", "len", "map", "max", "min", "range", "set"),
    *("sorted", "sum"),
    *("bench", "game", "play", "rng", "self", "super", "type"),
}


class Names:
    """One Python scope. A name that is taken gets a trailing `_`.

    The engine's own helpers start with `_` and never end with one, and an author's name that starts
    with `_` always ends with one, so the two cannot meet.
    """

    def __init__(self, *taken: Iterable[str], outer: "Names | None" = None) -> None:
        self._taken = {name for names in taken for name in names}
        self._outer = outer
        self._numbered: dict[str, int] = {}

    def __contains__(self, name: str) -> bool:
        return name in self._taken or (self._outer is not None and name in self._outer)

    def take(self, wanted: str) -> str:
        name = _identifier(wanted)
        if name.startswith("_"):  # and so clear of name mangling, dunders and Enum's _sunders_
            name = name.rstrip("_") + "___"
        while name in self:
            name += "_"
        self._taken.add(name)
        return name

    def take_all(self, wanted: Iterable[str]) -> dict[str, str]:
        """Those that can be kept as they are go first, so that no renaming displaces one."""
        ordered = sorted(wanted, key=lambda name: (name in self or _identifier(name) != name, name))
        return {name: self.take(name) for name in ordered}

    def fresh(self, wanted: str) -> str:
        """A name for the engine's own use: `pool`, `pool_2`; `_set_sin` for a helper."""
        name = stem = _identifier(wanted).rstrip("_") or "each"
        while name in self:
            self._numbered[stem] = self._numbered.get(stem, 1) + 1
            name = f"{stem}_{self._numbered[stem]}"
        self._taken.add(name)
        return name

    def release(self, name: str) -> None:
        self._taken.discard(name)


def _identifier(name: str) -> str:
    """Python reads identifiers in NFKC, so `ｘ` and `x` must be told apart before it does."""
    name = unicodedata.normalize("NFKC", name).replace(".", "_").replace(" ", "_")
    name = "".join(c if f"a{c}".isidentifier() else f"u{ord(c):x}" for c in name)
    return name if name.isidentifier() else f"u{name}"


def class_case(name: str) -> str:
    return "".join(word[:1].upper() + word[1:] for word in name.split("_")) or "Unnamed"


def module_name(book_id: str) -> str:
    """What a book's engine is imported as."""
    return Names(keyword.kwlist, sys.stdlib_module_names, [RUNTIME, "rulewright"]).take(book_id)


def escaped(text: str) -> str:
    return "".join(_ESCAPES.get(c) or (c if c.isprintable() else ascii(c)[1:-1]) for c in text)


_ESCAPES = {'"': '\\"', "\\": "\\\\"}


def quoted(text: str) -> str:
    return f'"{escaped(text)}"'
