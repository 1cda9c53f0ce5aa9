"""Which arms of a study a learner runs, decided and checked before anything is learned."""

from dataclasses import dataclass
from typing import Any

from umila.errors import Unsuitable
from umila.workbench.config import ArmConfig, Config, Origin
from umila.workbench.data import Data
from umila.workbench.learners import Recipe, learner_name, read_recipe
from umila.workbench.loading import Job
from umila.workbench.study import Study

_ABLE_TO = {
    "probability": "gives probabilities",
    "generation": "generates sentences",
    "segmentation": "segments",
    "surprisal": "gives each token's surprisal",
    "running": "predicts each token while it learns",
    "graph": "has a graph of nodes",
}


@dataclass(frozen=True)
class ArmPlan:
    name: str
    recipe: Recipe
    designs: dict[str, Any]  # by condition
    written: dict[str, str]  # their values as text, in which the order of keys counts too
    participants: int  # in each condition
    stimuli: Origin


def plan_arms(job: Job, study: Study[Any], data: Data) -> list[ArmPlan]:
    config = job.config
    if (responses := config.study.responses) and (
        responses.get("published") or not config.study.design
    ):
        raise Unsuitable(f"{config.study.name} has only people's responses: use `umila fit`")
    recipe = read_recipe(config.model, job.learner)
    for ability in config.study.needs:
        if ability not in recipe.abilities:
            raise Unsuitable(
                f"{config.study.name} needs a learner that {_ABLE_TO[ability]}, "
                f"which {recipe.name} does not declare"
            )
    plans = []
    for name, arm in config.wanted_arms.items():
        if name == config.study.main_arm:
            for needed in arm.needs_data:
                if not data.has(needed):
                    raise Unsuitable(f"{config.study.name} cannot run: {data.absence(needed)}")
        elif not all(map(data.has, arm.needs_data)) or _is_for_others(arm, recipe.name, config):
            continue
        plans.append(
            ArmPlan(
                name,
                read_recipe(arm.control)
                if arm.control
                else read_recipe(config.model | arm.model.get(recipe.name, {}), job.learner),
                {
                    each: study.design_of(config.study, name, each)
                    for each in config.study.conditions
                },
                {each: str(config.study.design_in(name, each)) for each in config.study.conditions},
                min(config.participants, arm.max_participants or config.participants),
                arm.stimuli or config.study.stimuli,
            )
        )
    return plans


def _is_for_others(arm: ArmConfig, learner: str, config: Config) -> bool:
    """Whether the arm varies only other learners. Repeating the main arm's overrides does not."""
    usual = config.study.arms[config.study.main_arm].model
    return arm.model not in ({}, usual) and learner not in arm.model


def overruled(config: Config, plans: list[ArmPlan], changed: dict[str, Any]) -> list[str]:
    """A note for each of the user's settings that a part of the study sets for itself."""
    setters = {f"arm {plan.name}": _set_by(config.study.arms[plan.name], config) for plan in plans}
    design = config.study.design
    parts = {
        "condition": config.study.conditions,
        "list": design.get("counterbalance"),
        "phase": design.get("phases"),
    }
    for kind, named in parts.items():
        for name, changes in named.items() if isinstance(named, dict) else ():
            setters[f"{kind} {name}"] = {f"study.design.{key}" for key in changes}
    notes = []
    if config.participants < len(lists := config.study.design.get("counterbalance") or ()):
        notes.append(
            f"there are fewer participants than the {len(lists)} lists, so some are not run"
        )
    for key in changed:
        if culprits := [name for name, keys in setters.items() if key in keys]:
            notes.append(
                f"your {key} does not apply where the study sets it: {', '.join(culprits)}"
            )
    return notes


def _set_by(arm: ArmConfig, config: Config) -> set[str]:
    overrides = arm.model.get(learner_name(config.model), {})
    return {f"model.{key}" for key in overrides} | {f"study.design.{key}" for key in arm.design}
