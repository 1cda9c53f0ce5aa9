"""The top of the page: for each paper, how many claims hold, and those that do not, in words."""

from dataclasses import dataclass

import pandas as pd

from umila.reporting.report import tables
from umila.reporting.report.chapter import Chapter
from umila.reporting.report.parts import Cell, Table, table, words
from umila.reporting.terminal import VERDICTS, with_readings_left


@dataclass(frozen=True)
class Paper:
    name: str
    claims: pd.DataFrame

    def with_verdict(self, verdict: str) -> list[dict[str, str]]:
        rows = self.claims[self.claims["verdict"] == verdict].to_dict("records")
        return [
            {
                "claim": row["claim"],
                "anchor": tables.anchor(row["id"]),
                "depends_on": row["depends_on"],
                "calibrated": row["calibrated"],
            }
            for row in rows
        ]

    @property
    def under_default_only(self) -> int:
        return with_readings_left(self.claims)


def papers(chapters: list[Chapter]) -> list[Paper]:
    runs = [each.lead.run for each in chapters if each.lead.run.is_replication]
    filled = [run.claims[run.claims["claims_of"] == "paper"] for run in runs if len(run.claims)]
    claims = pd.concat(filled) if filled else pd.DataFrame(columns=["paper"])
    return [Paper(str(name), own) for name, own in claims.groupby("paper", sort=False)]


def totals(found: list[Paper]) -> Table:
    rows = [
        [
            paper.name,
            *(Cell(str(len(paper.with_verdict(verdict))), verdict) for verdict in VERDICTS),
            len(paper.claims),
        ]
        for paper in found
    ]
    headings = ["Paper", *(words(verdict).capitalize() for verdict in VERDICTS), "All claims"]
    return table("verdicts_by_paper", headings, rows, "grid totals")


def contents(chapters: list[Chapter]) -> Table:
    rows = []
    for chapter in chapters:
        run = chapter.lead.run
        marks = {"stand-in data": run.record.stand_in, "non-default settings": run.settings}
        learner = ", ".join([run.learner, *(mark for mark, applies in marks.items() if applies)])
        rows.append([Cell(run.about.title, link=chapter.anchor), learner, chapter.lead.tally])
    return table("studies", ["Study", "Learner", "Outcome"], rows)
