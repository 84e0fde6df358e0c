"""Making the standard streams safe to use, whatever they are attached to."""

import codecs
import io
import json
import os
import sys

# What a legacy console gets for the characters that diagnostics, charts and sheets are drawn with.
_DRAWN = {
    **dict.fromkeys("─━", "-"),
    **dict.fromkeys("│┃┆", "|"),
    **dict.fromkeys("┌╭╮╯╰", "+"),
    **dict.fromkeys("█▉▊▋▌■●", "#"),
    **dict.fromkeys("▍▎▏", ":"),
    **dict.fromkeys("□○◔◑◕", "o"),
    "▶": ">",
}


def _spelt_out(error: UnicodeError) -> tuple[str, int]:
    """Anything else becomes the escape that JSON would give it, so nothing is lost."""
    assert isinstance(error, UnicodeEncodeError)
    missing = error.object[error.start : error.end]
    return "".join(_DRAWN.get(letter) or json.dumps(letter)[1:-1] for letter in missing), error.end


def prepare_streams() -> None:
    codecs.register_error("rulewright", _spelt_out)
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if (stream := getattr(sys, name)) is None:  # closed by whoever started us
            setattr(sys, name, open(os.devnull, mode))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            # Windows would write a file or a pipe in the local code page, which no reader expects.
            is_file = mode == "w" and not (stream.isatty() or os.environ.get("PYTHONIOENCODING"))
            errors = "rulewright" if mode == "w" else "replace"
            stream.reconfigure(encoding="utf-8" if is_file else None, errors=errors)
