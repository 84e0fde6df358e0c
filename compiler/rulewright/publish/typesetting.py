"""Setting a document with Typst: the same bytes anywhere, from only what it is handed."""

import io
import json
import re
import shutil
import tempfile
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from rulewright import limits
from rulewright.messages import Fault, fault, say
from rulewright.publish.assets import Assets, Picture
from rulewright.publish.blocks import as_data, runs
from rulewright.publish.fonts import BOLD, REGULAR, missing_glyphs
from rulewright.publish.typst_call import Request, call, call_bounded

TEMPLATES = Path(__file__).parent / "templates"
_UNSHOWN = re.compile(r'the text `"(.*?)"` could not be displayed')
_ESCAPE = re.compile(r"\\u\{(\w+)\}|\\(.)")


class TypstFailure(Exception):
    """Typst's own words. Unless an author's file explains them, a bug of ours."""


@dataclass(frozen=True)
class Typesetting:
    main: str
    """A file of `templates/`. It reads the data with `json(bytes(sys.inputs.data))`."""
    data: object
    """Parts of a document, in any dicts and lists. Typst gets the files that they name."""
    files: Mapping[str, Path | bytes] = field(default_factory=dict)
    """What else Typst may read, by the path it knows it as. Fonts go under `fonts/`."""
    seconds: float = limits.PRINT_SECONDS
    apart: bool = False
    """Whether it gets a process of its own, with bounds, as any job with an author's files does."""

    def pdf(self) -> bytes:
        return self.run()[0][0]

    def run(self, ppi: float = 0, noted: bool = False) -> tuple[list[bytes], Any]:
        """A PDF, or with `ppi` a PNG for each page; and the value of each `<note>` if asked."""
        assets = Assets()
        with tempfile.TemporaryDirectory(prefix="rulewright-") as root:
            data = self.hand_over(Path(root), assets)
            fonts = (str(REGULAR.parent), str(BOLD.parent), f"{root}/fonts")
            request = Request(root, self.main, data, fonts, ppi, noted)
            bounded = self.apart or assets.first
            reply = call_bounded(request, self.seconds) if bounded else call(request)
        suspect = assets.first.place if assets.first else None
        if reply is None:
            title = say("too-large.print", seconds=round(self.seconds))
            raise fault(title, suspect, say("too-large.print-way-out"))
        if unshown := _UNSHOWN.findall(reply.errors):
            written = ((run.text, run.place) for run in runs(self.data) if run.place)
            raise Fault(*missing_glyphs(_unescaped("".join(unshown)), written, suspect))
        if reply.errors:
            ours = reply.errors.startswith("error: assertion failed: unfit")
            raise (None if ours else assets.blamed(reply.errors)) or TypstFailure(reply.errors)
        return reply.outputs, json.loads(reply.notes)

    def hand_over(self, root: Path, assets: Assets) -> str:
        """Copy the files, since Typst would follow a link out of a folder, and give the JSON."""

        def encoded(part: object) -> object:
            return assets.known_as(part) if isinstance(part, Picture) else as_data(part)

        data = json.dumps(self.data, default=encoded, ensure_ascii=False, separators=(",", ":"))
        ours = {path.name: path for path in TEMPLATES.glob("*.typ")}
        for name, content in {**ours, **assets.files(), **self.files}.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            if isinstance(content, bytes):
                (root / name).write_bytes(content)
            else:
                shutil.copyfile(content, root / name)
        return data


def page_count(pdf: bytes) -> int:
    from pypdf import PdfReader

    return len(PdfReader(io.BytesIO(pdf)).pages)


def bound(pdfs: Iterable[tuple[str | None, bytes]]) -> bytes:
    """Several PDFs as one, each under its bookmark."""
    from pypdf import PdfWriter

    (_, first), *rest = pdfs
    book = PdfWriter(io.BytesIO(first), keep_initial_header=True)
    for bookmark, pdf in rest:
        book.append(io.BytesIO(pdf), bookmark)
    book.write(whole := io.BytesIO())
    return whole.getvalue()


def _unescaped(quoted: str) -> str:
    return _ESCAPE.sub(lambda found: found[2] or chr(int(found[1], 16)), quoted)
