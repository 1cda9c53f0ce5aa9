"""Simple recurrent networks (Elman 1990), as Laakso & Calvo (2008) train and test them.

A token is one unit of the input and of the output. The hidden units are sigmoid, and see their own
last activity as context. Weights change by backpropagation with momentum, and no error flows back
through time.
"""

from collections.abc import Sequence
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from umila.baselines.elman_steps import Group, run
from umila.baselines.layers import SLICE, matrices_of, new_layer, random_weights
from umila.errors import UmilaError, check_choice, check_range
from umila.kernels.lanes import FEW, LANES, Singles, aligned
from umila.kernels.slicing import slices
from umila.learner import Floats, Ints
from umila.streams import check_limit
from umila.vocabulary import BOUNDARY

OBJECTIVES = ("cross_entropy", "squared_error")  # on softmax and on sigmoid outputs
UPDATES = ("token", "epoch_mean", "epoch_sum")  # when weights change, and by which gradient
MAX_UNITS = 1000
MAX_OUTPUTS = 200_000_000
LOCK_STEP_WEIGHTS = 2000  # a larger network fills the lanes better by itself
CACHED_WEIGHTS = 300  # LANES larger networks would outgrow the processor's fastest cache


class Networks:
    """`count` networks that hear the same stream, each from its own initial weights.

    Tokens are numbers below `units`. `rate` and `momentum` are one number, or one for each network.
    Training releases the interpreter's lock, so separate sets can train in separate threads.
    """

    def __init__(
        self,
        *,
        units: int,
        hidden: int,
        rate: ArrayLike,
        momentum: ArrayLike,
        count: int = 1,
        objective: str = "cross_entropy",
        update: str = "token",
        weight_range: float = 0.5,
        seed: int = 0,
    ) -> None:
        check_range("units", units, 1, MAX_UNITS, whole=True)
        check_range("count", count, 1, whole=True)
        check_range("hidden", hidden, 1, MAX_UNITS, whole=True)
        check_choice("objective", objective, OBJECTIVES)
        check_choice("update", update, UPDATES)
        check_range("weight_range", weight_range, 0, 100)
        check_range("seed", seed, 0, whole=True)
        self.units, self.hidden, self.count = int(units), int(hidden), int(count)
        self.objective, self.update, self.weight_range = objective, update, weight_range
        self.epochs = 0
        self._rate = _for_each(count, "rate", rate, 100)
        self._momentum = _for_each(count, "momentum", momentum, 1)
        self._random = np.random.default_rng(seed).spawn(count)
        self._arrange(*self._fresh_weights())

    def train(self, stream: ArrayLike, epochs: int = 1, needed: ArrayLike = True) -> Self:
        """Learn to predict each next token, in `epochs` more passes over the stream.

        A network that is not `needed` may be left behind.
        """
        check_range("epochs", epochs, 0, whole=True)
        tokens, nothing = self._checked(stream), np.zeros((0, 0), np.float32)
        share = 1 / max(1, len(tokens) - 1) if self.update == "epoch_mean" else 1
        groups = [each._replace(rate=each.rate * share) for _, each in self._needed(needed)]
        steps, size = len(tokens) * epochs, SLICE // (self.count * self.size)
        for start, stop in slices("Training", steps, size):
            for group in groups:
                run(group, tokens, start, stop, nothing, True)
        self.epochs += epochs
        return self

    def predictions(self, stream: ArrayLike, learning: float = 0) -> Singles:
        """The outputs after each token, by network, position and unit.

        BOUNDARY puts the context to rest, and any other negative token turns no input on. Weights
        change only with `learning`, at that multiple of the rate.
        """
        tokens = self._checked(stream)
        outputs = len(tokens) * self.units * self.count
        check_limit("srn", outputs, MAX_OUTPUTS, "outputs a test", "test fewer items at a time")
        records = [self._record(group, tokens, learning) for group in self._groups]
        return np.concatenate(records)[: self.count]

    def outputs(self, sequences: Sequence[Sequence[int]]) -> Singles:
        """The outputs after each sequence, heard from rest, by network, sequence and unit."""
        stream = [token for sequence in sequences for token in (BOUNDARY, *sequence)]
        ends = np.cumsum([len(sequence) + 1 for sequence in sequences], dtype=np.int64) - 1
        return self.predictions(stream)[:, ends]

    def share_correct(
        self, stream: ArrayLike, tolerance: float = 0.2, needed: ArrayLike = True
    ) -> Floats:
        """For each network, the share of next tokens with every output within `tolerance`.

        It may be NaN for one that is not `needed`.
        """
        tokens, shares = self._checked(stream), np.full(self.count, np.nan)
        for members, group in self._needed(needed):
            misses = self._record(group, tokens[:-1], 0).transpose(2, 0, 1).copy()
            misses[tokens[1:], :, np.arange(len(tokens) - 1)] -= 1
            shares[members] = (np.abs(misses).max(axis=0) <= tolerance).mean(axis=1)
        return shares

    @property
    def size(self) -> int:
        """The number of weights in one network."""
        return weight_count(self.units, self.hidden)

    def weights(self) -> tuple[Singles, Singles]:
        """Those into the hidden and into the output layer, by network, input and unit.

        The hidden layer's inputs are the tokens and then the context. The bias comes last.
        """
        hidden = np.concatenate([matrices_of(each.hidden) for each in self._groups])
        output = np.concatenate([matrices_of(each.output) for each in self._groups])
        return hidden[: self.count], output[: self.count]

    def grow(self, units: int) -> None:
        """Add input and output units, with random weights, until there are `units`."""
        check_range("units", units, self.units, MAX_UNITS, whole=True)
        known, (old_hidden, old_output) = self.units, self.weights()
        self.units = units
        hidden, output = self._fresh_weights()
        hidden[:, :known], hidden[:, units:] = old_hidden[:, :known], old_hidden[:, known:]
        output[:, :, :known] = old_output
        self._arrange(hidden, output)

    def _fresh_weights(self) -> list[Singles]:
        shapes = (self.units + self.hidden + 1, self.hidden), (self.hidden + 1, self.units)
        return [
            np.stack([random_weights(each, self.weight_range, *shape) for each in self._random])
            for shape in shapes
        ]

    def _arrange(self, hidden_weights: Singles, output_weights: Singles) -> None:
        self._groups, self._members, first = [], [], 0
        while first < self.count:
            width = self._width(self.count - first)
            members = np.arange(first, first + width).clip(max=self.count - 1)  # spare lanes repeat
            self._members.append(members)
            first += width
            hidden = new_layer(hidden_weights[members])
            output = new_layer(output_weights[members], hidden.outputs)
            rate, momentum = (
                np.resize(each[members], LANES) for each in (self._rate, self._momentum)
            )
            targets = aligned(len(output.outputs))
            softmax, batch = self.objective == "cross_entropy", self.update != "token"
            self._groups.append(Group(hidden, output, targets, rate, momentum, softmax, batch))

    def _width(self, left: int) -> int:
        """How many of the networks that are `left` step together."""
        if self.count < LANES // 2 or self.size > LOCK_STEP_WEIGHTS:
            return 1
        return LANES if left >= LANES and self.size <= CACHED_WEIGHTS else FEW

    def _needed(self, needed: ArrayLike) -> list[tuple[Ints, Group]]:
        """The groups with a network that is needed, each after the numbers of its members."""
        flags = np.broadcast_to(needed, self.count)
        return [
            each for each in zip(self._members, self._groups, strict=True) if flags[each[0]].any()
        ]

    def _record(self, group: Group, tokens: Ints, learning: float) -> Singles:
        """One group's predictions."""
        width, paced = len(group.hidden.networks), group._replace(rate=group.rate * float(learning))
        record = np.empty((len(tokens), len(group.targets)), np.float32)
        for start, stop in slices("Testing", len(tokens), SLICE // (width * self.size)):
            run(paced, tokens, start, stop, record, learning > 0)
        real = record[:, : self.units * width]
        return real.reshape(len(tokens), self.units, width).transpose(2, 0, 1)

    def _checked(self, stream: ArrayLike) -> Ints:
        tokens = np.ascontiguousarray(stream, np.int64)
        if tokens.ndim != 1 or (tokens >= self.units).any():
            raise UmilaError(f"a stream must be a flat list of numbers below {self.units}")
        return tokens


def weight_count(units: int, hidden: int) -> int:
    return (units + hidden + 1) * hidden + (hidden + 1) * units


def _for_each(count: int, name: str, given: ArrayLike, highest: float) -> Singles:
    values = np.ravel(given).tolist()
    if len(values) not in (1, count):
        raise UmilaError(f"{name} must be one number, or one for each of the {count} networks")
    for value in values:
        check_range(name, value, 0, highest)
    return np.resize(np.array(values, np.float32), count)
