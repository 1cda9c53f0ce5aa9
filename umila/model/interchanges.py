"""Slot interchangeability within the window (SIWW): fillers that one slot took in turn (2.3, 3d).

The same fillers come up again and again, so each occurrence of a slot collocation first tallies its
rivals: the fillers that the same slot had earlier in the loop. With `repeats`, a rival is a
whole list of fillers, and only an occurrence with a new one is gone through filler by filler.
"""

from typing import Any, NamedTuple

import numpy as np

from umila.kernels.compiled import inline
from umila.kernels.table import SIZE, find_or_add, prefetch_bucket, prefetch_row, reserve
from umila.model.backlog import add, has_room
from umila.model.graph import Graph
from umila.model.loop import Loop, at, forgotten
from umila.model.parameters import Rules
from umila.model.repeats import Repeats, number_of, push


class Window(NamedTuple):
    """The fillings in the loop: from `oldest` up to `stop`, and from `newest` those made now."""

    oldest: int
    newest: int
    stop: int
    faded: int  # the last position that has left the loop


@inline
def list_rivals(graph: Graph, loop: Loop, repeats: Repeats | None, rules: Rules, now: int) -> bool:
    """Chain each filling at `now` to its slot's last. False, with that undone, if room ran out."""
    newest, stop = at(loop.positions, now - 1).fillings, at(loop.positions, now).fillings
    window = Window(forgotten(loop, rules, now), newest, stop, now - rules.loop_size)
    for number in range(newest, stop):
        filling = at(loop.fillings, number)
        slot = graph.nodes.rows[filling.slot]
        filling.previous, slot.latest = slot.latest, number
    if _list_all(graph, loop, repeats, window):
        return True
    for number in range(stop - 1, newest - 1, -1):
        filling = at(loop.fillings, number)
        graph.nodes.rows[filling.slot].latest = filling.previous
    return False


@inline
def _list_all(graph: Graph, loop: Loop, repeats: Repeats | None, window: Window) -> bool:
    first, most = window.newest, window.stop - window.oldest
    loop.rivals.counts[SIZE] = 1
    if repeats is not None:
        repeats.met.counts[SIZE] = 1
    for last in range(window.newest, window.stop):
        if last + 1 < window.stop and _same_occurrence(loop, last, last + 1):
            continue
        if not reserve(loop.rivals if repeats is None else repeats.met, most):
            return False
        if repeats is None:
            _tally_fillers(graph, loop, window, first, last)
        else:
            _tally_lists(loop, repeats, window, first, last)
        first = last + 1
    if repeats is not None and not _find_swaps(graph, loop, repeats, window):
        return False
    pairs = 0
    for row in loop.rivals.rows[1 : loop.rivals.counts[SIZE]]:
        pairs += row.second + 1 - row.first
    return has_room(graph.siww, loop.interchanges, pairs)


@inline
def _same_occurrence(loop: Loop, number: int, other: int) -> bool:
    one, two = at(loop.fillings, number), at(loop.fillings, other)
    return bool(one.slot == two.slot and one.start == two.start and one.end == two.end)


@inline
def _apart(earlier: Any, own: Any, window: Window) -> bool:
    """Does the earlier filling lie wholly in the loop, and wholly before our own?"""
    return bool((earlier.start > window.faded) & (earlier.end < own.start))


@inline
def _tally_fillers(graph: Graph, loop: Loop, window: Window, first: int, last: int) -> None:
    """List the rivals of the occurrence with these fillings, the latest first."""
    rows, own = loop.rivals.rows, at(loop.fillings, first)
    listed = size = loop.rivals.counts[SIZE]
    number = own.previous
    while number >= window.oldest:
        earlier = at(loop.fillings, number)
        node = graph.nodes.rows[np.uint32(earlier.filler)]
        rows[np.uint64(size)].rival, size = earlier.filler, size + (node.tally == 0)
        node.tally = (node.tally | 1) + 2 * _apart(earlier, own, window)  # odd once it is listed
        number = earlier.previous
    for row in rows[listed:size]:
        node = graph.nodes.rows[np.uint32(row.rival)]
        row.first, row.second = first - window.oldest, last - window.oldest
        row.times, node.tally = node.tally >> 1, 0
    loop.rivals.counts[SIZE] = size


@inline
def _tally_lists(loop: Loop, repeats: Repeats, window: Window, first: int, last: int) -> None:
    lists, met, own = repeats.lists.rows, repeats.met, at(loop.fillings, first)
    listed = size = met.counts[SIZE]
    fillers, number = _note(loop, repeats, window, last).fillers, own.previous
    while number >= window.oldest:
        note = _note(loop, repeats, window, number)
        if _apart(at(loop.fillings, number), own, window):
            rivals = lists[np.uint64(note.fillers)]
            met.rows[np.uint64(size)].rival, size = note.fillers, size + (rivals.tally == 0)
            rivals.tally += 1
        number = note.previous
    for row in met.rows[listed:size]:
        rivals = lists[np.uint32(row.rival)]
        row.first, row.second = first - window.oldest, last - window.oldest
        row.times, rivals.tally = rivals.tally, 0
        prefetch_bucket(repeats.swaps, fillers, row.rival)
    met.counts[SIZE] = size


@inline
def _note(loop: Loop, repeats: Repeats, window: Window, last: int) -> Any:
    """The note on the occurrence whose last filling this is."""
    note = at(repeats.notes, last)
    if note.last != last:
        number = last
        while number >= window.oldest and _same_occurrence(loop, number, last):
            push(repeats, at(loop.fillings, number).filler)
            number -= 1
        note.last, note.previous = last, at(loop.fillings, number + 1).previous
        note.fillers = number_of(repeats, last - number)
    return note


@inline
def _find_swaps(graph: Graph, loop: Loop, repeats: Repeats, window: Window) -> bool:
    """Put its row of `swaps` in the place of each rival list. False if room ran out."""
    swaps, met = repeats.swaps, repeats.met.rows[1 : repeats.met.counts[SIZE]]
    if not reserve(swaps, len(met)):
        return False
    for row in met:
        prefetch_row(
            swaps, _note(loop, repeats, window, window.oldest + row.second).fillers, row.rival
        )
    gone_through = -1
    for row in met:
        first, last = window.oldest + row.first, window.oldest + row.second
        row.rival = find_or_add(swaps, _note(loop, repeats, window, last).fillers, row.rival)
        if swaps.rows[np.uint32(row.rival)].weight == 0 and first != gone_through:
            if not reserve(loop.rivals, window.stop - window.oldest):
                return False
            _tally_fillers(graph, loop, window, first, last)
            gone_through = first
    return True


@inline
def count_interchanges(
    graph: Graph, loop: Loop, repeats: Repeats | None, rules: Rules, now: int
) -> None:
    """Add to the SIWW between each filler at `now` and each of its listed rivals."""
    oldest, increment = forgotten(loop, rules, now), graph.clock[0].increment
    if repeats is not None:
        for row in repeats.met.rows[1 : repeats.met.counts[SIZE]]:
            repeats.swaps.rows[np.uint32(row.rival)].weight += row.times * increment
        increment = 0.0  # new edges are only laid down
    for row in loop.rivals.rows[1 : loop.rivals.counts[SIZE]]:
        for number in range(row.first, row.second + 1 if row.times else 0):
            filler = at(loop.fillings, oldest + number).filler
            if filler != row.rival:
                count_interchange(graph, loop, filler, row.rival, row.times * increment)


@inline
def count_interchange(graph: Graph, loop: Loop, one: int, other: int, weight: float) -> None:
    add(graph.siww, loop.interchanges, min(one, other), max(one, other), weight)
