"""A checksum inside a picture or a page, as a comment that no viewer shows.

Such a file proves by itself that it is as umila wrote it, wherever it has been moved to.
"""

import hashlib
import os
import zlib
from pathlib import Path
from typing import BinaryIO

_PNG, _PDF = b"\x89png\r\n\x1a\n", b"%pdf-"
# How a format starts, in lower case, and its last part, before which the comment goes.
_ENDINGS = {_PNG: b"\0\0\0\0IEND", _PDF: b"startxref", b"<?xml": b"</", b"<!doctype html": b"</"}
_BLOCK = 1 << 16  # bytes in memory at a time: an exported graph can have a gigabyte


def seal(path: Path) -> None:
    """A file whose format has no place for a comment stays as it is."""
    with path.open("r+b") as stream:
        if found := _ending(stream):
            kind, place, ending = found
            comment = _comment(kind, _checksum(stream, place, ending))
            stream.write(comment + ending)


def unsealed_checksum(path: Path) -> str | None:
    """That of the file before it was sealed. None if it has no seal, or was changed since."""
    with path.open("rb") as stream:
        if not (found := _ending(stream)):
            return None
        kind, place, ending = found
        size = len(_comment(kind, hashlib.sha256().hexdigest()))
        checksum = _checksum(stream, place - size, ending)
        return checksum if stream.read(size) == _comment(kind, checksum) else None


def _ending(stream: BinaryIO) -> tuple[bytes, int, bytes] | None:
    """The format, where its last part begins, and all from there on."""
    start = stream.read(max(map(len, _ENDINGS))).lower()
    skipped = stream.seek(max(0, stream.seek(0, os.SEEK_END) - _BLOCK))
    tail = stream.read()
    for kind, last_part in _ENDINGS.items():
        if start.startswith(kind) and (place := tail.rfind(last_part)) >= 0:
            return kind, skipped + place, tail[place:]
    return None


def _checksum(stream: BinaryIO, stop: int, ending: bytes) -> str:
    """Of the bytes before `stop`, where the stream is left, and then of the ending."""
    digest = hashlib.sha256()
    stream.seek(0)
    for start in range(0, stop, _BLOCK):
        digest.update(stream.read(min(_BLOCK, stop - start)))
    digest.update(ending)
    return digest.hexdigest()


def _comment(kind: bytes, checksum: str) -> bytes:
    text = b"written by umila, sha256 " + checksum.encode()
    if kind == _PNG:
        chunk = b"tEXtComment\0" + text
        return (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4)
    return b"%% %s\n" % text if kind == _PDF else b"<!-- %s -->" % text
