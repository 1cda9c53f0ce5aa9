"""Measures and verdicts, on trials small enough to work by hand."""

import math

import numpy as np
import pandas as pd
import pytest
from pytest import approx

from umila.analysis import effects, measures
from umila.analysis.claims import Claim, Test
from umila.analysis.effects import Effect
from umila.analysis.judge import Judgement, all_of, judge
from umila.errors import UmilaError
from umila.schema import build
from umila.workbench import Stat


def trials(*learners, **columns):
    """Each learner is four scores: two words, then two foils."""
    one = {"item": list("abxy"), "item_type": ["word"] * 2 + ["foil"] * 2, "length": 2} | columns
    return pd.concat(
        pd.DataFrame(one | {"participant": number, "score": scores})
        for number, scores in enumerate(learners)
    )


def test_a_tie_within_rounding_is_half_a_win():
    outcomes = measures.wins([0.1 + 0.2, 1, -math.inf, -math.inf], [0.3, 0, -math.inf, -5])
    assert outcomes.tolist() == [0.5, 1, 0.5, 0]


@pytest.mark.parametrize(
    ("columns", "rate"),
    [({}, 2.5 / 4), ({"length": [2, 3, 2, 3]}, 1.5 / 2), ({"pair": list("1221")}, 1 / 2)],
)
def test_win_rates_compare_pairs_or_else_equally_long_items(columns, rate):
    assert measures.win_rates(trials([3, 1, 2, 1], **columns), "word", "foil") == approx([rate])


@pytest.mark.parametrize("count", [60, 200_000])  # the larger has billions of pairs
def test_a_win_rate_is_that_of_all_the_pairs(count):
    rng, values = np.random.default_rng(0), np.array([-math.inf, -2, 0, 0.3, 0.1 + 0.2, 7])
    kind, length, value = rng.integers([2, 3, len(values)], size=(count, 3)).T
    table = pd.DataFrame({"item": range(count), "length": length, "score": values[value]})
    table["item_type"] = np.where(kind, "foil", "word")
    tally = np.zeros((2, 3, len(values)))
    np.add.at(tally, (kind, length, value), 1)
    pairs = tally[0].T @ tally[1]
    expected = np.average(measures.wins(values[:, None], values), weights=pairs)
    assert measures.win_rates(table.assign(participant=0), "word", "foil") == approx([expected])


def test_the_standardised_difference_ignores_scale():
    table = trials([3, 3, 1, 1], [-100, -100, -900, -900], [5, 5, 5, 5])
    found = [each.standardised for each in measures.compared(table, "word", "foil")]
    assert found == approx([3**0.5, 3**0.5, 0])


def test_proportion_better_is_taken_on_probabilities():
    table = trials(np.log([0.4, 0.2, 0.1, 0.1]) - 2000)
    assert measures.proportions_better(table, "word", "foil") == approx([0.5])


def test_identical_learners_count_as_one_within_a_condition():
    table = trials(*[[2, 2, 1, 1]] * 9, [0, 0, 1, 1])
    assert measures.differences(table, "word", "foil").tolist() == [1, -1]
    assert measures.item_means(table, "word").tolist() == [1, 1]
    both = pd.concat([table.assign(condition="a"), table.assign(condition="b")])
    assert len(measures.differences(both, "word", "foil")) == 4


def verdict(effect, expect, **keys):
    return judge(Test(expect=expect, **keys), effect).verdict


def preference(*learners, score="difference", nats=False):
    return effects.preference(trials(*learners), "word", "foil", score, nats=nats)


@pytest.mark.parametrize(
    ("estimate", "p_value", "significant", "by_learner", "holds"),
    [
        (1, 0.01, True, [1, 1, 1, 1, -1], True),
        (1, 0.01, True, [1, 1, 1, 0, 0], True),
        (1, 0.01, True, [1, 1, 1, 0, -1], False),
        (1, 0.06, True, [1], False),
        (1, math.nan, True, [1], False),
        (1, 0.06, False, [1], True),
        (-1, 0.01, True, [1], False),
    ],
)
@pytest.mark.parametrize(("sign", "expect"), [(1, "positive"), (-1, "negative")])
def test_a_directed_effect(estimate, p_value, significant, by_learner, holds, sign, expect):
    size = Stat("", "", sign * estimate, p_value=p_value)
    effect = Effect(size, by_learner=sign * np.array(by_learner))
    assert (verdict(effect, expect, significant=significant) == "replicated") is holds


