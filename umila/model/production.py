"""Generating sentences (2.6): a walk through the graph from BEGIN to END."""

from typing import NamedTuple

import numpy as np

from umila.kernels.bisection import last_up_to
from umila.kernels.compiled import helper, inline, kernel
from umila.kernels.sparse import NOWHERE, Part, Sparse, matrix_of
from umila.kernels.table import Records
from umila.learner import Floats, Ints
from umila.model.grammar import Draw, Grammar
from umila.model.graph import BEGIN, END, ROOT, SLOT
from umila.model.parameters import MAX_GAP
from umila.sentences import next_uniform
from umila.vocabulary import BOUNDARY


class Choice(NamedTuple):
    """A `Draw` as running sums, so that drawing is a binary search."""

    edges: Sparse
    at_random: Floats
    random: Sparse  # of one row


class Choices(NamedTuple):
    rows: Records
    successor: Choice
    filler: Choice
    p_replaced: Floats
    features: Sparse  # for each node, those by which it is similar to others
    holders: Sparse  # for each feature, the nodes that have it


def choices_of(grammar: Grammar) -> Choices:
    features = holders = NOWHERE
    if grammar.p_replaced.any():
        features, holders = grammar.similarity.for_drawing()
        _accumulate(features)
        _accumulate(holders)
    successor = _choice(grammar.successors, grammar.stepping)
    filler = _choice(grammar.fillers, grammar.filling.draw)
    return Choices(grammar.rows, successor, filler, grammar.p_replaced, features, holders)


def _choice(edges: Part, draw: Draw) -> Choice:
    running, size = matrix_of(edges), len(draw.random)
    _accumulate(running)
    random = Sparse(np.array([0, size]), np.arange(size, dtype=np.uint32), draw.random.cumsum())
    return Choice(running, draw.at_random, random)


@kernel
def _accumulate(matrix: Sparse) -> None:
    for row in range(len(matrix.start) - 1):
        for entry in range(matrix.start[row] + 1, matrix.start[row + 1]):
            matrix.value[entry] += matrix.value[entry - 1]


def produce(choices: Choices, walks: Records, tokens: Ints, n: int, max_tokens: int) -> None:
    """With its choices, this is a `Producer`."""
    waiting = np.empty(max_tokens + MAX_GAP + 1, np.int64)  # each open slot follows a token
    _produce(choices, walks, tokens, waiting, n, max_tokens)


@kernel
def _produce(
    choices: Choices, walks: Records, tokens: Ints, waiting: Ints, n: int, max_tokens: int
) -> None:
    walk = walks[0]
    while walk.sentence < n and walk.written + max_tokens < len(tokens):
        walk.draws, limit = 0, walk.written + max_tokens
        node = _next_node(choices, walk, BEGIN)
        while node != END and _write(choices, walk, node, tokens, waiting, limit):
            node = _next_node(choices, walk, node)
        walk.cut += node != END
        tokens[walk.written] = BOUNDARY
        walk.written += 1
        walk.sentence += 1


@helper
def _next_node(choices: Choices, walk: Records, node: int) -> int:
    """Steps 1 and 2."""
    node = _along_edge(choices.successor, node, walk) or _draw(choices.successor.random, 0, walk)
    if next_uniform(walk) >= choices.p_replaced[node]:
        return node
    feature, substitute = _draw(choices.features, node, walk), node
    while substitute == node:
        substitute = _draw(choices.holders, feature, walk)
    return substitute


@inline
def _write(
    choices: Choices, walk: Records, node: int, tokens: Ints, waiting: Ints, limit: int
) -> bool:
    """Write a node out, filling its slots (step 3). False if that would pass `limit`."""
    depth = 0  # of `waiting`, a stack of what is still to be written
    while True:
        row = node
        while row != ROOT and choices.rows[row].second > SLOT:
            if walk.written == limit:
                return False
            tokens[walk.written] = choices.rows[row].second
            walk.written += 1
            row = choices.rows[row].first
        if row != ROOT:  # at the slot
            waiting[depth] = choices.rows[row].first
            filler = _along_edge(choices.filler, node, walk)
            width = 1 if filler else max(1, SLOT - choices.rows[row].second)
            for place in range(depth + 1, depth + width + 1):
                waiting[place] = filler or _draw(choices.filler.random, 0, walk)
            depth += width + 1
        if not depth:
            return True
        depth -= 1
        node = waiting[depth]


@inline
def _along_edge(choice: Choice, node: int, walk: Records) -> int:
    """The node at the end of one of this node's edges, or 0 if the draw is to be at random."""
    return 0 if next_uniform(walk) < choice.at_random[node] else _draw(choice.edges, node, walk)


@helper
def _draw(running: Sparse, row: int, walk: Records) -> int:
    low, high = running.start[row], running.start[row + 1] - 1
    target = next_uniform(walk) * running.value[high]
    passed = last_up_to(running.value, low - 1, high, target)  # low - 1, if no sum is that small
    return int(np.int64(running.column[passed + 1]))
