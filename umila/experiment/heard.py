"""The statistics of one participant's training, for the audit and for deriving foils."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from math import nan
from statistics import fmean
from typing import TypeAlias

from umila.learner import Utterance

Tokens: TypeAlias = tuple[str, ...]

# The audit's columns, and their names in prose.
MEASURES = {
    "length": "length",
    "frequency": "frequency",
    "forward_tp": "forward TP",
    "backward_tp": "backward TP",
}


def windows(tokens: Sequence[str], length: int) -> Iterator[Tokens]:
    return zip(*(islice(tokens, start, None) for start in range(length)), strict=False)


class Heard:
    """Counts within utterances: nothing is counted across a pause."""

    def __init__(self, training: Sequence[Utterance]) -> None:
        self._training = training
        self.syllables = Counter(chain.from_iterable(training))
        self.pairs = Counter(self.strings(2))

    def strings(self, length: int) -> Iterator[Tokens]:
        """Every occurrence of a string of this length."""
        long_enough = (tokens for tokens in self._training if len(tokens) >= length)
        return chain.from_iterable(windows(tokens, length) for tokens in long_enough)

    def audit(self, items: Sequence[Tokens], sentences: bool = False) -> list[dict[str, float]]:
        """Each item's frequency, and its mean and lowest transitional probabilities.

        Items that are tested as `sentences` count only where they were a whole utterance.
        """
        wanted = set(items)
        parts = chain.from_iterable(map(self.strings, set(map(len, items))))
        met = map(tuple, self._training) if sentences else parts
        counts = Counter(filter(wanted.__contains__, met))
        return [{"frequency": counts[item]} | self._transitions(item) for item in items]

    def _transitions(self, item: Tokens) -> dict[str, float]:
        found: dict[str, float] = {}
        for name, given in (("forward_tp", 0), ("backward_tp", 1)):
            shares = [
                self.pairs[pair] / max(1, self.syllables[pair[given]]) for pair in windows(item, 2)
            ] or [nan]
            found |= {name: fmean(shares), f"lowest_{name}": min(shares)}
        return found
