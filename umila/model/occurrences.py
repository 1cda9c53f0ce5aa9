"""Finding the nodes that end at the current token, and counting them (2.3, steps 3a, 3b, 3d)."""

from typing import Any

from umila.kernels.compiled import inline
from umila.kernels.table import reserve
from umila.model.backlog import add, has_room
from umila.model.graph import (
    END,
    PATH,
    ROOT,
    SLOT,
    Graph,
    extension,
)
from umila.model.loop import Loop, at, forgotten, found_at
from umila.model.parameters import Rules
from umila.model.repeats import Repeats
from umila.vocabulary import BOUNDARY


@inline
def list_occurrences(graph: Graph, loop: Loop, rules: Rules, now: int) -> bool:
    """Note in the loop what ends at `now`, leaving the graph as it is. False if room ran out."""
    here = at(loop.positions, now)
    here.found, here.spans, here.fillings = 0, 0, at(loop.positions, now - 1).fillings
    if here.token == BOUNDARY:
        _note(loop, now, END, 1)
        return True
    reach = min(here.depth, rules.max_span)
    row = ROOT
    for span in range(1, reach + 1):
        row = extension(graph.nodes, row, at(loop.positions, now - span + 1).token)
        if not row:
            break
        if graph.nodes.rows[row].kind != PATH:
            _note(loop, now, row, span)
    for index in range(here.found):
        right = found_at(loop, now, index)
        if right.span + 2 <= reach and not _list_slots(graph, loop, rules, now, right):
            return False
    return True


@inline
def _list_slots(graph: Graph, loop: Loop, rules: Rules, now: int, right: Any) -> bool:
    """List the slot collocations whose right part is the occurrence `right`."""
    gap = 0 if rules.sized else extension(graph.nodes, right.node, SLOT)
    if not (gap or rules.sized):
        return True
    reach = min(at(loop.positions, now).depth, rules.max_span)
    filler_spans = at(loop.positions, now - right.span).spans
    for width in range(1, reach - right.span):
        if not filler_spans >> width:
            break
        if not filler_spans >> width & 1:
            continue
        row = extension(graph.nodes, right.node, SLOT - width) if rules.sized else gap
        span = right.span + width
        while row and span < reach:
            row = extension(graph.nodes, row, at(loop.positions, now - span).token)
            span += 1
            if graph.nodes.rows[row].kind != PATH:
                _note(loop, now, row, span)
                if not _note_fillings(loop, rules, now, now - right.span, width):
                    return False
    return True


@inline
def _note(loop: Loop, now: int, node: int, span: int) -> None:
    here = at(loop.positions, now)
    occurrence = found_at(loop, now, here.found)
    occurrence.node, occurrence.span = node, span
    here.found += 1
    here.spans |= 1 << span


@inline
def _note_fillings(loop: Loop, rules: Rules, now: int, filler_end: int, width: int) -> bool:
    """Note each way of filling the slot collocation that was listed last."""
    here = at(loop.positions, now)
    slot = found_at(loop, now, here.found - 1)
    for index in range(at(loop.positions, filler_end).found):
        filler = found_at(loop, filler_end, index)
        if filler.span == width:
            if here.fillings - forgotten(loop, rules, now) == len(loop.fillings):
                return False
            filling = at(loop.fillings, here.fillings)
            filling.slot, filling.filler = slot.node, filler.node
            filling.start, filling.end = now - slot.span + 1, now
            here.fillings += 1
    return True


@inline
def reserve_counts(graph: Graph, loop: Loop, rules: Rules, now: int) -> bool:
    """Is there room for the nodes, links and fillers that the occurrences at `now` can add?"""
    here, first = at(loop.positions, now), at(loop.positions, now - 1).fillings
    links = 0
    for index in range(here.found):
        links += at(loop.positions, now - found_at(loop, now, index).span).found
    return (
        reserve(graph.nodes, rules.max_span)  # all new collocations lie on one path of the trie
        and has_room(graph.edges, loop.links, links)
        and has_room(graph.fillers, loop.fillers, here.fillings - first)
    )


@inline
def reserve_repeats(loop: Loop, repeats: Repeats, rules: Rules, now: int) -> bool:
    here = at(loop.positions, now)
    listed = here.found + here.fillings - forgotten(loop, rules, now)
    return (
        reserve(repeats.lists, listed)
        and reserve(repeats.members, listed)
        and reserve(repeats.links, here.found)
    )


@inline
def count_occurrences(graph: Graph, loop: Loop, now: int) -> None:
    """Add to the weights of the listed nodes, and of their filler edges."""
    here, clock = at(loop.positions, now), graph.clock[0]
    for index in range(here.found):
        node = graph.nodes.rows[found_at(loop, now, index).node]
        node.weight += clock.increment
        node.last_seen = clock.tokens
    for number in range(at(loop.positions, now - 1).fillings, here.fillings):
        filling = at(loop.fillings, number)
        add(graph.fillers, loop.fillers, filling.slot, filling.filler, clock.increment)
