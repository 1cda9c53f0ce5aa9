"""The tables of a fit. docs/fitting.md describes their columns."""

import inspect
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

import numpy as np
import pandas as pd

from umila.fitting.choices import Choices
from umila.fitting.contest import Contest
from umila.fitting.observed import FOLDS, Observed
from umila.fitting.scoring import (
    HeldOut,
    best_settings,
    interval,
    resampled_links,
    resampled_settings,
)
from umila.learner import Floats

Row = dict[str, Any]
_PARTS = 10  # of a sequence, and of a learner's range of predictions


@dataclass(frozen=True)
class Gain:
    """A sum over people, and the same sum for each resample of them. Studies' gains add up."""

    value: float
    draws: Floats

    @classmethod
    def of(cls, study: Observed, model: HeldOut, baseline: HeldOut, among: Any = 1) -> "Gain":
        each = among * (model.by_person - baseline.by_person)
        return cls(each.sum(), study.resamples @ each)

    def __add__(self, other: "Gain") -> "Gain":
        return Gain(self.value + other.value, self.draws + other.draws)

    def __sub__(self, other: "Gain") -> "Gain":
        return Gain(self.value - other.value, self.draws - other.draws)

    def columns(self, name: str) -> Row:
        low, high = interval(self.draws)
        return {name: self.value, f"{name}_low": low, f"{name}_high": high}


def fit_tables(contest: Contest) -> dict[str, pd.DataFrame]:
    scores, estimates, predictions, means, gains = [], [], [], [], {}
    for (name, model), fits in contest.fits.items():
        study, labels = contest.studies[name], {"study": name, "model": model}
        held_out, baseline = contest.held_out(name, model), contest.baselines[name]
        gains[name, model] = Gain.of(study, held_out, baseline)
        more: Row = {"task": study.task, "people": len(study.people), "settings": len(fits)}
        if study.task == "reaction_time":
            more |= strict_gain(study, held_out, baseline).columns("strict_gain")
        elif study.task == "choice":
            more["bound"] = bound(study, baseline)
        gain = gains[name, model].columns("gain")
        scores.append(labels | likelihoods(study, held_out, baseline) | gain | more)
        rows = [
            *parameter_estimates(contest, model, [name]),
            *_link_estimates(contest, name, model),
        ]
        estimates += [labels | row for row in rows]
        trials = _predictions(study, held_out, baseline)
        predictions.append(pd.DataFrame(labels | trials.to_dict("series")))
        means.append(pd.DataFrame(labels | _means(study, trials).to_dict("series")))
    return {
        "scores": pd.DataFrame(scores),
        "differences": differences(gains),
        "estimates": pd.DataFrame(estimates),
        "predictions": pd.concat(predictions, ignore_index=True),
        "means": pd.concat(means, ignore_index=True),
    }


def likelihoods(study: Observed, model: HeldOut, baseline: HeldOut) -> Row:
    sums = {"log_likelihood": model.by_person.sum(), "baseline": baseline.by_person.sum()}
    return {"trials": len(study.trials)} | sums


def strict_gain(study: Observed, model: HeldOut, baseline: HeldOut) -> Gain:
    return Gain.of(study, model.under(study.strict_links), baseline.under(study.strict_links))


def bound(study: Observed, baseline: HeldOut) -> float:
    best = sum(link.best_possible() for link in study.links.values() if isinstance(link, Choices))
    return float(best - baseline.by_person.sum())


def differences(gains: Mapping[tuple[str, str], Gain]) -> pd.DataFrame:
    """Between each two learners, with the better one first."""
    ranked = sorted(gains, key=lambda key: (key[0], -gains[key].value))
    rows = [
        (*first, second[1], *(gains[first] - gains[second]).columns("").values())
        for first, second in combinations(ranked, 2)
        if first[0] == second[0]
    ]
    return pd.DataFrame(rows, columns=["study", "model", "other", "difference", "low", "high"])


