"""What happens at each token. It adds at most one collocation, and takes a bounded time."""

import math

from umila.kernels.compiled import inline, kernel
from umila.kernels.slicing import WORK_PER_CALL
from umila.kernels.table import find, reserve, strengthen
from umila.learner import Floats, Ints
from umila.model.graph import (
    COLLOCATION,
    END,
    INPUT,
    PATH,
    RESCALE_AT,
    ROOT,
    SEGMENTATION,
    SLOT,
    SLOT_COLLOCATION,
    TOKEN,
    Graph,
)
from umila.model.loop import at
from umila.presets.bounded.parameters import Limits
from umila.presets.bounded.perception import LOOKAHEAD, RING, Percepts, settle, weigh
from umila.presets.bounded.prediction import base_rate
from umila.presets.bounded.priming import primed
from umila.presets.bounded.units import add_node, find_contexts, find_units, widest_slot
from umila.vocabulary import BOUNDARY


@kernel
def learn_stream(
    graph: Graph,
    limits: Limits,
    percepts: Percepts,
    contexts: Ints,
    passed_on: Floats,
    stream: Ints,
    surprisals: Floats,
    start: int,
) -> int:
    """Read on while room and time allow. Unless `surprisals` is empty, fill it on the way."""
    clock = graph.clock[0]
    work = len(contexts) + len(limits.activations) * (len(surprisals) > 0)
    stop = min(len(stream), start + WORK_PER_CALL // work)
    for place in range(start, stop):
        room = reserve(graph.nodes, 2 + 2 * limits.max_gap) and reserve(graph.edges, len(contexts))
        if not room or clock.increment > RESCALE_AT:
            return place
        before = contexts[: find_contexts(graph.nodes, limits.max_gap, stream, place, contexts)]
        depth = at(percepts.places, place - 1).depth
        if stream[place] == BOUNDARY:
            _link(graph, limits, before, END, passed_on)
            graph.nodes.rows[END].heard += clock.increment
            at(percepts.places, place).depth = 0
            settle(graph, percepts, stream, place - 1, place - min(depth, LOOKAHEAD), place - 1)
        else:
            if len(surprisals):
                surprisals[place] = -math.log(primed(graph, limits, before, stream, place))
            _link(graph, limits, before, _add_token(graph, stream[place]), passed_on)
            clock.tokens += 1
            clock.increment *= limits.growth
            _hear(graph, limits, percepts, stream, place, depth)
            weigh(graph, limits, percepts, stream, place)
            if depth >= LOOKAHEAD:
                settle(graph, percepts, stream, place, place - LOOKAHEAD, place - LOOKAHEAD)
        clock.position += 1
    return stop


@inline
def _add_token(graph: Graph, token: int) -> int:
    root = graph.nodes.rows[ROOT]
    root.second = max(root.second, token + 1)
    return add_node(graph, ROOT, token, TOKEN, INPUT)


@inline
def _link(graph: Graph, limits: Limits, contexts: Ints, target: int, passed_on: Floats) -> None:
    """Strengthen the edges to the target. Each context passes on the share that it did not predict.

    The last token's own edge counts in full, so that it shows the transitions as they were heard.
    """
    rows, edges, one = graph.nodes.rows, graph.edges, graph.clock[0].increment
    p, caution = base_rate(graph, limits, target), limits.caution * one
    for level, context in enumerate(contexts):
        support = edges.rows[find(edges, context, target)].weight + caution * p
        passed_on[level] = caution * p / support
        p = support / (rows[context].onward + caution)
    share = one
    for level in range(len(contexts) - 1, -1, -1):
        gain = one if rows[contexts[level]].kind == TOKEN else share
        strengthen(edges, contexts[level], target, gain)
        rows[contexts[level]].onward += gain
        share *= passed_on[level]


@inline
def _hear(
    graph: Graph, limits: Limits, percepts: Percepts, stream: Ints, end: int, depth: int
) -> None:
    """Count the nodes that end here, after the longest one heard before has grown by a token."""
    place, units, clock = at(percepts.places, end), percepts.units[end % RING], graph.clock[0]
    found = find_units(graph.nodes, stream, end, units)
    if found < min(limits.max_span, depth + 1) and graph.nodes.rows[units[found - 1]].last_seen:
        earlier = stream[end - found]
        units[found] = add_node(graph, units[found - 1], earlier, COLLOCATION, SEGMENTATION)
        found += 1
    place.depth, place.found = depth + 1, found
    fresh = math.exp(-depth / limits.attention_span)  # attention is whole after a pause
    place.attention = fresh + (1 - fresh) * limits.attention
    graph.nodes.rows[ROOT].heard += clock.increment
    for unit in units[:found]:
        _count(graph, unit)
    for width in range(1, widest_slot(limits.max_gap, stream, end) + 1):
        slot = add_node(graph, ROOT, SLOT - width, PATH, INPUT)
        _count(graph, add_node(graph, slot, stream[end - width], SLOT_COLLOCATION, INPUT))


@inline
def _count(graph: Graph, row: int) -> None:
    graph.nodes.rows[row].heard += graph.clock[0].increment
    graph.nodes.rows[row].last_seen = graph.clock[0].tokens
