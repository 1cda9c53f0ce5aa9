"""One study under one set of settings, of which only the claims are brought back."""

import warnings
from dataclasses import dataclass, field
from typing import Any

from umila.errors import Unsuitable, failure
from umila.schema import Values
from umila.workbench.loading import Job
from umila.workbench.run import run
from umila.workbench.stock import Stock


@dataclass
class Outcome:
    claims: dict[str, dict[Any, Any]] = field(default_factory=dict)  # rows of claims.csv, by id
    skipped: str = ""
    failure: str = ""

    def verdict(self, claim_id: str) -> str:
        return str(self.claims.get(claim_id, {}).get("verdict", "not_assessed"))


def outcomes(job: Job, variants: list[Values]) -> list[Outcome]:
    """The variants share stimuli, and neighbours that differ only in analysis a simulation."""
    found, results, stock = [], None, Stock()
    for settings in variants:
        try:
            with warnings.catch_warnings(action="ignore"):  # each run's record keeps its notes
                results = run(job.with_settings(settings), results, stock)
            rows = results.table("claims").to_dict("records")
            found.append(Outcome({row["id"]: row for row in rows}))
        except Unsuitable as reason:
            found.append(Outcome(skipped=str(reason)))
        except Exception as error:  # one run's fault must not cost the others
            found.append(Outcome(failure=failure(error)))
    return found
