"""Two types of item set against each other, in several groups of trials.

A group is usually a condition. Its name heads the terms that it adds to `stats.csv`.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from umila.analysis import effects, measures, stats
from umila.analysis.claims import Score
from umila.analysis.effects import ItemTest
from umila.analysis.measures import where
from umila.analysis.stats import ROUNDING, Stat
from umila.learner import Floats, Graph

ITEMS, MEAN, ANCOVA = "items", "mean over items", "ancova"  # tests in `stats.csv`
R_WITH_PEOPLE = "r with people"
# What each score is called there.
NAMES: dict[Score, str] = {
    "difference": "difference",
    "win_rate": "win rate",
    "standardised": "standardised difference",
    "accuracy": "accuracy",
    "probability": "difference of probabilities",
    "proportion_better": "proportion better",
}
USUAL: tuple[Score, ...] = ("difference", "win_rate", "standardised")


def over_learners(score: Score) -> str:
    """The test under which `stats.csv` has a score."""
    return f"{NAMES[score]} over learners"


def within(group: str, term: str) -> str:
    return f"{group}: {term}" if group else term


@dataclass(frozen=True)
class Contrast:
    better: str
    worse: str
    item_test: ItemTest = "t"
    nats: bool = False  # only a score or a test on probabilities needs to know

    def term(self, group: str) -> str:
        return within(group, f"{self.better} - {self.worse}")

    def by_learner(self, trials: pd.DataFrame, score: Score = "difference") -> Floats:
        return measures.by_learner(trials, self.better, self.worse, score, self.nats)

    def describe(
        self, trials: pd.DataFrame, group: str, scores: Iterable[Score] = USUAL
    ) -> Iterator[Stat]:
        """The two means and the test over items, then each score over learners."""
        for kind in (self.better, self.worse):
            yield stats.bootstrap(MEAN, within(group, kind), measures.item_means(trials, kind))
        test = effects.over_items(trials, self.better, self.worse, self.item_test, self.nats)
        yield replace(test, test=ITEMS, term=self.term(group))
        learners = measures.compared(trials, self.better, self.worse)
        for score in scores:
            usual = [getattr(each, score) for each in learners] if score in USUAL else None
            values = usual or self.by_learner(trials, score)
            yield stats.bootstrap(over_learners(score), self.term(group), values)

    def ancovas(
        self, trials: pd.DataFrame, covariate: str, centred: bool = True
    ) -> list[list[Stat]]:
        """The papers' analysis of covariance over items, which had one learner in each condition.

        Each participant number gives one such experiment, and so one row for each of three terms.
        Centring makes each main effect an average over the other variable. R's default does not,
        so the uncentred rows are the ones to hold against a published t.
        """
        chosen = where(trials, item_type=[self.better, self.worse])
        chosen = chosen.drop_duplicates(["condition", "participant", "item", "item_type"])
        chosen = measures.probabilities(
            chosen, self.nats and self.item_test == "t_on_probabilities"
        )
        test = ANCOVA if centred else f"{ANCOVA}, uncentred"
        terms = ["intercept", "item_type", covariate, f"item_type:{covariate}"]
        table = np.c_[chosen["item_type"] == self.better, chosen[covariate], chosen["score"]]
        experiments = []
        for rows in chosen.groupby("participant").indices.values():
            better, level, scores = table[rows].T
            kind, level = (better - 0.5, level - level.mean()) if centred else (better - 1, level)
            found = [Stat(test, term, math.nan, n=len(rows)) for term in terms]
            if np.isfinite(scores).all() and np.ptp(scores) > ROUNDING:
                predictors = np.c_[np.ones(len(rows)), kind, level, kind * level]
                found = stats.coefficients(test, terms, predictors, scores)
            experiments.append(found[1:])
        return [list(term) for term in zip(*experiments, strict=True)]

    def ancova(self, trials: pd.DataFrame, covariate: str) -> Iterator[Stat]:
        """For each term, the median of those experiments."""
        for centred in (True, False):
            yield from map(effects.median, self.ancovas(trials, covariate, centred))


def node_weights(model: Graph, nodes: Sequence[str]) -> Floats:
    """0 for what is not a unit: either no node, or one that has not occurred since it was made."""
    weights = model.nodes().groupby("node")["weight"].sum()
    return weights.reindex(list(nodes), fill_value=0).to_numpy(float)
