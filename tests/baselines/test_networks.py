from itertools import pairwise

import numpy as np
import pytest
from numba import njit
from scipy.optimize import approx_fprime
from scipy.special import expit, softmax

from umila import UmilaError
from umila.baselines import SRN, TRACX, FrenchSRN, Networks, elman
from umila.baselines.layers import matrices_of
from umila.kernels import lanes

FRAMES, MIDDLES = np.cumsum(np.random.default_rng(0).integers(1, 3, (2, 300)), axis=1) % 3
PENA = np.column_stack([FRAMES, 3 + MIDDLES, 6 + FRAMES]).ravel()


def plain_step(weights, token, context, objective):
    units = weights[1].shape[1]
    hidden = expit(np.concatenate([np.eye(units)[token], context, [1]]) @ weights[0])
    net = np.append(hidden, 1) @ weights[1]
    return hidden, softmax(net) if objective == "cross_entropy" else expit(net)


def numerical_gradient(weights, token, target, context, objective):
    def layers(flat):
        parts = np.split(flat, [weights[0].size])
        return [part.reshape(layer.shape) for part, layer in zip(parts, weights, strict=True)]

    def loss(flat):
        outputs = plain_step(layers(flat), token, context, objective)[1]
        if objective == "cross_entropy":
            return -np.log(outputs[target])
        return ((outputs - np.eye(len(outputs))[target]) ** 2).sum() / 2

    return layers(approx_fprime(np.concatenate([layer.ravel() for layer in weights]), loss))


@pytest.mark.parametrize("objective", ["cross_entropy", "squared_error"])
@pytest.mark.parametrize(("count", "units", "hidden"), [(1, 18, 17), (18, 4, 3)])
def test_training_descends_the_numerical_gradient(objective, count, units, hidden):
    rates, momenta = np.linspace(0.1, 0.5, count), np.linspace(0.9, 0.3, count)
    networks = Networks(
        units=units, hidden=hidden, count=count, rate=rates, momentum=momenta, objective=objective
    )
    weights = [layer[-1].astype(float) for layer in networks.weights()]
    context, changes, stream = np.full(hidden, 0.5), [0, 0], [0, 3, 1, 2]
    for token, target in pairwise(stream):
        gradient = numerical_gradient(weights, token, target, context, objective)
        context = plain_step(weights, token, context, objective)[0]
        for layer in (0, 1):
            changes[layer] = momenta[-1] * changes[layer] - rates[-1] * gradient[layer]
            weights[layer] = weights[layer] + changes[layer]
    for ours, expected in zip(networks.train(stream).weights(), weights, strict=True):
        np.testing.assert_allclose(ours[-1], expected, atol=1e-5)
    context = plain_step(weights, 2, np.full(hidden, 0.5), objective)[0]
    expected = plain_step(weights, 1, context, objective)[1]
    np.testing.assert_allclose(networks.outputs([[3], [2, 1]])[-1, 1], expected, atol=1e-5)


@pytest.mark.parametrize(("update", "share"), [("epoch_sum", 1), ("epoch_mean", 1 / 4)])
@pytest.mark.parametrize("count", [1, 16])
def test_a_batch_descends_the_gradient_of_a_whole_epoch(update, share, count, monkeypatch):
    networks = Networks(units=4, hidden=3, count=count, rate=0.3, momentum=0.8, update=update)
    weights, changes = [layer[-1].astype(float) for layer in networks.weights()], [0, 0]
    stream = [0, 3, 1, 2, 3]
    for _ in range(3):
        context, changes = np.full(3, 0.5), [0.8 * change for change in changes]
        for token, target in pairwise(stream):
            gradient = numerical_gradient(weights, token, target, context, "cross_entropy")
            context = plain_step(weights, token, context, "cross_entropy")[0]
            changes = [changes[layer] - 0.3 * share * gradient[layer] for layer in (0, 1)]
        weights = [weights[layer] + changes[layer] for layer in (0, 1)]
    monkeypatch.setattr(elman, "SLICE", 3 * count * networks.size)  # slices end within epochs
    for ours, expected in zip(networks.train(stream, 3).weights(), weights, strict=True):
        np.testing.assert_allclose(ours[-1], expected, atol=1e-5)


def test_a_network_learns_the_same_alone_in_lock_step_and_in_two_goes():
    settings = {"units": 9, "hidden": 5, "rate": 0.01, "momentum": 0.5}
    alone = Networks(**settings).train(PENA, 4).predictions(PENA)
    together = Networks(count=20, **settings).train(PENA, 1).train(PENA, 3)
    assert together.epochs == 4
    np.testing.assert_allclose(together.predictions(PENA)[0], alone[0], atol=1e-4)
    assert np.abs(together.predictions(PENA)[1] - alone[0]).max() > 0.01


def test_networks_learn_the_very_same_at_either_width_and_when_others_are_left_behind():
    settings = {"units": 9, "hidden": 5, "rate": 0.1, "momentum": 0.5}
    wide = Networks(count=16, **settings).train(PENA, 30)
    needed = np.arange(10) == 9
    narrow = Networks(count=10, **settings).train(PENA, 30, needed)
    for ours, theirs in zip(narrow.weights(), wide.weights(), strict=True):
        assert (ours[9] == theirs[9]).all() and (ours[0] != theirs[0]).all()
    shares = narrow.share_correct(PENA, 0.5, needed)
    assert np.isnan(shares[0]) and shares[9] == wide.share_correct(PENA, 0.5)[9] > 0


