"""The compact record of a full run on the real corpora, which the repository keeps.

A run keeps its figures, its claims and statistics, and only those other tables that its figures
are drawn from. That leaves out the largest tables, and the rating sheets with their sentences.
"""

import re
import shutil
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pandas as pd

from umila.catalogue import choices
from umila.errors import UmilaError
from umila.files import drafting, explained, read_text
from umila.files.authorship import listed
from umila.reporting.report.overviews import OVERVIEWS, WITHOUT_DATA, find_overviews
from umila.reporting.report.parts import compact_png
from umila.reporting.report.runs import Run
from umila.reporting.run_figures import draw
from umila.reporting.scorecard import default_runs, update_scorecard
from umila.workbench import Results

REFERENCE = "reference"  # in the results folder
MAX_BYTES = 12_000_000

_OWN = "fit"  # the overview of a user's own data
_REPORTED = ("claims", "evidence", "stats", "remarks")  # the tables that the report reads
_ABSOLUTE_PATH = re.compile(r"(?<![\w/:.])(/[\w.-]+)/[\w./-]*")


class _Watched(Results[Any]):
    """Results that note which of their tables are read."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self.read: set[str] = set()

    def has(self, table: str) -> bool:
        """A figure that asks can do without the trials, which are the bulk of a run."""
        return table != "trials" and super().has(table)

    def table(self, name: str) -> pd.DataFrame:
        self.read.add(name)
        return super().table(name)


def refresh(results_dir: Path, record: Path) -> int:
    """Replace the folder `record` from the built-in studies' default runs, and give its size."""
    # People's responses are in the record through the leaderboard.
    studies = {name for name in choices("study") if not name.startswith("people_")}
    folders = [each for each in default_runs(results_dir) if each.parent.name in studies]
    runs = [Run.load(folder, scored=True) for folder in folders]
    if not runs:
        raise UmilaError(f"{results_dir} has no run with default settings: start with `make all`")
    found = find_overviews(results_dir)
    cautions = {each.folder: list(each.cautions(at)) for each, at in found if each.folder != _OWN}
    _check_sources(runs, cautions, record)

    with drafting(record) as draft, explained("write in", record.parent):
        for run in runs:
            _copy_run(run.folder, draft / run.study / run.folder.name)
        for name in cautions:
            shutil.copytree(results_dir / name, draft / name, ignore=_not_kept)
        update_scorecard(draft)
        for figure in draft.rglob("*.png"):
            figure.write_bytes(compact_png(figure))
        _check_paths(draft)
        size = _checked_size(draft)

    for doubt in _doubts(runs, cautions, studies):
        warnings.warn(doubt, stacklevel=1)
    return size


def _check_sources(runs: list[Run], cautions: dict[str, list[str]], record: Path) -> None:
    """`cautions` has an entry for each overview."""
    stand_ins = {run.study for run in runs if run.record.stand_in}
    stand_ins |= {name for name, own in cautions.items() if WITHOUT_DATA in own}
    if stand_ins:
        raise UmilaError(
            f"a stand-in is no reference: run {', '.join(sorted(stand_ins))} "
            "on the real corpora (see `umila data`)"
        )
    held = {path.relative_to(record).parts[0] for path in record.rglob("run.yaml")}
    held |= {each.folder for each, _ in find_overviews(record)}
    if lost := sorted(held - {run.study for run in runs} - set(cautions)):
        raise UmilaError(
            f"{record} would lose {', '.join(lost)}: run what is missing, or delete it there"
        )


def _doubts(runs: list[Run], cautions: dict[str, list[str]], studies: set[str]) -> Iterator[str]:
    expected = studies | {each.folder for each in OVERVIEWS if each.folder != _OWN}
    if missing := sorted(expected - {run.study for run in runs} - set(cautions)):
        yield f"the record lacks {', '.join(missing)}"
    if len({run.record.code for run in runs}) > 1:
        yield "the code changed between these runs"
    yield from (f"{run.study} ran without {', '.join(run.absent)}" for run in runs if run.absent)
    yield from (f"{name}: {caution}" for name, own in cautions.items() for caution in own)


def _copy_run(folder: Path, copy: Path) -> None:
    """Draw the figures afresh, which shows what they need."""
    shutil.copytree(folder, copy, ignore=shutil.ignore_patterns("*.png", "*.pdf"))
    results = _Watched(copy)
    drawn = [name for name in draw(results) if name.endswith(".png")]
    kept = {"run.yaml", *(f"{table}.csv" for table in [*_REPORTED, *results.read])}
    for path in list(copy.iterdir()):
        if path.is_dir():
            shutil.rmtree(path)
        elif path.name not in kept and path.name not in drawn:
            path.unlink()


def _not_kept(folder: str, names: list[str]) -> list[str]:
    """Of an overview: the runs behind it, the PDFs, and whatever umila did not write so."""
    ours = listed(Path(folder))
    return [name for name in names if name not in ours or not name.endswith((".csv", ".png"))]


def _check_paths(draft: Path) -> None:
    for file in [*draft.rglob("*.csv"), *draft.rglob("*.yaml")]:
        for path in _ABSOLUTE_PATH.finditer(read_text(file)):
            if Path(path[1]).is_dir():  # and so not syllables between slashes
                raise UmilaError(f"{file.relative_to(draft)} names a path here: {path[0]}")


def _checked_size(draft: Path) -> int:
    sizes = {path: path.stat().st_size for path in draft.rglob("*") if path.is_file()}
    if (size := sum(sizes.values())) > MAX_BYTES:
        largest = max(sizes, key=sizes.__getitem__)
        raise UmilaError(
            f"the record would take {size / 1e6:.1f} MB, over the limit of {MAX_BYTES / 1e6:g}: "
            f"let the figures do without {largest.relative_to(draft)}"
        )
    return size
