import shlex
from pathlib import Path

import manual
import numpy as np
import pandas as pd
import pytest
import yaml
from statsmodels.stats.power import TTestPower

from umila.cli import power
from umila.errors import UmilaError
from umila.files import load_table, parse_table
from umila.fitting import launching, leaderboard
from umila.fitting.observed import Observed
from umila.fitting.power import intraclass_correlation, t_test_power
from umila.workbench.loading import load

WORDS = ["ba di no", "ku me ta", "go pi ru"]
HERE = "--config-dir mine hydra/launcher=basic budget=3"


@pytest.fixture
def mine(umila, responders):
    """Two studies: `lab`, where people are better after more exposure, and `times`."""
    Path("mine/study").mkdir(parents=True)
    rng = np.random.default_rng(0)
    rows = [
        f"{condition}{person},{condition},ba di no,no ku me,{1 + (rng.random() > accuracy)},1\n"
        for condition, accuracy in {"short": 0.6, "long": 0.85}.items()
        for person in range(10)
        for _ in range(30)
    ]
    heading = "participant,condition,option_1,option_2,chosen,correct\n"
    Path("mine/study/lab.csv").write_text(heading + "".join(rows))
    responders(people=4).to_csv("mine/study/times.csv", index=False)
    studies = {
        "lab": {
            "design": {"words": WORDS},
            "conditions": {"short": {"frequency": 5}, "long": {"frequency": 45}},
            "responses": {"task": "choice", "file": "lab.csv"},
        },
        "times": {"responses": {"task": "reaction_time", "file": "times.csv"}},
        "plan": {"design": {"words": WORDS, "frequency": 20, "foils": [{"type": "part_word"}]}},
    }
    for name, study in studies.items():
        Path(f"mine/study/{name}.yaml").write_text(yaml.safe_dump(study))


def test_fit_writes_its_tables_and_keeps_those_of_other_studies(umila, mine):
    umila(f"fit {HERE} study=times model=tp free=[] figures=false")
    printed = umila(f"fit {HERE} study=lab model=parser,frequency free=[forgetting]").out
    scores = load_table("results/fit/scores.csv")
    assert printed.startswith("study,model,trials,log_likelihood,baseline,gain,gain_low,gain_high")
    assert scores[["study", "model", "trials", "settings"]].values.tolist() == [
        ["times", "tp", 1200, 1],
        ["lab", "parser", 600, 3],
        ["lab", "frequency", 600, 1],
    ]
    assert scores["gain_low"][2] > 0
    assert {path.name for path in Path("results/fit").glob("*.png")} == {"lab.png", "times.png"}


def test_power_grows_with_people_and_with_exposure(umila, mine):
    fitted = parse_table(umila(f"power {HERE} study=lab model=frequency n=4,16").out, "power")
    right = (
        load_table("mine/study/lab.csv").eval("right = chosen == 1").groupby("condition")["right"]
    )
    assert fitted["accuracy"].tolist() == pytest.approx(
        right.mean()[fitted["condition"]].tolist(), abs=0.01
    )
    assert fitted["power"][0] < fitted["power"][1] < fitted["power"][3]
    line = f"power {HERE} study=plan fit=lab model=frequency n=4 study.design.frequency=15"
    [planned] = parse_table(umila(line).out, "power").to_dict("records")
    assert fitted["accuracy"][0] < planned["accuracy"] < fitted["accuracy"][2]


@pytest.mark.parametrize("frequency", [2, 200])
def test_power_refuses_scores_that_the_fit_never_saw(umila, mine, frequency):
    line = f"{HERE} study=plan fit=lab model=frequency free=[] study.design.frequency={frequency}"
    cause = f"correct options at {frequency}, but those of lab from 5 to 45"
    with pytest.raises(UmilaError, match=cause):
        power.main(line.split())


def test_a_fit_says_whether_the_best_learner_beats_the_others(mine, fit):
    result = fit("mine/study/lab.yaml", ["frequency", "tp"], free=[])
    lead, low, high = result.differences.iloc[0][["difference", "low", "high"]]
    assert f"over tp: {lead:.1f} [{low:.1f}, {high:.1f}] nats, frequency is better" in repr(result)
    result.differences["low"] = -1.0
    assert repr(result).endswith("no clear difference")


