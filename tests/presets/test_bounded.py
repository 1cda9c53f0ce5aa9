"""The bounded preset, against a plain version of itself and values worked by hand."""

import math
from collections import Counter
from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from umila import UMILA
from umila.errors import UmilaError
from umila.presets.bounded import memory

UTTERANCES = st.lists(st.lists(st.sampled_from("abc"), max_size=11), min_size=1, max_size=6)
WORDS = ["abc", "def", "ghi", "jkl"]
STREAM = list("".join(np.random.default_rng(0).choice(WORDS, 300)))


def bounded(**parameters):
    return UMILA.preset("bounded", **parameters)


class Plain:
    """docs/variants.md in plain Python. A pause is `#`."""

    def __init__(self, parameters):
        self.p, self.loop, self.surprisals = parameters, "#" * 999, []
        self.weight, self.heard, self.opens, self.edges = (Counter() for _ in range(4))

    def contexts(self, before):
        widths = range(min(self.p.max_gap, len(before) - 1), 0, -1)
        slots = [before[-1 - width] + "_" * width for width in widths]
        return [*slots, *self.units(before)] if before else ["#"]

    def units(self, text):
        ends = (text[-span:] for span in range(1, len(text) + 1))
        return [unit for unit in ends if unit in self.heard]

    def predictions(self, before, token):
        """With no context, and then after each one."""
        outcomes = [node for node in self.heard if len(node) == 1 and node != "#"] + ["#", "?"]
        total, caution = sum(self.heard[each] for each in outcomes), self.p.caution
        found = [(self.heard[token] + caution / len(outcomes)) / (total + caution)]
        for context in self.contexts(before):
            onward = sum(self.edges[context, each] for each in outcomes)
            found.append((self.edges[context, token] + caution * found[-1]) / (onward + caution))
        return found

    def primed(self, before, token):
        p, loop = self.p, self.loop[::-1]
        support = {each: self.predictions(before, each)[-1] for each in {*loop, token} - {"#"}}
        rest = 1 - self.predictions(before, "#")[-1] - sum(support.values())
        held = [(lag, loop[lag - 1]) for lag in range(1, p.loop_size) if loop[lag - 1] != "#"]
        for lag, each in held:
            support[each] += p.activation * math.exp(-p.loop_decay * (lag - 1))
        for each in set(loop[: int(2 * p.refractory)]) - {"#"}:
            support[each] *= 1 - math.exp(-(((loop.index(each) + 1) / p.refractory) ** 2))
        for lag, each in held:
            match = sum(loop[:size] == loop[lag : lag + size] for size in (1, 2, 3))
            support[each] += p.echo / lag * (match + 0.2 * (loop[lag + 1] == loop[0]))
        return support[token] / (rest + sum(support.values()))

    def link(self, before, token):
        share, found = 1, self.predictions(before, token)
        for context, lower in reversed(list(zip(self.contexts(before), found, strict=False))):
            edge = self.edges[context, token]
            self.edges[context, token] += 1 if len(context) == 1 else share
            share *= self.p.caution * lower / (edge + self.p.caution * lower)

    def strength(self, unit):
        tokens = sum(count for node, count in self.heard.items() if node in set("abc"))
        credit = math.prod(self.p.binding * max(self.heard[each], 1) / tokens for each in unit)
        return (self.weight[unit] + self.p.novelty * credit) / (
            self.weight.total() + self.p.novelty
        )

    def settle(self, strengths, ends):
        """By listing every division of the utterance so far."""

        def divisions(end):
            if not end:
                yield [], 1
            for unit, strength in strengths[end - 1].items() if end else ():
                for earlier, value in divisions(end - len(unit)):
                    yield [*earlier, (unit, end)], value * strength

        every = list(divisions(len(strengths)))
        total = sum(value for _, value in every)
        for division, value in every:
            for unit, end in (each for each in division if each[1] in ends):
                fresh = math.exp((1 - end) / self.p.attention_span)
                earned = value / total * (fresh + (1 - fresh) * self.p.attention)
                self.weight[unit] += earned
                self.opens[unit[0]] += earned

    def learn(self, utterance):
        text, strengths = "", []
        for token in utterance:
            self.surprisals.append(-math.log(self.primed(text, token)))
            self.link(text, token)
            for counts in (self.weight, self.heard, self.opens, self.edges):
                for key in counts:
                    counts[key] *= 0.5 ** (1 / self.p.graph_half_life)
            text, self.loop = text + token, self.loop + token
            self.heard[text[-min(len(self.units(text)) + 1, self.p.max_span) :]] += 0
            self.heard.update(self.units(text))
            strengths.append({unit: self.strength(unit) for unit in self.units(text)})
            self.settle(strengths, [len(text) - 6])
        self.link(text, "#")
        self.heard["#"], self.loop = self.heard["#"] + 1, self.loop + "#"
        self.settle(strengths, range(len(text) - 5, len(text) + 1))

    def sentence(self, text):
        steps = (self.predictions(text[:at], each)[-1] for at, each in enumerate(text + "#"))
        return sum(map(math.log, steps))

    def fragment(self, text):
        parts = [*text, *(text[at : at + 2] for at in range(len(text) - 1))]
        familiarity = 2.2 + self.weight[text] + self.p.onset * self.opens[text[0]]
        familiarity += self.p.first_pair * self.heard[text[:2]] * (len(text) > 1)
        familiarity += self.p.parts * np.mean([self.heard[part] for part in parts])
        return math.log(familiarity / (familiarity + 1000))


