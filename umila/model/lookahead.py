"""Fetching from memory, ahead of time, what the next tokens will need. It changes no result.

In a large graph, finding the slot-free nodes and asking Barlow's question of them mostly waits for
memory, one look-up after another. Here that is begun for a whole block of tokens side by side, so
that the waits overlap.
"""

import numpy as np

from umila.kernels.compiled import helper, inline, kernel
from umila.kernels.slicing import WORK_PER_CALL
from umila.kernels.table import Table, find, prefetch_bucket, prefetch_row
from umila.learner import Ints
from umila.model.graph import PATH, ROOT, UNKNOWN, Graph
from umila.model.learning import learn_stream, work_done
from umila.model.loop import Loop
from umila.model.parameters import Rules

BLOCK, STRIDE = 128, 122  # blocks overlap, since a node may start before its block
LONGEST = 8  # span of the nodes that are fetched
LARGE = 500_000  # rows for edges; a smaller graph stays in the processor's cache anyway


def new_scratch() -> tuple[Ints, Ints]:
    return np.empty((BLOCK, LONGEST + 1), np.int64), np.empty((BLOCK * LONGEST**2, 2), np.int64)


@kernel
def learn_looking_ahead(
    graph: Graph, loop: Loop, rules: Rules, stream: Ints, scratch: tuple[Ints, Ints], done: int
) -> int:
    """As `learn_stream`."""
    work, (found, pairs) = 0, scratch
    while done < len(stream) and work < WORK_PER_CALL:
        block = stream[done : done + BLOCK]
        _find_nodes(graph.nodes, block, found, pairs)
        _prefetch(graph.edges, pairs[: _list_open_pairs(found[: len(block)], pairs)])
        stop = min(done + STRIDE, len(stream))
        done = learn_stream(graph, loop, None, rules, stream[:stop], done)
        if done < stop:
            break
        work += STRIDE * work_done(graph, loop, rules)
    return done


@helper
def _find_nodes(nodes: Table, block: Ints, found: Ints, walks: Ints) -> None:
    """Set `found[end, span]` to the node there, or 0, and `found[end, 0]` to the longest span."""
    active = len(block)
    for end in range(active):
        walks[end, 0], walks[end, 1], found[end, 0] = ROOT, end, 0
    for span in range(1, LONGEST + 1):
        for walk in range(active):
            prefetch_bucket(nodes, walks[walk, 0], block[walks[walk, 1] - span + 1])
        for walk in range(active):
            prefetch_row(nodes, walks[walk, 0], block[walks[walk, 1] - span + 1])
        kept = 0
        for walk in range(active):  # without branches, which would stall
            end = walks[walk, 1]
            row = find(nodes, walks[walk, 0], block[end - span + 1])
            found[end, span], found[end, 0] = row * (nodes.rows[row].kind != PATH), span
            walks[kept, 0], walks[kept, 1] = row, end
            continues = nodes.rows[row].continues >> (block[end - span] & 63) & 1
            kept += (row != 0) & (span <= end) & continues
        active = kept


@inline
def _list_open_pairs(found: Ints, pairs: Ints) -> int:
    """List the neighbours that no node joins yet, and say how many there are."""
    listed = 0
    for end in range(len(found)):
        for span in range(1, min(found[end, 0], end) + 1):
            for other in range(1, found[end - span, 0] + 1):
                first, second = found[end - span, other], found[end, span]
                pairs[listed, 0], pairs[listed, 1] = first, second
                joint = span + other
                joined = (joint <= found[end, 0]) & (found[end, min(joint, LONGEST)] > 0)
                listed += (min(first, second) > UNKNOWN) & ~joined
    return listed


@helper
def _prefetch(edges: Table, pairs: Ints) -> None:
    for index in range(len(pairs)):
        prefetch_bucket(edges, pairs[index, 0], pairs[index, 1])
    for index in range(len(pairs)):
        prefetch_row(edges, pairs[index, 0], pairs[index, 1])
