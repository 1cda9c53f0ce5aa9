"""Pictures of a graph, from the tables that `UMILA.nodes()` and `UMILA.edges()` give."""

import textwrap
from collections.abc import Collection, Sequence
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import FancyArrowPatch, Patch, Rectangle
from matplotlib.typing import RcKeyType

from umila.errors import UmilaError, check_range
from umila.learner import Floats, Graph, Utterance
from umila.model.graph import BEGIN, END
from umila.reporting.layout import FONT, overlapping, spread, text_sizes

MAX_NODES = 150  # more would not be readable
MAX_EDGES = 600
SAVING: dict[RcKeyType, Any] = {"pdf.fonttype": 42, "savefig.dpi": 200, "savefig.bbox": "tight"}

# Kinds differ in line as well as colour, for print in grey.
_EDGES: dict[str, tuple[str, dict[str, Any]]] = {
    "temporal": ("is followed by", {"color": "#555555", "linestyle": "-"}),
    "filler": ("has the filler", {"color": "#D55E00", "linestyle": "--"}),
    "similarity": ("is similar to", {"color": "#0072B2", "linestyle": ":"}),
    "part": ("is made of", {"color": "#009E73", "linestyle": "-."}),
}
_NODES = {
    "token": "white",
    "collocation": "#CDE8DF",
    "slot_collocation": "#FBE0C3",
    "boundary": "#DDDDDD",
}
_TEXT: dict[str, Any] = {"family": FONT, "size": 9, "parse_math": False, "usetex": False}
_PADDING, _GAP, _MARGIN = 0.14, 0.22, 0.45  # inches
_BENDS = np.array([0.06, 0.15, -0.15, 0.28, -0.28, 0.42, -0.42, 0.6, -0.6])
_ARROW: list[dict[str, Any]] = [  # in two parts, or the head's outline would be dashed too
    {"arrowstyle": "-", "shrinkB": 5},
    {"arrowstyle": "-|>", "shrinkB": 1, "linewidth": 0, "linestyle": "-"},
]
_STEPS = {"part": (0, 1), "similarity": (0, 1), "filler": (0, -1), "temporal": (1, 0)}
_ENDS = ["source_id", "target_id"]


def similarity_edges(model: Graph, node: Utterance, node_id: int, k: int) -> pd.DataFrame:
    """Edges from a node to the `k` most similar, in the form of `UMILA.edges()`."""
    near = model.similar(node, k)
    near.columns = pd.Index(["target", "weight", "target_id"])
    return near.assign(source=" ".join(node), source_id=node_id, kind="similarity")


def draw_neighbourhood(model: Graph, nodes: Sequence[Utterance], k: int = 5) -> Figure:
    """Each node with its `k` heaviest edges of each kind and direction."""
    check_range("k", k, 1, MAX_NODES, whole=True)
    parts = []
    centres: dict[int, str] = {}
    for node in nodes:
        edges, text = model.edges(node), " ".join(node)
        own = (one for one, name in _named_ends(edges).items() if name == text and one > END)
        centre = next(own, -1 - len(centres))  # a node that never recurred has no edge
        centres[centre] = text
        edges = edges[edges["kind"].isin(_EDGES)].sort_values(
            "weight", ascending=False, kind="stable"
        )
        parts.append(edges.groupby(["kind", edges["source_id"] == centre]).head(k))
        parts.append(similarity_edges(model, node, centre, k))
    edges = pd.concat(parts)
    names = centres | _named_ends(edges)
    table = pd.DataFrame({"id": list(names), "node": list(names.values())})
    # `model.nodes()` would spell every composition in the graph, which takes seconds.
    return draw_graph(table.assign(kind=table["node"].map(_kind)), edges, focus=centres)


def draw_transitions(model: Graph, tokens: Collection[str] = (), k: int = 5) -> Figure:
    """These tokens, or else all, each with the `k` of them that follow it most often."""
    check_range("k", k, 1, MAX_NODES, whole=True)
    if unknown := sorted(set(tokens).difference(model.vocabulary)):
        raise UmilaError(f"the model has no token {unknown[0]!r}")
    if len(shown := set(tokens or model.vocabulary)) > MAX_NODES:
        raise UmilaError(f"a picture holds {MAX_NODES} tokens, not {len(shown):,}: name some")
    edges = model.edges(among=shown).query("kind == 'temporal'")
    edges = edges.sort_values("weight", ascending=False, kind="stable").groupby("source_id").head(k)
    names = _named_ends(edges)
    table = pd.DataFrame({"id": list(names), "node": list(names.values()), "kind": "token"})
    return draw_graph(table, edges)


def _named_ends(edges: pd.DataFrame) -> dict[int, str]:
    ids, texts = (edges[ends].to_numpy().ravel().tolist() for ends in (_ENDS, ["source", "target"]))
    return dict(zip(ids, texts, strict=True))


