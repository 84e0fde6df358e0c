"""Replacing files whole or not at all."""

import os
from collections.abc import Mapping
from pathlib import Path


def replace_files(contents: Mapping[Path, bytes]) -> None:
    """Write every file beside its target first, and rename them only once all are written."""
    drafts: dict[Path, Path] = {}
    path = None
    try:
        for path, content in contents.items():
            if path.is_dir():
                raise IsADirectoryError(0, "Is a directory")
            path.parent.mkdir(parents=True, exist_ok=True)
            draft = path.with_name(f".rulewright-{os.urandom(6).hex()}.part")
            with draft.open("xb") as file:
                drafts[path] = draft
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            if path.exists():
                draft.chmod(path.stat().st_mode)
        for path, draft in drafts.items():
            draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)