@pytest.mark.parametrize(
    "parameters", [{}, {"graph_half_life": 9, "caution": 2, "binding": 1, "max_span": 3}]
)
@settings(max_examples=30, deadline=None, derandomize=True)
@given(UTTERANCES)
def test_it_agrees_with_the_plain_version(parameters, utterances):
    model = bounded(**parameters)
    plain = Plain(model.parameters)
    for utterance in utterances:
        plain.learn(utterance)
    assert model.running_surprisal(utterances) == approx(plain.surprisals)
    units = model.nodes().query("kind != 'slot_collocation'")
    names = units["node"].str.replace(" ", "")
    assert set(names) == set(plain.heard) - {"#"}
    assert list(units["weight"]) == approx([plain.weight[name] for name in names])
    assert list(units["heard"]) == approx([plain.heard[name] for name in names])
    items = ["a", "ab", "cab", "abab", "bbca"]
    assert model.score(map(list, items)) == approx(list(map(plain.sentence, items)))
    assert model.score(map(list, items), False) == approx(list(map(plain.fragment, items)))


def test_two_divisions_share_the_weight_by_hand():
    model = bounded(graph_half_life=math.inf, attention=1, binding=1, novelty=1)
    model.learn([["b"], ["a", "b"]])
    # Strength is (weight + the product of its tokens' shares) / (all weight + 1).
    apart, whole = (0 + 1 / 2) / 2 * (1 + 2 / 3) / 2, (0 + 1 / 3 * 2 / 3) / 2
    assert apart / (apart + whole) == approx(15 / 23)
    weights = model.nodes().set_index("node")["weight"]
    assert list(weights[["a", "b", "a b"]]) == approx([15 / 23, 1 + 15 / 23, 8 / 23])
    covers = model.covers(list("ab"))
    assert set(covers["cover"]) == {"[a] [b]", "[a b]"}
    assert covers["probability"].sum() == approx(np.exp(model.score([list("ab")])[0]))


def test_words_win_the_competition_in_sentences_of_three():
    model = bounded().learn([STREAM[at : at + 9] for at in range(0, len(STREAM), 9)])
    heaviest = model.nodes().nlargest(4, "weight")["node"].str.replace(" ", "")
    assert set(heaviest) == set(WORDS)
    assert model.segment([list("ghiabc?def"), [], ["a"]]) == [
        [list("ghi"), list("abc"), ["?"], list("def")],
        [],
        [["a"]],
    ]
    assert model.covers(list("ghiabc"), 2)["cover"][0] == "[g h i] [a b c]"
    kept = set(model.pruned().nodes()["node"])
    assert "a b c" in kept and "c d" not in kept and "c d" in set(model.nodes()["node"])


def test_a_slot_carries_a_frame_over_a_new_middle():
    heard = [list(text) for text in ["axb", "cyd", "ayb", "cxd"] * 20]
    for max_gap, advantage in (2, True), (0, False):
        kept, broken = bounded(max_gap=max_gap).learn(heard).score([list("azb"), list("azd")])
        assert (kept > broken + 0.1) == advantage


