"""The class that users meet."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from functools import partial
from typing import Any, Self

import numpy as np

from umila.baselines.ngram.counting import (
    FIRST_NGRAM,
    NGRAMS,
    count,
    is_sound,
    new_ngrams,
)
from umila.baselines.ngram.production import choices_of, produce
from umila.baselines.ngram.running import Running, predict, sum_up
from umila.baselines.ngram.scoring import score
from umila.baselines.ngram.smoothing import FULL, Counts, Estimate, estimate, passed_down
from umila.baselines.traces import (
    check_weighings,
    fading_rate,
    replay,
    retention,
    traces_of,
    trials_of,
)
from umila.corpus import Cleaning
from umila.errors import UmilaError, Unsuitable, check_choice, check_range
from umila.files import StrPath
from umila.kernels.slicing import slices
from umila.kernels.sparse import grouped
from umila.kernels.table import Records, grown, table_of, typed, used
from umila.learner import Floats, Ints, Utterance
from umila.model import storage
from umila.sentences import drawn
from umila.streams import by_utterance, check_limit, lengths, totals
from umila.vocabulary import Vocabulary

MAX_NGRAMS = 100_000_000  # occurrences, of all orders together
SLICE = 1_000_000


class NGram:
    """A smoothed n-gram model. All unknown words are one outcome, with its own probability.

    Args:
        order: One more than the tokens of the longest context.
        smoothing: `kneser_ney`, interpolated and modified, or `good_turing`, with Katz's back-off.
        flattening: A further share of probability that each context yields to the shorter one, from
            the usual model at 0 to a uniform guess at 1. It is an attribute, to be set at any time.
        half_life: The tokens in which a count falls to half. By default nothing fades.
        seed: Has no effect, since nothing is drawn at random.

    Raises:
        UmilaError: If a parameter is out of range, or `good_turing` is given a `half_life`.
    """

    abilities = ("probability", "generation", "surprisal", "running")

    def __init__(
        self,
        order: int = 3,
        *,
        smoothing: str = "kneser_ney",
        flattening: float = 0.0,
        half_life: float = math.inf,
        seed: int = 0,
    ) -> None:
        check_range("order", order, 1, SLICE, whole=True)
        check_choice("smoothing", smoothing, ("kneser_ney", "good_turing"))
        check_range("seed", seed, 0, whole=True)
        self.order, self.smoothing, self.flattening = int(order), smoothing, flattening
        self.vocabulary, self._ngrams = Vocabulary(), new_ngrams()
        self.cleaning: Cleaning | None = None  # that of the first corpus learned
        self.half_life, self._rate = half_life, fading_rate(half_life)
        self._faded = np.zeros((2, FIRST_NGRAM))  # if it forgets: each row's count and recency
        if self._rate and smoothing == "good_turing":
            raise UmilaError("half_life needs smoothing=kneser_ney: Good-Turing takes whole counts")

    @property
    def flattening(self) -> float:
        return self._flattening

    @flattening.setter
    def flattening(self, share: float) -> None:
        check_range("flattening", share, 0, 1)
        self._flattening = share
        self._estimate: Estimate | None = None

    def learn(self, utterances: Iterable[Utterance]) -> Self:
        """Count the n-grams of the utterances.

        Raises:
            Unsuitable: If they hold over 100 million n-grams, of all orders together.
        """
        self.cleaning = self.cleaning or getattr(utterances, "cleaning", None)
        self._learn(self.vocabulary.encode(utterances, grow=True))
        return self

    def running_surprisal(self, utterances: Sequence[Utterance]) -> Floats:
        """Learn, and give each token's surprisal in nats just before it was learned.

        Raises:
            Unsuitable: With `good_turing`; or, with a `half_life`, if the tokens times the kinds
                of token known at each exceed 10**10.
        """
        if self.smoothing == "good_turing":
            raise Unsuitable("ngram gives running surprisal only with smoothing=kneser_ney")
        before, vocabulary = self._counts(), Vocabulary(self.vocabulary)
        trials = trials_of(vocabulary.encode(utterances, grow=True), len(self.vocabulary))
        if self._rate:
            check_weighings("ngram with a half_life", trials)
        self.vocabulary = vocabulary
        longest, rows = self._learn(trials.stream), used(self._ngrams)
        model = Running(
            self._ngrams,
            grouped(rows["first"], len(rows), np.arange(len(rows))),
            traces_of(before.continuations, len(rows)),
            traces_of(before.recency, len(rows)),
            np.empty((len(rows), 2)),
            float(self.flattening),
            self._rate,
        )
        sum_up(model)
        return replay(predict, trials, len(vocabulary) + self.order, model, longest)

    def _learn(self, stream: Ints) -> Ints:
        """Count the n-grams, and give the longest that ends at each place."""
        places = lengths(stream) + 1
        orders = np.minimum(places, self.order)
        ngrams = int(orders @ (places - (orders - 1) / 2))
        check_limit("ngram", ngrams, MAX_NGRAMS, "n-grams at a time", "lower the order")
        self._estimate = None
        longest = np.empty(len(stream), np.int64)
        for start, stop in slices("Counting", len(stream), SLICE // self.order):
            while (start := count(self._ngrams, self.order, stream, start, stop, longest)) < stop:
                self._ngrams = grown(self._ngrams)
        if self._rate:
            earlier, left = retention(stream, self._rate)
            faded = np.zeros((2, len(used(self._ngrams))))
            faded[:, : self._faded.shape[1]] = earlier * self._faded
            np.add.at(faded[0], longest, left)
            np.maximum.at(faded[1], longest, left)
            self._faded = faded
        return longest

    def score(self, items: Sequence[Utterance], sentence: bool = True) -> Floats:
        """Natural-log probabilities. A fragment has neither a beginning nor an end."""
        stream = self.vocabulary.encode(items, grow=False)
        return totals(self._log_probabilities(stream, sentence), stream)

    def surprisal(self, items: Sequence[Utterance]) -> list[Floats]:
        """For each sentence, the surprisal in nats of each token and then of the end."""
        stream = self.vocabulary.encode(items, grow=False)
        return by_utterance(-self._log_probabilities(stream, sentence=True), stream)

    def generate(self, n: int, seed: int = 0, max_tokens: int = 1000) -> list[list[str]]:
        """Draw `n` sentences, with a warning if any was cut at `max_tokens`.

        Raises:
            UmilaError: If the model has learned nothing yet.
        """
        return list(self.sentences(n, seed, max_tokens))

    def sentences(self, n: int, seed: int = 0, max_tokens: int = 1000) -> Iterator[list[str]]:
        """As `generate`, one at a time."""
        if not self.vocabulary:
            raise UmilaError("the model has learned nothing yet, so it cannot generate")
        choices = choices_of(used(self._ngrams), self._smoothed().probability[FULL])
        producer = partial(produce, (self._ngrams, self.order, choices))
        return drawn(producer, self.vocabulary, n, seed, max_tokens)

    def save(self, path: StrPath) -> None:
        """Write the model to one file, which appears whole or not at all.

        Raises:
            UmilaError: If `path` cannot be written, or holds anything but an unedited model.
        """
        parameters = ("order", "smoothing", "flattening", "half_life")
        header = {
            "preset": storage.NGRAM,
            "parameters": {name: getattr(self, name) for name in parameters},
            "cleaning": self.cleaning and asdict(self.cleaning),
            "tokens": list(self.vocabulary),
        }
        storage.write_model(path, header, {"ngrams": used(self._ngrams), "faded": self._faded})

    @classmethod
    def load(cls, path: StrPath) -> Self:
        """A saved model, which scores and goes on learning as if it had never been saved.

        Raises:
            UmilaError: If `path` is no n-gram model, or is damaged.
        """
        header, arrays = storage.read_model(path)
        if header.get("preset") != storage.NGRAM:
            raise UmilaError(f"{path} is no n-gram model: open it with UMILA.load")
        with storage.checked(path):
            return cls.restored(header, arrays)

    @classmethod
    def restored(cls, header: dict[str, Any], arrays: dict[str, Records]) -> Self:
        """From the parts of a model file."""
        model, tokens = cls(**header["parameters"]), header["tokens"]
        rows = typed(arrays["ngrams"], NGRAMS)
        if not is_sound(rows, len(tokens), model.order):
            raise ValueError("the arrays do not match")
        model._ngrams, model._faded = table_of(rows), arrays["faded"]
        model.vocabulary.update(zip(tokens, range(len(tokens)), strict=True))
        model.cleaning = header["cleaning"] and Cleaning(**header["cleaning"])
        return model

    def _counts(self) -> Counts:
        return passed_down(used(self._ngrams), self._faded if self._rate else None)

    def _smoothed(self) -> Estimate:
        if self._estimate is None:
            outcomes = len(self.vocabulary) + 2  # the end and the unknown word
            self._estimate = estimate(
                used(self._ngrams), self._counts(), self.smoothing, self.flattening, outcomes
            )
        return self._estimate

    def _log_probabilities(self, stream: Ints, sentence: bool) -> Floats:
        values = np.zeros(len(stream))
        score(self._ngrams, self.order, self._smoothed(), stream, bool(sentence), values)
        return values
