"""The compiled steps of the networks in `elman.py`: predict the next token, then learn from it."""

from typing import NamedTuple

from umila.baselines.layers import Layer, adjust, net_inputs, of_unit, pass_back, rows, set_unit
from umila.kernels.compiled import inline, kernel
from umila.kernels.lanes import FEW, LANES, Singles, exp, load, sigmoid, splat, store, total
from umila.learner import Ints
from umila.vocabulary import BOUNDARY

RESTING = 0.5  # the context at the start of an epoch or of a test item


class Group(NamedTuple):
    """Networks that step together. The hidden layer's inputs are the tokens, then the context."""

    hidden: Layer
    output: Layer
    targets: Singles
    rate: Singles
    momentum: Singles
    softmax: bool
    batch: bool  # whether weights change only at the end of an epoch


@kernel
def run(group: Group, stream: Ints, start: int, stop: int, record: Singles, learns: bool) -> None:
    """Take these steps round the stream, and fill `record` with the outputs unless it is empty."""
    position = start % len(stream)
    for _ in range(start, stop):
        token = stream[position]
        if position == 0 or token == BOUNDARY:
            _rest(group.hidden)
        _predict(group, token)
        if token == BOUNDARY:
            _rest(group.hidden)
        following = position + 1 if position + 1 < len(stream) else 0
        if len(record):
            for place in range(0, len(group.targets), LANES):
                store(record[position], place, load(group.output.outputs, place))
        if learns and following and stream[following] >= 0:
            _learn(group, stream[following], position == 0, following == len(stream) - 1)
        position = following


@inline
def _rest(hidden: Layer) -> None:
    for row in range(rows(hidden)):
        store(hidden.outputs, row * LANES, splat(RESTING))


@inline
def _one_hot(activity: Singles, token: int, output: Layer) -> None:
    for row in range(rows(output)):
        store(activity, row * LANES, splat(0))
    if token >= 0 and len(output.networks) == 1:
        activity[token] = 1
    elif token >= 0:
        set_unit(output, activity, token, splat(1))


@inline
def _predict(group: Group, token: int) -> None:
    hidden, output = group.hidden, group.output
    units, width = len(output.units), len(output.networks)
    _one_hot(hidden.inputs, token, output)
    for row in range(rows(hidden)):
        store(hidden.inputs, units * width + row * LANES, load(hidden.outputs, row * LANES))
    net_inputs(hidden, units, token)
    for row in range(rows(hidden)):
        store(hidden.outputs, row * LANES, sigmoid(load(hidden.outputs, row * LANES)))
    net_inputs(output, 0, 0)
    summed = splat(0)
    for row in range(rows(output)):
        net = load(output.outputs, row * LANES)
        activity = (exp(net) if group.softmax else sigmoid(net)) * load(output.real, row * LANES)
        store(output.outputs, row * LANES, activity)
        summed = summed + activity
    if group.softmax:
        if width == 1:
            summed = splat(total(summed))
        elif width == FEW:  # unit by unit, so that it rounds as it would in whole lanes
            summed = splat(0)
            for unit in range(units):
                summed = summed + of_unit(output, output.outputs, unit)
        scale = 1 / summed
        for row in range(rows(output)):
            store(output.outputs, row * LANES, load(output.outputs, row * LANES) * scale)


@inline
def _learn(group: Group, target: int, first: bool, last: bool) -> None:
    """A batch gathers its change from the `first` step of an epoch, and makes it at the `last`."""
    hidden, output = group.hidden, group.output
    _one_hot(group.targets, target, output)
    for place in range(0, rows(output) * LANES, LANES):
        activity = load(output.outputs, place)
        error = load(group.targets, place) - activity
        store(output.errors, place, error if group.softmax else error * activity * (1 - activity))
    pass_back(output, hidden.errors)
    for place in range(0, rows(hidden) * LANES, LANES):
        activity = load(hidden.outputs, place)
        store(hidden.errors, place, load(hidden.errors, place) * activity * (1 - activity))
    rate, move = load(group.rate, 0), last or not group.batch
    momentum = load(group.momentum, 0) if first or not group.batch else splat(1)
    adjust(hidden, rate, momentum, move)
    adjust(output, rate, momentum, move)
