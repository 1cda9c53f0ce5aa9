"""The learning process of section 2.3. `_learn_position` has its steps, in order."""

import math

from umila.kernels.compiled import helper, inline, kernel
from umila.kernels.slicing import WORK_PER_CALL
from umila.kernels.table import find, prefetch_bucket, prefetch_row, reserve
from umila.learner import Ints
from umila.model.alignment import align
from umila.model.backlog import add, catch_up, weight_of
from umila.model.graph import (
    BARLOW,
    BEGIN,
    COLLOCATION,
    INPUT,
    RESCALE_AT,
    ROOT,
    TOKEN,
    Graph,
    divide_weights,
    extend,
    is_plain,
    make_node,
    rescale,
    tick,
)
from umila.model.interchanges import count_interchanges, list_rivals
from umila.model.loop import Loop, add_stretch, at, found_at
from umila.model.occurrences import (
    count_occurrences,
    list_occurrences,
    reserve_counts,
    reserve_repeats,
)
from umila.model.parameters import Rules
from umila.model.repeats import Repeats, number_of, push, tally_link
from umila.vocabulary import BOUNDARY


@kernel
def learn_stream(
    graph: Graph, loop: Loop, repeats: Repeats | None, rules: Rules, stream: Ints, done: int
) -> int:
    """Read on from `done` while room and time allow, and return how far that was."""
    work = 0
    while done < len(stream) and work < WORK_PER_CALL:
        if not _learn_position(graph, loop, repeats, rules, stream[done]):
            break
        done += 1
        work += work_done(graph, loop, rules)
    _catch_up(graph, loop)
    return done


@helper
def _catch_up(graph: Graph, loop: Loop) -> None:
    catch_up(graph.edges, loop.links)
    catch_up(graph.fillers, loop.fillers)
    catch_up(graph.siww, loop.interchanges)


@inline
def work_done(graph: Graph, loop: Loop, rules: Rules) -> int:
    """Roughly, the look-ups that the latest position took."""
    found: int = at(loop.positions, graph.clock[0].position).found
    return rules.loop_size // 16 + found * found


@inline
def _learn_position(
    graph: Graph, loop: Loop, repeats: Repeats | None, rules: Rules, token: int
) -> bool:
    """Learn from one token or boundary. False if room ran out: it is then safe to try again."""
    now = graph.clock[0].position + 1
    if not (
        _add_token(graph, loop, now, token)  # 1, 2a
        and (not rules.aligns or align(graph, loop, rules, now))  # 2b, 2c
        and list_occurrences(graph, loop, rules, now)  # 3a, 3b
        and reserve_counts(graph, loop, rules, now)
        and (repeats is None or reserve_repeats(loop, repeats, rules, now))
        and list_rivals(graph, loop, repeats, rules, now)
    ):
        return False
    if token != BOUNDARY:
        _pass_time(graph, loop, repeats, rules)
    count_occurrences(graph, loop, now)  # 3d
    count_interchanges(graph, loop, repeats, rules, now)
    _link_and_collocate(graph, loop, repeats, rules, now)  # 3c, 3e
    _move_on(graph, loop, now)
    if repeats is not None:
        _number_ending(loop, repeats, now)
    return True


@inline
def _add_token(graph: Graph, loop: Loop, now: int, token: int) -> bool:
    """Put the token in the loop and, if it is new, in the graph."""
    here = at(loop.positions, now)
    here.token, here.depth, here.previous = token, 0, -1
    if token != BOUNDARY:
        node = find(graph.nodes, ROOT, token)
        if not node:
            if not reserve(graph.nodes, 1):
                return False
            node = extend(graph.nodes, ROOT, token)
            make_node(graph, node, TOKEN, INPUT)
        here.depth = at(loop.positions, now - 1).depth + 1
        here.previous = graph.nodes.rows[node].latest
    return True


