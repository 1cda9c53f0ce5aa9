"""The hierarchical Chinese restaurant process of Éltető, Nemeth, Janacsek & Dayan (2022).

Each context, from the last `order` - 1 tokens down to none, counts the tokens that followed it,
and its counts fade. It predicts (count + strength * p) / (total + strength), where p is what the
next shorter context predicts. The longest context counts every token, and passes it on with the
probability that the shorter context explains it. The authors draw whether it is passed on, and
average over several such runs; we pass on that share of it, so nothing is random.
"""

import math
from collections.abc import Sequence
from typing import Self

import numpy as np

from umila.baselines.traces import TRACE, Trials, replay, trials_of, weight_at
from umila.errors import check_range
from umila.kernels.compiled import inline, kernel
from umila.kernels.table import Records, Table, find, find_or_add, grown, row_type, table_of
from umila.learner import Floats, Ints, Utterance
from umila.streams import lengths, totals
from umila.vocabulary import BOUNDARY, Vocabulary

MAX_ORDER = 20

# A row is an n-gram, keyed by the row of its context and by its last token. `count` is its own,
# and `total` that of all the tokens that followed it. Row 0 stands for any that was never heard.
NGRAMS = row_type(("count", TRACE), ("total", TRACE))
EMPTY = 1  # the row of the empty context

# There is a level for each length of context. All but the first two fields are of the latest token.
LEVEL = np.dtype(
    [(name, np.float64) for name in ("strength", "rate", "count", "total", "backed_off")]
    + [(name, np.int64) for name in ("context", "ngram")]
)


class HCRP:
    """An n-gram model whose counts fade, and whose contexts each lean on the next shorter one.

    Args:
        order: One more than the tokens of the longest context, up to 20.
        strength: How many counts the even guess is worth, for the empty context.
        strength_factor: Each further token of context multiplies `strength` by this.
        decay: The tokens in which a count of the empty context falls to 1/e.
        decay_factor: Each further token of context multiplies `decay` by this.
        seed: Has no effect, since nothing is drawn at random.

    Raises:
        UmilaError: If a parameter is out of range.
    """

    abilities = ("probability", "running")

    def __init__(
        self,
        *,
        order: int = 4,
        strength: float = 10.0,
        strength_factor: float = 1.0,
        decay: float = 1000.0,
        decay_factor: float = 1.0,
        seed: int = 0,
    ) -> None:
        check_range("order", order, 1, MAX_ORDER, whole=True)
        check_range("strength", strength, 1e-6, 1e6)
        check_range("strength_factor", strength_factor, 0.01, 100)
        check_range("decay", decay, 0.1)
        check_range("decay_factor", decay_factor, 0.01, 100)
        check_range("seed", seed, 0, whole=True)
        self._levels, depth = np.zeros(order, LEVEL), np.arange(order, dtype=np.float64)
        self._levels["strength"] = strength * strength_factor**depth
        self._levels["rate"] = 1 / (decay * decay_factor**depth)
        self._levels["context"][0] = EMPTY
        self._ngrams = table_of(np.zeros(EMPTY + 1, NGRAMS), 1024)
        self.vocabulary, self._tokens, self._pauses = Vocabulary(), 0, 0

    def learn(self, utterances: Sequence[Utterance]) -> Self:
        self.running_surprisal(utterances)
        return self

    def running_surprisal(self, utterances: Sequence[Utterance]) -> Floats:
        """Learn, and give each token's surprisal in nats just before it was learned."""
        known = len(self.vocabulary)
        trials = trials_of(self.vocabulary.encode(utterances, grow=True), known)
        trials.time[:] += self._tokens
        self._levels["context"][1:] = 0
        surprisals = replay(self._learn_slice, trials, len(self._levels))
        self._tokens += len(surprisals)
        self._pauses += len(trials.stream) - len(surprisals)
        return surprisals

    def _learn_slice(self, trials: Trials, start: int, stop: int) -> None:
        self._ngrams = grown(self._ngrams, (stop - start) * len(self._levels))
        _learn(self._ngrams, self._levels, trials, start, stop)

    def score(self, items: Sequence[Utterance], sentence: bool = True) -> Floats:
        """Natural-log probabilities. The process has no end of an utterance, so a sentence ends
        anywhere with the same chance: about the share of pauses in what was heard.
        """
        stream = self.vocabulary.encode(items, grow=False)
        values, levels = np.zeros(len(stream)), self._levels.copy()
        levels["context"][1:] = 0
        _score(self._ngrams, levels, stream, self._tokens, len(self.vocabulary), values)
        if not sentence:
            return totals(values, stream)
        ends = (self._pauses + 1) / (self._pauses + self._tokens + 2)
        return totals(values, stream) + lengths(stream) * math.log1p(-ends) + math.log(ends)


@kernel
def _learn(ngrams: Table, levels: Records, trials: Trials, start: int, stop: int) -> None:
    for place in range(start, stop):
        token, time = trials.stream[place], trials.time[place]
        for level in levels:
            heard = level.context and token != BOUNDARY
            level.ngram = find_or_add(ngrams, level.context, token) if heard else 0
        if token != BOUNDARY:
            p = _predict(ngrams, levels, time, trials.known[place])
            trials.surprisal[place] = math.log(1 / p)
            _seat(ngrams, levels, time)
        _move_on(levels)


@kernel
def _score(
    ngrams: Table, levels: Records, stream: Ints, time: int, known: int, values: Floats
) -> None:
    for place, token in enumerate(stream):
        for level in levels:
            level.ngram = find(ngrams, level.context, token)
        if token != BOUNDARY:
            values[place] = math.log(_predict(ngrams, levels, time, known))
        _move_on(levels)


@inline
def _predict(ngrams: Table, levels: Records, time: int, known: int) -> float:
    p = 1 / (known + 1)
    for level in levels:
        level.count = weight_at(ngrams.rows[level.ngram].count, time, level.rate)
        level.total = weight_at(ngrams.rows[level.context].total, time, level.rate)
        level.backed_off = level.strength * p
        p = (level.count + level.backed_off) / (level.total + level.strength)
    return p


@inline
def _seat(ngrams: Table, levels: Records, time: int) -> None:
    share = 1.0
    for level in levels[::-1]:
        if level.context:
            count, total = ngrams.rows[level.ngram].count, ngrams.rows[level.context].total
            count.weight, total.weight = level.count + share, level.total + share
            count.time = total.time = time
            share *= level.backed_off / (level.count + level.backed_off)


@inline
def _move_on(levels: Records) -> None:
    """The n-gram that has just ended is the next token's context, one level up."""
    for depth in range(1, len(levels)):
        levels[depth].context = levels[depth - 1].ngram
