import zipfile
from collections import Counter
from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from umila import UMILA
from umila.baselines import NGram
from umila.errors import UmilaError
from umila.model import memory
from umila.presets.plus import consolidation, frames, network, replay, windows
from umila.workbench.stand_in import stand_in_corpus

CORPORA = st.lists(st.lists(st.sampled_from("abcdef"), max_size=8), max_size=25)


def plus(**parameters):
    return UMILA.preset("plus", **parameters)


@pytest.fixture(scope="module")
def speech():
    return stand_in_corpus(question_marks=True)[:4000]


@pytest.fixture(scope="module")
def model(speech):
    return plus().learn(speech[:3000])


def next_probabilities(model, prefix):
    """Of each token, of the unknown word, and of the end."""
    items = [[*prefix, token] for token in [*model.vocabulary, "unheard"]] + [prefix]
    return np.exp([-row[len(prefix)] for row in model.surprisal(items)])


@settings(max_examples=60, deadline=None)
@given(
    CORPORA,
    st.lists(st.sampled_from("abcdefz"), max_size=6),
    st.lists(st.integers(1, 8), min_size=1, max_size=3),
    st.lists(st.sampled_from(frames.CUES)),
)
def test_every_step_sums_to_one(corpus, prefix, partitions, cues):
    model = plus(partitions=partitions, cues=cues, p_novel=0.1).learn(corpus)
    probabilities = next_probabilities(model, prefix)
    assert probabilities.min() > 0
    assert probabilities.sum() == pytest.approx(1, abs=1e-12)


def test_steps_sum_to_one_on_speech(model, speech):
    for utterance in speech[-10:]:
        assert next_probabilities(model, utterance[:-1]).sum() == pytest.approx(1, abs=1e-6)


def test_frames_that_lack_room_drop_their_rarest_entries(model, speech, monkeypatch):
    whole = model.with_parameters(replays=0)
    size = len(whole._expectations.outcomes.value)
    monkeypatch.setattr(consolidation, "ROOM", 600)
    small = model.with_parameters(replays=0)
    assert len(small._expectations.outcomes.value) < size / 4
    assert small.score(speech[:500]).sum() < whole.score(speech[:500]).sum()
    for utterance in speech[-10:]:
        probabilities = next_probabilities(small, utterance[:-1])
        assert probabilities.min() > 0
        assert probabilities.sum() == pytest.approx(1, abs=1e-12)


def test_by_hand():
    # One utterance: each frame has seen "a" once at the start, and the last, "a" and the end.
    model = plus(partitions=[1], cues=[], p_novel=0).learn([["a"]])
    of_class = 1 / 2
    for discount, caution in [(0.78, 1.2), (0.83, 0.5)]:
        of_class = (1 - discount + (discount + caution) * of_class) / (1 + caution)
    assert model.surprisal([["a"]])[0][0] == pytest.approx(-np.log(of_class))
    assert model.score([["b"]])[0] == -np.inf


def plain_probability(corpus, classes, item):
    """The model as docs/variants.md tells it, for one partition, with dictionaries."""

    def windows_of(utterance):
        padded = [*"$$$$", *utterance, "$"]
        return [(padded[4 * (at > 0)], *padded[at : at + 5]) for at in range(len(utterance) + 1)]

    def context(frame, window, chain):
        opening, _, recent = frame.pattern.rpartition("...")
        pairs = zip(recent.split()[::-1], window[-2::-1], strict=False)
        seen = [{"w": word, "c": classes[word], "_": None}[kind] for kind, word in pairs]
        return opening and window[0], chain is frames.MEMBER and classes[window[-1]], *seen

    def run(chain, evidence, window):
        kept, left = 0, 1
        for frame in chain:
            name = classes.get if chain is frames.CLASS else str
            counts, firsts = Counter(), {}
            for each, count in evidence:
                key = context(frame, each, chain), name(each[-1])
                counts[key] += count
                firsts.setdefault(key, (each, 1))
            here = {
                key[1]: n for key, n in counts.items() if key[0] == context(frame, window, chain)
            }
            total = sum(here.values()) + frame.caution
            cut = {1: frame.discount, 2: 1.5 * frame.discount}
            shares = {key: (n - cut.get(n, 2 * frame.discount)) / total for key, n in here.items()}
            kept += left * shares.get(name(window[-1]), 0)
            left *= 1 - sum(shares.values())
            evidence = list(firsts.values()) if frame.absorbs else evidence
        return kept, left, evidence

    numbers = {word: number for number, word in enumerate(classes)}
    heard = [(window, 1) for utterance in corpus for window in windows_of(utterance)]
    heard.sort(key=lambda pair: numbers[pair[0][-1]])
    probability = 1
    for window in windows_of(item):
        kept, left, rest = run(frames.CHUNKS, heard, window)
        of_class, in_class = (run(each, rest, window)[0] for each in (frames.CLASS, frames.MEMBER))
        probability *= kept + left * of_class * in_class
    return probability


