"""All that a learner has learned, and the driver that feeds it to the compiled loop."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

import numpy as np

from umila.kernels.slicing import WORK_PER_CALL, in_slices
from umila.kernels.table import grown, used
from umila.learner import Floats, Ints, Utterance
from umila.model.graph import TOKEN, Graph, grown_graph, new_graph
from umila.model.growth import Growth, check_length
from umila.model.learning import learn_stream
from umila.model.lookahead import LARGE, learn_looking_ahead, new_scratch
from umila.model.loop import Loop, grown_loop, new_loop
from umila.model.parameters import Rules
from umila.model.repeats import Repeats, grown_repeats, new_repeats, settle
from umila.model.running import predict_and_learn
from umila.vocabulary import BOUNDARY, Vocabulary

CROWDED = 12  # nodes that end at each position. In speech there are two or three
RECURRING = 100  # links for each new edge, from which tallying pays
MAX_TALLIES = 8_000_000


@dataclass
class Memory:
    rules: Rules
    vocabulary: Vocabulary
    graph: Graph
    loop: Loop
    repeats: Repeats | None = field(default=None, kw_only=True)  # only while it is learning

    @classmethod
    def blank(cls, rules: Rules) -> "Memory":
        return cls(rules, Vocabulary(), new_graph(), new_loop(rules))

    @property
    def position(self) -> int:
        return int(self.graph.clock["position"][0])

    @property
    def tokens(self) -> int:
        return int(self.graph.clock["tokens"][0])

    def learn(self, utterances: Iterable[Utterance]) -> None:
        with self._kept_sound():
            self._read(self.vocabulary.encode(utterances, grow=True))

    def running_surprisal(self, utterances: Iterable[Utterance], p_rand: float) -> Floats:
        with self._kept_sound():
            stream = self.vocabulary.encode(utterances, grow=True)
            surprisals = np.full(len(stream), np.nan)
            scratch = np.empty(len(self.vocabulary), np.int64)

            def read_slice(stream: Ints, done: int) -> int:
                state = self.graph, self.loop, self.rules
                return predict_and_learn(*state, stream, p_rand, scratch, surprisals, done)

            self._feed(stream, read_slice)
        return np.asarray(surprisals[stream != BOUNDARY])

    def _read(self, stream: Ints) -> None:
        try:
            self._feed(stream, self._read_slice)
        finally:
            self._settle()

    def _feed(self, stream: Ints, read_slice: Callable[[Ints, int], int]) -> None:
        check_length(self.position + len(stream))
        # Making the room that speech needs saves copying later.
        nodes = grown(self.graph.nodes, len(stream) // 16)
        self.graph = self.graph._replace(nodes=nodes, edges=grown(self.graph.edges, len(stream)))

        growth = Growth(self.rules, self.position + len(stream))

        def advance(done: int) -> int:
            growth.check(self.graph)
            self.graph = grown_graph(self.graph)
            self.loop = grown_loop(self.loop, self.rules, self.position + 1)
            return read_slice(stream, done)

        in_slices("learning", "tokens", len(stream), advance)

    def _read_slice(self, stream: Ints, done: int) -> int:
        """Learn in whichever way is quickest for the latest input. Only rounding differs."""
        graph, loop, found = self.graph, self.loop, self.loop.positions["found"].mean()
        if self.repeats is not None:
            self.repeats = repeats = grown_repeats(self.repeats)
            stop = learn_stream(graph, loop, repeats, self.rules, stream, done)
            tallies = len(used(repeats.links)) + len(used(repeats.swaps))
            if found < CROWDED / 2 or tallies > MAX_TALLIES:
                self._settle()
            return stop
        if found < CROWDED and len(graph.edges.rows) > LARGE:
            return learn_looking_ahead(graph, loop, self.rules, stream, new_scratch(), done)
        edges = len(used(graph.edges))
        stop = learn_stream(graph, loop, None, self.rules, stream, done)
        links, new = (stop - done) * found**2, len(used(graph.edges)) - edges
        if found >= CROWDED and links > max(WORK_PER_CALL / 2, RECURRING * new):
            self.repeats = new_repeats(len(loop.fillings))
        return stop

    def _settle(self) -> None:
        if self.repeats is not None:
            settle(self.repeats, self.graph)
            self.repeats = None

    @contextmanager
    def _kept_sound(self) -> Iterator[None]:
        try:
            yield
        except BaseException:
            self._stop_here()
            raise

    def _stop_here(self) -> None:
        """After Ctrl-C or bad input, leave a sound model of what was read so far."""
        self._settle()  # which may itself have been interrupted
        self.vocabulary.keep_first(int(np.count_nonzero(used(self.graph.nodes)["kind"] == TOKEN)))
        if self.loop.positions["depth"][self.position % len(self.loop.positions)]:
            self._read(np.array([BOUNDARY]))
