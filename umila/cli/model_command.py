"""What the commands on a saved model share: their arguments, and how they print."""

import argparse
import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NoReturn, TypeAlias

from umila.cli import COMMANDS, say
from umila.errors import UmilaError

if TYPE_CHECKING:  # these are slow to import, and `--help` should not wait
    import pandas as pd

    from umila.baselines.ngram import NGram
    from umila.corpus import Cleaning
    from umila.model import UMILA

LanguageModel: TypeAlias = "UMILA | NGram"

MAX_PADDED = 48  # characters in a column


class Parser(argparse.ArgumentParser):
    def __init__(self, command: str, details: str, *, model: bool = True) -> None:
        purpose = COMMANDS[command]
        super().__init__(f"umila {command}", description=f"{purpose[0].upper()}{purpose[1:]}.")
        self.epilog = details
        if model:
            self.add_argument("model", metavar="MODEL", help="a file from `umila train`")

    def add_items(self) -> None:
        self.add_argument(
            "file",
            metavar="FILE",
            help="text with one item a line, - (standard input), or CHAT: a file, folder or zip",
        )
        self.add_argument(
            "--fragments", action="store_true", help="the items are parts of sentences"
        )
        self.add_reading()

    def add_reading(self) -> None:
        self.add_argument("--encoding", default="utf-8", help="of the text (default: utf-8)")
        who = self.add_argument_group("speakers of a transcript, by code or role")
        who.add_argument("--speakers", metavar="A,B", help="keep these, or `all` (default: adults)")
        who.add_argument("--exclude", metavar="A,B", help="leave these out")

    def add_results(self) -> None:
        what = "a results folder, or one study or run in it (default: results)"
        self.add_argument("folder", metavar="DIR", nargs="?", default="results", help=what)

    def add_output(self, what: str) -> None:
        self.add_argument("-o", "--output", metavar="FILE", required=True, help=what)

    def error(self, message: str) -> NoReturn:
        raise UmilaError(f"{message}: see `{self.prog} --help`")


def load(path: str) -> "UMILA":
    from umila.model import UMILA

    return UMILA.load(path)


def load_any(path: str) -> LanguageModel:
    """For a command that needs no graph."""
    from umila.baselines.ngram import NGram
    from umila.model import UMILA, storage

    header, arrays = storage.read_model(path)
    kind = NGram if header.get("preset") == storage.NGRAM else UMILA
    with storage.checked(path):
        return kind.restored(header, arrays)


def cleaning_of(model: LanguageModel) -> "Cleaning":
    from umila.corpus import Cleaning

    return model.cleaning or Cleaning()


def read_lines(
    model: LanguageModel, arguments: argparse.Namespace
) -> tuple[list[list[str]], "pd.DataFrame"]:
    """The items that `add_items` asked for, cleaned as in training, and their origins by line."""
    import pandas as pd

    from umila.corpus import read_items
    from umila.corpus.report import transcript_columns

    who = {"speakers": arguments.speakers, "exclude": arguments.exclude}
    items = read_items(input_path(arguments.file), model.cleaning, arguments.encoding, **who)
    if items.report.files:
        say(str(items.report))
    elif model.cleaning is None:
        say("The model has no record of its cleaning, so items are only split at white space.")
    origins = [
        {"speaker": speaker, **origin}
        for transcript in items.report.transcripts
        for origin in [transcript_columns(transcript.name, transcript.age)]
        for speaker in transcript.speakers
    ]
    return items, pd.DataFrame(origins, index=range(1, len(origins) + 1))


def input_path(given: str) -> str:
    from umila.files import STANDARD_INPUT

    return STANDARD_INPUT if given == "-" else given


def typed_tokens(cleaning: "Cleaning", words: list[str]) -> list[str]:
    """The tokens of words from the command line."""
    text = " ".join(words)
    if not (tokens := cleaning.tokens(text)):
        raise UmilaError(f"the model's cleaning leaves no word of {text!r}")
    return tokens


def typed_node(model: "UMILA", words: list[str]) -> list[str]:
    """A node is no utterance: it has no CHAT codes, and may be a mark alone, such as `?`."""
    return typed_tokens(cleaning_of(model).changed(chat_codes=False), words)


def token_separator(model: LanguageModel) -> str:
    return "" if cleaning_of(model).unit == "character" else " "


def check_model_output(path: str) -> None:
    from umila.files import check_output
    from umila.model.storage import is_whole_model

    check_output(path, is_whole_model)


def print_lines(lines: Iterable[str]) -> None:
    from umila.files import explained

    with explained("write", "standard output"):
        sys.stdout.writelines(f"{line}\n" for line in lines)
        sys.stdout.flush()  # so that no summary follows what was not written


def print_table(table: "pd.DataFrame") -> None:
    """Aligned on a terminal, and as CSV anywhere else."""
    from umila.files import table_text

    if sys.stdout.isatty():
        rows = zip(*(_aligned(str(name), column) for name, column in table.items()), strict=True)
        print_lines("  ".join(row).rstrip() for row in rows)
    else:
        print_lines([table_text(table).removesuffix("\n")])


def _aligned(heading: str, column: "pd.Series[Any]") -> list[str]:
    """Text to the left and numbers to the right. A very long cell widens only its own row."""
    form = ".6g" if column.dtype.kind == "f" else ""
    known = zip(column.tolist(), column.notna(), strict=True)
    cells = [heading, *(format(value, form) if present else "" for value, present in known)]
    width = min(max(map(len, cells)), MAX_PADDED)
    pad = str.rjust if column.dtype.kind in "fiu" else str.ljust
    return [pad(cell, width) for cell in cells]