def test_it_generates_what_it_scores():
    model = bounded(caution=2).learn([list("ab"), list("aab"), list("b")] * 3)
    drawn = Counter(map(tuple, model.generate(40_000)))
    items = [item for size in range(4) for item in product(["a", "b", "<unk>"], repeat=size)]
    shares = [drawn[item] / 40_000 for item in items]
    assert shares == approx(np.exp(model.score(items)), abs=0.006)


@pytest.mark.parametrize("half_life", [1, 3, 250])
def test_saving_in_between_changes_nothing(tmp_path, half_life):
    first, second = [STREAM[:700], []], [list("xyab"), STREAM]
    whole = bounded(graph_half_life=half_life)
    surprisals = whole.running_surprisal(first + second)
    bounded(graph_half_life=half_life).learn(first).save(tmp_path / "model")
    resumed = UMILA.load(tmp_path / "model")
    assert resumed.running_surprisal(second) == approx(surprisals[700:])
    assert resumed.nodes().equals(whole.nodes()) and resumed.edges().equals(whole.edges())


def test_what_is_forgotten_leaves_the_graph_and_changes_no_prediction(monkeypatch):
    stream = [list(map(str, np.random.default_rng(0).integers(30, size=5000)))]
    model = bounded(graph_half_life=2)
    surprisals = model.running_surprisal(stream)
    assert len(model.nodes()) < 1000
    monkeypatch.setattr(memory, "FORGOTTEN", 0)
    hoarder = bounded(graph_half_life=2)
    assert hoarder.running_surprisal(stream) == approx(surprisals, abs=1e-3)
    assert len(hoarder.nodes()) > 4000


@pytest.mark.parametrize("size", [1, 2, 3000])
def test_a_token_adds_at_most_one_collocation(size):
    stream = list(map(str, np.random.default_rng(0).integers(size, size=10_000)))
    nodes = bounded(graph_half_life=math.inf, attention=1).learn([stream]).nodes()
    assert (nodes["kind"] == "collocation").sum() <= len(stream)
    assert nodes.query("kind == 'token'")["heard"].sum() == len(stream)


def test_an_interrupt_ends_the_utterance_there(monkeypatch):
    def interrupted(label, unit, total, step):
        done.append(step(0))
        raise KeyboardInterrupt

    done, model, stream = [], bounded(), [*STREAM * 3, "new"]
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(memory, "in_slices", interrupted)
        model.learn([stream])
    same = bounded().learn([stream[: done[0]]])
    assert model.vocabulary == same.vocabulary
    assert model.running_surprisal([STREAM]) == approx(same.running_surprisal([STREAM]))


def test_a_readout_parameter_can_change_afterwards():
    items, model = [list("abc"), list("bcd")], bounded().learn([STREAM])
    changed = model.with_parameters(parts=1).score(items, sentence=False)
    assert changed == approx(bounded(parts=1).learn([STREAM]).score(items, sentence=False))
    assert (changed > model.score(items, sentence=False)).all()


@pytest.mark.parametrize("bad", [{"caution": 0}, {"mode": "phonoloop"}, {"p_col": 0.1}])
def test_a_bad_parameter_is_refused(bad):
    with pytest.raises(UmilaError, match=next(iter(bad))):
        bounded(**bad)


def test_the_config_holds_the_defaults(configure):
    written = configure("saffran", "model=umila_bounded").model
    given = {name: written[name] for name in written.keys() - {"_target_", "name", "ranges"}}
    assert bounded(**given).parameters == bounded().parameters


def test_every_command_takes_a_saved_model(umila):
    umila("train songs.txt --unit character -o songs.umila model=umila_bounded")
    for command in "nodes", "similar b", "generate", "covers iab", "prune -o less.umila":
        name, _, rest = command.partition(" ")
        assert any(umila(f"{name} songs.umila {rest}"))
    assert "Perplexity" in umila("score songs.umila songs.txt").err
    assert umila("segment songs.umila songs.txt").out.replace(" ", "").startswith("iiabbbcfee\n")
    assert "drew" in umila("draw songs.umila --tokens -o songs.png").err
    assert "drew" in umila("draw songs.umila a_ -o slot.png").err
    umila("export songs.umila -o songs.graphml")
