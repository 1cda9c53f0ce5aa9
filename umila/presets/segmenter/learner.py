"""The class that users meet."""

from collections.abc import Iterable
from copy import deepcopy
from dataclasses import replace
from typing import TYPE_CHECKING, Any, ClassVar, Self

import numpy as np

from umila.kernels.slicing import in_slices
from umila.kernels.table import WEIGHTS, Records, new_table, table_of, typed, used
from umila.learner import Utterance
from umila.model.learner import UMILA
from umila.model.parameters import Parameters
from umila.presets.segmenter.grams import EMPTY, GRAM, new_grams
from umila.presets.segmenter.lattice import mark_words, new_lattice
from umila.presets.segmenter.learning import SegmentingMemory
from umila.presets.segmenter.lexicon import WORD, Lexicon, from_format_1
from umila.presets.segmenter.parameters import SINCE_FORMAT_2, SegmenterParameters
from umila.streams import chunks
from umila.vocabulary import as_utterances

if TYPE_CHECKING:
    import pandas as pd


class UMILASegmenter(UMILA):
    """U-MILA that divides its input into words as it hears it, and makes nodes of them.

    The graph is counted, scored and sampled as in the paper; `segment` alone reads it differently.

    Args:
        seed: As for `UMILA`. Segmentation draws nothing at random.
        parameters: The fields of `SegmenterParameters`.

    Raises:
        UmilaError: If a parameter is unknown or out of range.
    """

    abilities = UMILA.abilities - {"running"}  # it divides a window before it learns any of it
    preset_name: ClassVar[str] = "segmenter"
    parameter_type: ClassVar[type[Parameters]] = SegmenterParameters
    _parameters: SegmenterParameters
    _memory: SegmentingMemory

    def __init__(self, *, seed: int = 0, **parameters: Any) -> None:
        super().__init__(seed=seed, **parameters)
        self._adopt(Lexicon(new_table(WORD), new_grams()))

    def _adopt(self, lexicon: Lexicon) -> None:
        lattice = new_lattice(self._memory.rules, self._parameters.weights())
        self._memory = SegmentingMemory(**vars(self._memory), lexicon=lexicon, lattice=lattice)

    def segment(self, items: Iterable[Utterance], sentence: bool = True) -> list[list[list[str]]]:
        """For each item, its likeliest words, known or new. Fragments are divided alike."""
        items, memory = as_utterances(items), self._memory
        stream = memory.vocabulary.encode(items, grow=False)
        cuts = np.zeros(len(stream), np.bool_)
        lattice = new_lattice(memory.rules, memory.lattice.weights)  # a query shares no scratch
        arguments = memory.graph.nodes, memory.lexicon, lattice, stream, cuts
        in_slices("segmenting", "tokens", len(stream), mark_words, *arguments)
        return chunks(items, stream, cuts)

    def nodes(self) -> "pd.DataFrame":
        """The paper's table, and `as_word`: how many of a node's occurrences were as a word."""
        nodes, words = super().nodes(), used(self._memory.lexicon.words)
        counts = np.bincount(words["first"], words["weight"], len(self._memory.graph.nodes.rows))
        return nodes.assign(as_word=counts[nodes["id"].to_numpy()])

    def pruned(self, threshold: float = 0.1) -> Self:
        """The paper's pruning. The copy also forgets that the dropped nodes were words."""
        other, lexicon = super().pruned(threshold), deepcopy(self._memory.lexicon)
        before, after = (used(model._memory.graph.nodes)["kind"] for model in (self, other))
        words = used(lexicon.words)
        dropped = (before != after)[words["first"]]
        words["weight"][dropped] = words["opened"][dropped] = 0.0
        other._adopt(lexicon)
        return other

    def _arrays(self) -> dict[str, Records]:
        lexicon = self._memory.lexicon
        return super()._arrays() | {"words": used(lexicon.words), "grams": used(lexicon.grams)}

    def _restore(self, tokens: list[str], arrays: dict[str, Records]) -> None:
        words, grams = arrays["words"], arrays["grams"]
        if words.dtype == WEIGHTS:  # it goes on as it began, without the later cues
            words = from_format_1(words)
            unused: dict[str, Any] = dict.fromkeys(SINCE_FORMAT_2, 0.0)
            self._parameters = replace(self._parameters, **unused)
        if len(grams) <= EMPTY:
            raise ValueError("the arrays do not match")
        super()._restore(tokens, arrays)
        self._adopt(Lexicon(table_of(typed(words, WORD)), table_of(typed(grams, GRAM))))
