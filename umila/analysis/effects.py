"""What a claim's measure finds: the size of an effect, and how many learners show it."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from umila.analysis import measures, stats
from umila.analysis.claims import Score
from umila.analysis.stats import Stat
from umila.learner import Floats

NEGLIGIBLE_NATS = 0.1
NEGLIGIBLE_SD = 0.1  # at ceiling, the slightest drift is the same in every learner
NEGLIGIBLE_RATE = 0.15
# The unit of each score, and the smallest effect that matters in it.
_SCALES: dict[str, tuple[str, float | None]] = {
    "difference": ("nats", NEGLIGIBLE_NATS),
    "standardised": ("SD", NEGLIGIBLE_SD),
    "win_rate": ("%", NEGLIGIBLE_RATE),
    "accuracy": ("%", NEGLIGIBLE_RATE),
    "probability": ("in probability", None),
    "proportion_better": ("in proportion better", None),
}

ItemTest: TypeAlias = Literal["t", "t_on_probabilities", "signed_rank"]


@dataclass(frozen=True)
class Effect:
    size: Stat  # with its interval
    name: str = ""  # of the quantity, as in "an advantage of"
    unit: str = ""  # such as "nats"; "%" shows a proportion as a percentage
    by_learner: Floats | None = None  # the same in each distinct learner, or pair of learners
    test: Stat | None = None  # the paper's own, if that is not the test of `size`
    statistic: str = "t"  # the name of that test's statistic
    margin: float | None = None  # the smallest effect that matters, unless the claim gives one
    win_rates: Floats | None = None  # of a preference: each learner's
    item_rates: Floats | None = None  # and each item's, over learners
    in_pairs: bool = False  # whether `by_learner` is for pairs of learners
    at_ceiling: bool = False  # so that no difference could have shown
    note: str = ""
    unassessed: str = ""  # why there can be no verdict


def unassessed(reason: str) -> Effect:
    return Effect(Stat("", "", math.nan), unassessed=reason)


def share_of_learners(showing: ArrayLike) -> Effect:
    """From whether each learner shows something."""
    share = stats.proportion("", "", int(np.sum(np.asarray(showing))), np.size(showing))
    return Effect(share, "a share of learners of", "%")


def median(tests: Iterable[Stat]) -> Stat:
    """The middle one by its statistic, or the weaker of the two in the middle."""
    ranked = sorted(tests, key=lambda test: np.nan_to_num(test.statistic))
    middle = ranked[(len(ranked) - 1) // 2 : len(ranked) // 2 + 1]
    return min(middle, key=lambda test: abs(np.nan_to_num(test.statistic)))


def itemwise(values: pd.DataFrame, name: str, unit: str) -> Effect:
    """An effect that each item shows alone, from a row for each and a column for each learner."""
    won = measures.wins(values, 0)
    return Effect(
        median(stats.t_test("", "", own) for _, own in values.items()),
        name,
        unit,
        by_learner=values.mean(skipna=False).to_numpy(float),
        win_rates=won.mean(axis=0),
        item_rates=won.mean(axis=1),
    )


def over_items(trials: pd.DataFrame, items: str, foils: str, test: ItemTest, nats: bool) -> Stat:
    """The test of the median learner, as the papers ran it on their one learner.

    A test on means over learners would hide the variance of streams, and grow with their number.
    """
    trials = measures.probabilities(trials, nats and test == "t_on_probabilities")
    learners = measures.compared(trials, items, foils)
    return median(own.signed_rank() if test == "signed_rank" else own.t_test() for own in learners)


def preference(
    trials: pd.DataFrame,
    items: str,
    foils: str,
    score: Score = "difference",
    *,
    nats: bool,
    item_test: ItemTest = "t",
) -> Effect:
    """How far one type of item scores above another. A rate is counted from chance."""
    values = measures.by_learner(trials, items, foils, score, nats)
    learners = measures.compared(trials, items, foils)
    unit, margin = _SCALES.get(score if nats or score != "difference" else "", ("", None))
    chance = 0.5 if score == "win_rate" else 0.0
    if score == "accuracy":
        chance = measures.accuracies(trials, items, foils)[1]
    return Effect(
        stats.bootstrap("", "", values - chance),
        "an advantage of",
        unit,
        by_learner=values - chance,
        test=over_items(trials, items, foils, item_test, nats),
        statistic="V" if item_test == "signed_rank" else "t",
        margin=margin,
        win_rates=np.array([each.win_rate for each in learners]),
        item_rates=measures.item_win_rates(learners),
        at_ceiling=unit == "%" and bool((values == 1).all()),
    )


def difference(first: Effect, second: Effect) -> Effect:
    """One effect less another, within every pair of learners, one from each."""
    ours, theirs = (
        np.array([each.size.estimate]) if each.by_learner is None else each.by_learner
        for each in (first, second)
    )
    if np.isnan([*ours, *theirs]).any() and first.win_rates is not None:
        # An infinite score cannot be standardised.
        by_rates = (
            replace(each, by_learner=each.win_rates, win_rates=None, unit="%")
            for each in (first, second)
        )
        ceiling = np.all(first.win_rates == 1) and np.all(second.win_rates == 1)
        return replace(difference(*by_rates), at_ceiling=bool(ceiling))
    return Effect(
        stats.t_test("", "", ours, theirs),
        "a change of",
        first.unit,
        by_learner=between(ours, theirs),
        in_pairs=True,
        test=Stat("", "", math.nan),  # a p-value over learners shrinks as more are simulated
        margin=first.margin,
        at_ceiling=first.at_ceiling and second.at_ceiling,
        unassessed=first.unassessed or second.unassessed,
    )


def between(first: Floats, second: Floats) -> Floats:
    """The difference within every pair of learners, one from each of two groups."""
    return np.ravel(np.subtract.outer(np.asarray(first, float), np.asarray(second, float)))
