"""The model's promises, with values worked by hand."""

import math
import pickle
from itertools import islice

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from umila import UMILA, UmilaError
from umila.model import chart, memory, queries

EXACT = {"graph_half_life": math.inf, "loop_decay": 1e-9, "loop_threshold": 1 - 1e-7}


def split(text):
    return [sentence.split() for sentence in text.split("|")]


def test_a_flat_model_without_smoothing_is_a_bigram():
    model = UMILA(mode="flat", p_rand=0, p_generalize=0, **EXACT).learn(split("a b|a c|a b a"))
    # BEGIN a: 3/3, a b: 2/4, b END: 1/2. As a fragment, a has 4 of the 7 tokens.
    assert model.score(split("a b|b")).tolist() == pytest.approx([math.log(1 / 4), -math.inf])
    assert model.score(split("a b"), sentence=False) == pytest.approx([math.log(4 / 7 * 2 / 4)])


def test_alignment_finds_a_slot_and_its_fillers():
    model = UMILA(mode="phonoloop", **EXACT).learn(split("the big boy|the nice boy|the big boy"))
    slot = model.nodes().set_index("node").loc["the _ boy"]
    assert (slot.kind, slot.weight, slot.compositions) == ("slot_collocation", 2, "the + _ + boy")
    fillers = model.edges(["the", "_", "boy"]).query("kind == 'filler'")
    assert dict(zip(fillers.target, fillers.weight, strict=True)) == {"big": 2, "nice": 1}
    # ATE 2, COS 1 and WSI 1.
    assert model.similar(["big"]).iloc[0].tolist()[:2] == ["nice", pytest.approx(4 / 3)]


def test_a_slot_is_segmented_into_its_parts():
    corpus = split("oh the big boy|oh the nice boy|" * 3 + "oh the new boy")
    for sized in (False, True):
        model = UMILA(mode="phonoloop", filler_size_sensitive=sized, **EXACT).learn(corpus)
        assert model.segment(split("oh the odd boy")) == [split("oh the|odd|boy")]
    assert UMILA(mode="phonoloop", **EXACT).learn(corpus).covers(["oh", "the", "odd", "boy"]).cover[
        0
    ] == ("[oh the [odd] boy]")


def test_an_item_without_a_cover_is_segmented_into_tokens():
    model = UMILA(p_novel=0).learn(split("a b|a b"))
    assert model.segment([["a", "b", "x"], []]) == [[["a"], ["b"], ["x"]], []]
    assert model.covers(["x"]).empty


@settings(max_examples=20, deadline=None, derandomize=True)
@given(st.lists(st.lists(st.sampled_from("abc"), max_size=12), max_size=12), st.integers(0, 12))
def test_learning_in_two_calls_with_queries_between_equals_learning_in_one(utterances, cut):
    whole, halves = UMILA().learn(utterances), UMILA().learn(utterances[:cut])
    halves.score(split("a z|b"))
    halves.generate(3)
    halves = pickle.loads(pickle.dumps(halves)).learn(utterances[cut:])
    pd.testing.assert_frame_equal(whole.nodes(), halves.nodes(), check_exact=True)
    pd.testing.assert_frame_equal(whole.edges(), halves.edges(), check_exact=True)
    assert whole.score(split("a b|z")).tolist() == halves.score(split("a b|z")).tolist()


def test_the_seed_decides_the_alignments():
    corpus = np.random.default_rng(0).choice(list("abcdef"), (40, 6)).tolist()
    first, again, other = (set(UMILA(seed=seed).learn(corpus).nodes().node) for seed in (1, 1, 2))
    assert first == again != other


def test_a_long_item_does_not_underflow():
    model = UMILA(mode="flat", p_rand=0, p_generalize=0, **EXACT).learn(split("a a"))
    assert model.score([["a"] * 100_000]) == pytest.approx([100_000 * math.log(0.5)])


def test_an_item_too_long_for_nested_slots_is_refused():
    model = UMILA(**EXACT).learn(split("a b c|a d c"))
    with pytest.raises(UmilaError, match=r"item 2 has 100,000 tokens.*at most"):
        model.score([["a"], ["a"] * 100_000])


def test_an_interrupted_model_is_that_of_the_input_so_far(monkeypatch):
    def interrupted(graph, loop, repeats, rules, stream, done):
        monkeypatch.undo()
        memory.learn_stream(graph, loop, repeats, rules, stream[:6], done)
        raise KeyboardInterrupt

    monkeypatch.setattr(memory, "learn_stream", interrupted)
    model = UMILA()
    with pytest.raises(KeyboardInterrupt):
        model.learn(split("a b c|a d e|f"))
    assert model.vocabulary == list("abcd")
    pd.testing.assert_frame_equal(model.edges(), UMILA().learn(split("a b c|a d")).edges())


