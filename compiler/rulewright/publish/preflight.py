"""What would stop a book from being printed, found without printing it."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from rulewright import inputs
from rulewright.cache import remembered
from rulewright.messages import Diagnostic, Fault
from rulewright.model import declarations as d
from rulewright.model.book import Book
from rulewright.publish import assets
from rulewright.publish.assets import Asset
from rulewright.publish.blocks import TextRun, runs, within
from rulewright.publish.design import Design, back, background, color, focus
from rulewright.publish.fonts import lacking

_FILES = ("image", "font", "title_font", "template")
_READERS: dict[str, Callable[[d.Setting], object]] = {
    **dict.fromkeys(_FILES, assets.asset),
    **dict.fromkeys(("color", "trim"), color),
    **dict.fromkeys(("icon", "emblem"), assets.icon),
    "background": background,
    "back": back,
    "focus": focus,
}
_ESCAPE = re.compile(r"\\[uUx]")


def bad_settings(book: Book) -> list[Diagnostic]:
    """Outside the theme they are warnings: art is often kept apart, and an engine needs none."""
    design = Design(book)
    found: list[Diagnostic] = []
    for printed in (part for part in design.voice.in_play if isinstance(part, d.Cards)):
        for setting in _settings(design, printed):
            try:
                _READERS[setting.name](setting)
            except Fault as error:
                is_lenient = printed.keyword != "theme"
                found += (replace(fault, is_lenient=is_lenient) for fault in error.diagnostics)
    return list(dict.fromkeys(found))


def _settings(design: Design, printed: d.Cards) -> Iterator[d.Setting]:
    """One that names a column stands for that column's cells."""
    for given in (given for given in printed.settings if given.name in _READERS):
        if printed.keyword == "theme" and not given.is_column:
            if given.subject or design.themed(given.name) is given:
                yield given
            continue
        subjects: list[d.Declared] = [printed]
        if given.is_column:
            each = printed.setting("each")
            listed = given.subject or (each and each.value)
            subjects = design.members(replace(printed, of=(listed,)) if listed else printed)
        yield from filter(None, (design.setting(given, subject) for subject in subjects))


def may_lack_glyphs(files: Iterable[str]) -> bool:
    """A quick test of whole files, which spares most books the slow one."""
    text = "".join(files)
    doubted = TextRun(" ".join(sorted(lacking(text))), "en")
    if _ESCAPE.search(text):
        return True
    return bool(doubted.text) and remembered(("glyphs", doubted.text), lambda: any(_unset(doubted)))


def missing_glyphs(book: Book) -> list[Diagnostic]:
    """A warning for each character that no font has. Its engine and its HTML need none."""
    from rulewright.publish.cards import PrintRun
    from rulewright.publish.sheets.files import Sheets
    from rulewright.publish.sheets.tokens import token_sets

    found: list[Diagnostic] = []
    with suppress(Fault):  # another fault, which `bad_settings` or printing reports
        run = PrintRun(book)
        theme = run.design.theme
        sheets = [job.data for _, _, job in Sheets(run.design).typesettings()]
        found += _unset((theme, sheets, token_sets(run.design)))
        found += _unset((theme, run.cards))
    return list(dict.fromkeys(found))


def _unset(parts: object) -> Iterable[Diagnostic]:
    """Typst is asked, since it has some fonts of its own and needs no glyph for some characters."""
    from rulewright.publish.typesetting import Typesetting

    doubted = [run for run in dict.fromkeys(runs(parts)) if lacking(run.text)]
    fonts = [*{part: None for part in within(parts) if isinstance(part, Asset) and part.is_font}]
    for font in fonts:
        inputs.read(font.path)  # so that the cache sees it change
    try:
        if doubted:
            bare = [replace(run, icon=None) for run in doubted]
            Typesetting("glyphs.typ", {"runs": bare, "fonts": fonts}).pdf()
    except Fault as error:
        return (replace(fault, is_lenient=True) for fault in error.diagnostics)
    return ()
