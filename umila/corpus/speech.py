"""The utterances of the chosen speakers of a transcript."""

from collections import Counter
from collections.abc import Iterable, Iterator

from umila.corpus import chat
from umila.corpus.cleaning import Cleaning
from umila.corpus.report import MAX_NAMED, Report, Transcript, listing
from umila.corpus.sources import Source
from umila.corpus.speakers import Speaker, child_age, declared_speakers
from umila.errors import UmilaError


class Selection:
    """Whose speech is wanted."""

    def __init__(
        self, speakers: str | Iterable[str] | None, exclude: str | Iterable[str] | None
    ) -> None:
        self.wanted, self.excluded = _names(speakers), _names(exclude)
        self.met: set[Speaker] = set()
        self.assumed: set[Speaker] = set()  # to be adults

    def keeps(self, speaker: Speaker) -> bool:
        self.met.add(speaker)
        if speaker.names & self.excluded.keys():
            return False
        if not self.wanted:
            if speaker.is_only_assumed_adult:
                self.assumed.add(speaker)
            return speaker.is_adult
        return "all" in self.wanted or bool(speaker.names & self.wanted.keys())

    def check(self, corpus_name: str, report: Report) -> None:
        """Speak up about a name that matched nobody, which may be mistyped."""
        known = {"all"}.union(*(speaker.names for speaker in self.met))
        if missing := [name for key, name in self.wanted.items() if key not in known]:
            present = ", ".join(sorted(set(map(str, self.met))))
            choices = f"it has {present}" if present else "plain text has no speakers"
            raise UmilaError(f"{corpus_name} has no speaker {missing[0]}: {choices}")
        if missing := [name for key, name in self.excluded.items() if key not in known]:
            report.notes.append(f"There was no speaker {listing(missing)} to exclude.")
        if assumed := sorted(set(map(str, self.assumed))):
            report.notes.append(
                f"Only assumed to be adult, for want of an age: {listing(assumed, MAX_NAMED)}."
            )


def _names(given: str | Iterable[str] | None) -> dict[str, str]:
    """Codes or roles as typed, by their lower case. Commas or spaces separate them."""
    joined = given if isinstance(given, str) else " ".join(given or ())
    return {name.casefold(): name for name in joined.replace(",", " ").split()}


def read_speech(
    source: Source, cleaning: Cleaning, selection: Selection, report: Report
) -> tuple[list[list[str]], int]:
    """The chosen speakers' utterances, and how many the file has in all."""
    utterances: list[list[str]] = []
    found = 0
    for transcript in chat.transcripts(source.text):
        everyone, declared = chat.speech(transcript), declared_speakers(transcript)
        start, speakers = report.utterances + len(utterances), []
        for code, tokens in _cleaned(everyone, declared, cleaning, selection, report):
            speakers.append(code)
            utterances.append(tokens)
        if speakers:
            report.transcripts.append(
                Transcript(source.inner, child_age(declared), start, speakers)
            )
        found += len(everyone)
    return utterances, found


def _cleaned(
    everyone: list[tuple[str, str]],
    declared: dict[str, Speaker],
    cleaning: Cleaning,
    selection: Selection,
    report: Report,
) -> Iterator[tuple[str, list[str]]]:
    """The code and tokens of each utterance that is kept. The rest go into the report."""
    labels = {}
    for code, count in Counter(code for code, _ in everyone).items():
        speaker = declared.get(code, Speaker(code))
        if selection.keeps(speaker):
            labels[code] = str(speaker)
        else:
            report.left_out[str(speaker)] += count
    speech = [(code, tier) for code, tier in everyone if code in labels]
    cleaned = cleaning.transcribe([tier for _, tier in speech])
    for (code, _), spoken in zip(speech, cleaned, strict=True):
        if not spoken.tokens:
            report.dropped["unintelligible" if spoken.unintelligible else "without words"] += 1
            continue
        report.kept[labels[code]] += 1
        report.kept_tokens[labels[code]] += len(spoken.tokens)
        report.unintelligible += spoken.unintelligible
        report.bridged += spoken.bridges
        yield code, spoken.tokens
