"""A layer of units with its incoming weights, and the three steps of backpropagation on it.

A layer holds `width` networks at once, with the network as the innermost axis. At a width of
LANES, each lane is a network. At a width of 1, the lanes are successive units of one network. The
width FEW lies between them, and gives the very numbers that LANES gives.
"""

from collections.abc import Sized
from typing import NamedTuple

import numpy as np

from umila.kernels.compiled import inline
from umila.kernels.lanes import (
    FEW,
    LANES,
    Lanes,
    Singles,
    aligned,
    load,
    load_few,
    splat,
    store,
    store_few,
    total,
)

# Too small to move a weight, but it keeps momentum from decaying into the subnormal numbers, on
# which many processors are a hundred times slower.
TRICKLE = 1e-30

SLICE = 200_000_000  # weight changes between looks at the keyboard
MAX_CHANGES = 2e12  # for one call of a learner's `learn`: some minutes
MAX_TYPES = 500


class Layer(NamedTuple):
    """Activity is flat, by unit and then network, and padded to whole lanes."""

    inputs: Singles
    outputs: Singles
    errors: Singles  # minus the slope of the objective on each unit's net input
    real: Singles  # 1 for a unit, 0 for padding
    weights: Singles  # a row for each LANES of the outputs, with lanes for each input and the bias
    changes: Singles  # the last change of each weight
    # Only the lengths of these count. The compiler knows that of a tuple, and unrolls the loops,
    # but must compile each size anew. So a single network, which may grow, has arrays for two.
    sources: Sized
    units: Sized
    networks: Sized


def new_layer(matrices: Singles, inputs: Singles | None = None) -> Layer:
    """A layer with these weights, given by network, input (the bias last) and unit."""
    width, sources, units = matrices.shape
    size = -(-units * width // LANES) * LANES
    outputs, errors, real = aligned(3, size)
    real[: units * width] = 1
    flat = np.zeros((sources, size), np.float32)
    flat[:, : units * width] = matrices.transpose(1, 2, 0).reshape(sources, -1)
    weights, changes = aligned(2, size // LANES, sources * LANES)
    weights[:] = flat.reshape(sources, -1, LANES).swapaxes(0, 1).reshape(weights.shape)
    if inputs is None:
        inputs = aligned(sources * width + LANES)
    below, own = (np.zeros(each) if width == 1 else (0,) * each for each in (sources - 1, units))
    return Layer(inputs, outputs, errors, real, weights, changes, below, own, (0,) * width)


def matrices_of(layer: Layer) -> Singles:
    """The weights in the form that `new_layer` takes."""
    by_source = layer.weights.reshape(len(layer.weights), -1, LANES).swapaxes(0, 1)
    flat = by_source.reshape(len(by_source), -1)[:, layer.real == 1]
    return flat.reshape(len(flat), -1, len(layer.networks)).transpose(2, 0, 1)


def random_weights(random: np.random.Generator, reach: float, *shape: int) -> Singles:
    return random.uniform(-reach, reach, shape).astype(np.float32)


@inline
def rows(layer: Layer) -> int:
    return -(-len(layer.units) * len(layer.networks) // LANES)


@inline
def of_unit(layer: Layer, numbers: Singles, unit: int) -> Lanes:
    """One unit's number, in every lane of its network."""
    if len(layer.networks) == 1:
        return splat(numbers[np.uint64(unit)])
    if len(layer.networks) == FEW:
        return load_few(numbers, unit * FEW)
    return load(numbers, unit * LANES)


@inline
def set_unit(layer: Layer, numbers: Singles, unit: int, lanes: Lanes) -> None:
    """The reverse of `of_unit`, in a layer of several networks."""
    if len(layer.networks) == FEW:
        store_few(numbers, unit * FEW, lanes)
    else:
        store(numbers, unit * LANES, lanes)


@inline
def net_inputs(layer: Layer, tokens: int, token: int) -> None:
    """Write them into the outputs. Of the first `tokens` inputs, only the `token` is on."""
    bias = len(layer.sources)
    for row in range(0, rows(layer), 2):  # two sums at once, since each waits for its last term
        other = min(row + 1, rows(layer) - 1)
        weights, others = layer.weights[row], layer.weights[other]
        net, beside = load(weights, bias * LANES), load(others, bias * LANES)
        if 0 <= token < tokens:
            net, beside = net + load(weights, token * LANES), beside + load(others, token * LANES)
        for source in range(tokens, bias):
            activity = of_unit(layer, layer.inputs, source)
            net = net + activity * load(weights, source * LANES)
            beside = beside + activity * load(others, source * LANES)
        store(layer.outputs, other * LANES, beside)
        store(layer.outputs, row * LANES, net)


@inline
def pass_back(layer: Layer, below: Singles) -> None:
    """Write into `below` the error that reaches each of the layer's inputs."""
    in_row = LANES // len(layer.networks)
    for source in range(len(layer.sources)):
        error = splat(0)
        if len(layer.networks) == 1:
            for row in range(rows(layer)):
                weight = load(layer.weights[row], source * LANES)
                error = error + load(layer.errors, row * LANES) * weight
            below[source] = total(error)
        else:
            for unit in range(len(layer.units)):
                row, place = divmod(unit, in_row)
                weight = of_unit(layer, layer.weights[row], source * in_row + place)
                error = error + of_unit(layer, layer.errors, unit) * weight
            set_unit(layer, below, source, error)


@inline
def adjust(layer: Layer, rate: Lanes, momentum: Lanes, move: bool) -> None:
    """Add a step down the gradient to each weight's change, and if `move`, make that change."""
    bias = len(layer.sources)
    for row in range(rows(layer)):
        weights, changes = layer.weights[row], layer.changes[row]
        step = rate * load(layer.errors, row * LANES)
        for source in range(bias):
            descent = step * of_unit(layer, layer.inputs, source) + TRICKLE
            _move(weights, changes, source * LANES, descent, momentum, move)
        _move(weights, changes, bias * LANES, step + TRICKLE, momentum, move)


@inline
def _move(
    weights: Singles, changes: Singles, start: int, descent: Lanes, momentum: Lanes, move: bool
) -> None:
    change = descent + momentum * load(changes, start)
    store(changes, start, change)
    if move:
        store(weights, start, load(weights, start) + change)
