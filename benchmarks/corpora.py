"""The commands on large corpora, by the clock, beside KenLM if that is on the path."""

import re
import shutil
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from .commands import UMILA, wall
from .timing import DATA, Row, corpus, present

# By default it takes most of the machine's memory, which only makes it slower here.
ESTIMATE = "lmplz -o 5 -S 2G -T . --discount_fallback < {text} > {model}.arpa"
QUERY = "query {model}.arpa < {text}"
STORIES = DATA.folder / "natural-stories/all_stories.tok"
RUNS = 3


def kenlm() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if not (has_peer := all(map(shutil.which, ("lmplz", "query")))):
            print("KenLM is left out: `lmplz` and `query` are not on the path.", file=sys.stderr)

        def write(name: str, utterances: Sequence[Sequence[str]]) -> None:
            lines = (f"{' '.join(utterance)}\n" for utterance in utterances)
            (folder / name).write_text("".join(lines), encoding="utf-8")

        def race(what: str, ours: list[str], theirs: str) -> Row:
            """The best of a few runs, taken in turn."""
            times = []
            for _ in range(RUNS):
                if "-o" in ours:
                    (folder / ours[-1]).unlink(missing_ok=True)
                peer = wall(folder, "sh", "-c", theirs) if has_peer else 0.0
                times.append((wall(folder, UMILA, *ours), peer))
            own, peer = map(min, zip(*times, strict=True))
            return Row(what, own, f"`{theirs.split()[0]}`", peer) if has_peer else Row(what, own)

        def train(what: str, model: str, utterances: Sequence[Sequence[str]]) -> Row:
            write(text := f"{model}.txt", utterances)
            return race(what, ["train", text, "-o", model], ESTIMATE.format(text=text, model=model))

        def score(what: str, model: str, items: Sequence[Sequence[str]], *options: str) -> Row:
            write(text := "items.txt", items)
            return race(
                what, ["score", model, text, *options], QUERY.format(text=text, model=model)
            )

        if present("childes"):
            _, speech = corpus("childes")
            yield train("`umila train` on childes", "all", speech[:-1000])
            yield score("`umila score`, 1,000 utterances", "all", speech[-1000:])
            if STORIES.exists():
                yield train("`umila train` on half of it", "half", speech[: len(speech) // 2])
                yield score(
                    "The surprisal of 10,000 words of prose", "half", _prose(), "--surprisal"
                )
        if present("birdsong"):
            songs = DATA.text("birdsong", ".", "character")
            yield train("`umila train` on birdsong", "songs", songs)
            yield score("`umila score`, 100 songs", "songs", songs[:100])


def _prose() -> list[list[str]]:
    """Natural Stories, a sentence at a time, cleaned roughly as the speech was."""
    rows = STORIES.read_text(encoding="utf-8").splitlines()
    text = " ".join(row.split("\t")[0] for row in rows[1:]).lower()
    return [re.findall(r"[a-z]+|\?", sentence) for sentence in re.split(r"(?<=[.?!]) ", text)]
