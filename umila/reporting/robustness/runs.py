"""One study under one set of settings, of which only the claims are brought back."""

import warnings
from dataclasses import dataclass, field
from typing import Any

from umila.errors import Unsuitable, failure
from umila.schema import Values
from umila.workbench.loading import Job
from umila.workbench.run import run


@dataclass
class Outcome:
    claims: dict[str, dict[Any, Any]] = field(default_factory=dict)  # rows of claims.csv, by id
    skipped: str = ""
    failure: str = ""

    def verdict(self, claim_id: str) -> str:
        return str(self.claims.get(claim_id, {}).get("verdict", "not_assessed"))


def outcomes(job: Job, variants: list[Values]) -> list[Outcome]:
    """Variants that differ only in their analysis share the first one's simulation."""
    found, results = [], None
    for settings in variants:
        try:
            with warnings.catch_warnings(action="ignore"):  # each run's record keeps its notes
                results = run(job.with_settings(settings), results)
            rows = results.table("claims").to_dict("records")
            found.append(Outcome({row["id"]: row for row in rows}))
        except Unsuitable as reason:
            found.append(Outcome(skipped=str(reason)))
        except Exception as error:  # one run's fault must not cost the others
            found.append(Outcome(failure=failure(error)))
    return found
