"""A study's `responses`, and reading a lab's table of them."""

import math
import re
from collections.abc import Sequence
from typing import Any, Literal, Self, TypeAlias

import pandas as pd
from pydantic import PositiveFloat, model_validator

from umila.corpus.report import counted
from umila.errors import UmilaError
from umila.files import Row, Table, read_table
from umila.fitting.choices import WRONG
from umila.schema import Schema, Several
from umila.workbench.data import Data

Task: TypeAlias = Literal["choice", "reaction_time", "rating", "looking_time"]

_COLUMNS: dict[Task, tuple[list[str], list[str]]] = {  # those needed, and those that may be there
    "choice": (["option_1", "option_2", "chosen"], ["correct"]),
    "reaction_time": (["token", "rt"], ["correct", "utterance"]),
    "rating": (["item", "rating"], []),
    "looking_time": (["item", "looking_time"], []),
}
_ALIASES = {"subject": "participant", "option1": "option_1", "option2": "option_2"}
_OPTION = re.compile(r"option[ _-]*(\d+)", re.IGNORECASE)
_MISSING = {"", "na", "n/a", "nan", "none", "null", "#n/a", "."}
_TRUTH = {"1": True, "1.0": True, "true": True, "0": False, "0.0": False, "false": False}
_THOUSANDS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")


class Responses(Schema):
    task: Task
    file: str | None = None
    published: str | None = None  # one of the public data sets, in place of a file
    covariates: Several[str] = []  # further columns for the baseline: numbers, or names of levels
    link_by: str | None = None  # a column, for each of whose values a link is fitted
    fastest: PositiveFloat | None = None  # a time beyond these is learned from, but not fitted
    slowest: PositiveFloat | None = None

    @model_validator(mode="after")
    def _check(self) -> Self:
        if (self.file is None) == (self.published is None):
            raise UmilaError("study.responses needs a file")
        if self.covariates and self.task == "choice":
            raise UmilaError("study.responses.covariates do not apply to choices")
        if (self.fastest or self.slowest) and self.task != "reaction_time":
            raise UmilaError("study.responses.fastest and slowest apply only to reaction times")
        return self


def covariate(name: str) -> str:
    """Its column among the trials, where no name of ours can collide with it."""
    return f"covariate {name}"


def read_responses(responses: Responses, data: Data) -> pd.DataFrame:
    """A row for each trial, with `participant`, `condition`, `link`, `line` and `response`.

    A choice has `options` and `correct`, and its response is the number of an option. A reaction
    time has `token` and `utterance`. For the other tasks, `options` holds the one item.
    """
    name, task = str(responses.file), responses.task
    needed, optional = _COLUMNS[task]
    own = [*responses.covariates, *filter(None, [responses.link_by])]
    needed = list(dict.fromkeys(["participant", *needed, *own]))
    optional = [each for each in ("condition", *optional) if each not in needed]
    aliases = dict(_ALIASES)
    if task == "choice":
        others = read_table(data.own(name), needed, optional=optional, aliases=aliases).ignored
        further = {each: match for each in others if (match := _OPTION.fullmatch(each))}
        aliases |= {each: f"option_{int(match[1])}" for each, match in further.items()}
        last = max((int(match[1]) for match in further.values()), default=2)
        optional += [f"option_{number}" for number in range(3, min(last, 100) + 1)]
    rows = data.own_table(name, needed, optional=optional, aliases=aliases)
    try:
        trials = _trials(rows, responses)
    except UmilaError as problem:
        raise UmilaError(f"{data.own(name)}, {problem}") from None
    if unfitted := int(trials["response"].isna().sum()):
        data.note(name, f"Not fitted, for want of a usable response: {counted(unfitted, 'row')}.")
    return trials


