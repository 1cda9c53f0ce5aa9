"""How strongly learners prefer one type of item to another.

Each function takes rows of `trials.csv`. Those that give a value for each learner count
identical learners as one, so that running more of them adds no false certainty.
"""

import math
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray

from umila.analysis import stats
from umila.analysis.claims import Score
from umila.analysis.stats import ROUNDING, Stat
from umila.errors import UmilaError
from umila.experiment.pairs import BAD, GOOD
from umila.learner import Floats

_LEARNER = ("model", "arm", "condition", "list", "test", "checkpoint", "participant")
_TINY = 1e-12


def where(table: pd.DataFrame, **wanted: object) -> pd.DataFrame:
    """The rows with these values: `where(trials, condition="long", item_type=["word", "foil"])`."""
    for column, value in wanted.items():
        several = isinstance(value, Collection) and not isinstance(value, str)
        table = table[table[column].isin(value if several else [value])]  # type: ignore[arg-type]
    return table


def wins(first: ArrayLike, second: ArrayLike) -> Floats:
    """1 where `first` is higher, 0 where it is lower, and a half for a tie within rounding."""
    first, second = np.asarray(first, float), np.asarray(second, float)
    with np.errstate(invalid="ignore"):  # np.isclose costs several times as much on a few scores
        near = np.abs(first - second) <= _TINY + ROUNDING * np.abs(second)
    return np.where((near & np.isfinite(second)) | (first == second), 0.5, first > second)


def choices(trials: pd.DataFrame) -> pd.DataFrame:
    """A row for each learner and pair. `correct` is a half for a tie; `known`, if all words are."""
    good, bad = (where(trials, item_type=kind).reset_index(drop=True) for kind in (GOOD, BAD))
    return good[["participant", "paradigm", "pair"]].assign(
        good=good["score"],
        bad=bad["score"],
        correct=wins(good["score"], bad["score"]),
        known=good["unknown"] + bad["unknown"] == 0,
    )


def learner_ids(trials: pd.DataFrame) -> NDArray[np.intp]:
    """For each row, a number for the learner that it came from."""
    return _numbered(_learners(trials))


def _learners(trials: pd.DataFrame) -> list[tuple[Any, ...]]:
    columns = (_cells(trials, name).tolist() for name in _LEARNER if name in trials)
    return list(zip(*columns, strict=True))


def _numbered(keys: list[Any]) -> NDArray[np.intp]:
    numbers: dict[Any, int] = {}
    return np.array([numbers.setdefault(key, len(numbers)) for key in keys], np.intp)


def _cells(trials: pd.DataFrame, column: str) -> NDArray[Any]:
    return np.asarray(trials[column].array)  # `to_numpy` would search text for missing values


def distinct(trials: pd.DataFrame) -> pd.DataFrame:
    """The trials without learners who repeat another's scores in the same arm and condition."""
    return trials.iloc[_distinct_among(trials, np.arange(len(trials)))]


def item_means(trials: pd.DataFrame, item_type: str) -> Floats:
    """The mean score of each item of a type over distinct learners, in the order of testing."""
    rows = _distinct_among(trials, np.flatnonzero(_cells(trials, "item_type") == item_type))
    scores = pd.Series(_cells(trials, "score")[rows], dtype=float)
    return scores.groupby(_numbered(_cells(trials, "item")[rows].tolist())).mean().to_numpy(float)


def differences(trials: pd.DataFrame, better: str, worse: str) -> Floats:
    return np.array([each.difference for each in compared(trials, better, worse)])


def win_rates(trials: pd.DataFrame, better: str, worse: str) -> Floats:
    return np.array([each.win_rate for each in compared(trials, better, worse)])


def item_win_rates(learners: "list[Scores]") -> Floats:
    """For each item of the better type, the share of its pairs that it wins, over learners."""
    won, rivals = np.concatenate([each.contests for each in learners], axis=1)
    items = pd.factorize(np.concatenate([each.items[0] for each in learners])[rivals > 0])[0]
    return np.bincount(items, won[rivals > 0]) / np.bincount(items, rivals[rivals > 0])


