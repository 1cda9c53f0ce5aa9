"""What learners share in working through a stream of token numbers."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from umila.errors import Unsuitable
from umila.learner import Floats, Ints, Utterance
from umila.vocabulary import BOUNDARY, Vocabulary, spans


def lengths(stream: Ints) -> Ints:
    """The number of tokens in each utterance."""
    return np.diff(np.flatnonzero(stream == BOUNDARY), prepend=-1) - 1


def totals(values: Floats, stream: Ints) -> Floats:
    """For each utterance, the sum of the values at its tokens and at its BOUNDARY."""
    places = lengths(stream) + 1
    return np.add.reduceat(values, np.cumsum(places) - places, dtype=np.float64)


def by_utterance(values: Floats, stream: Ints) -> list[Floats]:
    """For each utterance, the values at its tokens and at its BOUNDARY."""
    return [values[start : end + 1] for start, end in spans(stream)]


def check_limit(learner: str, amount: float, limit: float, what: str, advice: str) -> None:
    if amount > limit:
        raise Unsuitable(
            f"{learner} is limited to {limit:,.0f} {what}, and this needs {amount:,.0f}: {advice}"
        )


def means(values: Floats, counted: NDArray[np.bool_], stream: Ints) -> Floats:
    """For each utterance, the mean of its counted values, or 0 if it has none."""
    return totals(values * counted, stream) / np.maximum(
        totals(counted.astype(np.float64), stream), 1
    )


def chunks(
    items: Sequence[Utterance], stream: Ints, cuts: NDArray[np.bool_]
) -> list[list[list[str]]]:
    """The items, divided before each place of their stream that is marked in `cuts`."""
    marked, divided = cuts.tolist(), []
    for item, (start, end) in zip(items, spans(stream), strict=True):
        edges = [place - start for place in range(start, end) if marked[place] or place == start]
        divided.append([list(item[low:high]) for low, high in pairwise([*edges, len(item)])])
    return divided


def network_stream(
    learner: str, known: Vocabulary, utterances: Sequence[Utterance], max_types: int
) -> tuple[Vocabulary, Ints]:
    """The stream and a grown copy of the vocabulary, so that a refusal leaves no trace."""
    vocabulary = Vocabulary(known)
    stream = vocabulary.encode(utterances, grow=True)
    advice = "it has a unit for each, and is meant for syllables or phonemes"
    check_limit(learner, len(vocabulary), max_types, "distinct tokens", advice)
    return vocabulary, stream
