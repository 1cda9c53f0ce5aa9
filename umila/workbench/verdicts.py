"""A study's claims, judged on one run's tables."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any, get_args

import pandas as pd

from umila.analysis import effects
from umila.analysis.claims import Claim, Test
from umila.analysis.effects import Effect
from umila.analysis.judge import Judgement, all_of, judge
from umila.errors import UmilaError, check_choice
from umila.workbench import readings
from umila.workbench.config import Config, Origin
from umila.workbench.learners import learner_name
from umila.workbench.results import Arm, Results
from umila.workbench.study import Study, load_study

CLAIMS = "study model id paper claim section reported obtained criterion verdict data calibrated"
CLAIMS += " arms claims_of readings_run readings_declared"
EVIDENCE = "study model id evidence obtained criterion verdict data arms"


@dataclass(frozen=True)
class Finding:
    """A test's judgement, and what it rests on."""

    judgement: Judgement
    arms: list[str]
    data: Origin

    @property
    def columns(self) -> dict[str, Any]:
        return vars(self.judgement) | {"data": self.data, "arms": " ".join(self.arms)}


def judge_claims(results: Results[Any]) -> dict[str, pd.DataFrame]:
    """The tables `claims` and, if any claim has further tests, `evidence`."""
    claims, evidence = [], []
    for claim in results.config.study.claims:
        if claim.only in (None, results.model) and (found := judged(claim, results)):
            labels = stated(claim, results)
            claims.append(labels | found.columns)
            for label, keys in claim.evidence.items():
                if further := judged(claim.changed(**keys), results):
                    evidence.append(labels | {"evidence": label} | further.columns)
    tables = {"claims": pd.DataFrame(claims, columns=CLAIMS.split())}
    if evidence:
        tables["evidence"] = pd.DataFrame(evidence, columns=EVIDENCE.split())
    return tables


def check_claims(config: Config, study: Study[Any]) -> None:
    """Refuse a mistyped name in a user's claim before the simulation, and not after it."""
    claims = config.study.claims if config.study.claims_of == "user" else []
    for side in (side for claim in claims for _, part in claim.parts() for side in _sides(part)):
        for name in (*side.arm, *side.reads):
            check_choice("a claim's arm", name, config.study.arms)
        if side.condition is not None:
            check_choice("a claim's condition", side.condition, config.study.conditions)
        check_choice("a claim's measure", side.measure, {"preference": None, **study.measures})


def types_named(config: Config, arms: Collection[str]) -> set[str]:
    """The types of item that a user's claims on a design will look for in these arms."""
    study, concerned = config.study, (None, learner_name(config.model))
    claims = study.claims if study.claims_of == "user" and not study.module else []
    parts = (part for claim in claims if claim.only in concerned for _, part in claim.parts())
    return {
        kind
        for side in chain.from_iterable(map(_sides, parts))
        if not side.stat and set(side.arm) <= set(arms)
        for kind in filter(None, (side.items, side.foils))
    }


def stated(claim: Claim, results: Results[Any]) -> dict[str, Any]:
    """The columns that say what a claim is."""
    study = results.config.study
    whose = study.whose(claim)
    return {
        "study": study.name,
        "model": results.model,
        "id": f"{study.name}.{claim.name}",
        "paper": study.paper if whose == "paper" else "",
        "claim": claim.text,
        "section": claim.section or study.about.section,
        "reported": claim.reported,
        "calibrated": claim.calibrated,
        "claims_of": whose,
        "readings_run": 1,
        "readings_declared": readings.count(results.config) if whose == "paper" else 1,
    }


def judged(test: Test, results: Results[Any]) -> Finding | None:
    """None if an arm that it needs was not run, or its measure does not suit the learner."""
    parts, arms = {}, []
    for label, part in test.parts():
        if not (effect := measured(part, results)):
            return None
        parts[label] = judge(part, effect)
        arms += [name for side in _sides(part) for name in (_arm(side, results), *side.reads)]
    names = list(dict.fromkeys(filter(None, arms)))
    data = max((results.record.arms[name].data for name in names), key=get_args(Origin).index)
    found = all_of(parts)
    if data == "stand_in":
        found = replace(found, verdict="not_assessed")
    return Finding(found, names, data)


def measured(test: Test, results: Results[Any]) -> Effect | None:
    """The effect that a single test is about."""
    found = []
    for side in _sides(test):
        name = _arm(side, results)
        if name is None or not results.arms.keys() >= set(side.reads):
            return None
        if not (effect := _measure(side, results.arms[name])):
            return None
        found.append(effect)
    return effects.difference(*found) if test.than is not None else found[0]


def arms_needed(test: Test) -> Iterator[str]:
    """Every arm that a test may read, apart from the main one."""
    for _, part in test.parts():
        for side in _sides(part):
            yield from (*side.arm, *side.reads)


def preference(arm: Arm[Any], test: Test) -> Effect:
    """The measure that every study has."""
    trials = arm.select(test)
    types = trials["item_type"].unique().tolist()
    items = test.items or types[0]
    check_choice("a claim's items", items, types)
    others = [kind for kind in types if kind != items]
    foils = test.foils or (others[0] if len(others) == 1 else None)
    check_choice("a claim's foils", foils, others)
    return effects.preference(trials, items, str(foils), test.score, nats=arm.nats)


def _sides(test: Test) -> list[Test]:
    return [test] if test.than is None else [test, test.changed(than=None, **test.than)]


def _arm(test: Test, results: Results[Any]) -> str | None:
    for name in (*test.arm, *test.reads):
        check_choice("a claim's arm", name, results.config.study.arms)
    return next((name for name in test.arm or [results.main.name] if name in results.arms), None)


def _measure(test: Test, arm: Arm[Any]) -> Effect | None:
    if test.stat is None:
        known = {"preference": preference, **load_study(arm.results.config.study).measures}
        check_choice("a claim's measure", test.measure, known)
        return known[test.measure](arm, test)
    if test.stat not in arm.stats:
        raise UmilaError("stats.csv has no row with the test {!r} and term {!r}".format(*test.stat))
    return Effect(arm.stats[test.stat], test.options.get("name", ""), test.options.get("unit", ""))