def _kind(text: str) -> str:
    tokens = text.split()
    if "_" in tokens[1:]:
        return "slot_collocation"
    return "collocation" if len(tokens) > 1 else "token"


def draw_graph(nodes: pd.DataFrame, edges: pd.DataFrame, focus: Collection[int] = ()) -> Figure:
    """These nodes, BEGIN and END, and the edges among them. Heavier edges are thicker.

    The figure takes the size that its labels need. Nodes with an id in `focus` stand out.
    """
    shown = edges[_ENDS].isin([*nodes["id"], BEGIN, END]).all(axis=1) & edges["kind"].isin(_EDGES)
    edges = _with_parts(nodes, edges[shown]).drop_duplicates([*_ENDS, "kind"])
    boundaries = {BEGIN: ("BEGIN", "boundary"), END: ("END", "boundary")}
    described = {one: both for one, both in boundaries.items() if one in edges[_ENDS].to_numpy()}
    for one, text, kind in nodes[["id", "node", "kind"]].to_numpy().tolist():
        described.setdefault(one, (text, kind))
    if not 0 < len(described) <= MAX_NODES or len(edges) > MAX_EDGES:
        raise UmilaError(
            f"a picture holds 1 to {MAX_NODES} nodes and up to {MAX_EDGES} edges, "
            f"not {len(described):,} and {len(edges):,}"
        )

    numbers = {one: number for number, one in enumerate(described)}
    edges = edges.assign(**{end: edges[end].map(numbers) for end in _ENDS})
    labels = [_wrapped(text) for text, _ in described.values()]
    sizes = text_sizes(labels, _TEXT["size"]) + _PADDING
    first = [numbers[one] for one in (*focus, BEGIN) if one in numbers]
    places = spread(_arranged(edges, sizes, first), sizes + _GAP)

    figure, axes = _canvas(places, sizes)
    boxes = [
        _draw_node(axes, places[number], sizes[number], labels[number], kind, one in focus)
        for number, (one, (_, kind)) in enumerate(described.items())
    ]
    _draw_edges(axes, edges, boxes, places, sizes)
    _draw_legend(axes, set(edges["kind"]), {kind for _, kind in described.values()})
    return figure


def _with_parts(nodes: pd.DataFrame, edges: pd.DataFrame) -> pd.DataFrame:
    """A collocation has no edge until it recurs, so until then it is tied to its tokens."""
    loose = nodes[(nodes["kind"] == "collocation") & ~nodes["id"].isin(edges[_ENDS].stack())]
    parts = loose.assign(node=[text.split() for text in loose["node"]]).explode("node")
    tied = parts.merge(nodes[nodes["kind"] == "token"], on="node")[["id_x", "id_y"]]
    tied = tied.set_axis(_ENDS, axis=1).assign(kind="part", weight=1.0)
    return pd.concat([edges, tied]) if len(tied) else edges


def _wrapped(text: str) -> str:
    return textwrap.fill(text, 24, max_lines=4, placeholder=" …")


def _arranged(edges: pd.DataFrame, sizes: Floats, first: list[int]) -> Floats:
    """Linked nodes near each other, with time running from left to right where it can."""
    import networkx as nx

    count = len(sizes)
    graph = nx.empty_graph(count)
    graph.add_edges_from(edges[_ENDS].to_numpy().tolist())
    start = _first_guess(graph, edges, [*first, *graph])
    if count < 3:
        return start * (float(sizes.max()) + 2 * _GAP)
    hops = nx.floyd_warshall_numpy(graph)
    hops[np.isinf(hops)] = hops[np.isfinite(hops)].max() / 3 + 1  # apart, but not far off
    distances = {node: dict(enumerate(row)) for node, row in enumerate(hops)}
    found = nx.kamada_kawai_layout(graph, distances, dict(enumerate(start)))
    places = np.array([found[node] for node in graph])
    places /= np.maximum(np.ptp(places, axis=0), 0.5 * np.ptp(places))
    area = 5 * (sizes + _GAP).prod(axis=1).sum() + 0.1 * len(edges)
    return np.asarray(places * np.sqrt(area) * [1.25, 0.8])


def _first_guess(graph: Any, edges: pd.DataFrame, roots: list[int]) -> Floats:
    """Successors to the right, predecessors to the left, fillers below, and the similar above."""
    import networkx as nx

    moves = {}
    for kind, step in _STEPS.items():
        for source, target in edges[edges["kind"] == kind][_ENDS].to_numpy().tolist():
            moves[source, target], moves[target, source] = np.array(step), -np.array(step)
    places: dict[int, Floats] = {}
    for root in roots:
        if root not in places:
            places[root] = np.array([0.0, -len(places)])
            for source, target in nx.bfs_edges(graph, root):
                places[target] = places[source] + moves[source, target]
    jitter = np.random.default_rng(0).normal(0, 0.1, (len(graph), 2))
    return np.array([places[node] for node in graph]) + jitter


