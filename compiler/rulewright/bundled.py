"""Where the language definition and the bundled rulebooks are, in a checkout or installed."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_CHECKOUT = _PACKAGE.parent.parent
_ROOT = _CHECKOUT if (_CHECKOUT / "dsl" / "rules.lark").is_file() else _PACKAGE / "_bundled"

GRAMMAR = _ROOT / "dsl" / "rules.lark"
SCHEMAS = _ROOT / "dsl" / "schemas"
RULEBOOKS = _ROOT / "rulebooks"