def proportions_better(trials: pd.DataFrame, better: str, worse: str, nats: bool = True) -> Floats:
    """For each learner, (A - B) / (A + B) on mean probabilities, or on the sizes of other means."""
    sides = [(each.better, each.worse) for each in compared(trials, better, worse)]
    if nats:  # in logarithms, since a long item's probability would round to 0
        means = np.array([[np.logaddexp.reduce(x) - np.log(len(x)) for x in two] for two in sides])
        return np.array([math.tanh((first - second) / 2) for first, second in means.tolist()])
    means = np.array([[scores.mean() for scores in two] for two in sides])
    return np.array([(first - second) / (abs(first) + abs(second) or 1) for first, second in means])


def probabilities(trials: pd.DataFrame, nats: bool) -> pd.DataFrame:
    """The trials with probabilities for log probabilities. Other scores stay as they are."""
    return trials.assign(score=np.exp(trials["score"])) if nats else trials


def by_learner(trials: pd.DataFrame, better: str, worse: str, score: Score, nats: bool) -> Floats:
    """A preference on any of the scales that a claim can name."""
    match score:
        case "accuracy":
            return accuracies(trials, better, worse)[0]
        case "proportion_better":
            return proportions_better(trials, better, worse, nats)
        case "probability":
            return differences(probabilities(trials, nats), better, worse)
    return np.array([getattr(each, score) for each in compared(trials, better, worse)])


def accuracies(trials: pd.DataFrame, better: str, worse: str) -> tuple[Floats, float]:
    """Each learner's share of correct choices, and the share that guessing would give.

    A choice is one `better` item and the items of other types in its `pair`, if a `worse` one is
    among them. The item with the highest score is chosen, and items that tie share the choice.
    """
    if "pair" not in trials:
        raise UmilaError("an accuracy needs choices, and these items have no pair")
    trials = distinct(trials)
    scores, types = trials["score"].to_numpy(float), _cells(trials, "item_type")
    learners = learner_ids(trials)
    choices = _numbered(list(zip(learners.tolist(), _cells(trials, "pair").tolist(), strict=True)))
    rivals = types != better
    best = pd.Series(scores).where(rivals).groupby(choices).transform("max")
    outcomes = wins(scores, best)

    def count(among: ArrayLike) -> Floats:  # in each row's own choice
        return np.bincount(choices, np.asarray(among, float))[choices].astype(float)

    asked = (types == better) & (count(types == worse) > 0) & (_cells(trials, "pair") != "")
    shares = np.where(outcomes == 0.5, 1 / (1 + count(rivals & (outcomes == 0.5))), outcomes)
    correct = pd.Series(shares[asked]).groupby(learners[asked]).mean()
    guesses = pd.Series(1 / (1 + count(rivals)[asked]))
    return correct.to_numpy(float), float(guesses.mean())


