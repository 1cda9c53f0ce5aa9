"""What the workbench asks of a learner.

A learner needs `learn` and `score`. Anything more it declares in a class attribute, `abilities`.
"""

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING, Literal, Protocol, TypeAlias, TypeGuard

import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:
    import pandas as pd

Utterance: TypeAlias = Sequence[str]
Floats: TypeAlias = NDArray[np.float64]
Ints: TypeAlias = NDArray[np.int64]

Ability: TypeAlias = Literal[
    "probability",  # scores are natural-log probabilities, which sum to 1 over sentences
    "generation",  # see Generator
    "segmentation",  # see Segmenter
    "surprisal",  # see Predictor
    "running",  # see RunningPredictor
    "graph",  # see Graph
    "text",  # see Reader
]


class Learner(Protocol):
    def learn(self, utterances: Sequence[Utterance]) -> object:
        """Learn from the utterances, in order. A second call goes on where the first ended.

        Args:
            utterances: Each is the tokens between two pauses.

        Returns:
            Anything: the workbench ignores it. Our own learners return themselves.

        Raises:
            Unsuitable: If the learner cannot take this input. A sweep then skips the run.
        """

    def score(self, items: Sequence[Utterance], sentence: bool = True) -> Floats:
        """Score test items, without learning from them.

        Args:
            items: Sequences of tokens, which need not have been heard.
            sentence: Whether the items are whole utterances, rather than fragments of one.

        Returns:
            One number for each item, higher if it is more familiar. It may be -inf, but not NaN.
        """


class Generator(Learner, Protocol):
    def generate(self, n: int, seed: int = 0, max_tokens: int = 1000) -> list[list[str]]:
        """Draw sentences.

        Args:
            n: How many.
            seed: The same seed gives the same sentences.
            max_tokens: A longer sentence is cut here, with a warning.

        Returns:
            The tokens of each sentence.
        """


class Segmenter(Learner, Protocol):
    def segment(self, items: Sequence[Utterance]) -> list[list[list[str]]]:
        """Divide items into chunks.

        Returns:
            For each item its chunks in order, each a list of tokens.
        """


class Predictor(Learner, Protocol):
    def surprisal(self, items: Sequence[Utterance]) -> list[Floats]:
        """Say how unexpected each token of a sentence is, given those before it.

        Returns:
            For each item, the surprisal in nats of each token and then of the end.
        """


class RunningPredictor(Learner, Protocol):
    def running_surprisal(self, utterances: Sequence[Utterance]) -> Floats:
        """Learn the utterances, and say how unexpected each token was just before it was learned.

        Returns:
            One surprisal in nats for each token, in order, and none for a pause. No value depends
            on a later token.
        """


class Graph(Learner, Protocol):
    """A learner whose knowledge can be read as nodes and edges. A node is spelled in tokens."""

    @property
    def vocabulary(self) -> list[str]:
        """The tokens met so far, in order of first appearance."""

    def nodes(self) -> "pd.DataFrame":
        """A row for each node, with at least `node`, `kind` and `weight`."""

    def edges(
        self, node: Utterance | None = None, *, among: Collection[str] | None = None
    ) -> "pd.DataFrame":
        """All edges, or one node's, with at least `source`, `target`, `kind` and `weight`."""

    def similar(self, node: Utterance, k: int = 5) -> "pd.DataFrame":
        """The `k` nodes that this one is most similar to, as `node` and `similarity`."""

    def similarity(self, nodes: Sequence[Utterance]) -> Floats:
        """The matrix of similarities among these nodes, with 0 on the diagonal."""


class Reader(Learner, Protocol):
    def score_text(self, texts: Sequence[str]) -> Floats:
        """As `score`, but of items as their file has them, before any cleaning."""


def abilities(learner: object) -> frozenset[Ability]:
    """What a learner, or its class, declares that it can do besides `learn` and `score`."""
    return frozenset(getattr(learner, "abilities", ()))


def has_graph(learner: object) -> TypeGuard[Graph]:
    """Whether the learner declares the ability `graph`."""
    return "graph" in abilities(learner)
