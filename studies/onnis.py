"""Variation sets (Onnis, Waterfall & Edelman 2008): section 3.6.

The two conditions hold the same sentences. They differ only in how many neighbours share a word.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from typing import TYPE_CHECKING, Annotated, Any, TypeAlias

import numpy as np
from pydantic import Field

from umila import engine
from umila.analysis import effects, measures, stats
from umila.analysis.claims import Test
from umila.analysis.contrasts import Contrast
from umila.analysis.effects import Effect
from umila.engine.analysis import unit
from umila.errors import UmilaError, check_range
from umila.learner import Floats
from umila.schema import Share
from umila.workbench import Arm, Headline, Item, Participant, Results, Stat, Stimuli, where

if TYPE_CHECKING:
    from matplotlib.figure import Figure

WORDS = Contrast("word", "part_word")
VARSET = "varset"
CONDITIONS = (VARSET, "scrambled")
MIXED, GAIN = "mixed model", "item_type:varset"
_ATTEMPTS = 100

Sentence: TypeAlias = tuple[str, str, str]  # words such as `a4 b4`, `c9 d9` and `e2`


class Design(engine.Design):
    class_size: Annotated[int, Field(ge=2, le=1000)] = 21  # the words for each place in a sentence
    sentences: Annotated[int, Field(ge=2, le=1000)] = 105
    overlap: Share = 0  # the share of neighbouring sentences that have a word in common
    fixed_order: bool = False  # whether all the learners of a condition hear the same order


def stimuli(design: Design, participant: Participant) -> Stimuli:
    rng = participant.shared_rng if design.fixed_order else participant.rng
    order = _ordered(_language(design), round(design.overlap * (design.sentences - 1)), rng)
    # Words of the same rank are neighbours at least as often as any others.
    pairs = {"ab": WORDS.better, "cd": WORDS.better, "bc": WORDS.worse, "de": WORDS.worse}
    items = [
        Item([f"{letter}{rank}" for letter in pair], kind)
        for pair, kind in pairs.items()
        for rank in range(design.class_size)
    ]
    heard = [" ".join(sentence).split() for sentence in order]
    return engine.stimuli(design, participant, training=heard, items=items)


def _language(design: Design) -> list[Sentence]:
    """All differ. Each turn runs through the three classes in step, with two of them shifted."""
    size, sentences = design.class_size, []
    check_range("study.design.sentences", design.sentences, size, size**3)
    for number in range(design.sentences):
        turn, first = divmod(number, size)
        second, third = (first + turn) % size, (first + 2 * turn + turn // size) % size
        sentences.append((f"a{first} b{first}", f"c{second} d{second}", f"e{third}"))
    return sentences


def _ordered(sentences: list[Sentence], sets: int, rng: np.random.Generator) -> list[Sentence]:
    """A random order with so many variation sets, and no other overlap within two sentences."""
    for _ in range(_ATTEMPTS):
        waiting = _paired([sentences[each] for each in rng.permutation(len(sentences))], sets)
        placed: list[list[Sentence]] = []
        for _ in range(_ATTEMPTS):  # what fits nowhere now may fit when the order is longer
            waiting = [block for block in waiting if not _inserted(block, placed, rng)]
            if not waiting:
                return list(chain.from_iterable(placed))
    raise UmilaError(f"the design cannot be satisfied: no order has {sets} variation sets alone")


def _paired(singles: list[Sentence], sets: int) -> list[list[Sentence]]:
    """Variation sets, which share one of the tested words, and then the other sentences."""
    pairs: list[list[Sentence]] = []
    alone: list[Sentence] = []
    for one in singles:
        mates = (other for other in alone if len({*one} & {*other}) == 1 and one[-1] != other[-1])
        if len(pairs) < sets and (mate := next(mates, None)):
            alone.remove(mate)
            pairs.append([mate, one])
        else:
            alone.append(one)
    if len(pairs) < sets:
        raise UmilaError(f"the design cannot be satisfied: its sentences make no {sets} pairs")
    return pairs + [[one] for one in alone]


def _inserted(
    block: list[Sentence], placed: list[list[Sentence]], rng: np.random.Generator
) -> bool:
    """Put the block at a random place where it shares no word with the two on either side."""
    words = set(chain(*block))
    for place in rng.permutation(len(placed) + 1).tolist():
        before, after = placed[max(0, place - 2) : place], placed[place : place + 2]
        near = [*chain(*before)][-2:] + [*chain(*after)][:2]
        if words.isdisjoint(chain(*near)):
            placed.insert(place, block)
            return True
    return False


def analyse(arm: Arm[Any]) -> Iterator[Stat]:
    """The engine's rows, and the paper's model with random intercepts for learners and items."""
    yield from engine.analyse(arm)
    trials = measures.distinct(arm.trials)
    table = trials.assign(
        item_type=np.where(trials["item_type"] == WORDS.better, 0.5, -0.5),
        varset=np.where(trials["condition"] == VARSET, 0.5, -0.5),
        learner=measures.learner_ids(trials),
    )
    if np.isfinite(table["score"]).all():
        formula = "score ~ item_type * varset"
        yield from stats.mixed_model(MIXED, formula, table, random=["learner", "item"])[1:]
    else:
        yield from (Stat(MIXED, term, np.nan) for term in ("item_type", VARSET, GAIN))


def gain(arm: Arm[Any], test: Test | None = None) -> Effect:
    """How much larger the advantage of words is after variation sets."""
    return _between(arm, "a gain of", GAIN, *_advantages(arm))


def _advantages(arm: Arm[Any]) -> list[Floats]:
    return [WORDS.by_learner(where(arm.trials, condition=each)) for each in CONDITIONS]


def remaining_gain(arm: Arm[Any], test: Test) -> Effect:
    """A gain that is under a third of the usual one counts as none.

    With `expect: negative` the test is one-sided: a loss is no gain either.
    """
    found, usual = gain(arm), gain(arm.results.main).size
    if not usual.ci_low > 0:
        return replace(found, unassessed="needs a gain to remove", note="there is none to remove")
    if test.expect != "negative":
        return replace(found, margin=usual.estimate / 3)
    varset, scrambled = _advantages(arm)
    excess = stats.t_test("", "", varset - usual.estimate / 3, scrambled)
    note = f"the gain itself is {found.size.text()} {found.unit}"
    return Effect(excess, "an excess over a third of the usual gain of", found.unit, note=note)


def overall_change(arm: Arm[Any], test: Test) -> Effect:
    means = measures.distinct(arm.trials).groupby(["condition", "participant"])["score"].mean()
    return _between(arm, "a change of", VARSET, *(means[each].to_numpy() for each in CONDITIONS))


def _between(arm: Arm[Any], name: str, term: str, *sides: Floats) -> Effect:
    size, pairs = stats.t_test("", "", *sides), effects.between(*sides)
    return Effect(size, name, unit(arm), pairs, arm.stat(MIXED, term), in_pairs=True)


def headline(arm: Arm[Any]) -> Headline:
    return Headline(f"Gain from variation sets ({unit(arm)})", gain(arm).size.estimate)


def figures(results: Results[Any]) -> dict[str, Figure]:
    from umila.engine.figures import colour
    from umila.reporting import plots

    figure, [axes] = plots.panels(size=(6, 3.4))
    plots.caption(figure, results, "The mixed model's interaction, with its 95% interval.")
    for place, arm in enumerate(results.arms.values()):
        plots.estimates(axes, [place], [arm.stat(MIXED, GAIN)], color=colour(arm))
    plots.chance(axes, 0)
    plots.categories(axes, [arm.label for arm in results.arms.values()])
    axes.set_ylabel(f"Gain from variation sets ({unit(results.main)})")
    return {**engine.STUDY.figures(results), "gain": figure}


STUDY = replace(
    engine.STUDY,
    design=Design,
    stimuli=stimuli,
    analyse=analyse,
    measures={
        **engine.MEASURES,
        "gain": gain,
        "remaining_gain": remaining_gain,
        "overall_change": overall_change,
    },
    headline=headline,
    figures=figures,
)
