"""A corpus of speech in the tokens that a study asks for, and the utterances withheld from it."""

from collections.abc import Sequence
from itertools import chain, islice, pairwise
from typing import Literal

from umila.errors import UmilaError
from umila.experiment.stimuli import Item
from umila.learner import Utterance
from umila.schema import Schema

MARKS = frozenset("?.")  # tokens, but not words
CLITICS = frozenset(("s", "t", "d", "m", "re", "ve", "ll"))  # what follows an apostrophe
# After these, `s` is neither a possessive nor the `us` of `let's`.
_PRONOUNS = {"he", "she", "it", "that", "this", "there", "here", "what", "who", "where", "how"}


class Speech(Schema):
    """The keys of a design that hears transcripts, which are read with `?` and split at `'`."""

    corpus: str
    full_stop: bool = False  # whether every utterance but a question ends in the token `.`
    contractions: Literal["split", "split_s", "whole", "s_as_is"] = "split"

    def tokenised(self, corpus: Sequence[Utterance]) -> Sequence[Utterance]:
        if self.contractions == "split" and not self.full_stop:
            return corpus
        return [self._tokens(utterance) for utterance in corpus]

    def _tokens(self, utterance: Utterance) -> list[str]:
        joined = {"split_s": CLITICS - {"s"}, "whole": CLITICS}.get(self.contractions, ())
        tokens = list(utterance[:1])
        for before, token in pairwise(utterance):
            if token in joined:
                tokens[-1] += f"'{token}"
            elif self.contractions == "s_as_is" and token == "s" and before in _PRONOUNS:
                tokens.append("is")
            else:
                tokens.append(token)
        return [*tokens, "."] if self.full_stop and tokens[-1] not in MARKS else tokens


def count_words(utterance: Utterance) -> int:
    return len(utterance) - sum(map(utterance.count, MARKS))


def withheld(corpus: Sequence[Utterance], start: int, end: int, wanted: int) -> list[Item]:
    """The first utterances after a stretch of training that have no new word."""
    known = set(chain.from_iterable(corpus[start:end]))
    usable = (place for place in range(end, len(corpus)) if known.issuperset(corpus[place]))
    items = [Item(corpus[place], "withheld", f"#{place}") for place in islice(usable, wanted)]
    if len(items) < wanted:
        raise UmilaError(
            f"the corpus has {len(items):,} test utterances after its first {end:,}, "
            f"and the design needs {wanted:,}"
        )
    return items
