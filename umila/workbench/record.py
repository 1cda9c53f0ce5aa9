"""`run.yaml`: what a run was made from, and what it wrote."""

from pathlib import Path
from typing import Any, Self

import yaml

from umila.errors import UmilaError
from umila.files import read_text, write_atomically
from umila.files.yaml_loader import Loader
from umila.schema import Schema, Values, build
from umila.workbench import migration
from umila.workbench.config import Config, Origin

# A new optional key keeps the format. Any other change raises it, and `migration` must then
# convert the earlier ones, so that released results open for ever.
FORMAT = 2
NAME = "run.yaml"


class NewerFormat(UmilaError):
    """A run from a later release."""


class ArmRecord(Schema):
    model: str
    data: Origin
    nats: bool  # whether its scores are natural-log probabilities


class Record(Schema):
    format: int = FORMAT
    headline: float | None = None
    headline_name: str = ""  # with its unit
    headlines: dict[str, float] = {}  # by condition
    unknown_share: float | None = None  # of the tokens of the test items
    notes: list[str] = []  # what a reader must be warned of
    read: list[str] = []  # what was read of the user's files, and what was passed over
    changed: Values  # the settings that differ from the defaults, by dotted key
    arms: dict[str, ArmRecord] = {}  # those that were run
    inputs: dict[str, str | None]  # a checksum for each data set or file, or null if it was absent
    code: str
    versions: dict[str, str]
    simulation: str = ""  # a hash of the settings that a simulation reads
    simulated: list[str] = []  # the files that it gave; the others follow from them
    tables: dict[str, str] = {}  # a checksum for each, by file name
    figures: list[str] | None = None  # null until all are drawn
    config: Config

    @property
    def stand_in(self) -> bool:
        return any(arm.data == "stand_in" for arm in self.arms.values())

    def changing(self, **fields: Any) -> Self:
        return self.model_copy(update=fields)

    def save(self, folder: Path) -> None:
        dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
        with write_atomically(folder / NAME) as stream:
            yaml.dump(self.model_dump(), stream, dumper, sort_keys=False, allow_unicode=True)

    @classmethod
    def load(cls, folder: Path) -> Self:
        path = folder / NAME
        text = read_text(path)
        try:
            values = yaml.load(text, Loader)
            if (written := values["format"]) <= FORMAT:
                return build(cls, migration.from_format_1(values) if written == 1 else values)
        except (yaml.YAMLError, UmilaError, TypeError, KeyError):
            raise UmilaError(f"{path} is damaged: run the study again") from None
        raise NewerFormat(
            f"{path} has format {written}, and this release reads up to {FORMAT}: upgrade umila"
        )
