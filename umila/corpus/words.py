"""Finding which words of a text are the same, without a Python string for each of them."""

import numpy as np
from numpy.typing import NDArray

from umila.kernels.compiled import kernel
from umila.kernels.slicing import WORK_PER_CALL, in_slices
from umila.kernels.table import (
    Table,
    find_or_add,
    grown,
    halves,
    mixed,
    new_table,
    reserve,
    row_type,
    used,
)
from umila.learner import Ints
from umila.vocabulary import BOUNDARY

WORD = row_type(("start", np.int64), ("stop", np.int64))  # where it first stands, in bytes
NEW_LINE = ord("\n")
Numbers = NDArray[np.int32]


def numbered(text: str, separator: str) -> tuple[Numbers, list[str]]:
    """The number of each word in turn, with 0 at each line's end; and the words, from 1 on."""
    data = (text if text.endswith("\n") or not text else f"{text}\n").encode()
    table, written = new_table(WORD), np.zeros(1, np.int64)
    numbers = np.empty(len(data) + data.count(NEW_LINE), np.int32)

    def advance(done: int) -> int:
        nonlocal table
        table = grown(table)
        return _number(np.frombuffer(data, np.uint8), ord(separator), table, numbers, written, done)

    in_slices("reading", "bytes", len(data), advance)
    places = used(table)[["start", "stop"]][1:].tolist()
    return numbers[: written[0]], [data[start:stop].decode() for start, stop in places]


@kernel
def _number(
    data: NDArray[np.uint8],
    separator: int,
    table: Table,
    numbers: Numbers,
    written: Ints,
    done: int,
) -> int:
    size, limit = written[0], min(len(data), done + 10 * WORK_PER_CALL)
    while done < limit and reserve(table, 1):
        start, key = done, np.uint64(0)
        while data[np.uint64(done)] != separator and data[np.uint64(done)] != NEW_LINE:
            key, done = mixed(key, data[np.uint64(done)]), done + 1
        numbers[size] = row = find_or_add(table, *halves(key))
        if not table.rows[row].stop:
            table.rows[row].start, table.rows[row].stop = start, done
        numbers[size + 1] = 0
        size, done = size + 1 + (data[done] == NEW_LINE), done + 1
    written[0] = size
    return done


def spelled_out(numbers: Numbers, spellings: Ints) -> Ints:
    """The stream of the lines that have tokens. `spellings` has each word as an utterance."""
    spellings = np.append([BOUNDARY, BOUNDARY], spellings)  # a line's end is spelled BOUNDARY
    starts = np.append([0], np.flatnonzero(spellings == BOUNDARY)[1:] + 1)
    stream = np.empty(_length(numbers, starts) + 1, np.int64)
    return stream[: _spell_out(numbers, starts, spellings, stream)]


@kernel
def _length(numbers: Numbers, starts: Ints) -> int:
    length = 0
    for number in numbers:
        length += starts[np.uint32(number + 1)] - starts[np.uint32(number)] - 1
    return length


@kernel
def _spell_out(numbers: Numbers, starts: Ints, spellings: Ints, stream: Ints) -> int:
    size = line = 0
    for number in numbers:
        first, stop = starts[np.uint32(number)], starts[np.uint32(number + 1)] - 1
        stream[np.uint64(size)] = spellings[np.uint64(first)]  # most have one token: no branch
        for place in range(first + 1, stop):
            stream[size + place - first] = spellings[place]
        size += (stop - first) * ((number > 0) | (size > line))
        line += (size - line) * (number == 0)
    return size
