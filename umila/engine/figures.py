"""The figure of any design: the mean scores, then each contrast beside people's results.

Along the x axis stand the conditions and tests or, where there is only one, the arms.
This is slow to import.
"""

import math
import textwrap
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TypeAlias

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from umila.analysis.claims import Score
from umila.analysis.contrasts import MEAN, NAMES, R_WITH_PEOPLE, Contrast
from umila.engine.analysis import CHANCE, MEAN_PROBABILITY, peoples_mean, unit
from umila.engine.design import Design
from umila.engine.groups import Group, by_contrast, groups, people
from umila.engine.summary import learning_curves
from umila.experiment.design import Human
from umila.reporting import plots
from umila.workbench import Arm, Results, Stat, where

Panel: TypeAlias = Callable[[Axes], None]

_TYPES = ("0.1", "0.62", "#AA7744", "#774499", "#448877")  # no learner or mode has these colours
_MOST_ARMS = 5  # in one panel; of more, the modes are shown
_WIDE_RANGE = 20  # levels that differ by this factor get a logarithmic axis
_NOTE = "Means with 95% intervals: over items for scores, and over learners for contrasts."


def figures(results: Results[Design]) -> dict[str, Figure]:
    name = results.config.study.name
    drawn = {name: _arranged(results, list(_panels(results)), _NOTE)}
    if results.config.study.checkpoints:
        note = "Means over learners, with 95% intervals. Chance is dotted."
        drawn[f"{name}_learning_curves"] = _arranged(results, list(_curves(results)), note)
    return drawn


def _arranged(results: Results[Design], panels: Sequence[Panel], note: str) -> Figure:
    """Two panels to a row. If their number is odd, the first has a row to itself."""
    cells = [*range(len(panels) % 2), *range(len(panels))]
    rows = [[str(cell) for cell in cells[at : at + 2]] for at in range(0, len(cells), 2)]
    figure = Figure(figsize=(8.2, 0.5 + 3 * len(rows)), layout="constrained")
    for panel, axes in zip(panels, figure.subplot_mosaic(rows).values(), strict=True):  # type: ignore[arg-type]
        panel(axes)
    plots.caption(figure, results, note)
    figure.suptitle(textwrap.fill(figure.get_suptitle(), 80))
    return figure


def _panels(results: Results[Design]) -> Iterator[Panel]:
    main = groups(results.main)
    places = main if len(main) > 1 else [groups(arm)[0] for arm in results.arms.values()]
    if any(test == MEAN for test, _ in results.main.stats):
        yield partial(_draw_scores, places)
    for contrast, members in by_contrast(main).items():
        shown = members if len(main) > 1 else [each for each in places if _has(each, contrast)]
        yield partial(_draw_contrast, contrast, shown)
        if means := people(contrast, members):
            yield partial(_draw_people, contrast, means)


def _has(group: Group, contrast: Contrast) -> bool:
    return any(each.term("") == contrast.term("") for each in group.contrasts)


def _x_axis(axes: Axes, places: Sequence[Group], names: Sequence[str] = ()) -> list[float]:
    """Label the axis, and give each group's place on it. Numeric conditions are to scale."""
    trend, conditions = places[0].design.trend, {group.condition for group in places}
    if not trend or len(conditions) < max(2, len(places)):
        plots.categories(axes, names or [group.name or group.arm.label for group in places])
        return list(range(len(places)))
    levels = [group.level for group in places]
    if 0 < _WIDE_RANGE * min(levels) <= max(levels):
        axes.set_xscale("log")
        trend += " (log scale)"
    axes.minorticks_off()
    axes.set_xticks(levels, [f"{level:g}" for level in levels])
    axes.set_xlabel(trend)
    axes.margins(x=0.08)
    return levels


def _line(places: Sequence[Group]) -> str:
    return "-" if places[0].design.trend and len({each.condition for each in places}) > 1 else ""


def _draw_scores(places: list[Group], axes: Axes) -> None:
    types = list(dict.fromkeys(kind for group in places for kind in group.types))
    test, label = MEAN, plots.score_label(places[0].arm.results)
    if places[0].design.score == "probability" and places[0].stat(MEAN_PROBABILITY, types[0]).n:
        test, label = MEAN_PROBABILITY, "Probability"
    means = {kind: [group.stat(test, kind) for group in places] for kind in types}
    plots.series(axes, means, _x_axis(axes, places), colours=_TYPES, linestyle=_line(places))
    axes.set_ylabel(label)
    plots.legend_above(axes, columns=2 if len(types) == 4 else 3)


def _draw_contrast(contrast: Contrast, places: list[Group], axes: Axes) -> None:
    at, first, score = _x_axis(axes, places), places[0], places[0].design.score
    if not first.name:
        for place, group in zip(at, places, strict=True):
            plots.estimates(axes, [place], [group.effect(contrast, score)], color=colour(group.arm))
    else:
        arms = _arms(first.arm.results)
        means = {
            _label(arm, score): [
                Group(arm, each.condition, each.test).effect(contrast, score) for each in places
            ]
            for arm in arms
        }
        plots.series(axes, means, at, 4, _colours(arms), linestyle=_line(places), ms=4)
        if contrast == first.contrasts[0] and (len(arms) > 1 or first.design.people):
            plots.legend_above(axes)
    if score in ("win_rate", "accuracy"):
        plots.chance(axes, 0.5 if score == "win_rate" else _chance(first, contrast))
    elif score != "proportion_better":
        plots.chance(axes, 0)
    axes.set_ylabel(_y_label(first.arm, contrast, score))
    _mark_findings(axes, contrast, dict(zip(places, at, strict=True)))


