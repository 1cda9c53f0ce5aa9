"""Chosen entries of a product of three sparse matrices."""

from functools import partial
from typing import NamedTuple

import numpy as np

from umila.kernels.compiled import inline, kernel, prefetch
from umila.kernels.slicing import WORK_PER_CALL, in_shares, threads_for
from umila.kernels.sparse import Sparse, add_row, dot_row, grouped, span
from umila.learner import Floats, Ints


class Product(NamedTuple):
    """left @ middle @ right.T"""

    left: Sparse
    middle: Sparse
    right: Sparse
    width: int  # of the middle


def add_products(total: Floats, product: Product, rows: Ints, columns: Ints) -> None:
    """total[i] += product[rows[i], columns[i]]"""
    asked = grouped(rows, len(product.left.start) - 1, np.arange(len(rows)))
    distinct = np.flatnonzero(asked.start[1:] > asked.start[:-1])
    threads, shares = threads_for(len(product.middle.column)), []
    for first in range(threads):
        own, spread = distinct[first::threads].copy(), np.zeros(product.width)
        shares.append((len(own), partial(_add_rows, total, product, asked, columns, own, spread)))
    in_shares("scoring", "nodes", shares)


@kernel
def _add_rows(
    total: Floats,
    product: Product,
    asked: Sparse,
    columns: Ints,
    rows: Ints,
    spread: Floats,
    done: int,
) -> int:
    work = 0
    while done < len(rows) and work < 60 * WORK_PER_CALL:
        touched = _spread_out(spread, product, rows[done])
        for entry in span(asked, rows[done]):
            index = asked.column[entry]
            total[index] += dot_row(spread, product.right, columns[index])
            work += len(span(product.right, columns[index]))
        _clear(spread, product, rows[done], 8 * touched > len(spread))
        work, done = work + touched, done + 1
    return done


@inline
def _spread_out(spread: Floats, product: Product, row: int) -> int:
    """Set it to a row of left @ middle, and return the work done."""
    left, middle, work = product.left, product.middle, 0
    for entry in range(left.start[row], left.start[row + 1]):
        if entry + 12 < left.start[-1]:  # the rows to come are short, and lie anywhere
            prefetch(middle.start, left.column[entry + 12])
            soon = left.column[entry + 4]
            for index in range(middle.start[soon], middle.start[soon + 1], 16):
                prefetch(middle.column, index)
                prefetch(middle.value, index)
                prefetch(middle.value, index + 8)
        add_row(spread, middle, left.column[entry], left.value[entry])
        work += len(span(middle, left.column[entry])) + 1
    return work


@inline
def _clear(spread: Floats, product: Product, row: int, wholly: bool) -> None:
    if wholly:
        for index in range(len(spread)):
            spread[index] = 0.0
        return
    for entry in span(product.left, row):
        for other in span(product.middle, product.left.column[entry]):
            spread[product.middle.column[other]] = 0.0
