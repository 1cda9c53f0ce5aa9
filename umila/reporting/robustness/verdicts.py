"""The papers' claims under all their readings: the verdicts, the best reading, and conflicts."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, product
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from umila.reporting.robustness.runs import Outcome
from umila.workbench.config import Choice
from umila.workbench.readings import Reading

_COLUMNS = {
    "readings": "study id reading verdict obtained",
    "verdicts": "study model id paper claim verdict at_defaults obtained readings_run "
    "readings_held depends_on turns_with",
    "best_reading": "paper choice option default why claims held held_at_defaults calibrated",
    "conflicts": "paper id claim other_id other_claim",
}


@dataclass(frozen=True)
class Judged:
    """A study under each of its readings, the default first."""

    choices: Mapping[str, Choice]
    readings: Sequence[Reading]
    outcomes: Sequence[Outcome]

    @property
    def claims(self) -> list[dict[Any, Any]]:
        """The paper's, as the default reading judged them."""
        return [row for row in self.outcomes[0].claims.values() if row["claims_of"] == "paper"]

    def verdicts(self, claim_id: str) -> list[str]:
        return [outcome.verdict(claim_id) for outcome in self.outcomes]

    @property
    def assessed(self) -> list[dict[Any, Any]]:
        return [claim for claim in self.claims if claim["verdict"] != "not_assessed"]

    @cached_property
    def holds(self) -> NDArray[np.bool_]:
        """For each assessed claim and each reading."""
        verdicts = np.array([self.verdicts(claim["id"]) for claim in self.assessed], str)
        return np.asarray(verdicts.reshape(-1, len(self.readings)) == "replicated")

    def agreeing(self, options: Mapping[str, str]) -> list[int]:
        """The places of the readings that take these options, or else that of the default."""
        wanted = {key: option for key, option in options.items() if key in self.choices}.items()
        places = [at for at, each in enumerate(self.readings) if each.options.items() >= wanted]
        return places or [0]

    def distance(self, at: int) -> int:
        return len(self.readings[at].options.items() - self.readings[0].options.items())

    def label(self, reading: Reading) -> str:
        changed = reading.options.items() - self.readings[0].options.items()
        return "; ".join(f"{name}: {option}" for name, option in sorted(changed)) or "default"


def overall(verdicts: Sequence[str]) -> str:
    """One verdict from those of the default reading, which comes first, and of the others."""
    default, *others = verdicts
    held = others.count("replicated")
    if default == "not_assessed":
        return default
    if default == "replicated":
        return default if not others or held > len(others) / 2 else "depends"
    return "depends" if held else default


def tables(studies: Sequence[Judged]) -> dict[str, pd.DataFrame]:
    rows: dict[str, list[dict[Any, Any]]] = {name: [] for name in _COLUMNS}
    for study in studies:
        for claim in study.claims:
            rows["verdicts"].append(claim | _verdict(study, claim))
            for reading, outcome in zip(study.readings, study.outcomes, strict=True):
                if found := outcome.claims.get(claim["id"]):
                    rows["readings"].append(found | {"reading": study.label(reading)})
    for paper in dict.fromkeys(row["paper"] for row in rows["verdicts"]):
        whole = _Paper(paper, [s for s in studies if s.claims and s.claims[0]["paper"] == paper])
        rows["best_reading"] += whole.best_reading()
        rows["conflicts"] += whole.conflicts()
    return {name: pd.DataFrame(rows[name], columns=_COLUMNS[name].split()) for name in rows}


def _verdict(study: Judged, claim: Mapping[Any, Any]) -> dict[str, Any]:
    verdicts = study.verdicts(claim["id"])
    holds = [verdict == "replicated" for verdict in verdicts]
    flips = Counter[str]()  # how often a change of just this choice changes whether it holds
    for (one, held), (other, also) in combinations(zip(study.readings, holds, strict=True), 2):
        differing = [name for name in one.options if one.options[name] != other.options[name]]
        if held != also and len(differing) == 1:
            flips.update(differing)
    turning = [each for each, held in zip(study.readings, holds, strict=True) if held != holds[0]]
    fewest = min((study.label(each).count(";") for each in turning), default=0)
    nearest = [label for label in map(study.label, turning) if label.count(";") == fewest]
    verdict = overall(verdicts)
    return {
        "verdict": verdict,
        "at_defaults": verdicts[0],
        "readings_run": len(verdicts),
        "readings_held": sum(holds),
        "depends_on": ", ".join(name for name, _ in flips.most_common() if verdict == "depends"),
        "turns_with": " | ".join(nearest),
    }


class _Paper:
    """One paper's studies. A choice that several of them share is settled alike in all."""

    def __init__(self, name: str, studies: Sequence[Judged]) -> None:
        self.name, self.studies = name, studies
        self.choices = {key: choice for study in studies for key, choice in study.choices.items()}
        uses = Counter(key for study in studies for key in study.choices)
        shared = {key: choice for key, choice in self.choices.items() if uses[key] > 1}
        offered = product(*([choice.default, *choice.options] for choice in shared.values()))
        # Given these, each study's other choices can be settled on their own.
        self.shared = [dict(zip(shared, each, strict=True)) for each in offered]

    def best_reading(self) -> Iterator[dict[Any, Any]]:
        """Where several are as good, the nearest to the default."""

        def best_given(shared: dict[str, str]) -> tuple[int, int, dict[str, str]]:
            held, options = 0, dict[str, str]()
            for study in self.studies:
                counts = study.holds.sum(axis=0)
                at = max(study.agreeing(shared), key=lambda at: (counts[at], -study.distance(at)))
                held, options = held + counts[at], options | study.readings[at].options
            usual = sum(self.choices[key].default == option for key, option in options.items())
            return held, usual, options | shared

        held, _, best = max(map(best_given, self.shared), key=lambda found: found[:2])
        counts = {
            "claims": sum(len(study.assessed) for study in self.studies),
            "held": held,
            "held_at_defaults": sum(study.holds[:, 0].sum() for study in self.studies),
        }
        for name, choice in self.choices.items() if counts["claims"] else ():
            stated = {"choice": name, "option": best.get(name, choice.default), "why": choice.why}
            yield (
                {"paper": self.name, "default": choice.default, "calibrated": True}
                | stated
                | counts
            )

    def conflicts(self) -> Iterator[dict[Any, Any]]:
        """Pairs of claims that each hold under some reading, but under none together."""
        claims = [
            (study, claim, holds, [holds[study.agreeing(each)].any() for each in self.shared])
            for study in self.studies
            for claim, holds in zip(study.assessed, study.holds, strict=True)
            if holds.any()
        ]
        for (study, claim, holds, can), (other, second, also, could) in combinations(claims, 2):
            if not np.any(holds & also if study is other else np.logical_and(can, could)):
                yield claim | {"other_id": second["id"], "other_claim": second["claim"]}
