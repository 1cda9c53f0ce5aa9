"""The engine's analysis, on a learner that counts, so that every figure can be worked by hand."""

import manual
import pytest
from pytest import approx

import umila
from umila import UmilaError
from umila.workbench import where

WORDS = {"words": ["a b", "c d", "e f"], "frequency": 10}
FOILS = {"foils": [{"type": "foil", "items": ["b a", "d c", "f e"]}]}  # never heard


def run(design=None, model="frequency", **study):
    design = WORDS | FOILS | (design or {})
    return umila.run({"name": "own", "design": design} | study, model, participants=2)


def stat(result, test, term):
    [estimate] = where(result.stats, test=test, term=term)["estimate"]
    return estimate


def remarks(result):
    return "\n".join(result.table("remarks")["remark"])


def verdicts(result):
    return dict(zip(result.claims["id"], result.claims["verdict"], strict=True))


def test_the_headline_grows_with_the_effect_where_standardised_scores_are_at_ceiling():
    conditions = {str(times): {"frequency": times} for times in (2, 5, 15)}
    design = {"words": ["a b c", "d e f", "g h i", "j k l"], "foils": [{"type": "part_word"}]}
    record = run(design, "umila", conditions=conditions)._results.record
    assert record.headlines["2"] < record.headlines["5"] < record.headlines["15"]
    assert record.headline == approx(sum(record.headlines.values()) / 3)
    assert record.headline_name.endswith("(nats)")


def test_a_human_mean_is_said_to_be_shared_only_where_it_is():
    def foils(accuracy):
        return [FOILS["foils"][0] | {"human": {"accuracy": accuracy}}]

    conditions = {"short": {}, "long": {"frequency": 20}, "other": {"foils": foils(0.7)}}
    said = remarks(run({"foils": foils(0.62)}, conditions=conditions))
    assert said.count("62%") == 1
    assert "shared by short and long): 62%" in said
    assert "(other): 70%" in said


def test_a_choice_among_four():
    choices = [
        {"word": "a b", "foil": ["b a", "d c", "f e"]},
        {"word": "a f", "foil": ["c d", "a c", "a e"]},  # a foil was heard, and the word never
    ]
    claims = [
        {"text": "Half", "score": "accuracy", "expect": "accuracy", "value": 0.5},
        {"text": "Chance", "score": "accuracy", "expect": "no_effect"},
    ]
    result = run({"foils": [], "choices": choices}, claims=claims)
    assert stat(result, "accuracy over learners", "word - foil") == 0.5
    assert stat(result, "accuracy by chance", "word - foil") == 0.25
    assert "50% of choices are right, where chance is 25%" in remarks(result)
    assert verdicts(result) == {"own.half": "replicated", "own.chance": "not_replicated"}


def test_any_two_types_can_be_contrasted():
    design = {
        "frequency": [10, 10, 4],
        "test_words": ["a b", "c d"],
        "foils": [{"type": "rare", "items": ["e f"]}, *FOILS["foils"]],
        "contrasts": [["rare", "foil"], ["word", "rare"]],
    }
    claims = [{"text": "Reversed", "items": "foil", "foils": "word", "expect": "negative"}]
    result = run(design, claims=claims)
    rows = where(result.stats, test="difference over learners")
    assert rows[["term", "estimate"]].to_numpy().tolist() == [
        ["rare - foil", 4],
        ["word - rare", 6],
    ]
    assert result.headline == 4
    assert "-10" in result.claims["obtained"][0]


def test_a_trend_with_peoples_means():
    levels = {"few": 2, "some": 4, "many": 40}
    conditions = {name: {"frequency": times, "level": times} for name, times in levels.items()}
    people = {name: {"mean": 0.5 + times / 100} for name, times in levels.items()}
    claims = [
        {"id": "slope", "measure": "trend_in_preference", "expect": "value", "value": [1, 1]},
        {"id": "r", "measure": "r_with_people", "expect": "value", "value": [0.999, 1]},
        {"id": "mean", "measure": "mean", "condition": "many", "expect": "value", "value": 40},
        {"id": "fall", "condition": "few", "than": {"condition": "many"}, "expect": "positive"},
    ]
    claims = [claim | {"text": claim["id"]} for claim in claims]
    result = run({"trend": "Times", "people": people}, conditions=conditions, claims=claims)
    assert list(verdicts(result).values()) == ["replicated"] * 3 + ["not_replicated"]
    assert stat(result, "ancova", "level") == approx(0.5)
    assert stat(result, "difference between conditions", "many - few: word - foil") == 38
    assert stat(result, "mean of people", "many") == 0.9
    assert stat(result, "r with people", "difference") == approx(1)
    for axes in result.figures["own"].axes:
        assert list(axes.containers[0].lines[0].get_xdata()) == [2, 4, 40]


