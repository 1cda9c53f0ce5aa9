"""The class that users meet."""

from collections.abc import Sequence
from typing import Self

import numpy as np

from umila.baselines.parser.perception import (
    MAX_TOKENS,
    MAX_UNITS,
    NONE,
    ROUNDING,
    THRESHOLD,
    Listener,
    Memory,
    mark_units,
    perceive,
)
from umila.baselines.traces import trials_of
from umila.errors import check_range
from umila.kernels.slicing import slices
from umila.learner import Floats, Utterance
from umila.streams import chunks
from umila.vocabulary import Vocabulary, as_utterances

SLICE = 50_000


class PARSER:
    """Reads the input in percepts of one to three units, and keeps them as chunks.

    Args:
        forgetting: The weight that every chunk loses at each percept.
        interference: What it loses for each token that it shares with the percept.
        seed: Decides how many units each percept has.

    Raises:
        UmilaError: If a parameter is out of range.
    """

    abilities = ("segmentation", "running")

    def __init__(
        self, *, forgetting: float = 0.05, interference: float = 0.005, seed: int = 0
    ) -> None:
        check_range("forgetting", forgetting, 0.001, 1)
        check_range("interference", interference, 0, 1)
        check_range("seed", seed, 0, whole=True)
        self.forgetting, self.interference = float(forgetting), float(interference)
        self.vocabulary, self._random = Vocabulary(), np.random.default_rng(seed)
        empty = np.zeros(0, np.int64)
        self._memory = Memory(
            empty.reshape(0, MAX_TOKENS), empty, np.zeros(0), np.zeros(1, np.int64)
        )

    def learn(self, utterances: Sequence[Utterance]) -> Self:
        self._perceive(utterances, predicts=False)
        return self

    def running_surprisal(self, utterances: Sequence[Utterance]) -> Floats:
        """Learn, predicting each token in proportion to 1 + the chunks that it would carry on."""
        return self._perceive(utterances, predicts=True)

    def score(self, items: Sequence[Utterance], sentence: bool = True) -> Floats:
        """The weight of each item as a chunk, or 0 unless that is above the threshold."""
        known = {
            chunk: weight
            for chunk, weight in self.chunks().items()
            if weight > THRESHOLD + ROUNDING
        }
        return np.array([known.get(tuple(item), 0.0) for item in as_utterances(items)])

    def segment(self, items: Sequence[Utterance]) -> list[list[list[str]]]:
        """The units that each item would be read in."""
        items = as_utterances(items)
        stream = self.vocabulary.encode(items, grow=False)
        cuts = np.zeros(len(stream), np.bool_)
        mark_units(self._memory, stream, cuts)
        return chunks(items, stream, cuts)

    def chunks(self) -> dict[tuple[str, ...], float]:
        """The tokens of every chunk in memory, with its weight. Above 1, it shapes perception."""
        memory, names = self._memory, list(self.vocabulary)
        return {
            tuple(names[token] for token in memory.tokens[row, : memory.lengths[row]]): float(
                memory.weights[row]
            )
            for row in range(memory.size[0])
        }

    def _perceive(self, utterances: Sequence[Utterance], predicts: bool) -> Floats:
        known = len(self.vocabulary)
        stream = self.vocabulary.encode(utterances, grow=True)
        trials = trials_of(stream if predicts else stream[:0], known)
        listener = Listener(
            # Drawn for every place, so that two calls draw the same as one.
            1 + (MAX_UNITS * self._random.random(len(stream))).astype(np.int64),
            np.empty(MAX_UNITS + 1, np.int64),
            np.full(len(self.vocabulary), NONE),
            np.zeros(1, np.int64),
            self.forgetting,
            self.interference,
        )
        position = 0
        for _, stop in slices("Learning", len(stream), SLICE):
            while position < stop:
                self._make_room()
                position = perceive(self._memory, listener, stream, trials, position, stop)
        return trials.of_tokens()

    def _make_room(self) -> None:
        tokens, lengths, weights, size = self._memory
        if size[0] == len(weights):
            rows = 2 * len(weights) + 128
            self._memory = Memory(
                np.resize(tokens, (rows, MAX_TOKENS)),
                np.resize(lengths, rows),
                np.resize(weights, rows),
                size,
            )
