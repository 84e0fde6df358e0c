"""A book as it was at a git ref, copied out of the repository. The work tree is never touched."""

import shutil
import subprocess
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from io import BytesIO
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import NamedTuple

from rulewright import limits
from rulewright.files import inside
from rulewright.messages import Diagnostic, Fault, Label, Place, Source, fault, say

_LINK = "120000"


class _Blob(NamedTuple):
    path: PurePosixPath
    id: str
    is_link: bool


@contextmanager
def at_ref(book: Path, ref: str, bases: Iterable[Path]) -> Iterator[Path | None]:
    """The book, if there was one then, with the books beside it, for as long as the `with` lasts.

    `bases` are the folders of the books that it extends now.
    """
    book = book.resolve()
    top_level = _git(book, "rev-parse", "--show-toplevel")
    top = Path(top_level.decode(errors="surrogateescape").rstrip("\r\n")).resolve()
    within = PurePosixPath(book.relative_to(top).as_posix())
    blobs = _shelf(_listed(top, _commit(top, ref)), within)
    with TemporaryDirectory(prefix="rulewright-") as scratch:
        # Under the repository's own name, in case the book is the whole repository.
        root = Path(scratch).resolve() / (top.name or "book")
        _copy(top, blobs, root)
        # A book that is a whole repository may extend one that lies beside it, outside its history.
        for base in (other.resolve() for other in bases):
            if book == top != base and base.parent == top.parent:
                hidden = shutil.ignore_patterns(".*")
                shutil.copytree(base, root.with_name(base.name), symlinks=True, ignore=hidden)
        copy = root / within
        try:
            yield copy if copy.is_file() or any(copy.rglob("*.rules")) else None
        except Fault as error:
            raise Fault(*(_as_in_git(found, root, ref) for found in error.diagnostics)) from None


def _as_in_git(found: Diagnostic, root: Path, ref: str) -> Diagnostic:
    """With files named as git names them, `main:books/a.rules`, and not by their copies."""

    def moved(place: Place) -> Place:
        path = place.source.path
        if not path.is_relative_to(root):
            return place
        named = Path(f"{ref}:{path.relative_to(root).as_posix()}")
        return place._replace(source=Source(named, place.source.text))

    labels = tuple(Label(moved(place), phrase) for place, phrase in found.labels)
    return replace(found, place=found.place and moved(found.place), labels=labels)


def _git(path: Path, *arguments: str, given: bytes = b"") -> bytes:
    command = ["git", "-C", str(path if path.is_dir() else path.parent), *arguments]
    try:
        return subprocess.run(command, input=given, capture_output=True, check=True).stdout
    except OSError as error:
        raise fault(say("git.missing"), None, say("git.two-folders")) from error
    except subprocess.CalledProcessError as error:
        reason = error.stderr.decode(errors="replace").strip().partition("\n")[0]
        title = say("git.failed", path=path, reason=reason)
        raise fault(title, None, say("git.two-folders")) from error


def _commit(top: Path, ref: str) -> str:
    with suppress(Fault):
        found = _git(top, "rev-parse", "--verify", "--end-of-options", f"{ref}^{{commit}}")
        if (commit := found.decode().strip()).isalnum():
            return commit
    shallow = _git(top, "rev-parse", "--is-shallow-repository").strip() == b"true"
    way_out = say("git.shallow") if shallow else say("git.fetch")
    raise fault(say("git.no-ref", ref=ref), None, way_out)


def _listed(top: Path, commit: str) -> Iterator[_Blob]:
    for entry in _git(top, "ls-tree", "-r", "-l", "-z", commit).split(b"\0")[:-1]:
        facts, _, path = entry.decode(errors="surrogateescape").partition("\t")
        mode, sort, id, size = facts.split()
        # A book may read no larger file, and comparing needs no fonts or pictures.
        if sort == "blob" and (int(size) <= limits.FILE_BYTES or path.endswith(".rules")):
            yield _Blob(PurePosixPath(path), id, mode == _LINK)


def _shelf(listed: Iterator[_Blob], book: PurePosixPath) -> list[_Blob]:
    """Of what lies beside the book, all that may be part of a book."""
    shelf = book.parent
    blobs = [blob for blob in listed if blob.path.is_relative_to(shelf)]
    depth = len(shelf.parts) + 1
    sources = [blob.path for blob in blobs if blob.path.suffix == ".rules"]
    if not book.parts or any(path.parent == shelf for path in sources):
        return blobs  # a book of one file may keep its data anywhere under its folder
    folders = {path.parts[:depth] for path in sources}
    return [blob for blob in blobs if blob.path.parts[:depth] in folders]


def _copy(top: Path, blobs: list[_Blob], root: Path) -> None:
    """Not `git archive`, which leaves out and rewrites files as .gitattributes tells it."""
    asked = "".join(f"{blob.id}\n" for blob in blobs).encode()
    stream = BytesIO(_git(top, "cat-file", "--batch", given=asked))
    root.mkdir()
    for blob in blobs:
        _, _, size = stream.readline().split()
        content = stream.read(int(size) + 1)[:-1]  # a line break follows each
        path = inside(root, Path(blob.path), None)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            if blob.is_link:
                # Windows may allow no links. Git then checks one out as a file holding its target.
                with suppress(OSError):
                    path.symlink_to(content.decode(errors="surrogateescape"))
                    continue
            path.write_bytes(content)
        except OSError as error:
            title = say("cannot-write.file", path=path, reason=error.strerror)
            raise fault(title, None) from error
