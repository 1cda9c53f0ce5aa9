"""One run, from its configuration to its tables: simulate, analyse, and save if asked."""

import os
from dataclasses import fields
from pathlib import Path
from typing import Any

import pandas as pd

from umila.analysis.stats import Stat
from umila.errors import UmilaError
from umila.files import (
    check_writable,
    drafting,
    expanded,
    table_text,
    write_atomically,
)
from umila.schema import build
from umila.workbench.config import Config
from umila.workbench.data import Data, own_files
from umila.workbench.folders import (
    changed_settings,
    names_only,
    run_name,
    settings,
    simulation_hash,
)
from umila.workbench.loading import Job
from umila.workbench.plan import ArmPlan, overruled, plan_arms
from umila.workbench.provenance import code_hash, path_checksum, versions
from umila.workbench.record import ArmRecord, NewerFormat, Record
from umila.workbench.results import Results
from umila.workbench.simulate import Simulation, check_types, simulate
from umila.workbench.stock import Stock
from umila.workbench.study import Files, Study, load_study
from umila.workbench.verdicts import check_claims, judge_claims, types_named

_CAUSES = {"simulation", "inputs", "code", "versions"}  # of a simulation's tables
_SIMULATED = ("arms", "notes", "read", "simulated", "unknown_share")  # what it adds to the record


def run(job: Job, related: Results[Any] | None = None, stock: Stock | None = None) -> Results[Any]:
    """Run a study. It is simulated unless an earlier run of it, or a `related` one, can serve."""
    study = load_study(job.config.study)
    data = Data(job.data_dir, job.config.study.data, study_dir=job.study_dir)
    plans = plan_arms(job, study, data)
    check_claims(job.config, study)
    wanted = _record(job, study, plans, data)
    folder = None if job.results_dir is None else _folder(job.results_dir, wanted)

    earlier = None if folder is None or job.rerun else _earlier(folder, wanted)
    if folder and earlier and _is_finished(folder, earlier, wanted):
        return Results(folder, earlier, reused=True)
    if folder:
        check_writable(folder)
    source = Results(folder, earlier) if earlier else related
    reused = source is not None and _same_simulation(source.record, wanted)
    if source and reused:
        record = wanted.changing(**{key: getattr(source.record, key) for key in _SIMULATED})
        texts = {name: source.text(name) for name in record.simulated}
    else:
        stock, named = stock or Stock(), types_named(job.config, [plan.name for plan in plans])
        check_types(named, job.config.seed, study, plans, data, stock)
        simulation = simulate(job.config, study, plans, data, stock)
        record, texts = _simulated(simulation, plans, data, wanted)
    record = _analysed(job.config, record, texts)
    if folder:
        record = _saved(folder, record, texts, job.rerun)
    return Results(folder, record, texts, reused)


def _record(job: Job, study: Study[Any], plans: list[ArmPlan], data: Data) -> Record:
    """What the run is made from."""
    changed = changed_settings(job.config, job.defaults)
    named = {name for plan in plans for name in own_files(list(plan.designs.values()))}
    inputs = {name: data.checksum(name) for name in job.config.study.data}
    for name in sorted(named):
        label = f"file {names_only(name)}"
        inputs[label if label not in inputs else f"{label} {len(inputs)}"] = data.own_checksum(name)
    shared = build(Config, names_only(job.config.model_dump()))
    return Record(
        notes=overruled(job.config, plans, changed),
        changed=names_only(changed),
        inputs=inputs | _other_inputs(job.config, changed, named),
        code=code_hash(*_code_names(job)),
        versions=versions(),
        simulation=simulation_hash(shared, study.analysis_keys),
        config=shared,
    )


def _folder(results_dir: Path, record: Record) -> Path:
    """A run on an edited file of the user's never replaces the earlier one."""
    study = record.config.study
    absent = [name for name in study.data if record.inputs[name] is None]
    own = {name: checksum for name, checksum in record.inputs.items() if name not in study.data}
    name = run_name(record.config, record.changed, absent, [record.simulation, own])
    return results_dir / study.name / name


def _earlier(folder: Path, wanted: Record) -> Record | None:
    """The record of the run in `folder`, if simulating again would give the same tables."""
    try:
        found = Record.load(folder)
    except NewerFormat:
        raise
    except UmilaError:  # absent or damaged
        return None
    same = _same_simulation(found, wanted)
    return found if same and _intact(folder, found, found.simulated) else None


