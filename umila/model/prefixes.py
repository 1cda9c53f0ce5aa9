"""Each token's surprisal, from the probability that a sentence begins with the tokens so far.

A prefix may stop inside a chunk, or inside slots at any depth. So, as in Stolcke (1995), we follow
the chance that each node is begun at each position, whether by a step or as a filler. A prefix's
probability is the sum over the nodes that could have written its last token. Nodes that open with
the same tokens are followed as one group, until a slot sets one apart.
"""

import math
from typing import NamedTuple

import numpy as np

from umila.kernels.bisection import last_up_to
from umila.kernels.compiled import inline, kernel
from umila.kernels.slicing import WORK_PER_CALL, in_slices
from umila.kernels.sparse import Sparse, grouped, span
from umila.kernels.table import Table, find
from umila.learner import Floats, Ints
from umila.model.chart import p_filler
from umila.model.grammar import Filling, Grammar
from umila.model.graph import END, ROOT, SLOT
from umila.model.openings import Openings
from umila.model.probability import Trellis, forward, take_steps
from umila.model.states import States
from umila.vocabulary import BOUNDARY, spans


class Search(NamedTuple):
    nodes: Table
    filling: Filling
    openings: Openings
    trellis: Trellis  # its starts are the groups and slot collocations that may be begun
    widths: Ints  # for each of those: its tokens, or those before its slot
    opening: Sparse  # by position: the slot collocations among them whose slot opens there
    starting: Sparse  # by position: the chart's pieces
    filled: Floats  # for each node: the chance that a filler edge leads to it now
    log_prefix: Floats  # for each position: that the utterance begins with all up to this token


def surprisals(
    grammar: Grammar, openings: Openings, trellis: Trellis, begun: States, widths: Ints
) -> list[Floats]:
    """For each utterance, the surprisal in nats of each token and of the end."""
    chart, size, totals = trellis.chart, len(trellis.chart.stream), forward(trellis)
    slots = np.flatnonzero(begun.node < grammar.size)
    places = np.searchsorted(begun.at, slots, side="right") - 1 + widths[slots]
    search = Search(
        grammar.graph.nodes,
        grammar.filling,
        openings,
        trellis._replace(starts=begun),
        widths,
        grouped(places, size + 1, slots),
        grouped(chart.pieces["start"], size + 1, np.arange(len(chart.pieces))),
        np.zeros(grammar.size),
        np.full(size, -math.inf),
    )
    scaled = np.empty(np.diff(trellis.ends.at).max())
    in_slices(
        "surprisal", "tokens", size, _follow, search, scaled, np.empty(grammar.size, np.int64)
    )
    results = []
    with np.errstate(invalid="ignore"):  # nothing can follow an impossible prefix
        for (first, last), total in zip(spans(chart.stream), totals, strict=True):
            drops = -np.diff([0.0, *search.log_prefix[first:last].tolist(), total])
            results.append(np.where(np.isnan(drops), math.inf, drops))
    return results


@kernel
def _follow(search: Search, scaled: Floats, fillers: Ints, done: int) -> int:
    work, stream = 0, search.trellis.chart.stream
    while done < len(stream) and work < WORK_PER_CALL:
        work += take_steps(search.trellis, False, scaled, done) + 1
        # Chances are given the prefix so far, which keeps them from underflowing.
        so_far = 0.0 if stream[done - 1] == BOUNDARY else search.log_prefix[done - 1]
        if stream[done] != BOUNDARY and so_far > -math.inf:
            _begin_nodes(search, fillers, done, so_far)
        done += 1
    return done


@inline
def _begin_nodes(search: Search, fillers: Ints, position: int, so_far: float) -> None:
    """Credit the prefixes that the nodes begun at this position would write."""
    begun, filled = search.trellis.starts, search.filled
    at_random, count = _fill_open_slots(search, fillers, position, so_far)
    for filler in fillers[:count]:
        _credit(search, filler, position, so_far + math.log(filled[filler]))
    for entry in range(begun.at[position], begun.at[position + 1]):
        target, after = begun.node[entry], position + search.widths[entry]
        p = math.exp(begun.log_p[entry] - so_far) + at_random * search.openings.random[target]
        if target < len(filled):  # a slot collocation, whose group has its left part's credit
            begun.log_p[entry] = so_far + math.log(p + filled[target])
            _credit_right_part(search, target, after, begun.log_p[entry])
        else:
            _add_to_prefix(search, after - 1, so_far + math.log(p))
    for filler in fillers[:count]:
        filled[filler] = 0.0


@inline
def _fill_open_slots(
    search: Search, fillers: Ints, position: int, so_far: float
) -> tuple[float, int]:
    """Set `filled`. Returns the chance of a random filler, and how many `fillers` are listed."""
    begun, edges, (draw, sized, _) = search.trellis.starts, search.openings.fillers, search.filling
    token, at_random, count = search.trellis.chart.stream[position], 0.0, 0
    tokens = search.openings.filler_tokens
    for opened in span(search.opening, position):
        entry = search.opening.column[opened]
        slot, chance = begun.node[entry], math.exp(begun.log_p[entry] - so_far)
        at_random += 0.0 if sized else chance * draw.at_random[slot]
        first, stop = edges.start[slot], edges.start[slot + 1]
        edge = last_up_to(tokens, first, stop, token)
        while first <= edge < stop and tokens[edge] == token:
            filler, p, edge = edges.column[edge], chance * edges.value[edge], edge - 1
            if p and not search.filled[filler]:
                fillers[count], count = filler, count + 1
            search.filled[filler] += p
    return at_random, count


@inline
def _add_to_prefix(search: Search, position: int, log_p: float) -> None:
    search.log_prefix[position] = np.logaddexp(search.log_prefix[position], log_p)


@inline
def _credit(search: Search, row: int, position: int, log_p: float) -> None:
    """Credit each token that a row spells from `position` on, until the two part."""
    while row != ROOT and search.nodes.rows[row].second == search.trellis.chart.stream[position]:
        _add_to_prefix(search, position, log_p)
        row, position = search.nodes.rows[row].first, position + 1


@inline
def _credit_right_part(search: Search, slot: int, start: int, log_p: float) -> None:
    filling, chart, rows, gap = search.filling, search.trellis.chart, search.nodes.rows, slot
    while rows[gap].second > SLOT:
        gap = rows[gap].first
    right = rows[gap].first
    for entry in span(search.starting, start):
        filler = chart.pieces[search.starting.column[entry]]
        if filler.node != END and chart.stream[filler.end] == rows[right].second:
            filled = filler.log_p + math.log(p_filler(filling, slot, filler.node))
            _credit(search, right, filler.end, log_p + filled)
    if filling.sized:  # its random draw writes tokens that belong to no node
        log_p += math.log(filling.draw.at_random[slot])
        end = start + SLOT - rows[gap].second
        for position in range(start, end):
            token = find(search.nodes, ROOT, chart.stream[position])
            if token == END:
                return
            log_p += math.log(filling.draw.random[token])
            _add_to_prefix(search, position, log_p)
        _credit(search, right, end, log_p)
