"""Sparse matrices in a form that compiled code can read, built straight from the graph's tables.

SciPy's cannot be passed to numba, and making one takes longer than a small learner's whole life.
"""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from umila.kernels.compiled import inline, kernel
from umila.kernels.slicing import side_by_side
from umila.kernels.table import WEIGHTS, Records
from umila.learner import Floats, Ints

Indices = NDArray[Any]
Chosen = NDArray[np.bool_]


class Sparse(NamedTuple):
    """A matrix by rows: those of row r are entries `start[r]` up to `start[r + 1]`."""

    start: Ints
    column: NDArray[np.uint32]
    value: Floats

    def entries_of(self, row: int) -> slice:
        return slice(self.start[row], self.start[row + 1])


ONES = np.zeros(0)  # as factors or divisors
ALL = np.zeros(0, np.bool_)  # as the chosen rows


class Part(NamedTuple):
    """Entries of a matrix: an edge's weight, times its column's factor, over its row's divisor."""

    edges: Records  # from row `first` to column `second`, unless transposed
    rows: int
    transposed: bool = False
    factor: Floats = ONES
    divisor: Floats = ONES
    shift: int = 0  # added to each column
    chosen: Chosen = ALL  # the other rows are empty
    weighted: bool = True  # if not, every weight above 0 counts as 1
    scale: float = 1.0  # of every weight

    def row_sums(self) -> Floats:
        sums = np.zeros(self.rows)
        self.add_rows(sums)
        return sums

    def add_rows(self, sums: Floats, vector: Floats = ONES) -> None:
        """sums += matrix @ vector"""
        _sum_rows(self, vector, sums)

    def add_columns(self, sums: Floats) -> None:
        _sum_columns(self, sums)

    def only(self, chosen: Chosen) -> "Part":
        if not len(chosen):
            return self
        return self._replace(chosen=chosen & self.chosen if len(self.chosen) else chosen)


def entries(rows: Indices, columns: ArrayLike, values: ArrayLike) -> Records:
    """Entries that come from no table, in the form of one's rows."""
    edges = np.empty(len(rows), WEIGHTS)
    edges["first"], edges["second"], edges["weight"] = rows, columns, values
    return edges


def both_ways(edges: Records) -> Records:
    return np.concatenate([edges, entries(edges["second"], edges["first"], edges["weight"])])


def with_room(counts: Ints) -> Sparse:
    """An unfilled matrix. `counts` become the places at which `put` goes on in each row.

    They say how many entries each row will get. In two dimensions, they do so for several sources.
    """
    start = np.zeros(counts.shape[-1] + 1, np.int64)
    _lay_out(np.atleast_2d(counts), start)
    return Sparse(start, np.empty(start[-1], np.uint32), np.empty(start[-1]))


# To `put` entries here is only to count them.
NOWHERE = Sparse(np.zeros(1, np.int64), np.zeros(0, np.uint32), np.zeros(0))


def matrix_of(*parts: Part) -> Sparse:
    """The matrix that has the entries of all the parts, but for those that are 0."""
    size, counts = size_of(parts), np.zeros((len(parts), parts[0].rows), np.int64)
    side_by_side(lambda n: _put_all(parts[n], NOWHERE, counts[n]), range(len(parts)), size)
    matrix = with_room(counts)
    side_by_side(lambda n: _put_all(parts[n], matrix, counts[n]), range(len(parts)), size)
    return matrix


def size_of(parts: Iterable[Part]) -> int:
    return sum(len(part.edges) for part in parts)


def diagonal(values: Floats) -> Sparse:
    return Sparse(np.arange(len(values) + 1), np.arange(len(values), dtype=np.uint32), values)


def transposed(matrix: Sparse, columns: int) -> Sparse:
    counts = np.zeros(columns, np.int64)
    _put_transposed(matrix, NOWHERE, counts)
    _put_transposed(matrix, other := with_room(counts), counts)
    return other


def grouped(keys: Indices, groups: int, members: Indices) -> Sparse:
    """The matrix whose row k has, as its columns, the members with key k."""
    return matrix_of(Part(entries(keys, members, 1.0), groups))


def relabelled(matrix: Sparse, columns: NDArray[np.int32]) -> Sparse:
    """A copy in which column c is `columns[c]`, or is left out if that is negative."""
    other = Sparse(*map(np.empty_like, matrix))
    _relabel(matrix, columns, other)
    return other


def product(left: Sparse, rows: Ints, right: Sparse, width: int) -> Sparse:
    """left @ right, with all but these rows empty."""
    chosen = np.bincount(rows, minlength=len(left.start) - 1) > 0
    taken = np.repeat(chosen, np.diff(left.start))
    most = np.diff(right.start)[left.column[taken]].sum() + 1
    matrix = Sparse(np.empty_like(left.start), np.empty(most, np.uint32), np.empty(most))
    _multiply(left, chosen, right, np.zeros(width), matrix)
    return matrix


