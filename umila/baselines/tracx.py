"""TRACX (French, Addyman & Mareschal 2011): an autoencoder that chunks what it recognises.

It learns to reproduce two neighbours. When it does so well, their hidden pattern takes their place
as the left neighbour of the next token. Chunks do not cross the end of an utterance.
"""

import math
from collections.abc import Sequence
from itertools import chain
from typing import Self

import numpy as np
from numpy.typing import NDArray

from umila.baselines.bipolar import (
    LEFT,
    RIGHT,
    WORST_ERROR,
    BipolarLearner,
    Network,
    backpropagate,
    feed_forward,
    largest_error,
    show_activity,
    show_token,
)
from umila.errors import check_range
from umila.kernels.compiled import inline, kernel
from umila.kernels.slicing import slices
from umila.learner import Floats, Ints, Utterance
from umila.vocabulary import BOUNDARY, as_utterances


class TRACX(BipolarLearner):
    """An autoencoder of pairs, for syllables or phonemes: it takes up to 500 kinds of token.

    Two calls of `learn` equal one, unless the second brings a new kind of token.

    Args:
        rate: The learning rate.
        criterion: A pair with a smaller error becomes a chunk.
        reinforcement: The chance of learning when a chunk is on the left.
        repetitions: How often each utterance is presented.
        retries: Once a pair of an utterance has gone unrecognised, each later one is learned up to
            so many more times. The authors' scripts do this for Frank et al.'s streams alone.
        seed: Decides the initial weights, and which chunks are reinforced.

    Raises:
        UmilaError: If a parameter is out of range.
    """

    def __init__(
        self,
        *,
        rate: float = 0.04,
        criterion: float = 0.4,
        reinforcement: float = 0.25,
        repetitions: int = 1,
        retries: int = 0,
        seed: int = 0,
    ) -> None:
        super().__init__("tracx", 2, rate, 0.0, repetitions, seed)
        check_range("criterion", criterion, 0, WORST_ERROR)
        check_range("reinforcement", reinforcement, 0, 1)
        check_range("retries", retries, 0, 1000, whole=True)
        self.criterion, self.reinforcement = float(criterion), reinforcement
        self.retries = int(retries)

    def learn(self, utterances: Sequence[Utterance]) -> Self:
        stream = self._admit_repeated(utterances, 1 + self.retries)
        self._train(self.network, stream, 1, np.zeros(0))
        return self

    def running_surprisal(self, utterances: Sequence[Utterance]) -> Floats:
        """Learn in one pass, predicting by a softmax of minus the error on each possible token."""
        utterances = as_utterances(utterances)
        tries = 1 + len({*self.vocabulary}.union(map(str, chain.from_iterable(utterances))))
        stream = self._admit(utterances, tries + self.retries)
        surprisals = np.full(len(stream), math.log(max(self.network.types, 1)))
        self._train(self._hastened(self.repetitions), stream, tries, surprisals)
        return np.asarray(surprisals[stream != BOUNDARY])

    def _train(self, network: Network, stream: Ints, tries: int, surprisals: Floats) -> None:
        state = np.array([WORST_ERROR, 0])
        for start, stop in slices("Training", len(stream), self._slice // (tries + self.retries)):
            attended = self._random.random(stop - start) < self.reinforcement
            _learn(
                network, stream, start, attended, self.criterion, self.retries, state, surprisals
            )

    def score(self, items: Sequence[Utterance], sentence: bool = True) -> Floats:
        """Minus the error on an item's last token, with the rest folded into one chunk.

        An item of under two tokens gets the lowest score, -2. Sentences and fragments are alike.
        """
        stream = self.vocabulary.encode(items, grow=False)
        errors = np.full(len(stream), WORST_ERROR)
        if self.vocabulary:
            for start, stop in slices("Testing", len(stream), self._slice):
                _test(self.network, stream, start, stop, errors)
        return np.asarray(-errors[stream == BOUNDARY])


@inline
def _is_pair(stream: Ints, position: int) -> bool:
    # Before the first token, index -1 finds the stream's final BOUNDARY.
    return bool(stream[position - 1] != BOUNDARY and stream[position] != BOUNDARY)


@inline
def _show_left(network: Network, token: int, chunked: bool) -> None:
    if chunked:
        show_activity(network, LEFT, network.hidden.outputs)
    else:
        show_token(network.hidden.inputs, network, LEFT, token)


@inline
def _present(network: Network, token: int) -> None:
    show_token(network.hidden.inputs, network, RIGHT, token)
    feed_forward(network)


@inline
def _error(network: Network) -> float:
    return largest_error(network, network.hidden.inputs, 2 * network.types)


@inline
def _surprisal(network: Network, token: int) -> float:
    summed = own = 0.0
    for other in range(network.types):
        _present(network, other)
        error = _error(network)
        summed += math.exp(-error)
        own = error if other == token else own
    return own + math.log(summed)


@kernel
def _learn(
    network: Network,
    stream: Ints,
    start: int,
    attended: NDArray[np.bool_],
    criterion: float,
    retries: int,
    state: Floats,
    surprisals: Floats,
) -> None:
    """Take a step for each of `attended`, and fill `surprisals` unless it is empty.

    `state` carries the last error, and the retries now allowed, from one slice to the next.
    """
    error, allowed = state[0], int(state[1])
    for position in range(start, start + len(attended)):
        if not _is_pair(stream, position):
            error, allowed = WORST_ERROR, 0
            continue
        chunked = error < criterion
        _show_left(network, stream[position - 1], chunked)
        if len(surprisals):
            surprisals[position] = _surprisal(network, stream[position])
        _present(network, stream[position])
        if not chunked or attended[position - start]:
            backpropagate(network, network.hidden.inputs)
            feed_forward(network)
        error = _error(network)
        for _ in range(allowed):
            if error < criterion or stream[position + 1] == BOUNDARY:
                break
            _show_left(network, stream[position - 1], False)
            _present(network, stream[position])
            backpropagate(network, network.hidden.inputs)
            feed_forward(network)
            error = _error(network)
        if error >= criterion:
            allowed = retries
    state[0], state[1] = error, allowed


@kernel
def _test(network: Network, stream: Ints, start: int, stop: int, errors: Floats) -> None:
    """Write each pair's error one place on, which for an item's last is at its BOUNDARY."""
    for position in range(start, stop):
        if _is_pair(stream, position):
            _show_left(network, stream[position - 1], stream[position - 2] != BOUNDARY)
            _present(network, stream[position])
            errors[position + 1] = _error(network)
