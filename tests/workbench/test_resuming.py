"""When a finished run is reused, and that stored runs stay readable."""

import shutil
import sys
from pathlib import Path

import pytest

import umila
from umila.errors import UmilaError
from umila.files import load_table
from umila.reporting.collection.tables import Collection
from umila.reporting.run_figures import draw
from umila.workbench import Results, provenance, run

SMALL = ("model=tp", "participants=2")
STORED = Path(__file__).parent  # format_1 and format_2, as released: never regenerate them


def test_a_finished_run_is_left_alone_until_a_table_is_lost_or_cut(run_study):
    first = run_study("saffran", *SMALL)
    trials = first.folder / "trials.csv"
    whole, written = trials.read_bytes(), trials.stat().st_mtime_ns
    again = run_study("saffran", *SMALL)
    assert (first.reused, again.reused, again.record) == (False, True, first.record)
    assert trials.stat().st_mtime_ns == written
    for damage in (trials.unlink, lambda: trials.write_bytes(whole[:200])):
        damage()
        assert not run_study("saffran", *SMALL).reused
        assert trials.read_bytes() == whole


@pytest.mark.parametrize(
    "change",
    [
        "study.about.title=Another",
        "study.claims=[{text:Mine,foils:non_word,expect:no_preference}]",
        "study.arms.normal.label=usual",
    ],
)
def test_new_prose_or_claims_simulate_nothing(run_study, monkeypatch, change):
    first = run_study("saffran", *SMALL)
    monkeypatch.setattr(run, "simulate", None)
    again = run_study("saffran", *SMALL, change)
    assert (again.reused, again.folder) == (True, first.folder)
    assert Results(again.folder).config != first.config
    assert ("Mine" in set(Results(again.folder).table("claims")["claim"])) is ("Mine" in change)


def test_rerun_simulates_again(run_study):
    run_study("saffran", *SMALL)
    assert not run_study("saffran", *SMALL, "rerun=true").reused


def test_missing_figures_are_drawn_without_learning_again(run_study):
    folder = run_study("saffran", *SMALL).folder
    assert run_study("saffran", *SMALL, figures=True).reused
    drawn = (folder / "saffran.png").stat().st_mtime_ns
    run_study("saffran", *SMALL, figures=True)
    assert (folder / "saffran.png").stat().st_mtime_ns == drawn
    assert "saffran.pdf" in Results(folder).record.figures


def test_an_edit_of_our_own_code_counts(run_study, monkeypatch):
    run_study("saffran", *SMALL)
    monkeypatch.setattr(provenance, "_our_code", lambda: "a later release")
    provenance.code_hash.cache_clear()
    try:
        assert not run_study("saffran", *SMALL).reused
    finally:
        provenance.code_hash.cache_clear()


@pytest.mark.parametrize(
    ("edited", "matters"),
    [("own_learner.py", True), ("own_bonus.py", True), ("weights.txt", True), ("notes.py", False)],
)
def test_a_users_code_and_files_count(run_study, tmp_path, monkeypatch, edited, matters):
    source = """
from toy_learners import Tally
class Own(Tally):
    def __init__(self, weights):
        from own_bonus import BONUS
"""
    texts = {
        "own_learner.py": source,
        "own_bonus.py": "BONUS = 1",
        "weights.txt": "",
        "notes.py": "",
    }
    for name, text in texts.items():
        (tmp_path / name).write_text(text)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.chdir(tmp_path)

    def ran():
        provenance.code_hash.cache_clear()  # as in a new process
        for name in ("own_learner", "own_bonus"):
            sys.modules.pop(name, None)
        own = ("~model", "+model._target_=own_learner.Own", "+model.weights=weights.txt")
        return run_study("saffran", "participants=1", *own)

    ran()
    (tmp_path / edited).write_text(texts[edited] + "\n# edited")
    assert ran().reused is not matters


@pytest.mark.parametrize("folder", ["site-packages", "modules"])
def test_a_library_outside_the_environment_is_not_hashed(tmp_path, monkeypatch, folder):
    (library := tmp_path / folder / "far_library.py").parent.mkdir()
    if folder == "modules":
        library.with_name("far_library-1.0.dist-info").mkdir()
    (tmp_path / "near_learner.py").write_text("import far_library")
    hashes = set()
    for text in ("", "# edited"):
        library.write_text(text)
        monkeypatch.syspath_prepend(tmp_path)
        monkeypatch.syspath_prepend(library.parent)
        hashes.add(provenance.code_hash.__wrapped__("near_learner"))
    assert len(hashes) == 1


@pytest.mark.parametrize("number", [1, 2])
def test_a_run_of_each_format_opens(tmp_path, number):
    results = Results(shutil.copytree(STORED / f"format_{number}", tmp_path / "run"))
    assert results.record.format == number
    assert "saffran.png" in draw(results)
    assert set(Collection([results.folder]).joined("claims")["verdict"]) == {"replicated"}


def test_a_newer_format_is_refused_and_not_replaced(run_study):
    record = run_study("saffran", *SMALL).folder / "run.yaml"
    record.write_text("format: 99\nsomething: new\n")
    for use in (lambda: Results(record.parent), lambda: run_study("saffran", *SMALL)):
        with pytest.raises(UmilaError, match=r"has format 99, .* upgrade umila"):
            use()


def test_the_scorecard_has_the_papers_claims_first(run_study, configure, tmp_path):
    run_study("saffran", *SMALL[:1])
    umila.run({"name": "a_pilot", "defaults": ["saffran"]}, "tp", results_dir=tmp_path / "results")
    rows = load_table(tmp_path / "results/scorecard.csv")
    assert rows[["study", "claims_of"]].drop_duplicates().to_numpy().tolist() == [
        ["saffran", "paper"],
        ["saffran", "people"],
        ["a_pilot", "user"],
    ]
    assert not rows.duplicated(["id", "model"]).any()
    for name in ("ablation", "segmentation", "minimal_pairs"):
        assert configure(name).study.claims_of == "project"
