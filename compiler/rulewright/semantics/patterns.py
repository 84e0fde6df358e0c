"""What a row's pattern means by `/` and `00`, which the grammar reads as arithmetic."""

from rulewright.semantics.literals import integer, lone
from rulewright.syntax import tree

Token = tree.Expression | str


def alternatives(span: tree.Span) -> list[tree.Span]:
    """`4/5` is 4 or 5, and `1~2/5-6` is two ranges. In `1~n/2` it is still a division."""
    pieces: list[list[Token]] = [[]]
    for token in _tokens(span):
        if token == "/":
            pieces.append([])
        else:
            pieces[-1].append(token)
    spans = [_span(piece, lone(span) is not None) for piece in pieces]
    found = [span for span in spans if span] if len(spans) > 1 and all(spans) else [span]
    return [_percentile(part) for part in found]


def _tokens(span: tree.Span) -> list[Token]:
    """Operands and signs as they were typed, whatever binds tighter."""
    low, high = span.low, span.high
    typed: list[Token | None] = [low] if low is high else [low, "~", high]
    if low is None or high is None:
        typed = [low or high, "+" if low else "-"]
    waiting: list[Token] = [token for token in reversed(typed) if token]
    tokens: list[Token] = []
    while waiting:
        token = waiting.pop()
        if isinstance(token, tree.Binary) and token.operator in ("/", "-"):
            waiting += (token.right, token.operator, token.left)
        else:
            tokens.append(token)
    return tokens


def _span(piece: list[Token], no_range: bool) -> tree.Span | None:
    ends = [token for token in piece if not isinstance(token, str)]
    first, last = ends[0], ends[-1]
    if len(piece) == 1 and no_range and not isinstance(first, tree.Binary):
        return tree.Span(first.place, first, first)
    if len(piece) > 3 or any(integer(end) is None for end in ends):
        return None
    low, high = None if piece[-1] == "-" else first, None if piece[-1] == "+" else last
    return tree.Span(first.place.to(last.place), low, high)


def _percentile(span: tree.Span) -> tree.Span:
    """`00` is 100, except where a range starts with it."""
    high = span.high
    if not (isinstance(high, tree.Number) and len(high.digits) > 1 and not high.digits.strip("0")):
        return span
    top = tree.Number(high.place, 10 ** len(high.digits), high.digits)
    return tree.Span(span.place, top if span.low is high else span.low, top)
