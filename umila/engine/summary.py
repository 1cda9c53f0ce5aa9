"""The stimulus audit, the learning curves, and what the terminal says of them."""

import math
from collections.abc import Iterator

import pandas as pd

from umila.analysis import stats
from umila.analysis.contrasts import NAMES, R_WITH_PEOPLE, USUAL, Contrast
from umila.engine.analysis import CHANCE, unit
from umila.engine.design import Design
from umila.engine.groups import Group, by_contrast, final, groups, people
from umila.experiment.design import Human
from umila.experiment.export import program_files
from umila.experiment.heard import MEASURES
from umila.workbench import Results
from umila.workbench.study import Files

_MATCHED = 0.1  # two types whose means differ by less than this share of the larger
_MOST_RESULTS = 12  # with more, the terminal shows the first contrast alone


def summarise(results: Results[Design]) -> Files:
    remarks = pd.DataFrame({"remark": list(_remarks(results))})
    tables = {"audit": _audit(results.trials), "remarks": remarks}
    if results.config.study.checkpoints:
        tables["learning_curves"] = learning_curves(results)
    if results.has("test_lists"):
        return {**tables, **program_files(results.table("test_lists"))}
    return tables


def _audit(trials: pd.DataFrame) -> pd.DataFrame:
    """Each item's statistics, averaged over the streams of those who were tested on it."""
    keys = [key for key in ("arm", "condition", "list", "test") if key in trials]
    keys += ["item_type", "item"]
    once = trials.drop_duplicates([*keys, "participant"])
    by_item = once.groupby(keys, sort=False, dropna=False)
    means = by_item[[*MEASURES, "lowest_forward_tp", "lowest_backward_tp"]].mean()
    return means.astype({"length": int}).assign(participants=by_item.size()).reset_index()


def learning_curves(results: Results[Design]) -> pd.DataFrame:
    every = (group for arm in results.arms.values() for group in groups(arm))
    return pd.DataFrame(row for group in every for row in _curves(group))


def _curves(group: Group) -> Iterator[dict[str, object]]:
    for checkpoint, trials in group.rows(group.arm.table("trials")).groupby("checkpoint"):
        for contrast in group.contrasts:
            for score in USUAL:
                found = stats.bootstrap("", "", contrast.by_learner(trials, score))
                yield {
                    "arm": group.arm.name,
                    "condition": group.condition,
                    **({"test": group.test} if group.test else {}),
                    "items": contrast.better,
                    "foils": contrast.worse,
                    "measure": NAMES[score].replace(" ", "_"),
                    "checkpoint": checkpoint,
                    **{key: getattr(found, key) for key in ("estimate", "ci_low", "ci_high", "n")},
                }


def _remarks(results: Results[Design]) -> Iterator[str]:
    main = results.main
    every = groups(main)
    design = every[0].design
    contrasts = list(by_contrast(every).items())
    brief = sum(len(members) for _, members in contrasts) > _MOST_RESULTS and len(contrasts) > 1
    for contrast, members in contrasts[:1] if brief else contrasts:
        yield f"{contrast.better} against {contrast.worse}"
        for group in members:
            yield f"  {group.name or 'learner'}: {_result(group, contrast)}"
        if design.people and contrast == contrasts[0][0]:
            score = NAMES[design.score]
            if not math.isnan(r := main.stat(R_WITH_PEOPLE, score).estimate):
                yield f"  people: their means correlate with the {score} at r = {r:.2f}"
        for human, sharing in people(contrast, members).items():
            if sharing[0].condition not in design.people or contrast != contrasts[0][0]:
                yield f"  people{_whose(sharing)}: {_people(human)}"
        yield from _differences(contrast, members)
    if brief:
        yield "stats.csv and audit.csv have the other contrasts."
    last = final(every)
    for group in last if (checkpoints := results.config.study.checkpoints) else ():
        if (total := group.trials["checkpoint"].max()) < max(checkpoints):
            of = f" of {group.condition}" if len(last) > 1 else ""
            yield f"The training{of} ends after {total} syllables: later checkpoints are left out."


def _result(group: Group, contrast: Contrast) -> str:
    size = f"an advantage of {group.effect(contrast).text()} {unit(group.arm)}"
    if not math.isnan(chance := group.stat(CHANCE, contrast.term("")).estimate):
        accuracy = group.effect(contrast, "accuracy").text(".0%")
        return f"{size}; {accuracy} of choices are right, where chance is {chance:.0%}"
    if math.isnan((rate := group.effect(contrast, "win_rate")).estimate):
        return f"{size}; no win rate, since no two items are paired or equally long"
    return f"{size}; wins {rate.text('.0%')} of pairs"


def _whose(sharing: list[Group]) -> str:
    names = [group.name for group in sharing]
    if len(names) > 1:
        return f" (one result, shared by {' and '.join(names)})"
    return f" ({names[0]})" if names[0] else ""


def _people(human: Human) -> str:
    if human.accuracy is not None:
        return f"{human.accuracy:.0%} correct; {human.source}"
    return f"{human.words:g} against {human.foils:g}; {human.measure}; {human.source}"


def _differences(contrast: Contrast, members: list[Group]) -> Iterator[str]:
    """Two types differ if they do in any group. Their means are then given as ranges."""
    means = [group.trials.groupby("item_type")[list(MEASURES)].mean() for group in members]
    matched, unlike = [], []
    for key, name in MEASURES.items():
        ours, theirs = (
            pd.Series([each[key][kind] for each in means])
            for kind in (contrast.better, contrast.worse)
        )
        allowed = 0 if key == "length" else _MATCHED * pd.concat([ours, theirs], axis=1).max(axis=1)
        if ((ours - theirs).abs() > allowed + stats.ROUNDING).any():
            unlike.append(f"{name} ({_range(ours)} against {_range(theirs)})")
        elif (ours - theirs).notna().all():  # a single syllable has no transition
            matched.append(name)
    if unlike:
        yield f"  audit: they differ in {', '.join(unlike)}"
    if matched:
        yield f"  audit: they are matched in {', '.join(matched)}"


def _range(values: "pd.Series[float]") -> str:
    return " to ".join(dict.fromkeys(f"{round(end, 2):g}" for end in (values.min(), values.max())))
