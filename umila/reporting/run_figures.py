"""A run's own figures, in memory or in its folder. This is slow to import."""

from pathlib import Path
from typing import Any

from matplotlib.figure import Figure

from umila.reporting import plots
from umila.reporting.figure_files import write_figure
from umila.workbench import Results
from umila.workbench.study import load_study


def figures(results: Results[Any]) -> dict[str, Figure]:
    with plots.style():
        drawn = dict(load_study(results.config.study).figures(results))
        for figure in drawn.values():
            figure.align_ylabels()
            if results.record.stand_in:
                warning = "Stand-in data: this is not a replication"
                look = {"color": plots.PALETTE[1], "weight": "bold"}
                figure.text(0.5, 1, warning, look, ha="center", va="bottom")
    return drawn


def draw(results: Results[Any], folder: Path | None = None) -> list[str]:
    """Write a run's figures, by default into its own folder, and give the names of their files."""
    with plots.style():
        drawn = figures(results)
        for name, figure in drawn.items():
            write_figure(figure, folder or results.folder, name)
    return [f"{name}.{kind}" for name in drawn for kind in ("png", "pdf")]