@pytest.mark.parametrize(
    ("learners", "preferred", "null"),
    [
        ([[1, 1, 0, 0]], "replicated", "not_replicated"),
        ([[1, 1, -np.inf, -np.inf]], "replicated", "not_replicated"),
        ([[0, 0, 1, 1]], "not_replicated", "not_replicated"),
        ([[0, 0, 0, 0]], "not_replicated", "replicated"),
        ([[9, 0, 1, 1]], "not_replicated", "replicated"),  # one item carries the mean
        # Identical learners count as one, and two that disagree show nothing.
        ([[1, 1, 0, 0]] * 9 + [[0, 0, 1, 1]], "not_replicated", "undetermined"),
    ],
)
def test_a_preference_and_its_absence(learners, preferred, null):
    effect = preference(*learners)
    assert [verdict(effect, each) for each in ("preference", "no_preference")] == [preferred, null]


def test_a_tenth_of_a_nat_is_no_preference():
    assert verdict(preference([1.05, 1.05, 1, 1], nats=True), "no_preference") == "replicated"


@pytest.mark.parametrize(
    ("interval", "expected"),
    [
        ((0.2, -0.5, 0.9), "replicated"),
        ((0.5, 0.3, 0.7), "replicated"),  # reliable, but too small to matter
        ((0.6, -9.2, 10.5), "undetermined"),
        ((0.9, 0.5, 1.3), "undetermined"),
        ((-2, -3, -0.5), "not_replicated"),
    ],
)
def test_a_null_needs_its_whole_interval_within_the_margin(interval, expected):
    effect = Effect(Stat("", "", *interval))
    assert verdict(effect, "no_effect", margin=1) == expected
    assert verdict(effect, "no_effect") == "undetermined"


def test_the_test_over_items_is_one_learners_however_many_there_are():
    noisy = np.random.default_rng(0).normal([0.5, 0.5, 0, 0], size=(200, 4))
    assert preference(*noisy).test.df == 2
    assert preference(*noisy).test.p_value > 0.3
    assert preference([3, 1, 1, -1], [9, 7, 1, -1], [1, -1, 1, -1]).test.statistic == approx(2**0.5)


def test_between_conditions_every_pair_of_learners_counts():
    assert effects.between([3, 1], [2, 0]).tolist() == [1, 3, -1, 1]


def test_a_preference_is_stronger_in_one_condition():
    def stronger(first, second, score="standardised", expect="preference"):
        both = effects.difference(*(preference(each, score=score) for each in (first, second)))
        return verdict(both, expect, than={})

    clean, noisy = [1, 1, 0, 0], [90, 50, 40, 0]
    assert stronger(clean, noisy) == "replicated"
    assert stronger(noisy, clean) == "not_replicated"
    assert stronger(clean, [1, 0.99, 0, 0]) == "not_replicated"
    assert stronger(clean, noisy, "win_rate", "no_effect") == "undetermined"  # both at ceiling


def test_numbers():
    def held(expect, values, reported):
        found = (verdict(Effect(Stat("", "", each)), expect, value=reported) for each in values)
        return [each == "replicated" for each in found]

    assert held("value", [31.9, 32, 48, 48.1, math.inf], 40) == [0, 1, 1, 0, 0]
    assert held("accuracy", [0.79, 0.8, 1], 0.9) == [0, 1, 1]
    assert held("value", [0.48, 0.49, 0.87, math.nan], (0.49, 0.87)) == [0, 1, 1, 0]
    assert verdict(effects.unassessed("needs raters"), "positive") == "not_assessed"


def test_a_claim_over_several_tests_is_as_good_as_the_worst():
    every = {"items": ["a", "b"], "foils": ["a", "c"]}
    labels = [label for label, _ in Test(expect="preference", every=every).parts()]
    assert labels == ["a, c", "b, a", "b, c"]
    verdicts = ["replicated", "undetermined", "replicated"]
    found = all_of({at: Judgement(each, "", "") for at, each in zip(labels, verdicts, strict=True)})
    assert (found.verdict, found.obtained) == ("undetermined", "holds in 2 of 3 tests; for b, a: ")


def test_a_claim_is_checked_before_anything_runs():
    claim = {"text": "It's so", "expect": "significant_preference"}
    assert (build(Claim, claim).name, build(Claim, claim).significant) == ("it_s_so", True)
    with pytest.raises(UmilaError, match="needs a value"):
        build(Claim, claim | {"expect": "value"})
    with pytest.raises(UmilaError, match=r"unknown key study.claims.arn"):
        build(Claim, claim | {"evidence": {"flat": {"arn": "flat"}}})
