"""The phonological loop (2.2): the latest positions of the input, and what was found at them.

A position holds a token or a boundary. Each array is a ring, whose length is a power of two.
"""

from math import comb
from typing import Any, NamedTuple

import numpy as np

from umila.kernels.compiled import helper, inline
from umila.kernels.table import Records, Table, grown, new_table
from umila.model.backlog import Backlog, new_backlog
from umila.model.graph import BEGIN, ROOT, extend, extension
from umila.model.parameters import Rules
from umila.model.repeats import RIVAL
from umila.vocabulary import BOUNDARY

POSITION = np.dtype(
    [
        ("token", np.int64),
        ("depth", np.int64),  # how far into its utterance: 1 for the first token, 0 for a boundary
        ("previous", np.int64),  # where the same token stood last, or -1
        ("found", np.int64),  # how many occurrences end here
        ("spans", np.int64),  # one bit for each span that they have
        ("fillings", np.int64),  # how many fillings there have been, up to and including here
    ]
)
OCCURRENCE = np.dtype([("node", np.int32), ("span", np.int32)])
FILLING = np.dtype(
    [
        ("slot", np.int32),
        ("filler", np.int32),
        ("start", np.int32),  # the first and last position of the whole slot collocation
        ("end", np.int32),
        ("previous", np.int64),  # the same slot collocation's filling before this one, or -1
    ]
)


class Loop(NamedTuple):
    positions: Records
    occurrences: Records  # a row for each position: the slot-free ones first, shortest first
    fillings: Records
    # The rest is only of use while learning, and is not saved.
    rivals: Table  # a plain list: see `interchanges`
    links: Backlog
    fillers: Backlog
    interchanges: Backlog


def new_loop(rules: Rules) -> Loop:
    """A loop that holds the boundary before the first utterance."""
    # A slot collocation's occurrence is fixed by the widths of its three parts.
    most_found = rules.max_span + comb(rules.max_span, 3)
    positions = np.zeros(_ring(max(rules.loop_size, rules.max_span) + 1), POSITION)
    occurrences = np.zeros((_ring(rules.max_span + 1), most_found), OCCURRENCE)
    positions[0] = (BOUNDARY, 0, -1, 1, 0, 0)
    occurrences[0, 0] = (BEGIN, 1)
    fillings, backlogs = np.zeros(256, FILLING), (new_backlog(), new_backlog(), new_backlog())
    return Loop(positions, occurrences, fillings, new_table(RIVAL, 256), *backlogs)


def grown_loop(loop: Loop, rules: Rules, position: int) -> Loop:
    """The loop, with more room for whatever ran out of it at `position`."""
    loop = loop._replace(rivals=grown(loop.rivals))
    counts = loop.positions["fillings"]
    oldest = max(0, position - rules.loop_size)
    if counts[position % len(counts)] - counts[oldest % len(counts)] < len(loop.fillings):
        return loop
    # Twice over, so that every filling is found under its number in the longer ring too.
    return loop._replace(fillings=np.tile(loop.fillings, 2))


def _ring(least: int) -> int:
    return 1 << least.bit_length()


@inline
def at(ring: Records, index: int) -> Any:
    return ring[np.uint64(index & (len(ring) - 1))]


@inline
def found_at(loop: Loop, position: int, index: int) -> Any:
    """One of the occurrences that end at a position."""
    return loop.occurrences[np.uint64(position & (len(loop.occurrences) - 1)), np.uint64(index)]


@inline
def forgotten(loop: Loop, rules: Rules, now: int) -> int:
    """How many fillings have left the loop."""
    count: int = at(loop.positions, max(0, now - rules.loop_size)).fillings
    return count


@inline
def find_stretch(nodes: Table, loop: Loop, end: int, width: int) -> int:
    """The trie's row for the `width` tokens up to position `end`, or 0."""
    row = ROOT
    for position in range(end, end - width, -1):
        row = extension(nodes, row, at(loop.positions, position).token)
        if not row:
            break
    return row


@helper
def add_stretch(nodes: Table, positions: Records, row: int, end: int, width: int) -> int:
    """Add to the trie the `width` tokens up to position `end`, followed by `row`."""
    for position in range(end, end - width, -1):
        row = extend(nodes, row, at(positions, position).token)
    return row
