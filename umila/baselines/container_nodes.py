"""Pearl & Sprouse's (2013) learner, the positive control for island effects.

It hears no words. An utterance is one dependency, parsed already: the phrases that contain its
gap, from the top of the tree down, such as `IP VP CP_that IP VP`.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Self

import numpy as np

from umila.errors import check_range
from umila.learner import Floats, Utterance


class ContainerNodes:
    """A dependency scores the log product of its trigrams' shares of all trigrams heard.

    The shares are not conditional, so the scores do not sum to 1 over dependencies.

    Args:
        node_types: How many kinds of phrase there are.
        smoothing: The count that is added to every possible trigram.

    Raises:
        UmilaError: If a parameter is out of range.
    """

    def __init__(self, node_types: int = 10, smoothing: float = 0.5) -> None:
        check_range("node_types", node_types, 1, whole=True)
        check_range("smoothing", smoothing, 0, exclusive=True)
        self.smoothing = smoothing
        self.possible = (node_types + 1) * node_types * (node_types + 1)  # with start and end
        self.counts: Counter[tuple[str, ...]] = Counter()

    def learn(self, utterances: Sequence[Utterance]) -> Self:
        for nodes, times in Counter(map(tuple, utterances)).items():
            for trigram in _trigrams(nodes):
                self.counts[trigram] += times
        return self

    def score(self, items: Sequence[Utterance], sentence: bool = True) -> Floats:
        total = self.counts.total() + self.smoothing * self.possible
        counts = (np.array([self.counts[each] for each in _trigrams(item)]) for item in items)
        return np.array([np.log((own + self.smoothing) / total).sum() for own in counts])


def _trigrams(nodes: Utterance) -> list[tuple[str, ...]]:
    padded = ("start", *nodes, "end")
    return [padded[start : start + 3] for start in range(len(nodes))]
