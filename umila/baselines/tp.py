"""Transitional probabilities between neighbours (Saffran, Aslin & Newport 1996).

Segmentation uses a relative threshold, as bootphon/wordseg defines
it: the pause between utterances counts as a token, and a word ends at each local minimum.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np

from umila.baselines.traces import (
    Trials,
    check_weighings,
    fading_rate,
    reinforce,
    replay,
    retention,
    traces_of,
    trials_of,
    weight_at,
)
from umila.errors import check_choice, check_range
from umila.kernels.compiled import inline, kernel
from umila.kernels.slicing import slices
from umila.kernels.sparse import Sparse, grouped, span
from umila.kernels.table import (
    WEIGHTS,
    Records,
    Table,
    find,
    find_or_add,
    grown,
    new_table,
    reserve,
    used,
)
from umila.learner import Floats, Ints, Utterance
from umila.streams import chunks, means
from umila.vocabulary import BOUNDARY, NOVEL, Vocabulary, as_utterances

MEASURES = ("forward", "backward", "mutual_information")
FORWARD, BACKWARD, MUTUAL_INFORMATION = range(3)
SLICE = 1_000_000


class Running(NamedTuple):
    """The pairs hold the whole stream already, but the traces only what has been replayed."""

    pairs: Table
    followers: Sparse  # the rows of the pairs that each token opens
    together: Records  # a trace for each pair
    as_first: Records  # one for each token, counted from NOVEL
    as_second: Records
    total: Records  # a single one
    measure: int
    rate: float


class TP:
    """Scores an item by the strength of the transitions between its neighbouring tokens.

    Args:
        measure: `forward` or `backward` probability, or `mutual_information`.
        half_life: The tokens in which a count falls to half. By default nothing fades.
        seed: Has no effect, since nothing is drawn at random.

    Raises:
        UmilaError: If a parameter is out of range.
    """

    abilities = ("segmentation", "running")

    def __init__(
        self, *, measure: str = "forward", half_life: float = math.inf, seed: int = 0
    ) -> None:
        check_choice("measure", measure, MEASURES)
        check_range("seed", seed, 0, whole=True)
        self.measure, self.vocabulary, self._pairs = measure, Vocabulary(), new_table(WEIGHTS)
        self._rate = fading_rate(half_life)

    def learn(self, utterances: Sequence[Utterance]) -> Self:
        self._learn(self.vocabulary.encode(utterances, grow=True))
        return self

    def running_surprisal(self, utterances: Sequence[Utterance]) -> Floats:
        """Learn, predicting each token by a softmax of the scores of all possible transitions.

        Raises:
            Unsuitable: If the tokens times the kinds of token known at each exceed 10**10.
        """
        vocabulary = Vocabulary(self.vocabulary)  # a copy, so that a refusal leaves no trace
        trials = trials_of(vocabulary.encode(utterances, grow=True), len(self.vocabulary))
        check_weighings("tp", trials)
        self.vocabulary, before = vocabulary, used(self._pairs)["weight"].copy()
        sides = [self._frequencies(side) for side in ("first", "second")]
        self._learn(trials.stream)
        firsts = used(self._pairs)["first"] - NOVEL
        model = Running(
            self._pairs,
            grouped(firsts[1:], len(sides[0]), np.arange(1, len(firsts))),
            traces_of(before, len(firsts)),
            traces_of(sides[0], len(sides[0])),
            traces_of(sides[1], len(sides[1])),
            traces_of(before.sum(keepdims=True), 1),
            MEASURES.index(self.measure),
            self._rate,
        )
        return replay(_predict, trials, len(vocabulary) + 1, model)

    def _learn(self, stream: Ints) -> None:
        earlier, left = retention(stream, self._rate)
        if self._rate:
            used(self._pairs)["weight"] *= earlier
        for start, stop in slices("Counting", len(stream), SLICE):
            while (start := _count(self._pairs, stream, left, start, stop)) < stop:
                self._pairs = grown(self._pairs)

    def score(self, items: Sequence[Utterance], sentence: bool = True) -> Floats:
        """The mean over an item's transitions, a sentence's to and from the pause included.

        An unheard transition counts as 0, as does an item that has none. Mutual information is
        pointwise, in bits, and no less than 0.
        """
        stream = self.vocabulary.encode(items, grow=False)
        strengths, is_token = self._strengths(stream), stream != BOUNDARY
        if self.measure == "mutual_information":
            strengths = np.log2(np.maximum(strengths * used(self._pairs)["weight"].sum(), 1))
        return means(strengths, (is_token & np.roll(is_token, 1)) | bool(sentence), stream)

    def segment(self, items: Sequence[Utterance]) -> list[list[list[str]]]:
        """Cut at every transition that is weaker than the ones on both sides of it."""
        items = as_utterances(items)
        stream = self.vocabulary.encode(items, grow=False)
        strengths = self._strengths(stream)
        return chunks(
            items, stream, strengths < np.minimum(np.roll(strengths, 1), np.roll(strengths, -1))
        )

    def _strengths(self, stream: Ints) -> Floats:
        """The strength of the transition into each place of the stream."""
        pairs, found = used(self._pairs), np.empty(len(stream), np.int64)
        _look_up(self._pairs, stream, found)
        before = np.roll(np.maximum(self._frequencies("first"), 1)[stream - NOVEL], 1)
        after = np.maximum(self._frequencies("second"), 1)[stream - NOVEL]
        divisor = {"forward": before, "backward": after}.get(self.measure, before * after)
        return np.asarray(pairs["weight"][found] / divisor)

    def _frequencies(self, side: str) -> Floats:
        """How often each token, counted from NOVEL, was the `first` or the `second` of a pair."""
        pairs, size = used(self._pairs)[1:], len(self.vocabulary) - NOVEL
        return np.asarray(np.bincount(pairs[side] - NOVEL, pairs["weight"], size), np.float64)


# Before the first token, index -1 finds the stream's final BOUNDARY.


@kernel
def _count(pairs: Table, stream: Ints, left: Floats, start: int, stop: int) -> int:
    """Count the transitions into these places while there is room, and say where that ended."""
    for position in range(start, stop):
        if not reserve(pairs, 1):
            return position
        pair = find_or_add(pairs, stream[position - 1], stream[position])
        pairs.rows[pair].weight += left[position]
    return stop


@kernel
def _look_up(pairs: Table, stream: Ints, found: Ints) -> None:
    for position, token in enumerate(stream):
        found[position] = find(pairs, stream[position - 1], token)


@kernel
def _predict(model: Running, trials: Trials, start: int, stop: int) -> None:
    for place in range(start, stop):
        last, token, time = trials.stream[place - 1], trials.stream[place], trials.time[place]
        if token != BOUNDARY:
            summed = trials.known[place] + 1.0  # a new token or an unheard transition scores 0
            for entry in span(model.followers, last - NOVEL):
                other = model.pairs.rows[model.followers.column[entry]].second
                if other != BOUNDARY:
                    summed += math.exp(_score(model, last, other, time)) - 1
            trials.surprisal[place] = math.log(summed) - _score(model, last, token, time)
            time += 1
        reinforce(model.together[find(model.pairs, last, token)], time, model.rate, 1.0)
        reinforce(model.as_first[last - NOVEL], time, model.rate, 1.0)
        reinforce(model.as_second[token - NOVEL], time, model.rate, 1.0)
        reinforce(model.total[0], time, model.rate, 1.0)


@inline
def _score(model: Running, first: int, second: int, time: int) -> float:
    strength = weight_at(model.together[find(model.pairs, first, second)], time, model.rate)
    if model.measure != BACKWARD:
        strength /= max(weight_at(model.as_first[first - NOVEL], time, model.rate), 1)
    if model.measure != FORWARD:
        strength /= max(weight_at(model.as_second[second - NOVEL], time, model.rate), 1)
    if model.measure == MUTUAL_INFORMATION:
        return math.log2(max(strength * weight_at(model.total[0], time, model.rate), 1))
    return strength
