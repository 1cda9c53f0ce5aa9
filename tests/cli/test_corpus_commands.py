"""From a researcher's files to answers, on the command line."""

import io
import re
import shlex
import subprocess
import sys
from pathlib import Path

import networkx as nx
import numpy as np
import pandas as pd
import pytest

from umila import UMILA, read_corpus
from umila.baselines import NGram

CHAT = """@UTF8
@Begin
@Participants:\tCHI Target_Child, MAM Mother, RAC Rachel Family_Friend
@Situation:\tplaying with Rachel (age five and a half)
*MAM:\tWhat's that ?
*CHI:\tdoggie .
*RAC:\tmine .
*MAM:\tthat's xxx nice .
@End
"""


def table(printed):
    return pd.read_csv(io.StringIO(printed.out), keep_default_na=False, na_values=[""])


def test_score_accounts_for_every_line(umila):
    umila("train speech.txt -o m")
    printed = umila("score m items.txt")
    rows = table(printed)
    expected = UMILA.load("m").score([["where", "is", "the", "ball"], ["NA", "010", "ball"]])
    expected[1] -= 2 * np.log(1e6)  # each unknown word is one of a million
    assert rows.log_probability.tolist() == pytest.approx(
        [expected[0], np.nan, expected[1]], nan_ok=True
    )
    assert (rows.length.tolist(), rows.unknown_words[2]) == ([4, 0, 3], "NA 010")
    assert f"Perplexity {np.exp(-expected.sum() / 9):.2f} over 2 lines" in printed.err

    tokens = table(umila("score m items.txt --surprisal"))
    assert tokens.kind.tolist()[4:] == ["end", "blank", "unknown", "unknown", "token", "end"]
    assert tokens.groupby("line").surprisal.sum()[[1, 3]].tolist() == pytest.approx(-expected)


def test_training_in_two_goes_gives_the_same_model(umila):
    umila("train speech.txt songs.txt -o whole seed=3")
    umila("train speech.txt -o halves seed=3")
    umila("train songs.txt --continue halves -o halves")
    assert umila("nodes whole").out == umila("nodes halves").out
    assert umila("generate whole").out == umila("generate halves").out


def test_a_transcript_gives_adults_speech_and_items_are_cleaned_alike(umila):
    Path("Gómez, a=1.cha").write_text(CHAT, encoding="utf-8")
    report = umila("train 'Gómez, a=1.cha' -o m").err
    assert re.search(r"kept: MAM \(Mother\) 2\.\n.*left out: .*RAC", report)
    assert UMILA.load("m").vocabulary == ["what", "s", "that", "?", "nice"]
    Path("items.txt").write_text("That's NICE!")
    assert table(umila("score m items.txt")).item[0] == "that s nice"
    umila("train 'Gómez, a=1.cha' -o m --speakers RAC,MAM --unintelligible drop")
    assert UMILA.load("m").vocabulary == ["what", "s", "that", "?", "mine"]


def test_a_node_may_hold_a_mark_of_a_transcript(umila):
    lines = "".join(f"*MAM:\tthe {noun} ?\n" for noun in ["dog", "cat", "cow"] * 9)
    Path("nouns.cha").write_text(CHAT.replace("@End\n", lines))
    umila("train nouns.cha -o m")
    expected = UMILA.load("m").similar(["the", "_", "?"], 10)
    assert table(umila("similar m The _ ?")).id.tolist() == expected.id.tolist() != []


def test_score_says_if_the_cleaning_is_unknown_and_refuses_a_login_page(umila):
    UMILA().learn([["ball"]]).save("m")
    assert "no record of its cleaning" in umila("score m items.txt").err
    Path("items.txt").write_text("<!DOCTYPE html>\n<p>Log in")
    with pytest.raises(SystemExit, match="web page"):
        umila("score m items.txt")


def test_a_terminal_gets_a_table_that_one_long_cell_does_not_spread(umila, monkeypatch):
    umila("train speech.txt -o m")
    Path("items.txt").write_text("ball\n\n" + "the " * 200)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    heading, short, blank, long = umila("score m items.txt").out.splitlines()
    assert heading.index("item") == short.index("ball") == long.index("the")
    assert len(short) < 130 and blank.split() == ["2", "0", "0"] and long.count("the") == 200


def test_training_reads_standard_input(umila_command, tmp_path):
    umila_command("train", "-", "-o", "m", "+model.similarity_weights=1,1,0", input="a b\n")
    model = UMILA.load(tmp_path / "m")
    assert (model.vocabulary, model.parameters.similarity_weights) == (["a", "b"], (1, 1, 0))


def test_segment_keeps_every_line_and_character(umila):
    umila("train songs.txt --unit character -o m")
    lines = umila("segment m songs.txt").out
    assert " " in lines and lines.replace(" ", "") == Path("songs.txt").read_text()
    assert "".join(table(umila("segment m songs.txt --table")).chunk) == "".join(lines.split())


