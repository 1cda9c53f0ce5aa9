"""A group is the participants of one condition in one arm, at one test."""

import math
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property, lru_cache

import pandas as pd

from umila.analysis.claims import Score
from umila.analysis.contrasts import USUAL, Contrast, over_learners, within
from umila.engine.design import Design
from umila.errors import UmilaError, check_choice
from umila.experiment.design import Human
from umila.workbench import Arm, Stat, where


@dataclass(frozen=True)
class Group:
    arm: Arm[Design]
    condition: str
    test: str = ""  # the phase after which it was tested, if there are phases

    @cached_property
    def design(self) -> Design:
        return self.arm.design_in(self.condition)

    @property
    def name(self) -> str:
        """It heads the group's terms in `stats.csv`, and is empty where there is no other."""
        condition = self.condition if len(self.arm.conditions) > 1 else ""
        return ", ".join(filter(None, (condition, self.test)))

    def rows(self, table: pd.DataFrame) -> pd.DataFrame:
        rows = where(table, condition=self.condition)
        return where(rows, test=self.test) if self.test else rows

    @cached_property
    def trials(self) -> pd.DataFrame:
        """Derived foils that differ between participants are known by their place in the list.

        Otherwise the lengths whose foils vary most would outweigh the rest in a mean over items.
        """
        trials = self.rows(self.arm.trials)
        items = trials["item"].tolist()
        lists: dict[int, dict[str, int]] = defaultdict(dict)
        places = [
            lists[number].setdefault(item, len(lists[number]))
            for number, item in zip(trials["participant"].tolist(), items, strict=True)
        ]
        alike = set(map(len, lists.values())) == {len(set(items))}
        return trials if alike else trials.assign(item=places)

    @cached_property
    def types(self) -> list[str]:
        if self.arm.results.has("trials"):
            return list(self.trials["item_type"].unique())
        return [self.design.target, *(foils.type for foils in self.design.foils)]

    @cached_property
    def contrasts(self) -> list[Contrast]:
        """Those of the design's whose types it was tested on. Failing any, the target's."""
        target = self.design.target
        pairs = [pair for pair in self.design.contrasts if set(pair) <= set(self.types)]
        pairs = pairs or [[target, kind] for kind in self.types if kind != target]
        return [
            Contrast(better, worse, self.design.item_test, self.arm.nats) for better, worse in pairs
        ]

    def scores(self, contrast: Contrast) -> list[Score]:
        """The scales on which `stats.csv` has this contrast."""
        scores = list(dict.fromkeys((*USUAL, self.design.score)))
        if "pair" in self.trials and contrast.better == self.design.target:
            in_choices = self.trials["item_type"][self.trials["pair"].fillna("") != ""]
            if {contrast.better, contrast.worse} <= set(in_choices) and "accuracy" not in scores:
                scores.append("accuracy")
        return scores

    def stat(self, test: str, term: str) -> Stat:
        """Its row of `stats.csv`, which is NaN if it has none."""
        return self.arm.stats.get((test, within(self.name, term)), Stat(test, term, math.nan))

    def effect(self, contrast: Contrast, score: Score = "difference") -> Stat:
        return self.stat(over_learners(score), contrast.term(""))

    @property
    def level(self) -> float:
        """Its place along the trend."""
        if self.design.level is not None:
            return self.design.level
        try:
            return float(self.condition)
        except ValueError:
            raise UmilaError(
                f"a trend needs a number for each condition: give {self.condition} a level"
            ) from None

    def human(self, contrast: Contrast) -> Human | None:
        if contrast == self.contrasts[0] and (own := self.design.people.get(self.condition)):
            return Human(accuracy=own.mean, measure=self.condition)  # never taken for shared
        return self.design.human(contrast.worse) if contrast.better == self.design.target else None


@lru_cache(16)  # every step of the analysis asks for them, and each keeps its trials
def groups(arm: Arm[Design]) -> list[Group]:
    found = []
    for condition in arm.conditions:
        design = arm.design_in(condition)
        for name in design.people:
            check_choice("a condition under study.design.people", name, arm.conditions)
        phases = (each for phases in design.lists.values() for each in phases.items())
        tests = dict.fromkeys(name for name, phase in phases if phase.test)
        found += [Group(arm, condition, test) for test in tests]
    if any(group.test for group in found) and arm.results.has("trials"):
        # With few participants, a list and its own phases may have fallen to nobody.
        return [group for group in found if len(group.trials)]
    return found


def final(every: list[Group]) -> list[Group]:
    """Each condition at its last test."""
    return list({group.condition: group for group in every}.values())


def by_contrast(every: list[Group]) -> dict[Contrast, list[Group]]:
    found: dict[Contrast, list[Group]] = {}
    for group in every:
        for contrast in group.contrasts:
            found.setdefault(contrast, []).append(group)
    return found


def people(contrast: Contrast, members: list[Group]) -> dict[Human, list[Group]]:
    """People's means, each with the groups that have it. Several may inherit the same one."""
    found: dict[Human, list[Group]] = {}
    for group in members:
        if human := group.human(contrast):
            found.setdefault(human, []).append(group)
    return found
