"""Centre-embedded recursion (Kolodny et al. 2015, section 4.1.2), and the graphs of Figs. 1 and 13.

The language is S -> a S b | c. A trigram also stumbles on deep, valid strings, so generating some
proves little: the test of recursion is a preference for them over unbalanced ones.
"""

from __future__ import annotations

import warnings
from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, SupportsFloat

import numpy as np
import pandas as pd
from pydantic import Field, field_validator

from umila.analysis import measures, stats
from umila.analysis.claims import Test
from umila.analysis.effects import Effect
from umila.errors import UmilaError
from umila.learner import Floats, Generator, Utterance, has_graph
from umila.schema import Schema
from umila.workbench import Arm, Headline, Item, Participant, Results, Stat, Stimuli, Study, where

if TYPE_CHECKING:
    from matplotlib.figure import Figure

LEFT, CENTRE, RIGHT = "a", "c", "b"
FRAME = f"{LEFT} _ {RIGHT}"
INVALID = -1  # in place of a depth
MAX_TOKENS = 200

_MEASURES = {
    "valid": "Valid share of the output",
    "valid and deeper": "Valid, and deeper\nthan any training string",
    "win rate": "Deeper strings preferred\nto unbalanced ones",
}


class Design(Schema):
    repetitions: list[Annotated[int, Field(ge=0, le=10**6)]]  # of the string of depth 0, 1, 2...
    further_depths: Annotated[int, Field(ge=1, le=20)]  # tested beyond those
    generated: Annotated[int, Field(ge=1, le=10**6)]
    example: list[str]  # the corpus of Fig. 1
    example_loop_decay: float

    @field_validator("repetitions")
    @classmethod
    def _has_a_deepest(cls, counts: list[int]) -> list[int]:
        if not any(counts[-1:]):
            raise UmilaError("study.design.repetitions must end in a number above 0")
        return counts


def string(opened: int, closed: int) -> list[str]:
    return [LEFT] * opened + [CENTRE] + [RIGHT] * closed


def depth_of(sentence: Utterance) -> int:
    depth = len(sentence) // 2
    return depth if list(sentence) == string(depth, depth) else INVALID


def stimuli(design: Design, participant: Participant) -> Stimuli:
    depths = [depth for depth, count in enumerate(design.repetitions) for _ in range(count)]
    training = [string(depth, depth) for depth in participant.rng.permutation(depths).tolist()]
    items = [
        Item(string(depth + shift, depth - shift), "unbalanced" if shift else "deeper")
        for depth in range(max(depths) + 1, max(depths) + 1 + design.further_depths)
        for shift in (0, 1, -1)
    ]
    return Stimuli(training, items, sentence=True)


def probe(
    design: Design, participant: Participant, given: Stimuli, learner: Generator
) -> dict[str, pd.DataFrame]:
    with warnings.catch_warnings(action="ignore"):  # a string that is cut has an even length
        output = learner.generate(design.generated, seed=participant.seed, max_tokens=MAX_TOKENS)
    strings = Counter(map(tuple, output))
    depths = np.repeat(list(map(depth_of, strings)), list(strings.values()))
    found: dict[str, SupportsFloat] = {
        "valid": np.mean(depths > INVALID),
        "valid and deeper": np.mean(depths >= len(design.repetitions)),
        "tokens generated": np.mean(list(map(len, output))),
        "tokens heard": np.mean(list(map(len, given.training))),
    }
    tables = {}
    if has_graph(learner):
        edges = learner.edges()
        fillers = where(edges, kind="filler")
        found["self-embedding"] = float((fillers["source_id"] == fillers["target_id"]).any())
        if participant.number == 0:
            tables = {"nodes": learner.nodes(), "edges": edges}
            tables |= _example(design, participant) if design.example else {}
    return tables | {"output": pd.DataFrame(found.items(), columns=["measure", "value"])}


