"""The accuracy and the power to expect of a planned experiment, from a fit to earlier choices."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import pandas as pd

from umila.errors import UmilaError
from umila.experiment.session import session
from umila.fitting import exposure
from umila.fitting.choices import Choices, Softmax
from umila.fitting.contest import Contest
from umila.fitting.observed import FOLDS, Observed
from umila.fitting.scoring import best_settings
from umila.fitting.search import simulate
from umila.learner import Floats
from umila.workbench.data import Data
from umila.workbench.loading import Job

ALPHA = 0.05
# A new stream puts a few scores a little beyond those of the fit, even under the same design.
_MARGIN = 0.05  # of the range of all the fitted scores
_MOST_BEYOND = 0.1  # of the planned scores


def power_table(
    contest: Contest, planned: Job, sizes: Sequence[int], trials: int | None
) -> pd.DataFrame:
    """`trials` is for each person and condition. By default, it is as in the fitted study."""
    [study] = contest.studies.values()
    if study.task != "choice" or not (study.trials["correct"] > 0).any():
        raise UmilaError("power needs a fit to choices, with the column correct")
    rows = []
    for model, condition, accuracy, chance, likeness, usual in _expected(contest, study, planned):
        count = trials or usual
        labels = {
            "study": planned.config.study.name,
            "model": model,
            "condition": condition or "all",
        }
        found = {"trials": count, "accuracy": accuracy, "chance": chance, "icc": likeness}
        spread = np.sqrt(accuracy * (1 - accuracy) * (1 + (count - 1) * likeness) / count)
        effect = (accuracy - chance) / spread
        rows += [labels | {"n": n} | found | {"power": t_test_power(effect, n)} for n in sizes]
    return pd.DataFrame(rows)


def t_test_power(effect: float, n: int) -> float:
    """Of a two-sided test of people's accuracies against chance, in the effect's own direction."""
    from scipy import stats

    return float(stats.nct.sf(stats.t.isf(ALPHA / 2, n - 1), n - 1, abs(effect) * np.sqrt(n)))


def intraclass_correlation(people: Any, correct: Any, expected: Floats) -> float:
    """How far two trials of one person go together, beyond what the model expects of them."""
    residuals = (correct - expected) / np.sqrt(expected * (1 - expected))
    sizes = np.bincount(people)
    products = (np.bincount(people, residuals) ** 2).sum() - (residuals**2).sum()
    return float(np.clip(products / max((sizes * (sizes - 1)).sum(), 1), 0, 1))


def _expected(contest: Contest, study: Observed, planned: Job) -> Iterator[tuple[Any, ...]]:
    plan, exposures = _plan(planned)
    if len(study.links) == 1:
        plan = plan.assign(link=next(iter(study.links)))
    elif not set(plan["link"]) <= set(study.links):
        raise UmilaError(f"{study.name} has several links, and the plan does not say which applies")
    for (_, model), fits in contest.fits.items():
        best, entrant = best_settings(fits)[FOLDS], contest.entrants[model]
        learners, seed = planned.config.participants, planned.config.seed
        values = simulate(entrant.recipe, entrant.settings[best], exposures, learners, seed)
        for name, fitted in fits[best].models().items():
            assert isinstance(fitted, Softmax)
            parameters, past = (
                fits[best].parameters[name][FOLDS],
                study.trials.loc[fitted.link.rows],
            )
            past = past.assign(expected=fitted.by_trial(parameters)[0]).query("correct > 0")
            hits = (past["response"] == past["correct"]).to_numpy()
            likeness = intraclass_correlation(past["person"], hits, past["expected"].to_numpy())
            usual = int(past.groupby(["person", "condition"]).size().median())
            for condition, group in plan[plan["link"] == name].groupby("condition", sort=False):
                link = Choices(group.assign(person=0, chosen=1), 1, learners)
                applied = Softmax(link, values, fitted.transform)
                _refuse_extrapolation(fitted, applied, model, study.name)
                accuracy = applied.by_trial(parameters)[0].mean()
                yield model, condition, accuracy, np.mean(1 / link.k[link.cell]), likeness, usual


def _refuse_extrapolation(fitted: Softmax, applied: Softmax, model: str, study: str) -> None:
    """Responses fix the link's shape only where the fitted trials had scores."""
    standard = fitted.transform.standard
    everything = np.concatenate([fitted.scores(correct=True), fitted.scores(correct=False)])
    margin = _MARGIN * np.ptp(standard(everything)) + 1e-6
    for options, correct in (("correct options", True), ("foils", False)):
        seen, planned = fitted.scores(correct=correct), applied.scores(correct=correct)
        low, high = standard(seen).min() - margin, standard(seen).max() + margin
        if np.mean((standard(planned) < low) | (standard(planned) > high)) > _MOST_BEYOND:
            raise UmilaError(
                f"the fit cannot predict this plan: {model} scores its {options} "
                f"{_span(planned)}, but those of {study} {_span(seen)}, so the responses do not "
                f"say how people choose there; plan nearer to {study}, or fit a study that "
                "covers these scores"
            )


def _span(scores: Floats) -> str:
    low, high = f"{scores.min():.3g}", f"{scores.max():.3g}"
    return f"at {low}" if low == high else f"from {low} to {high}"


def _plan(job: Job) -> tuple[pd.DataFrame, list[exposure.Exposure]]:
    """The trials of the study's responses, or else each word against each foil of its design."""
    study = job.config.study
    if study.responses is not None:
        observed = Observed(job)
        if observed.task != "choice":
            raise UmilaError(f"{study.name} is not a study of choices")
        return observed.trials.query("correct > 0"), observed.exposures
    data, rows = Data(job.data_dir, study.data, study_dir=job.study_dir), []
    for condition in study.conditions:
        source = exposure.Source(job.config, condition, data)
        texts: dict[str, dict[str, None]] = {}
        for item in session(source.design, source.listener(0)).items:
            texts.setdefault(item.type, {})[" ".join(item.tokens)] = None
        words = "|".join(texts.pop(source.design.target))
        person = {"participant": source.own_streams[0][0] if source.own_streams else ""}
        for kind, foils in texts.items():
            label = kind if len(study.conditions) == 1 else f"{condition}: {kind}"
            options = (words, "|".join(foils))
            rows.append(person | {"exposure": condition, "condition": label, "options": options})
    plan = pd.DataFrame(rows).assign(person=0, line=0, correct=1, link="")
    exposures, plan["scored"] = exposure.tests(plan, job.config, data)
    return plan, exposures
