"""What has been worked out from the graph since it last changed."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from umila.errors import UmilaError
from umila.kernels.sparse import Sparse
from umila.kernels.table import WEIGHTS, Table, new_table, used
from umila.learner import Floats, Utterance
from umila.model.chart import Chart, build_chart, next_end
from umila.model.grammar import Grammar
from umila.model.graph import BEGIN, END
from umila.model.memory import Memory
from umila.model.openings import Openings, begun_in, openings_of
from umila.model.parameters import Parameters
from umila.model.prefixes import surprisals
from umila.model.probability import Trellis
from umila.model.production import Choices, choices_of
from umila.model.states import States, states_of, with_steps
from umila.model.steps import Steps
from umila.streams import lengths

if TYPE_CHECKING:
    from umila.model.inspection import Inspector

# Nested slots can cover any stretch of an item, so exact scoring is quadratic at worst.
MAX_NESTED_TOKENS = 2_500
# These bound the memory that scoring takes.
BATCH_TOKENS, PREFIX_BATCH_TOKENS = 400_000, 20_000
MAX_KEPT_STEPS = 10_000_000  # from one batch to the next


class Queries:
    def __init__(self, memory: Memory, parameters: Parameters) -> None:
        self.memory, self.grammar = memory, Grammar(memory.graph, parameters)

    @cached_property
    def steps(self) -> Steps:
        return Steps(self.grammar)

    @cached_property
    def openings(self) -> Openings:
        return openings_of(self.grammar)

    @cached_property
    def choices(self) -> Choices:
        return choices_of(self.grammar)

    @cached_property
    def inspector(self) -> "Inspector":
        from umila.model.inspection import Inspector  # pandas is slow to import

        return Inspector(self.memory)

    def trellises(self, items: Iterable[Utterance], sentence: bool = True) -> Iterator[Trellis]:
        """The items, parsed in batches."""
        known = new_table(WEIGHTS)
        for chart in self._charts(items, BATCH_TOKENS):
            starts, ends = states_of(chart, self.grammar.size)
            known = self._work_out(known, ends, [starts], sentence)
            yield Trellis(chart, starts, ends, known)

    def surprisals(self, items: Iterable[Utterance]) -> Iterator[Floats]:
        known = new_table(WEIGHTS)
        for chart in self._charts(items, PREFIX_BATCH_TOKENS):
            starts, ends = states_of(chart, self.grammar.size)
            begun, widths = begun_in(self.openings, chart.stream)
            known = self._work_out(known, ends, [starts, begun], groups=self.openings.groups)
            trellis = Trellis(chart, starts, ends, known)
            yield from surprisals(self.grammar, self.openings, trellis, begun, widths)

    def _work_out(
        self,
        known: Table,
        ends: States,
        starts: list[States],
        sentence: bool = True,
        groups: Sparse | None = None,
    ) -> Table:
        """The steps `known` from earlier batches, and those of this one."""
        if len(used(known)) > MAX_KEPT_STEPS:
            known = new_table(WEIGHTS)
        worked_out = len(used(known))
        for each in starts:
            known = with_steps(known, ends, each)
        new = used(known)[worked_out:]
        contexts, targets = new["first"].astype(np.int64), new["second"].astype(np.int64)
        inner = np.full(len(new), True) if sentence else (contexts != BEGIN) & (targets != END)
        new["weight"][inner] = self.steps.between(contexts[inner], targets[inner], groups)
        if not sentence:  # a fragment starts by a node's share of the weight, and need not end
            outer = targets[~inner]
            new["weight"][~inner] = np.where(outer == END, 1.0, self.grammar.first_node[outer])
        return known

    def _charts(self, items: Iterable[Utterance], tokens: int) -> Iterator[Chart]:
        stream = self.memory.vocabulary.encode(items, grow=False)
        sizes = lengths(stream)
        if self.grammar.nests and sizes.max(initial=0) > MAX_NESTED_TOKENS:
            raise UmilaError(
                f"item {sizes.argmax() + 1} has {sizes.max():,} tokens, and a model with "
                f"slot collocations can parse at most {MAX_NESTED_TOKENS:,}: split it"
            )
        while len(stream):
            chart = build_chart(self.grammar, stream[: next_end(stream, tokens)])
            stream = stream[len(chart.stream) :]
            yield chart
