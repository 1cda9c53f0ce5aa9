"""The nodes that start and end at each position of a chart, and the steps between them."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from umila.kernels.compiled import kernel
from umila.kernels.slicing import WORK_PER_CALL, in_slices, side_by_side
from umila.kernels.sparse import Sparse, grouped, span
from umila.kernels.table import Records, Table, find_or_add, grown, reserve
from umila.learner import Floats, Ints
from umila.model.chart import Chart
from umila.model.graph import BEGIN, END


class States(NamedTuple):
    """The distinct nodes that start, or end, at each position of a chart, in order."""

    node: Ints
    at: Ints  # those of position p are at[p] up to at[p + 1]
    of_piece: NDArray[np.int32]
    log_p: Floats
    via: Ints  # on the best cover: a start's previous end, or an end's piece


def new_states(node: Ints, at: Ints, pieces: int = 0) -> States:
    of_piece, via = np.empty(pieces, np.int32), np.empty(len(node), np.int64)
    return States(node, at, of_piece, np.empty(len(node)), via)


def states_of(chart: Chart, nodes: int) -> list[States]:
    """The starts, and the ends."""

    def states(of_starts: bool) -> States:
        size, at = len(chart.pieces), np.zeros(len(chart.stream) + 3, np.int64)
        room = new_states(np.empty(size, np.int64), at, size)
        _list_states(chart.pieces, of_starts, np.empty(size, np.int32), np.full(nodes, -1), room)
        return new_states(room.node[: at[-2]], at[:-1])._replace(of_piece=room.of_piece)

    return side_by_side(states, (True, False), len(chart.pieces))


@kernel
def _list_states(
    pieces: Records, of_starts: bool, order: NDArray[np.int32], state_of: Ints, states: States
) -> None:
    node, at = states.node, states.at
    for piece in pieces:  # first, `at` serves to sort the pieces by position
        at[(piece.start if of_starts else piece.end) + 2] += 1
    for position in range(1, len(at)):
        at[position] += at[position - 1]
    for index, piece in enumerate(pieces):
        after = (piece.start if of_starts else piece.end) + 1
        order[at[after]] = index
        at[after] += 1
    size = done = 0
    for position in range(len(at) - 2):
        first, here = size, order[done : at[position + 1]]
        for index in here:
            new = states.of_piece[index] = pieces[index].node
            if state_of[new] < first:
                state_of[new], place, size = first, size, size + 1
                while place > first and node[place - 1] > new:
                    node[place], place = node[place - 1], place - 1
                node[place] = new
        for state in range(first, size):
            state_of[node[state]] = state
        for index in here:
            states.of_piece[index] = state_of[states.of_piece[index]]
        done, at[position + 1] = at[position + 1], size


def with_steps(known: Table, ends: States, starts: States) -> Table:
    """The table, with a row for each step from a node that ends to one that starts there."""
    positions = np.repeat(np.arange(len(ends.at) - 1), np.diff(ends.at))
    contexts = np.append(np.where(ends.node == END, BEGIN, ends.node), BEGIN)
    contexts, numbers = np.unique(contexts, return_inverse=True)
    places = grouped(numbers, len(contexts), np.append(positions, 0))
    follows = np.zeros(starts.node.max(initial=0) + 1, np.int32)

    def advance(done: int) -> int:
        nonlocal known
        known = grown(known)
        return _add_steps(known, contexts, places, starts, follows, done)

    in_slices("parsing", "nodes", len(contexts), advance)
    return known


@kernel
def _add_steps(
    known: Table,
    contexts: Ints,
    places: Sparse,
    starts: States,
    follows: NDArray[np.int32],
    done: int,
) -> int:
    work = 0
    while done < len(contexts) and work < 20 * WORK_PER_CALL:
        context = contexts[done]
        for entry in span(places, done):
            position = np.int64(places.column[entry])
            targets = starts.node[starts.at[position] : starts.at[position + 1]]
            for target in targets:
                if follows[np.uint64(target)] != context:
                    if not reserve(known, 1):
                        return done
                    follows[target], work = context, work + 20
                    find_or_add(known, context, target)
            work += len(targets)
        done += 1
    return done
