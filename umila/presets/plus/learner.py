"""The class that users meet."""

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING, Any, NoReturn, Self

import numpy as np

from umila.errors import UmilaError
from umila.kernels.table import Records
from umila.learner import Floats, Utterance
from umila.model import UMILA
from umila.model.queries import Queries
from umila.presets.plus.consolidation import Expectations, consolidate
from umila.presets.plus.parameters import PlusParameters
from umila.presets.plus.prediction import log_probabilities
from umila.presets.plus.production import produce
from umila.presets.plus.windows import FIRST_TOKEN, PlusMemory
from umila.sentences import Producer
from umila.streams import by_utterance, totals

if TYPE_CHECKING:
    import pandas as pd


class UMILAPlus(UMILA):
    """A language model that mixes n-grams of words and of their classes with two small networks.

    No prediction uses the paper's graph, which is built only if `nodes`, `edges`, `similar`,
    `similarity` or `segment` asks for it.

    Args:
        seed: Decides the search for classes, the networks' training, and the graph.
        parameters: The fields of `PlusParameters`.

    Raises:
        UmilaError: If a parameter is unknown or out of range, or has no effect on this preset.
    """

    abilities = UMILA.abilities - {"running"}  # its classes are found from all the input at once
    preset_name = "plus"
    parameter_type = PlusParameters
    readout = (
        "partitions",
        "cues",
        "replays",
        "p_novel",
        "symmetric_similarity",
        "similarity_weights",
    )
    _parameters: PlusParameters
    _memory: PlusMemory

    def __init__(self, *, seed: int = 0, **parameters: Any) -> None:
        super().__init__(seed=seed, **parameters)
        self._memory = PlusMemory(**vars(self._memory))
        self._consolidated: Expectations | None = None

    @property
    def _expectations(self) -> Expectations:
        if self._consolidated is None:
            self._consolidated = consolidate(self._memory, self._parameters)
        return self._consolidated

    @property
    def _queries(self) -> Queries:
        if self._answers is None:
            self._memory.build_graph()
        return super()._queries

    def learn(self, utterances: Iterable[Utterance]) -> Self:
        self._consolidated = None
        return super().learn(utterances)

    def score(self, items: Iterable[Utterance], sentence: bool = True) -> Floats:
        stream = self._memory.vocabulary.encode(items, grow=False)
        return totals(log_probabilities(self._expectations, stream, sentence), stream)

    def surprisal(self, items: Iterable[Utterance]) -> list[Floats]:
        stream = self._memory.vocabulary.encode(items, grow=False)
        return by_utterance(-log_probabilities(self._expectations, stream, sentence=True), stream)

    def _producer(self) -> Producer:
        return partial(produce, self._expectations)

    def classes(self) -> "pd.DataFrame":
        """Every token's class in each partition. A class is named after its earliest token.

        Returns:
            A row for each token, with the columns `token`, `partition_1`, `partition_2` and so on.
        """
        import pandas as pd

        tokens = np.array(self.vocabulary, object)
        columns = {"token": tokens}
        for number, classes in enumerate(self._expectations.partitions[:, FIRST_TOKEN:], 1):
            _, earliest, own = np.unique(classes, return_index=True, return_inverse=True)
            columns[f"partition_{number}"] = tokens[earliest[own]]
        return pd.DataFrame(columns, dtype=str)

    def with_parameters(self, **changes: Any) -> Self:
        other = super().with_parameters(**changes)
        other._consolidated = None
        return other

    def covers(self, item: Utterance, k: int = 10) -> NoReturn:
        """Refused: no probability of this preset is a sum over covers."""
        raise UmilaError("the plus preset predicts word by word, not by covers: see surprisal")

    def pruned(self, threshold: float = 0.1) -> NoReturn:
        """Refused: it would change no score."""
        raise UmilaError("pruning would change no score of the plus preset: use the paper's model")

    def _arrays(self) -> dict[str, Records]:
        return super()._arrays() | {
            "windows": self._memory.counted(),
            "unread": self._memory.unread(),
        }

    def _restore(self, tokens: list[str], arrays: dict[str, Records]) -> None:
        super()._restore(tokens, arrays)
        unread = arrays.get("unread", np.zeros(0, np.int32))  # in format 1 the graph has read all
        self._memory = PlusMemory.around(self._memory, arrays["windows"], unread)
