"""Segmenting each window of the input, and then handing it to the paper's learning process."""

from dataclasses import dataclass, field

import numpy as np

from umila.kernels.compiled import inline, kernel
from umila.kernels.slicing import WORK_PER_CALL
from umila.kernels.table import find, grown, reserve, strengthen
from umila.learner import Ints
from umila.model.graph import (
    COLLOCATION,
    INPUT,
    ROOT,
    SEGMENTATION,
    TOKEN,
    Graph,
    extend,
    make_node,
)
from umila.model.learning import learn_stream
from umila.model.loop import Loop
from umila.model.memory import Memory
from umila.model.parameters import Rules
from umila.presets.segmenter.grams import LONGEST, hear, spell
from umila.presets.segmenter.lattice import Lattice, max_span, weigh
from umila.presets.segmenter.lexicon import TYPES, Lexicon
from umila.vocabulary import BOUNDARY

WORTH_COUNTING = 0.03  # the least chance of being a word that leaves a trace
NODE_AT = 0.5  # the count at which a word becomes a node


@dataclass
class SegmentingMemory(Memory):
    lexicon: Lexicon
    lattice: Lattice
    _segmented: Ints = field(init=False)  # how far into the stream being read

    def _read(self, stream: Ints) -> None:
        self._segmented = np.zeros(1, np.int64)
        super()._read(stream)

    def _read_slice(self, stream: Ints, done: int) -> int:
        self.lexicon = Lexicon(*map(grown, self.lexicon))
        paper = self.graph, self.loop, self.rules
        return _learn(paper, self.lexicon, self.lattice, stream, self._segmented, done)


@kernel
def _learn(
    paper: tuple[Graph, Loop, Rules],
    lexicon: Lexicon,
    lattice: Lattice,
    stream: Ints,
    segmented: Ints,
    done: int,
) -> int:
    """Read on while room and time allow. `segmented[0]` runs up to a window ahead of `done`."""
    graph, loop, rules = paper
    stop = min(len(stream), done + WORK_PER_CALL // (4 * rules.max_span))
    while done < stop:
        if done == segmented[0]:
            if not _make_room(graph, lexicon, lattice):
                break
            size = weigh(graph.nodes, lexicon, lattice, stream, done)
            if size:
                hear(lexicon.grams, lattice.runs, stream, done, size)
                opens = stream[done - 1] == BOUNDARY  # at the start, index -1 finds the last one
                _count_words(graph, lexicon, lattice, stream[done : done + size], opens)
                if opens and size <= max_span(lattice) and stream[done + size] == BOUNDARY:
                    strengthen(lexicon.words, ROOT, size, 1.0)
            segmented[0] += size + (stream[done + size] == BOUNDARY)
        done = learn_stream(graph, loop, None, rules, stream[: segmented[0]], done)
        if done < segmented[0]:
            break
    return done


@inline
def _make_room(graph: Graph, lexicon: Lexicon, lattice: Lattice) -> bool:
    return (
        reserve(graph.nodes, lattice.candidates.size)
        and reserve(lexicon.words, lattice.candidates.size)
        and reserve(lexicon.grams, LONGEST * len(lattice.places))
    )


@inline
def _count_words(
    graph: Graph, lexicon: Lexicon, lattice: Lattice, tokens: Ints, opens: bool
) -> None:
    """Add to each candidate its chance of being a word, found by a pass from the end backwards."""
    places, counted = lattice.places, 0.0
    for place, token in enumerate(tokens):
        places[place].chance = 0.0
        may_be_new = not lattice.candidates[place + 1, 1].count
        if may_be_new and make_node(graph, extend(graph.nodes, ROOT, token), TOKEN, INPUT):
            strengthen(lexicon.words, ROOT, TYPES, 1.0)
    places[len(tokens)].chance = 1.0
    for end in range(len(tokens), 0, -1):
        for span in range(1, min(end, max_span(lattice)) + 1):
            chance = places[end].chance * lattice.candidates[end, span].share
            places[end - span].chance += chance
            if chance < WORTH_COUNTING:
                continue
            row = ROOT
            for place in range(end - 1, end - span - 1, -1):
                row = extend(graph.nodes, row, tokens[place])
            before = strengthen(lexicon.words, row, 0, chance)
            counted += chance
            if opens and span == end:
                lexicon.words.rows[find(lexicon.words, row, 0)].opened += chance
            if before < 1:  # spelling is learned from types: a word counts once at most
                spell(lexicon.grams.rows, lattice.runs, end - span, end, min(chance, 1 - before))
            if before + chance >= NODE_AT:
                make_node(graph, row, COLLOCATION, SEGMENTATION)
    strengthen(lexicon.words, ROOT, 0, counted)
