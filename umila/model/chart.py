"""Every way in which a node can cover a stretch of the input: the inside pass of section 2.7."""

import math
from typing import NamedTuple

import numpy as np

from umila.errors import UmilaError
from umila.kernels.compiled import inline, kernel
from umila.kernels.slicing import WORK_PER_CALL, in_slices
from umila.kernels.table import Records, Table, enlarged, find
from umila.learner import Ints
from umila.model.grammar import Filling, Grammar, p_edge
from umila.model.graph import PATH, ROOT, SLOT, extension
from umila.vocabulary import BOUNDARY

# These bound the memory that scoring takes.
BATCH_PIECES = 5_000_000
MAX_PIECES = 10_000_000  # of one item

PIECE = np.dtype(
    [
        ("node", np.int32),
        ("start", np.int32),
        ("end", np.int32),  # the position after its last token
        ("filler", np.int32),  # the piece that most probably fills its slot, or -1
        ("sibling", np.int32),  # the next piece over the same stretch, or -1
        ("leads", np.bool_),  # it is the first piece over its stretch
        ("log_p", np.float64),  # that the node is written as these tokens: 0 if it has no slot
    ],
    align=True,
)
FILLER = np.dtype([("piece", np.int32), ("node", np.int32), ("p", np.float64)], align=True)


class Chart(NamedTuple):
    stream: Ints
    pieces: Records  # in order of their ends. A boundary is covered by END
    ending: Ints  # those that end at position p are ending[p] up to ending[p + 1]
    latest: Ints  # while building: the last piece that started at each position
    fillers: Records  # while building: the pieces over one stretch


def build_chart(grammar: Grammar, stream: Ints) -> Chart:
    """The chart of as many of the stream's utterances as make one batch."""
    size = len(stream)
    ending, fillers = np.zeros(size + 2, np.int64), np.empty(grammar.size, FILLER)
    chart = Chart(stream, np.empty(4 * size, PIECE), ending, np.full(size, -1), fillers)

    def advance(done: int) -> int:
        nonlocal chart
        if chart.ending[done + 2] >= len(chart.pieces):  # the last try ran out of room
            expected = len(chart.pieces) * size // (done + 1)
            room = 2 * len(chart.pieces) + min(expected, BATCH_PIECES)
            chart = chart._replace(pieces=enlarged(chart.pieces, room))
            chart.latest[:] = -1
        done = _cover(grammar.graph.nodes, grammar.filling, chart, done)
        if chart.ending[done + 1] > BATCH_PIECES:
            chart = chart._replace(stream=stream[: next_end(stream, done)])
        if chart.ending[done + 1] > BATCH_PIECES + MAX_PIECES:
            raise UmilaError(
                f"this model's slots nest in an item in more than {MAX_PIECES:,} ways, which is "
                "the limit: split the long items"
            )
        return done if done < len(chart.stream) else size

    in_slices("parsing", "tokens", size, advance)
    ending = chart.ending[: len(chart.stream) + 2]
    return chart._replace(pieces=chart.pieces[: ending[-1]], ending=ending)


def next_end(stream: Ints, length: int) -> int:
    """The least length, from this one up, at which the stream holds whole utterances."""
    length = min(length, len(stream))
    return length + int(np.argmax(stream[length - 1 :] == BOUNDARY))


@kernel
def _cover(nodes: Table, filling: Filling, chart: Chart, done: int) -> int:
    """Add the pieces that end after each position from `done`, while room and time allow."""
    first = chart.ending[done + 1]
    for end in range(done + 1, len(chart.stream) + 1):
        chart.ending[end + 1] = chart.ending[end]
        _cover_to(nodes, filling, chart, end)
        if chart.ending[end + 1] > len(chart.pieces):
            return end - 1
        if 10 * (chart.ending[end + 1] - first) > WORK_PER_CALL:
            return end
    return len(chart.stream)


