"""`umila collect`"""

import io
import shutil
from itertools import count

import pandas as pd
import pytest

from umila.cli import collect
from umila.errors import UmilaError
from umila.files import load_table
from umila.reporting.collection.figure import figure_of
from umila.reporting.collection.ruler import Ruler
from umila.reporting.collection.tables import Collection
from umila.reporting.collection.views import views


@pytest.fixture
def ngram(run_study):
    return lambda *more: run_study("saffran", "model=ngram", "study.participants=2", *more)


@pytest.fixture
def recorded(ngram, tmp_path):
    """Copies of one run, with other settings and other fields in their records."""
    run, numbers = ngram(), count()

    def copy(order=3, learner="ngram", design=None, **fields):
        folder = shutil.copytree(run.folder, tmp_path / "copies" / str(next(numbers)))
        config = run.config.model_copy(deep=True)
        config.model.update(order=order, name=learner)
        config.study.design.update(design or {})
        usual = {"headline_name": "Advantage (nats)", "headlines": {}, "config": config}
        run.record.changing(**usual | fields).save(folder)
        return folder

    return copy


def plotted(folders, by=()):
    """Each figure's means."""
    return {
        view.name: view.headlines.groupby(view.by)["headline"].mean().tolist()
        for view in views(Collection(folders), by)
    }


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ({"inputs": {"suppes": None}}, {"inputs": {"suppes": "5eed"}}),
        ({"inputs": {"file a.txt": "01"}}, {"inputs": {"file a.txt": "02"}}),
        ({"design": {"corpus": "brent"}}, {"design": {"corpus": "suppes"}}),
        ({"headline_name": "Accuracy"}, {"headline_name": "Perplexity"}),
    ],
)
def test_other_data_and_other_quantities_are_never_averaged(recorded, one, other):
    folders = [
        recorded(order, headline=headline + order, **fields)
        for order in (1, 2)
        for headline, fields in ((10, one), (40, other))
    ]
    assert sorted(plotted(folders, ["model.order"]).values()) == [[11, 12], [41, 42]]
    unaveraged = sorted(mean for means in plotted(folders).values() for mean in means)
    assert unaveraged == [11, 12, 41, 42]


def test_data_are_the_axis_where_nothing_else_varies(recorded):
    folders = [recorded(headline=1, inputs={"suppes": None})]
    folders.append(recorded(headline=4, inputs={"suppes": "5eed"}))
    assert plotted(folders) == {"saffran": [4, 1]}


def test_swept_files_stand_side_by_side_under_their_last_names(recorded):
    folders = [
        recorded(design={"file": f"/home/me/{name}"}, inputs={f"file /home/me/{name}": name})
        for name in ("a.txt", "b.txt")
    ]
    [view] = views(Collection(folders), [])
    labels = figure_of(view).axes[-1].get_xticklabels()
    assert [label.get_text() for label in labels] == ["a.txt", "b.txt"]


def test_every_condition_is_shown_by_name(recorded):
    folders = [recorded(order, headlines={"short": order, "long": 9}) for order in (1, 2)]
    collection = Collection(folders)
    assert collection.index[["headline.short", "headline.long"]].values.tolist() == [[1, 9], [2, 9]]
    [view] = views(collection, [])
    figure = figure_of(view)
    lines = {line.get_label(): list(line.get_ydata()) for line in figure.axes[0].lines}
    assert (lines["short"], lines["long"]) == ([1, 2], [9, 9])
    assert [text.get_text() for text in figure.legends[0].texts][:2] == ["short", "long"]


def test_learners_share_an_axis_only_in_nats(recorded):
    names = {"a": "Advantage (nats)", "b": "Advantage (nats)", "c": "Advantage", "d": "Advantage"}
    folders = [recorded(learner=learner, headline_name=name) for learner, name in names.items()]
    [view] = views(Collection(folders), [])
    panels = [axes for axes in figure_of(view).axes if axes.get_ylabel()]
    assert sorted(len(axes.get_xticks()) for axes in panels) == [1, 1, 2]


