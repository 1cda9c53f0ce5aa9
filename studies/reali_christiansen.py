"""Auxiliary fronting (Kolodny et al. 2015, section 3.7, after Reali & Christiansen 2005).

Which "is" moves to the front of a question whose subject has a relative clause? An n-gram can
tell by the words after the relative pronoun alone, so each pronoun is also reported apart.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import TYPE_CHECKING, Any, Literal

import numpy as np
import pandas as pd

from umila.analysis import effects, measures, stats
from umila.analysis.claims import Test
from umila.analysis.effects import Effect
from umila.analysis.measures import choices
from umila.corpus import Cleaning
from umila.experiment.fronting import PRONOUNS, fronting_pairs, may_front_past_a_relative
from umila.experiment.pairs import BAD, GOOD, pair_items
from umila.experiment.speech import Speech
from umila.learner import Floats
from umila.schema import Share
from umila.workbench import Arm, Headline, Participant, Results, Stat, Stimuli, Study

if TYPE_CHECKING:
    from matplotlib.figure import Figure

ALL = "all"
PAPERS_PAIRS = 95


class Design(Speech):
    pairs: int
    means: Literal["geometric", "arithmetic"]  # of the sentences' probabilities
    reported_accuracy: Share


def stimuli(design: Design, participant: Participant) -> Stimuli:
    items = pair_items(fronting_pairs(design.pairs, participant.shared_rng), Cleaning())
    return Stimuli(design.tokenised(participant.data.corpus(design.corpus)), items, sentence=True)


def probe(
    design: Design, participant: Participant, given: Stimuli, learner: object
) -> dict[str, pd.DataFrame]:
    """Whether training gives the answer away, and how often it has the telling pair of words."""
    if participant.number:
        return {}
    bigrams = [bigram for utterance in given.training for bigram in pairwise(utterance)]
    counts = {
        "utterances": len(given.training),
        "such questions": sum(map(may_front_past_a_relative, given.training)),
    } | {f"{pronoun} is": bigrams.count((pronoun, "is")) for pronoun in PRONOUNS}
    return {"training": pd.DataFrame(counts.items(), columns=["counted", "count"])}


def analyse(arm: Arm[Design]) -> Iterator[Stat]:
    for counted, count in arm.table("training")[["counted", "count"]].to_numpy():
        yield Stat("training", counted, count)
    chosen = choices(measures.distinct(arm.trials))
    pairs = chosen.groupby(["paradigm", "pair"])[["good", "bad", "correct"]].mean()
    yield stats.bootstrap("accuracy", ALL, pairs["correct"])
    for pronoun in PRONOUNS:
        yield stats.bootstrap("accuracy", pronoun, pairs["correct"][pronoun])
    yield stats.bootstrap("score", GOOD, pairs["good"])
    yield stats.bootstrap("score", BAD, pairs["bad"])
    if arm.nats:
        scores = pairs[["good", "bad"]].to_numpy()
        yield stats.bootstrap("log10 ratio", "geometric means", scores, _gap)
        yield stats.bootstrap("log10 ratio", "arithmetic means", np.exp(scores), _log_ratio)


def _gap(rows: Floats, axis: int) -> Any:
    return (rows[..., 0].mean(axis) - rows[..., 1].mean(axis)) / math.log(10)


def _log_ratio(rows: Floats, axis: int) -> Any:
    with np.errstate(divide="ignore"):
        return np.log10(rows[..., 0].sum(axis) / rows[..., 1].sum(axis))


def ratio(arm: Arm[Design], test: Test) -> Effect | None:
    if not arm.nats:
        return None
    found = arm.stat("log10 ratio", f"{test.options.get('means', arm.design.means)} means")
    return Effect(found, f"{found.term} apart by", "orders of magnitude")


def anova(arm: Arm[Design], test: Test) -> Effect:
    """F grows with the number of pairs, so it is the median over sets as large as the paper's."""
    chosen = choices(measures.distinct(arm.trials))
    sets = chosen.groupby("participant").cumcount() % max(1, arm.design.pairs // PAPERS_PAIRS)
    t_test = effects.median(
        stats.t_test("", "", own["good"], own["bad"])
        for _, own in chosen.groupby(["participant", sets])
    )
    gaps = chosen.assign(gap=chosen["good"] - chosen["bad"])
    by_pair = gaps.pivot(index="pair", columns="participant", values="gap")
    found = effects.itemwise(by_pair, "an advantage of", "nats" if arm.nats else "")
    # With one factor of two levels, F is t squared.
    f_test = replace(t_test, statistic=t_test.statistic**2, df_effect=1)
    return replace(found, test=f_test, statistic="in the median set of pairs, F")


def headline(arm: Arm[Design]) -> Headline:
    return Headline("Share of pairs chosen correctly", arm.stat("accuracy", ALL).estimate)


def figures(results: Results[Design]) -> dict[str, Figure]:
    from umila.reporting import plots

    main = results.main
    figure, (scores, accuracy) = plots.panels(2, size=(3.8, 3.3), width_ratios=(2, 3))
    plots.caption(figure, results, "Means with 95% intervals over pairs, which are reconstructed.")
    means = [main.stat("score", kind) for kind in (GOOD, BAD)]
    plots.estimates(scores, range(2), means, color=plots.arm_colour(main))
    plots.categories(scores, [GOOD, BAD])
    scores.set(title="A  Mean score", ylabel=plots.score_label(results))

    found = {
        name: [arm.stat("accuracy", pairs) for pairs in (ALL, *PRONOUNS)]
        for name, arm in plots.by_learner(results).items()
    }
    plots.series(accuracy, found)
    if results.record.arms[main.name].data != "stand_in":
        look: dict[str, Any] = {"color": plots.REFERENCE, "label": "U-MILA, reported"}
        accuracy.plot(-0.3, main.design.reported_accuracy, "D", **look)
    plots.chance(accuracy, 0.5)
    plots.categories(accuracy, ["all pairs", *(f"with “{each}”" for each in PRONOUNS)])
    accuracy.set(title="B  Forced choice", ylabel="Proportion correct", ylim=(-0.03, 1.03))
    accuracy.legend(loc="lower left", ncols=2)
    return {"fig12": figure}


STUDY = Study(
    design=Design,
    analysis_keys=("means", "reported_accuracy"),
    stimuli=stimuli,
    probe=probe,
    analyse=analyse,
    measures={"ratio": ratio, "anova": anova},
    headline=headline,
    figures=figures,
)
