"""The one style of all figures, and the panels that several studies share.

This is slow to import: import it inside a study's `figures`.
"""

import re
import zlib
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from itertools import count
from typing import Any

import matplotlib.style
import numpy as np
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.figure import Figure
from matplotlib.transforms import offset_copy

from umila.analysis.stats import Stat
from umila.workbench.results import Arm, Results

# Okabe and Ito's colours, which stay apart for colour-blind readers.
PALETTE = ["#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#F0E442"]
REFERENCE = "#333333"  # people's data, and the paper's figures
MARKERS = "osD^vPX"

# Beyond the palette, Paul Tol's muted colours.
_COLOURS = {
    **dict.fromkeys(("umila", "normal"), PALETTE[0]),
    "flat": PALETTE[1],
    "phonoloop": PALETTE[2],
    "bottom_up": PALETTE[3],
    "umila_plus": PALETTE[5],
    "umila_segmenter": "#332288",
    "umila_bounded": "#EE3377",
    **dict.fromkeys(("ngram", "trigram", "best_trigram"), PALETTE[4]),
    **dict.fromkeys(("bigram", "matched_trigram"), "#AA7744"),
    "container_nodes": "#661100",
    "tp": "#999933",
    "frequency": "#888888",
    "parser": "#117733",
    "tracx": "#882255",
    "srn": "#AA4499",
    "srn_french": "#CC6677",
    "hcrp": "#44AA99",
    **dict.fromkeys(("people", "corpus"), REFERENCE),
}
_OTHERS = ["#994455", "#6699CC", "#997700", "#774499", "#448877"]
_APART = 7  # points between neighbouring series

_HYPHENATED = re.compile(r"\b(part|non|sub|bottom) (word|up)\b")

_STYLE: dict[Any, Any] = {
    **dict.fromkeys(("text.color", "xtick.color", "ytick.color"), "0.15"),
    **dict.fromkeys(("axes.edgecolor", "axes.labelcolor"), "0.15"),
    **dict.fromkeys(("axes.spines.top", "axes.spines.right", "legend.frameon"), False),
    **dict.fromkeys(("axes.linewidth", "xtick.major.width", "ytick.major.width"), 1),
    **dict.fromkeys(("patch.linewidth", "xtick.minor.width", "ytick.minor.width"), 0.8),
    **dict.fromkeys(("lines.markersize", "xtick.major.size", "ytick.major.size"), 4.8),
    **dict.fromkeys(("xtick.minor.size", "ytick.minor.size"), 3.2),
    **dict.fromkeys(("font.size", "axes.titlesize"), 9.6),
    **dict.fromkeys(("xtick.labelsize", "ytick.labelsize"), 8.8),
    "axes.axisbelow": True,
    "axes.prop_cycle": matplotlib.cycler(color=PALETTE),  # type: ignore[attr-defined]
    "axes.titlelocation": "left",
    "font.sans-serif": ["DejaVu Sans"],  # comes with matplotlib, and has IPA
    "grid.color": "0.8",
    "legend.fontsize": 8.5,
    "lines.linewidth": 1.2,
    "lines.solid_capstyle": "round",
    "patch.edgecolor": "white",
    "patch.force_edgecolor": True,
    "pdf.fonttype": 42,  # journals refuse Type 3
    "savefig.dpi": 200,
    "text.parse_math": False,  # a `$` in users' text is a dollar sign
}


def style() -> AbstractContextManager[None]:
    """In force while a study draws and its figures are saved."""
    return matplotlib.style.context(["default", _STYLE])


def panels(
    columns: int = 1, rows: int = 1, *, size: tuple[float, float] = (3.4, 2.9), **options: Any
) -> tuple[Figure, list[Axes]]:
    """A figure and its panels, row by row. `size` is one panel's, in inches."""
    figure = Figure(figsize=(size[0] * columns, size[1] * rows), layout="constrained")
    return figure, list(figure.subplots(rows, columns, squeeze=False, **options).flat)


def estimates(
    axes: Axes,
    at: Sequence[float],
    stats: Sequence[Stat],
    series: int = 0,
    **options: Any,
) -> None:
    """Points with their intervals, as `stats.csv` has them, in a series' colour and marker."""
    values = np.array([[stat.ci_low, stat.estimate, stat.ci_high] for stat in stats])
    low, middle, high = np.where(np.isfinite(values), values, np.nan).T
    look: dict[str, Any] = {
        "color": f"C{series}",
        "marker": MARKERS[series % len(MARKERS)],
        "linestyle": "",
    }
    shifted = options.pop("shifted", None)
    look |= options
    drawn = axes.errorbar(at, middle, np.abs([middle - low, high - middle]), capsize=2, **look)
    for artist in drawn.get_children() if shifted else ():
        artist.set_transform(shifted)
    for place, stat in zip(at, stats, strict=True):
        if np.isinf(stat.estimate):  # shown at the edge, not left out
            sign, height = ("∞", 0.95) if stat.estimate > 0 else ("−∞", 0.02)
            edge = axes.get_xaxis_transform()
            axes.text(
                place, height, sign, transform=edge, ha="center", color=look["color"], size=12
            )


