"""How well learners predict withheld utterances."""

from typing import Any

import numpy as np
import pandas as pd

from umila.analysis import effects
from umila.learner import Floats


def utterances(trials: pd.DataFrame) -> Floats:
    """Each utterance's log probability, averaged over learners, and its tokens with its end."""
    means = trials.groupby("item", sort=False)[["score", "length"]].mean()
    return np.column_stack([means["score"], means["length"] + 1])


def perplexity(rows: Floats, axis: int = 0) -> Any:
    """From such rows."""
    return np.exp(-rows[..., 0].sum(axis) / rows[..., 1].sum(axis))


def loss(trials: pd.DataFrame, rival: pd.DataFrame) -> effects.Effect:
    """How far each utterance scores below the rival's mean, in each distinct learner.

    No count of tokens enters into it.
    """
    keys = ["condition", "item"]
    own = trials.pivot(index=keys, columns="participant", values="score")
    own = own.loc[:, ~pd.Index([each.tobytes() for each in own.to_numpy().T]).duplicated()]
    behind = own.rsub(rival.groupby(keys)["score"].mean(), axis=0)
    return effects.itemwise(behind, "a loss of", "nats an utterance")
