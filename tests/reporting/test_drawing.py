from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.patches import FancyArrowPatch

from umila import UMILA, UmilaError, read_corpus
from umila.reporting.drawing import draw_graph, draw_neighbourhood, draw_transitions
from umila.reporting.layout import overlapping, spread

SPEECH = [f"the {word} boy".split() for word in ("big", "nice", "$\\bad{$", "BEGIN")] * 3


@pytest.fixture(scope="module")
def model():
    return UMILA(loop_decay=0.001).learn(SPEECH)


def labels(figure):
    return [text.get_text() for text in figure.axes[0].texts]


def line_styles(figure):
    arrows = [one for one in figure.axes[0].patches if isinstance(one, FancyArrowPatch)]
    return [arrow.get_linestyle() for arrow in arrows if arrow.get_linewidth()]


def test_a_slot_is_drawn_with_its_fillers_and_each_kind_of_edge_has_its_line(model):
    figure = draw_neighbourhood(model, [["the", "_", "boy"]], k=4)
    assert {"the _ boy", "big", "nice", "$\\bad{$", "END"} <= set(labels(figure))
    assert labels(figure).count("BEGIN") == 2  # the boundary, and the word
    styles = line_styles(figure)
    assert (styles.count("--"), styles.count(":")) == (
        4,
        len(model.similar(["the", "_", "boy"], 4)),
    )
    assert "-" in styles


@pytest.mark.parametrize("preset", ["paper", "bounded"])
def test_the_transitions_among_tokens_are_drawn_alone(preset):
    model = UMILA.preset(preset).learn([list("abbbc"), list("abbbc"), list("ac")])
    figure = draw_transitions(model)
    assert sorted(labels(figure)) == ["BEGIN", "END", "a", "b", "c"]
    assert len(line_styles(figure)) == 6
    assert len(line_styles(draw_transitions(model, k=1))) == 4
    assert "a" not in labels(draw_transitions(model, ["b", "c"]))
    with pytest.raises(UmilaError, match="no token 'z'"):
        draw_transitions(model, ["z"])


def test_the_whole_graph_has_every_node_and_edge_and_no_label_on_another(model):
    nodes, edges = model.nodes(), model.edges()
    figure = draw_graph(nodes, edges)
    assert len(labels(figure)) == len(nodes) + 2
    drawn = [style for style in line_styles(figure) if style != "-."]
    assert len(drawn) == edges["kind"].isin(["temporal", "filler"]).sum()
    renderer = FigureCanvasAgg(figure).get_renderer()
    boxes = [
        text.get_window_extent(renderer) for text in figure.axes[0].texts
    ]  # no maths is parsed
    assert not any(first.overlaps(second) for first, second in combinations(boxes, 2))


def test_a_node_without_edges_and_one_that_follows_itself():
    model = UMILA(loop_decay=0.001).learn([list("abc"), list("abd")])
    assert labels(draw_neighbourhood(model, [["a", "b"]])) == ["a b"]
    looping = draw_neighbourhood(UMILA(mode="flat").learn([list("aaa")]), [["a"]])
    assert line_styles(looping) == ["-"] * 3


def test_too_large_a_graph_is_refused():
    model = UMILA().learn([[str(number)] for number in range(200)])
    with pytest.raises(UmilaError, match="1 to 150 nodes"):
        draw_graph(model.nodes(), model.edges())


@settings(max_examples=20, deadline=None, derandomize=True)
@given(st.lists(st.tuples(*[st.floats(0.1, 1)] * 4), min_size=1, max_size=15))
def test_spread_boxes_never_overlap(rows):
    wanted, sizes = np.hsplit(np.array(rows), 2)
    places = spread(wanted, sizes)
    assert (places[0] == wanted[0]).all()
    for place, size in zip(places, sizes, strict=True):
        assert overlapping(place[None], size, places, sizes) == 1  # itself


def test_the_command_cleans_the_typed_node_and_writes_only_pictures(umila_command, tmp_path):
    (tmp_path / "talk.txt").write_text("The big dog\nThe old dog\n")
    corpus = read_corpus(tmp_path / "talk.txt", lowercase=True)
    UMILA(loop_decay=0.001).learn(corpus).save(tmp_path / "m.umila")
    done = umila_command("draw", "m.umila", "THE", "_", "Dog", "-o", "out.SVG")
    assert done.returncode == 0, done.stderr
    assert "the _ dog" in (tmp_path / "out.SVG").read_text()

    refused = umila_command("draw", "m.umila", "dog", "-o", "talk.txt")
    assert (refused.returncode, refused.stderr.count("\n")) == (1, 1)
    assert (tmp_path / "talk.txt").read_text().startswith("The big")


def test_a_collocation_that_has_not_recurred_is_tied_to_its_tokens():
    model = UMILA(loop_decay=0.001).learn([list("abc"), list("abd")])
    assert line_styles(draw_graph(model.nodes(), model.edges())).count("-.") == 2


def test_the_edges_among_tokens_are_those_of_the_whole_table(model):
    edges, names = model.edges(), ["the", "big", "boy", "<BEGIN>", "<END>"]
    expected = edges[edges[["source", "target"]].isin(names).all(axis=1)]
    assert 0 < len(expected) < len(edges)
    assert model.edges(among=names[:3]).equals(expected.reset_index(drop=True))
