"""Tokens as numbers, which is how compiled learners read them."""

from array import array
from collections.abc import Iterable, Iterator, Mapping, Set
from dataclasses import dataclass
from itertools import chain, repeat

import numpy as np

from umila.errors import UmilaError
from umila.learner import Ints, Utterance

BOUNDARY = -1  # follows every utterance of a stream
NOVEL = -2  # a token that is not in the vocabulary


class Vocabulary(dict[str, int]):
    """Numbers tokens from 0, in order of first appearance."""

    def __missing__(self, token: str) -> int:
        _check_tokens([token])
        self[str(token)] = len(self)  # not NumPy's kind of string
        return len(self) - 1

    def encode(self, utterances: Iterable[Utterance], *, grow: bool) -> Ints:
        """The utterances as one stream. New tokens get a number if `grow`, and are NOVEL if not."""
        if isinstance(utterances, Coded):
            return self._recoded(utterances, grow)
        utterances = as_utterances(utterances)
        ends = np.cumsum(np.fromiter(map(len, utterances), np.int64, len(utterances)) + 1) - 1
        tokens = chain.from_iterable(utterances)
        numbers = map(self.__getitem__, tokens) if grow else map(self.get, tokens, repeat(NOVEL))
        stream = np.full(ends.max(initial=-1) + 1, BOUNDARY)
        is_token = np.ones(len(stream), np.bool_)
        is_token[ends] = False
        try:
            stream[is_token] = array("q", list(numbers))  # quicker than NumPy's own conversions
        except TypeError:
            _check_tokens(chain.from_iterable(utterances))
            raise
        if not grow:  # a number must not pass for an unknown word
            holders = np.searchsorted(ends, np.flatnonzero(stream == NOVEL))
            _check_tokens(chain.from_iterable(utterances[one] for one in set(holders.tolist())))
        return stream

    def _recoded(self, coded: "Coded", grow: bool) -> Ints:
        types = list(coded.vocabulary)[: coded.stream.max(initial=-1) + 1]
        numbers = self.encode([types], grow=grow)  # whose BOUNDARY stands at index -1
        is_same = np.array_equal(numbers[:-1], np.arange(len(types)))
        return coded.stream if is_same else numbers[coded.stream]

    def keep_first(self, tokens: int) -> None:
        """Forget the later tokens, which were numbered for input that was then not learned."""
        while len(self) > tokens:
            self.popitem()

    def decode(self, stream: Ints) -> list[list[str]]:
        """The utterances of a stream, with `novel_token` for NOVEL."""
        names = np.array([*self, self.novel_token, ""], object)  # NOVEL and BOUNDARY index the end
        tokens = names[stream].tolist()
        return [tokens[start:end] for start, end in spans(stream)]

    @property
    def novel_token(self) -> str:
        """How a generated unknown word is written: `<unk>`, unless that is a real token."""
        token = "<unk>"
        while token in self:
            token = f"<{token}>"
        return token


@dataclass
class Coded:
    """Utterances that are a stream already, which spares a learner a string for every token."""

    vocabulary: Vocabulary
    stream: Ints

    def __len__(self) -> int:
        return int(np.count_nonzero(self.stream == BOUNDARY))

    def __iter__(self) -> Iterator[list[str]]:
        return iter(self.vocabulary.decode(self.stream))


def as_utterances(utterances: Iterable[Utterance]) -> list[Utterance]:
    """A list of the utterances, each a list or tuple."""
    if isinstance(utterances, str) or not isinstance(utterances, Iterable):
        raise UmilaError(
            f"give a list of utterances, each a list of tokens, not {utterances!r:.40}"
        )
    listed = utterances if isinstance(utterances, list) else list(utterances)
    return listed if set(map(type, listed)) <= {list, tuple} else list(map(_as_tokens, listed))


def _as_tokens(utterance: object) -> Utterance:
    if isinstance(utterance, str):  # it would be read letter by letter
        raise UmilaError(
            "an utterance must be a list of tokens, not a string: use text.split() or list(text)"
        )
    if isinstance(utterance, bytes | Set | Mapping) or not isinstance(utterance, Iterable):
        raise UmilaError(f"an utterance must be a list of tokens, not {utterance!r:.40}")
    return utterance.tolist() if isinstance(utterance, np.ndarray) else list(utterance)


def _check_tokens(tokens: Iterable[object]) -> None:
    for token in tokens:
        if not isinstance(token, str):
            raise UmilaError(f"a token must be text, not {token!r:.40}")


def spans(stream: Ints) -> Iterator[tuple[int, int]]:
    """Where each utterance of a stream starts, and where its BOUNDARY stands."""
    ends = np.flatnonzero(stream == BOUNDARY).tolist()
    return zip([0, *(end + 1 for end in ends)], ends, strict=False)
