"""Foils derived from a participant's own stream, so that each is truly what its type says.

Every participant ranks the candidates alike, so their foils differ only where their streams must.
"""

import hashlib
from bisect import insort
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import cycle, islice, product
from random import Random

from umila.errors import UmilaError
from umila.experiment.heard import Heard, Tokens, windows

_DEAD_ENDS = 100_000  # in the search for non-words
KINDS = ("part_word", "non_word", "violation", "withheld", "heard")


@dataclass(frozen=True)
class Deriver:
    heard: Heard  # everything before the test
    source: Heard  # the phases in which the test words were heard
    lexicon: Sequence[Tokens]  # of all that was heard
    withheld: Sequence[Tokens]
    allows: Callable[[Tokens], bool]  # whether a string belongs to the language
    words: Sequence[Tokens]  # those that are tested
    salt: int

    def foils(self, kind: str, count: int | None) -> list[Tokens]:
        if kind in ("withheld", "heard"):
            strings = set(self.withheld if kind == "withheld" else self.lexicon) - set(self.words)
            ranked = iter(sorted(strings, key=self._rank))
            return _first(count or len(strings) or 1, ranked, f"{kind} foils beside the test words")
        models = list(islice(cycle(self.words), count or len(self.words)))
        if kind == "violation":
            taken = set(self.words)
            found = {
                word: _first(
                    needed, self._violations(word, taken), f"violations of {' '.join(word)}"
                )
                for word, needed in Counter(models).items()
            }
            return [found[word].pop() for word in models]
        if single := [word for word in models if len(word) == 1]:
            raise UmilaError(
                f"no {kind} can match {single[0][0]!r}, which is a single syllable: "
                "put spaces between the syllables of a word, or type the foils"
            )
        of_length = self._part_words if kind == "part_word" else self._non_words
        by_length = {
            length: iter(_first(needed, of_length(length), f"{kind} foils of length {length}"))
            for length, needed in Counter(map(len, models)).items()
        }
        return [next(by_length[len(word)]) for word in models]

    def _rank(self, tokens: Tokens) -> bytes:
        return hashlib.sha256(f"{self.salt} {' '.join(tokens)}".encode()).digest()

    def _inside_words(self, length: int) -> set[Tokens]:
        return {
            part
            for word in (*self.lexicon, *self.withheld, *self.words)
            for part in windows(word, length)
        }

    def _part_words(self, length: int) -> Iterator[Tokens]:
        """Strings that were heard but lie within no word, and so straddle a boundary."""
        straddling = set(self.source.strings(length)) - self._inside_words(length)
        return iter(sorted(straddling, key=self._rank))

    def _non_words(self, length: int) -> Iterator[Tokens]:
        """Strings of different, familiar syllables, no two of which were heard in that order."""
        # The least used syllable comes first, so that the foils do not resemble each other.
        places = {one: (0, self._rank((one,))) for one in self.heard.syllables}
        syllables = sorted(places, key=places.__getitem__)
        taken, dead_ends = self._inside_words(length), set[Tokens]()
        string: Tokens = ()
        while len(dead_ends) < _DEAD_ENDS:
            fitting = (
                one
                for one in syllables
                if one not in string
                and (*string[-1:], one) not in self.heard.pairs
                and (*string, one) not in dead_ends
                and (*string, one) not in taken
            )
            following = next(fitting, None)
            if following is None:
                if not string:
                    return
                dead_ends.add(string)
                string = string[:-1]
            elif len(string := (*string, following)) == length:
                yield string
                taken.add(string)
                for one in string:
                    syllables.remove(one)
                    uses, rank = places[one]
                    places[one] = uses + 1, rank
                    insort(syllables, one, key=places.__getitem__)
                string = ()

    def _violations(self, word: Tokens, taken: set[Tokens]) -> Iterator[Tokens]:
        """The word with one syllable replaced by another familiar one, against the language."""
        draw, syllables = Random(self._rank(word)), self._replacements
        starts = {place: draw.randrange(len(syllables)) for place in range(len(word))}
        for step, place in product(range(len(syllables)), draw.sample(list(starts), len(word))):
            string = (*word[:place], syllables[starts[place] - step], *word[place + 1 :])
            if string not in taken and not self.allows(string):
                taken.add(string)
                yield string

    @cached_property
    def _replacements(self) -> list[str]:
        return sorted(self.source.syllables)


def _first(needed: int, candidates: Iterator[Tokens], name: str) -> list[Tokens]:
    chosen = list(islice(candidates, needed))
    if len(chosen) < needed:
        raise UmilaError(
            f"the design cannot be satisfied: it needs {needed} {name}, "
            f"and only {len(chosen)} were found; lower their count, or type them"
        )
    return chosen
