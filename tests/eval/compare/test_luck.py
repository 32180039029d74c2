"""Scores with the luck taken out."""

import numpy as np
import pytest

from randori.agents import Agent, load_agent, solve
from randori.env import Game, load_fighter, load_scene
from randori.eval.compare import luck
from randori.eval.compare.estimates import ControlVariate, percentage
from randori.eval.compare.luck import adjusted_scores, mean_score
from randori.eval.compare.samples import Sample, sample_fights
from randori.eval.forecast import forecast, forecast_from

ABEL, BAKER, GUARD = (load_fighter(name).but(health=4) for name in ("abel", "baker", "guard"))
GAMES = {
    "a duel": Game.duel(ABEL, GUARD),
    "a capture": Game.of(
        load_scene(
            {
                "sides": [[ABEL.model_dump(), BAKER.model_dump()], [GUARD.model_dump()]],
                "goal": {"capture": "guard"},
                "rules": {"round_limit": 4},
            }
        )
    ),
}


@pytest.mark.parametrize("name", GAMES)
def test_the_score_is_the_exact_one_with_far_less_spread(name):
    players = load_agent("tactician"), load_agent("brawler")
    exact = solve(GAMES[name], players=players)
    scores = adjusted_scores(GAMES[name], players, 600, np.random.default_rng(0))
    found, summary = mean_score([scores]), exact.summary
    assert abs(found.value - exact.score) < 0.75 * (found.high - found.low)
    with_luck = 100 * (summary.win + summary.draw / 4 - (exact.score / 100) ** 2) ** 0.5
    assert scores.std() < with_luck / 2


ACTION = {"spend": {"actions": 1}}
JAB = {"needs": ["contact"], "skill": "art", "defences": ["ward", "duck"], "effects": ["wound"]}
BOOK = {
    "base": "blank",
    "success_on": 4,
    "contest": "opposed",
    "round_limit": 3,
    "skills": {"art": 3, "agility": 1},
    "counters": {"actions": {"full": 2, "refill": "round"}},
    "techniques": {"jab": JAB | ACTION | {"quick": True}},
    "defences": {"ward": {"skill": "art"} | ACTION, "duck": {"skill": "agility"}},
}
SIDES = [[{"name": name, "health": 3}] for name in "ab"]
QUICK = Game.of(load_scene({"sides": SIDES, "rules": BOOK, "initiative": "art"}))


class Secretive(Agent):
    """Plays as another agent, without showing its search."""

    def __init__(self, player):
        super().__init__(player.name)
        self.player = player

    def policy(self, rules, states):
        return self.player.policy(rules, states)


@pytest.mark.parametrize("game", [QUICK, GAMES["a capture"]], ids=["quick", "capture"])
@pytest.mark.parametrize("names", [("novice", "learned"), ("random", "veteran")])
def test_a_player_s_own_search_shows_the_same_luck_as_a_second_one(game, names):
    players = tuple(map(load_agent, names))
    reused, afresh = (
        adjusted_scores(game, each, 12, np.random.default_rng(0))
        for each in (players, tuple(map(Secretive, players)))
    )
    assert reused == pytest.approx(afresh, abs=0.01)


def test_a_choice_that_a_player_has_searched_is_not_searched_again(monkeypatch):
    searched, search = [], luck.Expectimax

    def counted(rules, states, *args, **options):
        searched.append(len(states))
        return search(rules, states, *args, **options)

    monkeypatch.setattr(luck, "Expectimax", counted)
    veteran, counts = load_agent("veteran"), []
    for player in (veteran, Secretive(veteran)):
        adjusted_scores(GAMES["a capture"], (player, player), 12, np.random.default_rng(0))
        counts.append(sum(searched))
        searched.clear()
    assert counts[0] < counts[1] / 4


@pytest.fixture(scope="module", params=[QUICK, GAMES["a duel"]], ids=["quick", "duel"])
def solved_sample(request):
    game, players = request.param, (load_agent("veteran"), load_agent("random"))
    return game, solve(game, players=players), sample_fights(game.start(), players, 0, range(1200))


def test_luck_averages_to_nothing(solved_sample):
    *_, sample = solved_sample
    assert abs(sample.luck.mean()) < 3.5 * sample.luck.std() / sample.fights**0.5


@pytest.mark.parametrize("fights", [12, 24])
def test_the_intervals_of_few_fights_cover_the_exact_score(solved_sample, fights):
    game, exact, sample = solved_sample
    parts = zip(*(np.split(column, sample.fights // fights) for column in sample), strict=True)
    scores = [forecast_from(game, Sample(*part)).score for part in parts]
    # Three standard errors below 95%.
    least = 0.95 - 3 * (0.95 * 0.05 / len(scores)) ** 0.5
    assert np.mean([score.low <= exact.score <= score.high for score in scores]) > least


def test_a_forecast_is_narrower_for_the_luck_and_still_adds_up():
    game = GAMES["a capture"]
    found = forecast(game, (load_agent("veteran"),) * 2, 100)
    plain = percentage(found.wins[0].value, 100)
    assert found.wins[0].high - found.wins[0].low < plain.high - plain.low
    assert found.wins[0].value + found.draw.value + found.wins[1].value == pytest.approx(100)
    assert found.score.value == pytest.approx(found.wins[0].value + found.draw.value / 2)
    for side, win in enumerate(found.wins):
        ways = [chance.value for way, chance in found.endings.items() if way.winner == side]
        assert sum(ways) == pytest.approx(win.value)


def test_a_sample_that_was_lucky_throughout_stays_on_the_scale():
    control = ControlVariate(np.linspace(0.5, 2, 20))
    for alone in np.eye(20):
        for found in map(control.percentage, (alone, 1 - alone)):
            assert 0 <= found.low <= found.value <= found.high <= 100
    assert sum(control.percentage(alone).value for alone in np.eye(20)) == pytest.approx(100)


def test_a_lopsided_fight_s_length_is_not_bent_to_make_up_for_an_upset_that_never_came():
    game = Game.duel(load_fighter("cossack").but(health=6), load_fighter("thug").but(health=3))
    sample = sample_fights(game.start(), (load_agent("veteran"),) * 2, 0, range(80))
    won = Sample(*(column[sample.winners == 0] for column in sample))
    assert forecast_from(game, won).rounds.value == pytest.approx(won.rounds.mean(), abs=0.02)


def test_a_control_of_zeros_leaves_wilson_s_interval():
    found = ControlVariate(np.zeros(40)).percentage(np.arange(40) < 10)
    assert found == percentage(10, 40)
