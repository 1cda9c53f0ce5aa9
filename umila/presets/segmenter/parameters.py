"""The segmenter's parameters. docs/variants.md says how the defaults were chosen."""

from dataclasses import dataclass
from typing import NamedTuple

from umila.errors import check_range
from umila.model.parameters import Parameters

# A model of format 1 has all of these at 0.
SINCE_FORMAT_2 = (
    "count_cue",
    "opening_cue",
    "spelling_cue",
    "length_cue",
    "short_cost",
    "word_cost",
    "entropy_cue",
    "early_cue",
)


class Weights(NamedTuple):
    """The parameters of segmentation, in the form that compiled code uses."""

    novelty: float
    familiar_at: float
    sharpness: float
    count_cue: float
    opening_cue: float
    compound_cost: float
    spelling_cue: float
    length_cue: float
    length_cost: float
    short_cost: float
    lone_cost: float
    word_cost: float
    entropy_cue: float
    early_cue: float
    edge_cue: float
    variety_cue: float


@dataclass(frozen=True)
class SegmenterParameters(Parameters):
    mode: str = "flat"  # the only collocations are then the words that segmentation finds
    novelty: float = 0.45  # the count that all unheard words share
    familiar_at: float = 60.0  # a word heard this often gets half of its count
    sharpness: float = 0.28  # the power of the odds between divisions: lower keeps more doubt
    count_cue: float = 3.4  # for a word that has often been one
    opening_cue: float = 2.5  # for a word that often begins utterances
    compound_cost: float = 0.7  # on a word that is two commoner words
    spelling_cue: float = 0.92  # for a word that is spelt like the others
    length_cue: float = 1.5  # for a word of a length that short utterances often have
    length_cost: float = 0.36  # on the square of a word's information
    short_cost: float = 8.4  # on a word of little information
    lone_cost: float = 0.0  # on a word of one token
    word_cost: float = 2.3  # on every word, by the log of the number heard
    entropy_cue: float = 3.15  # for every word, by the entropy of the tokens
    early_cue: float = 2400.0  # for every word, while tokens are new and often stand alone
    edge_cue: float = 0.25  # for a boundary where utterances tend to end or begin
    variety_cue: float = 0.23  # for a boundary where the next token is hard to predict

    def __post_init__(self) -> None:
        super().__post_init__()
        for name in Weights._fields:
            positive = name in ("novelty", "sharpness")
            check_range(name, getattr(self, name), 0, 1e6, exclusive=positive)

    def weights(self) -> Weights:
        return Weights(*(float(getattr(self, name)) for name in Weights._fields))