def test_graphml_holds_the_whole_graph_with_its_text(umila):
    Path("odd.txt").write_text('<s> & "NA" {0}\n<s> BEGIN "NA" {0}\n' * 5)
    umila("train odd.txt -o m")
    umila("export m -o m.graphml")
    graph, model = nx.read_graphml("m.graphml", force_multigraph=True), UMILA.load("m")
    labels = dict(graph.nodes(data="label"))
    assert {
        (labels[source], labels[target], data["kind"], data["weight"])
        for source, target, data in graph.edges(data=True)
    } == set(model.edges().iloc[:, :4].itertuples(index=False, name=None))


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("train speech.txt -o items.txt", "items.txt exists, and is not this command"),
        ("train speech.txt -o m model.p_rand=2", "p_rand must be a number from 0 to 1"),
        ("train speech.txt -o m model=srn", "model must be one of umila, umila_plus"),
        ("train speech.txt --continue m -o m mode=flat", "leave out mode"),
        ("train absent.txt -o m", "absent.txt"),
        ("train speech.txt", "required: -o"),
        ("score speech.txt items.txt", "speech.txt is not a umila model"),
        ("score m items.txt --speakers CHI", "plain text has no speakers"),
        (
            "train speech.txt -o m model=ngram mode=flat",
            "a parameter of ngram must be one of order",
        ),
        ("similar m zorp", "never met 'zorp'"),
        ("train speech.txt -o m name=3", "not 'name'"),
        ("train speech.txt -o m seed=1,2", r"not \[1, 2\]"),
        ("train speech.txt -o new/", "is a folder"),
        ("covers m ' '", "leaves no word"),
        ("export m -o m.graphml --min-weight nan", "--min-weight must be"),
        ("export m -o items.txt", "ends in .graphml"),
    ],
)
def test_bad_input_gets_one_line_and_loses_nothing(umila, line, message):
    umila("train songs.txt -o m")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    with pytest.raises(SystemExit, match=message) as stop:
        umila(line)
    assert "\n" not in stop.value.code
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_a_closed_pipe_ends_generation_quietly(umila):
    umila("train speech.txt -o m")
    program = shlex.quote(str(Path(sys.executable).with_name("umila")))
    line = f"{program} generate m -n 100000000 | head -1"
    ran = subprocess.run(line, shell=True, capture_output=True, text=True, check=True)
    assert ran.stdout.count("\n") == 1
    assert "Error" not in ran.stderr


def test_an_ngram_model_is_saved_scored_sampled_and_continued(umila):
    umila("train speech.txt -o half model=ngram order=2 half_life=500 --lowercase")
    umila("train songs.txt --continue half -o m")
    fresh = NGram(2, half_life=500).learn(read_corpus(["speech.txt", "songs.txt"]))
    Path("items.txt").write_text("Where is the BALL")
    scored = table(umila("score m items.txt")).log_probability
    assert scored.tolist() == pytest.approx(fresh.score([["where", "is", "the", "ball"]]))
    assert umila("generate m -n 3").out.splitlines() == list(map(" ".join, fresh.generate(3)))
    assert NGram.load("m").vocabulary == fresh.vocabulary
    with pytest.raises(SystemExit, match="m is an n-gram model, which has no graph"):
        umila("nodes m")


def write_visits():
    Path("visits").mkdir()
    for name, age, said in [("a", "1;06.", "big dog"), ("b", "2;01.15", "new cat")]:
        Path(f"visits/{name}.cha").write_text(
            f"@Begin\n@Participants:\tCHI Target_Child, MOT Mother\n"
            f"@ID:\teng|x|CHI|{age}||||Target_Child|||\n"
            + f"*MOT:\t{said} .\n" * 40
            + "*CHI:\tDog .\n@End\n"
        )


def test_the_childs_own_speech_is_scored_and_segmented(umila):
    write_visits()
    umila("train visits -o m")
    rows = table(umila("score m visits --speakers CHI"))
    assert rows[["item", "speaker", "transcript", "age", "age_months"]].to_numpy().tolist() == [
        ["dog", "CHI", "a.cha", "1;06.", 18],
        ["dog", "CHI", "b.cha", "2;01.15", 25.5],
    ]
    assert set(table(umila("score m visits/b.cha --surprisal")).speaker) == {"MOT"}
    assert umila("segment m visits/a.cha --speakers all --exclude MOT").out == "dog\n"


@pytest.mark.parametrize("model", ["umila", "umila_segmenter"])
def test_nodes_say_where_and_when_they_appeared(umila, model):
    write_visits()
    umila(f"train visits -o m model={model} --first 40")
    umila("train songs.txt --continue m -o m")
    umila("train visits/b.cha --continue m -o m")
    nodes = table(umila("nodes m")).set_index("node").fillna("")
    assert nodes.loc[["big", "dog", "iiabbbcfee", "new", "cat"], "age"].tolist() == (
        ["1;06.", "1;06.", "", "2;01.15", "2;01.15"]
    )
    assert nodes.loc["new cat", "transcript"] == "b.cha"


@pytest.mark.parametrize("model", ["umila", "umila_bounded", "umila_plus", "umila_segmenter"])
def test_a_new_process_goes_on_from_a_saved_model(umila, umila_command, model):
    """There, the first arrays that compiled code meets are those of the file."""
    umila(f"train songs.txt items.txt -o whole model={model}")
    umila(f"train songs.txt -o halves model={model}")
    done = umila_command("train", "items.txt", "--continue", "halves", "-o", "halves")
    assert done.returncode == 0, done.stderr
    assert umila("generate whole").out == umila("generate halves").out
