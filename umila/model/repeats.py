"""Tallying the stretches of input that recur, in place of their edges. Only rounding differs.

In birdsong each token strengthens thousands of edges, but the same thousands again and again. So
a list of nodes gets a number, and a meeting of two lists is counted as one event. Its edges are
laid down when it first occurs, which keeps their order, and `settle` adds the counts to them.

Other input is learned with None in place of `Repeats`, and numba then compiles none of this.
"""

from typing import NamedTuple

import numpy as np

from umila.kernels.compiled import inline, kernel
from umila.kernels.slicing import WORK_PER_CALL, in_slices
from umila.kernels.table import (
    SIZE,
    WEIGHTS,
    Records,
    Table,
    find_or_add,
    grown,
    halves,
    mixed,
    new_table,
    row_type,
    used,
)
from umila.learner import Ints
from umila.model.backlog import Backlog, add, catch_up, new_backlog
from umila.model.graph import Graph, is_plain
from umila.model.parameters import MAX_SPAN

LIST = row_type(("start", np.int32), ("stop", np.int32), ("tally", np.int32))
# An occurrence's first and last filling, counted from the oldest in the loop; and a rival. In
# `loop.rivals` that is a node. In `met` it is a list, and then the row of `swaps` for that list.
RIVAL = row_type(("rival", np.int32), ("times", np.int32))
# Of an occurrence: its last filling, that of its slot's occurrence before, and its list of fillers.
NOTE = np.dtype([(name, np.int64) for name in ("last", "previous", "fillers")], align=True)
ENDINGS = 1 << MAX_SPAN.bit_length()  # a ring that reaches back past the longest node


class Repeats(NamedTuple):
    lists: Table  # by a hash of their nodes, which are members[start:stop]
    members: Table  # a plain list
    links: Table  # (the list that ended just before, a node), but for links between plain nodes
    swaps: Table  # (the fillers of a slot, those that it had earlier)
    met: Table  # a plain list: the swaps of the current position
    ending: Ints  # a ring, by position: the list of the nodes that end there, or 0
    notes: Records  # a ring, by filling


def new_repeats(fillings: int) -> Repeats:
    """For a loop with room for so many fillings."""
    lists, members, links, swaps, met = map(new_table, (LIST, row_type(), WEIGHTS, WEIGHTS, RIVAL))
    ending, notes = np.zeros(ENDINGS, np.int64), np.full(fillings, -1, NOTE)
    return Repeats(lists, members, links, swaps, met, ending, notes)


def grown_repeats(repeats: Repeats) -> Repeats:
    return Repeats._make(grown(part) if isinstance(part, Table) else part for part in repeats)


@inline
def push(repeats: Repeats, node: int) -> None:
    repeats.members.rows[repeats.members.counts[SIZE]].first = node
    repeats.members.counts[SIZE] += 1


@inline
def number_of(repeats: Repeats, pushed: int) -> int:
    """The number of the list of the nodes that were just pushed."""
    stop, key = repeats.members.counts[SIZE], np.uint64(0)
    for member in repeats.members.rows[stop - pushed : stop]:
        key = mixed(key, member.first)
    number = find_or_add(repeats.lists, *halves(key))
    if repeats.lists.rows[number].stop:
        repeats.members.counts[SIZE] -= pushed
    else:
        repeats.lists.rows[number].start, repeats.lists.rows[number].stop = stop - pushed, stop
    return number


@inline
def tally_link(repeats: Repeats, earlier: int, node: int, increment: float) -> bool:
    """Count that a node followed a list. False, and not counted, if that is new or unlisted."""
    if not earlier:
        return False
    known = repeats.links.counts[SIZE]
    row = find_or_add(repeats.links, earlier, node)
    if row < known:
        repeats.links.rows[row].weight += increment
    return bool(row < known)


def settle(repeats: Repeats, graph: Graph) -> None:
    """Move the tallies to their edges."""
    for step, table in (_settle_links, repeats.links), (_settle_swaps, repeats.swaps):
        order = np.argsort(used(table)["second"])  # which brings the same edges together
        in_slices("learning", "stretches", len(order), step, graph, new_backlog(), repeats, order)


@kernel
def _settle_links(graph: Graph, backlog: Backlog, repeats: Repeats, order: Ints, done: int) -> int:
    for row in order[done : done + WORK_PER_CALL // 100]:
        link = repeats.links.rows[row]
        may_join = is_plain(graph, link.second)
        for index in _members(repeats, link.first if link.weight else 0):
            first = repeats.members.rows[index].first
            if not (may_join and is_plain(graph, first)):
                add(graph.edges, backlog, first, link.second, link.weight)
        link.weight, done = 0.0, done + 1
    catch_up(graph.edges, backlog)
    return done


@kernel
def _settle_swaps(graph: Graph, backlog: Backlog, repeats: Repeats, order: Ints, done: int) -> int:
    members = repeats.members.rows
    for row in order[done : done + WORK_PER_CALL // 100]:
        swap = repeats.swaps.rows[row]
        for own in _members(repeats, swap.first if swap.weight else 0):
            for earlier in _members(repeats, swap.second):
                filler, rival = members[own].first, members[earlier].first
                if filler != rival:
                    add(graph.siww, backlog, min(filler, rival), max(filler, rival), swap.weight)
        swap.weight, done = 0.0, done + 1
    catch_up(graph.siww, backlog)
    return done


@inline
def _members(repeats: Repeats, number: int) -> range:
    listed = repeats.lists.rows[number]
    return range(np.uint64(listed.start), np.uint64(listed.stop))
