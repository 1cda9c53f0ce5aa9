"""The class that users meet."""

import heapq
from collections import deque
from collections.abc import Callable, Iterable
from copy import deepcopy
from functools import partial
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from umila.errors import check_range
from umila.kernels.slicing import WORK_PER_CALL, slices
from umila.kernels.table import Records, table_of, typed, used
from umila.learner import Floats, Ints, Utterance
from umila.model import UMILA
from umila.model.graph import ROOT, TOKEN, UNKNOWN
from umila.presets.bounded.memory import BoundedMemory, new_contexts, seldom_perceived, without
from umila.presets.bounded.parameters import BoundedParameters
from umila.presets.bounded.perception import best_spans, rate_stream
from umila.presets.bounded.prediction import predict, produce, recognise, successors_of
from umila.presets.bounded.priming import LONGEST_MATCH
from umila.presets.bounded.units import new_graph
from umila.sentences import Producer
from umila.streams import by_utterance, chunks, totals
from umila.vocabulary import BOUNDARY, as_utterances

if TYPE_CHECKING:
    import pandas as pd


class UMILABounded(UMILA):
    """U-MILA whose units compete for their weight, whose attention wanes, and which forgets.

    The loop primes only `running_surprisal`: every other query is put to the graph alone.

    Args:
        seed: Has no effect, since nothing is drawn at random.
        parameters: The fields of `BoundedParameters`.

    Raises:
        UmilaError: If a parameter is unknown or out of range, or has no effect on this preset.
    """

    preset_name = "bounded"
    parameter_type = BoundedParameters
    readout = ("onset", "first_pair", "parts", "symmetric_similarity", "similarity_weights")
    _parameters: BoundedParameters
    _memory: BoundedMemory

    def __init__(self, *, seed: int = 0, **parameters: Any) -> None:
        super().__init__(seed=seed, **parameters)
        recent = np.full(self._parameters.loop_size + LONGEST_MATCH, BOUNDARY)
        parts: dict[str, Any] = vars(self._memory) | {"graph": new_graph()}
        self._memory = BoundedMemory(**parts, limits=self._parameters.limits(), recent=recent)

    def running_surprisal(self, utterances: Iterable[Utterance]) -> Floats:
        self._begin_learning(utterances)
        return self._memory.listen(utterances, predicting=True)

    def score(self, items: Iterable[Utterance], sentence: bool = True) -> Floats:
        """The natural logarithm of each sentence's probability, or each fragment's familiarity."""
        stream = self._memory.vocabulary.encode(items, grow=False)
        return totals(self._logs(predict if sentence else recognise, stream), stream)

    def surprisal(self, items: Iterable[Utterance]) -> list[Floats]:
        stream = self._memory.vocabulary.encode(items, grow=False)
        return by_utterance(-self._logs(predict, stream), stream)

    def _logs(self, fill: Callable[..., None], stream: Ints) -> Floats:
        graph, limits, logs = self._memory.graph, self._memory.limits, np.zeros(len(stream))
        contexts = new_contexts(limits)
        for start, stop in slices("scoring", len(stream), WORK_PER_CALL // len(contexts)):
            fill(graph, limits, stream, contexts, logs, start, stop)
        return logs

    def _producer(self) -> Producer:
        graph, limits = self._memory.graph, self._memory.limits
        return partial(produce, graph, limits, successors_of(graph, limits), new_contexts(limits))

    def _strengths(self, stream: Ints, start: int, stop: int) -> Floats:
        """The log strength of the unit that ends at each of these places, for each length."""
        graph, limits = self._memory.graph, self._memory.limits
        strengths = np.zeros((stop - start, limits.max_span))
        rate_stream(graph, limits, stream, np.zeros(limits.max_span, np.int64), strengths, start)
        with np.errstate(divide="ignore"):
            return np.asarray(np.log(strengths))

    def segment(self, items: Iterable[Utterance], sentence: bool = True) -> list[list[list[str]]]:
        """For each item, its likeliest division into units. Fragments are divided alike."""
        items = as_utterances(items)
        stream = self._memory.vocabulary.encode(items, grow=False)
        best, last_spans = np.zeros(len(stream) + 1), np.zeros_like(stream)
        for start, stop in slices("segmenting", len(stream), WORK_PER_CALL // 16):
            best_spans(self._strengths(stream, start, stop), best, last_spans, start)
        cuts, place, steps = np.zeros(len(stream), np.bool_), len(stream), last_spans.tolist()
        while place:
            place -= steps[place - 1]
            cuts[place] = True
        return chunks(items, stream, cuts)

    def covers(self, item: Utterance, k: int = 10) -> "pd.DataFrame":
        """The `k` likeliest divisions of a sentence, among which its probability is shared."""
        import pandas as pd

        check_range("k", k, 1, 10**4, whole=True)
        (item,) = as_utterances([item])
        stream = self._memory.vocabulary.encode([item], grow=False)
        # For each of the latest places: the best divisions, as their units' lengths, and the sum.
        best = deque([[(0.0, b"")]], self._memory.limits.max_span)
        summed = [0.0]
        for logs in self._strengths(stream, 0, len(item)):
            ways = [(int(less) + 1, logs[less]) for less in np.flatnonzero(logs > -np.inf)]
            longer = (
                (so_far + log, sizes + bytes([size]))
                for size, log in ways
                for so_far, sizes in best[-size]
            )
            best.append(heapq.nlargest(k, longer))
            summed.append(np.logaddexp.reduce([summed[-size] + log for size, log in ways]))
        texts = [
            " ".join(f"[{' '.join(item[low:high])}]" for low, high in pairwise(cuts))
            for cuts in (accumulate(sizes, initial=0) for _, sizes in best[-1])
        ]
        shares = np.array([log for log, _ in best[-1]]) - summed[-1]
        logs = self.score([item]) + shares
        columns = {"log_probability": logs, "probability": np.exp(logs), "share": np.exp(shares)}
        return pd.DataFrame({"cover": texts, **columns})

    def nodes(self) -> "pd.DataFrame":
        """The paper's table, with `heard`: a node's occurrences, whether as a unit or not."""
        nodes, graph = super().nodes(), self._memory.graph
        heard = used(graph.nodes)["heard"][nodes["id"].to_numpy()] / graph.clock["increment"]
        return nodes.assign(compositions=nodes["compositions"].str.removesuffix(" + "), heard=heard)

    def with_parameters(self, **changes: Any) -> Self:
        other = super().with_parameters(**changes)
        other._memory.limits = other._parameters.limits()
        return other

    def pruned(self, threshold: float = 0.1) -> Self:
        """A copy without the collocations that are a unit in less than this share of hearings."""
        check_range("threshold", threshold, 0, 1)
        memory = deepcopy(self._memory)
        seldom = seldom_perceived(memory.graph, threshold * memory.limits.attention)
        memory.graph, _ = without(memory.graph, seldom)
        return self._copy(memory, self.parameters)

    def _arrays(self) -> dict[str, Records]:
        graph = self._memory.graph
        tables = {"nodes": used(graph.nodes), "edges": used(graph.edges)}
        return tables | {"clock": graph.clock, "recent": self._memory.recent}

    def _restore(self, tokens: list[str], arrays: dict[str, Records]) -> None:
        blanks = self._arrays().items()
        nodes, edges, clock, recent = (typed(arrays[name], blank.dtype) for name, blank in blanks)
        memory = self._memory
        if not (  # compiled code does not check its indices
            recent.shape == memory.recent.shape
            and max(UNKNOWN, edges["first"].max(), edges["second"].max()) < len(nodes)
            and nodes["second"][ROOT] == np.count_nonzero(nodes["kind"] == TOKEN) == len(tokens)
        ):
            raise ValueError("the arrays do not match")
        memory.vocabulary.update(zip(tokens, range(len(tokens)), strict=True))
        graph = memory.graph._replace(nodes=table_of(nodes), edges=table_of(edges), clock=clock)
        memory.graph, memory.recent = graph, recent
