"""Simulated participants: each is given stimuli, learns, and is tested."""

import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, chain, pairwise, product
from typing import Any, cast

import numpy as np
import pandas as pd

from umila.errors import UmilaError, check_choice
from umila.experiment.stimuli import Item, Stimuli
from umila.learner import Learner, Reader, Utterance
from umila.progress import progress
from umila.workbench.config import Config
from umila.workbench.data import Data
from umila.workbench.plan import ArmPlan
from umila.workbench.stock import Stock
from umila.workbench.study import Participant, Study

Row = dict[str, object]


@dataclass
class Simulation:
    tables: dict[str, pd.DataFrame] = field(default_factory=dict)
    stand_ins: dict[str, set[str]] = field(default_factory=dict)  # by arm


def simulate(
    config: Config, study: Study[Any], plans: list[ArmPlan], data: Data, stock: Stock
) -> Simulation:
    trials: list[Row] = []
    probed = defaultdict(list)
    readers = {plan.name: data.fresh() for plan in plans}
    everyone = _everyone(plans)
    label = f"{config.study.name}, {len(plans)} arms" if len(plans) > 1 else config.study.name
    with progress(label, len(everyone), "simulations") as report:
        for done, (plan, condition, number) in enumerate(everyone, 1):
            participant = _participant(config.seed, plan, condition, number, readers[plan.name])
            labels: Row = {
                "study": config.study.name,
                "model": plan.recipe.name,
                "seed": config.seed,
                "arm": plan.name,
                "participant": number,
                "condition": condition,
            }
            stimuli = stock.stimuli(study, plan, participant)
            learner, rows = _train_and_test(participant, stimuli, config.study.checkpoints)
            trials += (labels | row for row in rows)
            if study.probe:
                found = study.probe(plan.designs[condition], participant, stimuli, learner)
                for name, table in found.items():
                    probed[name].append(pd.DataFrame(labels | table.to_dict("series")))
            report(done)
    tables = {name: pd.concat(parts, ignore_index=True) for name, parts in probed.items()}
    if trials:
        tables["trials"] = pd.DataFrame(trials)
    return Simulation(tables, {name: reader.stand_ins for name, reader in readers.items()})


def check_types(
    named: set[str], seed: int, study: Study[Any], plans: list[ArmPlan], data: Data, stock: Stock
) -> None:
    """Refuse a type of item on which nobody will be tested, before anybody has learned."""
    types: dict[str, None] = {}
    for plan, condition, number in _everyone(plans):
        if named <= types.keys():
            return
        stimuli = stock.stimuli(
            study, plan, _participant(seed, plan, condition, number, data.fresh())
        )
        types |= dict.fromkeys(item.type for item in stimuli.items)
    for kind in sorted(named):
        check_choice("a claim's type of item", kind, types)


def _everyone(plans: list[ArmPlan]) -> list[tuple[ArmPlan, str, int]]:
    return [
        (plan, condition, number)
        for plan in plans
        for condition, number in product(plan.designs, range(plan.participants))
    ]


def _participant(seed: int, plan: ArmPlan, condition: str, number: int, data: Data) -> Participant:
    # Seeds follow from names, not from a position, so nothing else in the run can change them.
    own = np.random.SeedSequence(seed, spawn_key=(zlib.crc32(condition.encode()), number))
    for_learner, for_stimuli = own.spawn(2)
    return Participant(
        number=number,
        condition=condition,
        seed=int(for_learner.generate_state(1)[0]) >> 1,
        rng=np.random.default_rng(for_stimuli),
        shared_rng=np.random.default_rng(seed),
        data=data,
        recipe=plan.recipe,
        conditions=list(plan.designs),
    )


def _train_and_test(
    participant: Participant, stimuli: Stimuli, checkpoints: Sequence[int]
) -> tuple[Learner, list[Row]]:
    """The learner after the whole training, and its trials at every test and checkpoint.

    A checkpoint takes the items of the next test. Stopping a learner within an utterance would put
    a false boundary into the stream, so such a test goes to a new one, which hears as much.
    """
    training, total = stimuli.training, sum(map(len, stimuli.training))
    tests = defaultdict(list)
    for item in stimuli.items:
        tests[stimuli.phases[str(item.columns["test"])] if stimuli.phases else total].append(item)
    pauses = _pauses_between_phases(stimuli)
    trials: list[Row] = []
    learner, learned = participant.new_learner(), 0
    for stop in sorted({*tests, total, *(min(tokens, total) for tokens in checkpoints)}):
        heard = training if stop == total else list(_prefix(training, stop))
        cuts = [0, *(cut for end, cut in pauses.items() if end < stop), len(heard)]
        phases = [heard[start:end] for start, end in pairwise(cuts)] if pauses else [heard]
        tested, unlearned = learner, phases[learned:]
        if stop == total or stop in pauses:
            learned = len(phases)
        else:
            tested, unlearned = participant.new_learner(), phases
        for phase in unlearned:  # one by one, or a learner that makes several passes would mix them
            tested.learn(phase)
        if coming := [end for end in tests if end >= stop]:
            marks: Row = {"checkpoint": stop} if checkpoints else {}
            rows = _test(tested, tests[min(coming)], stimuli.sentence, set(chain(*heard)))
            trials += (marks | row for row in rows)
    return learner, trials


def _pauses_between_phases(stimuli: Stimuli) -> dict[int, int]:
    """By the number of tokens before each such pause, the number of utterances."""
    ends = list(stimuli.phases.values())[:-1]
    heard = enumerate(accumulate(map(len, stimuli.training)), 1) if ends else ()
    return {tokens: utterances for utterances, tokens in heard if tokens in ends}


def _prefix(utterances: Sequence[Utterance], tokens: int) -> Iterator[Utterance]:
    for utterance in utterances:
        if tokens <= 0:
            return
        yield utterance[:tokens]
        tokens -= len(utterance)


def _test(learner: Learner, items: list[Item], sentence: bool, known: set[str]) -> Iterator[Row]:
    if texts := [item.text for item in items if item.text is not None]:
        scores = np.asarray(cast(Reader, learner).score_text(texts), float)
    else:
        tokens = [item.tokens for item in items]
        scores = np.asarray(learner.score(tokens, sentence=sentence), float)
    if scores.shape != (len(items),) or np.isnan(scores).any():
        raise UmilaError(f"{type(learner).__name__}.score must give one number for each item")
    for item, score in zip(items, scores.tolist(), strict=True):
        yield {
            "item": item.label or item.text or " ".join(item.tokens),
            "item_type": item.type,
            **({} if item.pair is None else {"pair": str(item.pair)}),
            **item.columns,
            "length": len(item.tokens),
            "unknown": sum(token not in known for token in item.tokens),
            "score": score,
        }
