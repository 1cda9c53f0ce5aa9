"""Running surprisal and forgetting, against slow and plain computations."""

import math
from collections import Counter, defaultdict

import numpy as np
import pytest
from pytest import approx

from umila import UMILA, UmilaError
from umila.baselines import HCRP, PARSER, SRN, TP, TRACX, FrenchSRN, Frequency, NGram

RANDOM = np.random.default_rng(3)
SPEECH = [RANDOM.choice(list("aaabbcd"), size).tolist() for size in (40, 0, 1, 7, 60)]
SPEECH[-1][30] = "z"  # a token that is new late
END, NEW = "</s>", "<new>"

LEARNERS = {
    "ngram": lambda: NGram(flattening=0.1),
    "fading ngram": lambda: NGram(4, half_life=9),
    "tp": lambda: TP(half_life=9),
    "frequency": lambda: Frequency(half_life=9),
    "hcrp": lambda: HCRP(decay=9),
    "parser": lambda: PARSER(forgetting=0.01),
    "umila": lambda: UMILA(graph_half_life=50, p_col=0.1),
}
NETWORKS = {
    "tracx": lambda: TRACX(criterion=1.2),
    "srn": lambda: SRN(epochs=1, rate=0.1),
    "srn_french": FrenchSRN,
}


@pytest.mark.parametrize("make", (LEARNERS | NETWORKS).values(), ids=LEARNERS | NETWORKS)
class TestEveryLearner:
    def test_it_learns_as_learn_does(self, make):
        running, items = make(), [list("ab"), list("aab"), list("dzq"), list("ba")]
        values = running.running_surprisal(SPEECH)
        assert values.shape == (108,)
        assert np.isfinite(values).all()
        assert (running.score(items) == make().learn(SPEECH).score(items)).all()

    def test_nothing_gives_nothing(self, make):
        assert make().running_surprisal([]).shape == make().running_surprisal([[]]).shape == (0,)


@pytest.mark.parametrize("make", LEARNERS.values(), ids=LEARNERS)
class TestWithoutKnowingTheAlphabet:
    def test_no_value_depends_on_a_later_token(self, make):
        whole = make().running_surprisal(SPEECH)
        for heard in range(60):
            values = make().running_surprisal([*SPEECH[:-1], SPEECH[-1][:heard]])
            assert values == approx(whole[: 48 + heard])

    def test_the_chances_of_all_next_tokens_sum_to_one(self, make):
        for heard in (0, 1, 5, 20, 21, 22, 23):
            streams = ([*SPEECH[:-1], [*SPEECH[-1][:heard], token]] for token in "abcdq")
            chances = [math.exp(-make().running_surprisal(each)[-1]) for each in streams]
            assert sum(chances) == approx(1)

    def test_it_goes_on_from_what_was_learned(self, make):
        later = make().learn(SPEECH[:1]).running_surprisal(SPEECH[1:])
        assert later == approx(make().running_surprisal(SPEECH)[40:])


@pytest.mark.parametrize("make", NETWORKS.values(), ids=NETWORKS)
def test_a_network_is_told_the_alphabet_and_nothing_else_of_later_tokens(make):
    first = [list("abcdz"), *SPEECH[:-1]]
    whole = make().running_surprisal([*first, SPEECH[-1]])
    for heard in range(0, 60, 7):
        values = [make().running_surprisal([*first, [*SPEECH[-1][:heard], x]]) for x in "abcdz"]
        assert all((each[:-1] == whole[: 53 + heard]).all() for each in values)
        assert sum(math.exp(-each[-1]) for each in values) == approx(1)


@pytest.mark.parametrize("make", [lambda: TRACX(criterion=0), FrenchSRN])
def test_a_network_predicts_by_a_softmax_of_its_scores(make):
    learner = make().learn(SPEECH)
    scores = dict(zip("abcdz", learner.score([["b", each] for each in "abcdz"]), strict=True))
    expected = [math.log(5), softmax_surprisal(scores, "c")]
    assert learner.running_surprisal([["b", "c"]]) == approx(expected)


