"""The parameters that U-MILA+ adds. None of them plays a part in learning."""

from collections.abc import Sequence
from dataclasses import dataclass

from umila.errors import UmilaError, check_choice, check_range
from umila.model.parameters import Parameters
from umila.presets.plus.frames import CUES

MAX_CLASSES, MAX_PARTITIONS, MAX_REPLAYS = 1000, 32, 10**8


@dataclass(frozen=True)
class PlusParameters(Parameters):
    partitions: Sequence[int] = (32, 48, 64, 96, 128, 192)  # the number of classes in each
    cues: Sequence[str] = CUES  # the kinds of frame in use
    replays: int = 300_000  # the most windows that each network is trained on

    def __post_init__(self) -> None:
        super().__post_init__()
        for name in ("partitions", "cues"):
            given = getattr(self, name)
            if isinstance(given, str) or not hasattr(given, "__iter__"):
                raise UmilaError(f"{name} must be a list, not {given!r}")
            object.__setattr__(self, name, tuple(given))
        check_range("the number of partitions", len(self.partitions), 1, MAX_PARTITIONS)
        for size in self.partitions:
            check_range("each of partitions", size, 1, MAX_CLASSES, whole=True)
        for cue in self.cues:
            check_choice("each of cues", cue, CUES)
        check_range("replays", self.replays, 0, MAX_REPLAYS, whole=True)
        for name in ("p_generalize", "p_rand"):
            if getattr(self, name) != getattr(Parameters, name):
                raise UmilaError(f"{name} has no effect on the plus preset: set partitions or cues")