@inline
def _cover_to(nodes: Table, filling: Filling, chart: Chart, end: int) -> None:
    row, start = find(nodes, ROOT, chart.stream[end - 1]), end - 1
    while row:
        if nodes.rows[row].kind != PATH:
            _add(chart, row, start, end, 0.0, -1)
        if filling.sized:
            for width in range(1, min(filling.max_gap, start) + 1):
                gap = extension(nodes, row, SLOT - width)
                _cover_slots(nodes, filling, chart, gap, start - width, start, end, -1)
        else:
            gap = extension(nodes, row, SLOT)
            for index in range(chart.ending[start], chart.ending[start + 1] if gap else 0):
                filler = chart.pieces[index]
                if filler.leads:
                    _cover_slots(nodes, filling, chart, gap, filler.start, start, end, index)
        start -= 1
        row = extension(nodes, row, chart.stream[start])  # index -1 is a boundary too


@inline
def _cover_slots(
    nodes: Table,
    filling: Filling,
    chart: Chart,
    row: int,
    slot_start: int,
    slot_end: int,
    end: int,
    lead: int,
) -> None:
    """Add the slot collocations whose slot and right part, `row`, lie between these positions."""
    start, count, scale, at_random = slot_start, -1, 0.0, 0.0
    while row:  # a boundary ends the walk, since no node holds one
        start -= 1
        row = extension(nodes, row, chart.stream[start])
        if nodes.rows[row].kind != PATH:
            if count < 0:
                count, scale, at_random = _list_fillers(
                    nodes, filling, chart, slot_start, slot_end, lead
                )
            p, filler = _fill(filling, chart.fillers[:count], row, at_random)
            if p:
                _add(chart, row, start, end, scale + math.log(p), filler)


@inline
def _list_fillers(
    nodes: Table, filling: Filling, chart: Chart, start: int, end: int, index: int
) -> tuple[int, float, float]:
    """List the pieces over a stretch. Against underflow, their probabilities are relative.

    Returns their number, the logarithm of the unit, and the chance of the stretch in a random draw
    of tokens, which only slots of fixed width make.
    """
    at_random = -math.inf
    if filling.sized:
        at_random = 0.0
        for position in range(start, end):
            at_random += math.log(filling.draw.random[find(nodes, ROOT, chart.stream[position])])
        for other in range(chart.ending[end], chart.ending[end + 1]):
            if chart.pieces[other].leads and chart.pieces[other].start == start:
                index = other
    scale, count = max(at_random, -1e300), 0
    while index >= 0:
        piece, filler = chart.pieces[index], chart.fillers[count]
        filler.piece, filler.node, filler.p = index, piece.node, piece.log_p
        scale, count, index = max(scale, piece.log_p), count + 1, piece.sibling
    for filler in chart.fillers[:count]:
        filler.p = math.exp(filler.p - scale)
    return count, scale, math.exp(at_random - scale)


@inline
def _fill(filling: Filling, fillers: Records, slot: int, at_random: float) -> tuple[float, int]:
    """The probability that a slot is filled with the listed stretch, and the likeliest filler."""
    total = best = at_random * filling.draw.at_random[slot]
    likeliest = -1
    for filler in fillers:
        p = filler.p * p_filler(filling, slot, filler.node)
        total += p
        if p > best:
            best, likeliest = p, filler.piece
    return total, likeliest


@inline
def p_filler(filling: Filling, slot: int, node: int) -> float:
    """The probability that this node is drawn, as a whole, to fill the slot."""
    p = p_edge(filling.draw, slot, node)
    if not filling.sized:
        p += filling.draw.at_random[slot] * filling.draw.random[node]
    return p


@inline
def _add(chart: Chart, node: int, start: int, end: int, log_p: float, filler: int) -> None:
    index = chart.ending[end + 1]
    chart.ending[end + 1] += 1
    if index < len(chart.pieces):  # if not, `_cover` will ask for room
        piece = chart.pieces[index]
        piece.node, piece.start, piece.end = node, start, end
        piece.log_p, piece.filler, piece.sibling = log_p, filler, -1
        piece.leads = chart.latest[start] < chart.ending[end]
        if not piece.leads:
            chart.pieces[chart.latest[start]].sibling = index
        chart.latest[start] = index
