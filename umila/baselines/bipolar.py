"""The network under both TRACX and the SRN of French, Addyman & Mareschal (2011).

With N kinds of token it has two banks of N inputs and N hidden units, all tanh. A token is +1 on
its own unit and -1 on the rest, so an unknown one is -1 throughout. The authors' bias input is -1
and ours +1, which only flips the sign of weights that start symmetric.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from umila.baselines.layers import (
    MAX_CHANGES,
    MAX_TYPES,
    SLICE,
    Layer,
    adjust,
    matrices_of,
    net_inputs,
    new_layer,
    pass_back,
    random_weights,
)
from umila.errors import check_range
from umila.kernels.compiled import inline
from umila.kernels.lanes import LANES, Singles, load, splat, store, tanh
from umila.learner import Ints, Utterance
from umila.streams import check_limit, network_stream
from umila.vocabulary import Vocabulary, as_utterances

LEFT, RIGHT = 0, 1
WEIGHT_RANGE = 0.5
FAHLMAN_OFFSET = 0.1  # added to the derivative, so that a saturated unit still learns
WORST_ERROR = 2.0


class Network(NamedTuple):
    hidden: Layer
    output: Layer
    types: int
    rate: float
    momentum: float


class BipolarLearner:
    """Keeps the network as large as the vocabulary: a new token gets units with random weights."""

    abilities = ("running",)

    def __init__(
        self,
        name: str,
        output_banks: int,
        rate: float,
        momentum: float,
        repetitions: int,
        seed: int,
    ) -> None:
        check_range("rate", rate, 0, 100)
        check_range("momentum", momentum, 0, 1)
        check_range("repetitions", repetitions, 1, 1000, whole=True)
        check_range("seed", seed, 0, whole=True)
        self._name, self._output_banks, self.vocabulary = name, output_banks, Vocabulary()
        self.repetitions, self._random = repetitions, np.random.default_rng(seed)
        empty = np.zeros((1, 1, 0), np.float32)
        self.network = Network(new_layer(empty), new_layer(empty), 0, float(rate), float(momentum))

    def _admit(self, utterances: Sequence[Utterance], passes: int) -> Ints:
        """The utterances as a stream, with the network made ready for it."""
        vocabulary, stream = network_stream(self._name, self.vocabulary, utterances, MAX_TYPES)
        changes = passes * len(stream) * self._weight_count(len(vocabulary))
        check_limit(self._name, changes, MAX_CHANGES, "weight changes", "give it less text")
        self.vocabulary = vocabulary
        if len(vocabulary) > self.network.types:
            hidden = new_layer(self._enlarged(self.network.hidden, 2, 1))
            output = new_layer(
                self._enlarged(self.network.output, 1, self._output_banks), hidden.outputs
            )
            self.network = self.network._replace(
                hidden=hidden, output=output, types=len(vocabulary)
            )
        return stream

    def _admit_repeated(self, utterances: Sequence[Utterance], passes: int) -> Ints:
        """The same, with each utterance heard `repetitions` times before the next."""
        utterances = as_utterances(utterances)
        stream = self._admit(utterances, passes * self.repetitions)
        if self.repetitions == 1:
            return stream
        repeated = [each for each in utterances for _ in range(self.repetitions)]
        return self.vocabulary.encode(repeated, grow=False)

    def _enlarged(self, layer: Layer, banks_in: int, banks_out: int) -> Singles:
        old, new = self.network.types, len(self.vocabulary)
        weights = random_weights(self._random, WEIGHT_RANGE, 1, banks_in * new + 1, banks_out * new)
        if old:
            sources = np.flatnonzero(np.arange(banks_in * new) % new < old)
            units = np.flatnonzero(np.arange(banks_out * new) % new < old)
            weights[0][np.ix_(np.append(sources, -1), units)] = matrices_of(layer)[0]
        return weights

    def _hastened(self, passes: int) -> Network:
        """The same weights, with a rate at which one pass stands for so many."""
        return self.network._replace(rate=self.network.rate * passes)

    def _weight_count(self, types: int) -> int:
        return (2 + self._output_banks) * (types + 1) ** 2

    @property
    def _slice(self) -> int:
        return SLICE // self._weight_count(self.network.types + LANES)


@inline
def show_token(units: Singles, network: Network, bank: int, token: int) -> None:
    """Banks are written in whole lanes, which run over: fill the left before the right."""
    for place in range(0, network.types, LANES):
        store(units, bank * network.types + place, splat(-1))
    if token >= 0:
        units[bank * network.types + token] = 1


@inline
def show_activity(network: Network, bank: int, activity: Singles) -> None:
    for place in range(0, network.types, LANES):
        store(network.hidden.inputs, bank * network.types + place, load(activity, place))


@inline
def feed_forward(network: Network) -> None:
    _activate(network.hidden)
    _activate(network.output)


@inline
def largest_error(network: Network, targets: Singles, units: int) -> float:
    largest = np.float32(0)
    for unit in range(units):
        largest = max(largest, abs(targets[unit] - network.output.outputs[unit]))
    return float(largest)


@inline
def backpropagate(network: Network, targets: Singles) -> None:
    """As in the authors' code, the hidden error passes through weights that have just changed."""
    hidden, output = network.hidden, network.output
    for place in range(0, len(output.outputs), LANES):
        store(output.errors, place, load(targets, place) - load(output.outputs, place))
    _descend(output, network.rate, network.momentum)
    pass_back(output, hidden.errors)
    _descend(hidden, network.rate, network.momentum)


@inline
def _activate(layer: Layer) -> None:
    net_inputs(layer, 0, 0)
    for place in range(0, len(layer.outputs), LANES):
        store(layer.outputs, place, tanh(load(layer.outputs, place)))


@inline
def _descend(layer: Layer, rate: float, momentum: float) -> None:
    for place in range(0, len(layer.outputs), LANES):
        activity = load(layer.outputs, place)
        slope = (1 + FAHLMAN_OFFSET - activity * activity) * load(layer.real, place)
        store(layer.errors, place, load(layer.errors, place) * slope)
    adjust(layer, splat(rate), splat(momentum), True)
