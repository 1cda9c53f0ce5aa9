"""The `umila` command: a subcommand if one is named, and otherwise a study, through Hydra."""

import atexit
import gc
import io
import os
import sys
import traceback
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module

from umila.errors import UmilaError, is_lack_of_memory

# Each is a module of this package, imported on demand, with `main(argv: list[str]) -> None`.
COMMANDS = {
    "train": "learn from a corpus, and save the model",
    "score": "give each line of a file its probability",
    "generate": "produce sentences",
    "similar": "list the nodes most like a word or phrase",
    "segment": "divide each line of a file into chunks",
    "nodes": "list a model's nodes",
    "covers": "show the ways in which a model can produce a sentence",
    "draw": "draw a node's neighbourhood",
    "export": "write a model's graph as GraphML",
    "prune": "drop the units that occur only inside others",
    "new": "write a starter file for an experiment of your own",
    "collect": "join the runs of a sweep into one table, and plot it",
    "robustness": "judge the claims under other readings, and across settings of U-MILA",
    "compare": "set every learner beside the human findings",
    "fit": "fit learners to people's single responses",
    "power": "plan an experiment's size from a fit",
    "leaderboard": "fit every learner to seven public data sets",
    "report": "write one web page with all that has been run",
    "data": "show which data sets are present, and where to get the others",
    "figures": "redraw the figures of finished runs from their tables",
}

_FEWER_WORKERS = "run one simulation at a time, with hydra/launcher=basic, or lower participants=N"
_TO_NEED_LESS_MEMORY = {
    "train": "learn less with --first N, or a smaller model with model.mode=flat or model=ngram",
    "score": "give it fewer or shorter items at a time",
    "segment": "give it fewer or shorter items at a time",
    "export": "leave out the light edges with --min-weight",
    **dict.fromkeys(["fit", "power", "leaderboard"], _FEWER_WORKERS),
}
_FOR_A_STUDY = "shorten the training, or lower participants=N"

_HELP = """\
usage: umila study=NAME [model=NAME] [KEY=VALUE ...]      run a study
       umila -m study=A,B model.loop_decay=0.035,0.075    sweep over every combination
       umila COMMAND ...                                  see `umila COMMAND --help`

Replicate experiments in statistical language learning.

commands:
{commands}

studies:
{study}

models:
{model}

settings:
  seed=0  participants=N  arms=all|main|[A,B]  figures=true|false  rerun=true
  results_dir=results  data_dir=DIR (by default $UMILA_DATA, or else data)
  model.KEY=VALUE  study.design.KEY=VALUE

options:
  --cfg job               show every setting of a run, without running it
  --config-dir DIR        also look in DIR/study and DIR/model for your own
  hydra/launcher=joblib   run a sweep on all cores
  hydra/launcher=slurm    run it on a cluster
  --version               show the version
  --hydra-help            list Hydra's other options"""


def main() -> None:
    # Searching the libraries' own objects for garbage would take a third of a short command.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    if isinstance(sys.stdout, io.TextIOWrapper):
        if isinstance(sys.stdout.buffer, io.RawIOBase):  # unbuffered, it overlooks a short write
            sys.stdout = open(sys.stdout.fileno(), "w", encoding="utf-8", closefd=False)  # noqa: SIM115
        sys.stdout.reconfigure(encoding="utf-8")  # tokens are in any script, whatever the locale
    with reporting():
        _dispatch(sys.argv[1:])
        sys.stdout.flush()


@contextmanager
def reporting() -> Iterator[None]:
    """Give warnings and users' errors one line each, and end quietly when told to stop."""
    shown: set[str] = set()  # Python forgets its own list whenever a library changes a filter

    def once(message: object, *_: object, **__: object) -> str:
        line = f"umila: warning: {one_line(message)}\n"
        if line in shown:
            return ""
        shown.add(line)
        return line

    warnings.formatwarning = once
    try:
        yield
    except BrokenPipeError:  # as in `umila generate MODEL | head`
        _end_output()
        sys.exit(0)
    except Exception as error:
        if not (problem := explanation(error)):
            raise
        _end_output()
        sys.exit(f"umila: {problem}")
    except KeyboardInterrupt:
        say("umila: interrupted")
        sys.exit(130)


def explanation(error: BaseException) -> str:
    """One line for what users can put right, and nothing for a bug."""
    if is_lack_of_memory(error):
        traceback.clear_frames(error.__traceback__)  # even a message needs some room
        command = next(iter(sys.argv[1:]), "")
        advice = _TO_NEED_LESS_MEMORY.get(command) if command in COMMANDS else _FOR_A_STUDY
        return "out of memory: make more available" + (f", or {advice}" if advice else "")
    return one_line(error) if isinstance(error, UmilaError | OSError) else ""


def _end_output() -> None:
    """Drop what cannot be written, or Python would try again at exit and complain."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def say(message: str) -> None:
    """To standard error, in one write, so that parallel jobs do not cut into each other."""
    wipe = "\r\x1b[K" if sys.stderr.isatty() else ""  # another job's progress bar may be there
    sys.stderr.write(f"{wipe}{message}\n")


def one_line(problem: object) -> str:
    return " ".join(line.strip() for line in str(problem).splitlines())


def _dispatch(argv: list[str]) -> None:
    if argv and argv[0] in COMMANDS:
        import_module(f"umila.cli.{argv[0]}").main(argv[1:])
    elif not argv or {"-h", "--help"} & set(argv):
        print(_help(argv))
    elif "--version" in argv:  # Hydra would give its own
        print("umila", import_module("importlib.metadata").version("umila"))
    elif argv[0].isidentifier():
        raise UmilaError(
            f"unknown command {argv[0]!r}: choose from {', '.join(COMMANDS)}, or give study=NAME"
        )
    else:
        import_module("umila.cli.run").main(argv)


def _help(argv: list[str]) -> str:
    import argparse
    import textwrap

    from umila.catalogue import choices

    parser = argparse.ArgumentParser(prog="umila", add_help=False, allow_abbrev=False)
    parser.add_argument("--config-dir", "-cd")
    config_dir = parser.parse_known_args(argv)[0].config_dir
    commands = "\n".join(f"  {name:<13}{purpose}" for name, purpose in COMMANDS.items())
    groups = {
        group: textwrap.indent(textwrap.fill(", ".join(choices(group, config_dir)), 90), "  ")
        for group in ("study", "model")
    }
    return _HELP.format(commands=commands, **groups)
