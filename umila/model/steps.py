"""The probability of one step of production, from node u to node v (2.6, steps 1 and 2).

There are three ways to get there: along an edge to v, which stays; along an edge to some other
node, which v replaces; or by the random draw, with or without replacement.
"""

from functools import cached_property

import numpy as np

from umila.kernels.products import Product, add_products
from umila.kernels.sparse import ALL, Chosen, Sparse, add_dots, diagonal, matrix_of, product
from umila.learner import Floats, Ints
from umila.model.grammar import Grammar
from umila.model.replacing import Replacing, Rows

SMALL = 2_000  # rows of the trie


class Steps:
    def __init__(self, grammar: Grammar) -> None:
        self.grammar, self.is_first_query = grammar, True
        self.replacing, stays = None, np.ones(grammar.size)
        if grammar.p_replaced.any():
            self.replacing = Replacing(grammar)
            # The product would let a node replace itself, so that much is taken from staying.
            stays -= grammar.p_replaced + self.replacing.rate * grammar.similarity.to_itself
        self.alone = diagonal(np.ones(grammar.size))
        self.stays, self.stays_at_random = (
            self.alone._replace(value=stays),
            grammar.random_node * stays,
        )

    def between(self, contexts: Ints, targets: Ints, groups: Sparse | None = None) -> Floats:
        """The probability of the step from each context to the target beside it.

        Given `groups`, a target is one of its rows, and stands for any of that row's nodes.
        """
        size, members = self.grammar.size, groups or self.alone
        distinct, target_of = np.unique(targets, return_inverse=True)
        successors, has = self._rows_for(contexts, members, distinct)
        total, after_random = np.zeros(len(contexts)), np.zeros(len(distinct))
        staying = Product(successors.matrix, self.stays, members, size)
        add_products(total, staying, contexts, targets)
        add_dots(after_random, members, distinct, self.stays_at_random)
        if self.replacing and has:
            if groups:
                has = Rows(product(groups, distinct, has.matrix, self.grammar.similarity.features))
            self.replacing.add_to(total, successors, has, contexts, targets)
            add_dots(after_random, has.matrix, distinct, self.replacing.after_random)
        total += self.grammar.stepping.at_random[contexts] * after_random[target_of]
        return np.maximum(total, 0.0)  # taking the diagonal out can leave -1e-20

    def _rows_for(self, contexts: Ints, members: Sparse, targets: Ints) -> tuple[Rows, Rows | None]:
        """A first query gathers only the rows that it needs, since it is often the last."""
        if not self.is_first_query or self.grammar.size < SMALL:
            return self._all_rows
        self.is_first_query, size = False, self.grammar.size
        is_target = np.bincount(targets, minlength=len(members.start) - 1) > 0
        nodes = members.column[np.repeat(is_target, np.diff(members.start))]
        return self._rows(*(np.bincount(each, minlength=size) > 0 for each in (contexts, nodes)))

    @cached_property
    def _all_rows(self) -> tuple[Rows, Rows | None]:
        return self._rows(ALL, ALL)

    def _rows(self, contexts: Chosen, targets: Chosen) -> tuple[Rows, Rows | None]:
        """The successors of the contexts, and the features of the targets if they matter."""
        successors = Rows(matrix_of(self.grammar.successors.only(contexts)))
        return successors, Rows(self.grammar.similarity.has(targets)) if self.replacing else None
