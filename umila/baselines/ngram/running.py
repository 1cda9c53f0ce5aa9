"""Kneser-Ney's estimate, kept up to date token by token.

Discounts cannot be estimated from counts that are still to come, so they are the fixed ones.
"""

import math
from typing import NamedTuple

from umila.baselines.ngram.counting import ROOT
from umila.baselines.ngram.smoothing import DISCOUNTED_SHARE, LARGEST_DISCOUNT
from umila.baselines.traces import Trials, reinforce, weight_at
from umila.kernels.compiled import inline, kernel
from umila.kernels.sparse import Sparse, span
from umila.kernels.table import Records, Table, find
from umila.learner import Floats, Ints
from umila.vocabulary import BOUNDARY


class Running(NamedTuple):
    """The rows hold the whole stream already, but the traces only what has been replayed."""

    ngrams: Table
    followers: Sparse  # the n-grams of each context
    evidence: Records  # a trace for each row, of the count that Kneser-Ney uses
    recency: Records  # another, of its latest occurrence alone
    sums: Floats  # for each context, if nothing fades: its followers' evidence, and what is kept
    flattening: float
    rate: float


@kernel
def predict(model: Running, longest: Ints, trials: Trials, start: int, stop: int) -> None:
    """`longest` has the longest n-gram that ends at each place."""
    for place in range(start, stop):
        token, time = trials.stream[place], trials.time[place]
        if token != BOUNDARY:
            p = _probability(model, longest[place], time, trials.known[place] + 2)
            trials.surprisal[place] = math.log(1 / p)
            time += 1
        _count(model, longest[place], time)


@kernel
def sum_up(model: Running) -> None:
    for context in range(len(model.sums)):
        model.sums[context, 0], model.sums[context, 1] = _summed(model, context, 0)


@inline
def _probability(model: Running, row: int, time: int, outcomes: int) -> float:
    """That of the n-gram's last token, given that the utterance goes on."""
    of_token, of_end, left = 0.0, 0.0, 1.0
    while row != ROOT:
        context = model.ngrams.rows[row].first
        total, kept = model.sums[context, 0], model.sums[context, 1]
        if model.rate:
            total, kept = _summed(model, context, time)
        scale = left * (1 - model.flattening) / max(total, 1)
        of_token += scale * _kept(model, row, time)[1]
        of_end += scale * _kept(model, find(model.ngrams, context, BOUNDARY), time)[1]
        left, row = left - scale * kept, model.ngrams.rows[row].shorter
    return (of_token + left / outcomes) / (1 - of_end - left / outcomes)


@inline
def _kept(model: Running, row: int, time: int) -> tuple[float, float]:
    """An n-gram's evidence, before and after its discount."""
    count = weight_at(model.evidence[row], time, model.rate)
    return count, count - min(DISCOUNTED_SHARE * count, LARGEST_DISCOUNT)


@inline
def _summed(model: Running, context: int, time: int) -> tuple[float, float]:
    total = kept = 0.0
    for entry in span(model.followers, context):
        count, own = _kept(model, model.followers.column[entry], time)
        total, kept = total + count, kept + own
    return total, kept


@inline
def _count(model: Running, row: int, time: int) -> None:
    """A shorter n-gram gains only as far as the longer one had been forgotten, or never met."""
    gain = 1.0
    while row != ROOT:
        context, before = model.ngrams.rows[row].first, _kept(model, row, time)[1]
        reinforce(model.evidence[row], time, model.rate, gain)
        model.sums[context, 0] += gain
        model.sums[context, 1] += _kept(model, row, time)[1] - before
        gain = 1 - weight_at(model.recency[row], time, model.rate)
        model.recency[row].weight, model.recency[row].time = 1.0, time
        row = model.ngrams.rows[row].shorter
