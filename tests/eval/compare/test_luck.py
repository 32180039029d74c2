"""Scores with the luck taken out."""

import numpy as np
import pytest

from randori.agents import load_agent, solve
from randori.env import Game, load_fighter, load_scene
from randori.eval.compare.luck import adjusted_scores, mean_score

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
