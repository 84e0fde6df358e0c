"""Reading what is written out in full, where the language allows no working out."""

from rulewright.syntax import tree


def lone(written: tree.Node | None) -> tree.Expression | None:
    """The value of a span that is a single value, not a range."""
    if isinstance(written, tree.Span) and written.low is written.high:
        return written.low
    return None


def integer(written: tree.Node | None) -> int | None:
    match written:
        case tree.Number(value=value) if value == int(value):
            return int(value)
        case tree.Unary(operator="-" | "+" as sign, value=tree.Number() as number):
            size = integer(number)
            return -size if size and sign == "-" else size
    return None


def verbatim(text: tree.Text) -> str:
    """A text as it was typed, with its holes left as braces."""
    return "".join(part if isinstance(part, str) else f"{{{part.source}}}" for part in text.parts)
