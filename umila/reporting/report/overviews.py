"""What spans the studies: learners beside people, U-MILA's modes, and the robustness of claims."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd

from umila.analysis.stats import Stat
from umila.files import load_table
from umila.reporting import robustness
from umila.reporting.comparison.tables import (
    LEARNERS_FOLDER,
    MODES_FOLDER,
    cells,
    column_of,
)
from umila.reporting.report.parts import (
    Cell,
    Picture,
    Table,
    figures_in,
    picture,
    table,
    text,
    without_paths,
    words,
)
from umila.reporting.robustness.sampling import load_plan
from umila.reporting.robustness.shares import NO_CORPUS, decision

WITHOUT_DATA = "A corpus was absent, so the studies that need it are left out."
_GAINS = {
    "gain": "Gain in nats [95% interval]",
    "strict_gain": "Over the stricter baseline",
    "aside_gain": "Among the people set aside",
}


@dataclass(frozen=True)
class Overview:
    folder: str  # in the results folder
    marks: tuple[str, ...]  # files, any of which shows that it has been run
    title: str
    template: str
    cautions: Callable[[Path], Iterator[str]]  # how it falls short of a full, default run
    content: Callable[[Path], dict[str, Any]]  # for its template

    def pictures(self, folder: Path) -> list[Picture]:
        return [
            picture(path, f"{self.title}: {words(path.stem)}", f"{self.folder}_{path.stem}")
            for path in figures_in(folder)
        ]


def _optional(folder: Path, name: str) -> pd.DataFrame:
    return load_table(folder / name) if (folder / name).exists() else pd.DataFrame()


def _comparison_cautions(folder: Path) -> Iterator[str]:
    findings = load_table(folder / "findings.csv").astype({"run": str, "note": str})
    if changed := set(findings["run"].str.findall(r"(?:seed|participants)=\d+").explode().dropna()):
        yield f"Non-default settings: {', '.join(sorted(changed))}."
    if findings["note"].str.contains("umila data").any():
        yield WITHOUT_DATA
    if failed := findings["model"][findings["verdict"] == "failed"].unique().tolist():
        yield f"Some runs of {', '.join(failed)} failed."


def _comparison(folder: Path) -> dict[str, Any]:
    found, findings = cells(folder), load_table(folder / "findings.csv")
    columns = list(dict.fromkeys(found["column"]))
    rows = []
    for (group, row), own in found.groupby(["group", "row"], sort=False):
        shown = {one["column"]: Cell(one["text"], one["verdict"]) for one in own.to_dict("records")}
        rows.append([f"{row} ({group})", *(shown.get(column, Cell("")) for column in columns)])
    noted = findings[findings["note"].fillna("") != ""]
    reasons = noted[[column_of(folder), "study", "note"]].drop_duplicates().map(without_paths)
    name = folder.resolve().name
    return {
        "heat_map": table(name, ["Finding", *map(words, columns)], rows, "grid heat"),
        "not_run": table(f"{name}_not_run", ["Learner", "Study", "Why"], reasons.to_numpy()),
    }


def _robustness_cautions(folder: Path) -> Iterator[str]:
    plan, shares = load_plan(), _optional(folder, robustness.SHARES)
    if shares.empty:
        return
    if (settings := len(load_table(folder / "settings.csv"))) != plan.settings:
        yield f"Non-default settings: {settings} were sampled, not {plan.settings}."
    if (shares["learners"] != shares["study"].map(plan.studies)).any():
        yield "Non-default settings: the number of learners was changed."
    if NO_CORPUS in set(load_table(folder / "uncovered.csv")["reason"]):
        yield WITHOUT_DATA


def _robustness(folder: Path) -> dict[str, Any]:
    def rows(name: str) -> list[dict[Any, Any]]:
        return _optional(folder, name).to_dict("records")

    def listed(name: str, **headings: str) -> Table:
        found = ([row[column] for column in headings] for row in rows(f"{name}.csv"))
        return table(name, list(headings.values()), found)

    shares = [
        [
            row["claim"],
            row["study"],
            f"{text(row['share'], '.0%')} of {row['settings']}",
            decision(row),
        ]
        for row in rows(robustness.SHARES)
    ]
    return {
        "best_counts": list({row["paper"]: row for row in rows("best_reading.csv")}.values()),
        "best": listed(
            "best_reading",
            paper="Paper",
            choice="Choice",
            option="Best",
            default="Our default",
            why="Why it is open",
        ),
        "conflicts": listed("conflicts", claim="This claim", other_claim="Never holds with"),
        "shares": table("robustness", ["Claim", "Study", "Holds at", "What decides"], shares),
        "always": sum(row["share"] == 1 for row in rows(robustness.SHARES)),
        "never": sum(row["share"] == 0 for row in rows(robustness.SHARES)),
        "uncovered": listed("uncovered", claim="Claim", study="Study", reason="Why"),
    }


def _fits(folder: Path) -> dict[str, Any]:
    """A lab's own fits, or the leaderboard, whose totals come first."""
    scores = pd.concat([_optional(folder, name) for name in ("leaderboard.csv", "scores.csv")])
    estimates = _optional(folder, "estimates.csv")
    is_total, name = scores["study"] == "total", folder.resolve().name
    rows = (
        [
            row["model"],
            row["study"],
            row.get("link", ""),
            row["parameter"],
            _interval(row, "estimate", ""),
        ]
        for row in estimates.to_dict("records")
    )
    headings = ["Learner", "Study", "Link", "Parameter", "Estimate [95% interval]"]
    return {
        "totals": _gains(f"{name}_totals", scores[is_total], "task"),
        "studies": _gains(f"{name}_scores", scores[~is_total], "study"),
        "estimates": table(f"{name}_estimates", headings, rows),
    }


