"""The rows of `stats.csv`: each group's contrasts, then those between groups and along a trend."""

from collections.abc import Iterator

import pandas as pd

from umila.analysis import measures, stats
from umila.analysis.claims import Score
from umila.analysis.contrasts import NAMES, R_WITH_PEOPLE, Contrast, within
from umila.engine.design import Design
from umila.engine.groups import Group, final, groups
from umila.errors import UmilaError, check_choice
from umila.workbench import Arm, Headline, Stat

CHANCE, PEOPLE = "accuracy by chance", "mean of people"
LEVEL, MEAN_PROBABILITY = "level", "mean probability over items"
_BETWEEN: tuple[Score, ...] = ("difference", "standardised")
_Z = 1.96


def analyse(arm: Arm[Design]) -> Iterator[Stat]:
    every = groups(arm)
    _check_contrasts(every)
    for group in every:
        # A type's mean is given once, however many contrasts it is in.
        yield from {(row.test, row.term): row for row in _within(group)}.values()
    for group in every:
        first = next(each for each in every if each.test == group.test)
        if group is not first:
            yield from _between(group, first)
    last = final(every)
    if last[0].design.trend:
        yield from last[0].contrasts[0].ancova(with_levels(last), LEVEL)
    if last[0].design.people:
        yield from filter(None, map(peoples_mean, last))
        for score in last[0].scores(last[0].contrasts[0]):
            yield r_with_people(last, last[0].contrasts[0], score)


def _check_contrasts(every: list[Group]) -> None:
    if every[0].arm is every[0].arm.results.main:
        types = list(dict.fromkeys(kind for group in every for kind in group.types))
        for better, worse in (pair for group in every for pair in group.design.contrasts):
            for kind in (better, worse):
                check_choice("a type in study.design.contrasts", kind, types)
            if better == worse:
                raise UmilaError(f"study.design.contrasts sets {better} against itself")


def _within(group: Group) -> Iterator[Stat]:
    for contrast in group.contrasts:
        scores = group.scores(contrast)
        yield from contrast.describe(group.trials, group.name, scores)
        if "accuracy" in scores:
            chance = measures.accuracies(group.trials, contrast.better, contrast.worse)[1]
            yield Stat(CHANCE, contrast.term(group.name), chance)
    if group.arm.nats and group.design.item_test == "t_on_probabilities":
        trials = measures.probabilities(group.trials, nats=True)
        for kind in group.types:
            means = measures.item_means(trials, kind)
            yield stats.bootstrap(MEAN_PROBABILITY, within(group.name, kind), means)


def _between(group: Group, first: Group) -> Iterator[Stat]:
    for contrast in (each for each in group.contrasts if each in first.contrasts):
        term = f"{group.name} - {contrast.term(first.name)}"
        types = contrast.better, contrast.worse
        sides = [measures.compared(each.trials, *types) for each in (group, first)]
        for score in _BETWEEN:
            values = ([getattr(learner, score) for learner in side] for side in sides)
            yield stats.t_test(f"{NAMES[score]} between conditions", term, *values)


def with_levels(members: list[Group]) -> pd.DataFrame:
    return pd.concat(group.trials.assign(**{LEVEL: group.level}) for group in members)


def peoples_mean(group: Group) -> Stat | None:
    if not (own := group.design.people.get(group.condition)):
        return None
    return Stat(PEOPLE, group.condition, own.mean, own.mean - _Z * own.sem, own.mean + _Z * own.sem)


def r_with_people(members: list[Group], contrast: Contrast, score: Score) -> Stat:
    """Pearson's r over conditions, between the mean of learners and that of people."""
    known = [group for group in members if group.condition in group.design.people]
    ours = [contrast.by_learner(group.trials, score).mean() for group in known]
    theirs = [group.design.people[group.condition].mean for group in known]
    return stats.correlation(R_WITH_PEOPLE, NAMES[score], ours, theirs)


def unit(arm: Arm[Design]) -> str:
    return "nats" if arm.nats else "score units"


def headline(arm: Arm[Design]) -> Headline:
    """The difference in mean scores, which keeps growing when a win rate is at its ceiling."""
    every = groups(arm)
    sizes = {group.name: group.effect(group.contrasts[0]).estimate for group in every}
    firsts = [group.contrasts[0] for group in every]
    better = " or ".join(dict.fromkeys(each.better for each in firsts))
    worse = " or ".join(dict.fromkeys(each.worse for each in firsts))
    pooled = ", mean of all groups" if len(every) > 1 else ""
    name = f"Advantage of {better} over {worse}{pooled} ({unit(arm)})"
    return Headline(name, sum(sizes.values()) / len(sizes), sizes if pooled else {})
