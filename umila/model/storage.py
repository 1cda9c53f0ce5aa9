"""The model file: a zip of NumPy arrays and one JSON header, with no pickle.

docs/your-corpus.md describes the format. A change to what is stored needs a new VERSION, and a
migration from each older one.
"""

import json
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from umila.errors import UmilaError
from umila.files import StrPath, check_output, expanded, explained, write_atomically
from umila.kernels.table import WEIGHTS, Records, table_of, typed, unindexed, used
from umila.model.graph import CLOCK, NODE, UNKNOWN, Graph
from umila.model.loop import new_loop
from umila.model.memory import Memory
from umila.model.parameters import Rules
from umila.vocabulary import Vocabulary

VERSION = 2  # it only adds to 1: n-gram models, transcripts, and parameters
NGRAM = "ngram"  # stands in the place of a preset's name
HEADER = "umila.json"  # the first member, so that even a truncated file shows what it is
SEAL = "checksum"  # the last member. It ties the others together
TABLES = ("nodes", "edges", "fillers", "siww")
RINGS = ("positions", "occurrences", "fillings")


def write_model(path: StrPath, header: dict[str, Any], arrays: dict[str, Records]) -> None:
    check_output(path, is_whole_model)
    with (
        write_atomically(path, binary=True, alone=True, ours=is_whole_model) as stream,
        zipfile.ZipFile(stream, "w") as archive,
    ):
        text = json.dumps({"version": VERSION, **header}, default=np.generic.item)
        archive.writestr(zipfile.ZipInfo(HEADER), text)
        for name, array in arrays.items():
            with archive.open(zipfile.ZipInfo(f"{name}.npy"), "w", force_zip64=True) as member:
                # `write_array` would copy it field by field.
                np.lib.format.write_array_header_1_0(
                    member, np.lib.format.header_data_from_array_1_0(array)
                )
                member.write(array.ravel().view(np.uint8).data)
        archive.writestr(zipfile.ZipInfo(SEAL), _seal(archive))


def _seal(archive: zipfile.ZipFile) -> bytes:
    """A zip checks each member by itself, and so misses one that was edited, swapped or lost."""
    members = sorted((one.filename, one.CRC) for one in archive.infolist() if one.filename != SEAL)
    return b"%08x" % zlib.crc32(json.dumps(members).encode())


def is_whole_model(path: Path) -> bool:
    """Is the file a model that is neither damaged nor edited, and so may be saved over?"""
    try:
        with zipfile.ZipFile(path) as archive:
            return archive.read(SEAL) == _seal(archive) and archive.testzip() is None
    except Exception:  # damage shows as any error of zip's or of its codecs'
        return False


def _is_model(path: StrPath) -> bool:
    """Does the file start as a model does, as far as it goes?"""
    with explained("read", path), expanded(path).open("rb") as stream:
        start = stream.read(30 + len(HEADER))  # a zip names its first member at byte 30
    return (
        bool(start) and b"PK\3\4".startswith(start[:4]) and HEADER.encode().startswith(start[30:])
    )


def read_model(path: StrPath) -> tuple[dict[str, Any], dict[str, Records]]:
    if not _is_model(path):
        raise UmilaError(f"{path} is not a umila model: `umila train` makes one")
    try:
        with zipfile.ZipFile(expanded(path)) as archive:
            header = json.loads(archive.read(HEADER))
            if header["version"] > VERSION:
                raise UmilaError(
                    f"{path} was saved by a newer umila (format {header['version']}; this one "
                    f"reads up to {VERSION}): upgrade to open it"
                )
            if archive.read(SEAL) != _seal(archive):
                raise damaged(path)
            names = [name for name in archive.namelist() if name not in (HEADER, SEAL)]
            return header, {Path(name).stem: _read_array(archive, name) for name in names}
    except (UmilaError, MemoryError):
        raise
    except Exception:  # damage shows as any error of zip's, of its codecs' or of JSON's
        raise damaged(path) from None


def _read_array(archive: zipfile.ZipFile, name: str) -> Records:
    with archive.open(name) as member:
        array = np.lib.format.read_array(member)
        if member.read(1):  # the zip checks a member only once it is read to its end
            raise ValueError(f"{name} is longer than it says")
    return array


@contextmanager
def checked(path: StrPath) -> Iterator[None]:
    """While a model is put together from a file, any part that does not fit is damage."""
    try:
        yield
    except (KeyError, TypeError, ValueError):
        raise damaged(path) from None


def damaged(path: StrPath) -> UmilaError:
    return UmilaError(f"{path} is a umila model, but truncated or damaged")


def arrays_of(memory: Memory) -> dict[str, Records]:
    tables = {name: used(getattr(memory.graph, name)) for name in TABLES}
    rings = {name: getattr(memory.loop, name) for name in RINGS}
    return {**tables, "clock": memory.graph.clock, **rings}


def memory_of(rules: Rules, tokens: list[str], arrays: dict[str, Records]) -> Memory:
    """The inverse of `arrays_of`. Raises ValueError if the parts do not fit together."""
    blank, size = new_loop(rules), len(arrays["nodes"])
    types = dict.fromkeys(TABLES, WEIGHTS) | {"nodes": NODE, "clock": CLOCK}
    types |= {name: getattr(blank, name).dtype for name in RINGS}
    arrays = {name: typed(arrays[name], dtype) for name, dtype in types.items()}
    loop = blank._replace(**{name: arrays[name] for name in RINGS})
    # Compiled code does not check its indices.
    if not (
        (loop.positions.shape, loop.occurrences.shape)
        == (blank.positions.shape, blank.occurrences.shape)
        and size > UNKNOWN
        and arrays["nodes"]["second"].max() < max(1, len(tokens))
        and all(arrays[name][end].max() < size for name in TABLES for end in ("first", "second"))
    ):
        raise ValueError("the arrays do not match")
    # Only learning looks up the temporal and SIWW edges, which are nearly all of a model.
    nodes, fillers = table_of(arrays["nodes"]), table_of(arrays["fillers"])
    edges, siww = unindexed(arrays["edges"]), unindexed(arrays["siww"])
    vocabulary = Vocabulary(zip(tokens, range(len(tokens)), strict=True))
    return Memory(rules, vocabulary, Graph(nodes, edges, fillers, siww, arrays["clock"]), loop)
