"""The class that users meet."""

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from copy import copy, deepcopy
from dataclasses import asdict, fields, replace
from functools import partial
from itertools import islice, pairwise
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, ClassVar, Self

import numpy as np

from umila.corpus import Cleaning, Corpus
from umila.corpus.coded import CodedCorpus
from umila.errors import UmilaError, Unsuitable, check_choice, check_range
from umila.files import StrPath
from umila.kernels.table import Records
from umila.learner import Ability, Floats, Utterance
from umila.model import storage
from umila.model.covers import best_cuts, ranked_covers
from umila.model.memory import Memory
from umila.model.parameters import Parameters
from umila.model.probability import forward
from umila.model.production import produce
from umila.model.pruning import pruned
from umila.model.queries import Queries
from umila.model.transcripts import Heard, heard_in, with_transcripts
from umila.sentences import Producer, drawn
from umila.vocabulary import as_utterances

if TYPE_CHECKING:
    import pandas as pd

READOUT = ("p_generalize", "p_rand", "p_novel", "symmetric_similarity", "similarity_weights")
PRESETS = {  # the variants of the paper's section 4 are subclasses, imported when asked for
    "paper": "umila.model:UMILA",
    "plus": "umila.presets.plus:UMILAPlus",
    "segmenter": "umila.presets.segmenter:UMILASegmenter",
    "bounded": "umila.presets.bounded:UMILABounded",
}


