"""The chance that a step draws one node and replaces it by a similar one (2.6, step 2).

From context u to target v, that is entry (u, v) of `successors @ middle @ has.T`, where the middle
matrix takes the node drawn to the features by which it is replaced. Each entry of the middle is
applied from the side that needs it less often: by the contexts that lead to its node, or by the
targets that have its feature. So nobody goes through all the edges of a frequent node.
"""

from dataclasses import dataclass
from operator import call

import numpy as np
from numpy.typing import NDArray

from umila.kernels.compiled import kernel
from umila.kernels.products import Product, add_products
from umila.kernels.slicing import side_by_side
from umila.kernels.sparse import (
    NOWHERE,
    Part,
    Sparse,
    add_dots,
    add_rows,
    entry_of,
    relabelled,
    with_room,
)
from umila.learner import Floats, Ints
from umila.model.grammar import Grammar

Levels = NDArray[np.uint8]
Numbers = NDArray[np.int32]


@dataclass
class Rows:
    """Those of the contexts, or of the targets."""

    matrix: Sparse
    renumbered: Sparse | None = None  # as the other side's columns of the middle are


class Replacing:
    def __init__(self, grammar: Grammar) -> None:
        similarity, p_replaced, nodes = grammar.similarity, grammar.p_replaced, grammar.size
        self.rate = p_replaced / np.where(p_replaced, similarity.to_others, 1.0)
        parts = [self._middle(term.shares) for term in similarity.terms]

        # One matrix holds both sides' rows: those of the nodes, and then those of the features.
        levels = _levels(np.append(similarity.contexts + 1, similarity.holders))
        numbers = np.zeros(len(levels), np.int32)
        free = np.zeros((len(parts), len(levels)), np.int64)

        def divide(matrix: Sparse) -> None:
            jobs = zip(parts, free, strict=True)
            side_by_side(lambda job: _divide(*job, levels, numbers, matrix), jobs, similarity.size)

        divide(NOWHERE)
        self.nodes, self.features = numbers[:nodes], numbers[nodes:]
        _renumber(self.nodes, levels[:nodes])
        _renumber(self.features, levels[nodes:])
        divide(matrix := with_room(free))
        self.by_node = matrix._replace(start=matrix.start[: nodes + 1])
        self.by_feature = matrix._replace(start=matrix.start[nodes:])
        self.widths = int(self.features.max()) + 1, int(self.nodes.max()) + 1

        # Where the random draw leads is the same from every context.
        pushed, self.after_random = np.zeros(self.widths[0]), np.zeros(similarity.features)
        drawn, is_column = np.zeros(self.widths[1]), self.nodes >= 0
        drawn[self.nodes[is_column]] = grammar.random_node[is_column]
        held = np.flatnonzero(np.diff(self.by_feature.start))
        pulled = np.zeros(len(held))
        jobs = (
            lambda: add_rows(pushed, self.by_node, grammar.random_node),
            lambda: add_dots(pulled, self.by_feature, held, drawn),
        )
        side_by_side(call, jobs, similarity.size)
        columns = np.flatnonzero(self.features >= 0)
        self.after_random[held] = pulled
        self.after_random[columns] += pushed[self.features[columns]]

    def _middle(self, shares: Part) -> Part:
        """A term's entries, with their columns counted on from the nodes."""
        is_used = shares.chosen & (self.rate > 0)
        totals = shares.divisor if len(shares.divisor) else 1.0
        divisor = np.divide(totals, self.rate, np.full(shares.rows, np.inf), where=is_used)
        return shares._replace(divisor=divisor, shift=shares.rows + shares.shift)

    def add_to(
        self, total: Floats, successors: Rows, has: Rows, contexts: Ints, targets: Ints
    ) -> None:
        """Add the chance for each context and the target beside it, given their rows."""

        def renumbered(job: tuple[Rows, Numbers]) -> Sparse:
            rows, numbers = job
            rows.renumbered = rows.renumbered or relabelled(rows.matrix, numbers)
            return rows.renumbered

        jobs, size = ((has, self.features), (successors, self.nodes)), len(has.matrix.column)
        features, nodes = side_by_side(renumbered, jobs, 0 if has.renumbered else size)
        by_contexts = Product(successors.matrix, self.by_node, features, self.widths[0])
        add_products(total, by_contexts, contexts, targets)
        by_targets = Product(has.matrix, self.by_feature, nodes, self.widths[1])
        add_products(total, by_targets, targets, contexts)


def _levels(counts: Floats) -> Levels:
    """Roughly their logarithms, and 0 for 0. So small an array stays in the processor's cache."""
    return (4 * np.log2(counts.astype(np.float32) + 1)).astype(np.uint8)


def _renumber(numbers: Numbers, levels: Levels) -> None:
    """Number the marked columns, the busiest first, so that they lie together. The rest get -1."""
    marked = np.flatnonzero(numbers)
    numbers[:] = -1
    numbers[marked[np.argsort(~levels[marked], kind="stable")]] = np.arange(len(marked))


@kernel
def _divide(part: Part, free: Ints, levels: Levels, numbers: Numbers, matrix: Sparse) -> None:
    """Put each entry in the row of its rarer end. Without a matrix, count them and mark columns."""
    for index in range(len(part.edges)):
        node, feature, p = entry_of(part, index)
        if not levels[np.uint64(feature)]:
            continue
        by_node = levels[np.uint64(node)] <= levels[np.uint64(feature)]
        row = np.uint64(feature + by_node * (node - feature))  # a branch would stall
        column = np.uint64(node + feature) - row
        if len(matrix.column):
            entry = np.uint64(free[row])
            matrix.column[entry], matrix.value[entry] = numbers[column], p
        elif not numbers[column]:
            numbers[column] = 1
        free[row] += 1
