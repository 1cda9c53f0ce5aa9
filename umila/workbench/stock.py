"""Stimuli that are drawn once, for all the arms and runs that differ only in the learner."""

from dataclasses import dataclass, field, replace
from typing import Any

from umila.experiment.stimuli import Stimuli
from umila.workbench.data import Data
from umila.workbench.plan import ArmPlan
from umila.workbench.study import Participant, Study

MAX_TOKENS = 2_000_000  # in stock. What comes later is drawn every time.


@dataclass(frozen=True)
class _Drawn:
    stimuli: Stimuli
    data: Data  # with the notes and stand-ins of this draw alone
    states: list[Any]  # of the participant's generators after it, from which a probe goes on


@dataclass
class Stock:
    """It serves one study, with one seed and set of conditions, within one command."""

    _drawn: dict[object, _Drawn] = field(default_factory=dict)
    _tokens: int = 0

    def stimuli(self, study: Study[Any], plan: ArmPlan, participant: Participant) -> Stimuli:
        """As `study.stimuli`, which in our studies never reads the learner's parameters."""
        design, learner = plan.designs[participant.condition], plan.recipe.constructor
        if not all(each.__module__.startswith("umila.") for each in (study.stimuli, learner)):
            return study.stimuli(design, participant)  # a user's learner may even change them
        key = (
            learner,
            plan.written[participant.condition],
            participant.condition,
            participant.number,
        )
        generators = [participant.rng.bit_generator, participant.shared_rng.bit_generator]
        if not (drawn := self._drawn.get(key)):
            data = replace(participant.data, stand_ins=set(), notes=[])
            stimuli = study.stimuli(design, replace(participant, data=data))
            drawn = _Drawn(stimuli, data, [each.state for each in generators])
            self._tokens += sum(map(len, stimuli.training))
            self._tokens += sum(len(item.tokens) for item in stimuli.items)
            if self._tokens <= MAX_TOKENS:
                self._drawn[key] = drawn
        for generator, state in zip(generators, drawn.states, strict=True):
            generator.state = state
        participant.data.adopt(drawn.data)
        return drawn.stimuli
