"""The graph read as a probabilistic grammar: the choices of section 2.6, with their probabilities.

Generation samples these choices and scoring multiplies them, so the two are one distribution.
"""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from umila.kernels.compiled import inline
from umila.kernels.sparse import ONES, Part
from umila.kernels.table import Table, find, used
from umila.learner import Floats
from umila.model.graph import END, SLOT_COLLOCATION, TOKEN, UNKNOWN, Graph
from umila.model.parameters import Parameters
from umila.model.similarity import Similarity


class Draw(NamedTuple):
    """How a node leads to another: along one of its edges, or at random."""

    edges: Table
    divisor: Floats  # for each node: what turns the weight of an edge into its probability
    at_random: Floats  # for each node: P_rand, or 1 if it has no edges
    random: Floats  # the chance of each node in the random draw


@inline
def p_edge(draw: Draw, source: int, target: int) -> float:
    p: float = draw.edges.rows[find(draw.edges, source, target)].weight / draw.divisor[source]
    return p


class Filling(NamedTuple):
    """How slots are filled. If `sized`, the random draw is of one token for each place."""

    draw: Draw
    sized: bool
    max_gap: int


class Grammar:
    """A snapshot, whose parts are worked out when first needed. It never changes the graph."""

    def __init__(self, graph: Graph, parameters: Parameters) -> None:
        self.graph, self.parameters = graph, parameters
        self.rows = used(graph.nodes)
        self.size = len(self.rows)
        self.lengths = self.rows["length"].astype(np.float64)

    @cached_property
    def similarity(self) -> Similarity:
        return Similarity(self.graph, self.parameters)

    @cached_property
    def nests(self) -> bool:
        """Can one node cover a stretch of any length?"""
        has_slots = (self.rows["kind"] == SLOT_COLLOCATION).any()
        return bool(has_slots) and not self.parameters.filler_size_sensitive

    @cached_property
    def random_node(self) -> Floats:
        """Step 1a: any node by its weight, or an unknown word."""
        weights = self.rows["weight"].copy()
        if not weights.any():  # before any learning there is only the end
            weights[END] = 1.0
        return self._with_unknown(weights)

    @cached_property
    def first_node(self) -> Floats:
        """How a fragment starts (2.7): by a node's share of the weight."""
        shares = _shares(self._weights_without_end())
        shares[UNKNOWN] = self.parameters.p_novel
        return shares

    @cached_property
    def stepping(self) -> Draw:
        """Step 1: along an edge, by its weight times the length of its target, or at random."""
        return self._draw(self.graph.edges, self.lengths, self.random_node)

    @cached_property
    def successors(self) -> Part:
        return Part(used(self.graph.edges), self.size, False, self.lengths, self.stepping.divisor)

    @cached_property
    def p_replaced(self) -> Floats:
        """Step 2. END, and a node with nothing similar, stay."""
        if not self.parameters.p_generalize:
            return np.zeros(self.size)
        return np.where(self.similarity.to_others > 0, float(self.parameters.p_generalize), 0.0)

    @cached_property
    def filling(self) -> Filling:
        """Step 3: along a filler edge, by its weight, or at random."""
        sized = bool(self.parameters.filler_size_sensitive)
        weights = self._weights_without_end()
        if sized:
            weights[self.rows["kind"] != TOKEN] = 0.0
        draw = self._draw(self.graph.fillers, ONES, self._with_unknown(weights))
        return Filling(draw, sized, int(self.parameters.max_gap))

    @cached_property
    def fillers(self) -> Part:
        return Part(used(self.graph.fillers), self.size, divisor=self.filling.draw.divisor)

    def _draw(self, edges: Table, factor: Floats, random: Floats) -> Draw:
        totals = Part(used(edges), self.size, factor=factor).row_sums()
        at_random = np.where(totals > 0, float(self.parameters.p_rand), 1.0)
        divisor = np.divide(totals, 1 - at_random, np.full(self.size, np.inf), where=at_random < 1)
        return Draw(edges, divisor, at_random, random)

    def _weights_without_end(self) -> Floats:
        weights: Floats = self.rows["weight"].copy()
        weights[END] = 0.0
        return weights

    def _with_unknown(self, weights: Floats) -> Floats:
        shares = _shares(weights) * (1 - self.parameters.p_novel)
        shares[UNKNOWN] = self.parameters.p_novel
        return shares


def _shares(weights: Floats) -> Floats:
    return weights / (weights.sum() or 1.0)