def test_many_items_are_shown_by_their_correct_option_within_0_and_1(lab, fit):
    foils = [f"{a} {b} ru" for a in ("no", "ta", "di") for b in ("ba", "ku", "go", "me", "pi")]
    rows = [
        (person, word, foil, 1, 1 + (person == 0))
        for person in range(5)
        for word in WORDS[:2]
        for foil in foils
    ]
    trials = pd.DataFrame(
        rows, columns=["participant", "option_1", "option_2", "correct", "chosen"]
    )
    result = fit(lab(trials, design={"words": WORDS, "frequency": 5}), "frequency")
    assert result.tables["means"]["high"].min() > 1
    axes = result.figures["lab"].axes[2]
    assert [label.get_text() for label in axes.get_xticklabels()] == WORDS[:2]
    assert [bar[1, 1] for bar in axes.collections[0].get_segments()] == pytest.approx([1, 1])


def test_power_and_the_likeness_of_a_persons_trials_have_their_known_values():
    assert t_test_power(0.6, 20) == pytest.approx(TTestPower().power(0.6, 20, 0.05), abs=1e-4)
    rng = np.random.default_rng(0)
    people = np.repeat(np.arange(2000), 20)
    hits = rng.random(len(people)) < rng.beta(6, 3, 2000)[people]
    found = intraclass_correlation(people, hits, np.full(len(people), 2 / 3))
    assert found == pytest.approx(1 / (6 + 3 + 1), abs=0.01)


def test_the_leaderboard_shares_parameters_and_gives_no_partial_total(umila, mine):
    umila(f"leaderboard {HERE} budget=8 study=lab,times model=frequency,umila_plus participants=2")
    table = load_table("results/leaderboard/leaderboard.csv").set_index(["model", "task", "study"])
    absent = table.loc["umila_plus", "reaction_time", "total"]
    assert np.isnan(absent["gain"]) and "no running surprisal" in absent["note"]
    assert "only 1 of the studies" in table.loc["umila_plus", "choice", "total"]["note"]
    found = load_table("results/leaderboard/estimates.csv").set_index("study")["estimate"]
    assert found["all"] == found["times"] != found["lab"]
    choices = table.loc["frequency", "choice", "total"]
    assert choices["gain"] < choices["own_gain"]
    times = table.loc["frequency", "reaction_time", "total"]
    assert 0.05 < times["aside_gain"] / times["gain"] < 0.5
    Path("results/leaderboard/leaderboard.png").unlink()
    umila("figures")
    assert Path("results/leaderboard/leaderboard.png").exists()


def test_without_the_data_the_leaderboard_says_how_to_get_them(umila):
    Path("empty").mkdir()
    with pytest.raises(SystemExit, match="umila data --download"):
        umila("leaderboard data_dir=empty model=tp")


def test_the_public_data_sets_have_their_authors_accuracies(real_data):
    settings = {"data_dir": str(real_data("human")), "participants": 1}
    trials = {
        name.removeprefix("people_"): Observed(load(name, settings=settings)).trials
        for name in leaderboard.STUDIES
    }

    def accuracy(name, item=None):
        rows = trials[name] if item is None else trials[name].query("item == @item")
        return (rows["response"] == rows["correct"]).mean()

    assert accuracy("siegelman") == pytest.approx(0.489, abs=0.001)
    assert accuracy("black", "fam: Word vs PW") == pytest.approx(0.658, abs=0.001)
    assert accuracy("de_leeuw", "test") == pytest.approx(0.734, abs=0.01)
    speech = trials["kiai"].query("condition == 'struct'").set_index("token")["response"]
    assert speech[["nu", "ro", "mi", "za"]].mean() == pytest.approx(581, abs=10)


def test_the_manuals_example_runs(umila):
    manual.write_files("fitting.md", Path())
    for call in manual.commands("fitting.md"):
        assert (
            "parser"
            in umila(shlex.join([*call, "budget=2", "participants=2", "figures=false"])).out
        )


def test_workers_give_what_one_process_gives_for_a_users_own_learner(umila, mine, monkeypatch):
    Path("mine/model").mkdir()
    Path("mine/fading.py").write_text("from umila.baselines import TP\nclass Fading(TP): pass")
    config = {
        "_target_": "fading.Fading",
        "half_life": 99,
        "ranges": {"half_life": {"low": 9, "high": 90}},
    }
    Path("mine/model/fading.yaml").write_text(yaml.safe_dump(config))
    monkeypatch.setattr(launching, "_PATIENCE", -1)
    line = f"fit {HERE} study=times model=fading figures=false rerun=true"
    assert umila(f"{line} hydra/launcher=joblib").out == umila(line).out
