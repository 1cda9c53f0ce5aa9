"""Files to one stream of token numbers."""

import os
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from umila.corpus.cleaning import CHAT_CLEANING, Cleaning, collector_paused
from umila.corpus.report import Report, listing
from umila.corpus.sources import Source, read_sources
from umila.corpus.speech import Selection, read_speech
from umila.corpus.words import numbered, spelled_out
from umila.errors import UmilaError
from umila.files import StrPath
from umila.learner import Ints
from umila.vocabulary import BOUNDARY, Coded, Vocabulary


@dataclass
class CodedCorpus(Coded):
    """A corpus as it is read, before it is made into lists."""

    cleaning: Cleaning
    report: Report

    def first(self, utterances: int) -> "CodedCorpus":
        ends = np.flatnonzero(self.stream == BOUNDARY)[:utterances]
        return replace(self, stream=self.stream[: ends[-1] + 1])


def read_coded(
    paths: StrPath | Iterable[StrPath],
    *,
    speakers: str | Iterable[str] | None = None,
    exclude: str | Iterable[str] | None = None,
    encoding: str = "utf-8",
    cleaning: Cleaning | None = None,
    **steps: Any,
) -> CodedCorpus:
    """As `read_corpus`."""
    listed = [paths] if isinstance(paths, str | os.PathLike) else list(paths)
    if not listed or "" in listed:
        raise UmilaError("name a file, folder or zip to read")
    sources, passed_over = read_sources(listed, encoding)
    if cleaning is None:
        cleaning = CHAT_CLEANING if any(source.is_chat for source in sources) else Cleaning()
    report = Report(passed_over=[str(file.inner) for file in passed_over])
    selection, name = Selection(speakers, exclude), listing(list(map(str, listed)))
    return coded_sources(sources, cleaning.changed(**steps), report, selection, name)


def coded_sources(
    sources: list[Source], cleaning: Cleaning, report: Report, selection: Selection, name: str
) -> CodedCorpus:
    vocabulary, streams = Vocabulary(), []
    with collector_paused():
        for source in sources:
            report.files.append(source.name)
            if source.is_chat:
                speech, found = read_speech(source, cleaning, selection, report)
                stream = vocabulary.encode(speech, grow=True)
            else:
                stream, found = _read_lines(source.text, cleaning, vocabulary, report)
            if not found:
                report.empty_files.append(source.name)
            utterances = int(np.count_nonzero(stream == BOUNDARY))
            report.utterances += utterances
            report.tokens += len(stream) - utterances
            streams.append(stream)
    if cleaning.chat_codes and not all(source.is_chat for source in sources):
        report.notes.append("Plain text was cleaned as transcripts are.")
    selection.check(name, report)
    if not report.utterances:
        raise UmilaError(_why_empty(name, report))
    stream = streams[0] if len(streams) == 1 else np.concatenate(streams)
    return CodedCorpus(vocabulary, stream, cleaning, report)


def _read_lines(
    text: str, cleaning: Cleaning, vocabulary: Vocabulary, report: Report
) -> tuple[Ints, int]:
    """The stream of the lines with words, and how many lines are not blank."""
    # Each distinct word is cleaned once. CHAT codes reach across words, and so need whole lines.
    numbers, words = numbered(text, "\n" if cleaning.chat_codes else " ")
    cleaned = cleaning.tokenize(words)
    stream = spelled_out(numbers, vocabulary.encode(cleaned, grow=True))
    filled = utterances = int(np.count_nonzero(stream == BOUNDARY))
    line_ends = np.flatnonzero(numbers == 0)
    has_text = np.array([False, *(bool(word.strip()) for word in words)])
    if has_text.sum() > sum(map(bool, cleaned)):  # cleaning leaves nothing of some
        line_starts = np.append(0, line_ends[:-1])
        filled = int(np.logical_or.reduceat(has_text[numbers], line_starts).sum())
    blank, wordless = len(line_ends) - filled, filled - utterances
    report.dropped += Counter({"blank lines": blank, "without words": wordless})
    return stream, filled


def _why_empty(name: str, report: Report) -> str:
    if report.left_out:
        present = listing(list(report.left_out))
        return f"{name} has no words by the chosen speakers: use --speakers to add from {present}"
    if report.dropped.keys() - {"blank lines"}:
        return f"{name} has no words left after cleaning"
    return f"{name} is empty: it has no utterances"
