import io
import os
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from umila import UmilaError, files
from umila.files import load_table, read_table, read_text, write_atomically, write_table

PAIRS = [{"good": "NA, café", "bad": "010"}, {"good": "b", "bad": "null"}]
CLEAN = 'good,bad\n"NA, café",010\nb,null\n'


@pytest.fixture
def save(tmp_path):
    def save(content, encoding="utf-8"):
        path = tmp_path / "Gómez, a=b.csv"
        path.write_bytes(content.encode(encoding))
        return path

    return save


def cells(path, columns=("good", "bad"), **options):
    return [
        {name: row[name] for name in row.places} for row in read_table(path, columns, **options)
    ]


@pytest.mark.parametrize(
    ("content", "encoding"),
    [
        (CLEAN, "utf-8"),
        (CLEAN.replace("\n", "\r\n"), "utf-8-sig"),
        ("good\tbad\r\nNA, café\t010\r\nb\tnull", "utf-16"),
        ("sep=;\n Good ;BAD;\nNA,\xa0cafe\u0301;010;\n;;\n\nb;null;\n", "utf-8"),
        ('"My" pairs\n\nid,bad,good\n1, 010, "NA, café"\nid,bad,good\n2,null,b\n', "utf-8"),
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(save, content, encoding):
    assert cells(save(content, encoding)) == PAIRS


def test_rows_know_their_lines(save):
    rows = read_table(save('Title\ngood,bad\n"a\nb",c\n\nd,e\n'), ["good", "bad"])
    assert [(row.line, row["good"]) for row in rows] == [(3, "a\nb"), (6, "d")]


def test_optional_columns_and_other_headings(save):
    path = save("Sentence good,bad\na,b\n")
    found = cells(path, optional=["note"], aliases={"sentence_good": "good"})
    assert found == [{"good": "a", "bad": "b", "note": ""}]


def test_a_header_can_be_optional(save):
    assert cells(save("NA, café\t010\nb\tnull\n"), headerless=True) == PAIRS
    assert cells(save(CLEAN), headerless=True) == PAIRS
    with pytest.raises(UmilaError, match="no column bad"):
        cells(save("good,baad\na,b\n"), headerless=True)


def test_one_column_may_hold_commas(save):
    assert cells(save("item\nyes, please\n"), ["item"]) == [{"item": "yes, please"}]


def test_quotes_between_tabs_may_be_text(save):
    path = save('good\tbad\n"Hi" he said\t"no\n')
    assert cells(path) == [{"good": '"Hi" he said', "bad": '"no'}]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "is empty"),
        ("good,bad\n", "no rows"),
        ('good,worse\n"a, b",c\n', "no column bad"),
        ("a,b\n", "needs a header row with the columns good, bad"),
        ("good,bad,Good\na,b,c\n", "good twice"),
        ("good,bad\na,b\nyes, please,c\n", "line 3: more cells"),
        ('good,bad\n"a,b\nc,d\n', "line 2: check the quotes"),
    ],
)
def test_an_ambiguous_table_is_refused(save, content, message):
    with pytest.raises(UmilaError, match=f"Gómez.*{message}"):
        cells(save(content))


def test_another_encoding_must_be_named(save):
    path = save("café", "latin-1")
    with pytest.raises(UmilaError, match=r"Gómez.*--encoding"):
        read_text(path)
    assert read_text(path, "latin-1") == "café"
    with pytest.raises(UmilaError, match="unknown encoding"):
        read_text(path, "hex")


@pytest.mark.parametrize("limit", ["MAX_TABLE_BYTES", "MAX_TABLE_LINES"])
def test_a_large_table_is_refused(save, monkeypatch, limit):
    monkeypatch.setattr(files.user_tables, limit, 1)
    with pytest.raises(UmilaError, match="over the limit"):
        cells(save(CLEAN))


def test_results_come_back_as_they_were(tmp_path):
    frame = pd.DataFrame(
        {
            "word": ["NA", "null", "no"],
            "code": ["010", "1e3", ""],
            "answer": ["TRUE", "false", "True"],
            "blank": ["", "", ""],
            "=formula": ["=1+1", "'=a", "-s"],
            "score": [-np.inf, np.nan, 0.1 + 0.2],
            "unset": np.nan,
            "length": [1, -2, 3],
            "seed": np.array([2**64 - 1, 0, 1], np.uint64),
            "calibrated": [True, False, True],
        }
    )
    write_table(frame, tmp_path / "new" / "trials.csv")
    pd.testing.assert_frame_equal(load_table(tmp_path / "new/trials.csv"), frame, check_exact=True)


TRICKY = st.sampled_from(["", " ", "1", "+1", "inf", "nan", "True", "1e", "\r", "'", '"'])
TEXT = TRICKY | st.text("01.e-+='\",; \t\r\né", max_size=4)


@settings(derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.lists(st.tuples(TEXT, st.floats()), max_size=3), st.booleans())
def test_any_text_and_number_survive(tmp_path, rows, alone):
    frame = pd.DataFrame(rows, columns=["item", "score"]).astype({"item": str, "score": float})
    frame = frame[["item"]] if alone else frame
    write_table(frame, tmp_path / "table.csv")
    loaded = load_table(tmp_path / "table.csv")
    pd.testing.assert_frame_equal(loaded, frame, check_exact=True, check_dtype=bool(rows))


def test_formulas_are_neutralised_but_negative_numbers_are_not(save):
    stream = io.StringIO()
    write_table(pd.DataFrame({"item": ["=A1", "@b", "c;=d"], "score": -1.5}), stream)
    assert stream.getvalue() == "item,score\n'=A1,-1.5\n'@b,-1.5\n\"c;=d\",-1.5\n"
    assert [row["item"] for row in cells(save(stream.getvalue()), ["item"])] == [
        "=A1",
        "@b",
        "c;=d",
    ]


@pytest.mark.parametrize("content", ["", "a,b\n1,", 'a,b\n"1,2\n'])
def test_damaged_results_are_refused(save, content):
    with pytest.raises(UmilaError, match="cut short"):
        load_table(save(content))


def test_a_failed_write_leaves_the_old_file(save):
    path = save("old")
    with pytest.raises(KeyboardInterrupt), write_atomically(path) as stream:
        stream.write("new")
        raise KeyboardInterrupt
    assert path.read_text() == "old"
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.skipif(os.name != "posix", reason="needs links and modes")
def test_a_write_keeps_links_and_permissions(save, tmp_path):
    path, link = save("old"), tmp_path / "link"
    path.chmod(0o600)
    link.symlink_to(path)
    with write_atomically(link, binary=True, alone=True, ours=Path.is_file) as stream:
        stream.write(b"new")
    assert (path.read_text(), path.stat().st_mode & 0o777) == ("new", 0o600)


def test_a_folder_is_not_overwritten(tmp_path):
    with pytest.raises(UmilaError, match="cannot write"), write_atomically(tmp_path):
        pass


def test_a_name_may_start_with_a_tilde(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with write_atomically("~draft.txt") as stream:
        stream.write("a")
    assert read_text("~draft.txt") == (tmp_path / "~draft.txt").read_text() == "a"


def test_equal_cells_are_stored_once(save):
    first, second = read_table(save("good,bad\nthe dog,one\nthe dog,two\n"), ["good", "bad"])
    assert first["good"] is second["good"]
