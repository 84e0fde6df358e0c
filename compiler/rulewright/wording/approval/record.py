"""`approvals.yaml`: the fingerprints that an author has approved, by book and by key."""

from collections.abc import Mapping
from pathlib import Path
from typing import TypeAlias

from rulewright import inputs
from rulewright.cache import remembered
from rulewright.data.documents import read_document
from rulewright.files import inside
from rulewright.model.book import Header
from rulewright.wording.approval.fingerprints import Fingerprint, Use
from rulewright.wording.layout import quoted

Record: TypeAlias = dict[str, dict[str, Fingerprint]]

_HEAD = """\
# Written by `rulewright approve`: which words were read against which logic. Commit it.
# To withdraw an approval, delete its entry.
format: 1
approved:
"""


def path_of(header: Header) -> Path:
    return inside(header.folder, "approvals.yaml", header.place)


def read_record(header: Header) -> Record:
    if inputs.kind(path := path_of(header)) is None:
        return {}
    books = remembered(("approvals", path), lambda: read_document(path, "approvals").data)
    return {
        book: {key: _fingerprint(entry) for key, entry in (entries or {}).items()}
        for book, entries in (books["approved"] or {}).items()
    }


def _fingerprint(entry: Mapping[str, str]) -> Fingerprint:
    pairs = (word.partition("=") for word in entry.get("uses", "").split())
    uses = tuple(Use(name, digests[:3], digests[3:]) for name, _, digests in pairs)
    return Fingerprint(entry["words"], entry["logic"], uses, tuple(entry.get("lines", "").split()))


def record_text(record: Record) -> str:
    """Sorted, and with lines that never change between entries, so that branches merge."""
    lines = []
    for book, entries in sorted(record.items()):
        lines.append(f"  {quoted(book)}:")
        for key, entry in sorted(entries.items()):
            values = {
                "words": entry.words,
                "logic": entry.logic,
                "uses": " ".join(f"{use.name}={use.logic}{use.label}" for use in entry.uses),
                "lines": " ".join(entry.lines),
            }
            lines.append(f"    {quoted(key)}:")
            lines += (f"      {name}: {quoted(value)}" for name, value in values.items() if value)
    return _HEAD + "".join(f"{line}\n" for line in lines)
