"""Similarity among nodes (2.5): the weighted mean of ATE, COS and WSI.

The node-by-node matrix is never built. Each measure asks what share of A's weight lies on
features that B has too, so sim(A, B) = sum over features f of shares[A, f] * has[B, f], where a
feature is "follows x", "precedes x", "fills x" or "changed places with x".
"""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

import numpy as np

from umila.kernels.compiled import inline, kernel
from umila.kernels.slicing import side_by_side
from umila.kernels.sparse import (
    NOWHERE,
    ONES,
    Chosen,
    Part,
    Sparse,
    add_dots,
    both_ways,
    entries,
    entry_of,
    is_chosen,
    matrix_of,
    put,
    transposed,
    with_room,
)
from umila.kernels.table import used
from umila.learner import Floats, Ints
from umila.model.graph import UNKNOWN, Graph
from umila.model.parameters import Parameters

Result = TypeVar("Result")

# The kinds of feature. Each is a block of columns, one for each node.
BLOCKS = FOLLOWS, PRECEDES, FILLS, SWAPPED_WITH = range(4)


class Term(NamedTuple):
    """One kind of feature: its columns of the two matrices."""

    shares: Part
    has: Part
    same_edges: bool  # a node has each feature that it has a share in


class Similarity:
    def __init__(self, graph: Graph, parameters: Parameters) -> None:
        self.nodes = len(used(graph.nodes))
        self.size = sum(len(used(table)) for table in (graph.edges, graph.fillers, graph.siww))
        self.symmetric = parameters.symmetric_similarity
        terms = _terms(graph, parameters, self.size)
        columns = len(BLOCKS) * self.nodes
        if self.symmetric:
            terms = [twin for term in terms for twin in _twins(term, columns)]
        self.terms, self.features = terms, 2 * columns if self.symmetric else columns
        # For each feature: how many nodes have it, and how much of it they have together.
        self.holders = np.zeros(self.features)
        self.held = np.zeros(self.features) if self.symmetric else self.holders
        self.to_others, self.to_itself = np.sum(self.for_each(self._sums), axis=0).T

    def for_each(self, function: Callable[[Term], Result]) -> list[Result]:
        return side_by_side(function, self.terms, self.size)

    def _sums(self, term: Term) -> Floats:
        sums = np.zeros((self.nodes, 2))
        block = slice(term.has.shift, term.has.shift + self.nodes)
        term.has._replace(weighted=False, divisor=ONES, scale=1.0).add_columns(self.holders)
        if self.symmetric:
            term.has.add_columns(self.held)
        if term.same_edges:
            # A feature that only one node has is dropped. What the product has on its diagonal is
            # then small enough, beside the rest, to be subtracted without harm from rounding.
            alone = self.holders[block] == 1
            self.holders[block][alone] = self.held[block][alone] = 0.0
        _sum_up(term, self.held, sums)
        return sums

    @property
    def contexts(self) -> Floats:
        """Roughly, how many nodes lead to each: those that have the feature of preceding it."""
        return self.holders[PRECEDES * self.nodes :][: self.nodes]

    def has(self, chosen: Chosen) -> Sparse:
        """The features of the chosen nodes."""
        return matrix_of(*(term.has.only(chosen) for term in self.terms))

    def of(self, node: int) -> Floats:
        """sim(node, other) for every row of the graph, with 0 for the node itself."""
        chosen, profile = np.arange(self.nodes) == node, np.zeros(self.features)
        self.for_each(lambda term: term.shares.only(chosen).add_columns(profile))
        similarities = np.zeros(self.nodes)
        for term in self.terms:
            term.has.add_rows(similarities, profile)
        similarities[node] = 0.0
        return similarities

    def among(self, nodes: Ints) -> Floats:
        """sim(row, column) for these nodes, with 0 for a node and itself."""
        chosen = np.isin(np.arange(self.nodes), nodes)
        shares = matrix_of(*(term.shares.only(chosen) for term in self.terms))
        has = self.has(chosen)
        matrix, profile = np.zeros((len(nodes), len(nodes))), np.zeros(self.features)
        for node, similarities in zip(nodes, matrix, strict=True):
            row = shares.entries_of(node)
            profile[shares.column[row]] = shares.value[row]
            add_dots(similarities, has, nodes, profile)
            profile[shares.column[row]] = 0.0
        return np.where(nodes[:, None] == nodes, 0.0, matrix)

    def for_drawing(self) -> tuple[Sparse, Sparse]:
        """Each node's features, by how similar they make it to others; and who has each."""
        width = 2 if self.symmetric else 1
        groups = [tuple(self.terms[n : n + width]) for n in range(0, len(self.terms), width)]
        groups = [*groups[:-1], *((term,) for term in groups[-1])]  # WSI's twins have other edges
        counts = np.zeros(self.nodes, np.int64)
        for twins in groups:
            _put_features(twins, self.held, NOWHERE, counts)
        features = with_room(counts)
        for twins in groups:
            _put_features(twins, self.held, features, counts)
        return features, transposed(matrix_of(*(term.has for term in self.terms)), self.features)


