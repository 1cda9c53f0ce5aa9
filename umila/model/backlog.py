"""A queue of additions to a table of edges. It changes no result.

Reaching an edge is mostly waiting for memory. Queued edges are fetched side by side, so that the
waits overlap, and are then strengthened in the order in which they came.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from umila.kernels.compiled import helper, inline
from umila.kernels.table import (
    IN_CACHE,
    WEIGHTS,
    Records,
    Table,
    find,
    prefetch_bucket,
    prefetch_row,
    reserve,
    strengthen,
)
from umila.learner import Ints

QUEUE, MARKS = 256, 8192


class Backlog(NamedTuple):
    queue: Records
    waiting: Ints  # one number
    marks: NDArray[np.bool_]  # by a hash of the pair: whether it may be in the queue


def new_backlog() -> Backlog:
    return Backlog(np.empty(QUEUE, WEIGHTS), np.zeros(1, np.int64), np.zeros(MARKS, np.bool_))


@inline
def has_room(table: Table, backlog: Backlog, more: int) -> bool:
    return reserve(table, backlog.waiting[0] + more)


@inline
def add(table: Table, backlog: Backlog, first: int, second: int, weight: float) -> None:
    """Strengthen an edge, now or later."""
    if len(table.rows) <= IN_CACHE:
        strengthen(table, first, second, weight)
        return
    waiting = backlog.waiting[0]
    entry, backlog.waiting[0] = backlog.queue[np.uint64(waiting)], waiting + 1
    entry.first, entry.second, entry.weight = first, second, weight
    backlog.marks[_mark(first, second)] = True
    prefetch_bucket(table, first, second)
    if waiting + 1 == QUEUE:
        catch_up(table, backlog)


@inline
def weight_of(table: Table, backlog: Backlog, first: int, second: int) -> float:
    if backlog.marks[_mark(first, second)]:
        catch_up(table, backlog)
    return float(table.rows[find(table, first, second)].weight)


@helper
def catch_up(table: Table, backlog: Backlog) -> None:
    """Empty the queue."""
    queue, backlog.waiting[0] = backlog.queue[: backlog.waiting[0]], 0
    for entry in queue:
        prefetch_row(table, entry.first, entry.second)
        backlog.marks[_mark(entry.first, entry.second)] = False
    for entry in queue:
        strengthen(table, entry.first, entry.second, entry.weight)


@inline
def _mark(first: int, second: int) -> np.uint64:
    return np.uint64((first * 2903 + second) & (MARKS - 1))
