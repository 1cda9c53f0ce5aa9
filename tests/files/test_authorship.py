"""Nothing is deleted or replaced unless umila wrote it and nobody has edited it since."""

import hashlib
import io
import os
import shutil
import subprocess
import sys
import warnings
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from xml.etree import ElementTree

import pytest
from matplotlib.figure import Figure
from PIL import Image

from umila import UMILA
from umila.cli import draw, export, prune, report, train
from umila.errors import UmilaError
from umila.files import authorship, check_writable, drafting, is_sealed, write_atomically

posix = pytest.mark.skipif(sys.platform != "linux", reason="needs links, devices and limits")


def publish(folder, **texts):
    """`a_csv="x"` writes `a.csv`, and `b__a_csv` the same in the folder `b`."""
    with drafting(folder) as draft:
        for name, text in texts.items():
            write(draft / name.replace("__", "/").replace("_", "."), text)


def write(path, text):
    with write_atomically(path) as stream:
        stream.write(text)


def contents(folder):
    files = filter(Path.is_file, folder.rglob("[!.]*"))
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


@pytest.fixture
def model(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("speech.txt").write_text("a b c\na b d\n")
    train.main(["speech.txt", "-o", "m.umila"])
    return "m.umila"


@posix
def test_a_new_draft_replaces_only_our_own_unedited_files(tmp_path):
    publish(tmp_path / "old", run_yaml="1", lists_csv="blank", stale_csv="1", touched_csv="1")
    folder = shutil.copytree(tmp_path / "old", tmp_path / "run")
    shutil.copytree(tmp_path / "old", folder / "backup")
    for name in ("analysis.R", "lists.csv", "touched.csv", "new.csv"):
        (folder / name).write_text("mine")
    (folder / "link").symlink_to("analysis.R")
    with pytest.warns(UserWarning, match=r"kept as .*run.\w+\.kept\.csv") as said:
        publish(folder, run_yaml="2", lists_csv="blank", new_csv="2")
    assert len(said) == 3
    assert contents(folder / "backup") == contents(tmp_path / "old")
    shutil.rmtree(folder / "backup")
    mine = ["analysis.R", "link", "lists.kept.csv", "touched.kept.csv", "new.kept.csv"]
    ours = {"run.yaml": "2", "lists.csv": "blank", "new.csv": "2"}
    assert contents(folder) == ours | dict.fromkeys(mine, "mine")


@posix
def test_every_edit_is_kept_and_no_link_is_written_through(tmp_path):
    path = tmp_path / "scorecard.csv"
    write(path, "1")
    write(path, "2")
    path.write_text("edited")
    (tmp_path / "mine").write_text("linked")
    with pytest.warns(UserWarning, match="kept as"):
        write(path, "3")
    path.unlink()
    path.symlink_to("mine")
    with pytest.warns(UserWarning, match="kept as"):
        write(path, "4")
    assert contents(tmp_path) == {
        "scorecard.csv": "4",
        "scorecard.kept.csv": "edited",
        "scorecard.kept-2.csv": "linked",
        "mine": "linked",
    }


def test_a_folder_that_is_no_longer_written_goes_unless_the_user_has_files_there(tmp_path):
    folder = tmp_path / "record"
    publish(folder, a__x_csv="1", b__x_csv="1", c__x_csv="1")
    (folder / "b/notes").write_text("mine")
    publish(folder, c__x_csv="2", d__x_csv="2")
    assert contents(folder) == {"b/notes": "mine", "c/x.csv": "2", "d/x.csv": "2"}
    assert not (folder / "a").exists()


def test_a_run_of_the_first_release_loses_nothing_and_says_so_once(tmp_path):
    (folder := tmp_path / "run").mkdir()
    digest = hashlib.sha256(b"a.csv" + hashlib.sha256(b"1").digest()).hexdigest()
    record = f"tables: {{a.csv: {digest}}}\nfigures: [a.png]\n"
    for name, text in {"run.yaml": record, "a.csv": "1", "a.png": "retouched?"}.items():
        (folder / name).write_text(text)
    with pytest.warns(UserWarning, match="0.1.0") as said:
        publish(folder, run_yaml="2", a_csv="2")
    assert len({str(each.message) for each in said}) == 1
    kept = {"run.kept.yaml": record, "a.kept.png": "retouched?"}
    assert contents(folder) == {"run.yaml": "2", "a.csv": "2"} | kept


@pytest.mark.filterwarnings("ignore:.*kept as")
@pytest.mark.parametrize("survived", range(4))
def test_a_stop_between_renames_loses_nothing_and_shows_no_mixed_run(
    tmp_path, monkeypatch, survived
):
    folder, replace, left = tmp_path / "run", Path.replace, iter(range(survived))

    def stopping(source, target):
        if target.parent == folder and next(left, None) is None:
            raise KeyboardInterrupt
        return replace(source, target)

    publish(folder, run_yaml="1", a_csv="1", b_csv="1")
    (folder / "b.csv").write_text("mine")
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "replace", stopping)
        publish(folder, run_yaml="2", a_csv="2", b_csv="2")
    found = contents(folder)
    assert "run.yaml" not in found or found["run.yaml"] == found["a.csv"]
    publish(folder, run_yaml="2", a_csv="2", b_csv="2")
    assert sorted(filter(None, contents(folder).values())) == ["2", "2", "2", "mine"]


