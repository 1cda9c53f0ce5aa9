"""What U-MILA+ learns: how often each token has followed each four.

A window holds symbols, which are tokens' numbers moved up so that they can index an array.
"""

from array import array
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from umila.kernels.compiled import inline, kernel
from umila.kernels.slicing import WORK_PER_CALL, in_slices
from umila.kernels.table import (
    Records,
    Table,
    find_or_add,
    grown,
    halves,
    mixed,
    new_table,
    reserve,
    row_type,
    table_of,
    typed,
    used,
)
from umila.learner import Ints, Utterance
from umila.model.growth import check_length
from umila.model.memory import Memory
from umila.vocabulary import BOUNDARY, NOVEL

Symbols: TypeAlias = NDArray[np.int32]

SHIFT = -NOVEL  # from a token's number to its symbol
UNHEARD, EDGE, FIRST_TOKEN = NOVEL + SHIFT, BOUNDARY + SHIFT, SHIFT  # EDGE is BEGIN and END

# A window's places: the utterance's first token, the latest four, and the one that follows.
OPENER, LATEST, NEXT, WIDTH = 0, 4, 5, 6
# The opener is no part of the key: a row keeps the one that it was first met with.
WINDOWS = row_type(("count", np.int32), ("symbols", np.dtype((np.int32, WIDTH))))


@dataclass
class PlusMemory(Memory):
    """Learning only notes the tokens. The windows and the graph each read them when needed."""

    windows: Table = field(default_factory=lambda: new_table(WINDOWS))
    _noted: "array[int]" = field(default_factory=lambda: array("i"))
    _origin: int = 0  # the position at which they begin
    _counted: Ints = field(default_factory=lambda: np.zeros(1, np.int64))  # how many of them
    _window: Symbols = field(default_factory=lambda: np.full(WIDTH, EDGE, np.int32))

    @classmethod
    def around(cls, memory: Memory, rows: Records, unread: Symbols) -> Self:
        """The inverse of `counted` and `unread`. Raises ValueError if the parts do not fit."""
        rows, unread = typed(rows, WINDOWS), typed(unread, np.int32)
        symbols = len(memory.vocabulary) + SHIFT
        if (
            rows["count"].sum() != memory.position + len(unread)
            or not 0 <= rows["symbols"].min() <= rows["symbols"].max() < symbols
            or np.any((unread < BOUNDARY) | (unread >= len(memory.vocabulary)))
        ):
            raise ValueError("the windows do not match the graph")
        noted, counted = array("i", unread.tobytes()), np.array([len(unread)])
        origin = memory.position
        return cls(
            **vars(memory), windows=table_of(rows), _noted=noted, _origin=origin, _counted=counted
        )

    @property
    def tokens(self) -> int:
        return super().tokens + int(np.count_nonzero(self.unread() != BOUNDARY))

    def learn(self, utterances: Iterable[Utterance]) -> None:
        known = len(self.vocabulary)
        try:
            stream = self.vocabulary.encode(utterances, grow=True).astype(np.int32)
            check_length(self._origin + len(self._noted) + len(stream))
        except BaseException:
            self.vocabulary.keep_first(known)
            raise
        self._noted.frombytes(stream.tobytes())

    def unread(self) -> Symbols:
        """The tokens and boundaries that the graph has yet to learn."""
        return np.array(self._noted[self.position - self._origin :], np.int32)

    def build_graph(self) -> None:
        self._read(self.unread().astype(np.int64))

    def counted(self) -> Records:
        """The rows of `windows`, brought up to date."""
        in_slices("counting", "tokens", len(self._noted), self._count_slice)
        return used(self.windows)

    def _count_slice(self, _done: int) -> int:
        start, self.windows = int(self._counted[0]), grown(self.windows)
        tokens = np.array(self._noted[start : start + WORK_PER_CALL], np.int64)
        _count(self.windows, tokens, self._window, self._counted)
        return int(self._counted[0])


@kernel
def _count(windows: Table, stream: Ints, window: Symbols, counted: Ints) -> None:
    for token in stream:
        if not reserve(windows, 1):
            return
        window[NEXT], key = token + SHIFT, np.uint64(0)
        for place in range(OPENER + 1, WIDTH):
            key = mixed(key, window[place])
        row = windows.rows[find_or_add(windows, *halves(key))]
        if not row["count"]:
            for place in range(WIDTH):
                row["symbols"][place] = window[place]
        row["count"] += 1
        counted[0] += 1
        slide(window, EDGE)


@inline
def slide(window: Symbols, blank: int) -> None:
    """Move past the NEXT symbol. After the end of an item, every place holds `blank`."""
    if window[LATEST] == EDGE:
        window[OPENER] = window[NEXT]
    for place in range(OPENER + 1, NEXT):
        window[place] = window[place + 1]
    if window[NEXT] == EDGE:
        for place in range(NEXT):
            window[place] = blank
