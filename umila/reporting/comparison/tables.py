"""The findings on people, as each learner's or each mode's runs judge them."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from importlib.resources import files
from pathlib import Path
from typing import Any

import pandas as pd
import yaml

from umila.analysis import measures
from umila.analysis.claims import Claim, Test
from umila.analysis.contrasts import R_WITH_PEOPLE
from umila.errors import UmilaError, Unsuitable, failure
from umila.files import load_table, write_table
from umila.reporting.scorecard import default_runs
from umila.schema import Schema, build
from umila.workbench import Arm, Results
from umila.workbench.config import StudyConfig
from umila.workbench.loading import Job
from umila.workbench.run import run
from umila.workbench.verdicts import judged, measured

LEARNERS_FOLDER, MODES_FOLDER = "compare", "modes"  # in the results folder
MODES = ("normal", "flat", "phonoloop", "bottom_up")
JUDGED = ("matched", "not_matched", "undetermined")

_FINDINGS = (
    "id study source finding expect model arm verdict win_rate standardised_difference "
    "share_of_learners learners obtained note run"
)
_CORRELATIONS = "study source measure model arm r ci_low ci_high conditions note"
_NAMES = ("findings", "correlations")
_VERDICTS = {"replicated": "matched", "not_replicated": "not_matched", "not_assessed": "skipped"}

Row = dict[str, Any]


class Comparison(Schema):
    learners: list[str]
    studies: list[str]


def load_comparison() -> Comparison:
    text = (files("umila.conf") / "comparison.yaml").read_text("utf-8")
    return build(Comparison, yaml.safe_load(text))


@dataclass
class Tables:
    findings: list[Row] = field(default_factory=list)
    correlations: list[Row] = field(default_factory=list)

    def add(self, arm: Arm[Any]) -> None:
        results, study = arm.results, arm.results.config.study
        labels = {"model": results.model, "arm": arm.name, "run": results.folder.name}
        claims = _stated(study) or list(_implied(arm))
        if not claims:
            raise UmilaError(f"{study.name} has no finding on people: give it `human` or `claims`")
        for claim in claims:
            row = _labels(claim, study) | labels | _finding(claim.changed(arm=arm.name), arm)
            self.findings.append(row)
        self.correlations += (row | each for each in _correlations(arm))

    def add_unjudged(self, job: Job, model: str, verdict: str, reason: str) -> None:
        study = job.config.study
        claims = _stated(study) or [Claim(text="All findings", expect="preference")]
        outcome = {"model": model, "verdict": verdict, "note": reason}
        self.findings += (_labels(claim, study) | outcome for claim in claims)

    def write(self, folder: Path) -> None:
        write_table(pd.DataFrame(self.findings, columns=_FINDINGS.split()), folder / "findings.csv")
        correlations = pd.DataFrame(self.correlations, columns=_CORRELATIONS.split())
        write_table(correlations, folder / "correlations.csv")


def compare(job: Job, model: str) -> Tables:
    """One learner on one study."""
    tables = Tables()
    try:
        tables.add(run(job).main)
    except Unsuitable as reason:
        tables.add_unjudged(job, model, "skipped", str(reason))
    except Exception as error:  # one learner's fault must not cost the others' results
        tables.add_unjudged(job, model, "failed", failure(error))
    return tables


def compare_modes(results_dir: Path) -> Tables:
    """U-MILA's four modes, from whichever default runs with all four are in the results folder."""
    runs = {
        folder.parent.name: folder
        for folder in default_runs(results_dir)
        if folder.name.startswith("umila_default_")
    }
    tables = Tables()
    for study in load_comparison().studies:
        results = Results[Any](runs[study]) if study in runs else None
        if results and results.arms.keys() >= set(MODES) and _stated(results.config.study):
            for mode in MODES:
                tables.add(results.arms[mode])
    if not tables.findings:
        raise UmilaError(f"{results_dir} has no default run of U-MILA's modes: try `make study3`")
    return tables


def column_of(folder: Path) -> str:
    """What a comparison sets side by side."""
    return "arm" if folder.resolve().name == MODES_FOLDER else "model"


