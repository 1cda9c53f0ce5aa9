"""The real command, end to end."""

import csv
import warnings
from importlib.metadata import version

import pytest

from umila.cli import COMMANDS, reporting
from umila.files import load_table

OWN_STUDY = """
module: umila.studies.words_and_foils
about: {title: 'From $1 to $\\\\oops'}
participants: 2
design:
  words: [no on, NA 010, =a b]
  frequency: 20
  foils: [{type: foil, items: [on NA, 010 =a]}]
"""


def test_help_lists_commands_studies_and_models(umila_command):
    shown = umila_command("--help").stdout
    assert all(name in shown for name in [*COMMANDS, "saffran", "ngram"])


def test_the_version_is_ours_and_not_hydras(umila):
    assert umila("--version").out == f"umila {version('umila')}\n"


def test_a_users_study_and_class_run_and_are_redrawn_from_the_tables(umila_command, tmp_path):
    for name, text in {
        "study/own.yaml": OWN_STUDY,
        "model/own.yaml": "_target_: my_learner.Tally",
        "my_learner.py": "from toy_learners import Tally",
    }.items():
        (tmp_path / "mine" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "mine" / name).write_text(text)
    ran = umila_command("--config-dir", "mine", "study=own", "model=own", "figures=false")
    assert ran.returncode == 0, ran.stderr
    assert sorted(path.name for path in tmp_path.iterdir()) == ["mine", "results"]
    [folder] = (tmp_path / "results/own").iterdir()
    assert list(load_table(folder / "trials.csv")["item"][:3]) == ["no on", "NA 010", "=a b"]
    assert not list(folder.glob("*.png"))
    assert umila_command("figures").returncode == 0
    assert (folder / "own.png").exists()
    assert (folder / "own.pdf").exists()


def test_a_sweep_skips_lists_failures_and_finishes_the_rest(umila_command, tmp_path):
    ran = umila_command(
        "-m",
        "study=perplexity,saffran",
        "participants=0,2",
        "~model",
        "+model._target_=toy_learners.Tally",
        "study.checkpoints=[9]",
    )
    assert ran.returncode == 1
    assert "skipped: perplexity needs a learner that gives probabilities" in ran.stderr
    assert "failed: participants must be" in ran.stderr
    assert "1 of 4 runs" in ran.stderr
    assert [path.name for path in (tmp_path / "results").iterdir()] == ["saffran"]
    assert not list(tmp_path.rglob("*.png"))


@pytest.mark.parametrize(
    ("argument", "named", "choice"),
    [
        ("study=safran", "safran", "saffran"),
        ("model.loop_decy=1", "loop_decy", "loop_decay"),
        ("model.p_rand=2", "p_rand", "0 to 1"),
        ("study=pilot", "pilot", "--config-dir"),
        ("model=tp,parser", "model=tp,parser", "add -m"),
        ("--seed=1", "--seed", "KEY=VALUE"),
        ("trian", "trian", "train"),
    ],
)
def test_a_mistake_gets_one_line_with_the_choices(umila_command, tmp_path, argument, named, choice):
    ran = umila_command(argument)
    [line] = ran.stderr.splitlines()
    assert ran.returncode == 1
    assert named in line
    assert choice in line
    assert not list(tmp_path.iterdir())


def test_data_says_what_is_present(umila_command, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/Suppes.zip").touch()
    rows = {row["name"]: row for row in csv.DictReader(umila_command("data").stdout.splitlines())}
    assert (rows["suppes"]["status"], rows["bernstein"]["status"]) == ("present", "missing")
    assert "login" in rows["bernstein"]["source"]


def test_data_refuses_a_named_folder_that_does_not_exist(umila):
    with pytest.raises(SystemExit, match="there is no data folder dtaa"):
        umila("data dtaa")


def test_a_warning_is_shown_once(monkeypatch):
    monkeypatch.setattr(warnings, "formatwarning", None)
    with reporting():
        lines = [warnings.formatwarning(text, UserWarning, "", 1) for text in "aab"]
    assert lines == ["umila: warning: a\n", "", "umila: warning: b\n"]


@pytest.mark.parametrize(
    "error", [MemoryError(), ImportError("_a.so: failed to map segment from shared object")]
)
def test_running_out_of_memory_gives_advice_and_loses_nothing(umila, monkeypatch, tmp_path, error):
    def exhaust(*_, **__):
        raise error

    umila("train items.txt -o kept.umila")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    monkeypatch.setattr("numpy.lib.format.write_array_header_1_0", exhaust)
    with pytest.raises(SystemExit, match=r"^umila: out of memory: .*--first N"):
        umila("train speech.txt -o kept.umila")
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
