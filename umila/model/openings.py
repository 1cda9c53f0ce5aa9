"""Nodes grouped by the tokens that they open with: the trie of `graph`, read the other way."""

from typing import NamedTuple

import numpy as np

from umila.kernels.compiled import kernel
from umila.kernels.sparse import NOWHERE, Sparse, add_dots, matrix_of, put, span, with_room
from umila.kernels.table import SIZE, Records, Table, find, find_or_add, new_table, row_type, used
from umila.learner import Floats, Ints
from umila.model.grammar import Grammar
from umila.model.graph import PATH, ROOT, SLOT, UNKNOWN
from umila.model.states import States, new_states


class Openings(NamedTuple):
    trie: Table  # (a shorter opening, the next token or SLOT). An opening ends at a slot
    groups: Sparse  # each node alone; and after those, the nodes with each opening
    random: Floats  # the chance of each group in the random draw of a filler
    fillers: Sparse  # each slot's filler edges, sorted by their first tokens
    filler_tokens: Ints  # those tokens


def openings_of(grammar: Grammar) -> Openings:
    rows, size = grammar.rows, grammar.size
    trie = new_table(row_type(), int(rows["length"][rows["kind"] != PATH].sum()) + 1)
    counts = np.zeros(size + len(trie.rows), np.int64)
    _group(rows, trie, NOWHERE, counts)
    groups = with_room(free := counts[: size + len(used(trie))])
    _group(rows, trie, groups, free)
    random = np.zeros(len(free))
    add_dots(random, groups, np.arange(len(free)), grammar.filling.draw.random)
    first_token, edges = rows["second"].astype(np.int64), grammar.fillers.edges
    order = np.argsort(first_token[edges["second"]])
    fillers = matrix_of(grammar.fillers._replace(edges=edges[order]))
    return Openings(trie, groups, random, fillers, first_token[fillers.column])


@kernel
def _group(rows: Records, trie: Table, groups: Sparse, free: Ints) -> None:
    for node in range(len(rows)):
        put(groups, free, node, node, 1.0)
        row, opening = node if node >= UNKNOWN and rows[node].kind != PATH else ROOT, ROOT
        while row != ROOT:
            opening = find_or_add(trie, opening, max(rows[row].second, SLOT))
            put(groups, free, len(rows) + opening, node, 1.0)
            row = rows[row].first if rows[row].second > SLOT else ROOT


def begun_in(openings: Openings, stream: Ints) -> tuple[States, Ints]:
    """At each position, the openings that match, and the slot collocations whose left part does.

    With them come their widths in tokens.
    """
    counts = np.zeros(len(stream) + 1, np.int64)
    _list_begun(openings, stream, NOWHERE, counts)
    _list_begun(openings, stream, begun := with_room(counts), counts)
    return new_states(begun.column.astype(np.int64), begun.start), begun.value.astype(np.int64)


@kernel
def _list_begun(openings: Openings, stream: Ints, begun: Sparse, free: Ints) -> None:
    trie, groups = openings.trie, openings.groups
    nodes = len(groups.start) - 1 - trie.counts[SIZE]
    for position in range(len(stream)):
        opening, width = find(trie, ROOT, stream[position]), 1
        while opening:  # no node holds a boundary
            put(begun, free, position, nodes + opening, 1.0 * width)
            slots = find(trie, opening, SLOT)  # if none, the root's group, which is empty
            for entry in span(groups, nodes + slots):
                put(begun, free, position, groups.column[entry], 1.0 * width)
            opening, width = find(trie, opening, stream[position + width]), width + 1
