"""Joblib's worker processes: they leave Ctrl-C to the command, and do not outlive it."""

import _thread
import gc
import math
import multiprocessing
import os
import signal
import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from functools import cache
from threading import Thread
from typing import Any, TypeVar

from umila import progress
from umila.errors import UmilaError

Result = TypeVar("Result")


@cache
def block_interrupts() -> None:
    """Keep Ctrl-C from the workers that start from now on. Joblib ends them when we are stopped.

    A terminal signals every process, and one that is still importing would print a traceback.
    Children inherit a blocked signal, so it is blocked here, and one thread passes it on.
    """
    from multiprocessing import resource_tracker

    if not hasattr(signal, "pthread_sigmask"):
        return
    resource_tracker.ensure_running()  # starting it later would unblock the signal
    signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    Thread(target=_pass_on_interrupt, daemon=True).start()


def _pass_on_interrupt() -> None:
    signal.sigwait({signal.SIGINT})
    _thread.interrupt_main()


@contextmanager
def watched() -> Iterator[None]:
    """Give one line to a worker's sudden end, and to a cluster's refusal."""
    try:
        yield
    except BrokenExecutor:
        raise UmilaError(
            "a worker was killed, perhaps for lack of memory: the same command resumes"
        ) from None
    except RuntimeError as error:
        *_, (frame, _) = traceback.walk_tb(error.__traceback__)
        if not frame.f_globals["__name__"].startswith("submitit."):
            raise
        raise UmilaError(f"the launcher failed: {error}") from None


def on_all_cores(
    label: str, work: Callable[..., Result], jobs: Sequence[Any], *, command: bool = True
) -> list[Result]:
    """The result of `work(*job)` for each job, in order, under one progress bar.

    Only a `command` may take over Ctrl-C: in a user's own program, that would outlast the call.
    """
    from joblib import Parallel, delayed

    if command:
        block_interrupts()
    results: list[Result] = []
    with watched(), progress.progress(label, len(jobs), "jobs") as report:
        pool = Parallel(-1, return_as="generator", batch_size=1)
        for result in pool(delayed(_in_worker)(work, *job) for job in jobs):
            results.append(result)
            report(len(results))
    return results


def _in_worker(work: Callable[..., Result], *arguments: Any) -> Result:
    prepare()
    progress.QUIET_SECONDS = math.inf  # one bar is enough, and the main process shows it
    return work(*arguments)


@cache
def prepare() -> None:
    """Prepare a process for many jobs."""
    # Or the collector walks through libraries, corpora and stimuli again and again.
    gc.freeze()
    gc.set_threshold(100_000)
    if multiprocessing.current_process().name != "MainProcess":
        Thread(target=_follow, args=[os.getppid()], daemon=True).start()


def _follow(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(0.2)
    os._exit(1)
