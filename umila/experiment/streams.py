"""Random orders of words that meet a design's frequencies and constraints exactly.

First decide how often each word follows each other one, then walk through all of those
transitions. Drawing word by word and starting again would almost never meet a tight design.
"""

from collections import deque
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from umila.errors import UmilaError, check_range
from umila.learner import Ints, Utterance

MAX_WORDS = 2_000
MAX_LENGTH = 5_000_000
ATTEMPTS = 200
MAX_FORCED = 30_000  # words that fit nowhere by chance. The time to place them is quadratic


def word_order(
    frequencies: Mapping[str, int],
    rng: np.random.Generator,
    *,
    repeats: bool = False,
    apart: Iterable[Collection[str]] = (),
    transitions: Mapping[tuple[str, str], int] | None = None,
    attempts: int = ATTEMPTS,
) -> list[str]:
    """Each word as often as `frequencies` says, in a random order.

    A word follows itself only with `repeats`, no two words of a group in `apart` are neighbours,
    and each pair in `transitions` occurs exactly that often. A draw whose transitions form
    separate circles is made again, and the last of these `attempts` is mended instead.
    """
    check_range("the number of different words", len(frequencies), 1, MAX_WORDS)
    check_range("the number of words in a stream", sum(frequencies.values()), 1, MAX_LENGTH)
    words = list(frequencies)
    number = {word: index for index, word in enumerate(words)}
    # One more "word" stands for the edge of the stream, which closes the order into a circle.
    totals = np.array([*frequencies.values(), 1])
    free = np.ones((len(totals), len(totals)), np.bool_)
    np.fill_diagonal(free, repeats)
    free[-1, -1] = False
    for group in apart:
        members = [number[word] for word in group]
        free[np.ix_(members, members)] = False
    fixed = np.zeros(free.shape, np.int64)
    for (first, second), times in (transitions or {}).items():
        if times and not free[number[first], number[second]]:
            raise _unsatisfiable(f"{first!r} both must and must not be followed by {second!r}")
        fixed[number[first], number[second]] = times
        free[number[first], number[second]] = False
    leaving, entering = totals - fixed.sum(1), totals - fixed.sum(0)
    for _ in range(attempts):
        counts = fixed + _draw_counts(leaving, entering, free, rng)
        if len(order := _walk(counts, rng)) == totals.sum() - 1:
            break
    while len(order) < totals.sum() - 1:
        _join_circle(counts, order, free, rng)
        order = _walk(counts, rng)
    return [words[index] for index in order]


def sentences(words: Sequence[str], length: int | None = None) -> list[Utterance]:
    """Words written as `pa bi ku`, joined into utterances of `length` words, or into one."""
    step = length or len(words)
    return [" ".join(words[start : start + step]).split() for start in range(0, len(words), step)]


def varied_sentences(
    words: Sequence[str], lengths: Sequence[int], rng: np.random.Generator
) -> list[Utterance]:
    """The same with each utterance's length drawn from `lengths`. The last may fall short."""
    ends = np.cumsum(rng.choice(np.minimum(lengths, MAX_LENGTH), len(words)))
    cuts = [0, *ends[ends < len(words)].tolist(), len(words)]
    return [" ".join(words[start:end]).split() for start, end in pairwise(cuts)]


def _unsatisfiable(reason: str) -> UmilaError:
    return UmilaError(f"the design cannot be satisfied: {reason}")


def _draw_counts(
    leaving: Ints, entering: Ints, free: NDArray[np.bool_], rng: np.random.Generator
) -> Ints:
    """A random matrix with these row and column sums, which is zero outside the `free` cells."""
    if min(leaving.min(), entering.min()) < 0:
        raise _unsatisfiable("the transitions use a word more often than it occurs")
    counts = np.zeros(free.shape, np.int64, order="F")  # `_make_room` reads it by columns
    indices = np.arange(len(free))
    unfollowed, unreached = leaving.copy(), entering.copy()
    while unfollowed.any():
        firsts = np.repeat(indices, unfollowed)
        seconds = rng.permutation(np.repeat(indices, unreached))
        if (allowed := free[firsts, seconds]).any():
            firsts, seconds = firsts[allowed], seconds[allowed]
            np.add.at(counts, (firsts, seconds), 1)
        elif len(firsts) > MAX_FORCED:
            raise UmilaError(
                f"the constraints leave {len(firsts):,} words without a place, and at most "
                f"{MAX_FORCED:,} can be fitted in: lower the frequencies, or loosen the constraints"
            )
        else:
            word = int(rng.choice(firsts))
            firsts, seconds = np.array([[word], [_make_room(counts, word, unreached, free, rng)]])
        np.subtract.at(unfollowed, firsts, 1)
        np.subtract.at(unreached, seconds, 1)
    return counts


def _make_room(
    counts: Ints, word: int, unreached: Ints, free: NDArray[np.bool_], rng: np.random.Generator
) -> int:
    """Give `word` one more successor, taken from a word that can take another in its place.

    This is a search for an augmenting path, so if it fails there is no solution at all. It returns
    the `unreached` word in which the path ended.
    """
    gives_way: dict[int, tuple[int, int] | None] = {word: None}  # to which word, and of what
    queue, untried = deque([word]), np.ones(len(free), np.bool_)
    while queue:
        first = queue.popleft()
        for second in rng.permutation(np.flatnonzero(free[first] & untried)).tolist():
            untried[second] = False
            if unreached[second]:
                counts[first, second] += 1
                while (step := gives_way[first]) is not None:
                    counts[first, step[1]] -= 1
                    counts[step] += 1
                    first = step[0]
                return int(second)
            for holder in rng.permutation(np.flatnonzero(counts[:, second])).tolist():
                if holder not in gives_way:
                    gives_way[holder] = (first, second)
                    queue.append(holder)
    raise _unsatisfiable("at these frequencies, some words that must stay apart would have to meet")


def _join_circle(
    counts: Ints, order: list[int], free: NDArray[np.bool_], rng: np.random.Generator
) -> None:
    """Let a word of the order and one that it missed exchange a successor."""
    movable = rng.permutation(np.argwhere(free & (counts > 0)))
    reached = np.isin(movable[:, 0], [*order, len(counts) - 1])
    firsts, seconds = movable[reached].T
    for first, second in movable[~reached]:
        if len(fitting := np.flatnonzero(free[firsts, second] & free[first, seconds])):
            both = [first, firsts[fitting[0]]]
            counts[both, [second, seconds[fitting[0]]]] -= 1
            counts[both, [seconds[fitting[0]], second]] += 1
            return
    raise _unsatisfiable("no order was found that joins all the words into one stream")


def _walk(counts: Ints, rng: np.random.Generator) -> list[int]:
    """Hierholzer's circuit through the transitions, from the edge of the stream and back to it."""
    indices = np.arange(len(counts))
    successors = [rng.permutation(np.repeat(indices, row)).tolist() for row in counts]
    trail, circuit = [len(counts) - 1], []
    while trail:
        if successors[trail[-1]]:
            trail.append(successors[trail[-1]].pop())
        else:
            circuit.append(trail.pop())
    return circuit[-2:0:-1]