@inline
def _pass_time(graph: Graph, loop: Loop, repeats: Repeats | None, rules: Rules) -> None:
    tick(graph, rules.growth)
    if graph.clock[0].increment > RESCALE_AT:
        _catch_up(graph, loop)
        if repeats is not None:
            divide_weights(repeats.links, graph.clock[0].increment)
            divide_weights(repeats.swaps, graph.clock[0].increment)
        rescale(graph)


@inline
def _link_and_collocate(
    graph: Graph, loop: Loop, repeats: Repeats | None, rules: Rules, now: int
) -> None:
    """Link each node that ends here to those just before it, and join the suspicious pairs."""
    increment, open_spans = graph.clock[0].increment, _open_spans(graph, loop, rules, now)
    if repeats is not None:
        _prefetch_tallies(loop, repeats, now)
    for index in range(at(loop.positions, now).found):
        second = found_at(loop, now, index)
        before, may_join = now - second.span, is_plain(graph, second.node)
        is_tallied = repeats is not None and tally_link(
            repeats, at(repeats.ending, before), second.node, increment
        )
        for other in range(at(loop.positions, before).found):
            first = found_at(loop, before, other)
            if is_tallied and not (may_join and is_plain(graph, first.node)):
                break  # Barlow's test needs the links between plain nodes, and those come first
            is_open = may_join & _has_span(open_spans, first.span + second.span)
            if is_open and _suspicious(graph, loop, rules, first.node, second.node):
                row = add_stretch(graph.nodes, loop.positions, second.node, before, first.span)
                make_node(graph, row, COLLOCATION, BARLOW)
            add(graph.edges, loop.links, first.node, second.node, increment)


@inline
def _prefetch_tallies(loop: Loop, repeats: Repeats, now: int) -> None:
    links, ending, found = repeats.links, repeats.ending, at(loop.positions, now).found
    for index in range(found):
        second = found_at(loop, now, index)
        prefetch_bucket(links, at(ending, now - second.span), second.node)
    for index in range(found):
        second = found_at(loop, now, index)
        prefetch_row(links, at(ending, now - second.span), second.node)


@inline
def _open_spans(graph: Graph, loop: Loop, rules: Rules, now: int) -> int:
    """A set of spans, a bit each: those up to `max_span` over which no collocation ends here."""
    spans = (2 << rules.max_span) - 1 if rules.collocates else 0
    for index in range(at(loop.positions, now).found):
        here = found_at(loop, now, index)
        is_collocation = graph.nodes.rows[here.node].kind == COLLOCATION
        spans &= ~(is_collocation << here.span)
    return spans


@inline
def _has_span(spans: int, span: int) -> bool:
    return spans >> min(span, 63) & 1 == 1  # a longer shift is undefined


@inline
def _suspicious(graph: Graph, loop: Loop, rules: Rules, first: int, second: int) -> bool:
    """Barlow's principle: do the two meet so often that chance is less likely than the prior?"""
    if not is_plain(graph, first):
        return False
    met_before = weight_of(graph.edges, loop.links, first, second)
    if not met_before:
        return False
    one, other, clock = graph.nodes.rows[first], graph.nodes.rows[second], graph.clock[0]
    weight = met_before + clock.increment
    age = clock.elapsed - min(one.age_offset, other.age_offset)
    expected = one.weight * other.weight / age
    excess, needed = weight - expected, rules.evidence_needed * clock.increment
    # The ratio is at most excess² / 2 expected, which spares most pairs the logarithm.
    return bool(
        excess > 0
        and excess * excess > 2 * expected * needed
        and weight * math.log(weight / expected) - excess > needed
    )


@inline
def _move_on(graph: Graph, loop: Loop, now: int) -> None:
    graph.clock[0].position = now
    shortest = found_at(loop, now, 0)
    if at(loop.positions, now).token == BOUNDARY:
        shortest.node = BEGIN  # what the END of one utterance is to the next
    else:
        graph.nodes.rows[shortest.node].latest = now


@inline
def _number_ending(loop: Loop, repeats: Repeats, now: int) -> None:
    found = at(loop.positions, now).found
    for index in range(found):
        push(repeats, found_at(loop, now, index).node)
    repeats.ending[now % len(repeats.ending)] = number_of(repeats, found)
