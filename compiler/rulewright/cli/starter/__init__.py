"""The small working book that `rulewright new` starts an author with."""

from pathlib import Path
from string import Template

from rulewright.exchange.names import Names
from rulewright.model.book import Book
from rulewright.syntax.formatter import format_source
from rulewright.syntax.sources import source_of
from rulewright.syntax.spelling import quote

_HERE = Path(__file__).parent


def starter_files(title: str, language: str, base: Book | None) -> dict[str, bytes]:
    """By path within the new folder, the source first."""
    id = Names(*(header.id for header in base.headers) if base else ()).take(title, "book")
    template = Template((_HERE / f"{language}.rules.txt").read_text(encoding="utf-8"))
    # What the starter declares must not clash with what it inherits.
    names = Names(*(declared.name for declared in base.addresses.values()) if base else ())
    blanks = {name: names.take(name, name) for name in template.get_identifiers()}
    blanks |= {"id": id, "title": quote(title), "extends": f"\n  extends {base.id}" if base else ""}
    source = source_of(Path(f"{id}.rules"), template.substitute(blanks))
    return {
        source.path.name: format_source(source).encode(),  # alignment depends on the names
        ".github/workflows/rulewright.yml": (_HERE / "workflow.yml").read_bytes(),
    }
