import json
import zipfile

import numpy as np
import pandas as pd
import pytest

from umila import UMILA, UmilaError, read_corpus
from umila.corpus import CHAT_CLEANING, Corpus
from umila.model.storage import HEADER, VERSION

CORPUS = np.random.default_rng(0).choice(["NA", "010", "_", "é", "<s>"], (80, 8)).tolist()


@pytest.fixture
def saved(tmp_path):
    UMILA(seed=np.int64(3), graph_half_life=500).learn(CORPUS[:40]).save(tmp_path / "m.umila")
    return tmp_path / "m.umila"


def test_a_loaded_model_goes_on_as_if_it_had_never_been_saved(saved):
    kept, loaded = UMILA(seed=3, graph_half_life=500).learn(CORPUS[:40]), UMILA.load(saved)
    assert loaded.score(CORPUS).tolist() == kept.score(CORPUS).tolist()
    assert loaded.generate(20) == kept.generate(20)
    for model in (kept, loaded):
        model.learn(CORPUS[40:])
    pd.testing.assert_frame_equal(loaded.nodes(), kept.nodes(), check_exact=True)
    pd.testing.assert_frame_equal(loaded.edges(), kept.edges(), check_exact=True)


@pytest.mark.parametrize(
    "part",
    [lambda c: c, lambda c: c[:1], lambda c: c[1:] + c[:1], lambda c: c * 2, lambda c: c.copy()],
)
def test_a_model_remembers_how_its_text_was_cleaned(tmp_path, part):
    (tmp_path / "text.txt").write_text("AbC\nd\n")
    corpus = read_corpus(tmp_path / "text.txt", unit="character", lowercase=True)
    UMILA().learn(part(corpus)).save(tmp_path / "m.umila")
    assert UMILA.load(tmp_path / "m.umila").cleaning.tokens("BA") == ["b", "a"]


def test_an_interrupted_model_remembers_it_too(monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("umila.model.memory.learn_stream", interrupt)
    model = UMILA()
    with pytest.raises(KeyboardInterrupt):
        model.learn(Corpus(CORPUS, CHAT_CLEANING))
    assert model.cleaning == CHAT_CLEANING


@pytest.mark.parametrize("kept", [3, 35, 500, -1])
def test_a_truncated_file_is_called_so(saved, kept):
    saved.write_bytes(saved.read_bytes()[:kept])
    with pytest.raises(UmilaError, match="truncated or damaged"):
        UMILA.load(saved)


def test_a_changed_byte_is_noticed(saved):
    data = bytearray(saved.read_bytes())
    data[len(data) // 2] ^= 1
    saved.write_bytes(data)
    with pytest.raises(UmilaError, match="truncated or damaged"):
        UMILA.load(saved)


@pytest.mark.parametrize(
    ("marker", "offset"),
    [(b"'shape': (", 10), (b"'descr'", 0), (b"PK\1\2", 8), (b"PK\1\2", 10)],
    ids=["shape", "array header", "encrypted", "compressed"],
)
def test_damage_to_the_bookkeeping_is_noticed(saved, marker, offset):
    data = bytearray(saved.read_bytes())
    data[data.index(marker) + offset] ^= 1
    saved.write_bytes(data)
    with pytest.raises(UmilaError, match="truncated or damaged"):
        UMILA.load(saved)


def test_a_file_that_was_unpacked_and_edited_is_refused(saved):
    with zipfile.ZipFile(saved) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    members[HEADER] = members[HEADER].replace(b'"max_gap": 4', b'"max_gap": 1')
    with zipfile.ZipFile(saved, "w") as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    with pytest.raises(UmilaError, match="truncated or damaged"):
        UMILA.load(saved)


def test_a_foreign_file_is_called_so(tmp_path):
    np.savez(tmp_path / "arrays.npz", np.arange(3))
    (tmp_path / "text").write_text("the dog")
    for name in ("arrays.npz", "text"):
        with pytest.raises(UmilaError, match="not a umila model"):
            UMILA.load(tmp_path / name)


def test_a_newer_file_is_called_so(saved):
    with zipfile.ZipFile(saved, "w") as archive:
        archive.writestr(HEADER, json.dumps({"version": VERSION + 1}))
    with pytest.raises(UmilaError, match="saved by a newer umila"):
        UMILA.load(saved)


def test_a_failed_save_leaves_the_old_file(saved, monkeypatch):
    def disk_full(*_, **__):
        raise OSError(28, "No space left on device")

    before = saved.read_bytes()
    monkeypatch.setattr(np.lib.format, "write_array_header_1_0", disk_full)
    with pytest.raises(UmilaError, match="No space left"):
        UMILA().save(saved)
    assert saved.read_bytes() == before
    assert list(saved.parent.iterdir()) == [saved]