def parameter_estimates(contest: Contest, model: str, over: Sequence[str]) -> Iterator[Row]:
    """The learner's own, fitted to all the people of these studies."""
    entrant, fits = contest.entrants[model], [contest.fits[name, model] for name in over]
    best, resampled = best_settings(*fits)[FOLDS], resampled_settings(*fits)
    taken = inspect.signature(entrant.recipe.constructor).parameters
    for key in entrant.ranges:
        usual = entrant.recipe.parameters.get(key, getattr(taken.get(key), "default", None))
        values = np.array([setting.get(key, usual) for setting in entrant.settings], float)
        yield _estimate("", key, values[best], values[resampled])


def _link_estimates(contest: Contest, study: str, model: str) -> Iterator[Row]:
    draws = resampled_links(contest.fits[study, model])
    best = contest.held_out(study, model).fits[FOLDS]
    for link, fitted in best.models().items():
        for key, value in fitted.named(best.parameters[link][FOLDS]).items():
            yield _estimate(link or "all", key, value, [each[key] for each in draws[link]])


def _estimate(link: str, parameter: str, value: float, draws: Any) -> Row:
    low, high = interval(draws)
    return {"link": link, "parameter": parameter, "estimate": value, "low": low, "high": high}


def _predictions(study: Observed, model: HeldOut, baseline: HeldOut) -> pd.DataFrame:
    trials = study.trials
    observed = trials["response"]
    if study.task == "choice":
        observed = (observed == trials["correct"].clip(lower=1)).astype(float)
    predicted, likelihood = model.by_trial
    return trials[["participant", "line", "condition"]].assign(
        item=_items(trials),
        fold=study.fold[trials["person"]] + 1,
        observed=observed,
        predicted=predicted,
        log_likelihood=likelihood,
        baseline_predicted=baseline.by_trial[0],
    )


def _items(trials: pd.DataFrame) -> Any:
    if "options" not in trials:
        return trials["token"]
    if "item" in trials:
        return trials["item"]
    keys = trials.get("correct", [0] * len(trials))
    return [  # the correct option first, so that the order of presentation makes no other item
        " / ".join(
            [options[key - 1], *sorted(options[: key - 1] + options[key:])] if key else options
        )
        for options, key in zip(trials["options"], keys, strict=True)
    ]


def _means(study: Observed, trials: pd.DataFrame) -> pd.DataFrame:
    """People beside the learner, with intervals from the spread between people."""
    values = trials[["observed", "predicted"]]
    if study.task == "reaction_time":
        # In per cent, from each person's own mean or from the baseline's prediction.
        logs, people = 100 * values.apply(np.log), trials["participant"]
        beyond = logs.sub(100 * np.log(trials["baseline_predicted"]), axis=0)
        views = {
            "sequence": (
                logs - logs.groupby(people).transform("mean"),
                _part(trials["line"].groupby(people)),
            ),
            "surprisal": (beyond, _part(beyond["predicted"])),
        }
    else:
        views = {key: (values, trials[key]) for key in ("condition", "item")}
        if study.task == "choice" and "item" not in study.trials and study.trials["correct"].all():
            keyed = zip(study.trials["options"], study.trials["correct"], strict=True)
            answers = [options[key - 1] for options, key in keyed]
            views["correct_option"] = values, pd.Series(answers, trials.index)
    parts = []
    for view, (table, labels) in views.items():
        by_person = table.groupby([labels.rename("label"), trials["participant"]]).mean()
        groups = by_person.groupby("label")
        means, margin = groups.mean(), 1.96 * groups["observed"].sem()
        means = means.assign(low=means["observed"] - margin, high=means["observed"] + margin)
        parts.append(means.reset_index().astype({"label": str}).assign(by=view))
    return pd.concat(parts, ignore_index=True)[
        ["by", "label", "observed", "low", "high", "predicted"]
    ]


def _part(values: Any) -> Any:
    """Which tenth of them each value is in, from 1."""
    return np.ceil(values.rank(pct=True) * _PARTS).astype(int)
