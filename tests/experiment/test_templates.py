"""Each template has the properties that make its experiment what it is."""

import re
from collections import Counter
from itertools import pairwise, product
from statistics import fmean

import manual
import pytest
from designs import heard, items
from runs import job_of, stimuli_of

import umila
from umila.cli import new

NAMES = sorted(each.name.removesuffix(".yaml") for each in new.TEMPLATES.iterdir())


@pytest.fixture
def like(tmp_path):
    def stimuli(name, condition="all", number=0):
        if not (tmp_path / "study/mine.yaml").exists():
            new.main(["mine", "--like", name, "--config-dir", str(tmp_path)])
        return stimuli_of(job_of("mine", config_dir=tmp_path).config, condition, number=number)

    return stimuli


def audit(stimuli, kind, column):
    return [item.columns[column] for item in stimuli.items if item.type == kind]


@pytest.mark.parametrize("name", NAMES)
def test_a_template_runs_and_says_what_it_is(name, tmp_path):
    new.main(["mine", "--like", name, "--config-dir", str(tmp_path)])
    text = (tmp_path / "study/mine.yaml").read_text()
    assert name == "starter" or ("reconstruction" in text and len(text.splitlines()) <= 42)
    result = umila.run(tmp_path / "study/mine.yaml", "frequency", participants=2)
    assert result.trials["item_type"].nunique() > 1


def test_the_manuals_designs_run(tmp_path):
    manual.write_files("your-experiment.md", tmp_path)
    paths = list(tmp_path.glob("mine/study/*.yaml"))
    assert paths
    for path in paths:
        assert umila.run(path, "tp", participants=2).trials["item_type"].nunique() > 1


def test_marcus(like):
    aba, abb = r"(\w+) \w+ \1", r"\w+ (\w+) \1"
    for number, (own, other) in enumerate([(aba, abb), (abb, aba)]):
        stimuli = like("marcus", number=number)
        assert list(heard(stimuli).values()) == [3] * 16
        assert all(re.fullmatch(own, s) for s in [*heard(stimuli), *items(stimuli, "consistent")])
        assert all(re.fullmatch(other, each) for each in items(stimuli, "inconsistent"))
        tested = {token for item in stimuli.items for token in item.tokens}
        assert tested.isdisjoint(" ".join(heard(stimuli)).split())


def test_endress_mehler(like):
    stimuli = like("endress_mehler", "continuous")
    [stream] = stimuli.training
    assert audit(stimuli, "phantom_word", "frequency") == [0, 0]
    at_a_distance = Counter(zip(stream, stream[2:], strict=False))
    for item in (each for each in stimuli.items if each.type != "part_word"):
        assert item.columns["forward_tp"] == item.columns["lowest_forward_tp"] == 0.5
        assert at_a_distance[item.tokens[0], item.tokens[2]] / stream.count(item.tokens[0]) == 0.5


@pytest.mark.parametrize(
    ("condition", "length", "tps"),
    [("syllables", 3, [(1 / 4 + 1 / 5) / 2, 1 / 4]), ("consonants", 6, [1 / 2, 1 / 2])],
)
def test_newport_aslin(like, condition, length, tps):
    stimuli = like("newport_aslin", condition)
    [stream] = stimuli.training
    assert len(set(zip(stream[::length], stream[2::length], strict=True))) == len(
        set(stream[::length])
    )
    means = [fmean(audit(stimuli, kind, "forward_tp")) for kind in ("word", "part_word")]
    assert means == pytest.approx(tps, abs=0.01)


@pytest.mark.parametrize(("condition", "syllables"), [("uniform", 540), ("mixed", 720)])
def test_johnson_tyler(like, condition, syllables):
    stimuli = like("johnson_tyler", condition)
    assert list(map(len, stimuli.training)) == [syllables]
    found = [
        (len(i.tokens), i.columns["frequency"], i.columns["forward_tp"]) for i in stimuli.items
    ]
    assert found == [(2, 45, 1)] * 2 + [(2, 45, 0.5)] * 2


def test_kurumada(like):
    uniform, zipfian = (
        list(
            {
                i.tokens: i.columns["frequency"]
                for i in like("kurumada", c).items
                if i.type == "word"
            }.values()
        )
        for c in ("uniform", "zipfian")
    )
    assert sum(uniform) == sum(zipfian) == 1200
    assert set(uniform) == {133, 134}
    by_rank = [rank * count for rank, count in enumerate(sorted(zipfian, reverse=True), 1)]
    assert by_rank == pytest.approx([424] * 9, rel=0.01)


def test_reber(like):
    stimuli, legal = like("reber"), re.compile(r"(TP*T|VX*VP)(XX*VP)*(S|XX*VS)|VX*VS")
    strings = {each.replace(" ", "") for each in [*heard(stimuli), *items(stimuli, "grammatical")]}
    assert (len(heard(stimuli)), len(strings)) == (20, 43)
    assert not any(legal.fullmatch(each.replace(" ", "")) for each in items(stimuli, "violation"))
    every = ("".join(each) for length in range(1, 9) for each in product("TPVXS", repeat=length))
    assert strings == set(filter(legal.fullmatch, every))


def test_reeder(like):
    stimuli = like("reeder")
    text = " | ".join(heard(stimuli))
    assert len(heard(stimuli)) == 18 * 9
    for kind, whole, pairs in [("familiar", 1, 1), ("novel", 0, 1), ("ungrammatical", 0, 0)]:
        for item in items(stimuli, kind):
            assert (item in text) == whole
            assert all(" ".join(pair) in text for pair in pairwise(item.split())) == pairs


def test_gebhart(like):
    stimuli = like("gebhart", "second_tripled")
    [stream], change = stimuli.training, stimuli.phases["first"]
    first, second = stream[:change], stream[change:]
    assert len(second) == 3 * len(first)
    assert (len(set(first)), len(set(second)), len({*first} & {*second})) == (12, 12, 6)
    for name, part in {"first": first, "second": second}.items():
        words = {" ".join(part[at : at + 3]) for at in range(0, len(part), 3)}
        assert set(items(stimuli, "word", test=name)) == words
        assert len(words) == 16
        assert all(each in " ".join(part) for each in items(stimuli, "part_word", test=name))