def _gains(name: str, scores: pd.DataFrame, by: str) -> Table:
    headings = {column: heading for column, heading in _GAINS.items() if column in scores}
    ranked = scores.sort_values([by, "gain"], ascending=[True, False]).to_dict("records")
    rows = (
        [
            words(row["model"]),
            words(row[by]),
            text(float(row["trials"]), ",.0f"),
            *(_interval(row, gain, f"{gain}_") for gain in headings),
            without_paths(row.get("note", "")).replace(
                "aside_gain", "the column for those set aside"
            ),
        ]
        for row in ranked
    )
    return table(name, ["Learner", by.capitalize(), "Trials", *headings.values(), "Note"], rows)


def _interval(row: dict[Any, Any], column: str, prefix: str) -> str:
    value, low, high = (row.get(key, math.nan) for key in (column, f"{prefix}low", f"{prefix}high"))
    if pd.isna(value) or isinstance(value, str):
        return text(value)
    return Stat("", "", value, low, high).text(",.0f" if abs(value) >= 100 else ".3g")


_FITTED = "fits.html", lambda _: iter(()), _fits
_COMPARED = "comparison.html", _comparison_cautions, _comparison
OVERVIEWS = [
    Overview(
        robustness.FOLDER,
        (robustness.VERDICTS, robustness.SHARES),
        "Readings and robustness",
        "robustness.html",
        _robustness_cautions,
        _robustness,
    ),
    Overview("fit", ("scores.csv",), "Learners fitted to your people", *_FITTED),
    Overview("leaderboard", ("leaderboard.csv",), "The leaderboard", *_FITTED),
    Overview(LEARNERS_FOLDER, ("findings.csv",), "Learners compared", *_COMPARED),
    Overview(MODES_FOLDER, ("findings.csv",), "U-MILA's modes", *_COMPARED),
]


def find_overviews(root: Path) -> list[tuple[Overview, Path]]:
    """Those in a results folder, or the one whose own folder this is."""
    found = [
        (each, root if root.resolve().name == each.folder else root / each.folder)
        for each in OVERVIEWS
    ]
    return [(each, at) for each, at in found if any((at / mark).exists() for mark in each.marks)]
