"""A choice among k options: P = (1 - lapse) * mean of softmax(beta * u) + lapse / k.

The mean is over simulated learners, and u is the score under a Box-Cox transform.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import product
from typing import Any

import numpy as np
import pandas as pd
from scipy import optimize, sparse, special
from threadpoolctl import ThreadpoolController

from umila.learner import Floats, Ints

WRONG = 0  # as `chosen`: some option other than the correct one
_VERSIONS = 6  # of a trial whose options are not known exactly, for each simulated learner
_BOUNDS = [(-4, 6), (-6, 7), (1e-3, 1)]  # of the power, log beta and the lapse
_STARTS = list(product([-4, -1.5, 0, 2, 5], [-2, -1, 0, 1, 2.5, 4.5, 7]))
_LAPSES = [0.05, 0.3, 0.5, 0.7, 0.85]
_THREADS = ThreadpoolController()


class Choices:
    """Trials are grouped into cells, which have the same exposure, options and key.

    `scored` holds, for each option, the places in a learner's values of the items that it may be.
    """

    def __init__(self, trials: pd.DataFrame, people: int, learners: int) -> None:
        self.rows: Ints = trials.index.to_numpy()
        self.cell, cells = _distinct(trials["scored"], trials["correct"])
        self.outcome, outcomes = _distinct(self.cell, trials["chosen"])
        self.k = np.array([len(options) for options, _ in cells])
        self.correct = np.array([correct for _, correct in cells])
        numbers = np.arange(1, self.k.max() + 1)[:, None]
        self.offered = numbers <= self.k  # options by cells, as all such arrays here
        self.keyed = numbers == self.correct
        self.places = _places([options for options, _ in cells], learners)

        self.cell_of, chosen = np.array(outcomes).T  # for each outcome
        others = (self.offered & ~self.keyed)[:, self.cell_of]
        self.picked = np.where(chosen == WRONG, others, numbers == chosen)
        entries = np.ones(len(trials)), (trials["person"], self.outcome)
        self.counts = sparse.csr_array(entries, (people, len(outcomes)))

    @property
    def baseline(self) -> KeyedAnswer:
        return KeyedAnswer(self)

    def given(self, values: Floats) -> Softmax:
        return Softmax(self, values, Transform(values[:, np.unique(self.places)]))

    def likelihoods(self, chances: Floats) -> Floats:
        """The probability of each outcome, from that of each option."""
        return np.asarray((chances[:, self.cell_of] * self.picked).sum(0))

    def best_possible(self) -> float:
        """The log likelihood of each cell's own shares of responses, which no model exceeds."""
        counts = self.counts.sum(0)
        return float(counts @ np.log(counts / np.bincount(self.cell_of, counts)[self.cell_of]))


class _ChoiceModel:
    link: Choices

    def chances(self, parameters: Floats) -> Floats:
        raise NotImplementedError

    def by_person(self, parameters: Floats) -> Floats:
        link = self.link
        return np.asarray(link.counts @ np.log(link.likelihoods(self.chances(parameters))))

    def by_trial(self, parameters: Floats) -> tuple[Floats, Floats]:
        """What is expected is the chance of the correct option, or of the first if none is."""
        link, chances = self.link, self.chances(parameters)
        expected = chances[np.maximum(link.correct[link.cell], 1) - 1, link.cell]
        return expected, np.log(link.likelihoods(chances))[link.outcome]


class KeyedAnswer(_ChoiceModel):
    """The baseline: it knows the correct answer in a fixed share of trials, and else guesses."""

    def __init__(self, link: Choices) -> None:
        self.link = link

    def chances(self, parameters: Floats) -> Floats:
        guess = self.link.offered / self.link.k
        return np.asarray(
            guess + parameters[0] * (self.link.correct > 0) * (self.link.keyed - guess)
        )

    def fit(self, weights: Floats) -> Floats:
        def cost(known: float) -> float:
            return -float(weights @ self.by_person(np.array([known])))

        bounds = 0.999 * np.array([-1 / (self.link.k.max() - 1), 1])  # below 0 is below chance
        return np.array([optimize.minimize_scalar(cost, bounds=bounds).x])

    def named(self, parameters: Floats) -> dict[str, float]:
        return {"known": parameters[0]}


class Transform:
    """Box-Cox on exp(score), or on 1 + score if none is negative, in standard deviations."""

    def __init__(self, scores: Floats) -> None:
        finite = scores[np.isfinite(scores)]
        self._counts = bool((scores >= 0).all())
        logs = self._logs(finite) if finite.size else np.zeros(1)
        self._centre = logs.mean()
        tied = logs.std() <= 1e-9 * np.abs(logs).max()  # so rounding errors stay small
        self.spread = 1.0 if tied else float(logs.std())
        # An impossible item lies a little below the least likely one.
        self._floor = -20.0 if finite.size == scores.size else self._standard(logs).min() - 1
        self._distinct, self._which = np.unique(self.standard(scores).ravel(), return_inverse=True)
        self._tied = tied and finite.size == scores.size

    def _logs(self, scores: Floats) -> Floats:
        return np.log1p(np.maximum(scores, 0)) if self._counts else scores

    def _standard(self, logs: Floats) -> Floats:
        return np.asarray((logs - self._centre) / self.spread)

    def standard(self, scores: Floats) -> Floats:
        return np.clip(self._standard(self._logs(scores)), self._floor, 20)

    def __call__(self, standard: Floats, power: float) -> Floats:
        unit = 1.0 if self._tied else _bent(self._distinct, power)[self._which].std()
        return _bent(standard, power) / (unit or 1)


