"""Reading a text into numbers equals cleaning it line by line."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from umila import UMILA, read_corpus
from umila.corpus import CHAT_CLEANING, Cleaning
from umila.corpus.coded import read_coded

PIECES = st.sampled_from([*" \t\xa0\n\n.é猫", "a", "Ab", "it's", "xxx", "[/]", "?"])
CLEANINGS = Cleaning(), Cleaning(unit="character"), Cleaning(punctuation="?"), CHAT_CLEANING


@pytest.mark.parametrize("cleaning", CLEANINGS)
@settings(max_examples=60, deadline=None, derandomize=True)
@given(pieces=st.lists(PIECES, max_size=30))
def test_utterances_and_report_are_those_of_each_line(tmp_path_factory, cleaning, pieces):
    path, text = tmp_path_factory.getbasetemp() / "coded.txt", "".join([*pieces, "\nend"])
    path.write_text(text, encoding="utf-8")
    lines, corpus = text.split("\n"), read_corpus(path, cleaning=cleaning)
    assert corpus == list(filter(None, cleaning.tokenize(lines)))
    blank = sum(not line.strip() for line in lines)
    assert corpus.report.dropped["blank lines"] == blank
    assert corpus.report.dropped["without words"] == len(lines) - blank - len(corpus)


def test_a_model_learns_the_same_from_numbers_as_from_lists(tmp_path):
    (tmp_path / "a.txt").write_text("c a b\nb a\nc a d\n")
    coded = read_coded(tmp_path / "a.txt").first(2)
    model = UMILA().learn([["b", "x"]]).learn(coded)
    assert model.vocabulary == ["b", "x", "c", "a"]
    assert model.edges().equals(UMILA().learn([["b", "x"], list("cab"), list("ba")]).edges())