@settings(max_examples=30, deadline=None)
@given(CORPORA, st.lists(st.sampled_from("abcdef"), max_size=7))
def test_against_a_plain_version(corpus, item):
    corpus = [list("abcdef"), *corpus]
    model = plus(partitions=[3], p_novel=0).learn(corpus)
    classes = {"$": "$"} | dict(model.classes().to_numpy())
    assert np.exp(model.score([item])[0]) == pytest.approx(plain_probability(corpus, classes, item))


def test_sampled_frequencies_match_the_scores():
    corpus = [list(text) for text in ["ab", "abc", "cb", "a", "dbca", "ab", "", "cd", "ddb"]]
    model, draws = plus(partitions=[2, 3], p_novel=0.1).learn(corpus), 200_000
    drawn = Counter(map(tuple, model.generate(draws, seed=1)))
    items = [item for size in range(4) for item in product([*"abcd", "<unk>"], repeat=size)]
    expected = draws * np.exp(model.score(items))
    errors = ([drawn[item] for item in items] - expected) / np.sqrt(expected)
    assert np.abs(errors).max() < 4.5
    assert np.mean(errors**2) < 1.4


def test_the_networks_score_and_draw_words_that_share_a_unit(speech, monkeypatch):
    monkeypatch.setattr(replay, "OWN_UNITS", 8)
    model, draws = plus().learn(speech[:3000]), 20_000
    assert model._expectations.networks[0].units.max() < 32 < len(model.vocabulary)
    probabilities = next_probabilities(model, [])
    assert probabilities.sum() == pytest.approx(1, abs=1e-6)
    with pytest.warns(UserWarning, match="were cut"):
        drawn = Counter(map(tuple, model.generate(draws, max_tokens=1)))
    expected = draws * probabilities[:-2]
    errors = ([drawn[word,] for word in model.vocabulary] - expected) / np.sqrt(expected)
    assert np.abs(errors[expected > 5]).max() < 4.5
    assert np.mean(errors**2) < 1.4


def test_the_gradient_against_a_plain_network(model):
    own, rows = model._expectations.networks[0], model._memory.counted()[1:65]["symbols"].copy()
    units = own.units[rows]

    def surprisal(vectors, to_hidden, from_hidden, biases):
        hidden = np.maximum(vectors[units[:, :-1]].reshape(64, -1) @ to_hidden, 0)
        logits = hidden @ from_hidden @ vectors.T + biases
        return np.sum(np.log(np.exp(logits).sum(axis=1)) - logits[range(64), units[:, -1]])

    gradient = network.Weights(*map(np.zeros_like, own.weights))
    activity, errors = network.new_activity(own, 64), network.new_activity(own, 64)
    replay.backpropagate(own, rows, activity, errors, gradient)
    for layer, slopes in enumerate(gradient):
        weights = [each.astype(float) for each in own.weights]
        before, step = surprisal(*weights), np.random.default_rng(0).normal(0, 1e-8, slopes.shape)
        weights[layer] += step
        assert surprisal(*weights) - before == pytest.approx(np.sum(slopes * step), rel=1e-3)


@pytest.mark.parametrize(
    ("heard", "share"), [(4999, 0), (5000, 0.5), (10_000, 0.5), (160_000, 0), (70_000, 0.3074)]
)
def test_the_networks_share_follows_their_training(heard, share):
    assert replay.network_share(heard, 70_000) == pytest.approx(share, abs=1e-4)


def test_generation_is_seeded_and_says_when_it_cuts(model):
    assert model.generate(20, seed=1) == model.generate(30, seed=1)[:20] != model.generate(20)
    with pytest.warns(UserWarning, match="were cut"):
        assert max(map(len, model.generate(50, max_tokens=2))) == 2


def test_an_items_score_does_not_depend_on_its_batch(model, speech):
    items = [*speech[3000:3200], [], ["unheard", "the"]]
    for sentence in (True, False):
        alone = [model.score([item], sentence)[0] for item in items]
        assert model.score(items, sentence) == pytest.approx(alone)
    assert [-row.sum() for row in model.surprisal(items)] == pytest.approx(model.score(items))
    assert len(model.score([])) == 0


def test_it_beats_kneser_ney_and_needs_its_classes_and_networks(model, speech):
    items = [item for item in speech[3000:] if set(item) <= set(model.vocabulary)]
    rival = max(NGram(order).learn(speech[:3000]).score(items).sum() for order in range(3, 7))
    assert model.score(items).sum() > rival
    for less in ({"partitions": [1]}, {"replays": 0}):
        assert model.with_parameters(**less).score(items).sum() < model.score(items).sum()


