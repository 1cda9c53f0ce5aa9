"""Classes of similar tokens, from how often each has followed each other.

As in the paper's ATE (2.5), tokens are alike if like things precede and follow them. Here the
neighbours count by their own classes, so two rare words can be alike without sharing any. The
search is the exchange algorithm of Kneser & Ney (1993): each token in turn moves to the class
that makes these pairs, the edges, most likely.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from umila.kernels.compiled import helper, inline, kernel
from umila.kernels.sparse import Part, Sparse, entries, matrix_of, span
from umila.kernels.table import Records
from umila.learner import Ints
from umila.presets.plus.windows import FIRST_TOKEN, LATEST, NEXT, Symbols

DAMPING = 0.7  # the power to which weights are raised, or a few set phrases would decide all
SWEEPS = 4


class Tally(NamedTuple):
    """A partition. A feature is a class on one side: 2 * class for after, and 1 more for before."""

    classes: Symbols  # by symbol. UNHEARD and EDGE are classes of their own
    weights: Symbols  # of the edges of each feature (rows) with each class
    totals: Symbols  # by side and class
    profile: Symbols  # the weight of each feature for the token in hand
    features: Symbols  # those that it has
    gains: NDArray[np.float32]  # in likelihood, if it joins each class


def partitioned(rows: Records, symbols: int, sizes: Sequence[int], seed: int) -> Symbols:
    """For each size, a row with every symbol's class. Each search has its own random start."""
    neighbours = _neighbours(rows, symbols)
    owners = np.repeat(np.arange(symbols, dtype=np.int32), np.diff(neighbours.start))
    others, sides = np.divmod(neighbours.column.astype(np.int32), 2)
    weights = np.bincount(owners, neighbours.value, symbols)
    order = FIRST_TOKEN + np.argsort(-weights[FIRST_TOKEN:], kind="stable")

    random, partitions = np.random.default_rng(seed), []
    for size in sizes:
        width = FIRST_TOKEN + min(size, len(order))
        classes = np.arange(symbols, dtype=np.int32)
        classes[order] = FIRST_TOKEN + random.permutation(len(order)) % size
        cells = (2 * classes[others] + sides) * width + classes[owners]
        table = np.bincount(cells, neighbours.value, 2 * width**2).astype(np.int32)
        totals = table.reshape(width, 2, width).sum(axis=0, dtype=np.int32)
        profile, gains = np.zeros(2 * width, np.int32), np.zeros(width, np.float32)
        features = np.zeros(2 * width, np.int32)
        tally = Tally(classes, table.reshape(-1, width), totals, profile, features, gains)
        for _ in range(SWEEPS):
            _sweep(tally, neighbours, order)
        partitions.append(classes)
    return np.array(partitions)


def _neighbours(rows: Records, symbols: int) -> Sparse:
    """For each symbol, the damped weights of its edges, in columns numbered like features."""
    pairs = rows["symbols"][:, LATEST].astype(np.int64) * symbols + rows["symbols"][:, NEXT]
    pairs, firsts, inverse = np.unique(pairs, return_index=True, return_inverse=True)
    order = np.argsort(firsts)
    earlier, later = np.array(np.divmod(pairs[order], symbols), np.int32)
    weights = np.round(np.bincount(inverse, rows["count"])[order] ** DAMPING)
    weights[earlier == later] = 0  # such an edge would move with the token
    sides = entries(earlier, 2 * later, weights), entries(later, 2 * earlier + 1, weights)
    return matrix_of(*(Part(side, symbols) for side in sides))


@kernel
def _sweep(tally: Tally, neighbours: Sparse, order: Ints) -> None:
    for symbol in order:
        found = 0
        for entry in span(neighbours, symbol):
            column = np.int64(neighbours.column[entry])
            feature = 2 * tally.classes[column >> 1] + (column & 1)
            tally.features[found] = feature
            found += not tally.profile[feature]
            tally.profile[feature] += neighbours.value[entry]
        features = tally.features[:found]
        _move(tally, features, tally.classes[symbol], -1)
        tally.classes[symbol] = _best_class(tally, features)
        _move(tally, features, tally.classes[symbol], 1)
        for feature in features:
            tally.profile[feature] = 0


@helper
def _move(tally: Tally, features: Symbols, own: int, sign: int) -> None:
    """Add the token in hand to a class, or take it out. Each edge is tallied from both ends."""
    for feature in features:
        other, side, weight = feature >> 1, feature & 1, sign * tally.profile[feature]
        tally.weights[feature, own] += weight
        tally.weights[2 * own + 1 - side, other] += weight
        tally.totals[side, own] += weight


@inline
def _best_class(tally: Tally, features: Symbols) -> int:
    """The log likelihood is the sum of n ln n over the weights, less that over the totals."""
    after = before = 0
    for index in range(len(tally.gains)):
        tally.gains[index] = 0
    for feature in features:
        _add_gains(tally.gains, tally.weights[feature], tally.profile[feature], 1)
        after += tally.profile[feature] * (1 - (feature & 1))
        before += tally.profile[feature] * (feature & 1)
    _add_gains(tally.gains, tally.totals[0], after, -1)
    _add_gains(tally.gains, tally.totals[1], before, -1)
    best = FIRST_TOKEN
    for candidate in range(FIRST_TOKEN, len(tally.gains)):
        if tally.gains[candidate] > tally.gains[best]:
            best = candidate
    return best


@helper
def _add_gains(gains: NDArray[np.float32], weights: Symbols, added: int, sign: int) -> None:
    """How much n ln n grows, up to constants: its slope part of the way, exact where n is 0."""
    factor, part_way = np.float32(sign * added), np.float32(added / math.e)
    for index in range(len(gains)):
        gains[index] += factor * _log2(np.float32(weights[index]) + part_way)


@inline
def _log2(number: np.float32) -> np.float32:
    """To within 0.001, from the number's bits. Unlike the library's, it works on many at once."""
    bits, unit = np.float32(number).view(np.int32), np.float32(2.0**-23)
    fraction = np.float32(np.int32(bits & 0x7FFFFF)) * unit
    bend = (np.float32(0.4229) - np.float32(0.1565) * fraction) * (np.float32(1) - fraction)
    return np.float32(np.int32(bits - (127 << 23))) * unit + bend * fraction
