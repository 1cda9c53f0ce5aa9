"""The runs of a results folder, sorted into studies."""

import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import pandas as pd

from umila.errors import UmilaError
from umila.reporting.report.parts import without_paths
from umila.reporting.scorecard import default_runs, final_claims
from umila.workbench.config import About
from umila.workbench.learners import learner_name
from umila.workbench.record import Record


@dataclass(frozen=True, eq=False)
class Run:
    folder: Path
    record: Record
    claims: pd.DataFrame
    scored: bool  # whether `scorecard.csv` holds it: its learner's latest with default settings

    @classmethod
    def load(cls, folder: Path, scored: bool) -> Self:
        return cls(folder, Record.load(folder), final_claims(folder), scored)

    @property
    def study(self) -> str:
        return self.record.config.study.name

    @property
    def about(self) -> About:
        return self.record.config.study.about

    @property
    def claims_of(self) -> str:
        return self.record.config.study.claims_of

    @property
    def learner(self) -> str:
        return learner_name(self.record.config.model)

    @property
    def is_replication(self) -> bool:
        """Whether it runs a paper's own model on its study, with settings that nobody can pick."""
        own_model = "srn" if self.study == "laakso_calvo" else "umila"
        return self.scored and self.claims_of == "paper" and self.learner == own_model

    @property
    def absent(self) -> list[str]:
        """The data sets that the study may read, and that were not there."""
        return [name for name, checksum in self.record.inputs.items() if checksum is None]

    @property
    def settings(self) -> list[str]:
        return [f"{key}={shown(value)}" for key, value in self.record.changed.items()]


def shown(setting: object) -> str:
    text = without_paths(setting)
    return text if len(text) <= 60 else text[:60] + "…"


def by_study(folders: list[Path]) -> tuple[list[list[Run]], list[str]]:
    """Each study's runs from most to least telling, in the papers' order; and why any is unread."""
    folders = [folder.resolve() for folder in folders]
    scored = {
        run for root in {each.parent.parent for each in folders} for run in default_runs(root)
    }
    studies, problems = defaultdict(list), []
    for folder in folders:
        try:
            run = Run.load(folder, folder in scored)
        except UmilaError as problem:
            problems.append(str(problem).replace(str(folder.parent.parent), "…"))
        else:
            studies[run.study].append(run)
    ranked = [sorted(runs, key=_merit, reverse=True) for runs in studies.values()]
    return sorted(ranked, key=lambda runs: _place(runs[0])), problems


def _merit(run: Run) -> tuple[object, ...]:
    """No result has a say in the choice."""
    record = run.record
    written = (run.folder / "claims.csv").stat().st_mtime
    usual = run.is_replication, run.scored, -len(record.changed)
    return *usual, len(record.arms), run.learner == "umila", written


def _place(run: Run) -> tuple[object, ...]:
    numbered = re.match(r"[\d.]*", run.about.section)
    numbers = [int(part) for part in re.findall(r"\d+", numbered[0] if numbered else "")]
    return not numbers, numbers, run.study
