"""The graph of section 2.2: nodes, three kinds of edge, and their decay.

Nodes live in a trie that spells each one from right to left, so that one walk back from the
current token meets every node that ends there. A row's key is (the row of what stands to its
right, its leftmost symbol), and a symbol is a token's number or a slot; following the
keys from a node therefore reads it from left to right. Rows that merely lie on the way to a node
are of kind PATH.
"""

from typing import NamedTuple

import numpy as np

from umila.kernels.compiled import helper, inline
from umila.kernels.table import (
    SIZE,
    WEIGHTS,
    Records,
    Table,
    find,
    find_or_add,
    grown,
    new_table,
    row_type,
    table_of,
)
from umila.vocabulary import BOUNDARY, NOVEL

ROOT, BEGIN, END, UNKNOWN = range(4)  # rows that every graph has

PATH, SPECIAL, TOKEN, COLLOCATION, SLOT_COLLOCATION = range(5)  # a row's kind
INPUT, ALIGNMENT, BARLOW, SEGMENTATION = range(4)  # the criterion that created a node

SLOT = -3  # the symbol of a slot; SLOT - w for one that takes fillers of w tokens only

NODE = row_type(
    ("kind", np.int8),
    ("created_by", np.int8),
    ("length", np.int16),  # L
    ("weight", np.float64),
    ("age_offset", np.float64),  # the clock's `elapsed` at creation
    ("continues", np.int64),  # one bit for each symbol, modulo 64, that extends it leftwards
    ("latest", np.int64),  # a token's latest position; a slot collocation's latest filling
    ("created_at", np.int32),  # in tokens
    ("last_seen", np.int32),  # in tokens; its activation follows from this
    ("position", np.int32),  # of its creation
    ("tally", np.int32),  # for counting within one step, and 0 between steps
)

# Decay grows the increment instead of shrinking every weight: a true weight is weight / increment.
CLOCK = np.dtype(
    [
        ("position", np.int64),  # tokens and boundaries read
        ("tokens", np.int64),
        ("increment", np.float64),
        ("elapsed", np.float64),  # the tokens read, decayed as weights are
    ]
)
MAX_POSITION = 2**31 - 1
RESCALE_AT = 1e100


class Graph(NamedTuple):
    nodes: Table
    edges: Table  # temporal: (earlier node, later node)
    fillers: Table  # (slot collocation, filler)
    siww: Table  # slot interchangeability within the window: (lower row, higher row)
    clock: Records  # of one record


def new_graph() -> Graph:
    rows = np.zeros(UNKNOWN + 1, NODE)
    rows["second"][BEGIN:] = SLOT, BOUNDARY, NOVEL  # no input spells BEGIN
    rows["kind"][BEGIN:], rows["length"][BEGIN:] = SPECIAL, 1
    clock = np.array([(0, 0, 1.0, 0.0)], CLOCK)
    edges, fillers, siww = (new_table(WEIGHTS) for _ in range(3))
    return Graph(table_of(rows, 1024), edges, fillers, siww, clock)


def grown_graph(graph: Graph) -> Graph:
    return Graph(
        grown(graph.nodes), grown(graph.edges), grown(graph.fillers), grown(graph.siww), graph.clock
    )


def spellings(rows: Records) -> list[tuple[int, ...]]:
    """The symbols of each row of the trie, from left to right."""
    spelled: list[tuple[int, ...]] = [()]
    for rest, symbol in rows[["first", "second"]][1:].tolist():
        spelled.append((symbol, *spelled[rest]))
    return spelled


@inline
def extension(nodes: Table, row: int, symbol: int) -> int:
    """The row that spells `symbol` followed by `row`, or 0."""
    return find(nodes, row, symbol) if nodes.rows[row].continues >> (symbol & 63) & 1 else 0


@helper
def extend(nodes: Table, row: int, symbol: int) -> int:
    """As `extension`, adding the row if it is absent."""
    longer = find_or_add(nodes, row, symbol)
    nodes.rows[longer].length = nodes.rows[row].length + max(1, SLOT - symbol)
    nodes.rows[row].continues |= 1 << (symbol & 63)
    return longer


@inline
def make_node(graph: Graph, row: int, kind: int, created_by: int) -> bool:
    """Make the row a node, of weight 0. False if it is one already."""
    node, clock = graph.nodes.rows[row], graph.clock[0]
    if node.kind != PATH:
        return False
    node.kind, node.created_by, node.latest = kind, created_by, -1
    node.created_at, node.position, node.age_offset = clock.tokens, clock.position, clock.elapsed
    return True


@inline
def is_plain(graph: Graph, node: int) -> bool:
    """Is it made of tokens alone?"""
    return bool(TOKEN <= graph.nodes.rows[node].kind <= COLLOCATION)


@inline
def tick(graph: Graph, growth: float) -> None:
    """Let one token's worth of time pass."""
    clock = graph.clock[0]
    clock.tokens += 1
    clock.increment *= growth
    clock.elapsed += clock.increment


@helper
def rescale(graph: Graph) -> None:
    """Bring the increment back to 1, before it overflows."""
    clock = graph.clock[0]
    for row in range(graph.nodes.counts[SIZE]):
        graph.nodes.rows[row].weight /= clock.increment
        graph.nodes.rows[row].age_offset /= clock.increment
    for table in (graph.edges, graph.fillers, graph.siww):
        divide_weights(table, clock.increment)
    clock.elapsed /= clock.increment
    clock.increment = 1.0


@helper
def divide_weights(table: Table, divisor: float) -> None:
    for row in range(table.counts[SIZE]):
        table.rows[row].weight /= divisor