def test_tokens_that_look_special_are_ordinary():
    odd = ["NA", "null", "010", "_", "<s>", "BEGIN", "<unk>", "END"]
    plain = list("abcdefgh")
    corpus = np.random.default_rng(0).integers(8, size=(60, 5))
    first, second = (UMILA().learn(np.array(names)[corpus].tolist()) for names in (odd, plain))
    assert first.score([odd]) == second.score([plain])
    assert list(first.similar(["_"]).id) == list(second.similar(["d"]).id)


def test_pruning_drops_a_unit_that_occurs_only_inside_a_longer_one():
    model = UMILA(mode="bottom_up", p_col=0.5).learn(split("a b c|d e|f|d e g|" * 300 + "f"))
    before, after = set(model.nodes().node), set(model.pruned().nodes().node)
    assert before - after == {"a b", "b c", "e g"}
    assert {"a b c", "d e", "d e g"} <= after
    assert set(model.nodes().node) == before
    assert np.isfinite(model.pruned().learn(split("a b")).score(split("a b c|a b"))).all()


def test_with_parameters_equals_learning_with_them():
    corpus = split("a b c|a d c|a b")
    changed = UMILA().learn(corpus).with_parameters(p_generalize=0.5)
    assert (
        changed.score(corpus).tolist()
        == UMILA(p_generalize=0.5).learn(corpus).score(corpus).tolist()
    )


@pytest.mark.parametrize(
    ("action", "message"),
    [
        (lambda: UMILA(mode="falt"), "mode must be one of flat, phonoloop, bottom_up, normal"),
        (lambda: UMILA(p_rand=2), "p_rand must be a number from 0 to 1"),
        (lambda: UMILA(p_rnd=0), "p_rand.*not 'p_rnd'"),
        (lambda: UMILA(loop_decay=1e-320), "the limit is 10,000"),
        (lambda: UMILA(similarity_weights=[1, 1]), "three numbers"),
        (lambda: UMILA().learn(["the dog"]), "list of tokens"),
        (lambda: UMILA().learn([["a"]]).similar(["b"]), "never met 'b'"),
        (lambda: UMILA().with_parameters(max_span=3), "can change after learning"),
    ],
)
def test_bad_input_is_named(action, message):
    with pytest.raises(UmilaError, match=message):
        action()


def test_batches_do_not_change_the_results(monkeypatch):
    corpus = np.random.default_rng(0).choice(list("abc"), (30, 9)).tolist()
    model = UMILA().learn(corpus)
    whole = model.score(corpus).tolist(), model.segment(corpus)
    for module, name, size in ((queries, "BATCH_TOKENS", 25), (chart, "BATCH_PIECES", 100)):
        monkeypatch.setattr(module, name, size)
        assert (model.score(corpus).tolist(), model.segment(corpus)) == whole
        monkeypatch.undo()
    monkeypatch.setattr(chart, "BATCH_PIECES", 100)
    monkeypatch.setattr(chart, "MAX_PIECES", 1000)
    with pytest.raises(UmilaError, match="more than 1,000 ways"):
        model.score([corpus[0] * 50])


def test_looking_ahead_changes_nothing(monkeypatch):
    corpus = np.random.default_rng(0).choice(list("abcde"), (200, 9)).tolist()
    plain = UMILA().learn(corpus)
    monkeypatch.setattr(memory, "LARGE", 0)
    pd.testing.assert_frame_equal(UMILA().learn(corpus).edges(), plain.edges(), check_exact=True)


@pytest.mark.parametrize("form", [np.array, pd.Series, lambda rows: map(iter, rows)])
def test_arrays_and_iterators_are_read_as_lists_are(form):
    rows = [list("abc"), list("abd")]
    plain, model = UMILA().learn(rows), UMILA().learn(form(rows))
    assert repr(model.vocabulary) == repr(plain.vocabulary)
    assert model.score(form(rows)).tolist() == plain.score(rows).tolist()
    assert model.covers(iter("abc")).equals(plain.covers(rows[0]))


@pytest.mark.parametrize("items", [[["a"], [1]], [[["a"]]], [b"a"], [{"a"}], [np.nan], None, ""])
def test_what_is_not_text_gets_no_score(items):
    with pytest.raises(UmilaError, match=r"must be text|list of tokens"):
        UMILA().learn([["a"]]).score(items)


@pytest.mark.parametrize("preset", ["paper", "plus"])
def test_sentences_come_as_they_are_drawn(preset, monkeypatch):
    model = UMILA.preset(preset).learn([list("abc"), list("abd")])
    whole = model.generate(50)
    monkeypatch.setattr("umila.sentences.BATCH_TOKENS", 7)
    assert list(islice(model.sentences(10**8), 50)) == whole
