"""An account of what reading a corpus kept and what it did not."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import PurePath

from umila.corpus.speakers import months

MAX_LISTED = 8
MAX_NAMED = 40  # of what may need the user's attention


@dataclass(frozen=True)
class Transcript:
    name: str
    age: str  # of the target child, as its header gives it; empty if it does not
    start: int  # the index of its first utterance in the corpus
    speakers: list[str]  # the code of each utterance kept


@dataclass
class Report:
    """Every utterance or line of the files is in `utterances`, `left_out` or `dropped`."""

    files: list[str] = field(default_factory=list)
    passed_over: list[str] = field(default_factory=list)  # as named within their folder or zip
    empty_files: list[str] = field(default_factory=list)
    utterances: int = 0
    tokens: int = 0
    kept: Counter[str] = field(default_factory=Counter)  # utterances by speaker: "MOT (Mother)"
    kept_tokens: Counter[str] = field(default_factory=Counter)
    left_out: Counter[str] = field(default_factory=Counter)  # utterances by speaker
    dropped: Counter[str] = field(default_factory=Counter)  # utterances by reason
    unintelligible: int = 0  # utterances that were kept without their unintelligible part
    bridged: int = 0  # pairs of words that this made neighbours
    transcripts: list[Transcript] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        lines = [
            f"Read {counted(self.utterances, 'utterance')} ({counted(self.tokens, 'token')}) "
            f"from {counted(len(self.files), 'file')}."
        ]
        for title, counts in [
            ("Speakers kept", self.kept),
            ("Speakers left out", self.left_out),
            ("Dropped", self.dropped),
        ]:
            if counts:
                entries = [f"{name} {count:,}" for name, count in counts.most_common()]
                lines.append(f"{title}: {listing(entries)}.")
        if self.unintelligible:
            lines.append(
                f"Unintelligible speech was taken out of "
                f"{counted(self.unintelligible, 'utterance')}, "
                f"which joins {counted(self.bridged, 'pair')} of words that nobody said."
            )
        if len(self.files) > 1 or self.passed_over:
            lines.append(f"Files read: {listing([PurePath(path).name for path in self.files])}.")
        if self.empty_files:
            lines.append(
                f"No utterances in: {file_names(PurePath(path).name for path in self.empty_files)}."
            )
        if self.passed_over:
            lines.append(f"Passed over: {file_names(self.passed_over)}.")
        return "\n".join(lines + self.notes)


def transcript_columns(name: str, age: str) -> dict[str, str | float]:
    """How a table says which transcript a row comes from."""
    return {"transcript": name, "age": age, "age_months": months(age)}


def listing(entries: list[str], most: int = MAX_LISTED) -> str:
    """The first few entries, and how many follow."""
    rest = len(entries) - most
    return ", ".join(entries[:most]) + (f" and {rest:,} more" if rest > 0 else "")


def file_names(paths: Iterable[object]) -> str:
    """Each name once. Rare kinds come first, so that no workbook is lost among recordings."""
    by_name = defaultdict(list)
    for path in map(str, paths):
        by_name[PurePath(path).name].append(path)
    kinds = Counter(PurePath(name).suffix for name in by_name)
    entries = [
        by_name[name][0] if len(by_name[name]) == 1 else f"{name} ({len(by_name[name]):,} times)"
        for name in sorted(by_name, key=lambda name: kinds[PurePath(name).suffix])
    ]
    return listing(entries, MAX_NAMED)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