@inline
def put(matrix: Sparse, free: Ints, row: int, column: int, value: float) -> None:
    if value > 0:
        if len(matrix.column):
            matrix.column[free[row]], matrix.value[free[row]] = column, value
        free[row] += 1


@inline
def entry_of(part: Part, index: int) -> tuple[int, int, float]:
    """The row, column and value of one edge."""
    edge = part.edges[np.uint64(index)]
    row, column = (edge.second, edge.first) if part.transposed else (edge.first, edge.second)
    value = part.scale * (edge.weight if part.weighted else 1.0 * (edge.weight > 0))
    if len(part.factor):
        value *= part.factor[np.uint32(column)]
    if len(part.divisor):
        value /= part.divisor[np.uint32(row)]
    return row, column + part.shift, value


@inline
def is_chosen(part: Part, index: int) -> bool:
    edge = part.edges[np.uint64(index)]
    row = edge.second if part.transposed else edge.first
    return bool(not len(part.chosen) or part.chosen[np.uint32(row)])


@kernel
def _lay_out(counts: Ints, start: Ints) -> None:
    size = 0
    for row in range(counts.shape[1]):
        for source in range(len(counts)):
            if counts[source, row]:
                counts[source, row], size = size, size + counts[source, row]
        start[row + 1] = size


@kernel
def _put_all(part: Part, matrix: Sparse, free: Ints) -> None:
    for index in range(len(part.edges)):
        if is_chosen(part, index):
            put(matrix, free, *entry_of(part, index))


@kernel
def _put_transposed(source: Sparse, matrix: Sparse, free: Ints) -> None:
    for row in range(len(source.start) - 1):
        for entry in span(source, row):
            put(matrix, free, source.column[entry], row, source.value[entry])


@kernel
def _sum_rows(part: Part, vector: Floats, sums: Floats) -> None:
    for index in range(len(part.edges)):
        if is_chosen(part, index):
            row, column, value = entry_of(part, index)
            sums[row] += value * vector[column] if len(vector) else value


@kernel
def _sum_columns(part: Part, sums: Floats) -> None:
    for index in range(len(part.edges)):
        if is_chosen(part, index):
            _, column, value = entry_of(part, index)
            sums[column] += value


@kernel
def _relabel(matrix: Sparse, columns: NDArray[np.int32], other: Sparse) -> None:
    other.start[0] = size = 0
    for row in range(len(matrix.start) - 1):
        for entry in span(matrix, row):
            column = columns[matrix.column[entry]]
            other.column[size], other.value[size] = column, matrix.value[entry]
            size += column >= 0
        other.start[row + 1] = size


@kernel
def _multiply(left: Sparse, chosen: Chosen, right: Sparse, sums: Floats, matrix: Sparse) -> None:
    matrix.start[0] = size = 0
    for row in range(len(chosen)):
        for entry in span(left, row) if chosen[row] else range(np.uint64(0)):
            for other in span(right, left.column[entry]):
                matrix.column[size] = column = right.column[other]
                size += sums[column] == 0
                sums[column] += left.value[entry] * right.value[other]
        matrix.start[row + 1] = size
        for entry in span(matrix, row):
            matrix.value[entry], sums[matrix.column[entry]] = sums[matrix.column[entry]], 0.0


@inline
def span(matrix: Sparse, row: int) -> range:
    """The entries of a row. Unsigned, which spares each access numba's test for negative ones."""
    return range(np.uint64(matrix.start[row]), np.uint64(matrix.start[row + 1]))


@inline
def add_row(total: Floats, matrix: Sparse, row: int, factor: float) -> None:
    for entry in span(matrix, row):
        total[matrix.column[entry]] += factor * matrix.value[entry]


@inline
def dot_row(vector: Floats, matrix: Sparse, row: int) -> float:
    """Four sums run side by side, since each addition would wait for the last."""
    first, stop = matrix.start[row], matrix.start[row + 1]
    a = b = c = d = 0.0
    for entry in range(first, stop - 3, 4):
        a += _term(vector, matrix, entry)
        b += _term(vector, matrix, entry + 1)
        c += _term(vector, matrix, entry + 2)
        d += _term(vector, matrix, entry + 3)
    for entry in range(stop - (stop - first) % 4, stop):
        a += _term(vector, matrix, entry)
    return a + b + c + d


@inline
def _term(vector: Floats, matrix: Sparse, entry: int) -> float:
    return float(vector[matrix.column[np.uint64(entry)]] * matrix.value[np.uint64(entry)])


@kernel
def add_rows(total: Floats, matrix: Sparse, vector: Floats) -> None:
    """total += vector @ matrix"""
    for row in range(len(vector)):
        add_row(total, matrix, row, vector[row])


@kernel
def add_dots(total: Floats, matrix: Sparse, rows: Ints, vector: Floats) -> None:
    """total += matrix[rows] @ vector"""
    for index in range(len(rows)):
        total[index] += dot_row(vector, matrix, rows[index])