class Softmax(_ChoiceModel):
    def __init__(self, link: Choices, values: Floats, transform: Transform) -> None:
        self.link, self.values, self.transform = link, values, transform
        places = link.places
        if places.shape[-1] == 1 and (values == values[0]).all():  # one learner speaks for all
            places = places[:, :, :1]
        scores = values[np.arange(places.shape[2])[:, None], places]
        # Many scores are alike, so each is transformed once.
        self._scores, where = np.unique(transform.standard(scores), return_inverse=True)
        self._where = where.reshape(*link.offered.shape, -1)
        self._closed = np.where(link.offered, 0, -np.inf)[..., None]
        self._guess = link.offered / link.k

    def scores(self, *, correct: bool) -> Floats:
        """Those of the correct options, or of the others, in cells that have a correct one."""
        link = self.link
        places = link.places[link.offered & (link.keyed == correct) & (link.correct > 0)]
        return np.asarray(self.values[np.arange(places.shape[1])[:, None], places].ravel())

    def _shares(self, power: float, log_beta: float) -> tuple[Floats, Floats]:
        """Each simulated learner's chance of each option, and beta * u for each distinct score."""
        utilities = np.exp(log_beta) * self.transform(self._scores, power)
        return special.softmax(utilities[self._where] + self._closed, axis=0), utilities

    def _lapsing(self, mean: Floats, lapse: float) -> Floats:
        return np.asarray((1 - lapse) * mean + lapse * self._guess)

    def chances(self, parameters: Floats) -> Floats:
        power, log_beta, lapse = parameters
        return self._lapsing(self._shares(power, log_beta)[0].mean(-1), lapse)

    def cost(self, parameters: Floats, counts: Floats) -> tuple[float, Floats]:
        """The negative log likelihood of these counts of outcomes, and its gradient."""
        link, (power, log_beta, lapse) = self.link, parameters
        shares, utilities = self._shares(power, log_beta)
        mean = shares.mean(-1)
        likelihoods = link.likelihoods(self._lapsing(mean, lapse))
        pulls = link.picked * counts / likelihoods
        by_chance = np.array([np.bincount(link.cell_of, row, len(link.k)) for row in pulls])
        pulled = shares * by_chance[..., None]
        by_option = (pulled - shares * pulled.sum(0)) * (1 - lapse) / shares.shape[-1]
        by_utility = np.bincount(self._where.ravel(), by_option.ravel(), len(utilities))
        bent = np.exp(log_beta) * self.transform(self._scores, power + 1e-6) - utilities
        by_lapse = (by_chance * (self._guess - mean)).sum()
        gradient = np.array([by_utility @ bent / 1e-6, by_utility @ utilities, by_lapse])
        return -float(counts @ np.log(likelihoods)), -gradient

    @cached_property
    def _grid(self) -> tuple[Floats, Floats]:
        """Starting points, and each outcome's log likelihood there: there may be several peaks."""
        points, chances = [], []
        for start in _STARTS:
            mean = self._shares(*start)[0].mean(-1)
            points += [(*start, lapse) for lapse in _LAPSES]
            chances += [self._lapsing(mean, lapse) for lapse in _LAPSES]
        return np.array(points), np.log([self.link.likelihoods(each) for each in chances])

    def fit(self, weights: Floats) -> Floats:
        counts = weights @ self.link.counts
        # NumPy and SciPy each keep threads, which fight for the cores when calls to them alternate.
        with _THREADS.limit(limits=1):
            points, likelihoods = self._grid
            start = points[np.argmax(likelihoods @ counts)]
            found = optimize.minimize(
                self.cost,
                start,
                (counts,),
                "L-BFGS-B",
                True,
                bounds=_BOUNDS,
                options={"ftol": 1e-8},
            )
        return np.asarray(found.x)

    def named(self, parameters: Floats) -> dict[str, float]:
        power, log_beta, lapse = parameters
        return {"box_cox": power / self.transform.spread, "beta": np.exp(log_beta), "lapse": lapse}


def _bent(standard: Floats, power: float) -> Floats:
    return np.asarray(standard * special.exprel(power * standard))


def _places(cells: list[Sequence[Sequence[int]]], learners: int) -> Ints:
    """The item that each option is: options by cells by simulated learners by versions."""
    exact = all(len(items) == 1 for options in cells for items in options)
    shape = (learners, 1 if exact else _VERSIONS)
    places = np.empty((max(map(len, cells)), len(cells), *shape), np.int64)
    rng = np.random.default_rng(0)
    for number, (cell, options) in product(range(len(places)), enumerate(cells)):
        evenly = np.resize(rng.permutation(options[number % len(options)]), np.prod(shape))
        places[number, cell] = rng.permutation(evenly).reshape(shape)
    return places


def _distinct(*columns: Iterable[Any]) -> tuple[Ints, list[Any]]:
    """A number for each row, and the distinct rows in the order of those numbers."""
    numbers: dict[object, int] = {}
    codes = [numbers.setdefault(row, len(numbers)) for row in zip(*columns, strict=True)]
    return np.array(codes), list(numbers)
