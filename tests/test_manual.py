"""The manual's links lead somewhere, its quick examples run, and its slow ones would start."""

import argparse
import re
import shlex
import subprocess
import sys
import zipfile
from importlib import import_module
from pathlib import Path

import hydra
import manual
import pytest
from hydra.core.override_parser.overrides_parser import OverridesParser
from runs import job_of

from umila.cli import COMMANDS, new
from umila.cli.settings import quoted
from umila.errors import UmilaError
from umila.files import load_table
from umila.workbench import workers
from umila.workbench.data import Data
from umila.workbench.hydra_internals import argument_parser
from umila.workbench.plan import plan_arms
from umila.workbench.study import load_study

CHAT = "@Begin\n@Participants:\tMOT Mother\n*MOT:\tWhat's that ?\n@End\n"
# Their Python is run by test_architecture_page.py, test_comparison.py and the tutorial's own test.
NOT_SCRIPTS = ("architecture.md", "your-learner.md", "tutorial.md")
NUMBER = re.compile(r"-?\d[\d.]*(?:e-\d+)?")


def anchors(page):
    headings = re.findall(r"^#+ (.*)", manual.prose(page), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def links(page):
    return re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", manual.prose(page))


@pytest.mark.parametrize("page", manual.PAGES)
def test_links_lead_somewhere(page):
    for target, anchor in links(page):
        assert (manual.PAGES[page].parent / target).exists(), target
        assert not anchor or anchor in anchors(Path(target).name or page), anchor


def test_the_pages_that_the_source_names_exist():
    folders = [manual.ROOT / name for name in ("umila", "studies", "conf", "tests", "benchmarks")]
    files = [
        path for each in folders for kind in ("py", "yaml") for path in each.rglob(f"*.{kind}")
    ]
    texts = (path.read_text(encoding="utf-8") for path in files)
    named = {page for text in texts for page in re.findall(r"docs/([\w-]+\.md)", text)}
    assert {"model.md"} <= named <= set(manual.PAGES)


def test_the_readme_lists_every_page():
    listed = {Path(target).name for target, _ in links("README.md")}
    assert set(manual.PAGES) - listed == {"README.md"}


def every_call(program):
    finders = (manual.commands, manual.quoted_commands)
    return [call for page in manual.PAGES for find in finders for call in find(page, program)]


def test_the_make_targets_exist():
    targets = re.findall(r"^(\w+):.*## ", (manual.ROOT / "Makefile").read_text(), re.MULTILINE)
    assert {"study3", "test"} <= {call[0] for call in every_call("make")} <= set(targets)


@pytest.mark.parametrize(
    "page",
    sorted({page for page in manual.PAGES if manual.code(page, "python")} - set(NOT_SCRIPTS)),
)
def test_the_python_runs(page, umila):
    with zipfile.ZipFile("Suppes.zip", "w") as archive:
        archive.writestr("nina01.cha", CHAT)
    for corpus in ("Brown", "Sachs"):
        Path(corpus).mkdir()
        Path(corpus, "01.cha").write_text(CHAT)
    exec(manual.code(page, "python"), {})


def test_the_commands_on_a_corpus_run(umila):
    manual.write_files("your-corpus.md", Path())
    for call in manual.commands("your-corpus.md"):
        printed = umila(shlex.join(call))
        assert printed.out or Path(call[call.index("-o") + 1]).stat().st_size


@pytest.mark.parametrize(
    ("page", "products"),
    [
        ("README.md", ["saffran/collected/saffran.png", "report.html"]),
        ("your-experiment.md", ["pilot/collected/pilot.png", "pilot/report.html"]),
    ],
)
def test_the_walk_through_runs(page, products, umila_command, tmp_path):
    for call in manual.commands(page):
        smaller = [] if call[0] in COMMANDS else ["participants=2", "arms=main", "figures=false"]
        ran = umila_command(*call, *smaller)
        assert ran.returncode == 0, ran.stderr
    assert all((tmp_path / "results" / name).exists() for name in products)


def is_printed(line, output):
    """Tables are aligned or CSV, and a number's last digits depend on the processor."""
    line, output = (" ".join(text.replace(",", " ").split()) for text in (line, output))
    pattern = f"({NUMBER.pattern})".join(map(re.escape, NUMBER.split(line)))
    shown = pytest.approx(list(map(float, NUMBER.findall(line))), rel=0.01, abs=0.005)
    return any(list(map(float, each.groups())) == shown for each in re.finditer(pattern, output))


def test_the_tutorial_prints_what_it_shows(umila_command, tmp_path):
    """Follow it from top to bottom in an empty folder, but for the installation."""
    steps = re.findall(r"([^\n]*)\n\n```(\w+)\n(.*?)```", manual.text("tutorial.md"), re.DOTALL)
    assert "pip install" in steps[0][2]
    for before, language, block in steps[1:]:
        if language == "sh":
            program, *arguments = shlex.split(block)
            if program == "umila":
                ran = umila_command(*arguments)
            else:
                call = [sys.executable, *arguments]
                ran = subprocess.run(call, cwd=tmp_path, capture_output=True, text=True)
            assert ran.returncode == 0, ran.stderr
        elif language == "text":
            for line in block.splitlines():
                assert is_printed(line, ran.stderr + ran.stdout), line
        elif language != "csv":
            path = tmp_path / re.findall(r"`(mine/\S+)`:$", before)[0]
            kept = path.read_text() if "to the end of" in before else ""
            path.write_text(kept + block)
    responses = (tmp_path / "mine/study/simulated.csv").read_text()
    assert responses.startswith(manual.code("tutorial.md", "csv"))
    differences = load_table(tmp_path / "results/fit/differences.csv")
    assert (differences["low"] < 0).tolist() == [True] * 3  # no learner is told from another


def test_a_stale_line_of_output_would_be_noticed():
    assert is_printed("tp  864  32.96", "tp,864,32.9633")
    assert not is_printed("tp  864  29.4", "tp,864,32.9633")
    assert not is_printed("parser  864  32.96", "tp,864,32.9633")


class Accepted(Exception):
    """The command has checked its arguments, and would now start its work."""


def stop(*_):
    raise Accepted


@pytest.fixture
def check(tmp_path, monkeypatch):
    """Take a command as far as it goes without working, in a folder with the manual's files."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path / "mine")
    for page in ("your-learner.md", "analysis.md"):
        manual.write_files(page, tmp_path)
    new.main(["pilot"])

    def stop_after(name):
        parse = getattr(argparse.ArgumentParser, name)
        monkeypatch.setattr(argparse.ArgumentParser, name, lambda *given: stop(parse(*given)))

    def checking(call):
        if call[0] not in COMMANDS:
            plan_runs(call)
            return
        if call[0] in ("compare", "robustness") and "--modes" not in call:
            monkeypatch.setattr(workers, "on_all_cores", stop)
        else:
            stop_after("parse_args")
            stop_after("parse_intermixed_args")
        with pytest.raises(Accepted):
            import_module(f"umila.cli.{call[0]}").main(call[1:])

    return checking


def plan_runs(call):
    """Every study and learner that the call names, with the first value of any other sweep."""
    with argument_parser() as parser:
        given = parser.parse_intermixed_args(call)
    settings = [quoted(each, sweep=given.multirun) for each in given.overrides]
    runs = [[]]
    for setting in OverridesParser.create().parse_overrides(settings):
        if setting.is_hydra_override():  # its launchers and sweepers are optional packages
            continue
        values = [setting.input_line.partition("=")[2]]
        if setting.is_interval_sweep():
            values = [setting.value().start]
        elif setting.is_sweep_override():
            values = list(setting.sweep_string_iterator())
        key = setting.get_key_element()
        values = values if key in ("study", "model") else values[:1]
        runs = [[*run, f"{key}={value}"] for run in runs for value in values]
    for run in runs:
        study = next((each[6:] for each in run if each.startswith("study=")), "saffran")
        others = [each for each in run if not each.startswith(("study=", "data_dir="))]
        job = job_of(study, *others, config_dir="mine")
        plan_arms(job, load_study(job.config.study), Data(Path("data"), job.config.study.data))


# A bare name, such as `umila train` in a sentence, is no whole command.
WHOLE = {shlex.join(call) for call in every_call("umila") if call[1:] or "=" in call[0]}
WHOLE.remove("study=frames")  # test_architecture_page.py writes that study, and runs it


@pytest.mark.parametrize("call", sorted(WHOLE))
def test_the_command_would_start(call, check):
    check(shlex.split(call))


def test_the_commands_that_are_only_named_exist():
    named = {call[0] for call in every_call("umila") if call[0].isidentifier()}
    assert named == set(COMMANDS)


@pytest.mark.parametrize(
    "call",
    ["-m study=saffran model=tp,tpp", "study.design.fil=x", "compare model=tpp", "collect --bx x"],
)
def test_a_stale_command_would_be_noticed(call, check):
    with pytest.raises((UmilaError, hydra.errors.HydraException)):
        check(shlex.split(call))
