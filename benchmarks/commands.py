"""The command line and `make`, by the clock on the wall, start-up included."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from .timing import DATA, Row, corpus, present, split

ROOT = Path(__file__).parents[1]
UMILA = Path(sys.executable).with_name("umila")
PEER = sys.executable, ROOT / "benchmarks/peer.py"
RIVALS = "ngram,tp,frequency,parser,tracx,srn,srn_french"
TARGETS = "study1 study2 study3 study4 study5 srn all compare figures report test"


def wall(folder: Path, *command: object, **environment: str) -> float:
    started = time.perf_counter()
    subprocess.run(
        list(map(str, command)),
        cwd=folder,
        env=os.environ | {"UMILA_DATA": str(DATA.folder)} | environment,
        check=True,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    return time.perf_counter() - started


def twice(folder: Path, line: str, **environment: str) -> list[float]:
    times = []
    for _ in range(2):
        shutil.rmtree(folder / "results", ignore_errors=True)  # or a finished run would be kept
        times.append(wall(folder, UMILA, *line.split(), **environment))
    return times


def _texts(folder: Path) -> None:
    for name, utterances in zip(("train", "test"), split(corpus("suppes")[1], 2000), strict=True):
        (folder / f"{name}.txt").write_text("\n".join(map(" ".join, utterances)), encoding="utf-8")


def commands() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        _texts(folder)
        peers = {"train": ("train.txt", "peer.pickle"), "generate": ("peer.pickle",)}
        for line in (
            "--help",
            "train train.txt -o m",
            "score m test.txt",
            "generate m",
            "similar m the",
            "segment m test.txt",
            "study=saffran",
        ):
            ours = twice(folder, line)[1]
            if arguments := peers.get(line.split()[0]):
                yield Row(
                    f"`umila {line}`", ours, "an nltk script", wall(folder, *PEER, *arguments)
                )
            else:
                yield Row(f"`umila {line}`", ours)
        decays = "model.loop_decay=range(0.02,0.12,0.001)"
        sweep = wall(folder, UMILA, "-m", "study=saffran", decays, "hydra/launcher=joblib")
        yield Row("A sweep of 100 Saffran settings", sweep)


def compiling() -> Iterator[Row]:
    """What each first use costs beyond a second one, in a new installation."""
    with tempfile.TemporaryDirectory() as name:
        folder, total = Path(name), 0.0
        _texts(folder)
        cache = {"NUMBA_CACHE_DIR": str(folder / "cache")}
        saffran = "study=saffran participants=1 arms=main figures=false"
        for line in (
            "train train.txt -o m",
            "score m test.txt --surprisal",
            "generate m",
            "train train.txt -o m model=umila_plus",
            "generate m",
            "train train.txt -o m model=umila_segmenter",
            f"-m {saffran} model=umila_plus,umila_segmenter,{RIVALS}",
        ):
            first, second = twice(folder, line, **cache)
            total += first - second
            yield Row(f"Compiling for `umila {line}`", first - second)
        if present("childes"):
            (folder / "large").symlink_to(DATA.path("childes"))
            first, second = twice(folder, "train large -o m", **cache)
            total += first - second
            yield Row("Compiling for a large corpus", first - second)
        yield Row("Compiling, in all", total)


def targets() -> Iterator[Row]:
    """Each target from nothing, but for `figures` and `report`, which use the results of `all`."""
    with tempfile.TemporaryDirectory() as folder:
        for target in TARGETS.split():
            arguments = {"figures": f"{folder}/all", "report": f"{folder}/all", "test": ""}
            given = arguments.get(target, f"results_dir={folder}/{target}")
            yield Row(f"`make {target}`", wall(ROOT, "make", target, f"ARGS={given}"))
