"""The bounded preset's parameters. docs/variants.md says how the defaults were chosen."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from umila.errors import UmilaError, check_choice, check_range
from umila.learner import Floats
from umila.model.parameters import Parameters

_UNUSED = ("p_col", "p_generalize", "p_rand", "p_novel", "filler_size_sensitive")


class Limits(NamedTuple):
    """The parameters, in the form that compiled code uses."""

    growth: float
    max_span: int
    max_gap: int
    activations: Floats  # of a token in the loop, by its lag
    echoes: Floats  # of one that is aligned, for each token of the match
    attention_span: float
    attention: float
    novelty: float
    binding: float
    onset: float
    first_pair: float
    parts: float
    caution: float
    refractory: float


@dataclass(frozen=True)
class BoundedParameters(Parameters):
    graph_half_life: float = 250.0
    loop_decay: float = 0.04
    max_span: int = 16
    max_gap: int = 2  # the widest slot
    attention_span: float = 9.6  # the tokens after a pause in which attention wanes, by 1/e
    attention: float = 0.056  # what is left of it in the end
    novelty: float = 1.1  # the weight that all units share before they have earned any
    binding: float = 0.05  # what each further token leaves of that credit
    onset: float = 0.95  # in an item's familiarity: that its first token opens units,
    first_pair: float = 0.088  # that its first two were heard together,
    parts: float = 0.041  # and that all its tokens and pairs were heard
    caution: float = 200.0  # the counts after which a node is trusted as much as shorter ones
    activation: float = 0.1  # of a token just heard, where all of long-term memory has 1
    echo: float = 0.45  # the same, for what followed in an alignment
    refractory: float = 4.0  # for about how many tokens one just heard is suppressed

    def __post_init__(self) -> None:
        super().__post_init__()
        check_choice("the bounded preset's mode", self.mode, ("normal", "flat"))
        check_range("attention", self.attention, 0.001, 1)
        check_range("binding", self.binding, 0.001, 1)
        for name in ("attention_span", "novelty", "caution"):
            check_range(name, getattr(self, name), 0.001, 1e6)
        for name in ("onset", "first_pair", "parts", "activation", "echo", "refractory"):
            check_range(name, getattr(self, name), 0, 100)
        for name in _UNUSED:
            if getattr(self, name) != getattr(Parameters, name):
                raise UmilaError(f"{name} has no effect on the bounded preset")

    def limits(self) -> Limits:
        flat, lags = self.mode == "flat", np.arange(self.loop_size)
        as_given = {name: float(getattr(self, name)) for name in Limits._fields[5:]}
        return Limits(
            growth=self.rules().growth,
            max_span=1 if flat else int(self.max_span),
            max_gap=0 if flat else int(self.max_gap),
            activations=self.activation * np.exp(-self.loop_decay * (lags - 1)),
            echoes=self.echo / np.maximum(lags, 1),
            **as_given,
        )