def _terms(graph: Graph, parameters: Parameters, size: int) -> list[Term]:
    ate, cos, wsi = np.divide(parameters.similarity_weights, sum(parameters.similarity_weights))
    edges, fillers, siww = (used(table) for table in (graph.edges, graph.fillers, graph.siww))
    nodes = len(used(graph.nodes))
    measures = {
        FOLLOWS: (edges, True, ate),
        PRECEDES: (edges, False, ate),
        FILLS: (fillers, True, cos),
        SWAPPED_WITH: (both_ways(siww), False, wsi),
    }

    def term(block: int) -> Term:
        table, is_transposed, weight = measures[block]
        part = Part(table, nodes, is_transposed, shift=block * nodes)
        totals = part.row_sums()
        chosen = totals * weight > 0
        chosen[: UNKNOWN + 1] = False  # BEGIN and END are contexts only
        shares = part._replace(scale=float(weight), divisor=totals, chosen=chosen)
        if block != SWAPPED_WITH:
            return Term(shares, part._replace(chosen=chosen, weighted=False), True)
        # In WSI, B has "changed places with B" and no other feature.
        swapped = np.flatnonzero(chosen)
        has = part._replace(edges=entries(swapped, swapped, 1.0), chosen=chosen)
        return Term(shares, has, False)

    return side_by_side(term, BLOCKS, size)


def _twins(term: Term, shift: int) -> tuple[Term, Term]:
    """Half of a term, and half of it with the two roles swapped."""
    shares, has = (part._replace(shift=part.shift + shift) for part in (term.shares, term.has))
    half = term._replace(shares=term.shares._replace(scale=term.shares.scale / 2))
    return half, Term(has._replace(scale=0.5), shares, term.same_edges)


@inline
def _similarities(term: Term, held: Floats, index: int) -> tuple[int, int, float, float]:
    """One edge's node and feature, and what it adds to the similarity to others and to itself."""
    node, feature, share = entry_of(term.shares, index)
    own, of_all = entry_of(term.has, index)[2] if term.same_edges else 0.0, held[np.uint64(feature)]
    if not (is_chosen(term.shares, index) and of_all):
        return node, feature, 0.0, 0.0
    return node, feature, share * max(of_all - own, 0.0), share * own


@kernel
def _sum_up(term: Term, held: Floats, sums: Floats) -> None:
    for index in range(len(term.shares.edges)):
        node, _, others, itself = _similarities(term, held, index)
        sums[np.uint64(node), 0] += others
        sums[np.uint64(node), 1] += itself


@kernel
def _put_features(twins: tuple[Term, ...], held: Floats, matrix: Sparse, free: Ints) -> None:
    for index in range(len(twins[0].shares.edges)):
        for term in twins:
            node, feature, others, _ = _similarities(term, held, index)
            put(matrix, free, node, feature, others)
