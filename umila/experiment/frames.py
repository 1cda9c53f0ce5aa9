"""Frames such as `pel X rud`, and the strings that fill them."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence, Set
from itertools import product
from math import prod

from umila.errors import UmilaError, check_range
from umila.experiment.heard import Tokens, windows

MAX_ITEMS = 100_000


def filled(
    frames: Iterable[str], categories: Mapping[str, Sequence[str]], bound: Collection[str] = ()
) -> list[str]:
    """The strings that arise when each category is filled in every way.

    A `bound` category has one member throughout a string, and no other bound one has the same.
    """
    # A slot is known by its place, unless it is bound: then all of its places are one slot.
    slots = [
        [(part, 0 if part in bound else place) for place, part in enumerate(frame.split())]
        for frame in frames
    ]
    fillers = [{slot: categories.get(slot[0], slot[:1]) for slot in frame} for frame in slots]
    total = sum(prod(map(len, frame.values())) for frame in fillers)
    check_range("the number of strings in a list of words or frames", total, 0, MAX_ITEMS)

    def strings() -> Iterator[str]:
        for frame, members in zip(slots, fillers, strict=True):
            variables = [slot for slot in members if slot[0] in bound]
            for choice in product(*members.values()):
                chosen = dict(zip(members, choice, strict=True))
                if len({chosen[slot] for slot in variables}) == len(variables):
                    yield " ".join(" ".join(chosen[slot] for slot in frame).split())

    return list(strings())


def held(string: str, parts: Set[Tokens]) -> set[Tokens]:
    """Those of the parts whose syllables stand together in the string."""
    tokens, lengths = string.split(), set(map(len, parts))
    return {each for length in lengths for each in windows(tokens, length) if each in parts}


def check_defined(frames: Iterable[str], names: Collection[str], members: Iterable[str]) -> None:
    """Refuse a part that is written with a capital as no member is: it must be a category."""
    usual = {_look(syllable) for member in members for syllable in member.split()}
    for frame in frames if usual else ():
        for part in frame.split():
            if part not in names and part[0].isupper() and _look(part) not in usual:
                raise UmilaError(
                    f"{frame!r} names the category {part}, which is not defined. "
                    f"If it is a syllable, add {part}: [{part}] to study.design.categories"
                )


def doubtful(frames: Iterable[str], names: Collection[str]) -> list[str]:
    """The frames' syllables that are written as the categories are, and may be meant as such."""
    looks = set(map(_look, names))
    parts = dict.fromkeys(" ".join(frames).split())
    return [part for part in parts if part not in names and _look(part) in looks]


def _look(part: str) -> tuple[bool, bool]:
    """Whether it starts with a capital, and whether it has a single letter."""
    return part[:1].isupper(), sum(map(str.isalpha, part)) == 1
