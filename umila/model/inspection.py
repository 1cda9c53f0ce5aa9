"""The graph as tables that people can read."""

from collections.abc import Collection, Iterator
from functools import cached_property

import numpy as np
import pandas as pd

from umila.errors import UmilaError
from umila.kernels.sparse import both_ways
from umila.kernels.table import Records, Table, used
from umila.learner import Floats, Ints, Utterance
from umila.model.graph import COLLOCATION, ROOT, SLOT, TOKEN, UNKNOWN, spellings
from umila.model.memory import Memory
from umila.vocabulary import as_utterances

KINDS = np.array(["", "", "token", "collocation", "slot_collocation"])
CRITERIA = np.array(["input", "alignment", "barlow", "segmentation"])


class Inspector:
    def __init__(self, memory: Memory) -> None:
        self.memory, self.rows = memory, used(memory.graph.nodes)
        self.clock = memory.graph.clock[0]
        self.ids = np.flatnonzero(self.rows["kind"] >= TOKEN)

    @cached_property
    def _tokens(self) -> list[str]:
        return list(self.memory.vocabulary)

    def _symbol(self, symbol: int) -> str:
        return self._tokens[symbol] if symbol >= 0 else " ".join("_" * max(1, SLOT - symbol))

    @cached_property
    def names(self) -> list[str]:
        """The text of every row."""
        names = list(map(self.name, range(UNKNOWN + 1)))
        for rest, symbol in self.rows[["first", "second"]][UNKNOWN + 1 :].tolist():
            names.append(f"{self._symbol(symbol)} {names[rest]}" if rest else self._symbol(symbol))
        return names

    def name(self, row: int) -> str:
        """The text of one row, without spelling all the others."""
        if row <= UNKNOWN:
            return ["", "<BEGIN>", "<END>", self.memory.vocabulary.novel_token][row]
        symbols = []
        while row != ROOT:
            symbols.append(self._symbol(self.rows["second"][row]))
            row = self.rows["first"][row]
        return " ".join(symbols)

    def find(self, tokens: Utterance) -> int:
        """The node that these tokens spell. `_` is a slot, unless it spells a node as a token."""
        (tokens,) = as_utterances([tokens])
        for row in self._readings(list(tokens), ROOT):
            if self.rows["kind"][row] >= TOKEN:
                return row
        new = [token for token in tokens if token not in self.memory.vocabulary and token != "_"]
        reason = f": it has never met {new[0]!r}" if new else ""
        raise UmilaError(f"the model has no node {' '.join(tokens)!r}{reason}")

    def _readings(self, tokens: list[str], row: int) -> Iterator[int]:
        if not tokens:
            yield row
            return
        children = np.flatnonzero(self.rows["first"] == row)
        children = children[children > UNKNOWN]
        symbols = self.rows["second"][children]
        for child in children[symbols == self.memory.vocabulary.get(tokens[-1], np.inf)]:
            yield from self._readings(tokens[:-1], int(child))
        for child, symbol in zip(children[symbols <= SLOT], symbols[symbols <= SLOT], strict=True):
            width = max(1, SLOT - symbol)
            if tokens[-width:] == ["_"] * width:
                yield from self._readings(tokens[:-width], int(child))

    def nodes(self) -> pd.DataFrame:
        rows = self.rows[self.ids]
        silence = self.clock["tokens"] - rows["last_seen"]
        activation = np.exp(-self.memory.rules.loop_decay * silence) * (rows["last_seen"] > 0)
        return pd.DataFrame(
            {
                "node": self._texts(self.ids),
                "kind": KINDS[rows["kind"]],
                "length": rows["length"].astype(np.int64),
                "weight": rows["weight"] / self.clock["increment"],
                "created_by": CRITERIA[rows["created_by"]],
                "created_at": rows["created_at"].astype(np.int64),
                "last_seen": rows["last_seen"].astype(np.int64),
                "activation": activation,
                "compositions": pd.Series(self._compositions(), dtype=str),
                "id": self.ids,
            }
        )

    def _texts(self, ids: Ints) -> "pd.Series[str]":
        if 10 * len(ids) < len(self.rows):  # too few to be worth spelling every row
            return pd.Series(list(map(self.name, ids.tolist())), dtype=str)
        return pd.Series(np.array(self.names, object)[ids], dtype=str)

    def _compositions(self) -> list[str]:
        """For each node, how its tokens, two other nodes, or two around a slot make it up."""
        kinds, names = self.rows["kind"].tolist(), self.names
        spelled, rests = spellings(self.rows), self.rows["first"].tolist()
        is_node = {spelled[row]: row for row in self.ids.tolist()}

        def ways(node: int) -> Iterator[str]:
            rest = rests[node]
            if kinds[node] == COLLOCATION and len(spelled[node]) > 2:
                yield " + ".join(map(self._symbol, spelled[node]))
            for cut in range(1, len(spelled[node])):
                left, symbol = is_node.get(spelled[node][:cut]), spelled[rest][0]
                if left and symbol <= SLOT:
                    yield f"{names[left]} + {self._symbol(symbol)} + {names[rests[rest]]}"
                elif left and kinds[node] == COLLOCATION and kinds[rest] >= TOKEN:
                    yield f"{names[left]} + {names[rest]}"
                rest = rests[rest]

        return [" | ".join(ways(node)) for node in self.ids.tolist()]

    def _are_among(self, tokens: Collection[str]) -> np.ndarray:
        """For each row, whether it is one of these tokens, BEGIN or END."""
        vocabulary = self.memory.vocabulary
        symbols = [vocabulary[token] for token in tokens if token in vocabulary]
        found = (self.rows["kind"] == TOKEN) & np.isin(self.rows["second"], symbols)
        found[: UNKNOWN + 1] = np.arange(UNKNOWN + 1) < UNKNOWN
        return np.asarray(found)

    def edges(
        self, around: int | None, min_weight: float, among: Collection[str] | None
    ) -> pd.DataFrame:
        def chosen(table: Table) -> Records:
            edges = used(table)
            if among is not None:
                wanted = self._are_among(among)
                edges = edges[wanted[edges["first"]] & wanted[edges["second"]]]
            if around is not None:
                edges = edges[(edges["first"] == around) | (edges["second"] == around)]
            weights = edges["weight"]
            return edges[(weights > 0) & (weights / self.clock["increment"] >= min_weight)]

        graph = self.memory.graph
        kinds = {
            "temporal": chosen(graph.edges),
            "filler": chosen(graph.fillers),
            "interchange": both_ways(chosen(graph.siww)),
        }
        edges = np.concatenate([*kinds.values()])
        sources, targets, weights = edges["first"], edges["second"], edges["weight"]
        return pd.DataFrame(
            {
                "source": self._texts(sources),
                "target": self._texts(targets),
                "kind": np.array([*kinds], object).repeat([*map(len, kinds.values())]),
                "weight": weights / self.clock["increment"],
                "source_id": sources.astype(np.int64),
                "target_id": targets.astype(np.int64),
            },
            copy=False,
        )

    def nearest(self, similarities: Floats, k: int) -> pd.DataFrame:
        ids = np.flatnonzero(similarities > 0)
        ids = ids[np.argsort(-similarities[ids], kind="stable")[:k]]
        names = pd.Series([self.name(row) for row in ids.tolist()], dtype=str)
        return pd.DataFrame({"node": names, "similarity": similarities[ids], "id": ids})

    def bracketed(self, pieces: np.ndarray, index: int, tokens: Utterance) -> str:
        """A piece of a chart as text, with its likeliest filler in brackets of its own."""
        openings, closings = [0] * len(tokens), [0] * len(tokens)
        start, end = pieces[index]["start"], pieces[index]["end"]
        while index >= 0:
            openings[pieces[index]["start"]] += 1
            closings[pieces[index]["end"] - 1] += 1
            index = pieces[index]["filler"]
        return " ".join(
            "[" * openings[at] + tokens[at] + "]" * closings[at] for at in range(start, end)
        )
