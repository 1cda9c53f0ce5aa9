"""Which runs go into which figure, and against which parameters."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count

import numpy as np
import pandas as pd

from umila.errors import UmilaError
from umila.reporting.collection.tables import INPUT, Collection, inputs

_LONGEST_LABEL, _LONGEST_NAME = 70, 180  # a file's name may have 255 bytes


@dataclass(frozen=True)
class View:
    """Runs that may be averaged wherever they agree in `by`."""

    name: str  # of the figure's file
    title: str
    runs: pd.DataFrame  # their settings; those with the same `scale` may share an axis
    headlines: pd.DataFrame  # the finite ones, for each run and condition
    claims: pd.DataFrame  # those that were assessed in some run
    by: list[str]  # one parameter or two
    held: list[str]  # parameters that vary too, of which only the default is shown
    pooled: list[str]  # and those that are averaged over


def full_keys(collection: Collection, typed: Sequence[str]) -> list[str]:
    """`model.loop_decay`, whether typed so or as `loop_decay`."""
    valid = ["model", *collection.parameters]
    keys = []
    for name in dict.fromkeys(typed):
        found = [name] if name in valid else [key for key in valid if key.endswith(f".{name}")]
        if len(found) != 1:
            raise UmilaError(f"cannot plot against {name}: choose from {', '.join(valid)}")
        keys += found
    if len(keys) > 2:
        raise UmilaError("--by takes one parameter or two")
    return keys


def views(collection: Collection, by: Sequence[str]) -> Iterator[View]:
    """One for each study, or several where its runs are not comparable."""
    runs = collection.index.assign(
        changed=pd.Series([list(run.record.changed) for run in collection.runs]),
        inputs=pd.Series([inputs(run) for run in collection.runs]),
        stand_in=[run.record.arms[run.main.name].data == "stand_in" for run in collection.runs],
    )
    # Nats mean the same for every learner, and no other score does.
    in_nats = runs["headline_name"].str.contains(r"\bnats\b")
    runs["scale"] = list(zip(runs["headline_name"], runs["model"].mask(in_nats, ""), strict=True))
    headlines = collection.headlines().astype({"headline": float})
    headlines = headlines[np.isfinite(headlines["headline"])]
    claims = collection.joined("claims").dropna(subset="verdict")

    keys, names = ["model", *collection.parameters], set[str]()
    for study, of_study in runs.groupby("study"):
        for labels, chosen, rows, held in _comparable(of_study, keys, by, []):
            own = claims[claims.index.isin(rows.index)]
            own = own[own["id"].isin(own["id"][own["verdict"] != "not_assessed"])]
            figures = headlines[headlines.index.isin(rows.index)]
            if len(own) or len(figures):
                learner = list(rows["model"][:1]) if rows["model"].nunique() == 1 else []
                title = ", ".join(dict.fromkeys([str(study), *learner, *labels]))
                pooled = [key for key in _varying(rows, keys) if key not in chosen]
                named = learner if of_study["model"].nunique() > 1 else []
                name = _file_name(list(dict.fromkeys([str(study), *named, *labels])), names)
                yield View(name, title, rows, figures, own, chosen, held, pooled)


def _comparable(
    runs: pd.DataFrame, keys: list[str], by: Sequence[str], labels: list[str]
) -> Iterator[tuple[list[str], list[str], pd.DataFrame, list[str]]]:
    """For each group of runs: its labels, the keys to plot it against, it, and the keys held."""
    varying = _varying(runs, keys)
    tuned = any(key.startswith("model.") for key in varying)
    chosen = [key for key in by if key in varying] if by else _likeliest(runs, varying)
    others = [key for key in varying if key not in chosen]
    if "model" in varying and ("model" not in by if by else tuned or "model" in others):
        respects = [runs["model"]]
    elif chosen:
        respects = [each for each in _differences(runs, chosen, others) if each.nunique() > 1]
    else:
        return
    if not respects:
        yield labels, chosen, *_held(runs, chosen, others)
        return
    for label, part in runs.groupby(respects[0]):
        yield from _comparable(part, keys, by, [*labels, str(label)])


def _differences(
    runs: pd.DataFrame, by: list[str], others: list[str]
) -> Iterator["pd.Series[str]"]:
    """Labels for the runs, in each respect in which they must agree to share a figure."""
    if by != ["model"] or runs.groupby("model")["scale"].nunique().max() > 1:
        yield runs["headline_name"].replace("", "unnamed headline")
        yield runs["scale"].map(lambda scale: scale[1])
    for key in others:  # such as the corpus, or the words of the language
        if key.startswith("study.") and runs[key].dtype.kind not in "if":
            yield runs[key].map(lambda value, key=key: f"{key.split('.')[-1]} {value or 'unset'}")
    versions = pd.DataFrame(list(runs["inputs"]), runs.index).fillna("unused")
    for column in map(str, versions):
        name = column.removeprefix(INPUT)
        # Where an axis names the file, each of its points may well have another.
        naming = [
            runs[key]
            for key in by
            if key in (column, name, name.partition(".")[0])
            or runs[key].astype(str).str.contains(name, regex=False).any()
        ]
        if not naming or versions[column].groupby(naming).nunique().max() > 1:
            yield f"{name} " + versions[column]


def _file_name(labels: list[str], taken: set[str]) -> str:
    safe = (re.sub(r"[^\w.-]+", "-", label).strip("-") for label in labels)
    plain = _shortened("_".join(_shortened(each, _LONGEST_LABEL) for each in safe), _LONGEST_NAME)
    names = (plain if number == 1 else f"{plain}_{number}" for number in count(1))
    taken.add((name := next(each for each in names if each.lower() not in taken)).lower())
    return name


def _shortened(text: str, most_bytes: int) -> str:
    """It keeps its end too, where a unit stands."""
    data, half = text.encode(), most_bytes // 2 - 1
    if len(data) <= most_bytes:
        return text
    return (data[:half] + b"--" + data[-half:]).decode(errors="ignore")


def _varying(rows: pd.DataFrame, keys: Sequence[str]) -> list[str]:
    """A parameter does not vary merely because one of the learners lacks it."""
    by_learner = rows.groupby("model")
    return [
        key
        for key in keys
        if (rows[key].nunique() if key == "model" else by_learner[key].nunique(False).max()) > 1
    ]


def _likeliest(rows: pd.DataFrame, varying: list[str]) -> list[str]:
    """The two settings with the most values. Failing those an input, and failing that the seed."""
    settings = [key for key in varying if key != "seed" and not key.startswith(INPUT)]
    keys = settings or [key for key in varying if key != "seed"][:1] or varying
    return sorted(keys, key=lambda key: -rows[key].nunique())[:2]


def _held(rows: pd.DataFrame, by: list[str], others: list[str]) -> tuple[pd.DataFrame, list[str]]:
    """Without runs from another sweep in the folder, which would pull on one point of this one."""
    held, cells = [], len(rows[by].drop_duplicates())
    for key in others:
        usual = rows[[key not in changed for changed in rows["changed"]]]
        crossed = rows.groupby(by, dropna=False)[key].nunique(False).nunique() == 1
        if not crossed and len(usual) < len(rows) and len(usual[by].drop_duplicates()) == cells:
            rows = usual
            held.append(key)
    return rows, held
