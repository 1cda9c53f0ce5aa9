"""From a line of text to tokens."""

import gc
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, fields, replace
from functools import cache
from itertools import chain
from sys import intern
from typing import Any, Literal

import regex

from umila.corpus import chat
from umila.errors import UmilaError, check_choice
from umila.files import normalize

Unit = Literal["word", "character"]

_CHOICES: dict[str, Sequence[object]] = {
    "unit": ("word", "character"),
    "lowercase": (True, False),
    "split_apostrophes": (True, False),
    "chat_codes": (True, False),
    "retracings": ("drop", "keep"),
    "unintelligible": ("bridge", "drop"),
}
# A word, which may be a compound, a contraction or a decimal number; or else one mark.
_WORD_OR_MARK = regex.compile(
    r"([\p{L}\p{M}\p{N}]+(?:(?:['+_·\u200c\u200d-]+|(?<=\d)[.,](?=\d))[\p{L}\p{M}\p{N}]+)*)|(.)"
)
_ASCII_MARKS = dict(zip("？؟፧！。।，،、", "???!..,,,", strict=True))  # those of other scripts
_CHARACTER = regex.compile(r"\X")  # a letter with its combining marks


@dataclass(frozen=True)
class Cleaning:
    """Every step from text to tokens. The defaults only split at white space.

    `dataclasses.asdict(cleaning)` is JSON, and `Cleaning(**that)` restores it.
    """

    unit: Unit = "word"
    lowercase: bool = False
    split_apostrophes: bool = False
    # The marks that are tokens of their own; the others go. None leaves all where they stand.
    punctuation: str | None = None
    # Whether codes such as [/] and xxx are read in typed lines, as they are in any transcript.
    chat_codes: bool = False
    retracings: Literal["drop", "keep"] = "drop"
    # "bridge" takes out xxx, so that its neighbours meet; "drop" takes out the whole utterance.
    unintelligible: Literal["bridge", "drop"] = "bridge"

    def __post_init__(self) -> None:
        for name, choices in _CHOICES.items():
            check_choice(name, getattr(self, name), choices)
        if not isinstance(self.punctuation, str | None):
            raise UmilaError(f"punctuation must be text such as '?!', not {self.punctuation!r}")

    def changed(self, **steps: Any) -> "Cleaning":
        """A copy with other settings for some steps."""
        for name in steps:
            check_choice("a cleaning option", name, [step.name for step in fields(self)])
        return replace(self, **steps)

    def tokens(self, line: str) -> list[str]:
        """One typed item, cleaned as the training text was."""
        return self.tokenize([normalize(line)])[0]

    def tokenize(self, lines: Sequence[str]) -> list[list[str]]:
        """The tokens of each normalised line; none if the cleaning leaves nothing."""
        if self.chat_codes:
            return [list(spoken.tokens) for spoken in self.transcribe(lines, typed=True)]
        if self == Cleaning():
            return [list(map(intern, line.split())) for line in lines]
        split = cache(self._split_word)
        return [list(chain.from_iterable(map(split, line.split()))) for line in lines]

    def transcribe(self, tiers: Sequence[str], *, typed: bool = False) -> list["Spoken"]:
        """What is left of each main tier of a CHAT transcript, or of each `typed` line."""
        split = cache(self._split_word)
        coded = chat.words(tiers, keep_retracings=self.retracings == "keep", typed=typed)
        spoken = {tier: self._spoken(words, split) for tier, words in coded.items()}
        return [spoken[tier] for tier in tiers]

    def _spoken(self, words: list[str], split: Callable[[str], Iterable[str]]) -> "Spoken":
        if chat.GAP not in "".join(words):
            tokens = list(chain.from_iterable(map(split, words)))
            return Spoken(tokens if _has_word(tokens) else [])
        stretches = [
            list(chain.from_iterable(map(split, stretch.split())))
            for stretch in " ".join(words).split(chat.GAP)
        ]
        with_words = sum(map(_has_word, stretches))
        if self.unintelligible == "drop" or not with_words:
            return Spoken([], unintelligible=True)
        return Spoken(list(chain(*stretches)), unintelligible=True, bridges=with_words - 1)

    def _split_word(self, word: str) -> list[str]:
        if word == "_":  # no mark of punctuation, but a token or a slot
            return [word]
        if self.lowercase:
            word = word.lower()
        if self.split_apostrophes or self.punctuation is not None:
            word = word.replace("’", "'")
        pieces = word.replace("'", " ").split() if self.split_apostrophes else [word]
        if self.punctuation is not None:
            pieces = [
                token
                for piece in pieces
                for letters, mark in _WORD_OR_MARK.findall(piece)
                if (token := letters or _kept(mark, self.punctuation))
            ]
        if self.unit == "character":
            pieces = list(chain.from_iterable(map(_characters, pieces)))
        return list(map(intern, pieces))


@dataclass(slots=True)
class Spoken:
    """A cleaned utterance of a transcript."""

    tokens: list[str]
    unintelligible: bool = False
    bridges: int = 0  # pairs of words that are neighbours only because xxx was taken out


@contextmanager
def collector_paused() -> Iterator[None]:
    """A million new lists would have the garbage collector search them again and again."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _kept(mark: str, punctuation: str) -> str:
    """The token for a mark, if it has one."""
    return next((form for form in (mark, _ASCII_MARKS.get(mark, mark)) if form in punctuation), "")


def _has_word(tokens: list[str]) -> bool:
    return any(map(str.isalnum, "".join(tokens))) or "_" in tokens


def _characters(word: str) -> Iterable[str]:
    return word if word.isascii() else _CHARACTER.findall(word)


# What comes closest to the paper's count of words in Suppes. Its Table 1 has "?" as a token.
CHAT_CLEANING = Cleaning(lowercase=True, split_apostrophes=True, punctuation="?", chat_codes=True)
