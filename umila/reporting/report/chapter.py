"""One study on the page: question, design, figures, claims, tests and deviations."""

import tempfile
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from umila.errors import UmilaError
from umila.files import load_table
from umila.reporting.collection.tables import Collection
from umila.reporting.collection.views import views
from umila.reporting.report import tables
from umila.reporting.report.parts import (
    Picture,
    Table,
    figures_in,
    picture,
    table,
    text,
    without_paths,
    words,
)
from umila.reporting.report.runs import Run, shown
from umila.reporting.terminal import main_figure, tally, unknown_tokens
from umila.workbench import Results

MOST_LISTED = 6  # of a study's further runs with other settings; more are summed up
_MOST_VALUES = 6  # of one swept setting


@dataclass(frozen=True)
class Shown:
    """A run, as the templates ask for it. A study's leading run is shown in full."""

    run: Run
    leads: bool

    @property
    def tally(self) -> str:
        claims = self.run.claims
        if not self.run.is_replication:
            claims = claims.assign(claims_of=claims["claims_of"].replace("paper", "project"))
        return tally(claims) or self.main_figure

    @property
    def main_figure(self) -> str:
        return main_figure(self.run.record)

    def notes(self) -> Iterator[str]:
        run = self.run
        yield from map(without_paths, [*run.record.notes, *run.record.read])
        if run.absent and not run.record.stand_in:  # whose note names them
            yield f"Run without these data sets: {', '.join(run.absent)}."
        yield from unknown_tokens(run.record)

    def pictures(self) -> list[Picture]:
        """A sweep leaves no figures, so they are drawn elsewhere: a report changes no run."""
        if (drawn := self._pictures(self.run.folder)) or not self.leads:
            return drawn
        from umila.reporting.run_figures import draw

        with tempfile.TemporaryDirectory() as scratch:
            try:
                draw(Results(self.run.folder, self.run.record), Path(scratch))
            except Exception as error:  # a user's own module may be out of reach, or at fault
                problem = f"the figures of {self.run.study} could not be drawn: {error}"
                warnings.warn(problem, stacklevel=1)
            return self._pictures(Path(scratch))

    def _pictures(self, folder: Path) -> list[Picture]:
        about, study = self.run.about, self.run.study
        found = []
        for path in sorted(figures_in(folder), key=lambda path: path.stem != study):
            name = path.stem if path.stem.startswith(study) else f"{study}_{path.stem}"
            if self.run.is_replication:
                name = about.figures.get(path.stem, name)
            found.append(picture(path, f"{about.title}: {words(path.stem)}", name))
        return found

    def claims(self) -> Table:
        return tables.claims(self.run, linked=self.leads)

    def evidence(self) -> Table | None:
        return tables.evidence(self.run)

    def remarks(self) -> list[str]:
        path = self.run.folder / "remarks.csv"
        return list(load_table(path)["remark"]) if path.exists() else []

    def tests(self) -> Table | None:
        try:
            stats = load_table(self.run.folder / "stats.csv")
        except UmilaError as problem:
            warnings.warn(str(problem), stacklevel=1)
            return None
        return tables.tests(self.run, stats) if len(stats) else None


@dataclass(frozen=True)
class Sweep:
    """Any number of one learner's runs: what varied, and how often each claim held."""

    runs: list[Run]

    def settings(self) -> Table:
        keys = dict.fromkeys(key for run in self.runs for key in run.record.changed)
        rows = ([key, self._values(key)] for key in keys)
        return table(f"{self.runs[0].study}_settings", ["Setting", "Values"], rows)

    def claims(self) -> Table:
        every = pd.concat(
            [run.claims for run in self.runs if len(run.claims)] or [self.runs[0].claims]
        )
        assessed = every[every["verdict"] != "not_assessed"]
        rows = (
            [own["claim"].iloc[0], f"{(own['verdict'] == 'replicated').sum():,} of {len(own):,}"]
            for _, own in assessed.groupby("id", sort=False)
        )
        return table(f"{self.runs[0].study}_sweep", ["Claim", "Runs in which it holds"], rows)

    def _values(self, key: str) -> str:
        values = [run.record.changed[key] for run in self.runs if key in run.record.changed]
        numeric = all(isinstance(value, int | float) for value in values)
        texts = list(dict.fromkeys(map(shown, sorted(values) if numeric else values)))
        if len(texts) <= _MOST_VALUES:
            return ", ".join(texts)
        span = f", from {text(min(values))} to {text(max(values))}" if numeric else ""
        return f"{len(texts):,} values{span}"


class Chapter:
    def __init__(self, runs: list[Run]) -> None:
        self.runs, self.lead = runs, Shown(runs[0], leads=True)
        self.anchor = "study-" + "-".join(runs[0].study.split())
        swept = [run for run in runs[1:] if not run.scored]
        summed = swept if len(swept) > MOST_LISTED else []
        self.others = [Shown(run, leads=False) for run in runs[1:] if run.scored or not summed]
        self.sweeps = [
            Sweep([run for run in summed if run.learner == learner])
            for learner in sorted({run.learner for run in summed})
        ]

    def side_by_side(self) -> Iterator[Picture]:
        """What `umila collect` draws."""
        from umila.reporting.collection import figure

        with tempfile.TemporaryDirectory() as scratch:
            for view in views(Collection([run.folder for run in self.runs]), by=[]):
                figure.draw(view, Path(scratch))
                description = f"{view.title}, against {' and '.join(view.by)}"
                yield picture(Path(scratch, f"{view.name}.png"), description, f"{view.name}_runs")
