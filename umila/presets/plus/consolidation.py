"""From the counted windows to what each frame expects after each context, and the networks.

Like the paper's similarity (2.5), this is worked out when a query needs it.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from umila.kernels.compiled import kernel, prefetch
from umila.kernels.sparse import Part, Sparse, matrix_of, span
from umila.kernels.table import (
    SIZE,
    WEIGHTS,
    Records,
    Table,
    find_or_add,
    halves,
    new_table,
    prefetch_bucket,
    prefetch_row,
    row_type,
    table_of,
    used,
)
from umila.learner import Ints
from umila.presets.plus.classes import partitioned
from umila.presets.plus.frames import (
    CHUNKS,
    CLASS,
    MEMBER,
    OPENINGS,
    Frame,
    Hashes,
    hash_contexts,
    reader_of,
)
from umila.presets.plus.network import ABSENT, Network
from umila.presets.plus.parameters import PlusParameters
from umila.presets.plus.replay import NETWORKS, network_share, trained
from umila.presets.plus.windows import (
    EDGE,
    NEXT,
    SHIFT,
    WIDTH,
    WINDOWS,
    PlusMemory,
    Symbols,
)
from umila.progress import progress

CONTEXTS = row_type()
TALLIES = row_type(("total", np.int32), ("latest", np.int32))  # the entry of its latest outcome
# The most entries of a frame, its copies in all partitions together. Past that it drops its rarest.
ROOM = 2_400_000
BLOCK = 4096  # windows that are gathered and hashed together
AHEAD = 32  # how many windows early a context is fetched from memory
# Chains of frames, in order. After these, each partition has one for CLASS and one for MEMBER.
OPENING_CHAIN, CHUNK_CHAIN, FIRST_CLASS_CHAIN = range(3)


class Expectations(NamedTuple):
    partitions: Symbols
    chains: Ints  # where each starts among the readers
    readers: Hashes  # a row for each frame
    contexts: Table  # of all frames
    outcomes: Sparse  # for each context, in ascending order, with running sums of probability
    networks: tuple[Network, ...]
    network_share: float  # of all together
    p_novel: float


class Evidence(NamedTuple):
    """Some of the windows, in an order in which those with the same outcome lie together."""

    windows: Symbols  # all of them: a copy in each order would double the memory
    order: Symbols
    counts: Symbols  # in that order

    def sorted_by(self, outcomes: Symbols) -> "Evidence":
        """Given the outcome that each symbol counts as."""
        small = outcomes.astype(np.min_scalar_type(outcomes.max()))  # NumPy sorts these by radix
        order = np.argsort(small[self.windows[self.order, NEXT]], kind="stable")
        return Evidence(self.windows, self.order[order], self.counts[order])


def consolidate(memory: PlusMemory, parameters: PlusParameters) -> Expectations:
    rows, symbols = memory.counted()[1:], len(memory.vocabulary) + SHIFT
    if not len(rows):  # before any learning there is only the end
        rows = np.array([(0, 0, 1, EDGE)], WINDOWS)
    share = network_share(len(rows), parameters.replays)
    random = np.random.default_rng(parameters.seed)
    networks = tuple(
        trained(rows, symbols, parameters.replays, random) if share else ABSENT
        for _ in range(NETWORKS)
    )
    with progress("consolidating", len(parameters.partitions), "partitions") as report:
        partitions = partitioned(rows, symbols, parameters.partitions, parameters.seed)
        builder = _Builder(parameters.cues)
        builder.add_chains(rows, partitions, report)
    return Expectations(partitions, *builder.built(), networks, share, float(parameters.p_novel))


class _Builder:
    def __init__(self, cues: Sequence[str]) -> None:
        self.cues, self.chains = (None, *cues), [0]
        self.readers: list[Hashes] = []
        self.block, self.keys = np.empty((BLOCK, WIDTH), np.int32), np.empty(BLOCK, np.uint64)
        # These grow in place: joining the frames' matrices at the end would double the memory.
        self.contexts = bytearray(CONTEXTS.itemsize)  # row 0 has nothing
        self.start, self.column, self.value = bytearray(16), bytearray(), bytearray()

    def add_chains(self, rows: Records, partitions: Symbols, report: Callable[[int], None]) -> None:
        heard = Evidence(rows["symbols"], np.arange(len(rows), dtype=np.int32), rows["count"])
        heard = heard.sorted_by(np.arange(partitions.shape[1], dtype=np.int32))
        self._add_chain(OPENINGS, heard, partitions[0], ROOM)
        heard, room = self._add_chain(CHUNKS, heard, partitions[0], ROOM), ROOM // len(partitions)
        for done, classes in enumerate(partitions, 1):
            self._add_chain(CLASS, heard.sorted_by(classes), classes, room)
            by_word = Evidence(heard.windows, heard.order.copy(), heard.counts.copy())
            self._add_chain(MEMBER, by_word, classes, room)
            report(done)

    def _add_chain(
        self, frames: Sequence[Frame], evidence: Evidence, classes: Symbols, room: int
    ) -> Evidence:
        """Add the frames, and return the evidence that they do not absorb, written over the old."""
        for frame in frames:
            if frame.cue in self.cues:
                self.readers.append(reader_of(frame, frames is MEMBER, len(self.readers)))
                found = self._add_frame(frame, evidence, classes, frames is CLASS, room)
                if frame.absorbs:
                    windows, order, counts = evidence
                    evidence = Evidence(windows, order[:found], counts[:found])
        self.chains.append(len(self.readers))
        return evidence

    def _add_frame(
        self, frame: Frame, evidence: Evidence, classes: Symbols, of_classes: bool, room: int
    ) -> int:
        size = len(evidence.counts)
        table, entries = new_table(TALLIES, size + 1), np.zeros(size, WEIGHTS)
        arguments = self.readers[-1], evidence, classes, of_classes, frame.absorbs
        found = _tally(table, *arguments, self.block, self.keys, entries)
        contexts, entries = used(table)[1:], entries[:found]
        if found > room and frame.pattern:  # the last frame must know every outcome
            entries = entries[entries["weight"] > np.partition(entries["weight"], -room)[-room]]
            kept, entries["first"] = np.unique(entries["first"], return_inverse=True)
            contexts = contexts[kept]
        outcomes = matrix_of(Part(entries, len(contexts)))
        _discount(outcomes, contexts, float(frame.discount), float(frame.caution))
        self.contexts += contexts[["first", "second"]].astype(CONTEXTS).data
        self.start += (outcomes.start[1:] + len(self.value) // outcomes.value.itemsize).data
        self.column += outcomes.column.data
        self.value += outcomes.value.data
        return found

    def built(self) -> tuple[Ints, Hashes, Table, Sparse]:
        outcomes = Sparse(
            np.frombuffer(self.start, np.int64),
            np.frombuffer(self.column, np.uint32),
            np.frombuffer(self.value, np.float64),
        )
        contexts = table_of(np.frombuffer(self.contexts, CONTEXTS))
        return np.array(self.chains), np.array(self.readers), contexts, outcomes


@kernel
def _tally(
    contexts: Table,
    reader: Hashes,
    evidence: Evidence,
    classes: Symbols,
    of_classes: bool,
    absorbs: bool,
    block: Symbols,
    keys: Hashes,
    entries: Records,
) -> int:
    """Count each (context, outcome), and return how many there are.

    If the frame absorbs, the first window of each moves to the front, with a count of 1.
    """
    (windows, order, counts), found = evidence, 0
    for start in range(0, len(order), BLOCK):
        size = min(BLOCK, len(order) - start)
        for index in range(size):
            prefetch(windows[order[start + min(index + AHEAD, size - 1)]], 0)
            for place in range(WIDTH):
                block[index, place] = windows[order[start + index], place]
        hash_contexts(reader, classes, block, keys[:size])
        for index in range(size):
            prefetch_bucket(contexts, *halves(keys[min(index + AHEAD, size - 1)]))
            prefetch_row(contexts, *halves(keys[min(index + AHEAD // 2, size - 1)]))
            word, count, known = block[index, NEXT], counts[start + index], contexts.counts[SIZE]
            row = find_or_add(contexts, *halves(keys[index]))
            context, outcome = contexts.rows[row], classes[word] if of_classes else word
            # The windows are sorted, so an outcome that is not the context's latest is new to it.
            if row == known or entries[context.latest].second != outcome:
                entries[found].first, entries[found].second = row - 1, outcome
                if absorbs:
                    order[found], counts[found] = order[start + index], 1
                context.latest, found = found, found + 1
            entries[context.latest].weight += count
            context.total += count
    return found


@kernel
def _discount(counts: Sparse, contexts: Records, discount: float, caution: float) -> None:
    """Turn each row's counts into running sums of the probability that they keep."""
    for row in range(len(counts.start) - 1):
        total, kept = contexts[row].total + caution, 0.0
        for entry in span(counts, row):
            kept += counts.value[entry] - discount * (1 + min(counts.value[entry], 3)) / 2
            counts.value[entry] = kept / total