def cells(folder: Path) -> pd.DataFrame:
    """The heat map of a comparison: each cell's `group`, `row`, `column`, `text` and `verdict`."""
    findings, correlations = (load_table(folder / f"{name}.csv") for name in _NAMES)
    rates = findings["win_rate"].map("{:.2f}".format)
    changes = (
        findings["standardised_difference"].fillna(findings["win_rate"]).map("{:+z.2f}".format)
    )
    sizes = rates.where(findings["expect"] != "stronger_preference", changes)
    judged = findings["verdict"].isin(JUDGED)
    sizes = sizes.where(findings["win_rate"].notna(), "").where(judged, findings["verdict"])
    by_column = findings[judged].groupby(column_of(folder), sort=False)["verdict"]
    totals = by_column.agg(lambda own: f"{(own == 'matched').sum()} of {len(own)}")
    parts = [
        findings.assign(group=findings["source"], row=findings["finding"], text=sizes),
        totals.reset_index(name="text").assign(group="all", row="Findings matched", verdict=""),
    ]
    if len(correlations):
        parts.append(
            correlations.assign(
                group=correlations["source"],
                row="r with people's means, by " + correlations["measure"],
                text=correlations["r"].map("{:z.2f}".format).replace("nan", "no r"),
                verdict=correlation_verdicts(correlations),
            )
        )
    found = pd.concat(parts).rename(columns={column_of(folder): "column"})
    return found[["group", "row", "column", "text", "verdict"]].dropna(subset="column")


def correlation_verdicts(table: pd.DataFrame) -> "pd.Series[str]":
    """A correlation matches people's only if its whole interval is above zero."""
    verdicts = pd.Series("undetermined", table.index)
    return verdicts.mask(table["ci_low"] > 0, "matched").mask(table["r"] <= 0, "not_matched")


def _stated(study: StudyConfig) -> list[Claim]:
    """In a user's study, a claim is on people unless it says otherwise."""
    usual = "people" if study.claims_of == "user" else study.claims_of
    return [claim for claim in study.claims if (claim.of or usual) == "people"]


def _implied(arm: Arm[Any]) -> Iterator[Claim]:
    """From a design's human means. Longer looking at foils is telling them apart too."""
    for condition in arm.conditions if hasattr(arm.design, "human") else ():
        design = arm.design_in(condition)
        for foils in design.foils:
            if human := foils.human:
                text = f"{design.target} told from {foils.type}"
                level = human.accuracy == 0.5 or (
                    human.accuracy is None and human.words == human.foils
                )
                pair = [design.target, foils.type]
                items, others = pair[::-1] if (human.accuracy or 1) < 0.5 and not level else pair
                yield Claim(
                    text=text if len(arm.conditions) == 1 else f"{condition}: {text}",
                    section=human.source,
                    condition=condition,
                    items=items,
                    foils=others,
                    expect="no_preference" if level else "preference",
                )


def _labels(claim: Claim, study: StudyConfig) -> Row:
    return {
        "id": f"{study.name}.{claim.name}",
        "study": study.name,
        "source": claim.section or study.about.title,
        "finding": claim.text,
        "expect": "stronger_preference" if claim.than else claim.expect,
    }


def _finding(test: Test, arm: Arm[Any]) -> Row:
    found = judged(test, arm.results)
    if found is None:
        return {"verdict": "skipped", "note": "its measure does not suit this learner"}
    if found.data == "stand_in":
        return {"verdict": "skipped", "note": "it needs the real corpus: see `umila data`"}
    verdict = found.judgement.verdict
    row = {"verdict": _VERDICTS.get(verdict, verdict), "obtained": found.judgement.obtained}
    _, first = next(test.parts())
    return row | {"note": ""} | _sizes(first.changed(score="standardised"), arm)


def _sizes(test: Test, arm: Arm[Any]) -> Row:
    """The two measures that are free of scale. Between conditions, they are differences."""
    effect, alone = (measured(each, arm.results) for each in (test, test.changed(than=None)))
    if not effect or not alone or effect.by_learner is None or alone.win_rates is None:
        return {}
    other = measured(test.changed(than=None, **test.than), arm.results) if test.than else None
    less = 0 if other is None or other.win_rates is None else other.win_rates.mean()
    return {
        "win_rate": round(alone.win_rates.mean() - less, 9),
        "standardised_difference": effect.size.estimate if effect.unit == "SD" else math.nan,
        "share_of_learners": measures.wins(effect.by_learner, 0).mean(),
        "learners": len(alone.win_rates),
    }


def _correlations(arm: Arm[Any]) -> Iterator[Row]:
    for measure in ("win rate", "standardised difference"):
        if stat := arm.stats.get((R_WITH_PEOPLE, measure)):
            sizes = {"r": stat.estimate, "ci_low": stat.ci_low, "ci_high": stat.ci_high}
            note = "at ceiling, or constant" if math.isnan(stat.estimate) else ""
            yield sizes | {"measure": measure, "conditions": stat.n, "note": note}
