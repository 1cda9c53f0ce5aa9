"""The limit on the size of the graph.

Speech adds one or two edges with each token. In random text over a few symbols, slots match
everywhere, and each token adds more edges than the last.
"""

from dataclasses import dataclass

from umila.errors import UmilaError, Unsuitable
from umila.kernels.table import used
from umila.model.graph import MAX_POSITION, Graph
from umila.model.parameters import Rules

MAX_EDGES, FOR_EACH_TOKEN = 30_000_000, 10
STEP = 2_000_000  # edges, over which the rate of growth is measured
HORIZON = 3  # a forecast reaches to so many times what was read, since the rest may differ


def check_length(positions: int) -> None:
    if positions >= MAX_POSITION:
        raise UmilaError(f"a model can learn at most {MAX_POSITION:,} tokens and boundaries")


@dataclass
class Growth:
    """Watches one input being learned, and refuses it as soon as the outcome is plain."""

    rules: Rules
    end: int  # the position that the input will reach
    mark: tuple[int, int] | None = None  # a position, and the number of edges there

    def check(self, graph: Graph) -> None:
        position = int(graph.clock["position"][0])
        edges = sum(len(used(table)) for table in (graph.edges, graph.fillers, graph.siww))
        since, before = self.mark = self.mark or (position, edges)
        expected = edges
        if edges > before + STEP:
            self.mark = position, edges
            if before > STEP and (edges - before) * position > edges * (position - since):
                # At least so many, since it is speeding up.
                expected = edges * min(self.end, HORIZON * position) // position
        # An utterance that was cut short can always be ended.
        if expected > MAX_EDGES + FOR_EACH_TOKEN * self.end and self.end > position + 1:
            raise Unsuitable(
                f"this input is on course to take the graph past its limit of {MAX_EDGES:,} edges "
                f"and {FOR_EACH_TOKEN} for each token: try a lower max_span, such as "
                f"{max(1, self.rules.max_span // 3)}, or use model=umila_bounded or model=ngram"
            )
