"""Running a study from Python. The command line calls the same."""

from __future__ import annotations

import warnings
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pandas as pd

from umila.files import StrPath
from umila.reporting.scorecard import update_scorecard
from umila.reporting.terminal import describe
from umila.workbench import Results
from umila.workbench import run as workbench
from umila.workbench.loading import Job, ModelLike, StudyLike, load

if TYPE_CHECKING:
    from matplotlib.figure import Figure


class Result:
    """What a run found. It displays itself in a notebook, and prints as it does on a terminal.

    docs/result-files.md describes the columns of its tables.

    Attributes:
        headline: The one figure that sums up the run, such as the advantage of words over foils.
        folder: Where the run was saved, or None if it is only in memory.
    """

    def __init__(self, results: Results[Any]) -> None:
        self._results = results
        self.headline = results.record.headline
        self.folder: Path | None = results.folder if results.saved else None

    @property
    def trials(self) -> pd.DataFrame:
        """A row for each participant and item. It is empty if the study scores no items."""
        return self.table("trials") if self._results.has("trials") else pd.DataFrame()

    @property
    def stats(self) -> pd.DataFrame:
        """A row for each term of each statistical test."""
        return self.table("stats")

    @property
    def claims(self) -> pd.DataFrame:
        """A row for each claim, with its verdict under this run's reading."""
        return self.table("claims")

    def table(self, name: str) -> pd.DataFrame:
        """Get any table of the run.

        Args:
            name: The name of its file without `.csv`, such as `audit`.

        Returns:
            A copy of the table.

        Raises:
            UmilaError: If the run has no such table.
        """
        return self._results.table(name)

    @cached_property
    def figures(self) -> dict[str, Figure]:
        """The run's figures by name. They are drawn when first asked for."""
        from umila.reporting.run_figures import figures

        return figures(self._results)

    def __repr__(self) -> str:
        return describe(self._results)

    def _repr_html_(self) -> str:
        from umila.reporting.notebook import html

        return html(self._results, self.figures)


def run(
    study: StudyLike,
    model: ModelLike = None,
    *,
    parameters: Mapping[str, Any] | None = None,
    design: Mapping[str, Any] | None = None,
    config_dir: StrPath | None = None,
    results_dir: StrPath | None = None,
    **settings: Any,
) -> Result:
    """Run a learner on a study.

    Args:
        study: A built-in study's name, the path of a YAML file, or a dict with the same keys.
        model: A learner's name, or its class. By default, the study's own learner.
        parameters: Of the learner, such as `{"loop_decay": 0.035}`.
        design: Keys of the study's design to replace.
        config_dir: A folder with your own `study/` and `model/` files.
        results_dir: Where to save the run. Without it, nothing is written.
        settings: `seed`, `participants`, `arms`, `data_dir`, `rerun` and `figures`, or any other
            setting of the command line by its dotted key.

    Returns:
        The run's trials, statistics, verdicts and figures.

    Raises:
        UmilaError: If a name, a setting or a file is at fault, or the learner does not suit.
    """
    for prefix, values in {"model": parameters, "study.design": design}.items():
        settings |= {f"{prefix}.{key}": value for key, value in (values or {}).items()}
    settings["results_dir"] = results_dir
    return Result(execute(load(study, model, config_dir=config_dir, settings=settings)))


def execute(job: Job, *, figures: bool = True) -> Results[Any]:
    """Run a job. If it is saved, draw its figures unless told not to, and update the scorecard."""
    results = workbench.run(job)
    for note in results.record.notes:
        warnings.warn(note, stacklevel=1)
    if job.results_dir is None:
        return results
    if (figures if job.figures is None else job.figures) and not _is_drawn(results):
        from umila.reporting.run_figures import draw

        results.record = results.record.changing(figures=draw(results))
        results.record.save(results.folder)
    if not results.record.changed:
        (results.folder / "claims.csv").touch()  # the scorecard takes the run last asked for
        update_scorecard(job.results_dir)
    return results


def _is_drawn(results: Results[Any]) -> bool:
    names = results.record.figures
    return names is not None and all((results.folder / name).is_file() for name in names)
