"""Files to utterances."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, SupportsIndex, overload

from umila.corpus.cleaning import CHAT_CLEANING, Cleaning, Unit, collector_paused
from umila.corpus.report import Report
from umila.corpus.sources import read_source
from umila.corpus.speech import Selection
from umila.corpus.word_tables import refuse_table
from umila.errors import UmilaError
from umila.files import File, StrPath, expanded

if TYPE_CHECKING:
    from umila.corpus.coded import CodedCorpus


class Corpus(list[list[str]]):
    """Utterances as lists of tokens, with how they were cleaned and what was left out.

    Slices, copies and sums keep both, so that a model that learns from one knows its cleaning.
    """

    def __init__(
        self,
        utterances: Iterable[list[str]] = (),
        cleaning: Cleaning | None = None,
        report: Report | None = None,
    ) -> None:
        super().__init__(utterances)
        self.cleaning = cleaning or Cleaning()
        self.report = report or Report()

    @overload
    def __getitem__(self, index: SupportsIndex) -> list[str]: ...
    @overload
    def __getitem__(self, index: slice) -> "Corpus": ...
    def __getitem__(self, index: SupportsIndex | slice) -> "list[str] | Corpus":
        if isinstance(index, slice):
            return self._like(super().__getitem__(index))
        return super().__getitem__(index)

    def __add__(self, other: list[list[str]]) -> "Corpus":  # type: ignore[override]
        return self._like(super().__add__(other))

    def __mul__(self, times: SupportsIndex) -> "Corpus":
        return self._like(super().__mul__(times))

    def copy(self) -> "Corpus":
        return self._like(self)

    def _like(self, utterances: Iterable[list[str]]) -> "Corpus":
        return Corpus(utterances, self.cleaning, self.report)


def read_corpus(
    paths: StrPath | Iterable[StrPath],
    unit: Unit | None = None,
    *,
    speakers: str | Iterable[str] | None = None,
    exclude: str | Iterable[str] | None = None,
    encoding: str = "utf-8",
    cleaning: Cleaning | None = None,
    **steps: Any,
) -> Corpus:
    """Read CHAT transcripts, or text with one utterance a line.

    Text is split at white space and otherwise left as it is. Transcripts give the adults' speech,
    in lower case, split at apostrophes, with ? as the only punctuation.

    Args:
        paths: Files, folders or zips.
        unit: What a token is: "word", the default, or "character".
        speakers: The codes or roles of those whose speech is wanted, or "all".
        exclude: The codes or roles of those to leave out.
        encoding: That of the files, unless they start with a byte-order mark.
        cleaning: Replaces the default cleaning. Give a model's own, to read test items for it.
        **steps: Change single fields of the cleaning, such as `lowercase=True`.

    Returns:
        A list of utterances, each a list of tokens. Its `report` says what was left out.

    Raises:
        UmilaError: If a file cannot be read, a speaker is not there, or no words are left.
    """
    from umila.corpus.coded import read_coded  # numba is slow to import

    if unit is not None:
        steps["unit"] = unit
    corpus = read_coded(
        paths, speakers=speakers, exclude=exclude, encoding=encoding, cleaning=cleaning, **steps
    )
    return _as_lists(corpus)


def read_items(
    path: StrPath,
    cleaning: Cleaning | None = None,
    encoding: str = "utf-8",
    *,
    speakers: str | Iterable[str] | None = None,
    exclude: str | Iterable[str] | None = None,
) -> Corpus:
    """The tokens of each line of a text file, in order. A blank line has none.

    A transcript, a folder or a zip gives its utterances, as it does to `read_corpus`.
    """
    from umila.corpus.coded import coded_sources

    if expanded(path).is_dir() or expanded(path).suffix.lower() == ".zip":
        return read_corpus(
            path, speakers=speakers, exclude=exclude, encoding=encoding, cleaning=cleaning
        )
    source = read_source(File.at(path), encoding)
    if not source.text.strip():
        raise UmilaError(f"{path} is empty")
    selection = Selection(speakers, exclude)
    if source.is_chat:
        return _as_lists(
            coded_sources([source], cleaning or CHAT_CLEANING, Report(), selection, str(path))
        )
    refuse_table(source.text, path)
    items = Corpus((), cleaning)
    selection.check(str(path), items.report)
    with collector_paused():
        items.extend(items.cleaning.tokenize(_lines(source.text)))
    return items


def _as_lists(coded: "CodedCorpus") -> Corpus:
    with collector_paused():
        return Corpus(coded, coded.cleaning, coded.report)


def _lines(text: str) -> list[str]:
    # Not splitlines, which also breaks where an editor does not, and so would shift line numbers.
    return text.removesuffix("\n").split("\n") if text else []
