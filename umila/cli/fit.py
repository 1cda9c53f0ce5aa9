"""`umila fit`, and the arguments that it shares with `power` and `leaderboard`."""

import sys
from typing import Any

from umila.cli import say
from umila.cli.model_command import Parser, print_lines, print_table
from umila.errors import UmilaError

SETTINGS = (
    "model=A,B  free=[KEY,...]  budget=N  participants=N  seed=N  model.KEY=VALUE  "
    "results_dir=DIR  data_dir=DIR  hydra/launcher=joblib|basic|slurm"
)
_LAUNCHER = "hydra.launcher."


def main(argv: list[str]) -> None:
    example = "For example: umila fit --config-dir mine study=lab model=parser,tp"
    config_dir, given = arguments("fit", example, f"study=A,B  {SETTINGS}", argv)
    studies, models = names(given, "study"), names(given, "model", ["umila"])

    from umila.fits import fit

    result = fit(list(studies), models, config_dir=config_dir, **given)
    say("\n".join([*result.notes, f"The tables and the figure are in {result.folder}"]))
    if sys.stdout.isatty():
        print_lines([repr(result)])
    else:  # a program reads the table, and a person the log
        say(repr(result))
        print_table(result.scores)


def arguments(command: str, details: str, keys: str, argv: list[str]) -> tuple[Any, dict[str, Any]]:
    """The folder of the user's configs, and the settings by the names that Python gives them."""
    parser = Parser(command, details, model=False)
    parser.add_argument("settings", metavar="KEY=VALUE", nargs="*", help=keys)
    parser.add_argument("--config-dir", "-cd", metavar="DIR", help="has your study/ and model/")
    parser.add_argument("-m", "--multirun", action="store_true", help="changes nothing here")
    parsed = parser.parse_intermixed_args(argv)

    from umila.cli.settings import parse
    from umila.workbench.workers import block_interrupts

    block_interrupts()

    given: dict[str, Any] = {"results_dir": "results"}
    for key, value in parse(parsed.settings).items():
        if key.startswith(_LAUNCHER):
            given.setdefault("slurm", {})[key.removeprefix(_LAUNCHER)] = value
        else:
            given["launcher" if key == "hydra/launcher" else key] = value
    return parsed.config_dir, given


def names(given: dict[str, Any], key: str, usual: list[str] | None = None) -> list[str]:
    """Take a setting that lists names out of the others."""
    from umila.cli.settings import listed

    if (value := given.pop(key, usual)) is None:
        raise UmilaError(f"give {key}=NAME")
    return list(map(str, listed(value)))
