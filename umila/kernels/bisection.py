"""Searching a stretch of a sorted array, as in drawing from running sums of probability."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from umila.kernels.compiled import inline


@inline
def last_up_to(ascending: NDArray[Any], first: int, stop: int, limit: float) -> int:
    """The last entry that is at most `limit`, or else the first. A bisection without branches."""
    size = stop - first
    while size > 1:
        half = size >> 1
        first += half * (ascending[np.uint64(first + half)] <= limit)
        size -= half
    return first
