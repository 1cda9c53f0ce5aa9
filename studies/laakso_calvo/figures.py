"""The paper's Figs. 1 to 5, and two of ours: Study 1's grid, and a longer course than Fig. 5's."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from umila.workbench import Arm, Results

from .analysis import PART
from .design import CONTINUOUS, GAP_BEFORE, GAP_WITHIN, NO_GAPS, PAPER_EPOCHS, Design, after
from .language import CLASS, RULE, TYPES

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

NAMES = ["Words", "Rule words", "Class words", "Part-words, type 12", "Part-words, type 21"]
TITLES = {
    CONTINUOUS: "Trained and tested without gaps",
    NO_GAPS: "Trained with gaps, tested without",
    GAP_BEFORE: "Trained with gaps, tested with one before each item",
    GAP_WITHIN: "Trained with gaps, tested with one within part-words",
}
COSINE = "Cosine with the last syllable"
NOTE = "Means over networks, with 95% intervals."


def figures(results: Results[Design]) -> dict[str, Figure]:
    main, drawn = results.main, {}
    for arm in results.arms.values():
        if arm.design.task == "grid":
            drawn["grid"] = _grid(arm)
    if main.design.task != "preferences":
        return drawn
    for number, condition in enumerate(TITLES, 1):
        drawn[f"figure_{number}"] = _item_types(main, condition)
    course = sorted(set(main.design.course))
    if early := [epochs for epochs in course if epochs <= PAPER_EPOCHS]:
        drawn["figure_5"] = _course(main, early)
    if course[-1] > PAPER_EPOCHS:
        drawn["reversal"] = _reversal(main, course)
    return drawn


def _item_types(arm: Arm[Design], condition: str) -> Figure:
    from umila.reporting import plots

    figure, [axes] = plots.panels(size=(4.4, 3.2))
    for place, kind in enumerate(TYPES):
        mean = arm.stat("mean cosine", f"{condition}: {kind}")
        axes.bar(place, mean.estimate, 0.7, color=f"C{place}")
        plots.estimates(axes, [place], [mean], color=plots.REFERENCE, marker="")
    axes.set_xticks(range(len(TYPES)), [name.replace(" ", "\n", 1) for name in NAMES], size="small")
    axes.set(title=TITLES[condition], ylabel=COSINE, ylim=(0, 1))
    figure.supxlabel(NOTE, size="small")
    return figure


def _course(arm: Arm[Design], course: list[int]) -> Figure:
    from umila.reporting import plots

    figure, [axes] = plots.panels(size=(5.8, 3.2))
    _draw_course(axes, arm, course)
    axes.set(title=TITLES[GAP_BEFORE], xticks=course)
    figure.legend(loc="outside right center")
    figure.supxlabel(NOTE, size="small")
    return figure


def _draw_course(axes: Axes, arm: Arm[Design], course: list[int]) -> None:
    from umila.reporting import plots

    for series, (kind, name) in enumerate(zip(TYPES, NAMES, strict=True)):
        means = [arm.stat("mean cosine", f"{after(epochs)}: {kind}") for epochs in course]
        plots.estimates(axes, course, means, series, linestyle="-", label=name, markersize=4)
    axes.set(xlabel="Epochs", ylabel=COSINE, ylim=(-0.03, 1.03))


def _reversal(arm: Arm[Design], course: list[int]) -> Figure:
    from matplotlib.ticker import NullLocator

    from umila.reporting import plots

    figure, [means, leads] = plots.panels(2, size=(3.8, 3.6))
    _draw_course(means, arm, course)
    for kind in (RULE, CLASS):
        tests = [arm.stat("paired t", f"{after(epochs)}: {kind} - {PART}") for epochs in course]
        plots.estimates(leads, course, tests, TYPES.index(kind), linestyle="-", markersize=4)
    leads.axhline(0, color=plots.REFERENCE, linewidth=0.6)
    leads.set(xlabel="Epochs", ylabel="Lead over part-words of both types")
    ticks = [course[0], PAPER_EPOCHS, course[-1]]
    for axes in (means, leads):
        axes.set_xscale("log")
        axes.set_xticks(ticks, map(str, ticks))
        axes.xaxis.set_minor_locator(NullLocator())
        axes.axvline(PAPER_EPOCHS, color=plots.REFERENCE, linewidth=0.6, linestyle=":")
    figure.legend(loc="outside upper center", ncols=len(TYPES), columnspacing=1, fontsize="small")
    figure.supxlabel(f"{NOTE} The paper stops at the dotted line.", size="small")
    return figure


def _grid(arm: Arm[Design]) -> Figure:
    from umila.reporting import plots

    table = arm.table("grid")
    table["some"] = 100 * (table["share_correct"] > 0)
    groups = table.groupby("momentum")
    figure, panels = plots.panels(len(groups), size=(2.5, 4.2), sharey=True)
    for axes, (momentum, rows) in zip(panels, groups, strict=True):
        cells = rows.pivot_table("some", "rate", "epochs")
        rates = [f"{rate:.10f}".rstrip("0") for rate in cells.index]
        places = [np.arange(count) for count in reversed(cells.shape)]
        axes.pcolormesh(*places, cells, vmin=0, vmax=100, cmap="Blues", ec="white", lw=0.5)
        for (row, column), share in np.ndenumerate(cells):
            colour = "white" if share > 50 else None
            axes.text(column, row, f"{share:.0f}", color=colour, ha="center", va="center")
        axes.set_xticks(places[0], cells.columns)
        axes.set_yticks(places[1], rates)
        axes.spines[:].set_visible(False)
        axes.set(title=f"Momentum {momentum}", xlabel="Epochs", ylim=(len(rates) - 0.5, -0.5))
    panels[0].set_ylabel("Learning rate")
    figure.suptitle("Study 1: percentage of networks that get any pattern right (paper: none)")
    return figure