def test_classes_join_words_that_are_used_alike():
    corpus = list(product(["the", "a"], ["dog", "cat", "cow"], ["runs", "eats"])) * 3
    table = plus(partitions=[3] * 5).learn(corpus).classes().set_index("token")
    wanted = ["the", "dog", "runs", "runs", "dog", "dog", "the"]
    assert sum(table[column].tolist() == wanted for column in table) >= 3


def test_fragments_of_a_stream_show_its_words_and_their_frequency():
    words = [text.split() for text in ["tu pi ro", "go la bu", "bi da ku", "pa do ti"]]
    order = np.random.default_rng(0).choice(4, 300, p=[0.4, 0.2, 0.2, 0.2])
    model = plus().learn([[syllable for index in order for syllable in words[index]]])
    foils = [[one[2], *other[:2]] for one in words for other in words]
    scores = model.score(words, sentence=False)
    assert scores.min() > model.score(foils[1:], sentence=False).max()
    assert scores.argmax() == 0
    assert scores == pytest.approx(np.log(np.bincount(order) / 900), abs=0.05)


def test_the_graph_is_the_papers(model, speech):
    paper = UMILA().learn(speech[:3000])
    assert model.nodes().equals(paper.nodes())
    assert model.edges(["dog"]).equals(paper.edges(["dog"]))
    assert model.similar(["the"]).equals(paper.similar(["the"]))
    assert model.segment(speech[:20]) == paper.segment(speech[:20])


def test_the_graph_is_built_only_when_asked_for(speech, tmp_path):
    model = plus().learn(speech[:50])
    model.score(speech[:1]), model.generate(1), model.save(tmp_path / "m")
    assert model._memory.position == 0
    assert f"after {sum(map(len, speech[:50]))} tokens" in repr(model)
    model.nodes()
    model.learn(speech[50:100]).save(tmp_path / "m")
    loaded = UMILA.load(tmp_path / "m").learn(speech[100:150])
    assert loaded.edges().equals(UMILA().learn(speech[:150]).edges())


def test_a_loaded_model_goes_on_learning_identically(model, speech, tmp_path):
    first = plus().learn(speech[:1000])
    first.score(speech[:1])
    first.save(tmp_path / "m.umila")
    for each in (UMILA.load(tmp_path / "m.umila"), first):
        each.learn(speech[1000:3000])
        assert each.score(speech[3000:]).tolist() == model.score(speech[3000:]).tolist()
        assert each.generate(20) == model.generate(20)


def test_a_file_with_another_models_windows_is_refused(tmp_path):
    for name in ("ab", "cde"):
        plus().learn([list(name)]).save(tmp_path / name)
    with zipfile.ZipFile(tmp_path / "mixed", "w") as mixed:
        for member in zipfile.ZipFile(tmp_path / "ab").namelist():
            source = zipfile.ZipFile(tmp_path / ("cde" if member == "windows.npy" else "ab"))
            mixed.writestr(member, source.read(member))
    with pytest.raises(UmilaError, match="damaged"):
        UMILA.load(tmp_path / "mixed")


@pytest.mark.parametrize(("module", "name"), [(memory, "learn_stream"), (windows, "_count")])
def test_an_interrupted_query_loses_nothing(monkeypatch, module, name):
    read = getattr(module, name)

    def interrupted(*arguments):
        monkeypatch.undo()
        at = 4 if module is memory else 1
        read(*arguments[:at], arguments[at][:6], *arguments[at + 1 :])
        raise KeyboardInterrupt

    def answers(model):
        return model.score([list("ba"), list("abd")]).tolist(), model.edges().to_numpy().tolist()

    model, whole = (plus().learn([list("abc"), list("bade")]) for _ in range(2))
    monkeypatch.setattr(module, name, interrupted)
    with pytest.raises(KeyboardInterrupt):
        answers(model)
    assert answers(model) == answers(whole)


def test_bad_input_leaves_the_model_as_it_was():
    model = plus().learn([list("ab")])
    with pytest.raises(UmilaError, match="must be text"):
        model.learn([["c", 1]])
    assert model.vocabulary == ["a", "b"]
    assert next_probabilities(model, []).sum() == pytest.approx(1)


@pytest.mark.parametrize(
    ("action", "message"),
    [
        (lambda model: model.covers(["the"]), "not by covers"),
        (lambda model: model.pruned(), "no score"),
        (lambda model: model.with_parameters(p_rand=0.1), "can change after learning"),
        (lambda _: plus(p_generalize=0.2), "no effect"),
        (lambda _: plus(partitions=64), "must be a list"),
        (lambda _: plus(partitions=[]), "number of partitions"),
        (lambda _: plus(partitions=[0]), "each of partitions"),
        (lambda _: plus(replays=-1), "replays"),
        (lambda _: plus(cues=["slots"]), "each of cues"),
    ],
)
def test_refusals(model, action, message):
    with pytest.raises(UmilaError, match=message):
        action(model)
