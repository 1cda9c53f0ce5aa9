"""Reading a table that a user has typed, or saved from a spreadsheet."""

import csv
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from typing import Any, TypeAlias

from umila.errors import UmilaError
from umila.files.folders import WORKBOOKS, File
from umila.files.result_tables import restored
from umila.files.text import StrPath

MAX_TABLE_BYTES = 100_000_000
MAX_TABLE_LINES = 5_000_000  # each takes about 250 bytes of memory, however short it is
_DELIMITERS = "\t;,"
_LINE = re.compile(r".*\n|.+")
_REMEMBERED = 2**16  # distinct cells


@dataclass(slots=True)
class Row:
    """A row of a user's table. `row["item"]` is the text of a cell."""

    line: int
    written: tuple[str, ...]  # a cell for every heading
    places: Mapping[str, int | None]  # of the columns that were asked for; all rows share it

    def __getitem__(self, column: str) -> str:
        place = self.places[column]
        return "" if place is None else self.written[place]


class Table(list[Row]):
    """The rows of a user's table. `ignored` has the headings of filled columns not asked for."""

    def __init__(
        self, rows: Iterable[Row], ignored: Iterable[str] = (), header: Iterable[str] = ()
    ) -> None:
        super().__init__(rows)
        self.ignored = list(ignored)
        self.header = list(header)  # as written
        self.has_header = bool(self.header)


_Record: TypeAlias = tuple[int, tuple[str, ...]]  # a line number and its cells


def read_table(
    path: StrPath | File,
    columns: Sequence[str],
    *,
    optional: Sequence[str] = (),
    aliases: Mapping[str, str] | None = None,
    headerless: bool = False,
    encoding: str = "utf-8",
) -> Table:
    """The rows of a table as a spreadsheet saves it, with commas, semicolons or tabs.

    The header is the first row that names all `columns`. An `optional` column that it lacks is
    empty, and `aliases` maps other headings to columns that are not there by their own name. With
    `headerless`, a file that has just the `columns`, in order, needs no header.
    """
    file = path if isinstance(path, File) else File.at(path, limit=MAX_TABLE_BYTES)
    if file.suffix in WORKBOOKS:
        raise UmilaError(f"{path} is a workbook: save the sheet as CSV UTF-8")
    text = file.text(encoding, MAX_TABLE_BYTES).replace("\xa0", " ")
    if text.count("\n") > MAX_TABLE_LINES:
        raise UmilaError(f"{path} is over the limit of {MAX_TABLE_LINES:,} lines")
    wanted = [*columns, *optional]
    exact = {_heading(name): name for name in wanted}
    synonyms = {_heading(heading): name for heading, name in (aliases or {}).items()}
    csv.field_size_limit(MAX_TABLE_BYTES)  # an item may be a whole stream
    missing = list(columns)
    problems = []
    known = {*exact, *synonyms}
    # Without its delimiter a row is one cell, which cannot name several columns.
    delimiters = [each for each in _DELIMITERS if each in text or len(columns) < 2]
    for delimiter in delimiters or [","]:
        for line, cells in _split(text, delimiter):
            if columns and known.isdisjoint(map(_heading, cells)):
                continue
            header = _meanings(cells, exact, synonyms)
            absent = [name for name in columns if name not in header]
            missing = min(missing, absent, key=len)
            if not absent:
                try:
                    return _rows(_records(text, delimiter, line), header, wanted)
                except UmilaError as problem:  # another delimiter may yet make sense of it
                    problems.append(problem)
                    break
    if problems:
        raise UmilaError(f"{path}{problems[0]}")
    if headerless and len(missing) == len(columns) and (rows := _bare(text, columns, wanted)):
        return Table(rows)
    needed = f"a header row with the columns {', '.join(columns)}"
    if len(missing) < len(columns):
        raise UmilaError(f"{path} has no column {missing[0]}: it needs {needed}")
    if not text.strip():
        raise UmilaError(f"{path} is empty: it needs {needed}")
    raise UmilaError(f"{path} needs {needed}")


def _heading(cell: str) -> str:
    return "_".join(cell.casefold().replace("-", " ").split())


def _meanings(cells: Sequence[str], exact: dict[str, str], synonyms: dict[str, str]) -> list[str]:
    """The column that each heading names, or else the heading as it stands."""
    header = [exact.get(_heading(cell), cell) for cell in cells]
    return [
        name if (name := synonyms.get(_heading(cell), cell)) not in header else cell
        for cell in header
    ]


def _split(text: str, delimiter: str, line: int = 1, **dialect: Any) -> Iterator[_Record]:
    """The rows that hold anything, from `line` on, with their cells trimmed."""
    first = line
    lines = islice(map(re.Match.group, _LINE.finditer(text)), first - 1, None)
    trimmed = lru_cache(_REMEMBERED)(str.strip)  # so that equal cells are one string in memory
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, **dialect)
    try:
        for row in reader:
            cells = tuple(map(trimmed, row))
            if any(cells):
                yield line, cells
            line = first + reader.line_num
    except csv.Error as error:
        raise UmilaError(f", line {line}: check the quotes ({error})") from None


def _records(text: str, delimiter: str, line: int = 1) -> list[_Record]:
    """As `_split`, but a stray quote is an error, since it would swallow the rows after it."""
    has_tabs = delimiter == "\t" and "\t" in text  # programs often write these without quoting
    try:
        records = list(_split(text, delimiter, line, strict=True))
        if not has_tabs or not any(
            "\t" in cell and "\n" in cell for _, cells in records for cell in cells
        ):
            return records
    except UmilaError:
        if not has_tabs:
            raise
    return list(_split(text, delimiter, line, quoting=csv.QUOTE_NONE))


def _rows(records: list[_Record], header: list[str], wanted: list[str]) -> Table:
    """The rows under the first record, whose cells mean `header`."""
    for name in wanted:
        if header.count(name) > 1:
            given = [
                cell for cell, meant in zip(records[0][1], header, strict=False) if meant == name
            ]
            raise UmilaError(
                f" has the column {name} twice, as {' and '.join(given[:2])}: "
                f"call just one of them {name}"
            )
    headings, width = records.pop(0)[1], len(header)
    for line, cells in records:
        if len(cells) > width and any(cells[width:]):
            raise UmilaError(
                f", line {line}: more cells than headings; is a pair of quotes missing?"
            )
    body = (each for each in records if each[1] != headings or width == 1)  # pasting repeats it
    rows = _placed(body, header, wanted)
    if not rows:
        raise UmilaError(" has no rows under its header")
    ignored = [
        name or "(no heading)"
        for at, name in enumerate(header)
        if name not in wanted and any(at < len(cells) and cells[at] for _, cells in records)
    ]
    return Table(rows, ignored, headings)


def _bare(text: str, columns: Sequence[str], wanted: list[str]) -> list[Row]:
    """The rows of a table without a header, if some delimiter gives each just the `columns`."""
    width = len(columns)
    for delimiter in _DELIMITERS:
        with suppress(UmilaError):
            records = _records(text, delimiter)
            if all(any(cells[width - 1 :]) and not any(cells[width:]) for _, cells in records):
                return _placed(records, columns, wanted)
    return []


def _placed(records: Iterable[_Record], header: Sequence[str], wanted: list[str]) -> list[Row]:
    places = {name: header.index(name) if name in header else None for name in wanted}
    rows, width = [], len(header)
    for line, cells in records:
        if len(cells) != width or "'" in "".join(cells):  # any other row needs no copy
            cells = (*map(restored, cells), *[""] * width)[:width]
        rows.append(Row(line, cells, places))
    return rows