def test_writers_that_race_keep_an_edit_once(tmp_path):
    folder = tmp_path / "run"
    publish(folder, run_yaml="0", a_csv="0")
    (folder / "a.csv").write_text("mine")

    def job(number):
        publish(folder, run_yaml=str(number), a_csv=str(number))
        write(tmp_path / "scorecard.csv", str(number))

    with warnings.catch_warnings(action="ignore"), ThreadPoolExecutor(4) as pool:
        list(pool.map(job, range(60)))
    found = contents(tmp_path)
    assert sorted(found) == ["run/a.csv", "run/a.kept.csv", "run/run.yaml", "scorecard.csv"]
    assert (found["run/a.kept.csv"], found["run/a.csv"]) == ("mine", found["run/run.yaml"])


@pytest.mark.parametrize("kind", ["png", "pdf", "svg"])
def test_a_sealed_picture_is_valid_and_shows_any_edit(tmp_path, kind):
    Figure().savefig(plain := io.BytesIO(), format=kind)
    (path := tmp_path / f"a.{kind}").write_bytes(plain.getvalue())
    assert not is_sealed(path)
    with write_atomically(path, binary=True, alone=True) as stream:  # the same, so no copy is kept
        stream.write(plain.getvalue())
    assert is_sealed(path)
    assert list(tmp_path.iterdir()) == [path]
    if kind == "png":
        with Image.open(path) as image:
            image.verify()
    elif kind == "svg":
        ElementTree.parse(path)
    data = path.read_bytes()
    for edited in (data + b" ", data[:40] + b"?" + data[41:], data[:-1]):
        path.write_bytes(edited)
        assert not is_sealed(path)


@pytest.mark.parametrize(
    ("command", "arguments", "name"),
    [
        (train, ["speech.txt"], "out.umila"),
        (prune, ["m.umila"], "out.umila"),
        (draw, ["m.umila", "a"], "out.png"),
        (export, ["m.umila"], "out.graphml"),
        (report, ["results"], "out.html"),
    ],
)
def test_a_named_output_replaces_only_itself(model, run_study, command, arguments, name):
    if command is report:
        run_study("saffran", "model=tp", "study.participants=2")
    before = set(Path().iterdir())
    for _ in range(2):
        command.main([*arguments, "-o", name])
    assert set(Path().iterdir()) - before == {Path(name)}
    whole = Path(name).read_bytes()
    edited = whole[: len(whole) // 2] + b"mine" + whole[len(whole) // 2 :]
    Path(name).write_bytes(edited)
    with pytest.raises(UmilaError, match="so it is kept"):
        command.main(["absent", *arguments[1:], "-o", name])  # before any input is looked at
    assert Path(name).read_bytes() == edited
    with pytest.raises(UmilaError, match="cannot write"):
        command.main(["absent", *arguments[1:], "-o", f"speech.txt/{name}"])


def test_a_model_is_not_saved_over_a_corpus(model):
    with pytest.raises(UmilaError, match="so it is kept"):
        UMILA.load(model).save("speech.txt")
    assert Path("speech.txt").read_text() == "a b c\na b d\n"


@posix
def test_a_model_goes_to_a_pipe_or_a_device(model):
    train.main(["speech.txt", "-o", os.devnull])
    with Path("copy").open("wb") as stream:
        UMILA.load(model).save(f"/dev/fd/{stream.fileno()}")
    assert UMILA.load("copy").nodes().equals(UMILA.load(model).nodes())


@posix
def test_a_folder_that_cannot_be_made_is_noticed(tmp_path):
    (tmp_path / "file").touch()
    (tmp_path / "loop").symlink_to("loop")
    for name in ("file/a/b", "loop", "x" * 300):
        with pytest.raises(UmilaError, match="cannot write"):
            check_writable(tmp_path / name)


@posix
@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_output_that_is_cut_short_is_an_error(model, unbuffered):
    Path("items.txt").write_text("a b c\n" * 3000)
    unlimited = [Path(sys.executable).with_name("umila"), "score", model, "items.txt"]
    subprocess.run(unlimited, check=True, capture_output=True)  # fills the compile cache
    script = "import resource as r, umila.cli; r.setrlimit(r.RLIMIT_FSIZE, (9999, 9999))"
    with Path("scores.csv").open("w") as stream:
        done = subprocess.run(
            [sys.executable, "-Bc", f"{script}; umila.cli.main()", "score", model, "items.txt"],
            stdout=stream,
            stderr=subprocess.PIPE,
            env=os.environ | {"PYTHONUNBUFFERED": unbuffered},
        )
    assert done.returncode == 1
    assert done.stderr == b"umila: cannot write standard output: File too large\n"


def test_a_file_that_another_writer_replaces_meanwhile_is_still_ours(tmp_path, monkeypatch):
    write(path := tmp_path / "scorecard.csv", "first")

    def overtaken(file):
        monkeypatch.undo()
        write(path, "second")
        return authorship.checksum(file)

    monkeypatch.setattr(authorship, "checksum", overtaken)
    assert authorship.is_ours(path)
