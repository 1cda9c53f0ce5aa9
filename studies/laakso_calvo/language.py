"""The language of Peña, Bonatti, Nespor & Mehler (2002), as Laakso & Calvo (2008) describe it.

A word is A X C. Its first syllable fixes its last, and any middle syllable may stand between.
"""

from dataclasses import dataclass
from itertools import permutations, product

import numpy as np

from umila.errors import UmilaError
from umila.experiment import streams

GAP = "#"  # a pause of 25 ms, where it is coded as a token
WORD, RULE, CLASS, PART_12, PART_21 = TYPES = (
    "word",
    "rule_word",
    "class_word",
    "part_word_12",
    "part_word_21",
)


@dataclass(frozen=True)
class Language:
    frames: list[list[str]]  # the first and the last syllable of each family
    middles: list[str]

    def __post_init__(self) -> None:
        if min(len(self.frames), len(self.middles)) < 2 or set(map(len, self.frames)) != {2}:
            raise UmilaError("the language needs two or more middles, and frames of two syllables")
        if len({GAP, *" ".join(self.syllables).split()}) != len(self.syllables) + 1:
            raise UmilaError(f"the language's syllables must differ, without spaces or {GAP}")

    @property
    def syllables(self) -> list[str]:
        return [syllable for frame in self.frames for syllable in frame] + self.middles

    @property
    def items(self) -> dict[str, list[list[str]]]:
        """The test items by type. Rule and class words have an edge syllable in the middle."""
        pairs = list(permutations(self.frames, 2))
        joins = [(before[1], after[0]) for before, after in pairs]
        return {
            WORD: [[first, mid, last] for (first, last), mid in product(self.frames, self.middles)],
            RULE: [[own[0], edge, own[1]] for own, other in pairs for edge in other],
            CLASS: [
                [own[0], edge, other[1]]
                for own, other in pairs
                for frame in self.frames
                for edge in frame
                if frame != own and edge != other[1]
            ],
            PART_12: [[*join, middle] for join, middle in product(joins, self.middles)],
            PART_21: [[middle, *join] for join, middle in product(joins, self.middles)],
        }

    def order(self, repetitions: int, rng: np.random.Generator) -> list[list[str]]:
        """Each word that often, with no syllable shared between neighbours."""
        words = [" ".join(word) for word in self.items[WORD]]
        sharing = [[word for word in words if each in word.split()] for each in self.syllables]
        order = streams.word_order(dict.fromkeys(words, repetitions), rng, apart=sharing)
        return [word.split() for word in order]


def unbroken(words: list[list[str]], *, gaps: bool) -> list[str]:
    """One stream. With `gaps`, a token stands for the pause before and after every word."""
    gap = [GAP] if gaps else []
    return gap + [token for word in words for token in word + gap]