@dataclass(frozen=True)
class Scores:
    """One learner's scores on two types of item."""

    better: Floats
    worse: Floats
    items: tuple[NDArray[np.intp], NDArray[np.intp]]  # a number for the item behind each score
    groups: tuple[NDArray[np.intp], NDArray[np.intp]]  # items are compared within each
    paired: bool  # whether a group is a value of the column `pair`, or else a length

    @cached_property
    def contests(self) -> tuple[Floats, NDArray[np.intp]]:
        """For each better item, the sum of its `wins` over its rivals, and their number.

        They are counted by sorting, since a long test has too many pairs to list.
        """
        ours, theirs = self.groups
        slack = np.where(np.isfinite(self.worse), _TINY + ROUNDING * np.abs(self.worse), 0)
        own = _keys(ours, self.better)
        beaten = np.sort(_keys(theirs, self.worse + slack)).searchsorted(own, "left")
        matched = np.sort(_keys(theirs, self.worse - slack)).searchsorted(own, "right")
        start, end = np.sort(theirs).searchsorted([ours, ours + 1])
        return (beaten + matched) / 2 - start, end - start

    @property
    def win_rate(self) -> float:
        """The share of pairs that the better item wins. Free of scale."""
        won, rivals = self.contests
        return float(won.sum() / rivals.sum()) if rivals.any() else math.nan

    @property
    def difference(self) -> float:
        first, second = float(self.better.mean()), float(self.worse.mean())
        return (
            0.0 if math.isclose(first, second, rel_tol=ROUNDING, abs_tol=_TINY) else first - second
        )

    @property
    def standardised(self) -> float:
        """The difference, after standardising the scores on these items. Free of scale."""
        if not (difference := self.difference):
            return 0.0
        with np.errstate(invalid="ignore"):  # undefined with an infinite score
            return float(difference / np.concatenate([self.better, self.worse]).std(ddof=1))

    def t_test(self) -> Stat:
        """Over items. One that stands in several choices counts once."""
        sides = zip((self.better, self.worse), self.items, strict=True)
        first, second = (scores[np.unique(items, return_index=True)[1]] for scores, items in sides)
        return stats.t_test("", "", first, second)

    def signed_rank(self) -> Stat:
        """One-sided, of each item against its pair, or else the foil in its place in the list."""
        ours, theirs = self.better, self.worse
        if self.paired:
            rivals = self.contests[1]
            sums = np.bincount(self.groups[1], theirs)[self.groups[0][rivals > 0]]
            ours, theirs = ours[rivals > 0], sums / rivals[rivals > 0]
        if len(ours) != len(theirs):
            raise UmilaError("item_test: signed_rank needs one foil for each item; use t")
        with np.errstate(invalid="ignore"):  # two impossible items are tied
            return stats.wilcoxon("", "", np.where(ours == theirs, 0.0, ours - theirs), "greater")


def compared(trials: pd.DataFrame, better: str, worse: str) -> list[Scores]:
    """For each distinct learner."""
    scores, types = trials["score"].to_numpy(float), _cells(trials, "item_type")
    for wanted in (better, worse):
        if wanted not in types:
            raise UmilaError(f"the selected trials have no item of the type {wanted!r}")
    is_better, is_worse = types == better, types == worse
    paired = False
    if "pair" in trials:
        ours, theirs = (set(_cells(trials, "pair")[side]) for side in (is_better, is_worse))
        paired = "" not in ours and not ours.isdisjoint(theirs)
    groups = pd.factorize(_cells(trials, "pair" if paired else "length"))[0]
    items = pd.factorize(_cells(trials, "item"))[0]
    learners = []
    for rows in _distinct_rows(trials, np.arange(len(trials))):
        first, second = rows[is_better[rows]], rows[is_worse[rows]]
        if not (len(first) and len(second)):  # a list of a counterbalanced design may lack a type
            continue
        named, grouped = ((each[first], each[second]) for each in (items, groups))
        learners.append(Scores(scores[first], scores[second], named, grouped, paired))
    return learners


def _keys(groups: NDArray[np.intp], scores: ArrayLike) -> NDArray[np.complex128]:
    """Complex numbers, which sort by group and then by score."""
    keys = groups.astype(complex)
    keys.imag = scores
    return keys


def _distinct_among(trials: pd.DataFrame, among: NDArray[np.intp]) -> NDArray[np.intp]:
    return np.concatenate([among[:0], *_distinct_rows(trials, among)])


def _distinct_rows(trials: pd.DataFrame, among: NDArray[np.intp]) -> Iterator[NDArray[np.intp]]:
    """The positions of each distinct learner's rows, out of those `among`."""
    learners, positions = _learners(trials), defaultdict(list)
    for position in among.tolist():
        positions[learners[position]].append(position)
    scores = trials["score"].to_numpy(float).round(9)
    seen = set()
    for learner, listed in positions.items():
        rows = np.array(listed, np.intp)
        group = learner[:-1] if "participant" in trials else learner
        if (signature := (*group, *scores[rows].tolist())) not in seen:
            seen.add(signature)
            yield rows