def _example(design: Design, participant: Participant) -> dict[str, pd.DataFrame]:
    from umila.reporting.drawing import similarity_edges

    learner = participant.new_learner(loop_decay=design.example_loop_decay)
    learner.learn([sentence.split() for sentence in design.example])
    nodes = learner.nodes()
    tokens = where(nodes, kind="token")[["node", "id"]].to_numpy().tolist()
    similar = [similarity_edges(learner, [token], number, 1) for token, number in tokens]
    return {"example_nodes": nodes, "example_edges": pd.concat([learner.edges(), *similar])}


def _by_learner(arm: Arm[Design]) -> dict[str, Floats]:
    output = arm.table("output").groupby("measure", sort=False)["value"]
    found = {str(name): values.to_numpy(float) for name, values in output}
    return found | {"win rate": measures.win_rates(arm.trials, "deeper", "unbalanced")}


def analyse(arm: Arm[Design]) -> Iterator[Stat]:
    return (stats.bootstrap("learners", *each) for each in _by_learner(arm).items())


def self_embedding(arm: Arm[Design], test: Test) -> Effect | None:
    if (found := _by_learner(arm).get("self-embedding")) is None:
        return None
    return Effect(stats.bootstrap("", "", found), "a slot fills itself in", "%", found)


def headline(arm: Arm[Design]) -> Headline:
    return Headline("Valid share of the output", arm.stat("learners", "valid").estimate)


def figures(results: Results[Design]) -> dict[str, Figure]:
    drawn = {"recursion": _draw_measures(results)}
    if results.has("nodes"):
        drawn["embedding_graph"] = _draw_embedding(results.main)
    if results.has("example_nodes"):
        drawn["example_graph"] = _draw_example(results.main)
    return drawn


def _draw_measures(results: Results[Design]) -> Figure:
    from umila.reporting import plots

    arms = list(results.arms.values())
    figure, panels = plots.panels(3, size=(3.5, 3.6))
    plots.caption(figure, results, "Means with 95% intervals over learners.")
    for axes, letter, (measure, label) in zip(panels, "ABC", _MEASURES.items(), strict=True):
        plots.by_arm(axes, [(arm, arm.stat("learners", measure)) for arm in arms])
        axes.set(title=letter, ylabel=label)
    panels[0].set_ylim(-0.03, 1.03)
    panels[2].set_ylim(-0.03, 1.03)
    plots.chance(panels[2], 0.5)
    return figure


def _draw_embedding(arm: Arm[Design]) -> Figure:
    """Simplified, like the paper's: the tokens and the smallest frame, with its rewrite rule."""
    from umila.reporting.drawing import draw_graph

    nodes, edges = arm.table("nodes"), arm.table("edges")
    fillers = where(edges, kind="filler", source=FRAME)
    fillers, total = fillers.nlargest(4, "weight"), fillers["weight"].sum()
    shown = where(nodes, node=[LEFT, CENTRE, RIGHT, FRAME, *fillers["target"]])
    figure = draw_graph(shown, edges, focus=where(nodes, node=FRAME)["id"].tolist())
    rewrites = [
        f"S → {LEFT} {'S' if filler == FRAME else f'[{filler}]'} {RIGHT}  ({weight / total:.2f})"
        for filler, weight in fillers[["target", "weight"]].to_numpy().tolist()
    ]
    heading = f"{len(shown)} of the first learner's {len(nodes)} nodes."
    rule = f"With S for {FRAME}, its heaviest fillers give:" if rewrites else f"It has no {FRAME}."
    figure.axes[0].set_title("\n".join([f"{heading} {rule}", *rewrites]), size=9)
    return figure


def _draw_example(arm: Arm[Design]) -> Figure:
    from umila.reporting.drawing import draw_graph

    figure = draw_graph(arm.table("example_nodes"), arm.table("example_edges"))
    figure.axes[0].set_title("\n".join(["The graph after:", *arm.design.example]), size=9)
    return figure


STUDY = Study(
    design=Design,
    stimuli=stimuli,
    probe=probe,
    analyse=analyse,
    measures={"self_embedding": self_embedding},
    headline=headline,
    figures=figures,
)