def series(
    axes: Axes,
    groups: Mapping[str, Sequence[Stat]],
    at: Sequence[float] | None = None,
    apart: float = _APART,
    colours: Sequence[str] = (),
    **options: Any,
) -> None:
    """Several named series over the same places, set a little apart so that none hides another.

    The places are 0, 1, 2 and so on, unless `at` gives numbers. Set the axis's scale beforehand.
    """
    spare = (f"C{number}" for number in count())
    for number, (name, stats) in enumerate(groups.items()):
        places = list(range(len(stats)) if at is None else at)
        own = colours[number % len(colours)] if colours else _COLOURS.get(_key(name))
        look = {"color": own or next(spare), "label": words(name)} | options
        # The shift is made on the page, so that the axis stays true.
        points = apart * (number - (len(groups) - 1) / 2)
        shifted = offset_copy(axes.transData, axes.figure.figure, points, units="points")
        estimates(axes, places, stats, number, shifted=shifted, **look)


def by_arm(axes: Axes, found: Sequence[tuple[Arm[Any], Stat]]) -> None:
    """A point for each arm, in the colour of its mode, or else of its learner."""
    for place, (arm, stat) in enumerate(found):
        estimates(axes, [place], [stat], color=arm_colour(arm))
    categories(axes, [arm.label for arm, _ in found])


def by_learner(results: Results[Any]) -> dict[str, Arm[Any]]:
    """The arms by the names of their series, where each further arm is another learner."""
    main, *others = results.arms.values()
    return {results.model: main} | {arm.label: arm for arm in others if arm.label != results.model}


def arm_colour(arm: Arm[Any]) -> str:
    named = arm.name in _COLOURS and arm is not arm.results.main
    return colour(arm.name if named else arm.results.record.arms[arm.name].model)


def colour(name: str) -> str:
    """The one colour of a learner or a mode. A user's own learner keeps one too."""
    return _COLOURS.get(_key(name)) or _OTHERS[zlib.crc32(name.encode()) % len(_OTHERS)]


def _key(name: str) -> str:
    return re.sub(r"[ -]", "_", name.lower().replace("u-mila", "umila").replace("+", "_plus"))


def categories(axes: Axes, names: Sequence[str]) -> None:
    """Label the places 0, 1, 2 and so on of the x axis."""
    slant: dict[str, Any] = {"rotation": 30, "ha": "right", "rotation_mode": "anchor"}
    axes.set_xticks(range(len(names)), map(words, names), **slant if len(names) > 4 else {})
    axes.set_xlim(-0.6, len(names) - 0.4)


def numbers(axis: Axis, values: Sequence[float]) -> None:
    """An axis to scale with a tick at each value, logarithmic if they span a factor of ten."""
    if min(values) > 0 and max(values) >= 10 * min(values):
        axis.axes.set(**{f"{axis.axis_name}scale": "log"})  # type: ignore[attr-defined]
    axis.set_ticks(values, [f"{value:,g}" for value in values])
    axis.set_ticks([], minor=True)


def words(name: str) -> str:
    """A name from a table, as a label."""
    spaced = _HYPHENATED.sub(r"\1-\2", name.replace("_", " "))
    return re.sub(r"\bumila\b", "U-MILA", spaced).replace("U-MILA plus", "U-MILA+")


def caption(figure: Figure, results: Results[Any], note: str = "") -> None:
    """The study and the learner above a figure, and a note on how to read it below."""
    figure.suptitle(f"{results.config.study.about.title} · {words(results.model)}")
    if note:
        figure.supxlabel(note, size="small")


def chance(axes: Axes, level: float) -> None:
    axes.axhline(level, color=REFERENCE, linestyle=":", linewidth=0.8)


def legend_above(axes: Axes, columns: int = 2, **options: Any) -> None:
    """A legend that cannot hide any data."""
    axes.legend(loc="lower left", bbox_to_anchor=(0, 1), ncols=columns, columnspacing=1, **options)


def score_label(results: Results[Any]) -> str:
    return "Log probability (nats)" if results.main.nats else "Score"
