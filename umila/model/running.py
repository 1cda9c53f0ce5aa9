"""Each token's surprisal while the graph is being learned.

The exact prefix probability needs the whole grammar anew after every token. In its place, each
node that ends at the last token takes one step (2.6, step 1) to a token, and all have an equal say.
docs/learners.md has how closely the two agree.
"""

import math

from umila.kernels.compiled import inline, kernel
from umila.kernels.slicing import WORK_PER_CALL
from umila.kernels.table import find
from umila.learner import Floats, Ints
from umila.model.graph import ROOT, Graph
from umila.model.learning import learn_stream, work_done
from umila.model.loop import Loop, at, found_at
from umila.model.parameters import Rules
from umila.vocabulary import BOUNDARY


@kernel
def predict_and_learn(
    graph: Graph,
    loop: Loop,
    rules: Rules,
    stream: Ints,
    p_rand: float,
    token_nodes: Ints,
    surprisals: Floats,
    done: int,
) -> int:
    """As `learn_stream`. `token_nodes` has room for every token's row, and `surprisals` is NaN."""
    work, known = 0, 0
    while done < len(stream) and work < WORK_PER_CALL:
        while find(graph.nodes, ROOT, known):
            token_nodes[known] = find(graph.nodes, ROOT, known)
            known += 1
        # A token for which room ran out is tried again, and may be half learned by then.
        if stream[done] != BOUNDARY and math.isnan(surprisals[done]):
            p = _probability(graph, loop, p_rand, token_nodes[:known], stream[done])
            surprisals[done] = math.log(1 / p)
        if learn_stream(graph, loop, None, rules, stream[: done + 1], done) == done:
            break
        done += 1
        work += work_done(graph, loop, rules) + known
    return done


@inline
def _probability(graph: Graph, loop: Loop, p_rand: float, heard: Ints, token: int) -> float:
    """That of the token, among those whose nodes are `heard` and one outcome for a new token."""
    now, one = graph.clock[0].position, graph.clock[0].increment
    of_token, of_all = one, one
    for other, node in enumerate(heard):
        of_all += one + graph.nodes.rows[node].weight
        if other == token:
            of_token += graph.nodes.rows[node].weight
    at_random, summed, found = of_token / of_all, 0.0, at(loop.positions, now).found
    for index in range(found):
        context, to_token, to_any = found_at(loop, now, index).node, 0.0, 0.0
        for other, node in enumerate(heard):
            weight = graph.edges.rows[find(graph.edges, context, node)].weight
            to_any += weight
            if other == token:
                to_token = weight
        summed += (1 - p_rand) * to_token / to_any + p_rand * at_random if to_any else at_random
    return float(summed / found)
