"""The table of n-grams.

Each n-gram is a row, keyed by the row of its context and by its last token. BOUNDARY stands for the
end of an utterance.
"""

import numpy as np

from umila.kernels.compiled import inline, kernel
from umila.kernels.table import Records, Table, find_or_add, reserve, row_type, table_of
from umila.learner import Ints
from umila.vocabulary import BOUNDARY

ROOT, BEGIN, FIRST_NGRAM = 1, 2, 3  # rows: the empty context, an utterance's start, the rest

# `shorter` is the row of the n-gram without its first token. Only the longest n-gram that ends at
# a token is counted; smoothing passes the counts down.
NGRAMS = row_type(("shorter", np.int32), ("order", np.int32), ("count", np.int32))


def new_ngrams() -> Table:
    rows = np.zeros(FIRST_NGRAM, NGRAMS)
    rows["shorter"][BEGIN], rows["order"][BEGIN] = ROOT, 1
    return table_of(rows, 4096)


def is_sound(rows: Records, types: int, order: int) -> bool:
    """Of rows from a file: compiled code does not check its indices."""
    limits = {"first": len(rows), "shorter": len(rows), "second": types, "order": order + 1}
    if len(rows) < FIRST_NGRAM:
        return False
    return all(rows[name].max() < max(limit, 1) for name, limit in limits.items())


@inline
def as_context(ngrams: Table, order: int, index: int) -> int:
    """What the model remembers after an n-gram: its last `order` - 1 tokens at most."""
    row = ngrams.rows[index]
    return index if row.order < order else np.int64(row.shorter)  # type: ignore[return-value]


@kernel
def count(ngrams: Table, order: int, stream: Ints, start: int, stop: int, longest: Ints) -> int:
    """Count while there is room, and say where that ended. `longest` gets each place's n-gram."""
    rows = ngrams.rows
    for position in range(start, stop):
        # Before the first token, index -1 finds the stream's final BOUNDARY.
        last = BEGIN if stream[position - 1] == BOUNDARY else longest[position - 1]
        token, context = stream[position], as_context(ngrams, order, last)
        if not reserve(ngrams, rows[context].order + 1):
            return position
        index = find_or_add(ngrams, context, token)
        rows[index].count += 1
        longest[position] = index
        while not rows[index].order:  # a new n-gram, whose shorter forms may be new too
            rows[index].order = rows[context].order + 1
            context = rows[context].shorter
            rows[index].shorter = find_or_add(ngrams, context, token) if context else ROOT
            if not context:
                break
            index = rows[index].shorter
    return stop
