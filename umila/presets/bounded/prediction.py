"""What the graph says of the next token, and of an item as a whole."""

import math
from typing import NamedTuple

import numpy as np

from umila.kernels.bisection import last_up_to
from umila.kernels.compiled import inline, kernel
from umila.kernels.table import Records, find, used
from umila.learner import Floats, Ints
from umila.model.graph import END, ROOT, TOKEN, UNKNOWN, Graph
from umila.presets.bounded.parameters import Limits
from umila.presets.bounded.units import find_contexts, find_units, node_of
from umila.sentences import next_uniform
from umila.vocabulary import BOUNDARY

GUESS = 2.2  # the familiarity that any item has
CERTAIN = 1000.0  # a familiarity of F is given as F / (F + CERTAIN), which stays below 1


@inline
def base_rate(graph: Graph, limits: Limits, target: int) -> float:
    """With no context: by how often it was heard, or else like any token, END and a new one."""
    rows, caution = graph.nodes.rows, limits.caution * graph.clock[0].increment
    evenly, total = caution / (rows[ROOT].second + 2), rows[ROOT].heard + rows[END].heard
    p: float = (rows[target].heard + evenly) / (total + caution)
    return p


@inline
def probability(graph: Graph, limits: Limits, contexts: Ints, target: int) -> float:
    """Each context in turn sets its own edges beside `caution` counts of the prediction so far."""
    p, caution = base_rate(graph, limits, target), limits.caution * graph.clock[0].increment
    for context in contexts:
        edge = graph.edges.rows[find(graph.edges, context, target)].weight
        p = (edge + caution * p) / (graph.nodes.rows[context].onward + caution)
    return p


@kernel
def predict(
    graph: Graph, limits: Limits, stream: Ints, contexts: Ints, logs: Floats, start: int, stop: int
) -> None:
    for place in range(start, stop):
        count = find_contexts(graph.nodes, limits.max_gap, stream, place, contexts)
        target = node_of(graph.nodes, stream[place])
        logs[place] = math.log(probability(graph, limits, contexts[:count], target))


@kernel
def recognise(
    graph: Graph, limits: Limits, stream: Ints, units: Ints, logs: Floats, start: int, stop: int
) -> None:
    """At the end of each item, the logarithm of its familiarity on a scale up to 1."""
    for end in range(start, stop):
        if stream[end] == BOUNDARY:
            first = end
            while first and stream[first - 1] != BOUNDARY:
                first -= 1
            familiarity = GUESS + _familiarity(graph, limits, stream[first:end], units)
            logs[end] = -math.log1p(CERTAIN / familiarity)


@inline
def _familiarity(graph: Graph, limits: Limits, item: Ints, units: Ints) -> float:
    rows, summed, per_part = graph.nodes.rows, 0.0, limits.parts / max(2 * len(item) - 1, 1)
    for place in range(len(item)):
        found = find_units(graph.nodes, item, place, units)
        token = rows[units[0] if found else UNKNOWN]
        pair = rows[units[1] if found > 1 else UNKNOWN]
        summed += per_part * (token.heard + pair.heard)
        if place == 0:
            summed += limits.onset * token.opens
        if place == 1:
            summed += limits.first_pair * pair.heard
        if found == len(item):
            summed += rows[units[found - 1]].weight
    familiarity: float = summed / graph.clock[0].increment
    return familiarity


class Successors(NamedTuple):
    """All edges in the order of their sources, as if ROOT had one to each outcome by base rate."""

    starts: Ints
    symbols: Ints
    summed: Floats  # the weights of the edges before each one


def successors_of(graph: Graph, limits: Limits) -> Successors:
    rows, edges = used(graph.nodes), used(graph.edges)[1:]
    outcomes = np.append([END, UNKNOWN], np.flatnonzero(rows["kind"] == TOKEN))
    base = rows["heard"][outcomes] + limits.caution * graph.clock["increment"] / len(outcomes)
    edges = edges[np.argsort(edges["first"], kind="stable")]
    starts = len(outcomes) + np.searchsorted(edges["first"], np.arange(1, len(rows) + 1))
    symbols = rows["second"][np.append(outcomes, edges["second"])].astype(np.int64)
    return Successors(np.append(0, starts), symbols, np.cumsum(np.r_[0, base, edges["weight"]]))


@kernel
def produce(
    graph: Graph,
    limits: Limits,
    successors: Successors,
    contexts: Ints,
    walks: Records,
    tokens: Ints,
    n: int,
    max_tokens: int,
) -> None:
    """With its first four arguments, this is a `Producer`."""
    walk = walks[0]
    while walk.sentence < n and walk.written + max_tokens < len(tokens):
        for length in range(max_tokens + 1):
            count = find_contexts(graph.nodes, limits.max_gap, tokens, walk.written, contexts)
            token = _draw(graph, limits, successors, contexts[:count], walk)
            if length == max_tokens and token != BOUNDARY:
                token = BOUNDARY
                walk.cut += 1
            tokens[walk.written] = token
            walk.written += 1
            if token == BOUNDARY:
                break
        walk.sentence += 1


@inline
def _draw(
    graph: Graph, limits: Limits, successors: Successors, contexts: Ints, walk: Records
) -> int:
    """Along an edge of the longest context that does not leave the choice to a shorter one."""
    starts, symbols, summed = successors
    source, caution = ROOT, limits.caution * graph.clock[0].increment
    for context in contexts:
        onward = graph.nodes.rows[context].onward
        if next_uniform(walk) * (onward + caution) < onward:
            source = context
    low, high = starts[source], starts[source + 1]
    point = summed[low] + next_uniform(walk) * (summed[high] - summed[low])
    return int(symbols[last_up_to(summed, low, high, point)])
