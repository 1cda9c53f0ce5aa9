"""`umila robustness`"""

from dataclasses import replace

import joblib
import numpy as np
import pandas as pd
import pytest
from pytest import approx
from runs import job_of

from umila import progress
from umila.cli import figures, robustness
from umila.engine import materials
from umila.files import load_table
from umila.reporting.robustness import shares, verdicts
from umila.reporting.robustness.deciding import Split, decide
from umila.reporting.robustness.runs import Outcome, outcomes
from umila.reporting.robustness.sampling import load_plan
from umila.workbench import Results, run, workers
from umila.workbench.folders import find_runs
from umila.workbench.readings import readings
from umila.workbench.stock import Stock

PLAN = load_plan()
SETTINGS = pd.DataFrame(PLAN.sample())


def test_the_sample_fills_the_stated_ranges_and_extends_a_smaller_one():
    assert len(SETTINGS.drop_duplicates()) >= 200
    for key, span in PLAN.ranges.items():
        assert span.low <= SETTINGS[key].min() <= span.at(0.05)
        assert span.at(0.95) <= SETTINGS[key].max() <= span.high
    assert load_plan(settings=7).sample() == PLAN.sample()[:7]


def test_a_planted_threshold_is_found():
    explained, split = decide(SETTINGS, (SETTINGS["max_span"] > 8).to_numpy(float))
    assert split == Split("max_span", 8, 0, 1)
    assert explained.pop("max_span") == approx(1)
    assert max(explained.values()) < 0.1


def test_chance_verdicts_are_seldom_blamed_on_a_parameter():
    coins = np.random.default_rng(1).integers(2, size=(20, len(SETTINGS))).astype(float)
    assert sum(decide(SETTINGS, holds)[1] is not None for holds in coins) <= 1
    assert decide(SETTINGS, np.ones(len(SETTINGS))) == ({}, None)


def outcome(**found):
    rows = {
        name: {"id": name, "claim": name, "paper": "A", "claims_of": "paper", "verdict": verdict}
        for name, holds in found.items()
        for verdict in ["replicated" if holds else "not_replicated"]
    }
    return Outcome(rows)


def test_a_failed_run_counts_neither_way():
    yes, no = outcome(it=True), outcome(it=False)
    study = shares.Sampled("own", 5, no, [yes, yes, no, Outcome(failure="a bug"), yes])
    [row] = shares.tables([study], PLAN.sample()[:5])["shares"].to_dict("records")
    assert (row["at_defaults"], row["settings"], row["share"]) == ("not_replicated", 4, 0.75)
    assert (row["ci_low"], row["ci_high"]) == (0.301, 0.954)  # Wilson's, for 3 of 4


@pytest.mark.parametrize(
    ("found", "expected"),
    [
        ("y", "replicated"),
        ("yyyn", "replicated"),
        ("yyn", "depends"),
        ("nyy", "depends"),
        ("uyn", "depends"),
        ("nnu", "not_replicated"),
        ("uun", "undetermined"),
    ],
)
def test_one_verdict_from_all_readings(found, expected):
    names = {"y": "replicated", "n": "not_replicated", "u": "undetermined"}
    assert verdicts.overall([names[each] for each in found]) == expected


def test_the_deciding_choice_the_best_reading_and_conflicts(configure):
    choice = {"why": "", "default": "usual", "options": {"other": {}}}
    config = configure("saffran").with_settings({"study.readings": {"x": choice, "y": choice}})
    outcomes = [
        outcome(always=True, never=False, a=x == "usual", b=x == "other", c=x == y == "other")
        for x, y in (reading.options.values() for reading in readings(config))
    ]
    found = verdicts.tables([verdicts.Judged(config.study.readings, readings(config), outcomes)])
    rows = found["verdicts"].set_index("id")[["verdict", "depends_on", "turns_with"]]
    assert rows.T.to_dict("list") == {
        "always": ["replicated", "", ""],
        "never": ["not_replicated", "", ""],
        "a": ["depends", "x", "x: other"],
        "b": ["depends", "x", "x: other"],
        "c": ["depends", "x, y", "x: other; y: other"],
    }
    best = found["best_reading"][["choice", "option", "held", "held_at_defaults"]]
    assert best.to_numpy().tolist() == [["x", "other", 3, 2], ["y", "other", 3, 2]]
    assert found["conflicts"][["id", "other_id"]].to_numpy().tolist() == [["a", "b"], ["a", "c"]]


def test_the_command_judges_readings_and_samples_and_its_tables_redraw(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(progress, "QUIET_SECONDS", progress.QUIET_SECONDS)  # a job changes it
    monkeypatch.setattr(workers, "prepare", lambda: None)
    monkeypatch.setattr(workers, "block_interrupts", lambda: None)  # pytest keeps its own Ctrl-C
    with joblib.parallel_config("sequential"):
        robustness.main(["settings=2", "study=saffran", "data_dir=."])
    folder = tmp_path / "results/robustness"
    runs = [Results(run) for run in find_runs(folder / "runs")]
    sampled = [run for run in runs if run.config.participants == 5]
    assert {run.config.model["p_col"] for run in sampled} == set(SETTINGS["p_col"][:2])
    assert set(load_table(folder / "shares.csv")["settings"]) == {2}
    assert load_table(folder / "uncovered.csv")["reason"].str.contains("flat").any()
    papers = load_table(tmp_path / "results/scorecard.csv").query("claims_of == 'paper'")
    assert set(papers["readings_run"]) == set(papers["readings_declared"]) == {len(runs) - 1}
    (folder / "robustness.png").unlink()
    figures.main([str(tmp_path / "results")])
    assert (folder / "robustness.png").exists()


def test_readings_that_differ_in_their_analysis_share_a_simulation(monkeypatch):
    simulated, simulate = [], run.simulate
    monkeypatch.setattr(run, "simulate", lambda *given: simulated.append(1) or simulate(*given))
    job = replace(job_of("saffran", "model=tp", "participants=2"), results_dir=None)
    variants = [{"study.design.item_test": "t"}, {}, {"study.design.frequency": 9}]
    found = [
        each.claims["saffran.people_non_words"]["obtained"] for each in outcomes(job, variants)
    ]
    assert len(simulated) == 2
    assert "t(" in found[0] and "V =" in found[1]


def test_settings_of_the_learner_share_stimuli_and_give_what_they_give_alone(monkeypatch):
    drawn, session = [], materials.session
    monkeypatch.setattr(materials, "session", lambda *given: drawn.append(1) or session(*given))
    job = job_of("saffran", "participants=2", "+study.design.export=true")
    first, second = (
        replace(job, results_dir=None).with_settings({"model.loop_decay": each})
        for each in (0.05, 0.5)
    )
    run.run(first, stock=(stock := Stock()))
    shared = run.run(second, stock=stock)
    assert len(drawn) == 2 < len(shared.arms)
    monkeypatch.setattr("umila.workbench.stock.MAX_TOKENS", 0)
    assert run.run(second).texts == shared.texts  # the order of the test is drawn after the stimuli
    assert len(drawn) == 2 + 2 * len(shared.arms)
