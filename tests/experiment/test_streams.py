from collections import Counter
from itertools import pairwise, permutations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from umila.errors import UmilaError
from umila.experiment.streams import sentences, word_order

RNG = np.random.default_rng


@settings(derandomize=True, deadline=None, max_examples=150)
@given(
    st.text("abcd", min_size=1, max_size=6),
    st.booleans(),
    st.lists(st.sets(st.sampled_from("abcd"), min_size=2, max_size=2), max_size=2),
)
def test_an_order_is_found_exactly_when_one_exists(bag, repeats, groups):
    apart = [group & set(bag) for group in groups]

    def legal(order):
        return all(
            (repeats or first != second) and not any({first, second} <= group for group in apart)
            for first, second in pairwise(order)
        )

    if any(map(legal, permutations(bag))):
        order = word_order(Counter(bag), RNG(0), repeats=repeats, apart=apart)
        assert sorted(order) == sorted(bag)
        assert legal(order)
    else:
        with pytest.raises(UmilaError, match="cannot be satisfied"):
            word_order(Counter(bag), RNG(0), repeats=repeats, apart=apart)


def test_the_tightest_design_is_met():
    order = word_order({"a": 501, "b": 250, "c": 250}, RNG(0))
    assert order[::2] == ["a"] * 501


def test_many_words_that_are_heard_once_join_into_one_stream():
    words = [f"w{number}" for number in range(300)]
    order = word_order(dict.fromkeys(words, 1), RNG(0), apart=[words[:100]], attempts=1)
    assert sorted(order) == sorted(words)
    assert not any({*pair} <= {*words[:100]} for pair in pairwise(order))


def test_fixed_transitions_occur_exactly():
    frequencies, fixed = {"a": 90, "b": 90, "c": 45, "d": 45}, {("a", "b"): 45, ("b", "a"): 45}
    order = word_order(frequencies, RNG(0), transitions=fixed)
    pairs = Counter(pairwise(order))
    assert Counter(order) == frequencies
    assert (pairs["a", "b"], pairs["b", "a"], pairs["a", "a"]) == (45, 45, 0)


def test_no_word_or_transition_is_favoured():
    rng = RNG(0)
    orders = [word_order(dict.fromkeys("abcd", 45), rng) for _ in range(300)]
    pairs = Counter(pair for order in orders for pair in pairwise(order))
    assert len(set(map(tuple, orders))) == 300
    assert [count / 300 for count in pairs.values()] == pytest.approx([179 / 12] * 12, rel=0.04)


def test_sentences():
    assert sentences(["a b", "c", "d"], 2) == [["a", "b", "c"], ["d"]]
    assert sentences(["a b", "c"]) == [["a", "b", "c"]]


def test_a_long_stream_that_is_too_tight_is_refused_at_once():
    with pytest.raises(UmilaError, match="words without a place"):
        word_order({"a": 200_000, "b": 100_000, "c": 100_000}, RNG(0))
