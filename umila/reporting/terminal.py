"""Runs and verdicts in words, as the terminal shows them."""

import shutil
import textwrap
from collections.abc import Iterator, Sequence
from typing import Any

import pandas as pd

from umila.reporting.scorecard import final_claims
from umila.workbench import Results
from umila.workbench.record import Record

VERDICTS = ("replicated", "depends", "not_replicated", "undetermined", "not_assessed")
_UNMET = VERDICTS[1:4]


def said(verdict: str, whose: str) -> str:
    """Only a paper's claims are replicated."""
    success = {"paper": "replicated", "people": "matched"}.get(whose, "met")
    return verdict.replace("replicated", success).replace("_", " ")


def describe(results: Results[Any]) -> str:
    """One run: what it read, its main figure, and each claim with what was obtained."""
    lines = [str(results.folder) if results.saved else results.config.study.about.title]
    lines += [f"  {remark}" for remark in remarks(results)]
    claims = _claims(results)
    for row in claims.to_dict("records"):
        lines.append(_verdict(row, f"{row['claim']}: {row['obtained']}"))
    return "\n".join([*lines, *caveats(claims)])


def overview(runs: Sequence[Results[Any]]) -> str:
    """Several runs on one screen: a line for each, and then whatever did not hold."""
    if len(runs) == 1:
        return describe(runs[0])
    names = [run.config.study.name for run in runs]
    if len(set(names)) < len(names):
        names = [f"{name}, {run.model}" for name, run in zip(names, runs, strict=True)]
    tables = [_claims(run) for run in runs]
    lines, width = [], max(map(len, names)) + 2
    for name, run, claims in zip(names, runs, tables, strict=True):
        lines.append(f"{name:<{width}}{tally(claims) or main_figure(run.record)}")
    for name, claims in zip(names, tables, strict=True):
        lines += unmet(claims, f"{name}: ")
    return "\n".join([*lines, *caveats(pd.concat(tables))])


def tally(claims: pd.DataFrame) -> str:
    """Such as `3 replicated, 1 not replicated, 2 matched`."""
    words = [
        said(verdict, whose)
        for whose in ("paper", "people", "project", "user")
        for verdict in VERDICTS
        for _ in range(((claims["claims_of"] == whose) & (claims["verdict"] == verdict)).sum())
    ]
    return ", ".join(f"{words.count(word)} {word}" for word in dict.fromkeys(words))


def unmet(claims: pd.DataFrame, prefix: str = "") -> list[str]:
    rows = claims[claims["verdict"].isin(_UNMET)].to_dict("records")
    return [_verdict(row, prefix + row["claim"], lines=1) for row in rows]


def remarks(results: Results[Any]) -> Iterator[str]:
    """What was read, the main figure, and what the study has to say of it."""
    record = results.record
    yield from record.read
    if figure := main_figure(record):
        yield figure
    yield from unknown_tokens(record)
    if results.has("remarks"):
        yield from results.table("remarks")["remark"]


def unknown_tokens(record: Record) -> Iterator[str]:
    if record.unknown_share:
        yield f"{record.unknown_share:.1%} of the test items' tokens never occurred in training."


def with_readings_left(claims: pd.DataFrame) -> int:
    """How many assessed claims have readings that were not run."""
    assessed = claims[claims["verdict"] != "not_assessed"]
    return int((assessed["readings_run"] < assessed["readings_declared"]).sum())


def caveats(claims: pd.DataFrame) -> Iterator[str]:
    if (claims["data"] == "stand_in").any():
        yield "A claim that was tested on stand-in data is not assessed: see `umila data`."
    if with_readings_left(claims):
        yield "These verdicts are for the default reading alone: `umila robustness` tries others."


def _claims(results: Results[Any]) -> pd.DataFrame:
    return final_claims(results.folder) if results.saved else results.table("claims")


def main_figure(record: Record) -> str:
    if record.headline is None or not record.headline_name:
        return ""
    figure = f"{record.headline_name}: {record.headline:.3g}"
    if not 1 < len(record.headlines) <= 8:
        return figure
    parts = "; ".join(f"{name}: {value:.3g}" for name, value in record.headlines.items())
    return f"{figure} ({parts})"


def _verdict(row: dict[Any, Any], text: str, lines: int | None = None) -> str:
    if row["verdict"] == "depends":
        text = f"(on {row['depends_on']}) {text}"
    return textwrap.fill(
        text,
        max(60, shutil.get_terminal_size((120, 24)).columns),
        initial_indent=f"  {said(row['verdict'], row['claims_of']):<16}",
        subsequent_indent=" " * 20,
        max_lines=lines,
        placeholder=" …",
    )
