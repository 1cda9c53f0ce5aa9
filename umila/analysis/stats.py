"""Statistical tests. Each gives rows of `stats.csv`, under the `test` and `term` that you name."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal, TypeAlias

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from umila.analysis import regression
from umila.learner import Floats, Ints

Alternative: TypeAlias = Literal["two-sided", "greater", "less"]

RESAMPLES = 2000
KEPT_ROWS = 1000  # up to so many, the resamples are drawn once for all tables of that length
ROUNDING = 1e-9  # values that differ by less are equal
LEAST_DF = 0.1  # with fewer degrees of freedom, the data say nothing about an error


@dataclass(frozen=True)
class Stat:
    """An estimate with its 95% interval and its test. What does not apply is NaN."""

    test: str
    term: str
    estimate: float
    ci_low: float = math.nan
    ci_high: float = math.nan
    statistic: float = math.nan
    df: float = math.nan
    p_value: float = math.nan
    n: int = 0
    df_effect: float = math.nan  # the first of an F test's two

    def text(self, spec: str = ".3g") -> str:
        """Such as `42.1 [35.0, 51.2]`."""
        interval = f" [{self.ci_low:{spec}}, {self.ci_high:{spec}}]"
        return f"{self.estimate:{spec}}" + (interval if self.ci_low < self.ci_high else "")


def bootstrap(
    test: str, term: str, values: ArrayLike, statistic: Callable[..., Any] = np.mean
) -> Stat:
    """A statistic with its percentile interval, from resampling the rows of `values`.

    `statistic` takes the rows and `axis=`, as NumPy's do.
    """
    rows = np.asarray(values, float)
    if not len(rows):
        return Stat(test, term, math.nan)
    step = min(RESAMPLES, max(1, 2_000_000 // rows.size))  # only whole steps are drawn
    draws = (_draws if len(rows) > KEPT_ROWS else _kept_draws)(len(rows), RESAMPLES // step * step)
    with np.errstate(invalid="ignore", over="ignore"):
        resampled = [statistic(rows.take(drawn, axis=0), axis=1) for drawn in draws]
        estimate = float(statistic(rows, axis=0))
    low, high = np.quantile(np.concatenate(resampled), [0.025, 0.975], method="nearest")
    return Stat(test, term, estimate, low, high, n=len(rows))


def _draws(rows: int, resamples: int) -> Iterator[Ints]:
    """The rows of each resample, in batches that fit the processor's cache."""
    rng, batch = np.random.default_rng(0), max(1, 50_000 // rows)
    for done in range(0, resamples, batch):
        yield rng.integers(rows, size=(min(batch, resamples - done), rows))


@lru_cache(8)
def _kept_draws(rows: int, resamples: int) -> list[Ints]:
    return list(_draws(rows, resamples))


def proportion(test: str, term: str, successes: int, count: int) -> Stat:
    """A share with Wilson's interval, which keeps a width at 0 and at 1."""
    from scipy import stats

    low, high = stats.binomtest(successes, count).proportion_ci(method="wilson")
    return Stat(test, term, successes / count, low, high, n=count)


def t_test(test: str, term: str, values: ArrayLike, others: ArrayLike | None = None) -> Stat:
    """Student's t: of a mean against 0, or against that of `others`. Pair by taking differences."""
    from scipy import special

    groups = [np.asarray(group, float) for group in (values, others) if group is not None]
    count = sum(map(len, groups))
    df = count - len(groups)
    with np.errstate(invalid="ignore"):
        estimate = float(groups[0].mean() - sum(group.mean() for group in groups[1:]))
    if df < 1 or not math.isfinite(estimate):
        return Stat(test, term, estimate, n=count)
    variance = sum(((group - group.mean()) ** 2).sum() for group in groups) / df
    error = math.sqrt(variance * sum(1 / len(group) for group in groups))
    if max(error, abs(estimate)) < ROUNDING:
        return Stat(test, term, 0.0, 0.0, 0.0, df=df, n=count)
    statistic = estimate / error if error >= ROUNDING else math.copysign(math.inf, estimate)
    margin = special.stdtrit(df, 0.975) * error
    p_value = 2 * special.stdtr(df, -abs(statistic))
    return Stat(
        test, term, estimate, estimate - margin, estimate + margin, statistic, df, p_value, count
    )


def wilcoxon(test: str, term: str, differences: ArrayLike, alternative: Alternative) -> Stat:
    """The signed-rank test, with R's V. The estimate is the mean difference.

    With a few tied differences it stays exact, where R 4.2 would give four pairs a p below 1/16.
    """
    every: Floats = np.round(np.asarray(differences, float), 9)
    signed = every[np.abs(every) > 0]
    estimate = float(every.mean())
    if not len(signed):
        return Stat(test, term, estimate, statistic=0, p_value=1, n=len(every))
    order = np.sign(signed) * (1 + np.unique(np.abs(signed), return_inverse=True)[1])
    positive_ranks, p_value = _signed_rank(tuple(sorted(order.tolist())), alternative)
    return Stat(test, term, estimate, statistic=positive_ranks, p_value=p_value, n=len(every))


@lru_cache(1000)
def _signed_rank(signed: tuple[float, ...], alternative: Alternative) -> tuple[float, float]:
    """Only the order of the differences counts, and most learners share theirs with others."""
    from scipy import stats

    found = stats.wilcoxon(signed, alternative=alternative, correction=True)
    return stats.rankdata(np.abs(signed))[np.array(signed) > 0].sum(), found.pvalue


def correlation(test: str, term: str, first: ArrayLike, second: ArrayLike) -> Stat:
    """Pearson's r. It is NaN where one side does not vary, as for a learner at ceiling."""
    from scipy import stats

    sides = np.array([first, second], float)
    count = sides.shape[1]
    if count < 3 or not np.isfinite(sides).all() or np.ptp(sides, axis=1).min() < ROUNDING:
        return Stat(test, term, math.nan, n=count)
    found = stats.pearsonr(*sides)
    with np.errstate(invalid="ignore"):  # three points on a line
        low, high = found.confidence_interval()
    return Stat(test, term, found.statistic, low, high, df=count - 2, p_value=found.pvalue, n=count)


def linear_model(test: str, formula: str, table: pd.DataFrame) -> list[Stat]:
    """R's `lm`: a row for each coefficient, with terms such as `item_type[T.word]:length`.

    A term that is aliased with those before it has no estimate.
    """
    return mixed_model(test, formula, table, random=())


def anova(test: str, formula: str, table: pd.DataFrame) -> list[Stat]:
    """R's `aov`: sequential F tests, whose estimate is partial eta squared.

    Factors are entered before numeric terms, whatever their order in the formula.
    """
    from scipy import special

    response, predictors = _matrices(formula, table)
    kept, explained = regression.estimable(predictors.to_numpy()), np.zeros(predictors.shape[1])
    explained[kept], left = regression.sums_of_squares(predictors.to_numpy()[:, kept], response)
    df, rows = len(response) - kept.sum(), []
    for term, columns in predictors.design_info.term_name_slices.items():
        own, df_effect = explained[columns].sum(), kept[columns].sum()
        if not df_effect:
            rows.append(Stat(test, term, math.nan, n=len(response)))
        elif term != "Intercept":
            with np.errstate(divide="ignore", invalid="ignore"):
                share, ratio = own / (own + left), (own / df_effect) / (left / df)
            p_value = special.fdtrc(df_effect, df, ratio)
            tested = ratio, float(df), p_value, len(response), float(df_effect)
            rows.append(Stat(test, term, share, math.nan, math.nan, *tested))
    return rows


def mixed_model(test: str, formula: str, table: pd.DataFrame, random: Sequence[str]) -> list[Stat]:
    """R's `lmerTest`: crossed random intercepts for the columns `random`, and Satterthwaite's t.

    Participants are numbered within conditions: use `measures.learner_ids` for a column of them.
    """
    table = table.dropna(subset=list(random)).reset_index(drop=True)
    response, predictors = _matrices(formula, table)
    factors = [pd.factorize(table[column][predictors.index])[0] for column in random]
    return coefficients(test, predictors.columns, predictors.to_numpy(), response, factors)


def coefficients(
    test: str,
    terms: Sequence[str],
    predictors: Floats,
    response: Floats,
    factors: Sequence[Ints] = (),
) -> list[Stat]:
    """The same from a column for each term, which is far quicker than reading a formula."""
    from scipy import special

    kept = regression.estimable(predictors)
    estimates, errors, df = fit = np.full((3, len(kept)), math.nan)
    fit[:, kept] = regression.mixed(predictors[:, kept], response, factors)
    errors[df < LEAST_DF] = df[df < LEAST_DF] = math.nan
    with np.errstate(divide="ignore", invalid="ignore"):
        margins, t = special.stdtrit(df, 0.975) * errors, estimates / errors
    p_values = 2 * special.stdtr(df, -abs(t))
    columns = np.c_[estimates, estimates - margins, estimates + margins, t, df, p_values].tolist()
    return [
        Stat(test, term, *numbers, n=len(response))  # type: ignore[misc]
        for term, numbers in zip(terms, columns, strict=True)
    ]


def _matrices(formula: str, table: pd.DataFrame) -> tuple[Floats, Any]:
    """The response, and a table with a column for each coefficient. Incomplete rows are dropped."""
    from patsy import dmatrices

    response, predictors = dmatrices(formula, table, return_type="dataframe")
    return response.to_numpy()[:, 0], predictors