def _trials(rows: Table, responses: Responses) -> pd.DataFrame:
    task, link = responses.task, responses.link_by
    columns: dict[str, Any] = {
        "line": [row.line for row in rows],
        "participant": [_text(row, "participant") for row in rows],
        "condition": [row["condition"] for row in rows],
        "link": [_text(row, link) for row in rows] if link else "",
    }
    if task == "choice":
        choices = zip(*map(_choice, rows), strict=True)
        columns |= dict(zip(("options", "response", "correct"), choices, strict=True))
    elif task == "reaction_time":
        times = pd.Series(_numbers(rows, "rt")).where(pd.Series(list(map(_is_correct, rows))))
        columns["response"] = trimmed(times, responses)
        columns["token"] = [_text(row, "token") for row in rows]
        columns["utterance"] = [row["utterance"] for row in rows]
    else:
        columns["options"] = [(_text(row, "item"),) for row in rows]
        columns["response"] = _numbers(rows, task)
    trials = pd.DataFrame(columns)
    spellings: dict[str, str] = {}
    for line, name in trials.drop_duplicates("participant")[["line", "participant"]].to_numpy():
        if (first := spellings.setdefault(name.casefold().rstrip("."), name)) != name:
            raise UmilaError(f"line {line}: spell {name} as {first}, or give them distinct names")
    fitted = trials["response"].notna()
    for name in responses.covariates:
        trials.loc[fitted, covariate(name)] = _covariate(
            [rows[at] for at in trials.index[fitted]], name
        )
    return trials


def trimmed(times: "pd.Series[float]", responses: Responses) -> "pd.Series[float]":
    return times.where(
        (times > 0) & times.between(responses.fastest or 0, responses.slowest or math.inf)
    )


def _choice(row: Row) -> tuple[tuple[str, ...], float, int]:
    """Its options, the one that was chosen, and the correct one or else 0."""
    names = [name for name in row.places if _OPTION.fullmatch(name)]
    while len(names) > 2 and row[names[-1]] in ("", "NA"):  # as R writes an empty cell
        names.pop()
    options = tuple(_text(row, name) for name in names)
    correct = _option_number(row, "correct", len(options))
    if row["chosen"].casefold() == "wrong" and correct:
        return options, WRONG, correct
    return options, _option_number(row, "chosen", len(options)) or math.nan, correct


def _option_number(row: Row, column: str, options: int) -> int:
    if row[column].casefold() in _MISSING:
        return 0
    number = _number(row[column])
    if number is None or number not in range(1, options + 1):
        need = f"the number of an option, from 1 to {options}"
        raise UmilaError(f"line {row.line}: {column} must be {need}, not {row[column]!r}")
    return int(number)


def _is_correct(row: Row) -> bool:
    if (cell := row["correct"].casefold()) not in _MISSING and cell not in _TRUTH:
        raise UmilaError(f"line {row.line}: correct must be 1 or 0, not {row['correct']!r}")
    return _TRUTH.get(cell, True)


def _covariate(rows: Sequence[Row], name: str) -> Sequence[Any]:
    """Numbers, if most cells hold one, and otherwise text."""
    cells = [row[name] for row in rows]
    if 2 * sum(_number(cell) is not None for cell in cells) <= len(cells):
        return cells
    for row in rows:
        if row[name].casefold() in _MISSING:
            raise UmilaError(f"line {row.line}: {name} is missing")
    return _numbers(rows, name)


def _numbers(rows: Sequence[Row], column: str) -> list[float]:
    """A comma is a decimal sign, unless it may mark thousands. So may a point, beside 512."""
    marked = [row for row in rows if "," in row[column] or "." in row[column]]
    if marked and all(_THOUSANDS.fullmatch(row[column]) for row in marked):
        cell = marked[0][column]
        if "," in cell or any(re.fullmatch(r"\d{3}", row[column]) for row in rows):
            raise UmilaError(
                f"line {marked[0].line}: {column} is {cell}, which may have thousands or "
                "decimals: save the numbers without thousands separators"
            )
    numbers = []
    for row in rows:
        number = math.nan if row[column].casefold() in _MISSING else _number(row[column])
        if number is None:
            raise UmilaError(
                f"line {row.line}: {column} must be a plain number, not {row[column]!r}"
            )
        numbers.append(number)
    return numbers


def _number(cell: str) -> float | None:
    try:
        number = float(cell.replace(",", ".").replace("−", "-"))
    except ValueError:
        return None
    return number if math.isfinite(number) else None


def _text(row: Row, column: str) -> str:
    if not row[column]:
        raise UmilaError(f"line {row.line}: {column} is missing")
    return row[column]
