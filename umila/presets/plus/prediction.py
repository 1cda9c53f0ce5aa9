"""The next word's distribution, and the probability of items under it.

P(word) = what the CHUNKS keep + what they leave * (
    p_novel if the word is unknown, else (1 - p_novel) * a weighted mean of each network's P(word)
    and each partition's P(its class, by the CLASS frames) * P(word in it, by the MEMBER frames))
"""

from typing import NamedTuple

import numpy as np

from umila.kernels.bisection import last_up_to
from umila.kernels.compiled import helper, inline, kernel, prefetch
from umila.kernels.slicing import in_slices
from umila.kernels.sparse import Sparse
from umila.kernels.table import find, halves, prefetch_bucket, prefetch_row
from umila.learner import Floats, Ints
from umila.presets.plus.consolidation import (
    CHUNK_CHAIN,
    FIRST_CLASS_CHAIN,
    OPENING_CHAIN,
    Expectations,
)
from umila.presets.plus.frames import Hashes, hash_contexts
from umila.presets.plus.network import ROWS, Activity, new_activity, predict
from umila.presets.plus.windows import EDGE, NEXT, SHIFT, UNHEARD, WIDTH, Symbols, slide
from umila.vocabulary import BOUNDARY

BATCH = 256  # tokens that go through one frame together, so that their waits for memory overlap


class Batch(NamedTuple):
    windows: Symbols  # one more than the tokens: the last is where the next batch starts
    heard: Ints  # how many tokens of its item precede each
    keys: Hashes  # of each context, as one frame sees it
    rows: Ints
    outcomes: Ints
    of_class: Floats  # probabilities, in one partition
    in_class: Floats
    activity: Activity


def log_probabilities(model: Expectations, stream: Ints, sentence: bool) -> Floats:
    """For each token of a stream, and each end. A fragment's end has 0."""
    blank, values = EDGE if sentence else UNHEARD, np.zeros(len(stream))
    windows, heard = np.full((BATCH + 1, WIDTH), blank, np.int32), np.zeros(BATCH + 1, np.int64)
    keys, (rows, outcomes) = np.empty(BATCH, np.uint64), np.empty((2, BATCH), np.int64)
    if not sentence:  # the networks have only heard utterances from their start
        model = model._replace(network_share=0.0)
    activity = new_activity(model.networks[0], BATCH if model.network_share else 0)
    of_class, in_class = np.empty((2, BATCH))
    batch = Batch(windows, heard, keys, rows, outcomes, of_class, in_class, activity)
    in_slices("scoring", "tokens", len(stream), _score, model, stream, blank, batch, values)
    if not sentence:
        values[stream == BOUNDARY] = 1.0
    with np.errstate(divide="ignore"):
        return np.log(values)


@kernel
def _score(
    model: Expectations, stream: Ints, blank: int, batch: Batch, values: Floats, done: int
) -> int:
    stop = min(len(stream), done + 32 * BATCH)
    for start in range(done, stop, BATCH):
        mixed = values[start : start + BATCH]
        _fill(batch, stream[start : start + BATCH], blank)
        if model.network_share:
            _ask_networks(model, batch, mixed)
        _mix_partitions(model, batch, mixed)
        _apply_chain(model, CHUNK_CHAIN, 0, False, batch, mixed)
        if blank == UNHEARD:
            _apply_chain(model, OPENING_CHAIN, 0, False, batch, mixed)
    return stop


@inline
def _fill(batch: Batch, tokens: Ints, blank: int) -> None:
    windows, heard = batch.windows, batch.heard
    heard[0] = heard[BATCH]
    for place in range(WIDTH):
        windows[0, place] = windows[BATCH, place]
    for index in range(len(tokens)):
        windows[index, NEXT] = tokens[index] + SHIFT
        for place in range(WIDTH):
            windows[index + 1, place] = windows[index, place]
        slide(windows[index + 1], blank)
        heard[index + 1] = 0 if tokens[index] == BOUNDARY else heard[index] + 1


@inline
def _ask_networks(model: Expectations, batch: Batch, mixed: Floats) -> None:
    share = (1 - model.p_novel) * model.network_share / len(model.networks)
    for network in model.networks:
        predict(network, batch.windows[: len(mixed) + -len(mixed) % ROWS], batch.activity)
        for index in range(len(mixed)):
            word = batch.windows[index, NEXT]
            of_unit = batch.activity.outputs[index, network.units[word]]
            mixed[index] += share * of_unit * network.shares[word]


@inline
def _mix_partitions(model: Expectations, batch: Batch, mixed: Floats) -> None:
    of_class, in_class = batch.of_class[: len(mixed)], batch.in_class[: len(mixed)]
    share = (1 - model.p_novel) * (1 - model.network_share) / len(model.partitions)
    for partition in range(len(model.partitions)):
        chain = FIRST_CLASS_CHAIN + 2 * partition
        for index in range(len(mixed)):
            of_class[index] = in_class[index] = 0.0
        _apply_chain(model, chain, partition, True, batch, of_class)
        _apply_chain(model, chain + 1, partition, False, batch, in_class)
        for index in range(len(mixed)):
            mixed[index] += share * of_class[index] * in_class[index]
    for index in range(len(mixed)):
        if batch.windows[index, NEXT] == UNHEARD:
            mixed[index] = model.p_novel


@helper
def _apply_chain(
    model: Expectations, chain: int, partition: int, of_classes: bool, batch: Batch, values: Floats
) -> None:
    classes = model.partitions[partition]
    for index in range(len(values)):
        word = batch.windows[index, NEXT]
        batch.outcomes[index] = classes[word] if of_classes else word
    for frame in range(model.chains[chain + 1] - 1, model.chains[chain] - 1, -1):
        _find_contexts(model, model.readers[frame], classes, batch, len(values))
        for index in range(len(values)):
            if chain != OPENING_CHAIN or batch.heard[index] == frame:
                row, outcome = batch.rows[index], batch.outcomes[index]
                values[index] = _refined(model.outcomes, row, outcome, values[index])


@inline
def _find_contexts(
    model: Expectations, reader: Hashes, classes: Symbols, batch: Batch, size: int
) -> None:
    """Each loop starts to fetch from memory what the next will read."""
    keys, (starts, outcomes, running) = batch.keys[:size], model.outcomes
    hash_contexts(reader, classes, batch.windows, keys)
    for index in range(size):
        prefetch_bucket(model.contexts, *halves(keys[index]))
    for index in range(size):
        prefetch_row(model.contexts, *halves(keys[index]))
    for index in range(size):
        batch.rows[index] = find(model.contexts, *halves(keys[index]))
        prefetch(starts, batch.rows[index])
    for index in range(size):
        prefetch(outcomes, starts[batch.rows[index]])
        prefetch(running, starts[batch.rows[index] + 1] - 1)


@inline
def _refined(matrix: Sparse, row: int, outcome: int, general: float) -> float:
    """An outcome's probability after a context, given that under the more general frames."""
    if not row:
        return general
    first, stop, running = matrix.start[row], matrix.start[row + 1], matrix.value
    entry = last_up_to(matrix.column, first, stop, outcome)
    kept = running[entry] - running[entry - 1] * (entry > first)
    return float(kept * (matrix.column[entry] == outcome) + (1 - running[stop - 1]) * general)