@pytest.mark.parametrize(
    ("values", "places"),
    [
        ([1, 2, 5], [1, 2, 5]),
        ([0, 10, 100, 1000], [0, 1, 2, 3]),
        ([1, 5, float("nan")], [1, 5, 6]),
        (["b", "a"], [1, 0]),
    ],
)
def test_numbers_stand_to_scale(values, places):
    assert Ruler(pd.Series(values)).of(values).tolist() == places


def test_a_named_folder_loses_nothing(ngram, tmp_path):
    folders = [str(ngram(f"model.order={order}").folder) for order in (1, 2)]
    (tmp_path / "saffran.png").write_text("mine")
    for output, message in ((tmp_path, "so it is kept"), (folders[0], "holds a run")):
        with pytest.raises(UmilaError, match=message):
            collect.main([*folders, "-o", str(output)])
    assert not (tmp_path / "claims.csv").exists()


def test_swept_settings_become_columns_and_axes(ngram, tmp_path, capsys):
    runs = {
        (order, frequency): ngram(f"model.order={order}", f"study.design.frequency={frequency}")
        for order in (3, 1)
        for frequency in (45, 5)
    }
    collect.main([str(tmp_path / "results")])
    table = load_table(tmp_path / "results/collected/claims.csv")
    assert len(pd.read_csv(io.StringIO(capsys.readouterr().out))) == len(table) == 12
    for setting, rows in table.groupby(["model.order", "study.design.frequency"]):
        assert set(rows["headline"]) == {runs[setting].record.headline}
        assert rows["verdict"].tolist() == runs[setting].table("claims")["verdict"].tolist()
    assert (tmp_path / "results/collected/saffran.png").exists()

    folders = [str(runs[order, 5].folder) for order in (1, 3, 3)]
    collect.main([*folders, "--table", "trials", "--by", "order", "-o", str(tmp_path / "out")])
    trials = load_table(tmp_path / "out/trials.csv")
    assert trials.groupby("model.order").size().to_dict() == {1: 24, 3: 24}
    assert (tmp_path / "out/saffran.pdf").exists()


def test_another_sweep_in_the_folder_does_not_pull_on_a_point(ngram):
    settings = ("model.order=2", "model.order=3", "study.design.frequency=5")
    collection = Collection([ngram(setting).folder for setting in settings])
    [view] = views(collection, ["model.order"])
    assert (view.held, view.pooled) == (["study.design.frequency"], [])
    assert set(view.runs["study.design.frequency"]) == {45}


def test_learners_are_an_axis_unless_their_parameters_are_swept(ngram, run_study):
    folders = [ngram().folder, run_study("saffran", "model=tp", "study.participants=2").folder]
    assert [(view.name, view.by) for view in views(Collection(folders), [])] == [
        ("saffran", ["model"])
    ]
    folders.append(ngram("model.order=2").folder)
    assert [(view.name, view.by) for view in views(Collection(folders), [])] == [
        ("saffran_ngram", ["model.order"])
    ]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--by", "ordre"], r"cannot plot against ordre: choose from model, model\.order"),
        (["--table", "trails"], "no run has the table trails: choose from audit, claims"),
        (["nowhere"], "there is no folder nowhere"),
    ],
)
def test_mistakes_are_named(ngram, arguments, message):
    with pytest.raises(UmilaError, match=message):
        collect.main([str(ngram("model.order=2").folder), *arguments])


def test_a_figures_name_has_its_learner_and_its_whole_headline(recorded):
    units = {"parser": "weight", "ngram": "nats"}
    folders = [
        recorded(order, learner, headline_name=f"Advantage of word over part_word ({unit})")
        for learner, unit in units.items()
        for order in (2, 3)
    ]
    assert {view.name for view in views(Collection(folders), ["model.order", "model"])} == {
        f"saffran_{learner}_Advantage-of-word-over-part_word-{unit}"
        for learner, unit in units.items()
    }
