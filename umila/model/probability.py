"""The probability of an utterance (2.7): the sum over all its covers, by a forward pass.

Only the last node matters to the next step, so the pass keeps, for each position, the log
probability of getting there with each last node. No cover is ever listed.
"""

import math
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from umila.kernels.compiled import inline, kernel
from umila.kernels.slicing import WORK_PER_CALL, in_shares, threads_for
from umila.kernels.table import IN_CACHE, Table, find, prefetch_bucket, prefetch_row
from umila.learner import Floats
from umila.model.chart import Chart, next_end
from umila.model.graph import BEGIN, END
from umila.model.states import States
from umila.vocabulary import BOUNDARY


class Trellis(NamedTuple):
    chart: Chart
    starts: States
    ends: States
    steps: Table  # the probability of each step that some cover takes


def forward(trellis: Trellis, *, best: bool = False) -> Floats:
    """Each utterance's log probability: over all covers, or of the `best` one alone."""
    chart, _, ends, _ = trellis
    ends.log_p[:] = -math.inf
    size, most = len(chart.stream), np.diff(ends.at).max()
    middle = [next_end(chart.stream, size // 2)] * (threads_for(len(chart.pieces)) - 1)
    shares = [
        (stop - first, partial(_forward, trellis, best, np.empty(most), first, stop))
        for first, stop in pairwise([0, *middle, size])
    ]
    in_shares("scoring", "tokens", shares)
    return ends.log_p[np.flatnonzero(ends.node == END)]


@kernel
def _forward(trellis: Trellis, best: bool, scaled: Floats, first: int, stop: int, done: int) -> int:
    chart, starts, ends, _ = trellis
    work, position = 0, first + done
    while position < stop and work < 4 * WORK_PER_CALL:
        work += take_steps(trellis, best, scaled, position)
        position += 1
        for index in range(chart.ending[position], chart.ending[position + 1]):
            log_p = starts.log_p[starts.of_piece[index]] + chart.pieces[index].log_p
            end = ends.of_piece[index]
            if not best:
                ends.log_p[end] = np.logaddexp(ends.log_p[end], log_p)
            elif log_p >= ends.log_p[end]:
                ends.log_p[end], ends.via[end] = log_p, index
        work += chart.ending[position + 1] - chart.ending[position]
    return position - first


@inline
def take_steps(trellis: Trellis, best: bool, scaled: Floats, position: int) -> int:
    """From the nodes that end at a position to those that start there. Returns the work done."""
    chart, starts, ends, steps = trellis
    targets = range(starts.at[position], starts.at[position + 1])
    if chart.stream[position - 1] == BOUNDARY:
        for start in targets:
            starts.log_p[start] = math.log(
                steps.rows[find(steps, BEGIN, starts.node[start])].weight
            )
        return len(targets)
    first, last = ends.at[position], ends.at[position + 1]
    contexts = ends.node[first:last]
    # Relative to the likeliest, so that the sums need no logarithms and yet cannot underflow.
    scale = -1e300
    for end in range(first, last):
        scale = max(scale, ends.log_p[end])
    for end in range(first, last):
        scaled[end - first] = math.exp(ends.log_p[end] - scale)
    for start in targets:
        if len(steps.rows) > IN_CACHE and start + 2 < len(starts.node):
            for context in contexts:
                prefetch_bucket(steps, context, starts.node[start + 2])
                prefetch_row(steps, context, starts.node[start + 1])
        node, total = starts.node[start], 0.0
        for index, context in enumerate(contexts):
            p = scaled[index] * steps.rows[np.uint64(find(steps, context, node))].weight
            if not best:
                total += p
            elif p >= total:
                total, starts.via[start] = p, first + index
        starts.log_p[start] = scale + math.log(total)
    return len(contexts) * len(targets)
