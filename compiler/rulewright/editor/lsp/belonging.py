"""Which book a file belongs to, judged by the `rulebook` headers in the folders above it."""

from collections.abc import Mapping
from contextlib import suppress
from itertools import islice
from pathlib import Path

from rulewright import limits
from rulewright.editor.folders import visible
from rulewright.messages import Fault, Place
from rulewright.pipeline.locating import Location
from rulewright.pipeline.reading import parsed
from rulewright.syntax import tree
from rulewright.syntax.sources import read_source
from rulewright.syntax.spelling import plain


def book_of(path: Path, texts: Mapping[Path, str]) -> Location:
    """The nearest folder with a header in it, unless that holds several books. Else the file."""
    for folder in path.parents:
        files = _files(folder, texts)
        if files is None:
            break
        headed = [file for file in files if has_header(file, texts)]
        own = [file for file in files if file.parent == folder]
        if not (headers := set(headed).intersection(own)):
            if headed:
                break
            continue
        # A second header further down is a book of its own, or else a slip in a book of many files.
        is_one_book = len(headers) == 1 and (len(headed) == 1 or len(own) > 1)
        return Location(folder if is_one_book else path)
    # The header is missing or half typed. Its neighbours still declare the names that it uses.
    beside = _files(path.parent, texts) or []
    is_part = len(beside) > 1 and not any(has_header(file, texts) for file in beside)
    return Location(path.parent if is_part else path)


def has_header(path: Path, texts: Mapping[Path, str]) -> bool:
    with suppress(Fault):
        text = texts[path] if path in texts else read_source(path, None, Place.of_file(path)).text
        return "rulebook" in plain(text) and any(
            isinstance(node, tree.Header)
            or (isinstance(node, tree.Broken) and node.keyword == "rulebook")
            for node in parsed(path, text).declarations
        )
    return False


def _files(folder: Path, texts: Mapping[Path, str]) -> list[Path] | None:
    """None for a folder too big to be a book, such as a home folder."""
    if not folder.is_dir() or next(islice(visible(folder), limits.FOLDER_ENTRIES, None), None):
        return None
    return [*{*Location(folder).files(), *(path for path in texts if folder in path.parents)}]