def _same_simulation(found: Record, wanted: Record) -> bool:
    return found.model_dump(include=_CAUSES) == wanted.model_dump(include=_CAUSES)


def _is_finished(folder: Path, found: Record, wanted: Record) -> bool:
    same = found.config.model_dump() == wanted.config.model_dump()
    return same and _intact(folder, found, list(found.tables))


def _intact(folder: Path, record: Record, names: list[str]) -> bool:
    return all(
        (folder / name).is_file() and path_checksum(folder / name) == record.tables.get(name)
        for name in names
    )


def _simulated(
    simulation: Simulation, plans: list[ArmPlan], data: Data, record: Record
) -> tuple[Record, dict[str, str]]:
    texts, trials = _texts(simulation.tables), simulation.tables.get("trials")
    stood_in = sorted(set().union(*simulation.stand_ins.values()))
    arms = {
        plan.name: ArmRecord(
            model=plan.recipe.name,
            data="stand_in" if simulation.stand_ins[plan.name] else plan.stimuli,
            nats="probability" in plan.recipe.abilities,
        )
        for plan in plans
    }
    notes = [f"{name} is absent, so a stand-in was used: see `umila data`" for name in stood_in]
    if trials is not None and "text" not in plans[0].recipe.abilities:
        unknown = float(trials["unknown"].sum() / max(1, trials["length"].sum()))
        record = record.changing(unknown_share=unknown)
    found = {"notes": record.notes + notes, "read": list(data.notes), "simulated": list(texts)}
    return record.changing(arms=arms, **found), texts


def _analysed(config: Config, record: Record, texts: dict[str, str]) -> Record:
    """Add the statistics, summaries and verdicts to `texts`, and the headline to the record."""
    results = Results[Any](None, record.changing(config=config), texts)
    study = load_study(config.study)
    rows = [
        {"study": config.study.name, "model": record.arms[name].model, "arm": name} | vars(stat)
        for name, arm in results.arms.items()
        for stat in study.analyse(arm)
    ]
    columns = ["study", "model", "arm", *(field.name for field in fields(Stat))]
    texts |= _texts({"stats": pd.DataFrame(rows, columns=columns)})
    if study.summarise:
        texts |= _texts(study.summarise(results))
    texts |= _texts(judge_claims(results))
    headline = study.headline(results.main)
    return record.changing(
        headline=float(headline.value),
        headline_name=headline.name,
        headlines={name: float(value) for name, value in headline.by_condition.items()},
    )


def _saved(folder: Path, record: Record, texts: dict[str, str], rerun: bool) -> Record:
    def done_meanwhile() -> bool:
        found = None if rerun else _earlier(folder, record)
        return found is not None and _is_finished(folder, found, record)

    with drafting(folder, keep=done_meanwhile) as draft:
        for name, text in texts.items():
            with write_atomically(draft / name) as stream:
                stream.write(text)
        record = record.changing(tables={name: path_checksum(draft / name) for name in texts})
        record.save(draft)
    return record


def _texts(files: Files) -> dict[str, str]:
    """Analysis reads tables back from their text, so it sees the same from memory and from disk."""
    texts = {name: text for name, text in files.items() if isinstance(text, str)}
    frames = {name: table for name, table in files.items() if not isinstance(table, str)}
    return {f"{name}.csv": table_text(table) for name, table in frames.items()} | texts


def _code_names(job: Job) -> list[str]:
    models = [arm.control for arm in job.config.wanted_arms.values() if arm.control]
    if job.learner is None:
        models.append(job.config.model)
    return [job.config.study.module or "umila", *(str(model["_target_"]) for model in models)]


def _other_inputs(config: Config, changed: dict[str, Any], known: set[str]) -> dict[str, str]:
    """Checksums of whatever else the user's settings name: filled sheets, a learner's weights."""
    own_module = config.study.claims_of == "user" and config.study.module
    return {
        key: path_checksum(path)
        for key, value in settings(config).items()
        if (key.startswith("model.") and key != "model.name")
        or (key.startswith("study.design.") and (own_module or key in changed))
        if isinstance(value, str) and value.strip("./~") and value not in known
        # Unlike Path's, these take any text without raising.
        if os.path.exists(path := expanded(value))  # noqa: PTH110
    }
