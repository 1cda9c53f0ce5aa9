"""The figures of a fit and of the leaderboard, drawn from their tables alone."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from umila.files import load_table
from umila.fitting.leaderboard import CALIBRATED, TOTAL
from umila.reporting import plots
from umila.reporting.figure_files import write_figure

_GAIN = "Gain in held-out log likelihood (nats)"
_TASKS = {
    "choice": ("Choices", "Share correct"),
    "reaction_time": ("Reaction times", "Slower by (%)"),
    "rating": ("Ratings", "Rating"),
    "looking_time": ("Looking times", "Looking time"),
}
_VIEWS = {
    "condition": "By condition",
    "item": "By item",
    "correct_option": "By the correct option",
    "sequence": "Tenths of the sequence, against own mean",
    "surprisal": "Tenths of surprisal, against the baseline",
}
_MOST_LABELS = 24


def draw(folder: Path) -> None:
    """Those of a folder that `umila fit` or `umila leaderboard` wrote."""
    names = ["leaderboard"] if (folder / "leaderboard.csv").exists() else ["scores", "means"]
    with plots.style():
        for name, figure in figures({n: load_table(folder / f"{n}.csv") for n in names}).items():
            write_figure(figure, folder, name)


def figures(tables: Mapping[str, pd.DataFrame]) -> dict[str, Figure]:
    with plots.style():
        if "leaderboard" in tables:
            return _leaderboard(tables["leaderboard"])
        means = dict(list(tables["means"].fillna({"label": ""}).groupby("study")))
        studies = tables["scores"].groupby("study", sort=False)
        return {str(name): _fit(scores, means[name]) for name, scores in studies}


def _fit(scores: pd.DataFrame, means: pd.DataFrame) -> Figure:
    figure, (first, *others) = plots.panels(3, size=(3.8, 3.6))
    _gains(first, scores, list(scores.sort_values("gain")["model"]))
    first.set_xlabel(_GAIN)
    task = scores["task"].iloc[0]
    if task == "choice":  # an interval from the spread between a few people may pass 0 or 1
        means = means.assign(low=means["low"].clip(0, 1), high=means["high"].clip(0, 1))
    views = {str(view): rows for view, rows in means.groupby("by", sort=False)}
    # Where foils differ between people, items are many, and each rests on few responses.
    if "correct_option" in views:
        del views["item" if views["item"]["label"].nunique() > _MOST_LABELS else "correct_option"]
    for axes, (view, rows) in zip(others, views.items(), strict=True):
        _beside_people(axes, rows, view)
        axes.set(title=_VIEWS[view], ylabel=_TASKS[task][1])
    figure.legend(*others[0].get_legend_handles_labels(), loc="outside right center")
    figure.suptitle(f"{scores['study'].iloc[0]}: people, and learners fitted to other people")
    strict = (
        " A tick is the gain over the stricter baseline." if "sequence" in set(means["by"]) else ""
    )
    figure.supxlabel(f"Bars are 95% intervals over people.{strict}", size="small")
    return figure


def _beside_people(axes: Axes, rows: pd.DataFrame, view: str) -> None:
    if view == "surprisal":  # each learner divides the trials in its own way
        for model, own in rows.groupby("model", sort=False):
            _people(axes, own["label"].astype(int), own, plots.colour(str(model)), label=None)
            axes.plot(own["label"].astype(int), own["predicted"], color=plots.colour(str(model)))
        axes.set_xlabel("Points: people. Lines: the learner.")
        return
    people = rows.drop_duplicates("label").set_index("label")
    if view in ("item", "correct_option"):
        people = people.sort_values("observed")
    elif view == "condition":  # with 2 before 12
        people = people.loc[
            sorted(people.index, key=lambda name: (re.sub(r"\d", "", str(name)), len(str(name))))
        ]
    places = range(1, len(people) + 1) if view == "sequence" else range(len(people))
    _people(axes, places, people, plots.REFERENCE, label="People")
    look: dict[str, Any] = {} if view == "sequence" else {"linestyle": "", "marker": "_", "mew": 2}
    for model, own in rows.groupby("model", sort=False):
        predicted = own.set_index("label")["predicted"][people.index]
        name = str(model)
        axes.plot(
            places, predicted, color=plots.colour(name), label=plots.words(name), ms=9, **look
        )
    if len(people) > _MOST_LABELS:
        axes.set(xticks=[], xlabel=f"{len(people)} in all, listed in means.csv")
    elif view != "sequence":
        axes.set_xticks(places, [f"{each}"[:30] or "all" for each in people.index], rotation=90)
        axes.set_xlim(-0.6, len(people) - 0.4)


def _people(axes: Axes, places: Any, rows: pd.DataFrame, colour: str, label: str | None) -> None:
    margin = [rows["observed"] - rows["low"], rows["high"] - rows["observed"]]
    axes.errorbar(
        places, rows["observed"], margin, fmt="o", color=colour, ms=3, lw=0.7, label=label
    )


def _leaderboard(table: pd.DataFrame) -> dict[str, Figure]:
    totals, studies = table[table["study"] == TOTAL], table[table["study"] != TOTAL]
    height = 1.3 + 0.26 * table["model"].nunique()
    headline, panels = plots.panels(totals["task"].nunique(), size=(4.6, height))
    for axes, (task, rows) in zip(panels, totals.groupby("task", sort=False), strict=True):
        _gains(axes, rows, list(rows["model"])[::-1])
        axes.set(title=_title(_TASKS[str(task)][0], rows), xlabel=_GAIN)

    count = studies["study"].nunique()
    detail, panels = plots.panels(min(count, 4), -(-count // 4), size=(3.3, height), sharey=True)
    for axes, (name, rows) in zip(panels, studies.groupby("study", sort=False), strict=False):
        _gains(axes, rows, list(totals["model"].unique())[::-1])
        axes.set_title(_title(plots.words(str(name).removeprefix("people_")).title(), rows))
    for axes in panels[count:]:
        axes.set_axis_off()
    detail.supxlabel(_GAIN, size="medium")
    if calibrated := table["model"][table["note"] == CALIBRATED].unique().tolist():
        names = " and ".join(map(plots.words, calibrated))
        headline.supxlabel(f"{names} was calibrated on four fifths of these people.", size="medium")
    for figure in (headline, detail):
        figure.suptitle(
            "●  one set of parameters for all data sets, with its 95% interval\n"
            "○  a set for each data set      |  over the stricter baseline",
            size="medium",
        )
    return {"leaderboard": headline, "data_sets": detail}


def _title(name: str, rows: pd.DataFrame) -> str:
    return f"{name}: {rows['people'].max():,.0f} people"


def _gains(axes: Axes, rows: pd.DataFrame, models: list[str]) -> None:
    for row in rows.to_dict("records"):
        place, colour = models.index(row["model"]), plots.colour(row["model"])
        if pd.isna(row["gain"]):
            edge = axes.get_yaxis_transform()
            axes.text(0.5, place, "cannot take part", transform=edge, ha="center", va="center")
            continue
        axes.hlines(place, row["gain_low"], row["gain_high"], color=colour)
        for column, marker, fill in (
            ("own_gain", "o", "none"),
            ("strict_gain", "|", "none"),
            ("gain", "o", colour),
        ):
            if pd.notna(row.get(column)):
                axes.plot(row[column], place, marker, color=colour, mfc=fill, ms=6)
    axes.axvline(0, color=plots.REFERENCE, linestyle=":", linewidth=0.8)
    axes.set_yticks(range(len(models)), map(plots.words, models))
    axes.set_ylim(-0.6, len(models) - 0.4)
