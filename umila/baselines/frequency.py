"""The floor for all other learners: an item is as familiar as the number of times it was heard.

All items are counted in one pass over what was heard, by the method of Aho & Corasick (1975).
"""

import math
from collections.abc import Sequence
from typing import Self

import numpy as np

from umila.baselines.traces import (
    Trials,
    fading_rate,
    reinforce,
    replay,
    retention,
    traces_of,
    trials_of,
    weight_at,
)
from umila.errors import check_range
from umila.kernels.compiled import inline, kernel
from umila.kernels.slicing import slices
from umila.kernels.table import Records, Table, find, find_or_add, new_table, row_type, used
from umila.learner import Floats, Ints, Utterance
from umila.vocabulary import BOUNDARY, Vocabulary

# The prefixes of the items, with row 0 as the empty one. `fallback` is the longest other prefix
# that a prefix ends in.
PREFIXES = row_type(("length", np.int32), ("fallback", np.int32), ("count", np.float64))
SLICE = 5_000_000


class Frequency:
    """Counts how often each item was heard.

    Args:
        half_life: The tokens in which a count falls to half. By default nothing fades.
        seed: Has no effect, since nothing is drawn at random.

    Raises:
        UmilaError: If a parameter is out of range.
    """

    abilities = ("running",)

    def __init__(self, *, half_life: float = math.inf, seed: int = 0) -> None:
        check_range("seed", seed, 0, whole=True)
        self.vocabulary, self._rate = Vocabulary(), fading_rate(half_life)
        self._heard: list[Ints] = []

    def learn(self, utterances: Sequence[Utterance]) -> Self:
        self._heard.append(self.vocabulary.encode(utterances, grow=True))
        return self

    def running_surprisal(self, utterances: Sequence[Utterance]) -> Floats:
        """Learn, predicting each token in proportion to 1 + how often it has been heard."""
        known, before = len(self.vocabulary), self.score([[token] for token in self.vocabulary])
        self.learn(utterances)
        counts = traces_of(before, len(self.vocabulary))
        total = traces_of(before.sum(keepdims=True), 1)
        return replay(_predict, trials_of(self._heard[-1], known), 1, counts, total, self._rate)

    def score(self, items: Sequence[Utterance], sentence: bool = True) -> Floats:
        """How often each item, sentence or fragment, occurred within an utterance. 0 if empty."""
        stream = self.vocabulary.encode(items, grow=False)
        prefixes, found = new_table(PREFIXES, len(stream) + 1), np.empty(len(stream), np.int64)
        _add_items(prefixes, stream, found)
        shortest_first = np.argsort(used(prefixes)["length"], kind="stable")[1:]
        _link(prefixes, shortest_first)
        for heard in self._heard:
            prefix, (earlier, left) = 0, retention(heard, self._rate)
            if self._rate:
                prefixes.rows["count"] *= earlier
            for start, stop in slices("Counting", len(heard), SLICE):
                prefix = _count(prefixes, heard[start:stop], left[start:stop], prefix)
        _pass_counts_down(prefixes, shortest_first)
        return np.asarray(prefixes.rows["count"][found[stream == BOUNDARY]], np.float64)


@kernel
def _add_items(prefixes: Table, stream: Ints, found: Ints) -> None:
    """Give each prefix of an item a row, and write the whole item's at its BOUNDARY."""
    prefix, length = 0, 0
    for position, token in enumerate(stream):
        found[position] = prefix
        if token == BOUNDARY:
            prefix, length = 0, 0
        else:
            prefix, length = find_or_add(prefixes, prefix, token), length + 1
            prefixes.rows[prefix].length = length


@inline
def _extended(prefixes: Table, prefix: int, token: int) -> int:
    """The longest prefix that ends in this token, after this one."""
    while prefix and not find(prefixes, prefix, token):
        prefix = prefixes.rows[prefix].fallback
    return find(prefixes, prefix, token)


@kernel
def _link(prefixes: Table, shortest_first: Ints) -> None:
    for index in shortest_first:
        row = prefixes.rows[index]
        if row.first:
            row.fallback = _extended(prefixes, prefixes.rows[row.first].fallback, row.second)


@kernel
def _count(prefixes: Table, heard: Ints, left: Floats, prefix: int) -> int:
    for place, token in enumerate(heard):
        prefix = _extended(prefixes, prefix, token)
        prefixes.rows[prefix].count += left[place]
    return prefix


@kernel
def _pass_counts_down(prefixes: Table, shortest_first: Ints) -> None:
    rows = prefixes.rows
    for index in shortest_first[::-1]:
        rows[rows[index].fallback].count += rows[index].count
    rows[0].count = 0


@kernel
def _predict(
    counts: Records, totals: Records, rate: float, trials: Trials, start: int, stop: int
) -> None:
    for place in range(start, stop):
        token, time = trials.stream[place], trials.time[place]
        if token != BOUNDARY:
            of_all = trials.known[place] + 1 + weight_at(totals[0], time, rate)
            trials.surprisal[place] = math.log(of_all / (1 + weight_at(counts[token], time, rate)))
            reinforce(counts[token], time + 1, rate, 1.0)
            reinforce(totals[0], time + 1, rate, 1.0)
