"""A hash table of records, keyed by a pair of numbers, for compiled code.

Rows lie in order of insertion, so a row's index is a lasting name for it, and sums over a table do
not depend on its capacity. Row 0 is never used: 0 means "absent". Compiled code cannot allocate.
It asks with `reserve`, and if refused returns to Python, which calls `grown` and starts it again.
"""

from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import DTypeLike, NDArray

from umila.kernels.compiled import inline, kernel, prefetch

Records: TypeAlias = Any  # a structured array; compiled code reads its fields as attributes

SIZE, WANTED = 0, 1
CACHE_LINE = 64  # bytes
IN_CACHE = 2**14  # rows. A table of no more stays in the processor's cache, and needs no prefetch


class Table(NamedTuple):
    rows: Records
    # Open addressing, at most half full. A bucket's low bits give a row, and the rest hold part of
    # its key's hash, so that a search reads hardly any row but the right one.
    buckets: NDArray[np.uint32]
    counts: NDArray[np.int64]  # SIZE: rows in use, row 0 included. WANTED: rows asked for


def row_type(*fields: tuple[str, DTypeLike]) -> np.dtype[np.void]:
    """The type of a table's rows: the key, `first` and `second`, and then the given fields."""
    return np.dtype([("first", np.int32), ("second", np.int32), *fields], align=True)


WEIGHTS = row_type(("weight", np.float64))


def typed(array: Records, dtype: DTypeLike) -> Records:
    """A stored array as the type that compiled code knows. Raises ValueError if it has another."""
    if array.dtype != dtype:
        raise ValueError("the arrays do not match")
    return array.view(dtype)  # a file forgets that fields are aligned, and numba minds that


def new_table(dtype: np.dtype[np.void], capacity: int = 1024) -> Table:
    return table_of(np.zeros(1, dtype), capacity)


def table_of(rows: Records, capacity: int = 0) -> Table:
    """A table that holds a copy of `rows`, the unused row 0 among them."""
    room = enlarged(rows, 1 << (max(capacity, len(rows)) - 1).bit_length())
    table = Table(room, np.zeros(2 * len(room), np.uint32), np.array([len(rows), 0]))
    _index(table)
    return table


def unindexed(rows: Records) -> Table:
    """A table around these very rows, in which nothing may be looked up until it is `grown`."""
    return Table(rows, np.zeros(0, np.uint32), np.array([len(rows), 0]))


def enlarged(rows: Records, size: int) -> Records:
    """A copy of the records, with blank ones after them."""
    memory = np.zeros(size * rows.itemsize + CACHE_LINE, np.uint8)
    skipped = -memory.ctypes.data % CACHE_LINE  # so that a record straddles as few lines as it can
    room = memory[skipped : skipped - CACHE_LINE].view(rows.dtype)
    room[: len(rows)].view(np.uint8)[:] = rows.view(np.uint8)  # far quicker than field by field
    return room


def used(table: Table) -> Records:
    """The rows in use, row 0 included, so that indices hold."""
    return table.rows[: table.counts[SIZE]]


def grown(table: Table, expected: int = 0) -> Table:
    """The table, or a larger copy if it has refused a reservation or lacks the rows `expected`."""
    wanted, size = int(table.counts[WANTED]), int(table.counts[SIZE])
    if max(wanted, size + expected) <= len(table.rows) and len(table.buckets):
        return table
    # Copying is slow, so a small table grows fourfold. A large one only doubles, to spare memory.
    return table_of(used(table), max(2 * wanted if wanted < 2**22 else wanted, size + expected))


@inline
def reserve(table: Table, more: int) -> bool:
    """Is there room for `more` rows?"""
    if table.counts[SIZE] + more <= len(table.rows):
        return True
    table.counts[WANTED] = table.counts[SIZE] + more
    return False


@inline
def find(table: Table, first: int, second: int) -> int:
    """The row with this key, or 0."""
    return _row(table, _search(table, first, second))


@inline
def find_or_add(table: Table, first: int, second: int) -> int:
    """The row with this key; a new one has zeros in its other fields. Reserve room first."""
    bucket = _search(table, first, second)
    if not table.buckets[bucket]:
        index = table.counts[SIZE]
        table.counts[SIZE] += 1
        table.rows[index].first, table.rows[index].second = first, second
        table.buckets[bucket] = _hash(table, first, second)[1] | index
    return _row(table, bucket)


@inline
def strengthen(table: Table, first: int, second: int, increment: float) -> float:
    """Add to the weight in a row, and return the weight that it had. Reserve room first."""
    row = table.rows[np.uint64(find_or_add(table, first, second))]
    before: float = row.weight
    row.weight = before + increment
    return before


@inline
def mixed(key: np.uint64, number: int) -> np.uint64:
    """The hash of a sequence of numbers, from that of all but the last. It starts at 0."""
    return (key ^ key >> np.uint64(29) ^ np.uint64(number)) * np.uint64(0x2545F4914F6CDD1D)


@inline
def halves(key: np.uint64) -> tuple[int, int]:
    """A 64-bit hash as a table's key. Among ten million, two agree once in 300,000 tables."""
    return np.int32(key >> np.uint64(32)), np.int32(key)  # type: ignore[return-value]


@inline
def prefetch_bucket(table: Table, first: int, second: int) -> None:
    """Start to fetch a key's bucket from memory. In a large table, waiting is most of the cost."""
    prefetch(table.buckets, _hash(table, first, second)[0])


@inline
def prefetch_row(table: Table, first: int, second: int) -> None:
    """Start to fetch the row that a key most likely has."""
    prefetch(table.rows, _row(table, _hash(table, first, second)[0]))


@inline
def _hash(table: Table, first: int, second: int) -> tuple[np.uint64, int]:
    """The bucket at which the search for a key starts, and the bits that mark its bucket."""
    mixed = np.uint64((first << 32) + second) * np.uint64(0x9E3779B97F4A7C15)
    bucket = (mixed >> np.uint64(32)) * np.uint64(len(table.buckets)) >> np.uint64(32)
    return bucket, int(np.uint32(mixed >> np.uint64(8))) & -len(table.rows)


@inline
def _row(table: Table, bucket: np.uint64) -> int:
    return int(table.buckets[bucket]) & (len(table.rows) - 1)


@inline
def _search(table: Table, first: int, second: int) -> np.uint64:
    """The bucket that holds a key, or the empty one that would."""
    bucket, mark = _hash(table, first, second)
    while table.buckets[bucket]:
        index = int(table.buckets[bucket]) ^ mark
        if index < len(table.rows):
            row = table.rows[np.uint64(index)]
            if row.first == first and row.second == second:
                break
        bucket = (bucket + np.uint64(1)) & np.uint64(len(table.buckets) - 1)
    return bucket


@kernel
def _index(table: Table) -> None:
    for index in range(1, table.counts[SIZE]):
        row, soon = table.rows[index], table.rows[min(index + 16, len(table.rows) - 1)]
        prefetch_bucket(table, soon.first, soon.second)
        bucket = _search(table, row.first, row.second)
        table.buckets[bucket] = _hash(table, row.first, row.second)[1] | index
