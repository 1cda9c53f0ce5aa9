"""Training and testing the networks."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, product
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from umila.errors import Unsuitable
from umila.learner import Floats, Ints
from umila.progress import progress
from umila.workbench import Participant, Stimuli
from umila.workbench.study import Tables

from .design import CONTINUOUS, GAP_BEFORE, GAP_WITHIN, GAPS, REGIMES, Design, after
from .language import GAP, PART_12, PART_21, unbroken

if TYPE_CHECKING:
    from umila.baselines import Networks

CRITERION = {False: 0.33, True: 0.5}  # without and with gaps: all that can be predicted


def stimuli(design: Design, participant: Participant) -> Stimuli:
    """Nothing for the workbench's own learner, which only lends `probe` its settings."""
    if not hasattr(participant.new_learner(), "peers"):
        raise Unsuitable(
            f"laakso_calvo studies the training of model=srn, not {participant.recipe.name}: "
            "study=pena puts the same questions to any learner"
        )
    return Stimuli([], [], sentence=False)


def probe(design: Design, participant: Participant, _: Stimuli, learner: Any) -> Tables:
    words = design.language.order(design.repetitions, participant.rng)
    plain, gapped = (Task(design, words, gaps, learner, participant.seed) for gaps in (False, True))
    if design.task == "grid":
        return {"grid": pd.concat(_grid(plain), ignore_index=True)}
    if design.task == "capacity":
        return {"training": _to_limit(plain)}
    without, with_gaps = _to_criterion(plain), _to_criterion(gapped)
    return {name: pd.concat([without[name], with_gaps[name]]) for name in without}


@dataclass(frozen=True)
class Task:
    """Predicting the next token of a stream, with or without gaps."""

    design: Design
    words: list[list[str]]
    gaps: bool
    learner: Any
    seed: int

    def networks(self, number: int, **settings: Any) -> Networks:
        units = len(self.design.language.syllables) + self.gaps
        networks: Networks = self.learner.peers(number, units, self.seed, **settings)
        return networks

    def encode(self, tokens: list[str]) -> Ints:
        units = {token: unit for unit, token in enumerate([*self.design.language.syllables, GAP])}
        return np.array([units[token] for token in tokens])

    def stream(self) -> Ints:
        return self.encode(unbroken(self.words, gaps=self.gaps))

    def meets_criterion(self, shares: Floats, stream: Ints) -> Any:
        # The criterion is the ceiling, so forgive the first word, which is heard from rest.
        return shares >= CRITERION[self.gaps] - 1.5 / len(stream)

    def test(self, networks: Networks, regime: str, condition: str) -> pd.DataFrame:
        """The cosine between each item's last syllable and the network's prediction of it."""
        items = [(kind, one) for kind, some in self.design.language.items.items() for one in some]
        heard = [self.encode(presented(item, kind, regime)) for kind, item in items]
        outputs = networks.outputs([tokens[:-1].tolist() for tokens in heard]).astype(float)
        predicted = outputs[:, np.arange(len(items)), [tokens[-1] for tokens in heard]]
        return pd.DataFrame(
            {
                "participant": np.repeat(np.arange(networks.count), len(items)),
                "condition": condition,
                "item": [" ".join(item) for _, item in items] * networks.count,
                "item_type": [kind for kind, _ in items] * networks.count,
                "length": 3,
                "unknown": 0,
                "score": (predicted / np.linalg.norm(outputs, axis=2)).ravel().round(7),
            }
        )

    def record(self, epochs: Any, shares: Floats, stream: Ints) -> pd.DataFrame:
        """A row of `training.csv` for each network."""
        return pd.DataFrame(
            {
                "participant": np.arange(len(shares)),
                "condition": GAPS if self.gaps else CONTINUOUS,
                "epochs": epochs,
                "share_correct": shares,
                "at_criterion": self.meets_criterion(shares, stream),
            }
        )


def presented(item: list[str], kind: str, regime: str) -> list[str]:
    """An item with the gap that a way of testing gives it."""
    if regime not in (GAP_BEFORE, GAP_WITHIN):
        return item
    place = {PART_12: 1, PART_21: 2}.get(kind, 0) if regime == GAP_WITHIN else 0
    return [*item[:place], GAP, *item[place:]]


def _grid(task: Task) -> Iterator[pd.DataFrame]:
    """Study 1. A network that is tested after 10 epochs goes on to be the one tested after 50."""
    design, stream = task.design, task.stream()
    cells = product(design.grid.rates, design.grid.momenta, range(design.networks))
    table = pd.DataFrame(cells, columns=["rate", "momentum", "participant"])
    networks = task.networks(len(table), rate=table["rate"], momentum=table["momentum"])
    for epochs in sorted(set(design.grid.epochs)):
        networks.train(stream, epochs - networks.epochs)
        shares = networks.share_correct(stream, design.tolerance)
        yield table.assign(
            epochs=epochs, share_correct=shares, at_criterion=task.meets_criterion(shares, stream)
        )


def _to_limit(task: Task) -> pd.DataFrame:
    """Study 2's small networks, which are judged only after the last epoch."""
    design, stream = task.design, task.stream()
    networks = task.networks(design.networks).train(stream, design.max_epochs)
    return task.record(design.max_epochs, networks.share_correct(stream, design.tolerance), stream)


def _to_criterion(task: Task) -> dict[str, pd.DataFrame]:
    """Studies 2 to 4. A test changes no weight, so a network is tested where it would have
    stopped, and then trains on if a later test needs it.
    """
    design, stream = task.design, task.stream()
    regimes, course = (REGIMES, design.course) if task.gaps else ([CONTINUOUS], [])
    networks = task.networks(design.networks)
    stopped, shares, trials = np.zeros(networks.count, int), np.zeros(networks.count), []
    with progress("Training", max([design.max_epochs, *course]), "epochs") as report:
        for epoch in count(1):
            going = stopped == 0
            networks.train(stream, needed=going | (epoch <= max(course, default=0)))
            if going.any():
                shares[going] = networks.share_correct(stream, design.tolerance, going)[going]
                done = going & (task.meets_criterion(shares, stream) | (epoch == design.max_epochs))
                stopped[done] = epoch
                for regime in regimes if done.any() else ():
                    tested = task.test(networks, regime, regime)
                    trials.append(tested[done[tested["participant"]]])
            if epoch in course:
                trials.append(task.test(networks, GAP_BEFORE, after(epoch)))
            if stopped.all() and epoch >= max(course, default=0):
                break
            report(epoch)
    ordered = pd.concat(trials).sort_values(["condition", "participant"], kind="stable")
    return {"trials": ordered, "training": task.record(stopped, shares, stream)}
