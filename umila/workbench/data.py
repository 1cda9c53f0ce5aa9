"""The data sets that studies read from the data folder, and what stands in for absent ones."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any, Literal, Self, TypeAlias

from umila.corpus import Corpus, read_corpus
from umila.corpus.report import counted, listing
from umila.errors import UmilaError
from umila.files import (
    Table,
    expanded,
    explained,
    is_hidden,
    read_bytes,
    read_table,
    unpacked,
)
from umila.learner import Utterance
from umila.schema import OwnFile
from umila.workbench.provenance import path_checksum

Unit: TypeAlias = Literal["word", "character"]

_TALKBANK = "CC BY-NC-SA 3.0, and TalkBank's ground rules"
_CHILDES = "MacWhinney (2000), The CHILDES project"
_LOGIN = "https://talkbank.org/childes/ (free login)"


@dataclass(frozen=True)
class Dataset:
    content: str
    source: str
    licence: str
    citation: str
    corpus: str | None = None  # where in it a corpus of speech lies, for which we have a stand-in
    exclude: tuple[str, ...] = ()  # children whose age stands only in a remark, which may be edited


DATASETS = {
    "suppes": Dataset(
        "Speech to Nina, in CHAT",
        f"{_LOGIN}: Eng-NA, Suppes",
        _TALKBANK,
        f"Suppes (1974), American Psychologist 29, 103-114; {_CHILDES}",
        corpus=".",
        exclude=("RAC", "REB"),
    ),
    "bernstein": Dataset(
        "Nine mothers' speech to their infants, in CHAT",
        f"{_LOGIN}: Bernstein",
        _TALKBANK,
        f"Bernstein Ratner (1984, 1987); {_CHILDES}",
        corpus="Children",
    ),
    "brent": Dataset(
        "The Bernstein Ratner corpus in phonemes, with word boundaries",
        "https://github.com/coltekin/seg: data/br-phono.txt",
        _TALKBANK,
        "Bernstein Ratner (1987); Brent & Cartwright (1996); MacWhinney & Snow (1985)",
        corpus="br-phono.txt",
    ),
    "tracx": Dataset(
        "The streams and test items of the TRACX simulations",
        "https://github.com/InfantLab/TRACX-matlab",
        "MIT",
        "French, Addyman & Mareschal (2011), Psychological Review 118, 614-636",
    ),
    "childes": Dataset(
        "Millions of words of child-directed speech, in CHAT or as text",
        f"{_LOGIN}: English corpora other than Suppes and Bernstein",
        _TALKBANK,
        _CHILDES,
        corpus=".",
    ),
    "zorro": Dataset(
        "Minimal pairs in a child's vocabulary",
        "https://github.com/phueb/Zorro: sentences/babyberta/",
        "MIT",
        "Huebner et al. (2021), BabyBERTa, CoNLL",
    ),
    "blimp": Dataset(
        "Minimal pairs",
        "https://github.com/alexwarstadt/blimp: data/",
        "CC BY 4.0",
        "Warstadt et al. (2020), BLiMP, TACL",
    ),
    "birdsong": Dataset(
        "Songs of a Bengalese finch",
        "https://github.com/NickleDave/pomma: pomma/datasets/data/bl26lb16_sequences.txt",
        "BSD-3-Clause",
        "Dezhe Jin and David Nicholson",
    ),
    "pearl-sprouse": Dataset(
        "Counts of container-node sequences, and the authors' output",
        "https://github.com/lisapearl/wh-dependency-learning",
        "none stated; the authors ask for citation",
        "Pearl & Sprouse (2013), Language Acquisition 20, 23-68",
    ),
    "human": Dataset(
        "People's single responses in seven studies, for `umila fit` and the leaderboard",
        "The authors' repositories on GitHub, which docs/data.md lists",
        "MIT for Nussenbaum et al.; none stated for the others",
        "Frank et al. (2010); Black & Hudson Kam; Perfors, after Siegelman et al. (2017); "
        "de Leeuw; Barth, Stahl & Haider; Nussenbaum et al.; Kiai",
    ),
}


def data_folder(named: str | None) -> Path:
    """The folder of data sets. Only the one that nobody named may be absent."""
    if not named:
        return Path("data")
    if not (folder := expanded(named)).is_dir():
        raise UmilaError(f"there is no data folder {named}: check data_dir, or else $UMILA_DATA")
    if folder.name.casefold() in DATASETS and not any(locate(folder, name) for name in DATASETS):
        raise UmilaError(f"{named} is one data set: name the folder that holds it, {folder.parent}")
    return folder


def locate(data_dir: Path, name: str) -> Path | None:
    """The data set's folder or zip, in any letter case. An empty folder does not count."""
    entries = {path.name.casefold(): path for path in _visible(data_dir)}
    if name in entries and _visible(entries[name]):
        return entries[name]
    return entries.get(f"{name}.zip")