def test_each_phase_has_its_own_test():
    phases = {"first": {}, "second": {"words": ["b a", "d c", "f e"], "frequency": 25}}
    claims = [
        {"text": "Early", "at": {"test": "first"}, "expect": "preference"},
        {"text": "Late", "expect": "preference"},
    ]
    result = run({"test_words": WORDS["words"], "phases": phases}, claims=claims, checkpoints=[30])
    assert result._results.record.headlines == {"first": 10, "second": -15}
    assert verdicts(result) == {"own.early": "replicated", "own.late": "not_replicated"}
    assert set(result.table("audit")["test"]) == {"first", "second"}
    assert list(result.figures) == ["own", "own_learning_curves"]


def test_a_list_that_fell_to_nobody_has_no_group():
    lists = {name: {"phases": {f"hear {name}": {}}} for name in "ABC"}
    assert list(run({"counterbalance": lists})._results.record.headlines) == ["hear A", "hear B"]


@pytest.mark.parametrize(
    ("design", "claim", "message"),
    [
        ({"contrasts": [["word", "foils"]]}, {}, "a type in study.design.contrasts"),
        ({"contrasts": [["word", "word"]]}, {}, "against itself"),
        ({"trend": "Times"}, {}, "give all a level"),
        ({"people": {"long": {"mean": 0.6}}}, {}, "a condition under study.design.people"),
        ({"score": "accuracy"}, {}, "needs choices"),
        ({}, {"measure": "trend_in_scores"}, "needs study.design.trend"),
        ({}, {"foils": "part_word"}, "a claim's type of item"),
        ({}, {"at": {"test": "first"}}, "test"),
    ],
)
def test_a_faulty_analysis_is_named(design, claim, message):
    with pytest.raises(UmilaError, match=message):
        run(design, claims=[{"text": "A claim", "expect": "positive"} | claim])


def test_a_mistyped_type_of_item_is_refused_before_anybody_learns(monkeypatch):
    monkeypatch.setattr("umila.workbench.run.simulate", None)
    with pytest.raises(UmilaError, match=r"a claim's type of item.*word, foil"):
        run({}, claims=[{"text": "A claim", "expect": "preference", "foils": "foyl"}])


def test_the_manuals_example_gives_the_verdicts_that_it_says(tmp_path):
    manual.write_files("analysis.md", tmp_path)
    result = umila.run(tmp_path / "mine/study/exposure.yaml")
    assert list(verdicts(result).values()) == ["replicated"] * 3 + ["not_replicated"]


def test_an_expected_accuracy_is_a_share_of_choices_or_pairs_and_never_a_difference():
    claims = [{"text": "All", "expect": "accuracy", "value": 1}]
    for design, obtained in (({}, "win rate 100%"), ({"options": 3}, "accuracy 100%")):
        [row] = run(design, claims=claims).claims.to_dict("records")
        assert (row["obtained"], row["verdict"]) == (obtained, "replicated")
    with pytest.raises(UmilaError, match="from 0 to 1, not 95"):
        run(claims=[claims[0] | {"value": 95}])


def test_a_claim_selects_lists_and_phases_that_are_named_by_numbers():
    backwards = {"test_words": ["b a"], "foils": [{"type": "foil", "items": ["a b"]}]}
    for key, column in (("counterbalance", "list"), ("phases", "test")):
        claims = [{"text": "Won", "at": {column: n}, "expect": "preference"} for n in (1, 2)]
        result = run({key: {1: {}, 2: backwards | {"words": ["a b", "c d"]}}}, claims=claims)
        assert verdicts(result) == {"own.won": "replicated", "own.won_2": "not_replicated"}


def test_claims_in_two_places_of_a_file_are_refused(tmp_path):
    (tmp_path / "own.yaml").write_text("claims: []\ndesign: {claims: []}\n")
    with pytest.raises(UmilaError, match="claims in two places"):
        umila.run(tmp_path / "own.yaml")


def test_a_claim_at_a_checkpoint_takes_the_test_that_follows_it():
    claims = [{"text": "Early", "at": {"checkpoint": 30}, "expect": "preference"}]
    result = run({"phases": {"one": {}, "two": {}}}, claims=claims, checkpoints=[30])
    assert verdicts(result) == {"own.early": "replicated"}


def test_words_that_share_a_pair_meet_its_foils_and_not_each_other(tmp_path):
    (file := tmp_path / "items.csv").write_text(
        "item,type,pair\na b,word,1\nc d,word,1\nb a,foil,1\nd c,foil,1\n"
    )
    result = run({"foils": [], "items": {"file": str(file)}})
    assert "100% of choices are right, where chance is 33%" in remarks(result)


def test_a_measure_over_conditions_does_not_pass_over_a_checkpoint():
    claim = {"text": "Up", "measure": "trend_in_scores", "expect": "positive"}
    study = {"conditions": {1: {}, 2: {}}, "checkpoints": [9]}
    with pytest.raises(UmilaError, match="cannot be taken at one checkpoint"):
        run({"trend": "Level"}, claims=[claim | {"at": {"checkpoint": 9}}], **study)
