"""Running a compiled loop a slice at a time, so that Ctrl-C is answered and progress is shown."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from umila.progress import progress

WORK_PER_CALL = 1_000_000  # in table look-ups, roughly: at most a tenth of a second
WORTH_A_THREAD = 300_000  # entries of a table

Job = TypeVar("Job")
Result = TypeVar("Result")


def slices(label: str, total: int, size: int, unit: str = "tokens") -> Iterator[tuple[int, int]]:
    """The start and stop of each slice of a job whose steps all cost the same."""
    size = max(size, 1)
    with progress(label, total, unit) as report:
        for start in range(0, total, size):
            stop = min(start + size, total)
            yield start, stop
            report(stop)


def in_slices(label: str, unit: str, total: int, step: Callable[..., int], *arguments: Any) -> None:
    """Call `step(*arguments, done)`, which returns how many units are now done, until all are."""
    done = 0
    with progress(label, total, unit) as report:
        while done < total:
            done = step(*arguments, done)
            report(done)


def side_by_side(function: Callable[[Job], Result], jobs: Iterable[Job], size: int) -> list[Result]:
    """`map` for short calls of compiled code, on two threads if their input is large."""
    if threads_for(size) == 1:
        return list(map(function, jobs))
    with ThreadPoolExecutor(2) as threads:
        return list(threads.map(function, jobs))


def in_shares(label: str, unit: str, shares: Sequence[tuple[int, Callable[[int], int]]]) -> None:
    """As `in_slices`, for the total and the step of each of one or two threads."""
    done = [0] * len(shares)

    def advance(thread: int) -> int:
        total, step = shares[thread]
        done[thread] = step(done[thread]) if done[thread] < total else total
        return done[thread]

    def advance_all(_: int) -> int:
        return sum(side_by_side(advance, range(len(shares)), WORTH_A_THREAD * (len(shares) - 1)))

    in_slices(label, unit, sum(total for total, _ in shares), advance_all)


def threads_for(size: int) -> int:
    return 1 if size < WORTH_A_THREAD else 2
