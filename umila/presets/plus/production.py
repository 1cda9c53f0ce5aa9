"""Generating sentences, by drawing each word from the distribution that `prediction` gives."""

from typing import NamedTuple

import numpy as np

from umila.kernels.bisection import last_up_to
from umila.kernels.compiled import helper, inline, kernel
from umila.kernels.table import Records, find, halves
from umila.learner import Ints
from umila.presets.plus.consolidation import CHUNK_CHAIN, FIRST_CLASS_CHAIN, Expectations
from umila.presets.plus.frames import CLASS_AT, Hashes, hash_contexts
from umila.presets.plus.network import ROWS, Activity, Network, new_activity, predict
from umila.presets.plus.windows import EDGE, NEXT, SHIFT, UNHEARD, WIDTH, Symbols, slide
from umila.sentences import next_uniform


class Speaker(NamedTuple):
    """Only the first row of each is in use."""

    walks: Records
    windows: Symbols
    keys: Hashes
    activity: Activity


def produce(model: Expectations, walks: Records, tokens: Ints, n: int, max_tokens: int) -> None:
    """With its model, this is a `Producer`."""
    windows, keys = np.full((ROWS, WIDTH), EDGE, np.int32), np.empty(1, np.uint64)
    speaker = Speaker(walks, windows, keys, new_activity(model.networks[0], ROWS))
    _produce(model, speaker, tokens, n, max_tokens)


@kernel
def _produce(model: Expectations, speaker: Speaker, tokens: Ints, n: int, max_tokens: int) -> None:
    walk, window = speaker.walks[0], speaker.windows[0]
    while walk.sentence < n and walk.written + max_tokens < len(tokens):
        for length in range(max_tokens + 1):
            window[NEXT] = UNHEARD
            window[NEXT] = _next_word(model, speaker)
            if length == max_tokens and window[NEXT] != EDGE:
                window[NEXT] = EDGE
                walk.cut += 1
            tokens[walk.written] = window[NEXT] - SHIFT
            walk.written += 1
            slide(window, EDGE)
            if window[NEXT] == EDGE:
                break
        walk.sentence += 1


@inline
def _next_word(model: Expectations, speaker: Speaker) -> int:
    word = _draw(model, speaker, CHUNK_CHAIN, 0, UNHEARD)
    if word != UNHEARD or next_uniform(speaker.walks[0]) < model.p_novel:
        return word
    if model.network_share and next_uniform(speaker.walks[0]) < model.network_share:
        network = model.networks[int(next_uniform(speaker.walks[0]) * len(model.networks))]
        return _draw_from_network(network, speaker)
    partition = int(next_uniform(speaker.walks[0]) * len(model.partitions))
    chain = FIRST_CLASS_CHAIN + 2 * partition
    word_class = _draw(model, speaker, chain, partition, UNHEARD)
    return _draw(model, speaker, chain + 1, partition, word_class)


@helper
def _draw_from_network(network: Network, speaker: Speaker) -> int:
    predict(network, speaker.windows, speaker.activity)
    chances, point, unit = speaker.activity.outputs[0], next_uniform(speaker.walks[0]), 0
    while unit < network.units[UNHEARD] and point >= chances[unit]:
        point -= chances[unit]
        unit += 1
    point = unit + next_uniform(speaker.walks[0])
    rank = last_up_to(network.running, 0, len(network.running) - 2, point)
    return int(network.ranked[rank + (network.running[rank] <= point)])


@helper
def _draw(model: Expectations, speaker: Speaker, chain: int, partition: int, within: int) -> int:
    """An outcome `within` a class, from the first frame that keeps the draw; if none, UNHEARD."""
    starts, outcomes, running = model.outcomes
    for frame in range(model.chains[chain], model.chains[chain + 1]):
        reader = model.readers[frame]
        hash_contexts(reader, model.partitions[partition], speaker.windows, speaker.keys)
        key = speaker.keys[0] + reader[CLASS_AT + NEXT] * np.uint64(within)
        row, point = find(model.contexts, *halves(key)), next_uniform(speaker.walks[0])
        if row and point < running[starts[row + 1] - 1]:
            entry = last_up_to(running, starts[row], starts[row + 1], point)
            return int(np.int64(outcomes[entry + (running[entry] <= point)]))
    return UNHEARD