def test_srn_predicts_by_its_outputs_without_the_gap():
    learner, units = SRN(rate=0), [0, 1, 2, 0, 3, 1]
    values = learner.running_surprisal([list("ab"), list("ca")])
    outputs = learner.network.predictions(units)[0]
    chances = [outputs[at - 1, units[at]] / (1 - outputs[at - 1, 0]) for at in (1, 2, 4, 5)]
    assert np.exp(-values) == approx(chances, rel=1e-5)


@pytest.mark.parametrize(
    ("kind", "passes"), [(SRN, "epochs"), (FrenchSRN, "epochs"), (TRACX, "repetitions")]
)
def test_one_pass_at_a_higher_rate_stands_for_several(kind, passes):
    several, one = kind(rate=0.01, **{passes: 4}), kind(rate=0.04, **{passes: 1})
    assert several.running_surprisal(SPEECH) == approx(one.running_surprisal(SPEECH))


def test_parser_predicts_from_the_chunks_that_the_last_tokens_begin():
    learner = PARSER(forgetting=0.01).learn(SPEECH * 3)
    shaping = {chunk: weight for chunk, weight in learner.chunks().items() if weight > 1 + 1e-9}
    scores = {
        each: math.log1p(sum(w for chunk, w in shaping.items() if chunk[:2] == ("a", each)))
        for each in "abcdzq"
    }
    assert scores["b"] > 0
    expected = [math.log(6), softmax_surprisal(scores, "b")]
    assert learner.running_surprisal([["a", "b"]]) == approx(expected)


def trials(half_life):
    """For each token: its context, itself, the possible tokens, and all earlier events.

    An event is a context with what followed it, and the weight that is left of it.
    """
    events, time = [], 0
    for utterance in SPEECH:
        for place, token in enumerate([*utterance, END]):
            context, known = (END, *utterance[:place]), {each[-1] for each, _ in events} - {END}
            if token != END:
                left = [(each, 0.5 ** ((time - then) / half_life)) for each, then in events]
                yield context, token if token in known else NEW, [*known, NEW], left
                time += 1
            events.append(((*context, token), time))


def softmax_surprisal(scores, token):
    return math.log(sum(map(math.exp, scores.values()))) - scores[token]


def kneser_ney(order, flattening, context, outcomes, events):
    counts, latest = Counter(), {}
    for event, weight in events:
        counts[event[-order:]] += weight
        latest |= {event[-size:]: weight for size in range(2, order + 1)}
    for ngram, weight in latest.items():
        counts[ngram[1:]] += weight
    p = dict.fromkeys(outcomes, 1 / len(outcomes))
    for size in range(min(order - 1, len(context)) + 1):
        seen = {each: counts[*context[len(context) - size :], each] for each in outcomes}
        scale = (1 - flattening) / max(sum(seen.values()), 1)
        own = {each: scale * (count - min(count / 2, 1.5)) for each, count in seen.items()}
        p = {each: own[each] + (1 - sum(own.values())) * p[each] for each in outcomes}
    return p


@pytest.mark.parametrize("half_life", [math.inf, 6])
class TestAgainstPlainCounting:
    @pytest.mark.parametrize("order", [1, 2, 4])
    def test_ngram(self, half_life, order):
        expected = []
        for context, token, possible, events in trials(half_life):
            p = kneser_ney(order, 0.2, context, [*possible, END], events)
            expected.append(-math.log(p[token] / (1 - p[END])))
        learner = NGram(order, flattening=0.2, half_life=half_life)
        assert learner.running_surprisal(SPEECH) == approx(expected)

    @pytest.mark.parametrize("measure", ["forward", "backward", "mutual_information"])
    def test_tp(self, half_life, measure):
        def score(first, second, events):
            both = sum(weight for event, weight in events if event[-2:] == (first, second))
            before = max(1, sum(weight for event, weight in events if event[-2] == first))
            after = max(1, sum(weight for event, weight in events if event[-1] == second))
            ratio = both * sum(weight for _, weight in events) / before / after
            scores = {"forward": both / before, "backward": both / after}
            return scores.get(measure, math.log2(max(ratio, 1)))

        expected = [
            softmax_surprisal({each: score(context[-1], each, events) for each in possible}, token)
            for context, token, possible, events in trials(half_life)
        ]
        learner = TP(measure=measure, half_life=half_life)
        assert learner.running_surprisal(SPEECH) == approx(expected)

    def test_frequency(self, half_life):
        def score(token, events):
            return math.log1p(sum(weight for event, weight in events if event[-1] == token))

        expected = [
            softmax_surprisal({each: score(each, events) for each in possible}, token)
            for _, token, possible, events in trials(half_life)
        ]
        assert Frequency(half_life=half_life).running_surprisal(SPEECH) == approx(expected)