def _canvas(places: Floats, sizes: Floats) -> tuple[Figure, Axes]:
    """Axes whose unit is the inch."""
    low, high = (places - sizes / 2).min(0) - _MARGIN, (places + sizes / 2).max(0) + _MARGIN
    figure = Figure(figsize=tuple(high - low))
    axes = figure.add_axes((0, 0, 1, 1), xlim=(low[0], high[0]), ylim=(low[1], high[1]))
    axes.set_axis_off()
    return figure, axes


def _draw_node(axes: Axes, place: Floats, size: Floats, label: str, kind: str, bold: bool) -> Patch:
    look: dict[str, Any] = {"fc": _NODES[kind], "ec": "black", "lw": 2 if bold else 0.6}
    axes.text(place[0], place[1], label, ha="center", va="center", zorder=4, **_TEXT)
    return axes.add_patch(Rectangle(tuple(place - size / 2), size[0], size[1], zorder=3, **look))


def _draw_edges(
    axes: Axes, edges: pd.DataFrame, boxes: list[Patch], places: Floats, sizes: Floats
) -> None:
    shares = edges["weight"] / edges.groupby("kind")["weight"].transform("max")
    bends: dict[frozenset[int], list[float]] = {}
    for source, target, kind, share in edges[[*_ENDS, "kind"]].assign(share=shares).to_numpy():
        used = bends.setdefault(frozenset((source, target)), [])
        look: dict[str, Any] = _EDGES[kind][1] | {"linewidth": 0.8 + 1.2 * np.sqrt(share)}
        if source == target:  # a loop, wider for each further one
            linked = edges[_ENDS][(edges[_ENDS] == source).any(axis=1)].to_numpy().ravel()
            start, end = _loop_feet(places[source], sizes[source], places[linked[linked != source]])
            bend = -3 - 1.4 * len(used)
            look |= {"shrinkA": 0}
            used.append(bend)
        else:
            start, end = places[source], places[target]
            side = 1 if source < target else -1  # the same bend lies on the other side going back
            bend = _clearest_bend(source, target, places, sizes, [side * one for one in used])
            look |= {"patchA": boxes[source], "patchB": boxes[target], "shrinkA": 0}
            used.append(side * bend)
        look |= {"connectionstyle": f"arc3,rad={bend}", "mutation_scale": 13, "clip_on": False}
        for part in _ARROW:
            axes.add_patch(FancyArrowPatch(tuple(start), tuple(end), **look | part))


def _loop_feet(place: Floats, size: Floats, linked: Floats) -> tuple[Floats, Floats]:
    """Two points on the side of a box that faces away from its other edges."""
    towards = (linked - place) / np.linalg.norm(linked - place, axis=1, keepdims=True)
    sides = np.array([(0, 1), (0, -1), (-1, 0), (1, 0)])
    side = sides[np.argmin((towards @ sides.T).max(axis=0, initial=-1))]
    middle, along = place + side * size / 2, 0.1 * side[::-1] * (1, -1)
    return middle - along, middle + along


def _clearest_bend(
    source: int, target: int, places: Floats, sizes: Floats, used: list[float]
) -> float:
    """The slightest curve that passes under fewest other nodes, and along no other edge."""
    start, end = places[source], places[target]
    along = np.linspace(0, 1, 40)[:, None]
    bulge = 2 * along * (1 - along) * [end[1] - start[1], start[0] - end[0]]
    curves = start + along * (end - start) + _BENDS[:, None, None] * bulge
    others = [np.delete(each, [source, target], axis=0) for each in (places, sizes)]
    hits = overlapping(curves.reshape(-1, 2), np.full(2, 0.1), *others).reshape(len(_BENDS), -1)
    crowded = (np.abs(_BENDS[:, None] - used) < 0.11).any(axis=1)
    return float(_BENDS[np.argmin(hits.sum(axis=1) + 1000 * crowded)])


def _draw_legend(axes: Axes, edge_kinds: set[str], node_kinds: set[str]) -> None:
    lines = [
        Line2D([], [], label=label, **look)
        for kind, (label, look) in _EDGES.items()
        if kind in edge_kinds
    ]
    patches = [
        Patch(fc=colour, ec="black", lw=0.6, label=kind.replace("_", " "))
        for kind, colour in _NODES.items()
        if kind in node_kinds - {"boundary"}
    ]
    below: dict[str, Any] = {"loc": "upper center", "bbox_to_anchor": (0.5, 0), "frameon": False}
    axes.legend(handles=[*lines, *patches], ncols=2, prop={"family": FONT, "size": 8}, **below)
