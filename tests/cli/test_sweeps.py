"""Sweeps that are stopped, shared and run in parallel, through the real command."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import hydra
import pytest
from hydra.core.global_hydra import GlobalHydra
from hydra.types import RunMode
from omegaconf import OmegaConf

from umila.workbench import Results
from umila.workbench.folders import find_runs
from umila.workbench.hydra_internals import SweepLoader, reading_studies

# A learner that needs no compiler, and whose scores depend on its seed and on the stream.
LEARNER = """
import os, pathlib, random, time
class Own:
    def __init__(self, seed, fault=None):
        self.rng, self.fault = random.Random(seed), fault
    def learn(self, utterances):
        if self.fault == "raises":
            raise ValueError("my bug")
        if self.fault == "greedy":
            bytearray(2**60)
        if self.fault == "killed":
            os.kill(os.getpid(), 9)
        if self.fault == "exits":
            raise SystemExit
        if self.fault == "hangs" and not pathlib.Path("go").exists():
            pathlib.Path(f"{os.getpid()}.hanging").touch()
            time.sleep(60)
        self.heard = " ".join(utterances[0])
    def score(self, items, sentence=True):
        return [self.heard.count(" ".join(item)) + self.rng.random() for item in items]
"""
STUDY = """
module: umila.studies.words_and_foils
about: {title: Own}
participants: 2
design: {words: [a b, c d, e f], frequency: 20, foils: [{type: part_word}]}
"""
SWEEP = ["-m", "--config-dir", "mine", "study=own", "model=own"]
JOBLIB = ["hydra/launcher=joblib", "hydra.launcher.n_jobs=2"]


@pytest.fixture
def start(tmp_path):
    """Start a sweep in a process group of its own, as a shell does."""
    model = "{_target_: own.Own, fault: null}"
    for name, text in {"own.py": LEARNER, "study/own.yaml": STUDY, "model/own.yaml": model}.items():
        (tmp_path / "mine" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "mine" / name).write_text(text)
    started = []

    def sweep(*arguments):
        command = [Path(sys.executable).with_name("umila"), *SWEEP, *arguments]
        options = {"stderr": subprocess.PIPE, "text": True, "start_new_session": True}
        # A test run in the background ignores Ctrl-C, and the sweep would inherit that.
        options["preexec_fn"] = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
        started.append(subprocess.Popen(command, cwd=tmp_path, **options))
        return started[-1]

    yield sweep
    for process in started:
        if process.poll() is None:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def ended(process, status=0):
    said = process.communicate(timeout=50)[1]  # also waits for the workers, which share the pipe
    assert process.returncode == status, said
    return said


def wait_for(condition):
    deadline = time.monotonic() + 50
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def contents(root):
    runs = find_runs(root)
    return {path.relative_to(root): path.read_bytes() for run in runs for path in run.iterdir()}


def test_two_sweeps_share_a_folder_and_match_a_serial_one(start, tmp_path):
    sweeps = [start("seed=0,1,2,3", *JOBLIB), start("seed=3,2,1,0")]
    sweeps.append(start("seed=0,1,2,3", "results_dir=alone"))
    assert all("4 of 4 runs" in ended(sweep) for sweep in sweeps)
    assert contents(tmp_path / "results") == contents(tmp_path / "alone")
    runs = [Results(folder) for folder in find_runs(tmp_path / "results")]
    assert len({run.record.headline for run in runs}) == 4
    assert {run.config.study.claims_of for run in runs} == {"user"}
    assert {path.name for path in tmp_path.glob("results/**/.*")} == {".written-by-umila"}


def test_a_killed_sweep_resumes_and_lists_every_failure(start, tmp_path):
    faults = "model.fault=null,hangs,raises,exits"
    sweep = start(faults, *JOBLIB)
    wait_for(lambda: any(tmp_path.glob("*.hanging")) and any(tmp_path.glob("results/*.csv")))
    sweep.kill()
    ended(sweep, -signal.SIGKILL)
    assert len(find_runs(tmp_path / "results")) == 1

    (tmp_path / "go").touch()
    summary = ended(start(faults), 1).rpartition("[4] failed")[2]
    assert "failed: ValueError('my bug')\n  study=own model=own model.fault=raises" in summary
    assert "failed: SystemExit()\n  study=own model=own model.fault=exits" in summary
    assert "2 of 4 runs are in results; 1 finished earlier" in summary


def test_a_job_out_of_memory_costs_no_other_run(start, tmp_path):
    said = ended(start("model.fault=greedy,null", *JOBLIB), 1)
    assert "failed: out of memory: make more available, or shorten the training" in said
    assert "Traceback" not in said
    assert len(find_runs(tmp_path / "results")) == 1


def test_a_worker_that_the_system_kills_gives_one_line(start):
    [line] = ended(start("model.fault=killed", "seed=1,2", *JOBLIB), 1).splitlines()
    assert "a worker was killed, perhaps for lack of memory" in line


def test_ctrl_c_while_workers_start_gives_one_line(start, tmp_path):
    sweep = start("model.fault=hangs", "seed=1,2,3", *JOBLIB)
    wait_for(lambda: any(tmp_path.glob("results/.sweep-*")))
    time.sleep(0.5)
    os.killpg(sweep.pid, signal.SIGINT)
    assert ended(sweep, 130) == "umila: interrupted\n"


def test_submitit_runs_a_sweep(start, tmp_path):
    pytest.importorskip("submitit")
    said = ended(start("participants=0,1", "hydra/launcher=submitit_local"), 1)
    assert "failed: participants must be" in said
    assert len(find_runs(tmp_path / "results")) == 1


def test_the_slurm_config_fits_the_launcher():
    pytest.importorskip("submitit")
    with reading_studies(), hydra.initialize_config_module("umila.conf", version_base="1.3"):
        config = hydra.compose("config", ["hydra/launcher=slurm"], return_hydra_config=True)
    assert config.hydra.launcher._target_.endswith("SlurmLauncher")
    assert config.hydra.launcher.name == "umila"


def test_a_jobs_configuration_is_what_hydra_would_compose():
    with reading_studies(), hydra.initialize_config_module("umila.conf", version_base="1.3"):
        usual = GlobalHydra.instance().config_loader()
        master = usual.load_configuration("config", ["hydra.verbose=true"], RunMode.MULTIRUN)
        quick = SweepLoader(usual.get_search_path())
        for overrides in (
            ["model.p_col=0.1", "++study.checkpoints=[9]", "study=aslin"],
            ["study=aslin", "model={p_rand: 0.2}"],
            ["~model", "+model._target_=a.B"],
        ):
            ours, theirs = (each.load_sweep_config(master, overrides) for each in (quick, usual))
            assert OmegaConf.to_container(ours) == OmegaConf.to_container(theirs)
