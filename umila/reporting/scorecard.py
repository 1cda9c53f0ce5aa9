"""The claims of all runs with default settings, in one table, each with its one verdict."""

from contextlib import suppress
from pathlib import Path

import numpy as np
import pandas as pd

from umila.errors import UmilaError
from umila.files import load_table, write_table
from umila.reporting import robustness
from umila.workbench import Results
from umila.workbench.folders import DEFAULT

NAME = "scorecard.csv"
_FROM_READINGS = ["verdict", "readings_run", "readings_held", "depends_on", "turns_with"]


def default_runs(results_dir: Path) -> list[Path]:
    """For each study and learner, the latest run with default settings."""
    latest = {}
    for folder in sorted(results_dir.glob(f"*/*_{DEFAULT}_*"), key=_written):
        learner = folder.name.partition(f"_{DEFAULT}_")[0]
        if "=" not in learner and (folder / "run.yaml").exists():
            latest[folder.parent.name, learner] = folder
    return sorted(latest.values())


def final_claims(folder: Path) -> pd.DataFrame:
    """A run's claims, with the verdicts of all readings where `umila robustness` has given them."""
    claims = load_table(folder / "claims.csv")
    if "id" not in claims:  # of format 1
        claims = Results(folder).table("claims")
    held = (claims["verdict"] == "replicated").astype(int)
    claims = claims.assign(at_defaults=claims["verdict"], readings_held=held)
    claims = claims.assign(depends_on="", turns_with="")
    path = folder.resolve().parents[1] / robustness.FOLDER / robustness.VERDICTS
    if claims.empty or f"_{DEFAULT}_" not in folder.name or not path.exists():
        return claims
    # They count only while the default reading gives what it gave then, among as many others.
    judged = load_table(path).assign(readings_declared=lambda table: table["readings_run"])
    same = ["id", "model", "obtained", "at_defaults", "readings_declared"]
    found = claims[same].astype(str).merge(judged.astype(dict.fromkeys(same, str)), "left", same)
    for column in _FROM_READINGS:
        values = np.where(found[column].notna(), found[column].astype(object), claims[column])
        claims[column] = pd.Series(values).astype(claims[column].dtype)
    return claims


def update_scorecard(results_dir: Path) -> None:
    joined = None
    # Look again after writing: a run that ended meanwhile must not be lost to our older table.
    while joined != (runs := _stamped(results_dir)):
        try:
            tables = [final_claims(run).assign(run=run.name) for run in runs]
        except UmilaError:
            if runs == _stamped(results_dir):
                raise  # the file is damaged, not just being replaced
        else:
            if filled := [table for table in tables if len(table)] or tables:
                filled.sort(key=lambda table: "paper" not in set(table["claims_of"]))
                write_table(pd.concat(filled), results_dir / NAME)
            joined = runs


def _stamped(results_dir: Path) -> dict[Path, float]:
    return {run: _written(run) for run in default_runs(results_dir)}


def _written(folder: Path) -> float:
    with suppress(FileNotFoundError):  # another process is replacing it, and will update again
        return (folder / "claims.csv").stat().st_mtime
    return 0