def _chance(group: Group, contrast: Contrast) -> float:
    chance = group.stat(CHANCE, contrast.term("")).estimate
    return 0.5 if math.isnan(chance) else chance


def _arms(results: Results[Design]) -> list[Arm[Design]]:
    arms = list(results.arms.values())
    modes = [arm for arm in arms if arm is results.main or _mode(arm) == arm.name]
    return modes if len(arms) > _MOST_ARMS and len(modes) > 1 else arms


def colour(arm: Arm[Design]) -> str:
    """That of the arm's mode, where the arm has one, or else of its learner."""
    return plots.colour(_mode(arm) or arm.results.record.arms[arm.name].model)


def _mode(arm: Arm[Design]) -> str:
    overrides = arm.results.config.study.arms[arm.name].model
    return str(overrides.get(arm.results.model, {}).get("mode", ""))


def _colours(arms: list[Arm[Design]]) -> list[str]:
    """The same for arms in one panel, where a colour that is taken gives way to another."""
    taken: list[str] = []
    for arm in arms:
        taken.append(plots.colour(arm.name) if colour(arm) in taken else colour(arm))
    return taken


def _label(arm: Arm[Design], score: Score) -> str:
    name = arm.label if len(arm.results.arms) > 1 else arm.results.model
    fit = arm.stats.get((R_WITH_PEOPLE, NAMES[score]))
    return name if not fit or math.isnan(fit.estimate) else f"{name}, r = {fit.estimate:.2f}"


def _y_label(arm: Arm[Design], contrast: Contrast, score: Score) -> str:
    scale = f"difference ({unit(arm)})" if score == "difference" else NAMES[score]
    types = plots.words(f"{contrast.better} over {contrast.worse}")
    return f"{textwrap.fill(types[0].upper() + types[1:], 34)}:\n{scale}"


def _mark_findings(axes: Axes, contrast: Contrast, places: dict[Group, float]) -> None:
    """Above a condition, the direction of people's preference, where a claim gives it."""
    signs = {
        ("preference", contrast.better, contrast.worse): "+",
        ("preference", contrast.worse, contrast.better): "−",
        ("no_preference", contrast.better, contrast.worse): "0",
    }
    low, high = axes.get_ylim()
    for group, place in places.items():
        for claim in group.arm.results.config.study.claims:
            sign = signs.get((claim.expect, claim.items or "", claim.foils or ""))
            if sign and claim.of == "people" and claim.condition == group.name and not claim.at:
                axes.text(place, high, f"people\n{sign}", ha="center", va="bottom", size=8)
                axes.set_ylim(low, high + 0.2 * (high - low))


def _draw_people(contrast: Contrast, means: dict[Human, list[Group]], axes: Axes) -> None:
    first, places = next(iter(means)), [sharing[0] for sharing in means.values()]
    names = [
        f"shared by {len(sharing)} groups" if len(sharing) > 1 else sharing[0].name or "people"
        for sharing in means.values()
    ]
    at = _x_axis(axes, places, names)
    if all(human.accuracy is not None for human in means):
        accuracies = [
            (contrast == group.contrasts[0] and peoples_mean(group))
            or Stat("", "", human.accuracy or 0)
            for human, group in zip(means, places, strict=True)
        ]
        plots.estimates(axes, at, accuracies, color=plots.REFERENCE, linestyle=_line(places))
        plots.chance(axes, _chance(places[0], contrast))
        axes.set(ylabel="Proportion correct", title=textwrap.fill(first.source, 44))
        axes.set_ylim(top=1.02)
        return
    sides = {
        contrast.better: [_mean(human.words, human.words_sd, human.n) for human in means],
        contrast.worse: [_mean(human.foils, human.foils_sd, human.n) for human in means],
    }
    types = places[0].types
    plots.series(axes, sides, at, 20, [_TYPES[types.index(kind) % len(_TYPES)] for kind in sides])
    axes.set(ylabel=textwrap.fill(first.measure, 34), title=textwrap.fill(first.source, 44))
    axes.margins(y=0.15)
    axes.legend(loc="lower right")


def _mean(mean: float | None, sd: float | None, n: int | None) -> Stat:
    middle = math.nan if mean is None else mean
    margin = 1.96 * sd / math.sqrt(n) if sd and n else math.nan
    return Stat("", "", middle, middle - margin, middle + margin)


def _curves(results: Results[Design]) -> Iterator[Panel]:
    stored = results.has("learning_curves") and results.record.format > 1
    table = results.table("learning_curves") if stored else learning_curves(results)
    main, arms = groups(results.main), _arms(results)
    every = main if len(main) > 1 else [groups(arm)[0] for arm in arms]

    def draw(contrast: Contrast, score: Score, axes: Axes) -> None:
        measure = NAMES[score].replace(" ", "_")
        rows = where(table, items=contrast.better, foils=contrast.worse, measure=measure)
        for number, group in enumerate(every):
            if not _has(group, contrast):
                continue
            points = where(group.rows(rows), arm=group.arm.name)
            values = points[["estimate", "ci_low", "ci_high"]].to_numpy(float).tolist()
            means = [Stat("", "", *each) for each in values]
            shade = _TYPES[number % len(_TYPES)] if group.name else _colours(arms)[number]
            label = plots.words(group.name or group.arm.label)
            look = {"color": shade, "label": label, "linestyle": "-", "markersize": 4}
            plots.estimates(axes, points["checkpoint"].tolist(), means, number, **look)
        plots.chance(axes, 0.5 if score == "win_rate" else 0)
        axes.set(xlabel="Syllables heard", ylabel=_y_label(results.main, contrast, score))
        if len(every) > 1:
            plots.legend_above(axes)

    for contrast in by_contrast(main):
        yield partial(draw, contrast, "difference")
        yield partial(draw, contrast, "win_rate")
