"""Generating sentences, by drawing each token from the distribution that scoring uses."""

from typing import NamedTuple

import numpy as np

from umila.baselines.ngram.counting import BEGIN, ROOT, as_context
from umila.kernels.bisection import last_up_to
from umila.kernels.compiled import inline, kernel
from umila.kernels.table import Records, Table, find
from umila.learner import Floats, Ints
from umila.vocabulary import BOUNDARY, NOVEL


class Choices(NamedTuple):
    """The tokens seen after each context, laid out for drawing one."""

    starts: Ints  # where each context's tokens begin
    tokens: Ints
    cumulative: Floats  # the probability of all tokens before each, over all contexts


def choices_of(rows: Records, probability: Floats) -> Choices:
    ranked = np.argsort(rows["first"], kind="stable")
    return Choices(
        np.searchsorted(rows["first"][ranked], np.arange(len(rows) + 1)),
        rows["second"][ranked].astype(np.int64),
        np.append(0.0, np.cumsum(probability[ranked])),
    )


def produce(
    model: tuple[Table, int, Choices], walks: Records, tokens: Ints, n: int, max_tokens: int
) -> None:
    """With its n-grams, order and choices, this is a `Producer`, for one caller at a time."""
    seed = int(np.random.default_rng(walks["seed"][0]).integers(2**32))
    _produce(*model, seed, walks, tokens, n, max_tokens)


@kernel
def _produce(
    ngrams: Table,
    order: int,
    choices: Choices,
    seed: int,
    walks: Records,
    tokens: Ints,
    n: int,
    max_tokens: int,
) -> None:
    walk = walks[0]
    if not walk.sentence:
        np.random.seed(seed)
    while walk.sentence < n and walk.written + max_tokens < len(tokens):
        index = BEGIN
        for _ in range(max_tokens + 1):
            index = _draw(ngrams, choices, as_context(ngrams, order, index))
            tokens[walk.written] = NOVEL if index == ROOT else ngrams.rows[index].second
            walk.written += 1
            if tokens[walk.written - 1] == BOUNDARY:
                break
        else:
            tokens[walk.written - 1] = BOUNDARY
            walk.cut += 1
        walk.sentence += 1


@inline
def _draw(ngrams: Table, choices: Choices, context: int) -> int:
    """The next token, as its row under the longest context that has seen it, or ROOT if none."""
    longer, level = 0, context
    while level:
        low, high = choices.starts[level], choices.starts[level + 1]
        point = choices.cumulative[low] + np.random.random()
        if point >= choices.cumulative[high]:
            longer, level = level, ngrams.rows[level].shorter
            continue
        token = choices.tokens[last_up_to(choices.cumulative, low, high, point)]
        # Backing off is only for tokens that the longer context has not seen: else draw again.
        if not (longer and find(ngrams, longer, token)):
            return find(ngrams, level, token)
    return ROOT