def own_files(design: object) -> Iterator[str]:
    """The name in every `OwnFile` within a design."""
    if isinstance(design, OwnFile) and design.file is not None:
        yield design.file
    parts = list(vars(design).values()) if hasattr(design, "__dict__") else design
    parts = list(parts.values()) if isinstance(parts, dict) else parts
    for part in parts if isinstance(parts, list) else ():
        yield from own_files(part)


class _Absent(UmilaError):
    """A data set, or a file of one, is not there."""


@dataclass(frozen=True)
class Data:
    """A study's way to its data. It notes what it reads, and every stand-in it hands out."""

    folder: Path
    declared: Sequence[str]
    stand_ins: set[str] = field(default_factory=set)
    study_dir: Path = Path()  # where the user's own study file lies
    notes: list[str] = field(default_factory=list)  # for the user; `fresh` copies share them

    def fresh(self) -> Self:
        return replace(self, stand_ins=set())

    def adopt(self, other: Self) -> None:
        """Take on what was noted there."""
        self.stand_ins.update(other.stand_ins)
        self.notes.extend([line for line in other.notes if line not in self.notes])

    def own(self, name: str) -> Path:
        """A file or folder that the study's YAML names, relative to that YAML."""
        return self.study_dir / expanded(name)

    def note(self, name: str, text: str) -> None:
        """Say once what was read from a file or data set, which goes by the last part of `name`."""
        line = f"{Path(name).name or name}: {' '.join(text.splitlines())}"
        if line not in self.notes:
            self.notes.append(line)

    def own_corpus(self, name: str, **options: Any) -> Corpus:
        """The user's corpus, as `read_corpus` reads it with these options."""
        corpus = read_corpus(self.own(name), **options)
        self.note(name, str(corpus.report))
        return corpus

    def own_table(self, name: str, columns: Sequence[str], **options: Any) -> Table:
        """The user's table, as `read_table` reads it with these options."""
        table = read_table(self.own(name), columns, **options)
        self.note(name, f"Read {counted(len(table), 'row')}.")
        if table.ignored:
            self.note(name, f"Columns passed over: {listing(table.ignored)}.")
        return table

    def own_checksum(self, name: str) -> str:
        path = self.own(name)
        if not path.is_dir():
            return hashlib.sha256(read_bytes(path)).hexdigest()
        with explained("read", path):
            return path_checksum(path)

    def has(self, name: str) -> bool:
        """Whether a data set is present, or one file of it, as in `brent/br-phono.txt`."""
        name, _, inside = name.partition("/")
        try:
            return bool(self.path(name, inside) if inside else self._locate(name))
        except _Absent:
            return False

    def path(self, name: str, inside: str = ".") -> Path:
        """A file or folder of a data set that must be present. A zip is unpacked for the run."""
        found = self._locate(name)
        if found is None:
            raise _Absent(self.absence(name))
        root = found if found.is_dir() else unpacked(found)
        while not (root / inside).exists():
            entries = _visible(root)
            if len(entries) != 1:  # a single one may be the folder that a zip wraps its files in
                raise _Absent(f"{found} lacks {inside}: see `umila data`")
            root = entries[0]
        return root / inside

    def corpus(self, name: str) -> Sequence[Utterance]:
        """A corpus as utterances of words, or else the stand-in. Do not change what you get."""
        dataset = DATASETS[name]
        if dataset.corpus is not None and not self.has(name):
            from umila.workbench.stand_in import stand_in_corpus

            self.stand_ins.add(name)
            return stand_in_corpus(question_marks=name != "brent")
        return self.text(name, dataset.corpus or ".")

    def text(self, name: str, inside: str, unit: Unit = "word") -> Sequence[Utterance]:
        """The utterances of a file or folder in a data set, read once however often asked for."""
        corpus = _read(self.path(name, inside), unit, DATASETS[name].exclude)
        self.note(f"{name} {Path(inside).name}".strip(), str(corpus.report))
        return corpus

    def checksum(self, name: str) -> str | None:
        found = self._locate(name)
        return None if found is None else _checksum(found)

    def absence(self, name: str) -> str:
        return f"the data set {name} is not in {self.folder}: see `umila data`"

    def _locate(self, name: str) -> Path | None:
        if name not in self.declared:
            raise UmilaError(f"the study reads {name}, so study.data must list it")
        return locate(self.folder, name)


def _visible(folder: Path) -> list[Path]:
    entries = sorted(folder.iterdir()) if folder.is_dir() else []
    return [path for path in entries if not is_hidden(path.name)]


@cache
def _read(path: Path, unit: Unit, exclude: tuple[str, ...]) -> Corpus:
    return read_corpus(path, unit, exclude=exclude or None)


_checksum = cache(path_checksum)
