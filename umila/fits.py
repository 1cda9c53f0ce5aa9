"""Fitting learners to people from Python. The command line calls the same."""

from __future__ import annotations

import os
import warnings
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

import pandas as pd

from umila.files import StrPath, load_table, write_table
from umila.files.authorship import is_ours
from umila.fitting.contest import Contest
from umila.fitting.tables import fit_tables
from umila.workbench.loading import ModelLike, StudyLike

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_SHOWN = ["study", "model", "trials", "gain", "gain_low", "gain_high"]


class Fit:
    """What a fit found. docs/fitting.md describes the columns of its tables.

    Attributes:
        scores: A row for each study and learner, with its held-out gain over the baseline.
        differences: The difference in gain between each two learners.
        estimates: The parameters of each learner and its link, fitted to everyone.
        predictions: A row for each learner and trial, with the held-out prediction.
        tables: These four by name, and `means`, which the figures show.
        notes: What was read from the user's files.
        folder: Where the fit is saved, or None if it is only in memory.
    """

    def __init__(self, contest: Contest) -> None:
        self.tables = tables = fit_tables(contest)
        self.scores, self.differences = tables["scores"], tables["differences"]
        self.estimates, self.predictions = tables["estimates"], tables["predictions"]
        self.notes = contest.notes
        self.folder = contest.folder

    @cached_property
    def figures(self) -> dict[str, Figure]:
        """A figure for each study, by its name. They are drawn when first asked for."""
        from umila.reporting.fits import figures

        return figures(self.tables)

    def save(self, *, figures: bool = True) -> None:
        """Write the tables to `folder`, if there is one. The rows of other studies stay.

        Args:
            figures: Whether to draw the figures there too.

        Raises:
            UmilaError: If a file cannot be written.
        """
        if self.folder is None:
            return
        for name, table in self.tables.items():
            if (path := self.folder / f"{name}.csv").is_file() and is_ours(path):
                earlier = load_table(path)
                earlier = earlier[~earlier["study"].astype(str).isin(self.scores["study"])]
                table = pd.concat([earlier, table]) if len(earlier) else table
            write_table(table, path)
        if figures:
            from umila.reporting.fits import draw

            draw(self.folder)

    def __repr__(self) -> str:
        """Each learner's gain, and whether the best in each study beats the others."""
        lines = [self.scores[_SHOWN].to_string(index=False, float_format=_nats)]
        for study, pairs in self.differences.groupby("study", sort=False):
            best = pairs["model"].iloc[0]
            lines += [
                "",
                f"In {study}, {best} has the highest gain. Its lead, with a 95% interval:",
            ]
            for pair in pairs[pairs["model"] == best].to_dict("records"):
                lead, low, high = (_nats(pair[key]) for key in ("difference", "low", "high"))
                verdict = f"{best} is better" if pair["low"] > 0 else "no clear difference"
                lines.append(f"  over {pair['other']}: {lead} [{low}, {high}] nats, {verdict}")
        return "\n".join(lines)


def _nats(value: float) -> str:
    return f"{value:z.1f}"


def fit(
    study: StudyLike | list[StudyLike],
    models: ModelLike | Sequence[ModelLike] = None,
    *,
    parameters: Mapping[str, Any] | None = None,
    config_dir: StrPath | None = None,
    results_dir: StrPath | None = None,
    **settings: Any,
) -> Fit:
    """Fit learners to the responses of a study's people, and score them on held-out people.

    Args:
        study: As for `run`, with the key `responses`; or a list of such studies.
        models: Learners, each by name, as a class, or as a dict with the keys of its config.
        parameters: Of the learners, to be fixed, such as `{"order": 2}`.
        config_dir: A folder with your own `study/` and `model/` files.
        results_dir: Where to save the tables and the simulations. Without it, nothing is kept.
        settings: `free` lists the parameters to fit, `budget` is how many settings of them each
            learner is tried at, and `participants` how many learners are simulated. `launcher` is
            `joblib` for all cores, `basic` for one, or `slurm`. The others are as for `run`.

    Returns:
        Each learner's gain, estimates and predictions. A learner that cannot do a study's task
        is left out of it, with a warning.

    Raises:
        UmilaError: If a name, a setting or a row is at fault, or no learner suits the task.
    """
    settings |= {f"model.{key}": value for key, value in (parameters or {}).items()}
    settings["results_dir"] = results_dir and os.fspath(results_dir)
    studies = study if isinstance(study, list) else [study]
    learners = list(models) if isinstance(models, list | tuple) else [models]
    contest = Contest(studies, learners, config_dir, settings, "fit")  # type: ignore[arg-type]
    for (name, _), reason in contest.absent.items():
        warnings.warn(f"left out of {name}: {reason}", stacklevel=2)
    result = Fit(contest)
    result.save(figures=settings.get("figures") is not False)
    return result