class UMILA:
    """An incremental learner of a probabilistic grammar in the form of a graph.

    An utterance is a sequence of tokens, and a token is any string. The model can be queried at
    any time, and a query never changes it.

    Args:
        seed: Decides which alignments are kept.
        **parameters: Any fields of `Parameters`, which docs/model.md describes.

    Raises:
        UmilaError: If a parameter is unknown, or its value is out of range.
    """

    abilities: ClassVar[frozenset[Ability]] = frozenset(
        {"probability", "generation", "segmentation", "surprisal", "running", "graph"}
    )
    preset_name: ClassVar[str] = "paper"
    parameter_type: ClassVar[type[Parameters]] = Parameters
    readout: ClassVar[tuple[str, ...]] = READOUT  # the parameters that learning does not use

    def __init__(self, *, seed: int = 0, **parameters: Any) -> None:
        known = [field.name for field in fields(self.parameter_type)]
        for name in parameters:
            check_choice(f"a parameter of {type(self).__name__}", name, known)
        self._parameters = self.parameter_type(seed=seed, **parameters)
        self._memory = Memory.blank(self._parameters.rules())
        self._answers: Queries | None = None
        self.cleaning: Cleaning | None = None  # that of the first corpus learned
        self._transcripts: list[Heard] = []

    @staticmethod
    def preset(name: str, /, **parameters: Any) -> "UMILA":
        """A new model of the paper's kind, or of one of our variants.

        Args:
            name: "paper", "plus" (a better language model), "segmenter" or "bounded".
            **parameters: Any of that preset's parameters.

        Raises:
            UmilaError: If the preset or a parameter is unknown, or a value is out of range.
        """
        check_choice("preset", name, PRESETS)
        model: UMILA = resolve_name(PRESETS[name])(**parameters)
        return model

    def __repr__(self) -> str:
        tokens = self._memory.tokens
        return f"<{type(self).__name__}, mode {self.parameters.mode}, after {tokens:,} tokens>"

    @property
    def parameters(self) -> Parameters:
        return self._parameters

    @property
    def vocabulary(self) -> list[str]:
        """The tokens met so far, in order of first appearance."""
        return list(self._memory.vocabulary)

    @property
    def _queries(self) -> Queries:
        if self._answers is None:
            self._answers = Queries(self._memory, self.parameters)
        return self._answers

    def learn(self, utterances: Iterable[Utterance]) -> Self:
        """Learn from the utterances, in order. Learning in two calls equals learning in one.

        Args:
            utterances: Each a list of tokens, such as `read_corpus` gives.

        Returns:
            The model itself.

        Raises:
            UmilaError: If a token is not text, or the graph would outgrow its limit. After that,
                as after Ctrl-C, the model holds what it has read so far.
        """
        self._begin_learning(utterances)
        self._memory.learn(utterances)
        return self

    def note_transcripts(self, corpus: Corpus | CodedCorpus) -> None:
        """Before a corpus is learned in its own order: let `nodes` say where each node appeared."""
        self._transcripts = [*self._transcripts, *heard_in(corpus, self._memory.tokens)]

    def _begin_learning(self, utterances: Iterable[Utterance]) -> None:
        self._answers = None
        self.cleaning = self.cleaning or getattr(utterances, "cleaning", None)

    def running_surprisal(self, utterances: Iterable[Utterance]) -> Floats:
        """Learn, and predict each token just before it is learned.

        Returns:
            An approximate surprisal in nats for each token, in order, and none for a pause.

        Raises:
            UmilaError: As `learn` does, or if this preset cannot predict while it learns.
        """
        if "running" not in self.abilities:
            raise Unsuitable(f"the {self.preset_name} preset cannot predict while it learns")
        self._begin_learning(utterances)
        return self._memory.running_surprisal(utterances, float(self.parameters.p_rand))

    def score(self, items: Iterable[Utterance], sentence: bool = True) -> Floats:
        """The natural-log probability of each item. All unknown words count as one symbol.

        Args:
            items: Each a list of tokens. Give many at once, since they share much of the work.
            sentence: If false, the items are fragments, which need not begin or end a sentence.

        Raises:
            UmilaError: If an item is no list of tokens, or too long for nested slots to parse.
        """
        return np.concatenate([[], *map(forward, self._queries.trellises(items, sentence))])

    def surprisal(self, items: Iterable[Utterance]) -> list[Floats]:
        """How unexpected each token of each sentence is, given those before it.

        Returns:
            For each item, the surprisal in nats of each token and then of the end. These sum to
            minus its score.

        Raises:
            UmilaError: As `score` does.
        """
        return list(self._queries.surprisals(items))

    def generate(self, n: int, seed: int = 0, max_tokens: int = 1000) -> list[list[str]]:
        """Draw sentences from the distribution that `score` gives.

        Args:
            n: How many.
            seed: The same seed gives the same sentences, however many are drawn.
            max_tokens: A longer sentence is cut short here, with a warning.

        Returns:
            A list of tokens for each sentence. `<unk>` stands for an unknown word.

        Raises:
            UmilaError: If an argument is no whole number in its range.
        """
        return list(self.sentences(n, seed, max_tokens))

    def sentences(self, n: int, seed: int = 0, max_tokens: int = 1000) -> Iterator[list[str]]:
        """As `generate`, one at a time, for more sentences than memory holds."""
        return drawn(self._producer(), self._memory.vocabulary, n, seed, max_tokens)

    def _producer(self) -> Producer:
        return partial(produce, self._queries.choices)

    def segment(self, items: Iterable[Utterance], sentence: bool = True) -> list[list[list[str]]]:
        """Divide each item as its most probable cover does. Arguments and errors are `score`'s.

        Returns:
            For each item a list of chunks, each a list of tokens.
        """
        items, queries = as_utterances(items), self._queries
        cuts = (
            cuts
            for trellis in queries.trellises(items, sentence)
            for cuts in best_cuts(trellis, queries.grammar.rows)
        )
        return [
            [list(item[start:end]) for start, end in pairwise(places)]
            for item, places in zip(items, cuts, strict=True)
        ]

    def covers(self, item: Utterance, k: int = 10) -> "pd.DataFrame":
        """The most probable ways to divide a sentence into nodes.

        Args:
            item: A list of tokens.
            k: How many covers, at most.

        Returns:
            A row for each: `cover`, `log_probability`, `probability`, and its `share` of the
            sentence's probability.

        Raises:
            UmilaError: As `score` does.
        """
        import pandas as pd

        check_range("k", k, 1, 10**6, whole=True)
        (item,) = as_utterances([item])
        (trellis,) = self._queries.trellises([item])
        total, bracketed = forward(trellis)[0], self._queries.inspector.bracketed
        rows = [
            (
                " ".join(bracketed(trellis.chart.pieces, piece, item) for piece in cover),
                log_p,
                math.exp(log_p),
                math.exp(log_p - total),
            )
            for cover, log_p in islice(ranked_covers(trellis), k)
        ]
        return pd.DataFrame(rows, columns=["cover", "log_probability", "probability", "share"])

    def similar(self, node: Utterance, k: int = 5) -> "pd.DataFrame":
        """The nodes that this one is most similar to.

        Args:
            node: Its tokens, with `"_"` for a slot.
            k: How many, at most.

        Returns:
            A row for each, with its text in `node`, and its `similarity`.

        Raises:
            UmilaError: If the model has no such node.
        """
        check_range("k", k, 1, whole=True)
        inspector = self._queries.inspector
        return inspector.nearest(self._queries.grammar.similarity.of(inspector.find(node)), k)

    def similarity(self, nodes: Sequence[Utterance]) -> Floats:
        """The similarities among some nodes, each given as for `similar`.

        Returns:
            The matrix of each row's similarity to each column, with 0 on its diagonal.

        Raises:
            UmilaError: If the model lacks one of the nodes.
        """
        rows = [self._queries.inspector.find(node) for node in nodes]
        return self._queries.grammar.similarity.among(np.array(rows, np.int64))

    def nodes(self) -> "pd.DataFrame":
        """Every node but BEGIN and END, with its weight, origin and compositions."""
        return with_transcripts(self._queries.inspector.nodes(), self._transcripts)

    def edges(
        self,
        node: Utterance | None = None,
        *,
        min_weight: float = 0,
        among: Collection[str] | None = None,
    ) -> "pd.DataFrame":
        """The temporal, filler and interchange (SIWW) edges.

        Args:
            node: Give only the edges of this node, such as `["the", "_", "?"]`.
            min_weight: Leave out lighter edges, which saves time and memory in a large model.
            among: Give only the edges among these tokens, BEGIN and END.

        Returns:
            A row for each edge: `source`, `target`, `kind`, `weight`, `source_id`, `target_id`.

        Raises:
            UmilaError: If the model has no such node.
        """
        check_range("min_weight", min_weight, 0)
        inspector = self._queries.inspector
        return inspector.edges(None if node is None else inspector.find(node), min_weight, among)

    def with_parameters(self, **changes: Any) -> Self:
        """A copy with other values for parameters that play no part in learning.

        Args:
            **changes: Any of those that the attribute `readout` names, such as `p_generalize`.

        Raises:
            UmilaError: If learning uses the parameter, or its value is out of range.
        """
        for name in changes:
            check_choice("a parameter that can change after learning", name, self.readout)
        return self._copy(deepcopy(self._memory), replace(self.parameters, **changes))

    def pruned(self, threshold: float = 0.1) -> Self:
        """A copy without the collocations that hardly occur outside a longer one (note 9).

        Args:
            threshold: A collocation goes if its weight is within this share of the longer one's.

        Raises:
            UmilaError: If the threshold is not from 0 to 1.
        """
        check_range("threshold", threshold, 0, 1)
        return self._copy(pruned(self._memory, threshold), self.parameters)

    def _copy(self, memory: Memory, parameters: Parameters) -> Self:
        other = copy(self)
        other._memory, other._parameters, other._answers = memory, parameters, None
        return other

    def save(self, path: StrPath) -> None:
        """Write the model to one file, which appears whole or not at all.

        Raises:
            UmilaError: If the place cannot be written, or holds any file but an undamaged model.
        """
        header = {
            "preset": self.preset_name,
            "parameters": asdict(self.parameters),
            "cleaning": self.cleaning and asdict(self.cleaning),
            "tokens": self.vocabulary,
            "transcripts": self._transcripts,
        }
        storage.write_model(path, header, self._arrays())

    @staticmethod
    def load(path: StrPath) -> "UMILA":
        """A saved model, which scores and goes on learning as if it had never been saved.

        Raises:
            UmilaError: If the file is missing, damaged, from a newer umila, or no U-MILA model.
        """
        header, arrays = storage.read_model(path)
        if header.get("preset") == storage.NGRAM:
            raise UmilaError(f"{path} is an n-gram model, which has no graph and finds no chunks")
        with storage.checked(path):
            return UMILA.restored(header, arrays)

    @staticmethod
    def restored(header: dict[str, Any], arrays: dict[str, Records]) -> "UMILA":
        """From the parts of a model file."""
        model = UMILA.preset(header["preset"], **header["parameters"])
        model._restore(header["tokens"], arrays)
        model.cleaning = header["cleaning"] and Cleaning(**header["cleaning"])
        model._transcripts = [Heard(*each) for each in header.get("transcripts", [])]
        return model

    def _arrays(self) -> dict[str, Records]:
        return storage.arrays_of(self._memory)

    def _restore(self, tokens: list[str], arrays: dict[str, Records]) -> None:
        self._memory = storage.memory_of(self.parameters.rules(), tokens, arrays)
