"""In which transcript, and so at what age of the child, each node appeared."""

from itertools import accumulate
from typing import TYPE_CHECKING, NamedTuple

from umila.corpus import Corpus
from umila.corpus.coded import CodedCorpus
from umila.corpus.report import transcript_columns
from umila.streams import lengths

if TYPE_CHECKING:
    import pandas as pd


class Heard(NamedTuple):
    """A transcript, and its first and last tokens among all that a model has read."""

    name: str
    age: str
    first: int
    last: int


def heard_in(corpus: Corpus | CodedCorpus, read_before: int) -> list[Heard]:
    """The transcripts of a corpus, which may have been cut short."""
    if not corpus.report.transcripts:
        return []
    sizes = lengths(corpus.stream).tolist() if isinstance(corpus, CodedCorpus) else map(len, corpus)
    read = list(accumulate(sizes, initial=read_before))
    return [
        Heard(each.name, each.age, read[each.start] + 1, read[end])
        for each in corpus.report.transcripts
        if (end := min(each.start + len(each.speakers), len(read) - 1)) > each.start
    ]


def with_transcripts(nodes: "pd.DataFrame", transcripts: list[Heard]) -> "pd.DataFrame":
    """The new columns are empty for a node that plain text gave rise to."""
    import pandas as pd

    if not transcripts:
        return nodes
    # These nodes are made before the clock has counted their first token.
    token = nodes["created_at"] + nodes["created_by"].isin(["input", "segmentation"])
    stretches = pd.IntervalIndex.from_tuples([each[2:] for each in transcripts], closed="both")
    columns = pd.DataFrame([transcript_columns(each.name, each.age) for each in transcripts])
    return nodes.join(columns.reindex(stretches.get_indexer(pd.Index(token))).set_axis(nodes.index))
