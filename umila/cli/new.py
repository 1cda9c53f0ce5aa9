"""`umila new`"""

import re
import shlex
from importlib.resources import files
from pathlib import Path

from umila.cli import say
from umila.cli.model_command import Parser
from umila.errors import UmilaError
from umila.files import expanded, write_atomically

TEMPLATES = files("umila.cli") / "templates"
# Hydra would read the excluded names as values in `study=NAME`.
_NAME = re.compile(r"(?!(true|false|null|inf|nan)$)[a-z][\w-]*", re.ASCII | re.IGNORECASE)


def main(argv: list[str]) -> None:
    parser = Parser("new", "A file that exists already is left as it is.", model=False)
    parser.add_argument("name", metavar="NAME", help="the study's name")
    parser.add_argument(
        "--config-dir",
        metavar="DIR",
        type=Path,
        default="mine",
        help="write DIR/study/NAME.yaml (default: mine)",
    )
    parser.add_argument(
        "--like",
        metavar="T",
        choices=sorted(each.name.removesuffix(".yaml") for each in TEMPLATES.iterdir()),
        default="starter",
        help="start from the design of a well-known experiment: %(choices)s",
    )
    arguments = parser.parse_args(argv)

    from umila.workbench.loading import check_not_built_in

    name, folder = arguments.name.removesuffix(".yaml"), expanded(arguments.config_dir)
    if not _NAME.fullmatch(name):
        raise UmilaError(f"{name!r} cannot name a study: use a name such as pilot_2")

    path = folder / "study" / f"{name}.yaml"
    check_not_built_in("study", name.lower(), path)
    if path.exists():
        raise UmilaError(f"{path} exists already, and was left as it is")
    with write_atomically(path, binary=True, alone=True) as stream:
        stream.write((TEMPLATES / f"{arguments.like}.yaml").read_bytes())
    say(f"Wrote {path}. Run it with:")
    say(f"  umila --config-dir {shlex.quote(str(folder))} study={name}")