def test_hcrp_against_a_list_of_all_its_customers():
    strength, decay = [3, 1.5, 0.75], [10, 20, 40]
    customers, expected = defaultdict(list), []
    for time, (context, token, possible, _) in enumerate(trials(math.inf)):
        token = [each for utterance in SPEECH for each in utterance][time]
        contexts = [context[len(context) - size :] for size in range(min(3, len(context)))]
        p, passed = 1 / len(possible), []
        for size, each in enumerate(contexts):
            weights = Counter()
            for dish, then, share in customers[each]:
                weights[dish] += share * math.exp((then - time) / decay[size])
            passed.append(strength[size] * p / (weights[token] + strength[size] * p))
            p = (weights[token] + strength[size] * p) / (weights.total() + strength[size])
        for size, each in enumerate(contexts):
            customers[each].append((token, time, math.prod(passed[size + 1 :])))
        expected.append(-math.log(p))
    learner = HCRP(order=3, strength=3, strength_factor=0.5, decay=10, decay_factor=2)
    assert learner.running_surprisal(SPEECH) == approx(expected)


def test_hcrp_scores_by_hand():
    learner = HCRP(order=2, strength=1, decay=math.inf).learn([list("ab")])
    a = b = (1 + 1 / 3) / (2 + 1)
    fragment = a * (1 + b) / (1 + 1)
    assert np.exp(learner.score([list("ab")], sentence=False)) == approx([fragment])
    assert np.exp(learner.score([list("ab")])) == approx([fragment * 0.6 * 0.6 * 0.4])


def test_counts_halve_in_a_half_life():
    heard = [list("ab"), list("ac")]
    assert Frequency(half_life=2).learn(heard).score(heard) == approx([0.5, 1])
    assert TP(half_life=2).learn(heard).score(heard, sentence=False) == approx([1 / 3, 2 / 3])


@pytest.mark.parametrize("kind", [NGram, TP, Frequency])
def test_forgetting_goes_on_from_one_call_to_the_next(kind):
    items = [list("ab"), list("aab"), list("dz")]
    twice = kind(half_life=20).learn(SPEECH[:3]).learn(SPEECH[3:])
    assert twice.score(items) == approx(kind(half_life=20).learn(SPEECH).score(items))


@pytest.mark.parametrize("half_life", [1, 15])
def test_a_fading_ngram_scores_with_the_probabilities_that_it_runs_on(half_life):
    heard = [list("dcb"), ["a", "b"] * 700, *SPEECH]  # long enough for counts to fade to nothing
    learner = NGram(half_life=half_life).learn(heard)
    *_, end = first = np.exp([-row[0] for row in learner.surprisal([*map(list, "abcdzq"), []])])
    assert first.sum() == approx(1)
    assert learner.running_surprisal([["d"]]) == approx([-math.log(first[3] / (1 - end))])


def test_good_turing_neither_forgets_nor_runs():
    with pytest.raises(UmilaError, match="kneser_ney"):
        NGram(smoothing="good_turing", half_life=100)
    with pytest.raises(UmilaError, match="kneser_ney"):
        NGram(smoothing="good_turing").running_surprisal(SPEECH)


@pytest.mark.parametrize("preset", ["plus", "segmenter"])
def test_presets_that_look_ahead_refuse(preset):
    with pytest.raises(UmilaError, match="cannot predict while it learns"):
        UMILA.preset(preset).running_surprisal(SPEECH)


@pytest.mark.parametrize("name", ["tp", "fading ngram"])
def test_too_many_kinds_of_token_are_refused_and_leave_no_trace(name):
    learner = LEARNERS[name]().learn(SPEECH)
    before = learner.score(SPEECH)
    with pytest.raises(UmilaError, match="use hcrp"):
        learner.running_surprisal([list(map(str, range(150_000)))])
    assert (learner.score(SPEECH) == before).all()
