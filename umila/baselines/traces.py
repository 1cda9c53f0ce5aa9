"""Counts that fade, and the replay of a stream that gives each token's running surprisal.

A rival predicts among the tokens that it has heard so far and one outcome for any new token, so
not even the size of the alphabet is known beforehand. Time is counted in tokens.
"""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from umila.errors import check_range
from umila.kernels.compiled import inline
from umila.kernels.slicing import WORK_PER_CALL, slices
from umila.kernels.table import Records
from umila.learner import Floats, Ints
from umila.streams import check_limit
from umila.vocabulary import BOUNDARY

MAX_WEIGHINGS = 10**10  # a minute or two
TRACE = np.dtype([("weight", np.float64), ("time", np.int64)])  # its weight at that time


class Trials(NamedTuple):
    """Each array has an entry for each place of the stream."""

    stream: Ints
    time: Ints  # the tokens before this place
    known: Ints  # the kinds of token heard before it. A token with this number is new
    surprisal: Floats

    def of_tokens(self) -> Floats:
        return np.asarray(self.surprisal[self.stream != BOUNDARY])


def fading_rate(half_life: float) -> float:
    check_range("half_life", half_life, 1)
    return math.log(2) / half_life


def retention(stream: Ints, rate: float) -> tuple[float, Floats]:
    """What is left after the stream of a count from before it, and of one from each place."""
    if not rate:
        return 1.0, np.ones(len(stream))
    time = np.cumsum(np.append(0, stream != BOUNDARY))
    left = np.exp(rate * (time - time[-1]))
    return float(left[0]), left[1:]


def traces_of(weights: Floats, size: int) -> Records:
    """So many traces at time 0, of which the first have these weights and the rest none."""
    traces = np.zeros(size, TRACE)
    traces["weight"][: len(weights)] = weights
    return traces


@inline
def weight_at(trace: Any, time: int, rate: float) -> float:
    weight: float = trace.weight
    return weight * math.exp(rate * (trace.time - time)) if rate else weight


@inline
def reinforce(trace: Any, time: int, rate: float, gain: float) -> None:
    trace.weight, trace.time = weight_at(trace, time, rate) + gain, time


def trials_of(stream: Ints, known: int) -> Trials:
    """`known` is the size of the vocabulary before the stream was added to it."""
    is_token = stream != BOUNDARY
    heard = np.maximum.accumulate(np.append(known, stream + 1))[:-1]
    return Trials(stream, np.cumsum(is_token) - is_token, heard, np.zeros(len(stream)))


def check_weighings(learner: str, trials: Trials) -> None:
    """For a learner that may weigh every kind of token heard so far to predict one."""
    what, advice = "tokens times kinds of token", "use hcrp, or ngram without a half_life"
    name = f"the running surprisal of {learner}"
    check_limit(name, trials.known.sum(), MAX_WEIGHINGS, what, advice)


def replay(step: Callable[..., None], trials: Trials, work: int, *state: Any) -> Floats:
    """Have `step(*state, trials, start, stop)` predict each place, in about `work` look-ups."""
    for start, stop in slices("Predicting", len(trials.stream), WORK_PER_CALL // work):
        step(*state, trials, start, stop)
    return trials.of_tokens()
