"""Lines of Python, with their indentation."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from textwrap import indent

from rulewright.codegen.names import escaped

# Starts a line that is kept only when counting what runs. No author's text can hold it unescaped.
_PROBE = "\0"
_WIDTH = 100


class Writer:
    def __init__(self) -> None:
        self._lines: list[str] = []
        self._indent = ""
        self._statements = 0
        self.in_loop = False

    @property
    def depth(self) -> int:
        return len(self._indent) // 4

    def line(self, text: str) -> None:
        self._lines.append(self._indent + text)
        self._statements += 1

    def docstring(self, text: str) -> None:
        self._lines.append(indent(text, self._indent))

    def probe(self, address: str) -> None:
        """Note that this line was reached. `address` is Python for a string."""
        self._lines.append(f"{_PROBE}{self._indent}_hits.add({address})")

    @contextmanager
    def block(self, opening: str) -> Iterator[None]:
        self.line(f"{opening}:")
        outer, before = (self._indent, self.in_loop), self._statements
        self._indent += "    "
        self.in_loop |= opening.startswith(("for ", "while "))
        yield
        if self._statements == before:
            self.line("pass")
        self._indent, self.in_loop = outer

    def bookmark(self) -> Callable[[str], None]:
        """A way to add lines here later on."""
        at, margin = len(self._lines), self._indent
        return lambda text: self._lines.insert(at, margin + text)

    def block_if(self, test: object | None) -> AbstractContextManager[None]:
        """An `if`, unless there is nothing to test."""
        return self.block(f"if {test}") if test else nullcontext()

    def line_if(self, test: object | None, text: str) -> None:
        with self.block_if(test):
            self.line(text)

    def __str__(self) -> str:
        return "\n".join(self._lines)


def docstring(*paragraphs: str) -> str:
    lines = "\n\n".join(filter(None, paragraphs)).split("\n")
    text = "\n".join(escaped(line.strip()) for line in lines)
    return f'"""{text}\n"""' if len(lines) > 1 else f'"""{text}"""'


def listed(opening: str, parts: Iterable[str], closing: str) -> str:
    """Parts between brackets: on one line if they fit, and else one to a line."""
    parts = list(parts)
    if len(line := f"{opening}{', '.join(parts)}{closing}") <= _WIDTH - 8 and "\n" not in line:
        return line
    body = "".join(f"{part},\n" for part in parts)
    return f"{opening}\n{indent(body, '    ')}{closing}"


def classed(name: str, base: str, *paragraphs: str) -> str:
    body = "\n\n".join(filter(None, paragraphs))
    return f"class {name}({base}):\n{indent(body, '    ')}"


def called(function: str, *arguments: object) -> str:
    return f"{function}({', '.join(map(str, arguments))})"


def braced(parts: Iterable[object]) -> str:
    return f"{{{', '.join(map(str, parts))}}}"


def tupled(elements: Iterable[object]) -> str:
    parts = [*map(str, elements)]
    return f"({parts[0]},)" if len(parts) == 1 else f"({', '.join(parts)})"


def resolve_probes(source: str, keep: bool) -> str:
    return re.sub(rf"(?m)^( *){_PROBE}(.*\n?)", r"\1\2" if keep else "", source)
