"""Feeding the input to the compiled loop, and dropping from the graph what has been forgotten."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from umila.kernels.slicing import in_slices
from umila.kernels.table import grown, table_of, used
from umila.learner import Floats, Ints, Utterance
from umila.model.graph import COLLOCATION, RESCALE_AT, TOKEN, Graph
from umila.model.growth import check_length
from umila.model.memory import Memory
from umila.presets.bounded.learning import learn_stream
from umila.presets.bounded.parameters import Limits
from umila.presets.bounded.perception import Percepts, new_percepts
from umila.presets.bounded.units import COUNTS
from umila.vocabulary import BOUNDARY

FORGOTTEN = 1e-9  # of a count. Nothing that perception still holds can have fallen so far


@dataclass
class BoundedMemory(Memory):
    limits: Limits
    recent: Ints  # the end of the input so far, which takes the place of the paper's `loop`

    def learn(self, utterances: Iterable[Utterance]) -> None:
        self.listen(utterances, predicting=False)

    def listen(self, utterances: Iterable[Utterance], predicting: bool) -> Floats:
        """Learn, and if `predicting` give each token's surprisal."""
        with self._kept_sound():
            new = self.vocabulary.encode(utterances, grow=True)
            check_length(self.position + len(new))
            held, stream = len(self.recent), np.append(self.recent, new)
            offset, percepts = held - self.position, new_percepts(self.limits)
            surprisals = np.empty(len(stream) if predicting else 0)
            try:
                in_slices(
                    "learning",
                    "tokens",
                    len(new),
                    lambda done: self._advance(percepts, stream, surprisals, held + done) - held,
                )
            finally:
                done = self.position + offset
                while stream[done - 1] != BOUNDARY:  # after Ctrl-C, the utterance ends here
                    stream[done] = BOUNDARY
                    done = self._advance(percepts, stream[: done + 1], surprisals, done)
                self.recent = stream[done - held : done].copy()
        return np.asarray(surprisals[held:][new != BOUNDARY]) if predicting else surprisals

    def _advance(self, percepts: Percepts, stream: Ints, surprisals: Floats, done: int) -> int:
        if self.graph.clock["increment"][0] > RESCALE_AT:
            self._forget(percepts)
        graph = self.graph
        self.graph = graph._replace(nodes=grown(graph.nodes), edges=grown(graph.edges))
        contexts = new_contexts(self.limits)
        scratch = percepts, contexts, np.empty(len(contexts))
        return learn_stream(self.graph, self.limits, *scratch, stream, surprisals, done)

    def _forget(self, percepts: Percepts) -> None:
        rows = used(self.graph.nodes)
        faded = rows["heard"] < FORGOTTEN * self.graph.clock["increment"]
        graph, renumbered = without(self.graph, faded & (rows["kind"] > TOKEN))
        self.graph, percepts.units[:] = graph, renumbered[percepts.units]


def new_contexts(limits: Limits) -> Ints:
    return np.zeros(limits.max_gap + limits.max_span, np.int64)


def seldom_perceived(graph: Graph, threshold: float) -> NDArray[np.bool_]:
    """The collocations with less than this weight for each hearing, unless another ends in them."""
    rows = used(graph.nodes)
    seldom = (rows["kind"] == COLLOCATION) & (rows["weight"] < threshold * rows["heard"])
    for length in range(rows["length"].max(), 2, -1):
        seldom[rows["first"][~seldom & (rows["length"] == length)]] = False
    return np.asarray(seldom)


def without(graph: Graph, dropped: NDArray[np.bool_]) -> tuple[Graph, Ints]:
    """A copy without these nodes or any forgotten edge, rescaled; and where each row went."""
    clock, renumbered = graph.clock.copy(), np.cumsum(~dropped) - 1
    rows, edges = used(graph.nodes)[~dropped], used(graph.edges)
    kept = ~dropped[edges["first"]] & (edges["weight"] > FORGOTTEN * clock["increment"])
    kept[0] = True  # a table's unused row
    edges = edges[kept]
    for table, ends in (rows, ["first"]), (edges, ["first", "second"]):
        for end in ends:
            table[end] = renumbered[table[end]]
    for name in COUNTS:
        rows[name] /= clock["increment"]
    edges["weight"] /= clock["increment"]
    rows["onward"] = np.bincount(edges["first"], edges["weight"], len(rows))
    clock["increment"] = 1.0
    return graph._replace(nodes=table_of(rows), edges=table_of(edges), clock=clock), renumbered
