"""Running studies under their readings and at sampled settings, on all cores."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import chain
from pathlib import Path

import pandas as pd

from umila.reporting.robustness import FOLDER, shares, verdicts
from umila.reporting.robustness.runs import Outcome, outcomes
from umila.reporting.robustness.sampling import Plan
from umila.schema import Values
from umila.workbench import workers
from umila.workbench.loading import Job
from umila.workbench.readings import open_choices, readings
from umila.workbench.study import load_study
from umila.workbench.verdicts import arms_needed

Variants = Mapping[str, Mapping[str, Values]]  # settings, by study and then by a name for messages
_BATCH = 10  # simulations that a worker takes at once


class Sweep:
    """`jobs` are the studies at their defaults. Their other runs go into a folder of their own."""

    def __init__(self, jobs: Mapping[str, Job], results_dir: Path) -> None:
        self.jobs = jobs
        self.apart = {
            name: replace(job, results_dir=results_dir / FOLDER / "runs")
            for name, job in jobs.items()
        }
        self.failures: dict[tuple[str, str], list[str]] = defaultdict(list)  # by study and cause
        found = self._run("Default readings", jobs, {name: {"the defaults": {}} for name in jobs})
        self.usual = {name: own[0] for name, own in found.items()}

    def under_readings(self) -> dict[str, pd.DataFrame]:
        declared = {
            name: readings(job.config)
            for name, job in self.jobs.items()
            if any(row["claims_of"] == "paper" for row in self.usual[name].claims.values())
        }
        variants = {
            name: {
                str(reading.options): {"arms": self._arms(name)} | reading.settings
                for reading in own[1:]
            }
            for name, own in declared.items()
            if self.is_assessed(name)
        }
        found = self._run("Other readings", self.apart, variants)
        judged = []
        for name, own in declared.items():
            every = [self.usual[name], *found.get(name, [])]
            if not any(each.failure for each in every):  # or its verdicts would mislead
                choices = open_choices(self.jobs[name].config)
                judged.append(verdicts.Judged(choices, own[: len(every)], every))
        return verdicts.tables(judged)

    def at_sampled_settings(
        self, plan: Plan, learners: Mapping[str, int]
    ) -> dict[str, pd.DataFrame]:
        settings = plan.sample()
        variants = {
            name: {
                f"setting {number}": {"arms": "main", "participants": participants}
                | {f"model.{key}": value for key, value in setting.items()}
                for number, setting in enumerate(settings, 1)
            }
            for name, participants in learners.items()
            if self.is_assessed(name)
        }
        found = self._run("Sampled settings", self.apart, variants)
        studies = [
            shares.Sampled(name, participants, self.usual[name], found.get(name, []))
            for name, participants in learners.items()
        ]
        return shares.tables(studies, settings)

    def is_assessed(self, study: str) -> bool:
        return any(row["verdict"] != "not_assessed" for row in self.usual[study].claims.values())

    def _arms(self, name: str) -> list[str]:
        """Those on which the paper's claims are decided."""
        study = self.jobs[name].config.study
        claims = [claim for claim in study.claims if study.whose(claim) == "paper"]
        needed = {arm for claim in claims for arm in arms_needed(claim)}
        return [arm for arm in study.arms if arm in needed]

    def _run(
        self, label: str, jobs: Mapping[str, Job], variants: Variants
    ) -> dict[str, list[Outcome]]:
        batches = [
            (name, batch) for name, own in variants.items() for batch in _batches(jobs[name], own)
        ]
        work = [(jobs[name], [variants[name][each] for each in batch]) for name, batch in batches]
        found = {}
        for (name, batch), results in zip(
            batches, workers.on_all_cores(label, outcomes, work), strict=True
        ):
            for variant, result in zip(batch, results, strict=True):
                found[name, variant] = result
                if result.failure:
                    self.failures[name, result.failure].append(variant)
        return {name: [found[name, variant] for variant in own] for name, own in variants.items()}


def _batches(job: Job, variants: Mapping[str, Values]) -> Iterator[list[str]]:
    """Variants with the same stimuli. Those that one simulation serves stand together."""
    keys = load_study(job.config.study).analysis_keys
    analysed = tuple(f"study.design.{key}." for key in keys)
    groups: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for variant, settings in variants.items():
        simulated = [each for each in settings.items() if not f"{each[0]}.".startswith(analysed)]
        drawn = [each for each in simulated if not each[0].startswith("model.")]
        groups[str(drawn)][str(simulated)].append(variant)
    for simulations in (list(group.values()) for group in groups.values()):
        for first in range(0, len(simulations), _BATCH):
            yield list(chain(*simulations[first : first + _BATCH]))