def test_share_correct_rises_to_the_predictable_third():
    networks = Networks(units=9, hidden=27, count=2, rate=0.01, momentum=0.5)
    assert networks.share_correct(PENA).tolist() == [0, 0]
    shares = networks.train(PENA, 100).share_correct(PENA)
    assert ((shares >= 1 / 3) & (shares < 0.4)).all()  # it also memorises a little of the order


def test_bad_streams_and_endless_jobs_are_refused():
    with pytest.raises(UmilaError, match="below 3"):
        Networks(units=3, hidden=2, rate=0.1, momentum=0).train([0, 3])
    with pytest.raises(UmilaError, match="one for each"):
        Networks(units=3, hidden=2, count=3, rate=[0.1, 0.2], momentum=0)
    with pytest.raises(UmilaError, match="weight changes"):
        SRN(epochs=10**12).learn([list("ab")])


def test_srn_scores_are_cosines():
    every, last = (SRN(tested=tested).learn([list("abc")] * 20) for tested in ("every", "last"))
    outputs = every.network.outputs([[0], [0, 1], [1]])[0]  # unit 0 is the gap
    cosines = outputs[[0, 1, 2], [1, 2, 2]] / np.linalg.norm(outputs, axis=1)
    assert every.score([list("ab")]) == pytest.approx(cosines[:2].mean())
    assert last.score([list("ab")]) == pytest.approx(cosines[1])
    assert every.score([list("ab")], sentence=False) == pytest.approx(cosines[2])


def test_exp_is_accurate():
    @njit
    def exponentiate(numbers):
        for start in range(0, len(numbers), lanes.LANES):
            lanes.store(numbers, start, lanes.exp(lanes.load(numbers, start)))

    numbers = np.linspace(-70, 70, 1600, dtype=np.float32)
    expected = np.exp(numbers.clip(-lanes.EXP_LIMIT, lanes.EXP_LIMIT).astype(float))
    exponentiate(numbers)
    np.testing.assert_allclose(numbers, expected, rtol=3e-6)


def test_tracx_equals_a_plain_loop():
    stream, patterns = PENA[:600], 2 * np.eye(9) - 1
    learner = TRACX(reinforcement=1, criterion=1).learn([[str(token)] for token in range(9)])
    encoder, decoder = (matrices_of(layer)[0].astype(float) for layer in learner.network[:2])

    def forward(left, token):
        inputs = np.concatenate([left, patterns[token], [1]])
        hidden = np.append(np.tanh(inputs @ encoder), 1)
        outputs = np.tanh(hidden @ decoder)
        return inputs, hidden, outputs, np.abs(inputs[:-1] - outputs).max()

    left, chunks = patterns[stream[0]], 0
    for token in stream[1:]:
        inputs, hidden, outputs, _ = forward(left, token)
        error = (inputs[:-1] - outputs) * (1.1 - outputs**2)
        decoder += 0.04 * np.outer(hidden, error)
        encoder += 0.04 * np.outer(inputs, (decoder @ error * (1.1 - hidden**2))[:-1])
        _, hidden, _, delta = forward(left, token)
        left, chunks = hidden[:-1] if delta < 1 else patterns[token], chunks + (delta < 1)
    assert 0 < chunks < len(stream) - 1
    expected = forward(forward(patterns[0], 3)[1][:-1], 6)[3]
    learner.learn([list(map(str, stream))])
    assert learner.score([list("036")]) == pytest.approx(-expected, abs=1e-3)


def test_tracx_keeps_its_weights_when_a_new_token_comes():
    learner = TRACX().learn([list("abab")])
    before = matrices_of(learner.network.output)[0]
    after = matrices_of(learner.learn([["c"]]).network.output)[0]
    assert (after[np.ix_([0, 1, 3], [0, 1, 3, 4])] == before).all()


@pytest.mark.parametrize("kind", [TRACX, FrenchSRN])
def test_each_utterance_can_be_repeated(kind):
    first, second, items = list("abcab"), list("cba"), [list("abc")]
    repeated = kind(repetitions=2).learn([first, second])
    assert repeated.score(items) == kind().learn([first, first, second, second]).score(items)


def test_tracx_retries_neither_the_first_miss_nor_the_last_pair():
    def errors(heard, retries):
        return -TRACX(retries=retries).learn([list(heard)]).score([list("bc")])

    assert errors("abc", 1000) == errors("abc", 0)
    assert errors("abcd", 1000) < 0.8 < errors("abcd", 0)


def test_the_french_network_hears_the_middle_of_an_item_only_if_asked():
    for hears_items in False, True:
        learner = FrenchSRN(hears_items=hears_items).learn([list("abc"), list("ade")] * 50)
        right, wrong = learner.score([list("abc"), list("adc")])
        assert right > wrong + 0.5 if hears_items else right == wrong
