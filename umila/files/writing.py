"""Writing one file: whole or not at all, and never at the cost of a user's."""

import errno
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any

from umila.errors import UmilaError
from umila.files.authorship import Ours, add_to_list, entry, is_ours, is_replaceable, vacate
from umila.files.seals import seal
from umila.files.text import StrPath, expanded, explained


def check_writable(path: StrPath) -> None:
    """Fail now, before the work, if this file or folder could not be written."""
    with explained("write", path):
        if _is_stream(target := expanded(path)):
            return
        target = _followed(target)
        with suppress(FileNotFoundError):
            target.stat()  # which objects to a name that is too long, or to a loop of links
        if target.exists() and not os.access(target, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        start = target if target.is_dir() else target.parent
        nearest = next(place for place in (start, *start.parents) if place.exists())
        with tempfile.TemporaryFile(dir=nearest) as trial:
            trial.write(b"Is the disk full?")


def check_output(path: StrPath, ours: Ours = is_ours) -> None:
    """Refuse a file that the user named, unless it can be written and nothing would be lost."""
    check_writable(path)
    if (target := expanded(path)).is_dir() or os.fspath(path).endswith(("/", os.sep)):
        raise UmilaError(f"{os.fspath(path) or os.curdir} is a folder: give the name of a file")
    if not (_is_stream(target) or is_replaceable(_followed(target), ours)):
        raise UmilaError(
            f"{path} exists, and is not this command's own unedited output, so it is kept: "
            "give another name, or delete it"
        )


@contextmanager
def write_atomically(
    path: StrPath, *, binary: bool = False, alone: bool = False, ours: Ours = is_ours
) -> Iterator[IO[Any]]:
    """A stream whose content becomes `path` once the block has ended without an error.

    Whatever is there and is not `ours` is moved aside, with a warning. A file that stands `alone`
    is left out of its folder's list, so it must be of a kind that `ours` can tell by itself.
    """
    target = expanded(path)
    options: dict[str, Any] = {} if binary else {"encoding": "utf-8", "newline": ""}
    with explained("write", path):
        if _is_stream(target):
            # Through a file, since a zip needs to seek. Appending respects a shell's `>>`.
            with tempfile.TemporaryFile("w+b" if binary else "w+", **options) as stream:
                yield stream
                stream.seek(0)
                with target.open("ab" if binary else "a", **options) as device:
                    shutil.copyfileobj(stream, device)
            return
        if alone and target.is_symlink() and is_replaceable(_followed(target), ours):
            target = _followed(target)
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = draft_beside(target)
        try:
            with draft.open("xb" if binary else "x", **options) as stream:
                yield stream
            seal(draft)
            vacate(target, draft, ours)
            if not alone:
                add_to_list(target.parent, [entry(draft, target.name)])
            put(draft, target)
        finally:
            draft.unlink(missing_ok=True)


def draft_beside(path: Path) -> Path:
    return path.with_name(f".{os.urandom(8).hex()}.part")


def put(draft: Path, target: Path) -> None:
    with suppress(FileNotFoundError):
        shutil.copymode(target, draft)
    draft.replace(target)


def _followed(path: Path) -> Path:
    return Path(os.path.realpath(path))  # `Path.resolve` has no OSError for a loop of links


def _is_stream(path: Path) -> bool:
    """A pipe, a device or an open descriptor, which is written to and never replaced."""
    is_special = path.exists() and not (path.is_file() or path.is_dir())
    return is_special or path.as_posix().startswith(("/dev/std", "/dev/fd/", "/proc/self/fd/"))
