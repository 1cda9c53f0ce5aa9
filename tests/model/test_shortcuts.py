"""What only makes U-MILA faster changes no result, and what cannot be made cheap is refused."""

import numpy as np
import pandas as pd
import pytest

from umila import UMILA, UmilaError
from umila.kernels.table import IN_CACHE, grown
from umila.model import growth, memory

RANDOM = np.random.default_rng(0)
SONGS = [
    list("".join("ia" + "b" * n + "cf" + "e" * m for n, m in RANDOM.integers(2, 5, (6, 2))))
    for _ in range(60)
]


pytestmark = pytest.mark.filterwarnings("ignore:.*were cut at")


def random_dna(lines, length):
    return np.random.default_rng(0).choice(list("ACGT"), (lines, length)).tolist()


def assert_same_graph(model, other, exact):
    """The order of the edges matters too, since seeded sentences depend on it."""
    for table in ("nodes", "edges"):
        frames = getattr(model, table)(), getattr(other, table)()
        pd.testing.assert_frame_equal(*frames, check_exact=exact, rtol=1e-11, atol=0)
    assert model.generate(50) == other.generate(50)


@pytest.fixture
def settled(monkeypatch):
    """Tally from the start, and note how much each settlement moved."""
    moved, settle = [], memory.settle

    def spy(repeats, graph):
        moved.append(min(table.rows["weight"].sum() for table in (repeats.links, repeats.swaps)))
        settle(repeats, graph)

    def begin():
        for name in ("CROWDED", "RECURRING", "WORK_PER_CALL"):
            monkeypatch.setattr(memory, name, 0)
        monkeypatch.setattr(memory, "settle", spy)
        return moved

    monkeypatch.setattr(memory, "CROWDED", np.inf)
    return begin


@pytest.mark.parametrize("most", [10**7, 5000])
@pytest.mark.parametrize(
    "parameters",
    [
        {},
        {"graph_half_life": 8.0, "p_col": 0.5},
        {"filler_size_sensitive": True},
        {"loop_decay": 0.3},
    ],
)
def test_tallying_what_recurs_gives_the_same_graph(monkeypatch, settled, parameters, most):
    plain = UMILA(**parameters).learn(SONGS)
    moved = settled()
    monkeypatch.setattr(memory, "MAX_TALLIES", most)
    assert_same_graph(UMILA(**parameters).learn(SONGS), plain, exact=False)
    assert max(moved) > 0


def test_an_interrupted_model_has_all_that_was_tallied(monkeypatch, settled):
    plain = UMILA().learn(SONGS[:30])
    moved, learn_stream, stop = settled(), memory.learn_stream, plain._memory.position

    def interrupted(graph, loop, repeats, rules, stream, done):
        if done == stop:
            raise KeyboardInterrupt
        return learn_stream(graph, loop, repeats, rules, stream[:stop], done)

    monkeypatch.setattr(memory, "learn_stream", interrupted)
    model = UMILA()
    with pytest.raises(KeyboardInterrupt):
        model.learn(SONGS)
    assert_same_graph(model, plain, exact=False)
    assert max(moved) > 0


def test_queued_edges_give_the_same_graph():
    plain, model = UMILA().learn(SONGS[:10]), UMILA()
    graph = model._memory.graph
    large = {
        name: grown(getattr(graph, name), 2 * IN_CACHE) for name in ("edges", "fillers", "siww")
    }
    model._memory.graph = graph._replace(**large)
    assert_same_graph(model.learn(SONGS[:10]), plain, exact=True)


@pytest.mark.parametrize("symmetric", [False, True])
def test_two_threads_and_small_batches_give_the_same_answers(monkeypatch, symmetric):
    model, items = UMILA(symmetric_similarity=symmetric).learn(SONGS[:8]), [s[:15] for s in SONGS]

    def answers():
        fresh = model.with_parameters()
        surprisals = np.concatenate(fresh.surprisal(items)).tolist()
        return fresh.score(items).tolist(), surprisals, fresh.segment(items), fresh.generate(20)

    expected = answers()
    monkeypatch.setattr("umila.kernels.slicing.WORTH_A_THREAD", 1)
    monkeypatch.setattr("umila.model.steps.SMALL", 0)
    monkeypatch.setattr("umila.model.queries.PREFIX_BATCH_TOKENS", 100)
    assert answers() == expected


def test_a_graph_that_outgrows_its_input_is_refused_early_and_stays_sound(monkeypatch):
    monkeypatch.setattr(growth, "MAX_EDGES", 500_000)
    monkeypatch.setattr(growth, "FOR_EACH_TOKEN", 0)
    monkeypatch.setattr(growth, "STEP", 20_000)
    learn_stream = memory.learn_stream

    def in_short_slices(graph, loop, repeats, rules, stream, done):
        """Growth is checked between slices, so they must shrink with the limit."""
        return learn_stream(graph, loop, repeats, rules, stream[: done + 50], done)

    monkeypatch.setattr(memory, "learn_stream", in_short_slices)
    model, dna = UMILA(), random_dna(500, 60)
    with pytest.raises(UmilaError, match=r"500,000 edges .* lower max_span, such as 4"):
        model.learn(dna)
    assert len(model.edges()) < 400_000
    assert np.isfinite(model.score([list("ACG")])).all()
    UMILA(max_span=4).learn(dna)


def test_fast_growth_at_the_start_alone_is_not_refused(monkeypatch):
    monkeypatch.setattr(growth, "MAX_EDGES", 1_500_000)
    monkeypatch.setattr(growth, "STEP", 20_000)
    dna = random_dna(25, 60)
    model = UMILA().learn([*dna, *[["hello", "there"]] * 100_000])
    assert 100_000 < len(model.edges()) < 500_000


def test_input_that_comes_in_small_parts_meets_the_same_limit(monkeypatch):
    monkeypatch.setattr(growth, "MAX_EDGES", 20_000)
    model = UMILA()
    with pytest.raises(UmilaError, match="20,000 edges"):
        for utterance in random_dna(200, 30):
            model.learn([utterance])
