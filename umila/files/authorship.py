"""Whose a file is. Only what umila wrote, and nobody has edited since, may be replaced.

Each folder that umila writes in has a hidden list of checksums, in the format of `sha256sum`.
A file that stands alone, such as one named with `-o`, carries its own (see `seals`).
"""

import hashlib
import re
import warnings
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

from umila.errors import UmilaError
from umila.files.seals import unsealed_checksum

LIST = ".written-by-umila"
RUN_RECORD = "run.yaml"  # a folder counts as a run only while it holds this

Ours = Callable[[Path], bool]


def is_ours(path: Path) -> bool:
    """Whether a regular file is just as umila wrote it."""
    # The list is read again after the file, which another writer may just have replaced.
    folder, name = path.parent, path.name
    if name in listed(folder) and checksum(path) in listed(folder).get(name, ()):
        return True
    if expected := _from_first_release(folder).get(name):
        named = name.encode() + bytes.fromhex(checksum(path))
        return hashlib.sha256(named).hexdigest() == expected
    return is_sealed(path)


def is_sealed(path: Path) -> bool:
    return unsealed_checksum(path) is not None


def is_replaceable(path: Path, ours: Ours = is_ours) -> bool:
    """Whether nothing would be lost. Links and folders are always the user's."""
    try:
        return not path.is_symlink() and (
            not path.exists() or (path.is_file() and (not path.stat().st_size or ours(path)))
        )
    except FileNotFoundError:  # another process was first
        return True
    except PermissionError:
        return False


def vacate(path: Path, new: Path | None = None, ours: Ours = is_ours) -> None:
    """Move aside whatever would be lost if `path` were deleted, or replaced with `new`."""
    if is_replaceable(path, lambda old: ours(old) or (new is not None and _is_same(old, new))):
        return
    if is_folder(path):
        raise UmilaError(f"cannot write {path}: a folder has that name")
    unchecked = _from_first_release(path.parent).get(path.name) == ""
    if unchecked and path.name not in listed(path.parent):
        _set_aside(path)
        message = (  # the same for every file, so that it is shown once
            "umila 0.1.0 kept no checksums of a run's figures and run.yaml, so in case you edited "
            "them, they stay in the run's folder with .kept in their names"
        )
    else:
        kept = _set_aside(path)
        message = f"{path.name} was edited, or umila has no record of it, so it is kept as {kept}"
    warnings.warn(message, stacklevel=1)


def is_folder(path: Path) -> bool:
    return path.is_dir() and not path.is_symlink()


def _is_same(old: Path, new: Path) -> bool:
    """Whether `new` holds all that `old` does."""
    if old.stat().st_size > new.stat().st_size:
        return False
    return checksum(old) in (checksum(new), unsealed_checksum(new))


def _set_aside(path: Path) -> Path:
    for number in count(1):
        label = "kept" if number == 1 else f"kept-{number}"
        kept = path.with_name(f"{path.stem}.{label}{path.suffix}")
        with suppress(FileExistsError):  # claim the name first: renaming would overwrite
            kept.touch(exist_ok=False)
            break
    try:
        return path.replace(kept)
    except FileNotFoundError:  # another process has just moved it
        kept.unlink()
        return path.with_name(f"{path.stem}.kept{path.suffix}")


def checksum(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def entry(path: Path, name: str) -> str:
    """The line of a list for this file or folder, under this name."""
    return f"{'folder' if path.is_dir() else checksum(path)}  {name}\n"


def add_to_list(folder: Path, entries: list[str]) -> None:
    """Before the files arrive, and only by appending: so no race or kill leaves one unlisted."""
    known = _text(folder / LIST)
    with (folder / LIST).open("ab") as stream:
        stream.write("".join(line for line in entries if line not in known).encode())


def listed(folder: Path) -> dict[str, set[str]]:
    """The checksums that each name has had."""
    known: dict[str, set[str]] = {}
    for digest, name in re.findall(r"([0-9a-f]{64}|folder)  (.+)", _text(folder / LIST)):
        known.setdefault(name, set()).add(digest)
    return known


def written_names(folder: Path) -> set[str]:
    return {*listed(folder), *_from_first_release(folder)}


def _from_first_release(folder: Path) -> dict[str, str]:
    """The files of a run of 0.1.0. Its record has checksums of the tables alone, names included."""
    if not (folder / RUN_RECORD).is_file() or RUN_RECORD in listed(folder):
        return {}

    import yaml

    from umila.files.yaml_loader import Loader

    with suppress(yaml.YAMLError, TypeError, KeyError):
        record = yaml.load(_text(folder / RUN_RECORD), Loader)
        return {**dict.fromkeys([RUN_RECORD, *(record["figures"] or [])], ""), **record["tables"]}
    return {}


def _text(path: Path) -> str:
    try:
        return path.read_text("utf-8", errors="replace")
    except FileNotFoundError:
        return ""
