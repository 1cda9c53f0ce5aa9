"""What became of each job of a sweep. Jobs may run anywhere, so they report through files."""

import atexit
import json
import math
import shlex
import sys
import traceback
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from hydra.conf import HydraConf
from hydra.core.global_hydra import GlobalHydra
from hydra.experimental.callback import Callback
from omegaconf import DictConfig

from umila.cli import explanation, one_line, say
from umila.files import read_text, write_atomically
from umila.reporting.terminal import overview
from umila.workbench import Results, workers
from umila.workbench.hydra_internals import SweepLoader


@dataclass
class Outcome:
    overrides: str
    status: str = "finished"  # or already finished, skipped, or failed
    reason: str = ""
    folder: str = ""
    figure: str = ""  # the run's headline, in words
    default: bool = False  # whether the run changed no setting


@contextmanager
def outcome(context: HydraConf, skip: type[Exception]) -> Iterator[Outcome]:
    """Record how a job ends. Its failure does not stop the other jobs."""
    record = Outcome(" ".join(override.lstrip("+") for override in context.overrides.task))
    try:
        yield record
    except skip as error:
        record.status, record.reason = "skipped", one_line(error)
    except (Exception, SystemExit) as error:
        if not (reason := explanation(error)):
            say(traceback.format_exc())
        record.status, record.reason = "failed", reason or one_line(repr(error))
    line = f"[{int(context.job.num) + 1}] {record.status}: {record.overrides}"
    say(f"{line}. {record.figure}" if record.figure else line)
    with write_atomically(
        Path(context.sweep.dir, f"{context.job.num:>09}.job"), alone=True
    ) as stream:
        json.dump(asdict(record), stream)


def worst(context: HydraConf) -> float:
    """What a job without a headline returns. NaN would end Optuna's search with an error."""
    direction = str(context.sweeper.get("direction")).rpartition(".")[2]
    return {"maximize": -math.inf, "minimize": math.inf}.get(direction, math.nan)


class Summary(Callback):
    """Prepares a sweep, ends it with its claims, skips and failures, and clears up after Hydra."""

    def on_multirun_start(self, config: DictConfig, **_: Any) -> None:
        self.scratch = Path(config.hydra.sweep.dir)
        atexit.register(self._clear)
        if application := GlobalHydra.instance().hydra:
            application.config_loader = SweepLoader(application.config_loader.get_search_path())
        if config.hydra.launcher._target_.endswith("JoblibLauncher"):
            workers.block_interrupts()
        elif "submitit_folder" in config.hydra.launcher:
            say(f"Waiting for the jobs, whose logs go under {self.scratch}")

    def on_multirun_end(self, config: DictConfig, **_: Any) -> None:
        jobs = self._outcomes()
        say("")
        if runs := [Results[Any](Path(job.folder)) for job in jobs if job.default]:
            say(overview(runs))
        _list_problems(jobs)
        counts = Counter(job.status for job in jobs)
        earlier = counts["already finished"]
        note = f"; {earlier} finished earlier, which rerun=true would repeat" if earlier else ""
        where = config.results_dir
        say(f"{counts['finished'] + earlier} of {len(jobs)} runs are in {where}{note}")
        if len(runs) > 1:
            say(f"For the figures and every claim: umila report {shlex.quote(str(where))}")
        studies = Counter(Path(job.folder).parent for job in jobs if job.folder)
        if swept := [str(study) for study, count in studies.items() if count > 1]:
            say(f"To set them side by side: umila collect {shlex.join(swept)}")
        if (best := self.scratch / "optimization_results.yaml").exists():
            say(f"The sweeper's choice is in {best}")
        if counts["failed"]:
            sys.exit(1)

    def _outcomes(self) -> list[Outcome]:
        """Those that have not been reported yet."""
        jobs = []
        for path in sorted(self.scratch.glob("*.job")):
            jobs.append(Outcome(**json.loads(read_text(path))))
            path.unlink()
        return jobs

    def _clear(self) -> None:
        with suppress(OSError):
            _list_problems(self._outcomes())  # of a sweep that was cut short
            (self.scratch / "multirun.yaml").unlink()
        with suppress(OSError):  # a launcher's logs and a sweeper's results stay
            self.scratch.rmdir()


def _list_problems(jobs: list[Outcome]) -> None:
    problems = defaultdict(list)
    for job in jobs:
        if job.reason:
            problems[f"{job.status}: {job.reason}"].append(f"  {job.overrides}")
    for problem, overrides in problems.items():
        say("\n".join([problem, *overrides]))
