"""Top-down segmentation (2.3, step 2): aligning the loop with a shifted copy of itself.

    ... Lf  earlier filler  R  x ... Lf  later filler  R  y
                            ^ earlier                  ^ later

A match R is complete when the tokens after it differ. It may become a collocation, and so may
"Lf _ R", where the match resumes to the left of two different fillers.
"""

import math
from typing import NamedTuple

from umila.kernels.chance import uniform
from umila.kernels.compiled import helper, inline
from umila.kernels.table import reserve
from umila.model.backlog import add, has_room
from umila.model.graph import (
    ALIGNMENT,
    COLLOCATION,
    PATH,
    ROOT,
    SLOT,
    SLOT_COLLOCATION,
    Graph,
    extend,
    make_node,
)
from umila.model.interchanges import count_interchange
from umila.model.loop import Loop, add_stretch, at, find_stretch
from umila.model.parameters import Rules
from umila.vocabulary import BOUNDARY


class Match(NamedTuple):
    earlier: int  # the last position of each copy
    later: int
    width: int


@inline
def align(graph: Graph, loop: Loop, rules: Rules, now: int) -> bool:
    """Add what the alignments that position `now` completes propose. False if room ran out."""
    token, later = at(loop.positions, now).token, now - 1
    oldest = max(0, now - rules.loop_size + 1)
    earlier = at(loop.positions, later).previous
    while earlier >= oldest:
        if token == BOUNDARY or at(loop.positions, earlier + 1).token != token:
            limit = min(earlier - oldest + 1, later - earlier, rules.max_span + 1)
            match = Match(earlier, later, _matching(loop, earlier, later, limit))
            if match.width <= rules.max_span and not _propose(graph, loop, rules, match, oldest):
                return False
        earlier = at(loop.positions, earlier).previous
    return True


@inline
def _propose(graph: Graph, loop: Loop, rules: Rules, match: Match, oldest: int) -> bool:
    if match.width > 1 and _retained(rules, match, 0, 0):
        if not reserve(graph.nodes, match.width):
            return False
        _add_collocation(graph, loop, match.later, match.width)

    # The fillers end here, and must leave at least one token for Lf.
    earlier, later = match.earlier - match.width, match.later - match.width
    widest = min(rules.max_gap, rules.max_span - match.width - 1)
    earlier_room = min(at(loop.positions, match.earlier).depth - match.width, earlier - oldest + 1)
    later_room = min(at(loop.positions, match.later).depth - match.width, later - match.earlier)
    for earlier_gap in range(1, min(widest, earlier_room - 1) + 1):
        resumes_with = at(loop.positions, earlier - earlier_gap).token
        for later_gap in range(1, min(widest, later_room - 1) + 1):
            if at(loop.positions, later - later_gap).token != resumes_with:
                continue
            limit = min(
                earlier_room - earlier_gap,
                later_room - later_gap,
                rules.max_span - match.width - max(earlier_gap, later_gap),
            )
            if _bridges(graph, loop, rules, match, earlier_gap, later_gap):
                left = _matching(loop, earlier - earlier_gap, later - later_gap, limit)
                if not _add_slot(graph, loop, rules.sized, match, left, (earlier_gap, later_gap)):
                    return False
    return True


@inline
def _matching(loop: Loop, earlier: int, later: int, limit: int) -> int:
    """How many tokens agree, going left from two positions."""
    width = 0
    while width < limit:
        token = at(loop.positions, earlier - width).token
        if token == BOUNDARY or token != at(loop.positions, later - width).token:
            break
        width += 1
    return width


@inline
def _bridges(
    graph: Graph, loop: Loop, rules: Rules, match: Match, earlier_gap: int, later_gap: int
) -> bool:
    """Do the two stretches before the match count as fillers of one slot?"""
    earlier, later = match.earlier - match.width, match.later - match.width
    first_token = at(loop.positions, earlier - earlier_gap + 1).token
    if first_token == at(loop.positions, later - later_gap + 1).token:
        return False
    if not _retained(rules, match, earlier_gap, later_gap):
        return False
    if rules.sized:
        return earlier_gap == later_gap
    for end, width in ((earlier, earlier_gap), (later, later_gap)):
        node = graph.nodes.rows[find_stretch(graph.nodes, loop, end, width)]
        # Not one that this same step made, or the order of the search would matter.
        if node.kind == PATH or (node.created_by == ALIGNMENT and node.position == match.later):
            return False
    return True


@inline
def _retained(rules: Rules, match: Match, earlier_gap: int, later_gap: int) -> bool:
    """The candidate's own draw, against the activation that is left of its earlier copy."""
    draw = uniform(rules.seed, (match.later << 32) + match.earlier, earlier_gap << 8 | later_gap)
    return draw < math.exp(-rules.loop_decay * (match.later - match.earlier))


@helper
def _add_collocation(graph: Graph, loop: Loop, end: int, width: int) -> int:
    row = add_stretch(graph.nodes, loop.positions, ROOT, end, width)
    make_node(graph, row, COLLOCATION, ALIGNMENT)  # a single token is a node already
    return row


@helper
def _add_slot(
    graph: Graph, loop: Loop, sized: bool, match: Match, left: int, gaps: tuple[int, int]
) -> bool:
    rows = match.width + 2 * left + gaps[0] + gaps[1] + 1
    if not (
        reserve(graph.nodes, rows)
        and has_room(graph.fillers, loop.fillers, 2)
        and has_room(graph.siww, loop.interchanges, 1)
    ):
        return False
    left_end = match.later - match.width - gaps[1]
    right = _add_collocation(graph, loop, match.later, match.width)
    gap = extend(graph.nodes, right, SLOT - gaps[1] if sized else SLOT)
    slot = add_stretch(graph.nodes, loop.positions, gap, left_end, left)
    if make_node(graph, slot, SLOT_COLLOCATION, ALIGNMENT):
        _add_collocation(graph, loop, left_end, left)
        one = _add_collocation(graph, loop, match.earlier - match.width, gaps[0])
        other = _add_collocation(graph, loop, match.later - match.width, gaps[1])
        clock = graph.clock[0]
        graph.nodes.rows[slot].weight = clock.increment
        graph.nodes.rows[slot].last_seen = clock.tokens
        for filler in (one, other):
            add(graph.fillers, loop.fillers, slot, filler, clock.increment)
        count_interchange(graph, loop, one, other, clock.increment)
    return True
