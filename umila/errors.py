"""The errors that users can put right themselves, and the checks that raise them."""

import math
from collections.abc import Collection
from numbers import Integral, Real

# What the system says when it has no room for a library or a thread.
_NO_ROOM = ("failed to map segment", "annot allocate memory", "can't start new thread")


class UmilaError(ValueError):
    """Bad input. The message is one line, which the command line prints without a traceback."""


class Unsuitable(UmilaError):
    """This learner cannot take this input or this study. A sweep skips the pairing."""


def is_lack_of_memory(error: BaseException | None) -> bool:
    """Whether memory ran out, even if a library has wrapped that in an error of its own."""
    if error is None:
        return False
    return (
        isinstance(error, MemoryError)
        or (not isinstance(error, UmilaError) and any(sign in str(error) for sign in _NO_ROOM))
        or is_lack_of_memory(error.__context__)
    )


def failure(error: BaseException) -> str:
    """Why one run among many failed."""
    if is_lack_of_memory(error):
        return "out of memory"
    return str(error) if isinstance(error, UmilaError | OSError) else repr(error)


def check_choice(name: str, value: object, choices: Collection[object]) -> None:
    if value not in tuple(choices):
        raise UmilaError(f"{name} must be one of {', '.join(map(str, choices))}, not {value!r}")


def check_range(
    name: str,
    value: object,
    low: float,
    high: float = math.inf,
    *,
    whole: bool = False,
    exclusive: bool = False,
) -> None:
    """Refuse anything but a number from `low` to `high`, or strictly between if `exclusive`."""
    if isinstance(value, Real) and not isinstance(value, bool):
        number = float(value)
        inside = low < number < high if exclusive else low <= number <= high
        if inside and (isinstance(value, Integral) or not whole):
            return
    if exclusive:
        bounds = f"above {low}" + (f" and below {high}" if high < math.inf else "")
    else:
        bounds = f"from {low} to {high}" if high < math.inf else f"of {low} or more"
    kind = "whole number" if whole else "number"
    raise UmilaError(f"{name} must be a {kind} {bounds}, not {value!r}")
